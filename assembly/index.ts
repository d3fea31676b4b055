// The kernel of the plain dish, for two shots at once in f64x2 SIMD. Read its twin first:
// analysis/engine/reference/ has the same files in ordinary arithmetic. The two change together.
//
// x runs from the shooter's end, and y from the centre line to the shooter's left, in SI units. With
// h(x, y) the height, μ the friction and k the mu-slope, a weight of velocity v obeys
//     dv/dt = −g ∇h − g (μ + k |v|) v / |v|.
// v / |v| is singular at the stop. So each step is a Taylor series (Jorba and Zou, 2005) in a time z
// that slows toward the stop (Sundman, 1912), and a perturbation series gives the last 5 cm or less.
// On a gentle, plain dish one step of collocation covers the whole slide instead. The state is a Weight: the launch, the motion so far, the surface under it, and a Term for each
// power of z. Any other plank is for runge-kutta/. docs/integrator.md derives the method, and CREDITS.txt has its sources.

export { ends, LAUNCH_FIELDS, launches, slideAll } from "./batch";
export { rule } from "./collocation-rule";
export { beginTrace, segment, traceStep } from "./trace";
export { COLUMN_STRIDE } from "./lanes";
