// The plain JavaScript peer: classical RK4, a shot at a time, with steps that shrink toward the stop.

const G = 9.80665;
const HALF_WIDTH = 0.254;
const START = 0.1524;
const DISTANCE = 6.096;

export function rk4({ crown, mu, offset }, steps) {
  const shares = Float64Array.from(
    { length: steps },
    (_, i) => 1 - (1 - 1 / (steps + 1 - i)) ** 2.25,
  );
  const ends = { x: new Float64Array(mu.length), y: new Float64Array(mu.length) };
  for (let shot = 0; shot < mu.length; shot++) {
    const spring = (2 * G * crown[shot]) / HALF_WIDTH ** 2;
    const braking = G * mu[shot];
    const perBraking = 1 / braking;
    let x = START;
    let y = offset[shot];
    let u = Math.sqrt(2 * braking * DISTANCE);
    let v = 0;
    for (let step = 0; step < steps; step++) {
      const speed = Math.sqrt(u * u + v * v);
      const h = shares[step] * speed * perBraking;
      let drag = braking / speed;
      const a1 = -drag * u;
      const b1 = -drag * v - spring * y;
      const u2 = u + 0.5 * h * a1;
      const v2 = v + 0.5 * h * b1;
      drag = braking / Math.sqrt(u2 * u2 + v2 * v2);
      const a2 = -drag * u2;
      const b2 = -drag * v2 - spring * (y + 0.5 * h * v);
      const u3 = u + 0.5 * h * a2;
      const v3 = v + 0.5 * h * b2;
      drag = braking / Math.sqrt(u3 * u3 + v3 * v3);
      const a3 = -drag * u3;
      const b3 = -drag * v3 - spring * (y + 0.5 * h * v2);
      const u4 = u + h * a3;
      const v4 = v + h * b3;
      drag = braking / Math.sqrt(u4 * u4 + v4 * v4);
      const b4 = -drag * v4 - spring * (y + h * v3);
      const sixth = h * (1 / 6);
      x += sixth * (u + 2 * (u2 + u3) + u4);
      y += sixth * (v + 2 * (v2 + v3) + v4);
      u += sixth * (a1 + 2 * (a2 + a3) - drag * u4);
      v += sixth * (b1 + 2 * (b2 + b3) + b4);
    }
    const left = 0.5 * Math.sqrt(u * u + v * v) * perBraking;
    ends.x[shot] = x + left * u;
    ends.y[shot] = y + left * v;
  }
  return ends;
}
