// The toss, and the game that it would begin.

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Game } from "../../../../analysis/features/games/game.ts";
import { gameFor } from "../../../../analysis/features/games/line-up.ts";
import { RULES } from "../../../../analysis/features/games/rules/rules.ts";
import {
  type Pick,
  type Toss,
  tossChoice,
  tossFor,
} from "../../../../analysis/features/games/toss.ts";
import { type PlayOptions, termsKey } from "../options.ts";
import { keptToss } from "./kept.ts";

export interface Tossing {
  toss: Toss;
  /** What is still to be chosen from. */
  choices: readonly Pick[];
  fresh: Game;
  pick: (pick: Pick) => void;
}

export function tossAgain(seed = Date.now()): void {
  keptToss.value = { seed, pickedIn: "", picks: [] };
}

/** The computer takes the usual choice whenever it has one. */
export function useToss({ lineUp, seed: given }: PlayOptions): Tossing {
  const { terms, opponent, names, stronger } = lineUp;
  const [firstSeed] = useState(Date.now);
  const kept = keptToss.value;
  const ownSeed = kept?.seed ?? firstSeed;
  useEffect(() => {
    if (!kept) tossAgain(ownSeed);
  }, []);

  const seed = given ?? ownSeed;
  const rules = RULES[terms.rules];
  const pickedIn = [rules.toss, opponent === "person", seed].join();
  const toss = { ...tossFor(seed), picks: kept?.pickedIn === pickedIn ? kept.picks : [] };
  const open = tossChoice(rules, toss);
  if (open?.player === 1 && opponent !== "person") toss.picks = [...toss.picks, open.choices[0]];
  // A change of camera reads the link again, and must not set out the board afresh.
  const key = JSON.stringify([termsKey(terms, opponent), names, stronger, toss, seed]);
  return {
    toss,
    choices: tossChoice(rules, toss)?.choices ?? [],
    fresh: useMemo(() => gameFor(lineUp, toss, seed), [key]),
    pick: (pick) => (keptToss.value = { seed: ownSeed, pickedIn, picks: [...toss.picks, pick] }),
  };
}
