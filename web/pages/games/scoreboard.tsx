import type { JSX } from "preact";
import {
  boardIn,
  endOf,
  frameOf,
  hammerIn,
  penaltiesIn,
  piecesIn,
  piecesLeft,
  sideToPlay,
  totalsIn,
  type Game,
} from "../../../analysis/features/games/game.ts";
import { otherSide, SIDES, type Side } from "../../../analysis/features/games/rules/rule-set.ts";
import { showLength, showNumber } from "../../../analysis/model/quantity.ts";
import { units } from "../../app/preferences.ts";
import { Rows } from "../../controls/rows.tsx";
import { PAINTS } from "./scene/scene.ts";
import { colourOf, inSentence, teamOf } from "./words.ts";

function Rack({ game, side }: { game: Game; side: Side }): JSX.Element {
  const { rules } = boardIn(game);
  const left = piecesLeft(game, side);
  return (
    <span role="img" aria-label={`${String(left)} left`}>
      {Array.from({ length: rules.piecesPerSide }, (_, i) => (
        <i
          key={i}
          style={i < left ? { background: PAINTS[rules.colours[side]] } : { opacity: 0.3 }}
        />
      ))}
    </span>
  );
}

/** Until the players are seated by the toss, they have no colours and nobody has the hammer. */
export function Scoreboard({ game, isSeated }: { game: Game; isSeated: boolean }): JSX.Element {
  const { stronger, equipment } = boardIn(game);
  const totals = totalsIn(game);
  const toPlay = isSeated && !frameOf(game).result ? sideToPlay(game) : undefined;
  return (
    <div class="scoreboard" role="group" aria-label="Scoreboard">
      {SIDES.map((side) => (
        <div key={side} class={side === toPlay ? "to-play" : undefined}>
          <strong class="total">{showNumber(totals[side])}</strong>
          <span class="who">
            {isSeated && <strong>{colourOf(game, side)} </strong>}
            {teamOf(game, side).map((name, end, team) => (
              <span key={end} class={team.length > 1 && end !== endOf(game) ? "hint" : undefined}>
                {end > 0 && " and "}
                {name}
                {team.length > 1 && ` (${end === 0 ? "head" : "foot"})`}
              </span>
            ))}
          </span>
          <span class="rack">
            {isSeated && <Rack {...{ game, side }} />}
            {isSeated && hammerIn(game) === side && <span class="verdict pass">Hammer</span>}
          </span>
        </div>
      ))}
      {stronger !== undefined && (
        <p class="handicap">
          Handicap: +1 a {equipment.piece} for{" "}
          {inSentence(teamOf(game, otherSide(stronger)).join(" and "))}
        </p>
      )}
    </div>
  );
}

/** Why the frame scored as it did; or during it, how it stands, its penalties, and what the last shot was called. */
export function Calls({ game }: { game: Game }): JSX.Element | null {
  const board = boardIn(game);
  const { result, turns } = frameOf(game);
  const pieces = piecesIn(game);
  const calls = result?.calls ?? board.rules.judge(pieces, board);
  const whose = (side: Side): string => `${colourOf(game, side)}'s ${board.equipment.piece}`;
  const rows = [
    ...pieces
      .map(({ side, x }, i) => ({
        x,
        text: `${whose(side)}, ${showLength(board.length - x, units.value, 3)} from the end, ${calls[i].reason}.`,
        points: calls[i].points,
      }))
      .sort((a, b) => b.x - a.x),
    ...[...new Set([...penaltiesIn(frameOf(game)), ...(turns.at(-1)?.calls ?? [])])].map(
      ({ side, reason, points }) => ({
        text: `${whose(side)} ${reason}.`,
        points,
      }),
    ),
  ];
  if (rows.length === 0) return null;
  return (
    <Rows
      class="calls"
      caption={result ? "Why the frame scored as it did" : "As it stands"}
      rows={rows.map(({ text, points }) => [showNumber(points), text])}
    />
  );
}
