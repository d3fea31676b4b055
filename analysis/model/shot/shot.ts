// A shot as users describe it.

import type { Uncertainty } from "../uncertainty.ts";
import type { TableName, WaxName } from "../equipment/presets.ts";
import type { Grid, Survey } from "../grid.ts";
import type { Constants } from "./records/constants.ts";
import { PARAMETER_NAMES, parametersOf, type ParameterName } from "./records/parameters.ts";
import type { Place } from "./weights.ts";

export const ENGINE_NAMES = ["wasm", "reference"] as const;
export type EngineName = (typeof ENGINE_NAMES)[number];

export const SPIN_MODELS = ["independent", "coupled"] as const;
export type SpinModel = (typeof SPIN_MODELS)[number];

/** A shot and the plank it is played on, in SI. Whatever is left out takes its default. */
export interface Shot extends Partial<Record<ParameterName, number>> {
  table?: TableName;
  /** In place of `mu`. */
  wax?: WaxName;
  /** Heights, in place of `crown`, `tilt` and `grade`. */
  survey?: Survey;
  /** Friction, in place of `mu`. */
  waxMap?: Grid;
  /** A formula for the height at `x`, `y`. `crown`, `tilt` and `grade` act only where it names them. */
  surface?: string;
  /** A formula for μ at `x`, `y`. `mu` acts only where it names it. */
  friction?: string;
  engine?: EngineName;
  spinModel?: SpinModel;
  /** At rest in its way. Only a single shot may have them. */
  weights?: readonly Place[];
  restitution?: number;
  /** Constants of the user's own, for formulas. */
  let?: Constants;
  /** How far the fitted values among these may be out. It changes no result, and gives intervals. */
  uncertainty?: Uncertainty;
}

const SETTINGS: Record<Exclude<keyof Shot, ParameterName>, null> = {
  table: null,
  wax: null,
  survey: null,
  waxMap: null,
  surface: null,
  friction: null,
  engine: null,
  spinModel: null,
  weights: null,
  restitution: null,
  let: null,
  uncertainty: null,
};
export const SHOT_KEYS: readonly string[] = [...PARAMETER_NAMES, ...Object.keys(SETTINGS)];

export const SURVEYED: readonly ParameterName[] = parametersOf("shape");

/** Whether its table carries an uncertainty: a fit's, a survey's or both. */
export function isUncertain({ uncertainty, survey }: Shot): boolean {
  return (uncertainty ?? survey) !== undefined;
}

/** The parameters that a shot's grids take the place of. */
export function replacedIn({ survey, waxMap }: Shot): ParameterName[] {
  return [...(survey ? SURVEYED : []), ...(waxMap ? (["mu"] as const) : [])];
}
