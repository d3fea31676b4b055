// Round values along an axis, as many as its length has room for.

import type { LayoutAxis } from "plotly.js-dist";
import { tidy } from "../../maths/decimal.ts";
import { showNumber } from "../../model/quantity.ts";
import { roundStep } from "../sampling.ts";
import { widthOf } from "./lettering.ts";

export interface Scale {
  isLog: boolean;
  /** As Plotly takes it: in decades on a log axis. It may run backward. */
  range: readonly [number, number];
}

export interface Ticks {
  values: number[];
  texts: string[];
  /** Unlabelled, on a log axis. */
  minor: number[];
}

/** How far along the axis a value lies, from 0 to 1. */
export function shareOf({ isLog, range: [from, to] }: Scale, value: number): number {
  return ((isLog ? Math.log10(value) : value) - from) / (to - from);
}

function withExponent(value: number): string {
  if (value === 0) return "0";
  const [digits, exponent] = value.toExponential().replace("+", "").replaceAll("-", "−").split("e");
  return `${digits === "1" ? "" : `${digits}×`}10<sup>${exponent}</sup>`;
}

function textsOf(values: readonly number[]): string[] {
  const sizes = values.map(Math.abs).filter(Boolean);
  const isExtreme = Math.min(...sizes) < 1e-3 || Math.max(...sizes) >= 1e5;
  return values.map((value) => (isExtreme ? withExponent(value) : showNumber(value, 15)));
}

function wholeNumbers(from: number, to: number): number[] {
  const first = Math.ceil(from - 1e-9);
  return Array.from({ length: Math.floor(to + 1e-9) - first + 1 }, (_, i) => first + i + 0);
}

/** From finest to coarsest. */
function evenChoices(low: number, high: number): number[][] {
  let step = (high - low) / 16;
  return Array.from({ length: 6 }, () => {
    step = roundStep(1.1 * step);
    return wholeNumbers(low / step, high / step).map((count) => tidy(count * step));
  });
}

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const MAX_MINOR_DECADES = 8;

/** The length of axis that a label needs, with the gap to the next. */
export function tickRoom(direction: "x" | "y", size: number): (text: string) => number {
  return (text) => (direction === "x" ? widthOf(text, { size }) + 0.9 * size : 1.5 * size);
}

export function tickMarks(
  { values, texts, minor }: Ticks,
  { range: [from, to], isLog }: Scale,
  { ticklen = 0, tickwidth, tickcolor, tickvals }: Partial<LayoutAxis>,
): Partial<LayoutAxis> {
  const listed = { tickmode: "array", tickvals: values, ticktext: texts } as const;
  if (isLog)
    return {
      ...listed,
      minor: {
        ...{ tickmode: "array", tickvals: minor, ticks: "outside", showgrid: false },
        ...{ ticklen: 0.55 * ticklen, tickwidth, tickcolor },
      },
    };
  // Told only how many, Plotly picks these same plain numbers, and new ones after a zoom.
  const isPlain = !tickvals && values.length > 2 && texts.every((text) => /^−?[\d.]+$/.test(text));
  const steps = Math.abs((to - from) / (values[1] - values[0]));
  return isPlain ? { nticks: Math.floor(steps + 1e-6) + 1, minexponent: 15 } : listed;
}

export function ticksOf(scale: Scale, length: number, roomFor: (text: string) => number): Ticks {
  const [low, high] = scale.range.toSorted((a, b) => a - b);
  const multiples = (digits: number[], stride = 1): number[] =>
    wholeNumbers(low - 1, high)
      .filter((decade) => decade % stride === 0)
      .flatMap((decade) => digits.map((digit) => Number(`${String(digit)}e${String(decade)}`)))
      .filter((value) => Math.abs(shareOf(scale, value) - 0.5) <= 0.5 + 1e-9);
  const logChoices = (): number[][] => [
    ...(multiples([1, 2, 5]).length < 3 ? evenChoices(10 ** low, 10 ** high) : []),
    ...(multiples([1]).length < 3 ? [multiples([1, 2, 5]), multiples([1, 3])] : []),
    ...[1, 2, 3, 5, 10, 20, 50, 100].map((stride) => multiples([1], stride)),
  ];
  const choices = (scale.isLog ? logChoices() : evenChoices(low, high)).filter(
    (values) => values.length > 0,
  );
  const fits = (values: number[], squeeze: number): boolean => {
    const rooms = textsOf(values).map(roomFor);
    return values.slice(1).every((value, i) => {
      const gap = length * Math.abs(shareOf(scale, value) - shareOf(scale, values[i]));
      return gap >= (squeeze * (rooms[i] + rooms[i + 1])) / 2;
    });
  };
  // One tick gives no scale, so labels stand closer before it comes to that.
  const values =
    choices.find((each) => each.length > 2 && fits(each, 1.5)) ??
    choices.findLast((each) => each.length > 2 && fits(each, 1)) ??
    choices.find((each) => fits(each, 1)) ??
    choices.flat().slice(0, 1);
  const minor = scale.isLog ? multiples(high - low > MAX_MINOR_DECADES ? [1] : DIGITS) : [];
  return { values, texts: textsOf(values), minor: minor.filter((at) => !values.includes(at)) };
}
