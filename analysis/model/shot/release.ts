// The limits that one parameter of a shot puts on another, for one shot or a box of them.

import { InputError, listed } from "../input-error.ts";
import { checkValue } from "../parameter.ts";
import { showLength } from "../quantity.ts";
import { inputOf, isParameterName, type InputName } from "./records/inputs.ts";
import { BEYOND_THEORY, PARAMETERS } from "./records/parameters.ts";
import { isPlain, setUp, type Setup } from "./setup.ts";
import type { Shot } from "./shot.ts";
import { checkApart, checkPlaces, showPlace } from "./weights.ts";

/** The slide that leaves the leading edge `short` of the scoring edge. */
export function distanceWhenShort(
  short: number,
  length: number,
  start: number,
  radius: number,
): number {
  return length - radius - short - start;
}

/** Rounding in `short` must not turn a slide of exactly nothing into bad input. */
const DISTANCE_SLACK = 1e-12;

function checkCoupled(setup: Setup): void {
  const { values } = setup;
  if (isPlain(setup) && values.crown === 0 && BEYOND_THEORY.every((name) => values[name] === 0))
    return;
  const others = [
    ...BEYOND_THEORY.map((name) => PARAMETERS[name].option),
    "survey",
    "wax map",
    "formula",
  ];
  throw new InputError(
    `the coupled model needs a flat plank with constant μ: crown 0, and no ${listed(others)}`,
    "spin-model",
  );
}

function checkRelease(setup: Setup): void {
  const { offset, width, start, length, short } = setup.values;
  const { radius, noun } = setup.equipment;
  if (setup.spinModel === "coupled") checkCoupled(setup);
  if (Math.abs(offset) > width / 2) {
    throw new InputError(
      (units) =>
        `${showLength(offset, units, 9)} is off the ${noun}, whose edges are ${showLength(width / 2, units, 9)} from the centre line`,
      "offset",
    );
  }
  if (start > length) {
    throw new InputError(
      (units) =>
        `${showLength(start, units, 9)} is off the ${noun}, which is ${showLength(length, units, 9)} long`,
      "start",
    );
  }
  if (
    setup.strength === "short" &&
    distanceWhenShort(short, length, start, radius) < -DISTANCE_SLACK
  ) {
    const most = distanceWhenShort(0, length, start, radius);
    throw new InputError(
      (units) =>
        `${showLength(short, units)} would be behind the release point; expected at most ${showLength(most, units, 9)}`,
      "short",
    );
  }
}

/** The values that a study gives one input lie between these. */
export interface Bounds {
  name: InputName;
  low: number;
  high: number;
}

/** `option` is to blame for a name that is not known. */
export function checkBounds(bounds: Bounds, shot: Shot, option: string): Bounds {
  const input = inputOf(shot, (Object(bounds) as Bounds).name, option);
  const [low, high] = [bounds.low, bounds.high].map((end) => checkValue(input, end));
  if (low > high) throw new InputError("expected LOW:HIGH, with the lower end first", input.option);
  return { name: input.name, low, high };
}

/** Checks every release in a box of values. Each limit is linear, so the corners settle it. */
export function checkReleases(setup: Setup, spans: readonly Bounds[] = []): void {
  if (spans.length === 0) {
    checkRelease(setup);
    return;
  }
  const [{ name, low, high }, ...others] = spans;
  for (const value of isParameterName(name) ? [low, high] : [low])
    checkReleases({ ...setup, values: { ...setup.values, [name]: value } }, others);
}

export function checkLone({ weights }: Shot): void {
  if (weights?.length) throw new InputError("a study of many shots is of a lone weight", "weight");
}

/** Sets up a study that varies some parameters, each within its bounds. */
export function setUpVaried(shot: Shot, spans: readonly Bounds[]): Setup {
  checkLone(Object(shot) as Shot);
  return setUpShot(shot, spans);
}

function checkWeights({ weights, values, equipment, spinModel }: Setup): void {
  checkPlaces(weights, "weight", 1);
  if (weights.length > 0 && spinModel === "coupled")
    throw new InputError("the coupled model is for a lone weight", "spin-model");
  const off = weights.find(
    ({ x, y }) => x < 0 || x > values.length || Math.abs(y) > values.width / 2,
  );
  if (off)
    throw new InputError(
      (units) => `${showPlace(off, units)} is off the ${equipment.noun}`,
      "weight",
    );
  checkApart([{ x: values.start, y: values.offset }, ...weights], equipment.radius, "weight");
}

/** `spans` are the inputs that will be varied. */
export function setUpShot(shot: Shot, spans: readonly Bounds[] = []): Setup {
  const names = spans.map(({ name }) => name);
  const repeated = names.find((name, i) => names.indexOf(name) !== i);
  if (repeated) {
    const { option, symbol } = inputOf(shot, repeated);
    throw new InputError(`${option === "let" ? `${symbol} ` : ""}is varied twice`, option);
  }
  const setup = setUp(shot, names);
  checkReleases(setup, spans);
  checkWeights(setup);
  return setup;
}
