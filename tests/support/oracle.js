// A slow solver that shares no code and no method with the engine: classical RK4 with step
// doubling, on the clock ds = dt / speed, where the stop lies at infinity and is no singularity.

const G = 9.80665;
const STILL = 1e-10;
const TOLERANCE = 3e-14;

/**
 * `plank` has length, width, muSlope, and functions slope(x, y, piece) → [hx, hy] and mu(x, y, piece, speed).
 * If it is not smooth, pieceAt(x, y, speed) numbers its smooth pieces. No step is longer than its stride(x, y).
 */
export function solve(plank, { start, offset, angle, speed }) {
  const pieceOf = ([x, y, u, v]) => plank.pieceAt?.(x, y, Math.hypot(u, v));
  let piece;
  /** At `state` moved along `k` for a time `h`. Spelt out, since the tests spend their time here. */
  const rates = (state, k, h) => {
    const x = state[0] + h * k[0];
    const y = state[1] + h * k[1];
    const u = state[2] + h * k[2];
    const v = state[3] + h * k[3];
    const s = Math.sqrt(u * u + v * v);
    const slope = plank.slope(x, y, piece);
    const drag = plank.mu(x, y, piece, s) + plank.muSlope * s;
    return [s * u, s * v, -G * (s * slope[0] + drag * u), -G * (s * slope[1] + drag * v), s];
  };
  const rk4 = (state, h) => {
    const k1 = rates(state, state, 0);
    const k2 = rates(state, k1, h / 2);
    const k3 = rates(state, k2, h / 2);
    const k4 = rates(state, k3, h);
    return state.map((value, i) => value + (h / 6) * (k1[i] + 2 * k2[i] + 2 * k3[i] + k4[i]));
  };
  const step = (state, h) => {
    const [coarse, fine] = [rk4(state, h), rk4(rk4(state, h / 2), h / 2)];
    const velocityScale = Math.max(1e-4, Math.min(1, Math.hypot(state[2], state[3])));
    const error = Math.max(
      ...fine.map(
        (value, i) =>
          Math.abs(value - coarse[i]) / 15 / [1, 1, velocityScale, velocityScale, 1e3][i],
      ),
    );
    return { error, next: fine.map((value, i) => value + (value - coarse[i]) / 15) };
  };
  const fateAt = ([x, y]) =>
    x < 0 || x > plank.length ? "off-end" : Math.abs(y) > plank.width / 2 ? "off-side" : undefined;
  const firstWhere = (state, h, holds) => {
    let [low, high] = [0, h];
    for (let i = 0; i < 60; i++) {
      const middle = (low + high) / 2;
      if (holds(step(state, middle).next)) high = middle;
      else low = middle;
    }
    return high;
  };

  let state = [start, offset, speed * Math.cos(angle), speed * Math.sin(angle), 0];
  let h = 1e-3;
  let steepest = 0;
  let widest = Math.abs(offset);
  const end = ([x, y, u, v, time], fate) => {
    const sine = fate === "rest" ? 1 : Math.abs(fate === "off-end" ? u : v) / Math.hypot(u, v);
    return {
      x,
      y,
      time,
      fate,
      sine,
      steepest,
      widest,
      drift: (x - start) * Math.sin(angle) - (y - offset) * Math.cos(angle),
    };
  };
  for (let steps = 0; steps < 2e6; steps++) {
    piece = pieceOf(state);
    const [hx, hy] = plank.slope(state[0], state[1], piece);
    const slope = Math.hypot(hx, hy);
    const mu = plank.mu(state[0], state[1], piece, Math.hypot(state[2], state[3]));
    steepest = Math.max(steepest, slope / mu);
    if (Math.hypot(state[2], state[3]) < STILL) {
      if (slope <= mu) return end(state, "rest");
      [state[2], state[3]] = [(-2 * STILL * hx) / slope, (-2 * STILL * hy) / slope];
    }
    const stride = plank.stride?.(state[0], state[1]) ?? 0.02;
    h = Math.min(h, 0.2 / (G * (mu + slope)), stride / (state[2] ** 2 + state[3] ** 2));
    let { error, next } = step(state, h);
    if (error <= TOLERANCE) {
      if (pieceOf(next) !== piece) {
        h = firstWhere(state, h, (at) => pieceOf(at) !== piece);
        next = step(state, h).next;
      }
      // A graze can only hide at a turning point.
      const turns = [2, 3]
        .filter((i) => state[i] * next[i] < 0)
        .map((i) => firstWhere(state, h, (at) => at[i] * state[i] < 0));
      for (const reach of [...turns.sort((a, b) => a - b), h]) {
        const there = reach === h ? next : step(state, reach).next;
        if (fateAt(there)) {
          const crossing = step(state, firstWhere(state, reach, fateAt)).next;
          return end(crossing, fateAt(crossing));
        }
        widest = Math.max(widest, Math.abs(there[1]));
      }
      state = next;
    }
    h *= Math.min(2, Math.max(0.2, 0.8 * (TOLERANCE / error) ** 0.2));
  }
  throw new Error("The oracle did not finish.");
}

export function plainPlank({
  crown = 0,
  tilt = 0,
  grade = 0,
  mu,
  muSlope = 0,
  length = 6.2992,
  width = 0.508,
}) {
  return {
    length,
    width,
    muSlope,
    mu: () => mu,
    slope: (_, y) => [grade, (8 * crown * y) / width ** 2 + tilt],
  };
}
