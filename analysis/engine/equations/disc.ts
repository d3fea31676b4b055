// Friction on a rigid disc that slides and spins, whose load tips forward as it brakes.
//
// It stands on a circle of radius b, with its centre of mass at height H and inertia ½ m R². With
// w = b ω and ε = |v| / |w|, every sum of Coulomb friction over the base is a complete elliptic integral
// of m = min(ε, 1/ε)² (Farkas, Bartels, Unger and Wolf, 2003, for H = 0). docs/physics.md derives
//     dv/dt = −μ g f (v + 4 λ r A v⊥) / (D M),    dw/dt = −2 μ g (b/R)² r (T + 16 λ² p² f A C / D),
// where M = max(|v|, |w|), p = |v| / M, r = w / M, λ = μ H / b and D = 1 − 16 λ² r² A B.
// Each function has had its zeros at m = 0 divided out, so none is a small difference of large terms.

import {
  abs,
  add,
  div,
  ifLess,
  max,
  min,
  mul,
  sqrt,
  square,
  sub,
  type Value,
} from "../compiler/graph.ts";
import type { Derivative } from "../compiler/derivative.ts";
import { input } from "../compiler/link.ts";
import type { Weight } from "./weight.ts";

/** K is infinite at m = 1, where it multiplies a zero. So near, the functions are within 1e-9 of their limit. */
const MIN_COMPLEMENT = 1e-10;
/** Enough for the mean to settle from there. */
const ITERATIONS = 6;
/** Below this m, all terms of the sum but the first are lost in rounding. */
const SLIGHT = 1e-6;
/** The singular band of ε about 1: at the least and at the most. */
const SINGULAR_WIDTHS = [0.015, 0.4];
/** m/s, for each root of a metre of tolerance. A slow disc has little left to spoil, so its band widens by this. */
const SINGULAR_SPEED = 30;

/** 2K/π, and (1 − E/K − m/2) / m², by the arithmetic-geometric mean. */
function elliptic(m: Value): [first: Value, rest: Value] {
  // Term n of both means is kept times 2ⁿ.
  const complement = sqrt(sub(1, m));
  const firstMean = add(1, complement);
  let [mean, root, later]: Value[] = [firstMean, sqrt(mul(4, complement)), 0];
  for (let n = 2; n <= ITERATIONS; n++) {
    later = add(later, mul(square(sub(mean, root)), 0.5 / (1 << n)));
    [mean, root] = [add(mean, root), sqrt(mul(mul(4, mean), root))];
  }
  const rest = add(div(1 / 4, square(firstMean)), div(later, square(max(m, SLIGHT))));
  return [div(1 << ITERATIONS, mean), rest];
}

/** The friction over μ g: on v, against and across it, and on w. */
export function discFriction(
  { speed, rim }: Weight,
  mu: Value,
  radius: number,
): [drag: Value, curl: Value, torque: Value] {
  const inverseMost = div(1, max(speed, abs(rim), 1e-300));
  const [p, r] = [mul(speed, inverseMost), mul(rim, inverseMost)];
  const m = min(square(mul(p, r)), 1 - MIN_COMPLEMENT);
  const [first, rest] = elliptic(m);
  const f = mul(first, sub(sub(1, mul(1 / 3, m)), mul(2 / 3, add(1, m), m, rest)));
  const t = mul(2 / 9, first, add(1, mul(2, rest, sub(1, mul(2, m)))));
  const ifSpinning = (yes: Value, no: Value): Value => ifLess(speed, abs(rim), yes, no);
  const T = ifSpinning(add(mul(2 / 3, f, sub(1, m)), mul(m, t)), t);
  const B = ifSpinning(
    mul(1 / 15, sub(mul(sub(mul(8, m), 5), f), mul(12, m, t))),
    mul(1 / 5, sub(f, mul(4, t))),
  );
  const A = add(T, B);
  const C = mul(-1 / 4, add(f, mul(3, B)));
  const tipping = mul(mu, div(mul(4, input("centreHeight")), input("baseRadius")));
  const force = div(f, sub(1, mul(square(mul(tipping, r)), A, B)));
  const drag = mul(force, inverseMost);
  const moment = mul(r, add(T, mul(square(mul(tipping, p)), force, A, C)));
  return [drag, mul(drag, tipping, r, A), mul(2, square(div(input("baseRadius"), radius)), moment)];
}

/** The functions have a weak singularity at ε = 1, which misleads a step's estimate of its error. */
export function discPace({ speed, rim, motion, inverseMotion }: Weight, rate: Derivative): Value {
  const gap = sub(speed, abs(rim));
  const closing = sub(rate(gap), mul(gap, rate(motion), inverseMotion));
  const [least, most] = SINGULAR_WIDTHS.map((width) => mul(width, motion));
  const band = min(add(least, mul(SINGULAR_SPEED, sqrt(input("tolerance")))), most);
  return div(abs(closing), add(abs(gap), band));
}
