// What the named charts cannot be drawn with, and why.

import { parametersOf, PARAMETERS } from "../model/shot/records/parameters.ts";
import type { Limit } from "./kind.ts";
import { HAND_OPTIONS, optionsIn, DERIVED_OPTIONS, WEIGHT_OPTIONS } from "./options.ts";

const UNEVEN = ["survey", "wax-map", "surface", "friction"];
const DERIVED = optionsIn(...DERIVED_OPTIONS);
const WEIGHTS = optionsIn(WEIGHT_OPTIONS);

function optionsOf(...parts: Parameters<typeof parametersOf>): string[] {
  return parametersOf(...parts).map((name) => PARAMETERS[name].option);
}

/** What says nothing of one steady shot, unless an unknown's goal uses it. */
export const ONLY_FOR_SOLVING = ["column", ...optionsIn(HAND_OPTIONS)];

export const OF_THEORY: Limit = {
  because: "shows the closed form, which needs a plain dish with one μ",
  refuses: UNEVEN,
};

export const OF_THE_TABLE: Limit = {
  because: "is of the table, and shows no shot",
  refuses: [...WEIGHTS, ...DERIVED],
  ignores: optionsOf("release", "strength", "solver"),
};

export const OF_A_FAN: Limit = {
  because: "has its own straight shots, from across the width",
  refuses: DERIVED,
  ignores: ["offset", "angle"],
};

export const OF_TOLERANCE: Limit = {
  because: "repeats one given shot at its own tolerances",
  refuses: DERIVED,
  ignores: ["tolerance"],
};

export const OF_SPIN: Limit = {
  because: "is of a lone shot on the flat, with its own even waxes and spins",
  refuses: [...UNEVEN, ...WEIGHTS, ...DERIVED],
  ignores: [...optionsOf("shape", "solver"), "offset", "angle", "spin"],
};

export const OF_THE_WINDOW: Limit = {
  because: "is of a lone weight that hangs on a flat plank, with its own even waxes",
  refuses: [...UNEVEN, ...WEIGHTS, ...DERIVED, "table=court"],
  ignores: [...optionsOf("shape", "strength", "solver"), "mu", "wax", "offset", "angle", "spin"],
};
