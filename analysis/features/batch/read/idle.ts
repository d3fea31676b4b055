// Says which columns of a batch, and which options typed beside it, change nothing.

import { quoted } from "../../../model/input-error.ts";
import { alternativesTo } from "../../../model/shot/options.ts";
import { PARAMETER_INPUTS } from "../../../model/shot/records/inputs.ts";
import { parametersOf } from "../../../model/shot/records/parameters.ts";
import { formulasOf, type Setup } from "../../../model/shot/setup.ts";
import { SURVEYED } from "../../../model/shot/shot.ts";
import type { Layout } from "../../../tables/sheet/columns.ts";

function whyIdle(key: string, { columns }: Layout<string>, setup: Setup): string | undefined {
  const { plank, friction, constants, derived } = setup;
  const constant = constants.find((each) => each.key === key);
  const name = constant?.symbol ?? (key === "wax" ? "mu" : key);
  if (derived?.unknowns.some(({ input }) => input.key === key || input.key === name))
    return `${name} is solved for`;
  if (key === "wax" && columns.mu) return "mu takes its place wherever it has a value";
  const formulas = [
    ...formulasOf(setup),
    ...(derived?.columns.map(({ formula }) => formula) ?? []),
    ...(derived?.goal?.formulas ?? []),
  ];
  if (formulas.some(({ names }) => names.includes(name))) return undefined;
  if (constant) return `no formula names ${name}`;
  if (["spin", ...parametersOf("disc")].includes(name) && setup.spinModel !== "coupled")
    return "it steers the weight only with --spin-model coupled";
  if (name === "mu" && friction.kind === "formula") return "the friction formula does not name mu";
  const isShape = SURVEYED.some((each) => each === name) && plank.kind === "formula";
  return isShape ? `the surface formula does not name ${name}` : undefined;
}

export function idleColumnNotes(layout: Layout<string>, setup: Setup): string[] {
  return Object.entries(layout.columns).flatMap(([key, column]) => {
    const reason = whyIdle(key, layout, setup);
    return reason ? `the column ${quoted(column?.heading)} has no effect, because ${reason}` : [];
  });
}

/** Options that act only together with one of some others. */
const NEEDS: Partial<Record<string, string[]>> = {
  readings: ["survey"],
  "reading-unit": ["survey"],
  "y-from": ["survey", "wax-map"],
};

/** `filled` are the columns that left no row to fall back on an option. */
export function idleOptionNotes(typed: readonly string[], filled: readonly string[]): string[] {
  return typed.flatMap((option) => {
    const needs = NEEDS[option];
    if (needs && !needs.some((other) => typed.includes(other)))
      return `--${option} has no effect without --${needs.join(" or --")}.`;
    const key = Object.values(PARAMETER_INPUTS).find((input) => input.option === option)?.key;
    const rivals = [key ?? option, ...alternativesTo(option)];
    if (key === "length" || key === "width") rivals.push("table");
    const isOverruled = rivals.some((rival) => filled.includes(rival));
    return isOverruled ? `--${option} has no effect, because every row gives its own.` : [];
  });
}
