// The values that a sweep gives one input.

import { extent } from "../../maths/lists.ts";
import { tidy } from "../../maths/decimal.ts";
import { exp, log } from "../../maths/elementary.ts";
import { checkWhole, InputError, quoted } from "../input-error.ts";
import { checkValue } from "../parameter.ts";
import { parseQuantity } from "../quantity.ts";
import { DIMENSIONS, unitSize } from "../units.ts";
import { formatValue, inputOf, type Input, type InputName } from "./records/inputs.ts";
import type { Bounds } from "./release.ts";

/** `count` values in SI, ends included, evenly spaced or in equal ratios. */
export interface RangeAxis {
  name: InputName;
  from: number;
  to: number;
  count: number;
  log?: boolean;
}

export interface ListAxis {
  name: InputName;
  values: readonly number[];
}

export type Axis = RangeAxis | ListAxis;

export function axisLength(axis: Axis): number {
  return "values" in axis ? axis.values.length : axis.count;
}

/** How many combinations some axes have, less those at the places `leftOut`. */
export function combinations(axes: readonly Axis[], ...leftOut: number[]): number {
  return axes.reduce((count, axis, i) => count * (leftOut.includes(i) ? 1 : axisLength(axis)), 1);
}

/** Checks an axis, and returns the span of its values. */
export function checkAxis(axis: Axis, parameter: Input): Bounds {
  const { name } = parameter;
  const ends: unknown = "values" in axis ? axis.values : [axis.from, axis.to];
  if (!Array.isArray(ends) || ends.length === 0)
    throw new InputError("expected at least one value", parameter.option);
  const checked = Array.from(ends, (value) => checkValue(parameter, value));
  if (!("values" in axis)) {
    checkWhole(axis.count, 1, Number.MAX_SAFE_INTEGER, parameter.option);
    if (axis.log && Math.sign(axis.from) * Math.sign(axis.to) <= 0) {
      throw new InputError(
        "log spacing needs two ends of the same sign, neither of them 0",
        parameter.option,
      );
    }
  }
  const [low, high] = extent(checked);
  return { name, low, high };
}

/** A symmetric range has exact opposites and an exact 0, and a round value is as if typed. */
export function axisValue(axis: Axis, index: number, { dimension }: Input): number {
  if ("values" in axis) return axis.values[index] + 0;
  const { from, to } = axis;
  const last = axis.count - 1;
  if (index === 0 || from === to) return from + 0;
  if (index === last) return to + 0;
  const value = axis.log
    ? from * exp((log(to / from) * index) / last)
    : (from * (last - index) + to * index) / last;
  const magnitude = axis.log ? Math.abs(value) : Math.max(Math.abs(from), Math.abs(to));
  if (dimension !== "angle" && dimension !== "spin") return tidy(value, magnitude);
  // These are round in degrees or revolutions, not in radians.
  const size = unitSize(DIMENSIONS[dimension].bare, dimension);
  return tidy(tidy(value / size, magnitude / size) * size);
}

export function axisValues(axis: Axis, input = inputOf({}, axis.name)): number[] {
  return Array.from({ length: axisLength(axis) }, (_, index) => axisValue(axis, index, input));
}

export function isAxisText(text: string): boolean {
  return /[:,]/.test(text);
}

/** Reads FROM:TO:COUNT, FROM:TO:COUNT:log or A,B,C. */
export function parseAxis({ name, dimension }: Input, text: string, bareUnit?: string): Axis {
  const read = (part: string): number => parseQuantity(part, dimension, bareUnit);
  if (!text.includes(":")) return { name, values: text.split(",").map(read) };
  const parts = text.split(":");
  const isLog = parts.length === 4 && parts[3].trim().toLowerCase() === "log";
  if (parts.length !== 3 && !isLog) {
    throw new InputError(`expected FROM:TO:COUNT, FROM:TO:COUNT:log or A,B,C, not ${quoted(text)}`);
  }
  const count = Number(parts[2]);
  if (!Number.isInteger(count) || count < 1) {
    throw new InputError(`expected COUNT to be a whole number, 1 or more, not ${quoted(parts[2])}`);
  }
  return { name, from: read(parts[0]), to: read(parts[1]), count, ...(isLog && { log: true }) };
}

/** The text that `parseAxis` reads back to the same values. */
export function formatAxis(axis: Axis, input: Input): string {
  const spell = (value: number): string => formatValue(input, value);
  if (!("values" in axis))
    return `${spell(axis.from)}:${spell(axis.to)}:${String(axis.count)}${axis.log ? ":log" : ""}`;
  const texts = axis.values.map(spell);
  return texts.length === 1 ? `${texts[0]}:${texts[0]}:1` : texts.join(",");
}
