// The sentences of a methods paragraph. Each chart takes those that are true of what it ran.

import { ENGINE_VERSION } from "../../engine/kernel.ts";
import type { Grid } from "../../model/grid.ts";
import { formatNumber, showNumber } from "../../model/quantity.ts";
import type { Derived } from "../../model/derived/derived.ts";
import type { InputName } from "../../model/shot/records/inputs.ts";
import { formulasOf, isPlain, setUp, type Setup } from "../../model/shot/setup.ts";
import type { Shot } from "../../model/shot/shot.ts";
import { VERSION } from "../../model/version.ts";

const SOFTWARE = `The figure was computed with shufflelab ${VERSION} (engine version ${String(ENGINE_VERSION)}).`;

/** A sentence that several panels share is said once. */
export function methodsParagraph(sentences: readonly string[]): string {
  return [...new Set([SOFTWARE, ...sentences])].join(" ");
}

export const DRIFT_METHOD = "Drift is the end point's distance from the launch line.";
export const THEORY_METHOD =
  "With q = crown × distance ÷ (μ × half-width²), the closed form for a straight shot's drift is q × offset, and the Bessel law is offset × (1 − J₀(2√q)).";
export const HAND_METHOD =
  "An unsteady hand adds independent normal errors to the speed, angle and offset of the release, from a seeded generator.";
export const COUPLED_METHOD =
  "Coulomb friction was summed over a uniformly loaded circular base that both slides and spins on a flat surface, after Farkas, Bartels, Unger and Wolf (2003).";

function splineThrough({ x, y }: Grid): string {
  return `a not-a-knot bicubic spline through ${String(x.length)} × ${String(y.length)} readings`;
}

export function heightMethod({ plank }: Setup): string {
  if (plank.kind === "survey") return `The height h is ${splineThrough(plank.survey)}.`;
  return `The height is h = ${plank.kind === "formula" ? plank.formula.text : "crown × (y ÷ half-width)² + tilt × y + grade × x"}.`;
}

export function frictionMethod({ friction }: Setup): string {
  if (friction.kind === "map") return `The friction μ is ${splineThrough(friction.map)}.`;
  return friction.kind === "formula"
    ? `The friction is μ = ${friction.formula.text}.`
    : "The friction μ is the same everywhere.";
}

function integrationMethod(setup: Setup, varied: readonly InputName[]): string {
  const tolerance = varied.includes("tolerance")
    ? "at each tolerance shown"
    : `with a tolerance of ${formatNumber(setup.values.tolerance)} m in the end point`;
  const looser = formulasOf(setup).length === 0 && !setup.used.includes("tolerance");
  const method = isPlain(setup)
    ? "Gauss collocation or, where that could not hold the tolerance, an adaptive Taylor series method"
    : "an adaptive Taylor series method";
  return `The motion was integrated by ${method}, ${tolerance}${looser ? " (1e-6 m where the slope exceeds 0.8μ)" : ""}.`;
}

function derivedMethods({ solve, target, spread }: Derived): string[] {
  const search = target
    ? "Unknowns were found by a search for a root within their ranges; of several answers, the one nearest the middle was taken."
    : "Unknowns were found by a scan of their ranges, refined by a local search for the optimum.";
  return [...(solve ? [search] : []), ...(spread ? [HAND_METHOD] : [])];
}

export function slideMethods(
  shot: Shot,
  varied: readonly InputName[] = [],
  derived: Derived = {},
): string[] {
  const setup = setUp(shot, varied);
  const { equipment, values, weights, restitution } = setup;
  if (setup.spinModel === "coupled") return [COUPLED_METHOD, ...derivedMethods(derived)];
  const friction = values.muSlope !== 0 || varied.includes("muSlope") ? "(μ + k|v|)" : "μ";
  const hits = `Collisions are frictionless impulses between equal ${equipment.piece}s, with a restitution of ${showNumber(restitution)}.`;
  return [
    `A ${equipment.piece} is simulated as a point that slides on a height field h with Coulomb friction, dv/dt = −g∇h − g${friction}v/|v|, with g = 9.80665 m/s².`,
    heightMethod(setup),
    frictionMethod(setup),
    integrationMethod(setup, varied),
    ...(weights.length > 0 ? [hits] : []),
    ...derivedMethods(derived),
    ...(setup.plank.kind === "dish" || setup.friction.kind === "constant"
      ? ["Preset values of crown and friction are estimates, not measurements."]
      : []),
  ];
}
