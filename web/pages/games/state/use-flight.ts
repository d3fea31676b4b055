// Shows turns that are already in the record: the one just played, or a replay.

import { useEffect, useMemo, useState } from "preact/hooks";
import { type Game, gameAt, type Turn } from "../../../../analysis/features/games/game.ts";
import { isSame } from "../../../app/store/records.ts";
import { type Flight, flightOf } from "../scene/staging.ts";

/** Both count from 0. */
export interface Moment {
  frame: number;
  turn: number;
}

interface Showing extends Moment {
  shown: Turn;
  since: number;
  /** How many turns of a replay are still to show, this one included. Undefined in play. */
  replayLeft: number | undefined;
}

export interface Flying {
  /** As it is on screen. */
  game: Game;
  flight: (Flight & Moment & { since: number; isReplay: boolean }) | undefined;
  /** With a number of turns, as a replay. */
  show: (game: Game, from: Moment, turns?: number) => void;
  skip: () => void;
  stop: () => void;
}

const FORFEIT = { offset: 0, angle: 0, speed: 0, spin: 0 };

function turnAt({ frames }: Game, { frame, turn }: Moment): Turn | undefined {
  return frames.at(frame)?.turns.at(turn);
}

export function useFlight(record: Game): Flying {
  const [asked, setAsked] = useState<Showing>();
  // Another tab may have started a different game.
  const showing = asked && isSame(asked.shown, turnAt(record, asked)) ? asked : undefined;
  const flying = useMemo(() => {
    if (!showing) return undefined;
    const { frame, turn, since, shown, replayLeft } = showing;
    const game = gameAt(record, frame, turn);
    const isReplay = replayLeft !== undefined;
    return {
      game,
      flight: { frame, turn, since, isReplay, ...flightOf(game, shown.release ?? FORFEIT) },
    };
  }, [showing]);

  const show: Flying["show"] = (game, from, replayLeft) => {
    const shown = replayLeft === 0 ? undefined : turnAt(game, from);
    setAsked(shown && { ...from, shown, since: performance.now(), replayLeft });
  };
  // In play there is a next turn only if another tab has made it, and it is shown too.
  const skip = (): void => {
    if (!showing) return;
    const { frame, turn, replayLeft } = showing;
    const next = { frame, turn: turn + 1 };
    show(
      record,
      turnAt(record, next) ? next : { frame: frame + 1, turn: 0 },
      replayLeft && replayLeft - 1,
    );
  };
  useEffect(() => {
    if (!flying) return undefined;
    const { since, seconds } = flying.flight;
    const timer = setTimeout(skip, since + 1000 * seconds - performance.now());
    return () => clearTimeout(timer);
  }, [flying, record]);
  return {
    game: flying?.game ?? record,
    flight: flying?.flight,
    show,
    skip,
    stop: () => setAsked(undefined),
  };
}
