// The engine for a shot among resting weights.

import { openPlay, type DiscOutcome } from "../../engine/contacts/play.ts";
import { copyOf, openEngine, type Engine, type Slides } from "../../engine/engine.ts";
import { cos, sin } from "../../maths/elementary.ts";
import { setupAt, type Columns } from "../../model/shot/columns.ts";
import { FATES } from "../../model/shot/result.ts";
import type { Setup } from "../../model/shot/setup.ts";

/** Plays a setup's shot among its resting weights. Its own weight comes first. */
export type PlayShot = (setup: Setup) => DiscOutcome[];

const playShot: PlayShot = (setup) => openPlay(setup)({}, setup.weights);

/** For setups that differ only in their values. It does not play the same shot twice running. */
export function playingOnce(): PlayShot {
  let last: { key: string; played: DiscOutcome[] } | undefined;
  return (setup) => {
    const key = JSON.stringify([setup.strength, setup.values]);
    if (last?.key !== key) last = { key, played: playShot(setup) };
    return last.played;
  };
}

/** Slides each shot among the setup's resting weights. Its end is that of the shot's own weight. */
export function contactEngine(setup: Setup, play = playShot): Engine {
  const engine = openEngine(setup);
  if (setup.weights.length === 0) return engine;
  function slide(shots: Columns, count: number): Slides {
    const slides = { ...copyOf(engine.slide(shots, count)), wasStruck: new Uint8Array(count) };
    for (let row = 0; row < count; row++) {
      const own = setupAt(setup, shots, row);
      const [{ x, y, time, fate, wasStruck }] = play(own);
      if (!wasStruck) continue;
      slides.wasStruck[row] = 1;
      [slides.x[row], slides.y[row], slides.time[row]] = [x, y, time];
      slides.drift[row] = driftOf(own, x, y);
      slides.fate[row] = FATES.indexOf(fate);
    }
    return slides;
  }
  return { ...engine, slide };
}

function driftOf({ values: { start, offset, angle } }: Setup, x: number, y: number): number {
  return (x - start) * sin(angle) - (y - offset) * cos(angle) + 0;
}
