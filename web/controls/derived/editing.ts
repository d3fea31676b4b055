// Changing what a page solves for, and its derived outputs.

import type { Scope } from "../../../analysis/model/formula/index.ts";
import { formatDerived, DERIVED_OPTION_NAMES } from "../../../analysis/model/derived/options.ts";
import { outputsOf, planDerived, scopeOf } from "../../../analysis/model/derived/planning.ts";
import type { Derived } from "../../../analysis/model/derived/derived.ts";
import {
  inputOf,
  isParameterName,
  type Input,
} from "../../../analysis/model/shot/records/inputs.ts";
import { formatShot, without, type OptionTexts } from "../../../analysis/model/shot/options.ts";
import { PARAMETERS } from "../../../analysis/model/shot/records/parameters.ts";
import { setUp } from "../../../analysis/model/shot/setup.ts";
import type { Shot } from "../../../analysis/model/shot/shot.ts";
import { inches } from "../../../analysis/model/units.ts";
import type { Settings } from "../../app/settings.ts";
import { clashes } from "../../study/table-options.ts";

export interface DerivedProps {
  settings: Settings;
  shot: Shot;
  derived: Derived;
}

/** A parameter that becomes an unknown loses its value, and has it back afterwards. */
export function setDerived({ settings, shot, derived }: DerivedProps, changes: Derived): void {
  const asked = formatDerived({ ...derived, ...changes }, shot);
  const others = without(settings.options, ...DERIVED_OPTION_NAMES).filter(
    (pair) => !clashes(pair, asked),
  );
  // A link need not declare a constant that it solves for.
  const implied: OptionTexts = formatShot({ let: shot.let }).filter(
    (pair) => !clashes(pair, others),
  );
  settings.replace([...others, ...implied, ...asked]);
}

/** The names for a goal, or for the column `before`, which may use only the columns ahead of it. */
export function scopeFor(
  { shot, derived }: Omit<DerivedProps, "settings">,
  before?: string,
): Scope {
  const setup = setUp(shot);
  const { column = {}, spread } = derived;
  const scope = scopeOf(setup, spread !== undefined);
  const names = Object.keys(column);
  const usable = before === undefined ? names : names.slice(0, names.indexOf(before));
  for (const { symbol, powers } of outputsOf({
    ...setup,
    derived: planDerived({ column, spread }, setup),
  }))
    if (names.includes(symbol))
      scope.set(
        symbol,
        usable.includes(symbol) ? powers : "a column can use only those given before it",
      );
  return scope;
}

/** Something that the input can plausibly bring about, and that is not yet a target. */
function firstTarget({ name }: Input, shot: Shot, taken: readonly string[]): string {
  const along = `x=${String(Math.round((0.9 * setUp(shot).values.length) / inches(1)))}in`;
  const record = isParameterName(name) ? PARAMETERS[name] : undefined;
  const isAlong = record?.part === "strength" || record?.fit?.shows === "along";
  const targets = isAlong ? [along, "y=0"] : ["y=0", along];
  return (
    targets.find((target) => !taken.some((other) => other.startsWith(target.slice(0, 2)))) ?? along
  );
}

/** The range is the slider's. */
export function solveFor(derivedProps: DerivedProps, input: Input): void {
  const { solve = [], target = [], minimise, maximise } = derivedProps.derived;
  const [low, high] = input.slider;
  const hasOptimum = (minimise ?? maximise) !== undefined;
  setDerived(derivedProps, {
    solve: [...solve, { name: input.name, low, high }],
    target: hasOptimum ? undefined : [...target, firstTarget(input, derivedProps.shot, target)],
  });
}

/** With the unknown goes the target that it mostly acts on, or else the one in its place. */
export function stopSolving(derivedProps: DerivedProps, index: number): void {
  const { shot, derived } = derivedProps;
  const { solve = [], target } = derived;
  const usual = firstTarget(inputOf(shot, solve[index].name), shot, []).slice(0, 2);
  const own = target?.findIndex((text) => text.startsWith(usual)) ?? -1;
  setDerived(derivedProps, {
    solve: solve.toSpliced(index, 1),
    target: target?.toSpliced(own < 0 ? index : own, 1),
    ...(solve.length === 1 && { minimise: undefined, maximise: undefined }),
  });
}

export const GOALS = { target: "Meet a target", minimise: "Minimise", maximise: "Maximise" };

export function setGoal(derivedProps: DerivedProps, goal: keyof typeof GOALS): void {
  const { shot, derived } = derivedProps;
  const { solve = [], minimise, maximise, spread } = derived;
  const target = solve.reduce<string[]>(
    (taken, { name }) => [...taken, firstTarget(inputOf(shot, name), shot, taken)],
    [],
  );
  const usual = {
    minimise: spread ? "chance_off" : "abs(y)",
    maximise: spread ? "mean_points" : "x",
  };
  setDerived(derivedProps, {
    ...{ target: undefined, minimise: undefined, maximise: undefined },
    [goal]: goal === "target" ? target : (minimise ?? maximise ?? usual[goal]),
  });
}
