// The toss: who chooses what, and how that seats two players, numbered 0 and 1.

import { seededRandom } from "../../maths/statistics/random.ts";
import { type Colour, otherSide, type RuleSet, type Side } from "./rules/rule-set.ts";

export type Pick = "hammer" | "lead" | Colour;

export interface Toss {
  winner: Side;
  picks: readonly Pick[];
}

export function tossFor(seed: number): Toss {
  return { winner: seededRandom(seed).next() < 0.5 ? 0 : 1, picks: [] };
}

/** Who is to choose next, and from what. The first choice is the usual one. Undefined once all is settled. */
export function tossChoice(
  { toss, colours }: RuleSet,
  { winner, picks }: Toss,
): { player: Side; choices: readonly Pick[] } | undefined {
  if (toss === "none") return undefined;
  if (picks.length === 0)
    return {
      player: winner,
      choices: toss === "order" ? ["hammer", "lead"] : ["hammer", ...colours],
    };
  const hasColours = picks.some((pick) => colours.some((colour) => colour === pick));
  return hasColours ? undefined : { player: otherSide(winner), choices: colours };
}

/** The player who has the first colour, and the side that leads. What is not yet picked goes the usual way. */
export function seating(rules: RuleSet, toss: Toss): { firstColour: Side; leader: Side } {
  const { winner, picks } = toss;
  if (rules.toss === "none") return { firstColour: winner, leader: 0 };
  const open = tossChoice(rules, toss);
  if (open) return seating(rules, { winner, picks: [...picks, open.choices[0]] });
  const chooser = picks.length === 1 ? winner : otherSide(winner);
  const firstColour = picks.at(-1) === rules.colours[0] ? chooser : otherSide(chooser);
  // A winner who takes a colour leaves the hammer to the other.
  const leading = picks[0] === "hammer" ? otherSide(winner) : winner;
  return { firstColour, leader: leading === firstColour ? 0 : 1 };
}
