// Runs a game: whose turn it is, the computer's thinking, and keeping each move.

import { useEffect, useState } from "preact/hooks";
import {
  frameOf,
  type Game,
  nextFrame,
  playTurn,
  sideToPlay,
  winnerOf,
} from "../../../../analysis/features/games/game.ts";
import {
  bySeat,
  type LineUp,
  opponentIn,
  termsFor,
} from "../../../../analysis/features/games/line-up.ts";
import { opponentJob } from "../../../../analysis/features/games/opponent/search.ts";
import type { Release } from "../../../../analysis/features/games/rules/rule-set.ts";
import { messageOf } from "../../../../analysis/model/input-error.ts";
import { pool } from "../../../app/use-study.ts";
import { type PlayOptions, termsKey } from "../options.ts";
import { keptClock } from "./kept.ts";
import { refreshed, replaceGame, type StoredGame, storeGame } from "./stored-game.ts";
import { type Flying, type Moment, useFlight } from "./use-flight.ts";
import { useShotClock } from "./use-shot-clock.ts";
import { tossAgain, type Tossing, useToss } from "./use-toss.ts";

export type Phase = "toss" | "aim" | "think" | "flight" | "judge" | "over";

export interface Play extends Omit<Flying, "show">, Omit<Tossing, "fresh"> {
  /** The whole of it, which may be ahead of what is on screen. */
  record: Game;
  phase: Phase;
  secondsLeft: number | undefined;
  /** The page's settings are for a different game from the one being played. */
  isOutdated: boolean;
  problem: string | undefined;
  shoot: (release: Release) => void;
  /** Begins the game after the toss, or the next frame. */
  goOn: () => void;
  replay: (from: Moment, turns: number) => void;
  rename: (names: Pick<LineUp, "names" | "partners">) => void;
  /** With no game, tosses for a new one. Says whether it did. */
  start: (game?: Game) => boolean;
}

/** ms. A computer that answered at once would leave no time to see the table. */
const THINKING = 600;
const isStill = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

function phaseOf(game: Game, hasBegun: boolean, isTossOpen: boolean): Phase {
  if (frameOf(game).result) return winnerOf(game) === undefined ? "judge" : "over";
  const isPersons = game.players[sideToPlay(game)] === "person";
  if (hasBegun) return isPersons ? "aim" : "think";
  // The computer and the clock wait to be told to start, so that the table can be set first.
  return isTossOpen || !isPersons || game.terms.hasClock ? "toss" : "aim";
}

export function useGame(options: PlayOptions, loaded: StoredGame): Play {
  const [stored, setStored] = useState(loaded);
  useEffect(() => {
    const follow = (): void => setStored(refreshed);
    follow();
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  const { fresh, ...tossing } = useToss(options);
  const record = stored.game ?? fresh;
  const { show, ...flying } = useFlight(record);
  const phase = flying.flight
    ? "flight"
    : phaseOf(record, stored.game !== undefined, tossing.choices.length > 0);

  const keep = (game: Game | undefined, store = storeGame): boolean => {
    const now = store(stored, game);
    setStored(now);
    return now.game === game;
  };
  const shoot = (release: Release): void => {
    const next = playTurn(record, release);
    const moment = { frame: record.frames.length - 1, turn: frameOf(record).turns.length };
    if (keep(next) && !isStill()) show(next, moment);
  };

  useEffect(() => {
    const level = record.players[sideToPlay(record)];
    if (phase !== "think" || level === "person") return undefined;
    const leaving = new AbortController();
    const pause = new Promise((resolve) => setTimeout(resolve, isStill() ? 0 : THINKING));
    Promise.all([pool.once(opponentJob, { game: record, level }, leaving.signal), pause]).then(
      ([release]) => leaving.signal.aborted || shoot(release),
      (error: unknown) => {
        const problem = `The computer could not play: ${messageOf(error)} Reload to go on.`;
        if (!leaving.signal.aborted) setStored({ ...stored, problem });
      },
    );
    return () => leaving.abort();
  }, [phase, record]);
  const secondsLeft = useShotClock(
    phase === "aim" && record.terms.hasClock ? record : undefined,
    () => keep(playTurn(record, { offset: 0, angle: 0, speed: 0, spin: 0 }, Infinity)),
  );

  const { lineUp } = options;
  return {
    ...flying,
    ...tossing,
    ...{ record, phase, secondsLeft, shoot },
    problem: stored.problem,
    isOutdated:
      termsKey(record.terms, opponentIn(record)) !==
      termsKey(termsFor(lineUp, record.firstPlayer), lineUp.opponent),
    goOn: () => keep(frameOf(record).result ? nextFrame(record) : record),
    replay: (from, turns) => show(record, from, turns),
    rename: ({ names, partners }) =>
      stored.game &&
      keep({
        ...record,
        names: bySeat(record.firstPlayer, names),
        partners: bySeat(record.firstPlayer, partners),
      }),
    start(next) {
      if (!keep(next, replaceGame)) return false;
      flying.stop();
      tossAgain();
      keptClock.value = undefined;
      return true;
    },
  };
}
