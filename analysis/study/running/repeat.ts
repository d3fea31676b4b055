// Whether a study gives today what it gave when it was saved.

import { frictionField, heightField, openEngine } from "../../engine/engine.ts";
import { ENGINE_VERSION } from "../../engine/kernel.ts";
import { motionAt } from "../../engine/path.ts";
import { hypot } from "../../maths/elementary.ts";
import { showCount, showNumber } from "../../model/quantity.ts";
import { columnsOf, setupAt } from "../../model/shot/columns.ts";
import { FATES, type Fate } from "../../model/shot/result.ts";
import { promisedAccuracy } from "../../model/shot/setup.ts";
import { Digest } from "./digest.ts";
import type { ShotList } from "./shot-list.ts";

/** One of a study's shots, and how far from the model's true answer it is promised to be. */
export interface SampledShot {
  index: number;
  x_m: number;
  y_m: number;
  drift_m: number;
  time_s: number;
  fate: Fate;
  accuracy_m: number;
}

/** What a saved study needs of its result. */
export interface Finished {
  digest: string;
  /** The findings of a study that is no list of shots, in a fixed order. */
  key_numbers?: (number | null)[];
}

export function finishedWith(key_numbers: (number | null)[]): Required<Finished> {
  const digest = new Digest();
  digest.add(new TextEncoder().encode(JSON.stringify(key_numbers)));
  return { digest: digest.hex(), key_numbers };
}

export interface Fingerprint extends Finished {
  engine_version: number;
  sample: SampledShot[];
}

const SAMPLE_SIZE = 32;
const GENTLE_STEEPNESS = 0.8;
const STEEP_TOLERANCE = 1e-6;
const PROBES = 64;
/** m. The step that slopes are measured over. */
const SLOPE_STEP = 1e-6;

function sampler(list: ShotList): (index: number) => SampledShot {
  const { setup } = list;
  const engine = openEngine(setup);
  const columns = columnsOf(setup, 1);
  return (index) => {
    list.fill(columns, index, 1);
    const own = setupAt(setup, columns, 0);
    const path = engine.trace(columns);
    const heightAt = heightField(own);
    const frictionAt = frictionField(own);
    const motions = Array.from({ length: PROBES + 1 }, (_, i) =>
      motionAt(path, (path.end.time * i) / PROBES),
    );
    const isGentle = motions.every(({ x, y, vx, vy }) => {
      const slope =
        hypot(
          heightAt(x + SLOPE_STEP, y) - heightAt(x, y),
          heightAt(x, y + SLOPE_STEP) - heightAt(x, y),
        ) / SLOPE_STEP;
      return slope < GENTLE_STEEPNESS * frictionAt(x, y, hypot(vx, vy));
    });
    const { x, y, drift, time, fate: code, accuracy: held } = engine.slide(columns, 1);
    const fate = FATES[code[0]];
    const { vx, vy } = motions[PROBES];
    const sine =
      fate === "off-end" || fate === "off-side"
        ? Math.abs(fate === "off-end" ? vx : vy) / hypot(vx, vy)
        : 1;
    const promised = isGentle ? promisedAccuracy(setup) : STEEP_TOLERANCE;
    const accuracy =
      Math.max(promised, held?.[0] ?? own.values.tolerance) / Math.max(STEEP_TOLERANCE, sine || 0);
    return {
      index,
      x_m: x[0],
      y_m: y[0],
      drift_m: drift[0],
      time_s: time[0],
      fate,
      accuracy_m: accuracy,
    };
  };
}

export function fingerprint(
  list: ShotList | undefined,
  { digest, key_numbers }: Finished,
): Fingerprint {
  const shots = list?.shots ?? 0;
  const size = Math.min(SAMPLE_SIZE, shots);
  const indices = Array.from({ length: size }, (_, i) =>
    Math.round((i * (shots - 1)) / Math.max(1, size - 1)),
  );
  return {
    engine_version: ENGINE_VERSION,
    digest,
    key_numbers,
    sample: list ? indices.map(sampler(list)) : [],
  };
}

export interface Repeat {
  /** The bits match, or the engine version differs and the sample agrees. */
  ok: boolean;
  bits_match: boolean;
  saved_engine_version: number;
  /** The largest difference among the sampled shots. Null if the study is no list of shots. */
  largest_difference_m: number | null;
  message: string;
}

/** Differences between engines move a fitted value far less than this share of itself. */
const KEY_NUMBER_SHARE = 1e-4;
const KEY_NUMBER_FLOOR = 1e-9;

/** The first engine that evaluates formulas, keeps a wax map within its readings, and steps a disc. */
const GENERAL_ENGINE = 4;
/** m. Before that, a disc's end was only this good, whatever its sample says. */
const EARLY_DISC_ACCURACY = 1e-5;

function shotGaps(
  list: ShotList,
  { sample, engine_version }: Fingerprint,
): { gap: number; agrees: boolean }[] {
  const shotAt = sampler(list);
  const isEarlyDisc = engine_version < GENERAL_ENGINE && list.setup.spinModel === "coupled";
  return sample.map((then) => {
    const now = shotAt(then.index);
    const gap = Math.max(
      hypot(now.x_m - then.x_m, now.y_m - then.y_m),
      Math.abs(now.drift_m - then.drift_m),
    );
    // Each engine may be out by its own promise, in opposite directions.
    const allowed =
      now.accuracy_m + Math.max(then.accuracy_m, isEarlyDisc ? EARLY_DISC_ACCURACY : 0);
    return { gap, agrees: now.fate === then.fate && gap <= allowed };
  });
}

function numberGaps(saved: Finished, { key_numbers = [] }: Finished): ReturnType<typeof shotGaps> {
  return key_numbers.map((now, i) => {
    const then = saved.key_numbers?.at(i);
    if (now === null || typeof then !== "number") return { gap: 0, agrees: now === then };
    const gap = Math.abs(now - then);
    return { gap, agrees: gap <= KEY_NUMBER_FLOOR + KEY_NUMBER_SHARE * Math.abs(then) };
  });
}

/** What an early engine had wrong in a study, if anything. */
function correction(study: object): string {
  const text = JSON.stringify(study);
  const faults = [
    ...(/"(surface|friction)":/.test(text) ? ["could miss a narrow feature of a formula"] : []),
    ...(text.includes('"waxMap":') ? ["let a wax map swing outside its readings"] : []),
  ];
  if (faults.length === 0) return "";
  return ` The result has been corrected: the earlier engine ${faults.join(", and ")}. Save the study again to keep the new result.`;
}

export function compareRepeat(
  list: ShotList | undefined,
  saved: Fingerprint & { study: object },
  now: Finished,
): Repeat {
  const { digest } = now;
  const gaps = list ? shotGaps(list, saved) : numberGaps(saved, now);
  const largest = gaps.reduce((most, { gap }) => Math.max(most, gap), 0);
  const differing = gaps.filter(({ agrees }) => !agrees).length;
  const isSameEngine = saved.engine_version === ENGINE_VERSION;
  const bits_match = digest === saved.digest;
  const ok = differing === 0 && (bits_match || !isSameEngine);

  const sampled = showCount(gaps.length, list ? "sampled shot" : "key number");
  const onSample = `${differing === 0 ? `its ${sampled} ${gaps.length === 1 ? "agrees" : "agree"} within` : `${String(differing)} of its ${sampled} ${differing === 1 ? "differs" : "differ"} by more than`} the promised accuracy (largest difference ${showNumber(largest, 2)}${list ? " m" : ""})`;
  const versions = `The study was saved by engine version ${String(saved.engine_version)}, and this is version ${String(ENGINE_VERSION)}`;
  let message = `${versions}. The bits ${bits_match ? "match" : "differ"}, and ${onSample}.`;
  if (differing > 0 && saved.engine_version < GENERAL_ENGINE) message += correction(saved.study);
  if (isSameEngine)
    message = ok
      ? `The bits match the saved study (digest ${digest.slice(0, 12)}…).`
      : `The results do not match the saved study, though the engine version is the same: was the file edited? The digest ${bits_match ? "matches" : "differs"}, and ${onSample}.`;
  return {
    ok,
    bits_match,
    saved_engine_version: saved.engine_version,
    largest_difference_m: list ? largest : null,
    message,
  };
}
