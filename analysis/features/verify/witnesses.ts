// A few shots whose drift must be +0, run on both engines, for showing bit by bit.

import { singleJob } from "../../study/single-job.ts";
import { hasWasmSimd } from "../../engine/wasm.ts";
import { seededRandom } from "../../maths/statistics/random.ts";
import type { Shot } from "../../model/shot/shot.ts";
import { degrees, inches } from "../../model/units.ts";
import { simulate } from "../../study/shot.ts";
import { symmetricGrid } from "./samples.ts";

export interface Witness {
  label: string;
  /** Undefined where the kernel cannot run. */
  wasm: number | undefined;
  reference: number;
}

function defaultShots(): [string, Shot][] {
  const survey = symmetricGrid(
    seededRandom(0),
    [-10, -6, -2, 2, 6, 10],
    (y) => 0.003 * y * y,
    inches(0.002),
  );
  return [
    ["Standard dish, medium wax", {}],
    ["Deep dish, fast wax", { crown: inches(0.037), wax: "fast" }],
    ["Convex plank, running downhill", { crown: inches(-0.01), grade: -0.0005 }],
    ["Rough survey, the same on both sides", { survey }],
    ["Flat plank, off centre", { crown: 0, offset: inches(5) }],
    ["Flat plank, off centre and at an angle", { crown: 0, offset: inches(-7), angle: degrees(3) }],
  ];
}

interface Trial {
  /** Added to every offset, in metres. */
  nudge: number;
  shots?: [label: string, Shot][];
}

function witnesses({ nudge, shots = defaultShots() }: Trial): Witness[] {
  return shots.map(([label, shot]) => {
    const nudged = { ...shot, offset: (shot.offset ?? 0) + nudge };
    const [wasm, reference] = (["wasm", "reference"] as const).map(
      (engine) => simulate({ ...nudged, engine }).drift_m,
    );
    return { label, wasm: hasWasmSimd() ? wasm : undefined, reference };
  });
}

export const witnessJob = singleJob("witnesses", witnesses);

/** A double's 64 bits, sign first. */
export function bitsOf(value: number): string {
  return new BigUint64Array(Float64Array.of(value).buffer)[0].toString(2).padStart(64, "0");
}
