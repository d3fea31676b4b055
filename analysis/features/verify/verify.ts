// Proves the engine's promises on this machine: exact zeros, mirrors, the twin, known answers.

import { hasWasmSimd } from "../../engine/wasm.ts";
import { checkWhole } from "../../model/input-error.ts";
import { checkValue, type Parameter } from "../../model/parameter.ts";
import { PARAMETERS } from "../../model/shot/records/parameters.ts";
import { inches } from "../../model/units.ts";
import { Pool, type RunOptions } from "../../workers/pool.ts";
import { cornersJob } from "./corners.ts";
import { exactLawJob } from "./exact-law.ts";
import { type ExactCheck, exactnessJob, type ExactTask } from "./exactness.ts";
import { type Check, exactCheck, knownAnswers } from "./known-answers.ts";
import { type Surface, SURFACES } from "./samples.ts";

export interface VerifyOptions {
  /** Seeded shots in each bit-for-bit check, on each kind of surface. */
  shots?: number;
  seed?: number;
  /** m. Moves the centre-line shots off the line, to show that their check can fail. */
  nudge?: number;
}

export interface Verdict {
  ok: boolean;
  checks: Check[];
}

export const NUDGE: Parameter = {
  ...PARAMETERS.offset,
  option: "nudge",
  label: "Nudge",
  range: [-inches(1), inches(1)],
  help: "how far to move the shots to the left",
};
export const DEFAULT_VERIFY_SHOTS = 5000;
/** Odd, so that some SIMD lanes run half empty. */
const TASK_SHOTS = 1001;
/** The twin interprets their long equations, so it is given this many times fewer shots on them. */
const SLOW_IN_THE_TWIN: readonly Surface[] = ["formulas", "disc"];
const TWIN_SLOWDOWN = 10;

const EXACT_CHECKS: readonly { check: ExactCheck; name: string; surfaces: readonly Surface[] }[] = [
  { check: "centre line", name: "Zero deflection on the centre line", surfaces: SURFACES },
  {
    check: "flat plank",
    name: "Zero deflection at any offset and angle when flat",
    surfaces: ["plain"],
  },
  { check: "mirror", name: "Mirrored shots give mirrored bits", surfaces: SURFACES },
  { check: "twin", name: "Wasm equals the reference in every bit", surfaces: SURFACES },
];

export async function runVerify(
  pool: Pool,
  options: VerifyOptions = {},
  { signal, onProgress }: RunOptions = {},
): Promise<Verdict> {
  const asked = checkWhole(options.shots ?? DEFAULT_VERIFY_SHOTS, 1, 1e8, "shots");
  const seed = checkWhole(options.seed ?? 0, 0, 0xffff_ffff, "seed");
  const nudge = checkValue(NUDGE, options.nudge ?? 0);
  const runs = EXACT_CHECKS.flatMap(({ surfaces, ...named }) =>
    surfaces.map((surface) => ({ ...named, surface })),
  );
  const checks: Check[] = [];
  const later: Check[] = [];
  for (const [done, { check, name, surface }] of runs.entries()) {
    // Scripts know the other checks by their places.
    const into = SLOW_IN_THE_TWIN.includes(surface) ? later : checks;
    if (check === "twin" && !hasWasmSimd()) {
      const detail = "cannot be checked, since there is no WebAssembly with SIMD here";
      into.push({ name: `${name} (${surface})`, ok: false, detail });
      continue;
    }
    const shots =
      check === "twin" && SLOW_IN_THE_TWIN.includes(surface)
        ? Math.ceil(asked / TWIN_SLOWDOWN)
        : asked;
    const tasks = Array.from({ length: Math.ceil(shots / TASK_SHOTS) }, (_, i): ExactTask => {
      return {
        check,
        surface,
        nudge,
        shots: Math.min(TASK_SHOTS, shots - i * TASK_SHOTS),
        seed: seed + i * 0x1_0000_0000,
      };
    });
    let failures = 0;
    for await (const part of pool.run(exactnessJob, undefined, tasks, signal))
      failures += part.failures;
    into.push(exactCheck(`${name} (${surface})`, failures, shots));
    onProgress?.((done + 1) * asked, runs.length * asked);
  }
  checks.push(...knownAnswers(), await pool.once(exactLawJob, seed, signal));
  checks.push(await pool.once(cornersJob, undefined, signal), ...later);
  return { ok: checks.every(({ ok }) => ok), checks };
}
