// How shots set off: their speed, their slide on a flat plank, and their heading.

import { clamp, cos, sin } from "../maths/elementary.ts";
import { type Column, compileFormula } from "../model/formula/index.ts";
import type { Columns } from "../model/shot/columns.ts";
import { flatDistance, speedForDistance } from "../model/shot/flat-slide.ts";
import type { PlankFormula } from "../model/shot/plank-formulas.ts";
import { STRENGTHS } from "../model/shot/records/parameters.ts";
import { distanceWhenShort } from "../model/shot/release.ts";
import { lawOfSpeed, type Setup } from "../model/shot/setup.ts";
import { flatSlideEquations } from "./equations/flat-slide.ts";
import { ROUNDING } from "./equations/limits.ts";
import { saturated } from "./fields.ts";
import { BLOCK } from "./kernel.ts";
import { gridValue, packWax } from "./packed-grid.ts";
import { MAX_STEPS } from "./reference/limits.ts";
import { solverFor } from "./solver.ts";
import { runsInWasm } from "./wasm.ts";

const BY_SHORT = STRENGTHS.indexOf("short");
const BY_SPEED = STRENGTHS.indexOf("speed");

const column = (): Float64Array => new Float64Array(BLOCK);

/** Of the block of shots in hand. */
export const launches = {
  speed: column(),
  distance: column(),
  isBySpeed: column(),
  launchCos: column(),
  launchSin: column(),
  /** Where a weight leaves the plank. */
  farEnd: column(),
  edge: column(),
  maxSteps: column(),
};

/** Moves the far end and the sides outward, and leaves the plank's shape as it is. */
export interface Spare {
  readonly length: number;
  readonly widths: number;
  /** The general stepper calls a shot unsettled after this many. */
  readonly steps?: number;
}

type ForShots<Result> = (shots: Columns, count: number) => Result;

function fillGiven(shots: Columns, count: number, radius: number, spare: Spare): void {
  // Looked up once, because this loop is a twentieth of a sweep's time.
  const { length, width, start, angle, speed, distance, short, strength } = shots;
  const { isBySpeed, launchCos, launchSin, farEnd, edge } = launches;
  launches.maxSteps.fill(spare.steps ?? MAX_STEPS, 0, count);
  launches.speed.set(speed.subarray(0, count));
  launches.distance.set(distance.subarray(0, count));
  const slides = launches.distance;
  const { length: extra, widths } = spare;
  // Neighbours in a sweep mostly share an angle.
  let lastAngle = 0;
  let lastCos = 1;
  let lastSin = 0;
  for (let shot = 0; shot < count; shot++) {
    if (angle[shot] !== lastAngle) {
      lastAngle = angle[shot];
      lastCos = cos(lastAngle);
      lastSin = sin(lastAngle);
    }
    launchCos[shot] = lastCos;
    launchSin[shot] = lastSin;
    farEnd[shot] = length[shot] + extra;
    edge[shot] = (width[shot] / 2) * widths;
    const given = strength[shot];
    isBySpeed[shot] = given === BY_SPEED ? 1 : 0;
    if (given === BY_SHORT)
      slides[shot] = Math.max(0, distanceWhenShort(short[shot], length[shot], start[shot], radius));
  }
}

/** Evened as in equations/plank.ts, so that mirrored shots are released at one speed. */
function formulaAtRelease(formula: PlankFormula): ForShots<Float64Array> {
  const evaluate = compileFormula(saturated(formula));
  return (shots, count) => {
    const { start, offset, length, width } = shots;
    const columns = new Map<string, Column>(
      formula.inputs.map(({ symbol, key }) => [symbol, shots[key]]),
    );
    columns.set(
      "x",
      start.subarray(0, count).map((x, row) => clamp(x, 0, length[row])),
    );
    const y = offset.subarray(0, count).map((y, row) => clamp(y, -width[row] / 2, width[row] / 2));
    const own = evaluate(columns.set("y", y), count);
    if (!formula.names.includes("y")) return own;
    const mirrored = evaluate(
      columns.set(
        "y",
        y.map((each) => -each),
      ),
      count,
    );
    return own.map((mu, row) =>
      Math.abs(mu - mirrored[row]) < ROUNDING ? (mu + mirrored[row]) / 2 : mu,
    );
  };
}

function frictionAtRelease({ friction }: Setup): ForShots<Float64Array> {
  if (friction.kind === "constant") return ({ mu }) => mu;
  if (friction.kind === "formula") return formulaAtRelease(friction.formula);
  const cells = packWax(friction.map);
  return ({ start, offset }, count) =>
    start.subarray(0, count).map((x, row) => gridValue(cells, x, offset[row]));
}

/** Works out each shot's speed from its distance, or its distance from its speed. */
function conversionFor(setup: Setup, needsDistance: boolean): ForShots<void> {
  const { speed, distance, isBySpeed } = launches;
  const law = lawOfSpeed(setup);
  if (law) {
    const solver = solverFor(flatSlideEquations, law, runsInWasm(setup));
    return (shots, count) => {
      if (!needsDistance && !isBySpeed.subarray(0, count).includes(0)) return;
      const [speeds, distances] = solver.solve([launches, shots], count);
      for (let shot = 0; shot < count; shot++) {
        if (isBySpeed[shot]) distance[shot] = distances[shot];
        else speed[shot] = speeds[shot];
      }
    };
  }
  const frictionOf = frictionAtRelease(setup);
  return (shots, count) => {
    const [mu, { muSlope }] = [frictionOf(shots, count), shots];
    for (let shot = 0; shot < count; shot++) {
      const given = isBySpeed[shot] ? speed : distance;
      const wanted = isBySpeed[shot] ? distance : speed;
      const last = shot - 1;
      // Neighbours in a sweep mostly share these, and a mu-slope takes logarithms.
      const isAsLast =
        muSlope[shot] !== 0 &&
        shot > 0 &&
        isBySpeed[shot] === isBySpeed[last] &&
        given[shot] === given[last] &&
        mu[shot] === mu[last] &&
        muSlope[shot] === muSlope[last];
      if (isAsLast) wanted[shot] = wanted[last];
      else if (isBySpeed[shot]) distance[shot] = flatDistance(speed[shot], mu[shot], muSlope[shot]);
      else speed[shot] = speedForDistance(distance[shot], mu[shot], muSlope[shot]);
    }
  };
}

/** Fills `launches` from the first rows of some shots. Under a law of speed, a distance costs half a shot. */
export function openLauncher(
  setup: Setup,
  needsDistance: boolean,
  spare: Spare = { length: 0, widths: 1 },
): ForShots<void> {
  const convert = conversionFor(setup, needsDistance);
  return (shots, count) => {
    fillGiven(shots, count, setup.equipment.radius, spare);
    convert(shots, count);
  };
}
