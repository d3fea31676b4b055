// The axes that a sweep starts with, and those that each view takes.

import { CROWNS, WAXES } from "../../../analysis/model/equipment/presets.ts";
import {
  axisLength,
  axisValues,
  checkAxis,
  type Axis,
  type RangeAxis,
} from "../../../analysis/model/shot/axis.ts";
import {
  inputOf,
  isParameterName,
  type Input,
  type InputName,
} from "../../../analysis/model/shot/records/inputs.ts";
import { formatDerived } from "../../../analysis/model/derived/options.ts";
import {
  alternativesTo,
  formatAxes,
  inputSetBy,
  isVaried,
  type OptionTexts,
} from "../../../analysis/model/shot/options.ts";
import { inches } from "../../../analysis/model/units.ts";
import { MAX_FAMILY } from "../../../analysis/plot/marks/looks.ts";
import { changed, type Settings } from "../../app/settings.ts";
import { settableOn } from "../../controls/shot-controls.tsx";
import { heldOptions, ownOptionsLeftIn, switchView } from "../../study/switch-view.ts";
import { clashes } from "../../study/table-options.ts";
import type { SweepView, View } from "./views.ts";

const CURVE_POINTS = 161;
export const MAP_POINTS = 100;
const SPANS: Partial<Record<InputName, [number, number]>> = {
  crown: [0, inches(0.016)],
  mu: [0.03, 0.12],
  offset: [inches(-6), inches(6)],
};
const FAMILIES: Partial<Record<InputName, number[]>> = {
  crown: [CROWNS.paper, CROWNS.standard, inches(0.012)],
  mu: Object.values(WAXES),
  offset: [2, 5, 8].map(inches),
};

export function defaultRange({ name, slider }: Input, count: number): RangeAxis {
  const [from, to] = SPANS[name] ?? slider;
  return { name, from, to, count, ...(name === "tolerance" && { log: true }) };
}

export function defaultFamily(input: Input): Axis {
  return {
    name: input.name,
    values: FAMILIES[input.name] ?? axisValues(defaultRange(input, 3), input),
  };
}

/** What the page asks and plots, which no change of axes or view alters. */
function asked({ sweep, y }: SweepView): OptionTexts {
  return changed(formatDerived(sweep, sweep.shot), { y });
}

export function showSweep(settings: Settings, current: SweepView, axes: readonly Axis[]): void {
  const { view, sweep } = current;
  const varied = formatAxes(axes, sweep.shot);
  const held = heldOptions(sweep).filter((pair) => !clashes(pair, varied));
  settings.replace([["view", view], ...varied, ...held, ...asked(current)]);
}

/** What may be swept: not an unknown, nor another way to say one. */
export function sweepable({ shot, solve = [] }: SweepView["sweep"]): InputName[] {
  const taken = solve.flatMap(({ name }) => [name, ...alternativesTo(name)]);
  return settableOn(shot).filter((name) => !taken.includes(name));
}

/** A constant has no span of its own, so one that is swept keeps that of its axis. */
export function sweptInput({ shot, axes }: SweepView["sweep"], name: InputName): Input {
  const input = inputOf(shot, name);
  const axis = axes.find((each) => each.name === name);
  if (!axis || isParameterName(name)) return input;
  const { low, high } = checkAxis(axis, input);
  return { ...input, slider: [low, high, (high - low) / 100] };
}

/** The same parameters, with as many values as suit curves or a map. */
function axesFor(view: View, sweep: SweepView["sweep"]): readonly Axis[] {
  const { axes } = sweep;
  const along = axes[axes.length - 1];
  const spare =
    (["mu", "crown", "offset", "angle", "start"] as const).find(
      (name) => name !== along.name && sweepable(sweep).includes(name),
    ) ?? "spin";
  const other = sweptInput(sweep, axes.at(-2)?.name ?? spare);
  const count = view === "curves" ? CURVE_POINTS : MAP_POINTS;
  return [
    view === "curves" ? defaultFamily(other) : defaultRange(other, count),
    "values" in along ? defaultRange(sweptInput(sweep, along.name), count) : { ...along, count },
  ];
}

/** The two maps share their axes, and a collapse shares those of whichever view they suit. */
function ownerOf(view: View, axes: readonly Axis[]): View {
  if (view !== "collapse") return view === "error" ? "map" : view;
  if (axes.length > 2) return view;
  return axes.length === 2 && axisLength(axes[0]) > MAX_FAMILY ? "map" : "curves";
}

export function showView(settings: Settings, current: SweepView, next: View): void {
  const { view, sweep } = current;
  const [from, to] = [view, next].map((each) => ownerOf(each, sweep.axes));
  const names = sweepable(sweep);
  const canSweep = (pair: OptionTexts[number]): boolean =>
    names.includes(inputSetBy(pair)?.[0].name ?? "");
  // A collapse has axes of its own only if it was left with more than any other view can show.
  const isMoving = next === "collapse" ? view !== next : from !== to;
  const left = isMoving
    ? ownOptionsLeftIn(next === "collapse" ? next : to)?.filter(isVaried)
    : undefined;
  const own = left?.every(canSweep)
    ? left
    : formatAxes(from === to ? sweep.axes : axesFor(to, sweep), sweep.shot);
  switchView(
    settings,
    { view: from, study: sweep },
    { view: next, own: [...own, ...asked(current)] },
  );
}
