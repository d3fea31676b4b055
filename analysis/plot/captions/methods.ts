// The sentences of a methods paragraph. Each chart takes those that are true of what it ran.

import { ENGINE_VERSION } from "../../engine/kernel.ts";
import type { Grid } from "../../model/grid.ts";
import { formatNumber, showNumber } from "../../model/quantity.ts";
import type { Derived } from "../../model/derived/derived.ts";
import type { InputName } from "../../model/shot/records/inputs.ts";
import { isPlain, setUp, type Setup } from "../../model/shot/setup.ts";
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
export const DERIVATIVE_METHOD =
  "Derivatives are five-point central differences, of shots integrated to 1e-11 m or better.";
const HAND_METHOD =
  "An unsteady hand adds independent normal errors to the speed, angle and offset of the release, from a seeded generator.";

const readings = ({ x, y }: Grid): string => `${String(x.length)} × ${String(y.length)} readings`;

export function heightMethod({ plank }: Setup): string {
  if (plank.kind === "survey")
    return `The height h is a not-a-knot bicubic spline through ${readings(plank.survey)}.`;
  return `The height is h = ${plank.kind === "formula" ? plank.formula.text : "crown × (y ÷ half-width)² + tilt × y + grade × x"}.`;
}

export function frictionMethod({ friction }: Setup): string {
  if (friction.kind === "map")
    return `The friction μ is interpolated bilinearly between ${readings(friction.map)}.`;
  return friction.kind === "formula"
    ? `The friction is μ = ${friction.formula.text}.`
    : "The friction μ is the same everywhere.";
}

function integrationMethod(setup: Setup, varied: readonly InputName[], reached = 0): string {
  const { tolerance } = setup.values;
  const held = varied.includes("tolerance")
    ? "at each tolerance shown"
    : `with a tolerance of ${formatNumber(tolerance)} m in the end point`;
  const steep = setup.used.includes("tolerance") ? "" : " (1e-6 m where the slope exceeds 0.8μ)";
  const missed = reached > tolerance && !varied.includes("tolerance");
  const method =
    isPlain(setup) && setup.spinModel === "independent"
      ? "Gauss collocation or, where that could not hold the tolerance, an adaptive Taylor series method"
      : "an adaptive Runge–Kutta method of order 8 (DOP853), with each jump and kink located as an event";
  return `The motion was integrated by ${method}, ${held}${missed ? `, which was not held: the accuracy reached is ${showNumber(reached, 2)} m` : steep}.`;
}

function modelMethod(
  { equipment, values, spinModel }: Setup,
  varied: readonly InputName[],
): string {
  const friction = values.muSlope !== 0 || varied.includes("muSlope") ? "(μ + k|v|)" : "μ";
  if (spinModel === "independent") {
    const spin =
      values.spin !== 0 || varied.includes("spin") ? " Spin was not allowed to steer it." : "";
    return `A ${equipment.piece} is simulated as a point that slides on a height field h with Coulomb friction, dv/dt = −g∇h − g${friction}v/|v|, with g = 9.80665 m/s².${spin}`;
  }
  const [base, height] = (["baseRadius", "centreHeight"] as const).map((name) =>
    varied.includes(name) ? "each value shown" : `${showNumber(1000 * values[name])} mm`,
  );
  return `A ${equipment.piece} is simulated as a rigid disc that slides and spins on a height field h, with g = 9.80665 m/s². Coulomb friction ${friction} is summed over its circular base (radius: ${base}), after Farkas, Bartels, Unger and Wolf (2003), under a pressure that tips forward as it brakes (height of the centre of mass: ${height}). Any curl is a prediction of this model, and has not been measured on a plank.`;
}

function derivedMethods({ solve, target, spread }: Derived): string[] {
  const search = target
    ? "Unknowns were found by a search for a root within their ranges; of several answers, the one nearest the middle was taken."
    : "Unknowns were found by a scan of their ranges, refined by a local search for the optimum.";
  return [...(solve ? [search] : []), ...(spread ? [HAND_METHOD] : [])];
}

/** `reached` is the `accuracy_m` of the result, if it has one. */
export function slideMethods(
  shot: Shot,
  varied: readonly InputName[] = [],
  derived: Derived = {},
  reached?: number,
): string[] {
  const setup = setUp(shot, varied);
  const { equipment, weights, restitution } = setup;
  const hits = `Collisions are frictionless impulses between equal ${equipment.piece}s, with a restitution of ${showNumber(restitution)}.`;
  return [
    modelMethod(setup, varied),
    heightMethod(setup),
    frictionMethod(setup),
    integrationMethod(setup, varied, reached),
    ...(weights.length > 0 ? [hits] : []),
    ...derivedMethods(derived),
    ...(setup.plank.kind === "dish" || setup.friction.kind === "constant"
      ? ["Preset values of crown and friction are estimates, not measurements."]
      : []),
  ];
}
