/** Bessel's integral by the midpoint rule, which is exact to rounding for a periodic function. */
export function besselJ(order, x) {
  const nodes = Array.from({ length: 400 }, (_, i) => (Math.PI * (i + 0.5)) / 400);
  return nodes.reduce((sum, t) => sum + Math.cos(order * t - x * Math.sin(t)), 0) / 400;
}
