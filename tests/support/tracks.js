// Synthetic observations from plain RK4 steps in time. It shares no code with the engine.

import { seededRandom } from "../../dist/maths/statistics/random.js";

const G = 9.80665;
const IN = 0.0254;

export const REAL_TABLE = {
  length: 176 * IN,
  mu: 0.0144,
  muSlope: 0.0138,
  crown: 0.037 * IN,
  tilt: -0.0037,
};
export const ORDINARY_TABLE = {
  length: 248 * IN,
  mu: 0.07,
  muSlope: 0,
  crown: 0.008 * IN,
  tilt: 0,
};

/** [t, x, y] every millisecond, until the weight is all but still. */
export function slide({ mu, muSlope, crown, tilt, grade = 0 }, state) {
  const rate = ([, y, u, v]) => {
    const braking = G * (mu / Math.hypot(u, v) + muSlope);
    return [
      u,
      v,
      -braking * u - G * grade,
      -braking * v - G * ((2 * crown * y) / (10 * IN) ** 2 + tilt),
    ];
  };
  const after = (slope, time) => state.map((value, i) => value + time * slope[i]);
  const points = [[0, state[0], state[1]]];
  const step = 0.001;
  while (Math.hypot(state[2], state[3]) > 2 * G * mu * step) {
    const a = rate(state);
    const b = rate(after(a, step / 2));
    const c = rate(after(b, step / 2));
    const d = rate(after(c, step));
    state = after(
      a.map((_, i) => (a[i] + 2 * b[i] + 2 * c[i] + d[i]) / 6),
      step,
    );
    points.push([points.length * step, state[0], state[1]]);
  }
  return points;
}

export function speedFor({ mu, muSlope }, distance) {
  const slid = (v) =>
    muSlope
      ? (v - (mu / muSlope) * Math.log1p((muSlope * v) / mu)) / (G * muSlope)
      : (v * v) / (2 * G * mu);
  let speed = 0;
  while (slid(speed) < distance) speed += 0.002;
  return speed;
}

/** Each track has its own clock, a still tail, and a tenth of its frames dropped. */
export function syntheticTracks(
  table,
  seed,
  { shots = 10, points = 150, noise = 0.1 * IN, offset, aim = 0.005 } = {},
) {
  const random = seededRandom(seed);
  return Array.from({ length: shots }, (_, shot) => {
    const speed = speedFor(table, random.between(0.55, 0.9) * table.length);
    const y = offset ?? random.between(-3, 7) * IN;
    const path = slide(table, [6 * IN, y, speed, speed * random.between(-aim, aim)]);
    const stride = Math.ceil(path.length / points);
    const origin = random.between(0, 500);
    const track = { name: String(shot + 1), t: [], x: [], y: [] };
    for (let frame = 0; track.t.length < points; frame++) {
      if (random.next() < 0.1) continue;
      const [, along, across] = path[Math.min(frame * stride, path.length - 1)];
      track.t.push(origin + (frame * stride) / 1000);
      track.x.push(along + noise * random.normal());
      track.y.push(across + noise * random.normal());
    }
    return track;
  });
}

export function syntheticLog(table, seed, shots = 30) {
  const random = seededRandom(seed);
  return Array.from({ length: shots }, (_, shot) => {
    const offset = (2 * (shot % 6) - 3) * IN;
    const speed = speedFor(table, random.between(0.2, 0.9) * table.length);
    const [time, x, y] = slide(table, [6 * IN, offset, speed, 0]).at(-1);
    const [dx, dy] = [0, 0].map(() => 0.1 * IN * random.normal());
    return { offset, x: x + dx, y: y + dy, time: time + 0.0015 + 0.05 * random.normal() };
  });
}
