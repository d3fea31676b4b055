// The game so far: replaying it, studying any of its shots, and keeping it as a file.

import type { JSX } from "preact";
import { download } from "../../../analysis/plot/browser/download.ts";
import { readGame, writeGame } from "../../../analysis/features/games/saved-game.ts";
import {
  boardIn,
  gameAt,
  penaltiesIn,
  piecesIn,
  pointsIn,
  type Game,
} from "../../../analysis/features/games/game.ts";
import { linkTo } from "../../app/route.ts";
import { Action } from "../../controls/action.tsx";
import { FileButton, readFile } from "../../controls/file-button.tsx";
import { shotOptions } from "../../study/grids.ts";
import { hasLastGame, lastGame } from "./state/stored-game.ts";
import type { Play } from "./state/use-game.ts";
import { colourOf, penaltyNote, tally } from "./words.ts";

function FrameShots({
  record,
  frame,
  onReplay,
}: {
  record: Game;
  frame: number;
  onReplay: Play["replay"];
}): JSX.Element {
  return (
    <ol class="shots">
      {record.frames[frame].turns.map(({ side, release }, turn) => {
        const before = gameAt(record, frame, turn);
        const shot = { ...boardIn(before).table, ...release, weights: piecesIn(before) };
        const name = `frame ${String(frame + 1)}, shot ${String(turn + 1)}`;
        return (
          <li key={turn}>
            {colourOf(record, side)}
            <button aria-label={`Replay ${name}`} onClick={() => onReplay({ frame, turn }, 1)}>
              Replay
            </button>
            {release ? (
              <a
                aria-label={`Open on the Shot page: ${name}`}
                href={linkTo("shot", shotOptions(shot))}
              >
                Open on the Shot page
              </a>
            ) : (
              "forfeit"
            )}
          </li>
        );
      })}
    </ol>
  );
}

interface GameRecordProps {
  play: Play;
  onReplay: Play["replay"];
  onOpen: (game: Game) => void;
}

export function GameRecord({ play, onReplay, onOpen }: GameRecordProps): JSX.Element {
  const { record, game, flight } = play;
  // A shot that is still on screen keeps its ending to itself.
  const { frames } = flight?.isReplay ? record : game;
  const played = frames.filter(({ turns }) => turns.length > 0);
  return (
    <section class="card" aria-label="The game so far">
      <div class="toolbar">
        <button
          disabled={played.length === 0}
          onClick={() => onReplay({ frame: 0, turn: 0 }, Infinity)}
        >
          Replay the game
        </button>
        <button onClick={() => download("game.json", [writeGame(record)], "application/json")}>
          Download game
        </button>
        <FileButton onFiles={async ([file]) => onOpen(await readFile(file, readGame))}>
          Open game
        </FileButton>
        {hasLastGame() && <Action run={() => onOpen(lastGame())}>Back to the last game</Action>}
      </div>
      {played.map((each, frame) => (
        <details key={frame}>
          <summary>
            Frame {frame + 1}
            {(each.result ?? penaltiesIn(each).length > 0) &&
              `${each.result ? "" : " so far"}: ${tally(record, pointsIn(each))}${penaltyNote(record, each)}`}
          </summary>
          <button onClick={() => onReplay({ frame, turn: 0 }, each.turns.length)}>
            Replay frame {frame + 1}
          </button>
          <FrameShots {...{ record, frame, onReplay }} />
        </details>
      ))}
    </section>
  );
}
