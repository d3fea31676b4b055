// The fit's robust loss: a miss counts by its square up to a limit, and beyond it not at all.
// That is applied to single frames, and to whole throws.

import { clamp } from "../../maths/elementary.ts";
import { studentT95 } from "../../maths/least-squares.ts";
import { dot } from "../../maths/linear.ts";
import { median } from "../../maths/median.ts";
import type { Estimate } from "./estimate.ts";
import { noiseIn } from "./slides/points.ts";
import { MISS_KINDS, type Misses, type MissKind, type Trial } from "./trials.ts";

/** Standard deviations of the tracker's noise. */
const GLITCH = 5.5;
/** A frame is compared with the median of this many around it, so a poor model makes no glitches. */
const NEIGHBOURS = 7;

export function rmsOf(values: readonly number[]): number {
  return Math.sqrt(dot(values, values) / values.length);
}

/** The tracker's noise at each reading of each trial. */
export function noiseOf(trials: readonly Trial[], misses: readonly Misses[], kind: MissKind) {
  return noiseIn(trials.map(({ t }, i) => ({ t, values: misses[i][kind] })));
}

/** For each track, the frames that stand out from those around them. */
export function glitchesIn(trials: readonly Trial[], { misses }: Estimate): number[][] {
  const found = trials.map(() => new Set<number>());
  for (const kind of ["along", "across"] as const)
    noiseOf(trials, misses, kind).forEach((noise, i) => {
      const own = misses[i][kind];
      if (own.length < NEIGHBOURS) return;
      const misfit = median(own.map(Math.abs));
      own.forEach((miss, k) => {
        const limit = GLITCH * noise[k] + misfit;
        if (Math.abs(miss) < limit) return;
        const first = clamp(k - (NEIGHBOURS >> 1), 0, own.length - NEIGHBOURS);
        if (Math.abs(miss - median(own.slice(first, first + NEIGHBOURS))) > limit) found[i].add(k);
      });
    });
  return found.map((frames) => [...frames]);
}

/** A throw that the table of all the others misses by far more than it misses them. */
export interface Stray {
  trial: number;
  kind: MissKind;
  /** In SI: a root mean square for a track, and observed less modelled for a logged shot. */
  miss: number;
}

/** Fewer throws than this cannot outvote one. */
export const MIN_VOTERS = 5;
/** Among more than this, one stray hardly moves the others' misses. */
export const CROWD = 32;
/** In m and s, and as a multiple of the median throw's miss. A stray passes both. */
const STRAY = {
  tracks: { along: [0.08, 8], across: [0.01, 4] },
  log: { across: [0.025, 7], time: [0.4, 7] },
} satisfies Record<string, Partial<Record<MissKind, [least: number, multiple: number]>>>;

/** Each throw's misses: by the whole fit, by the fit without that throw, and by the fit without a given one. */
export interface Judged {
  misses: readonly Misses[];
  heldOut: readonly Misses[];
  without: (trial: number) => Misses[];
}

export function straysAmong({ misses, heldOut, without }: Judged, isLog: boolean): Stray[] {
  const limits: Partial<Record<MissKind, number[]>> = isLog ? STRAY.log : STRAY.tracks;
  const worst = MISS_KINDS.flatMap((kind) => {
    const voters = [...misses.keys()].filter((i) => misses[i][kind].length > 0);
    const [least, multiple] = limits[kind] ?? [];
    if (!limits[kind] || voters.length < MIN_VOTERS) return [];
    // Between a throw's miss in the fit and out of it lies one that does not depend on its leverage.
    const sizes = misses.map((own, i) =>
      Math.sqrt(Math.abs(dot(own[kind], heldOut[i][kind])) / own[kind].length),
    );
    const suspect = voters.reduce((a, b) => (sizes[b] > sizes[a] ? b : a));
    const others = without(suspect);
    const after = voters.map((i) => {
      const own = others[i][kind];
      return { trial: i, kind, miss: isLog ? own[0] : rmsOf(own) };
    });
    const usual = median(
      after.flatMap(({ trial, miss }) => (trial === suspect ? [] : Math.abs(miss))),
    );
    // A few logged shots show their own scatter only roughly.
    const caution = isLog ? studentT95(voters.length - 3) / 2 : 1;
    const limit = Math.max(least, multiple * caution * usual);
    if (!(sizes[suspect] > limit)) return [];
    const strays = after.filter(
      ({ trial, miss }) =>
        trial === suspect || Math.abs(miss) > (voters.length > CROWD ? 1 : 2) * limit,
    );
    return [{ excess: sizes[suspect] / limit, strays }];
  });
  // One bad reading can upset the other kinds of miss too, so those are judged after the next fit.
  return worst.sort((a, b) => b.excess - a.excess).at(0)?.strays ?? [];
}
