// The limits that one parameter of a shot puts on another, for one shot or a box of them.

import { namesOf } from "../../maths/lists.ts";
import { InputError } from "../input-error.ts";
import { checkValue } from "../parameter.ts";
import { showLength } from "../quantity.ts";
import { inputOf, isParameterName, type InputName } from "./records/inputs.ts";
import { setUp, type Setup } from "./setup.ts";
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

function checkRelease(setup: Setup): void {
  const { offset, width, start, length, short, baseRadius } = setup.values;
  const { radius, noun, piece } = setup.equipment;
  if (baseRadius > radius) {
    throw new InputError(
      (units) =>
        `expected at most the ${piece}'s radius, ${showLength(radius, units, 9)}, not ${showLength(baseRadius, units, 9)}`,
      "base-radius",
    );
  }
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

function checkWeights({ weights, values, equipment }: Setup): void {
  checkPlaces(weights, "weight", 1);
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
  const names = namesOf(spans);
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
