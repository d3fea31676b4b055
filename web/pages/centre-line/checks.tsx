// The bit-for-bit checks, and the nudge that shows that they can fail.

import type { JSX } from "preact";
import { hasWasmSimd } from "../../../analysis/engine/wasm.ts";
import {
  NUDGE,
  runVerify,
  witnessJob,
  type Witness,
} from "../../../analysis/features/verify/index.ts";
import { commandLine } from "../../../analysis/model/command-line.ts";
import { formatQuantity, showLength } from "../../../analysis/model/quantity.ts";
import type { Shot } from "../../../analysis/model/shot/shot.ts";
import { inches } from "../../../analysis/model/units.ts";
import { Pool } from "../../../analysis/workers/pool.ts";
import { RunStatus } from "../../app/bench.tsx";
import { units } from "../../app/preferences.ts";
import { pool, useRun } from "../../app/use-study.ts";
import { Segments } from "../../controls/choices.tsx";
import { Copyable } from "../../controls/copyable.tsx";
import { QuantityField } from "../../controls/fields.tsx";
import { Section } from "../../controls/section.tsx";
import { shotOptions } from "../../study/grids.ts";
import { savedTables } from "../../table/saved.ts";
import { WitnessList } from "./bits.tsx";
import { Problem } from "../../controls/problem.tsx";

const TINY = inches(1e-12);
const SHOTS_A_CHECK = 500;
/** The full check takes seconds, and the figures must not wait behind it. */
const background = new Pool();

function finding(nudge: number, witnesses: readonly Witness[]): string {
  const zeros = witnesses.filter(
    ({ wasm, reference }) => Object.is(wasm ?? reference, 0) && Object.is(reference, 0),
  ).length;
  const all = String(witnesses.length);
  if (zeros === witnesses.length)
    return `All ${all} shots, just run in this browser, have a drift of exactly +0: each of its 64 bits is zero${hasWasmSimd() ? ", in both engines" : ""}.`;
  const failing = `${String(witnesses.length - zeros)} of the ${all} shots`;
  return nudge === 0
    ? `${failing} drift when they must not. The engine is at fault in this browser.`
    : `Nudged by ${showLength(nudge, units.value)}, ${failing} drift, so the check can fail. Only a flat plank still gives +0.`;
}

export function Checks({
  nudge,
  onNudge,
}: {
  nudge: number;
  onNudge: (nudge: number) => void;
}): JSX.Element {
  const shown = useRun(String(nudge), async ({ signal }) => ({
    nudge,
    witnesses: await pool.once(witnessJob, { nudge }, signal),
  }));
  const shots = [...savedTables.value].map(([name, { table }]): [string, Shot] => [name, table]);
  const own = useRun(
    JSON.stringify([nudge, shots.map(([name, table]) => [name, shotOptions(table)])]),
    ({ signal }) => pool.once(witnessJob, { nudge, shots }, signal),
  );
  const proof = useRun(String(nudge), (options) =>
    runVerify(background, { nudge, shots: SHOTS_A_CHECK }, options),
  );
  const fault = shown.fault ?? own.fault ?? proof.fault;
  const command = commandLine("verify", [
    ["shots", String(SHOTS_A_CHECK)],
    ["nudge", formatQuantity(nudge, "length")],
  ]);
  return (
    <>
      <section class="figure bit-checks">
        <h2>Zero deflection on symmetric planks, bit for bit</h2>
        <p class="finding bit-finding">
          {shown.result
            ? finding(shown.result.nudge, shown.result.witnesses)
            : "Sliding the shots…"}
        </p>
        <Problem text={fault?.message} isWide />
        <div class="card nudge">
          <Segments
            label="Nudge presets"
            value={nudge === 0 ? "none" : nudge === TINY ? "tiny" : undefined}
            choices={{ none: "On the line", tiny: "Nudge 1e−12 in" }}
            onChange={(key) => onNudge(key === "tiny" ? TINY : 0)}
          />
          <QuantityField parameter={NUDGE} value={nudge} onChange={onNudge} />
          <p class="hint">
            Try to break it. A nudge of 1e−12 in is a few widths of an atomic nucleus. If the zero
            came from rounding, it would survive.
          </p>
        </div>
        <div class="card">
          {shown.result && <WitnessList witnesses={shown.result.witnesses} />}
          <p class="hint">
            Each drift is shown as a double in metres: 1 sign bit, 11 of exponent and 52 of
            fraction.
          </p>
        </div>
      </section>
      {own.result && own.result.length > 0 && (
        <Section
          title="Your saved tables"
          finding="The same shot gives +0 on a table with no cross slope anywhere on its centre line."
        >
          <WitnessList witnesses={own.result} />
        </Section>
      )}
      <Section title="The full check, on seeded shots">
        <ul class="checks" aria-busy={proof.status === "running"}>
          {proof.result?.checks.map(({ name, ok, detail }) => (
            <li key={name}>
              <span class={ok ? "verdict pass" : "verdict fail"}>{ok ? "pass" : "fail"}</span>
              <span>
                {name} <span class="hint">{detail}</span>
              </span>
            </li>
          ))}
        </ul>
        <RunStatus run={proof} />
        <Copyable label="Verify" text={command} isCode />
      </Section>
    </>
  );
}
