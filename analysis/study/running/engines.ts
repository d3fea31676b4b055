// The engine for a study. Coupled spin is a problem in one dimension, and needs no second integrator.

import { openPlay, type DiscOutcome } from "../../engine/contacts/play.ts";
import { copyOf, openEngine, type Engine, type Slides } from "../../engine/engine.ts";
import { BLOCK, END_BUFFER_LENGTH, endsIn } from "../../engine/kernel.ts";
import { emptyLaunches, fillLaunches } from "../../engine/launch.ts";
import { motionAt, segmentBetween, type Path } from "../../engine/path.ts";
import { clamp, cos, sin } from "../../maths/elementary.ts";
import { setupAt, type Columns } from "../../model/shot/columns.ts";
import { FATES } from "../../model/shot/result.ts";
import type { Setup } from "../../model/shot/setup.ts";
import { coupledSlide } from "../../theory/spin.ts";

const HALVINGS = 60;

function coupledPath(shots: Columns, row: number, speed: number, radius: number): Path {
  const [length, edge] = [shots.length[row], shots.width[row] / 2];
  const [along, across] = [cos(shots.angle[row]), sin(shots.angle[row])];
  const states = coupledSlide(speed, Math.abs(shots.spin[row]) * radius, shots.mu[row]).map(
    (state) => ({
      time: state.time,
      x: shots.start[row] + state.distance * along,
      y: shots.offset[row] + state.distance * across,
      vx: state.speed * along,
      vy: state.speed * across,
    }),
  );
  const isOff = ({ x, y }: { x: number; y: number }): boolean =>
    x < 0 || x > length || Math.abs(y) > edge;
  const segments = states.slice(1).map((state, i) => segmentBetween(states[i], state));
  const last = states[states.length - 1];
  const whole: Path = {
    segments,
    end: { time: last.time, x: last.x, y: last.y + 0, fate: "rest" },
  };
  if (!isOff(last)) return whole;
  let [on, off] = [0, last.time];
  for (let i = 0; i < HALVINGS; i++) {
    const middle = (on + off) / 2;
    if (isOff(motionAt(whole, middle))) off = middle;
    else on = middle;
  }
  const { x, y } = motionAt(whole, off);
  const fate = x < 0 || x > length ? "off-end" : "off-side";
  return {
    segments,
    end: { time: off, x: clamp(x, 0, length), y: clamp(y, -edge, edge) + 0, fate },
  };
}

function coupledEngine(setup: Setup): Engine {
  const { radius } = setup.equipment;
  const launches = emptyLaunches(BLOCK);
  const buffer = new Float64Array(END_BUFFER_LENGTH);
  return {
    setup,
    slide(shots, count) {
      fillLaunches(launches, shots, count, {}, radius);
      const ends = endsIn(buffer, count);
      for (let row = 0; row < count; row++) {
        const { end } = coupledPath(shots, row, launches.speed[row], radius);
        ends.x[row] = end.x;
        ends.y[row] = end.y;
        ends.time[row] = end.time;
        ends.fate[row] = FATES.indexOf(end.fate);
      }
      return {
        ...ends,
        speed: launches.speed.subarray(0, count),
        distance: launches.distance.subarray(0, count),
      };
    },
    trace(shots) {
      fillLaunches(launches, shots, 1, {}, radius);
      return coupledPath(shots, 0, launches.speed[0], radius);
    },
  };
}

export function engineFor(setup: Setup): Engine {
  return setup.spinModel === "coupled" ? coupledEngine(setup) : openEngine(setup);
}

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
  const engine = engineFor(setup);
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
