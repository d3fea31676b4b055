// Cuts a track where no weight could have moved as it does: at a glitch, a long loss, or an id
// that passes to another weight.

import { clamp, hypot, square } from "../../../maths/elementary.ts";
import { frameTime, omit, roughness, splitBefore, type Point } from "./points.ts";

/** m, and standard deviations of noise. A jump is longer than both together. */
const MIN_JUMP = { length: 0.01, noises: 4 };
/** m/s². How far a step may stray from its neighbours: mid-track, and with neighbours on one side only. */
const STRAYING = { inner: 1, outer: 10 };
/** A weight lost for longer than both of these may come back as another. */
const MAX_GAP = { seconds: 1, frames: 6 };
/** A piece of no more readings than this, cut off by jumps, is a glitch. */
const MAX_GLITCH = 3;

/** m, and standard deviations of noise. A lone reading that is out by more than both is a glitch. */
const MIN_SPIKE = { length: 0.006, noises: 4.2 };

/** Marks each reading that stands out more than those around it, and returns the rest. */
function withoutSpikes(points: readonly Point[]): Point[] {
  const t = points.map((point) => point.t);
  const [roughX, roughY] = (["x", "y"] as const).map((axis) =>
    roughness(
      t,
      points.map((point) => point[axis]),
    ),
  );
  const sizes = roughX.map((x, k) =>
    hypot(x / points[k + 2].noiseX, roughY[k] / points[k + 2].noiseY),
  );
  sizes.forEach((size, k) => {
    if (size < MIN_SPIKE.noises) return;
    const least = MIN_SPIKE.length + STRAYING.inner * square((t[k + 3] - t[k + 1]) / 2);
    const isWorst = sizes.slice(Math.max(0, k - 2), k + 3).every((other) => other <= size);
    if (isWorst && hypot(roughX[k], roughY[k]) > least) points[k + 2].omitted = "glitch";
  });
  return points.filter(({ omitted }) => !omitted);
}

/** The median of up to three values, so that one wild step among them does not count. */
function usual(values: readonly number[], from: number, to: number, nearest: number): number {
  if (from < 0 || to >= values.length) return values[nearest];
  const [a, b, c] = [values[from], values[from + 1], values[to]];
  return clamp(a, Math.min(b, c), Math.max(b, c));
}

/** A real step's velocity lies between those before and after it, even in a push or a collision. */
export function splitAtJumps(points: readonly Point[]): Point[][] {
  const frame = frameTime(points);
  const times = points.slice(1).map(({ t }, i) => t - points[i].t);
  const [vx, vy] = (["x", "y"] as const).map((axis) =>
    times.map((time, i) => (points[i + 1][axis] - points[i][axis]) / time),
  );
  const last = times.length - 1;
  return splitBefore(points, (index) => {
    const step = index - 1;
    const time = times[step];
    if (time > Math.max(MAX_GAP.seconds, MAX_GAP.frames * frame)) return true;
    if (last === 0) return false;
    const stray = (velocities: number[], noise: number): number => {
      const before = usual(velocities, step - 3, step - 1, step - 1);
      const after = usual(velocities, step + 1, step + 3, step + 1);
      const [a, b] = [step > 0 ? before : after, step < last ? after : before];
      const own = velocities[step];
      const excess = Math.abs(own - clamp(own, Math.min(a, b), Math.max(a, b))) * time;
      return Math.max(0, excess - MIN_JUMP.noises * noise * (1 + time / frame));
    };
    const acceleration = step === 0 || step === last ? STRAYING.outer : STRAYING.inner;
    const { noiseX, noiseY } = points[index];
    return (
      hypot(stray(vx, noiseX), stray(vy, noiseY)) >
      MIN_JUMP.length + acceleration * time * (time + frame)
    );
  });
}

/** Marks the glitches, and returns the unbroken pieces that are left. */
export function unbrokenPieces(points: readonly Point[]): Point[][] {
  const pieces = splitAtJumps(points);
  if (pieces.length > 1)
    for (const piece of pieces) if (piece.length <= MAX_GLITCH) omit(piece, "glitch");
  // A wild reading can hide a lesser one beside it.
  return splitAtJumps(withoutSpikes(withoutSpikes(points.filter(({ omitted }) => !omitted))));
}
