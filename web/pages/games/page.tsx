import type { JSX } from "preact";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { boardIn, piecesIn, sideToPlay, type Game } from "../../../analysis/features/games/game.ts";
import { released } from "../../../analysis/features/games/opponent/hand.ts";
import { HANDS } from "../../../analysis/model/shot/hands.ts";
import { Bench } from "../../app/bench.tsx";
import { useReading } from "../../app/use-reading.ts";
import { afterKey, AimControls, draggedBy, pointedAt, releaseOf } from "./aim.tsx";
import { AidControls, GameControls } from "./game-controls.tsx";
import { HowToPlay } from "./how-to-play.tsx";
import { Moves } from "./moves.tsx";
import { gameOptions, readPlayOptions, VIEW_OPTIONS } from "./options.ts";
import { GameRecord } from "./record.tsx";
import { CAMERAS } from "./scene/scene.ts";
import { stillScene } from "./scene/staging.ts";
import { Calls, Scoreboard } from "./scoreboard.tsx";
import { StageView } from "./stage-view.tsx";
import { isUnderWay, loadGame } from "./state/stored-game.ts";
import { useAim } from "./state/use-aim.ts";
import { useGame, type Play } from "./state/use-game.ts";
import { useKeys } from "./state/use-keys.ts";
import { forecast, situation } from "./words.ts";
import { Problem } from "../../controls/problem.tsx";
import "./play.css";

/** Scrolls only if some of the table or its controls is out of view. */
function showTable(): void {
  const parts = [...document.querySelectorAll(".situation, .moves, .aim")];
  const boxes = parts.map((part) => part.getBoundingClientRect());
  if (boxes.some(({ top, bottom }) => top < 0 || bottom > innerHeight)) parts[0].scrollIntoView();
}

export function Page(): JSX.Element {
  const [loaded] = useState(loadGame);
  const [defaults] = useState(() => (loaded.game ? gameOptions(loaded.game) : []));
  const { settings, study: options, fault } = useReading(defaults, readPlayOptions);
  const play = useGame(options, loaded);
  const { record, game, phase, flight } = play;
  const board = boardIn(game);
  const { aim, limits, setAim, ...next } = useAim(record);
  const isAiming = (phase === "aim" || phase === "toss") && next.side === sideToPlay(game);
  const meant = useMemo(() => releaseOf(aim, next.board), [aim, next.board]);
  const ghost = useMemo(
    () => (isAiming && options.hasAids ? board.play(meant, piecesIn(game)) : undefined),
    [isAiming, options.hasAids, meant, game],
  );
  const sceneNow = useCallback(
    () =>
      flight
        ? flight.sceneAt((performance.now() - flight.since) / 1000)
        : stillScene(game, isAiming ? meant : undefined, ghost),
    [flight, game, isAiming, meant, ghost],
  );

  useKeys((event) => {
    const cameras = Object.keys(CAMERAS);
    const moved = afterKey(aim, event);
    if (moved) setAim(moved);
    else if (event.key.toLowerCase() === "c")
      settings.change({ camera: cameras[(cameras.indexOf(options.camera) + 1) % cameras.length] });
    else return false;
    return true;
  });
  useEffect(showTable, []);
  const replay: Play["replay"] = (from, turns) => {
    play.replay(from, turns);
    showTable();
  };
  const start = (opened?: Game): void => {
    if (isUnderWay(record) && !confirm("Leave the game in progress?")) return;
    const view = settings.options.filter(([option]) => VIEW_OPTIONS.includes(option));
    // Settings that came from the stored game must outlast it.
    if (play.start(opened))
      settings.replace(opened ? [...gameOptions(opened), ...view] : settings.options);
    showTable();
  };
  const slide = (): void =>
    play.shoot(options.hand === "steady" ? meant : released(game, meant, HANDS[options.hand]));
  const status = situation(play);

  return (
    <Bench
      title={board.rules.label}
      {...{ settings, fault }}
      controls={
        <>
          <AimControls {...{ aim, limits }} onAim={setAim} />
          {play.isOutdated && (
            <div class="notice toolbar">
              These settings are for the next game.
              <button onClick={() => start()}>Start it now</button>
            </div>
          )}
          <AidControls {...{ settings, options }} />
          <GameControls {...{ settings, options }} onNames={play.rename} />
          <button onClick={() => start()}>New game</button>
        </>
      }
      footer={
        <div class="results">
          <Calls game={game} />
          <HowToPlay rules={board.rules} />
          <GameRecord play={play} onReplay={replay} onOpen={start} />
        </div>
      }
    >
      <p class="finding lead situation" role="status" data-phase={phase}>
        {status}
      </p>
      <Problem text={play.problem} isWide />
      <div class="card play">
        <Scoreboard game={game} isSeated={phase !== "toss" || play.choices.length === 0} />
        <StageView
          {...{ board, sceneNow }}
          isMoving={flight !== undefined}
          camera={options.camera}
          exaggeration={options.exaggeration}
          description={`The ${board.equipment.noun}. ${status}`}
          onView={settings.change}
          onDrag={(distance) => setAim(draggedBy(aim, distance))}
          onAim={(place) => setAim(pointedAt(aim, place, next.board))}
        />
        <Moves
          play={play}
          hasFault={fault !== undefined}
          forecast={phase === "aim" && ghost ? forecast(game, meant, ghost) : undefined}
          onSlide={slide}
          onAgain={() => start()}
        />
      </div>
    </Bench>
  );
}
