// What the page says about the game.

import type { DiscOutcome } from "../../../analysis/engine/contacts/play.ts";
import { capitalised } from "../../../analysis/plot/captions/text.ts";
import {
  blastPenaltyFor,
  boardIn,
  frameOf,
  penaltiesIn,
  piecesIn,
  pointsIn,
  removalOf,
  settle,
  sideToPlay,
  totalsIn,
  turnsPerFrame,
  winnerOf,
  type Frame,
  type Game,
} from "../../../analysis/features/games/game.ts";
import { lineUpOf, seatOf, type LineUp } from "../../../analysis/features/games/line-up.ts";
import {
  otherSide,
  SIDES,
  type Points,
  type Release,
  type Side,
} from "../../../analysis/features/games/rules/rule-set.ts";
import { RULES } from "../../../analysis/features/games/rules/rules.ts";
import {
  tossChoice,
  type Pick as TossPick,
  type Toss,
} from "../../../analysis/features/games/toss.ts";
import { listed } from "../../../analysis/model/input-error.ts";
import { showCount, showLength, showNumber } from "../../../analysis/model/quantity.ts";
import { units } from "../../app/preferences.ts";
import type { Play } from "./state/use-game.ts";

export function colourOf({ terms }: Game, side: Side): string {
  return capitalised(RULES[terms.rules].colours[side]);
}

/** Players are numbered as in the toss. */
export function nameOf(
  { opponent, names }: Pick<LineUp, "opponent" | "names">,
  player: Side,
): string {
  if (opponent === "person") return names[player] || `Player ${String(player + 1)}`;
  return player === 0 ? names[0] || "You" : `${capitalised(opponent)} computer`;
}

/** Who plays a side: in doubles, from the head end and from the foot. */
export function teamOf(game: Game, side: Side): string[] {
  const [level, player] = [game.players[side], seatOf(game.firstPlayer, side)];
  const lineUp = lineUpOf(game);
  const name = level === "person" ? nameOf(lineUp, player) : `${capitalised(level)} computer`;
  if (!game.terms.isDoubles) return [name];
  if (level !== "person") return [`${name} 1`, `${name} 2`];
  const usual = lineUp.opponent === "person" ? `Player ${String(player + 3)}` : "your partner";
  return [name, game.partners[side] || usual];
}

export function inSentence(name: string): string {
  return name.replace(/^You(?= and |$)/, "you");
}

export function pickName(pick: TossPick): string {
  return pick === "hammer" || pick === "lead" ? `the ${pick}` : pick;
}

/** Each side's points, as in "Red 2, Blue 0". */
export function tally(game: Game, points: Points): string {
  return SIDES.map((side) => `${colourOf(game, side)} ${showNumber(points[side])}`).join(", ");
}

/** As in ", counting Red's penalty of −1". */
export function penaltyNote(game: Game, frame: Frame): string {
  const notes = penaltiesIn(frame).map(
    ({ side, points }) => `${colourOf(game, side)}'s penalty of ${showNumber(points)}`,
  );
  return notes.length > 0 ? `, counting ${listed(notes, "and")}` : "";
}

function tossText(game: Game, toss: Toss): string {
  const lineUp = lineUpOf(game);
  const who = (player: Side): string =>
    player === 1 && lineUp.opponent !== "person" ? "The computer" : nameOf(lineUp, player);
  const open = tossChoice(RULES[game.terms.rules], toss);
  const first = toss.picks.at(0);
  const taken = first ? ` and took ${pickName(first)}` : "";
  const next = open
    ? `${who(open.player)} may choose.`
    : `${colourOf(game, frameOf(game).leader)} leads.`;
  return `A game to ${String(game.terms.target)}. ${who(toss.winner)} won the toss${taken}. ${next}`;
}

export function situation({ game, phase, toss, flight }: Play): string {
  const side = sideToPlay(game);
  const totals = totalsIn(game);
  const { result, turns } = frameOf(game);
  const winner = winnerOf(game);
  if (phase === "toss") return tossText(game, toss);
  if (winner !== undefined) {
    const team = teamOf(game, winner);
    const verb = team.length > 1 || team[0] === "You" ? "win" : "wins";
    return `${team.join(" and ")} ${verb} for ${colourOf(game, winner)}, ${showNumber(totals[winner])} to ${showNumber(totals[otherSide(winner)])}.`;
  }
  const frame = `Frame ${String(game.frames.length)}`;
  if (result) {
    const points = pointsIn(frameOf(game));
    const scores = SIDES.filter((each) => points[each] !== 0).map(
      (each) => `${colourOf(game, each)} scores ${showNumber(points[each])}`,
    );
    return `${frame}: ${scores.join(", and ") || "nobody scores"}${penaltyNote(game, frameOf(game))}.`;
  }
  const doing = { aim: "to play", think: "is thinking", flight: "shoots" }[phase as string] ?? "";
  const hammer = turns.length + 1 === turnsPerFrame(game) ? ", with the hammer" : "";
  return `${flight?.isReplay ? "Replay. " : ""}${frame}, shot ${String(turns.length + 1)} of ${String(turnsPerFrame(game))}: ${colourOf(game, side)} ${doing}${hammer}.`;
}

/** The ghost line, in words. */
export function forecast(game: Game, release: Release, slid: DiscOutcome[]): string {
  const board = boardIn(game);
  const [own, ...others] = slid;
  const before = piecesIn(game);
  const { after } = settle(board, before, sideToPlay(game), slid);
  const removal = removalOf(board, own);
  const alone = board.rules.judge([{ ...own, side: sideToPlay(game) }], board)[0].reason;
  const struck = others.filter(({ wasStruck }) => wasStruck).length;
  const roll =
    (own.x - board.start) * Math.sin(release.angle) -
    (own.y - release.offset) * Math.cos(release.angle);
  const rolls =
    Math.abs(roll) < 1e-6
      ? "runs straight"
      : `rolls ${showLength(Math.abs(roll), units.value, 2)} to the ${roll > 0 ? "right" : "left"}`;
  const lost = before.length + (removal ? 0 : 1) - after.length;
  const path =
    struck > 0
      ? `moves ${showCount(struck, board.equipment.piece)}${lost > 0 ? `, knocks off ${String(lost)}` : ""}`
      : rolls;
  const penalty = blastPenaltyFor(game, release);
  const blast = penalty ? ` That is a blast, and would score ${showNumber(penalty.points)}.` : "";
  return `As aimed, it ${path}, and then ${(removal ?? alone).replace(/ \([\d., ]+\)/, "")}.${blast}`;
}
