import type { JSX } from "preact";
import { bitsOf, type Witness } from "../../../analysis/features/verify/index.ts";
import { showLength } from "../../../analysis/model/quantity.ts";
import { units } from "../../app/preferences.ts";

function Bits({ engine, value }: { engine: string; value: number }): JSX.Element {
  const bits = bitsOf(value);
  const digits = (from: number, to: number) =>
    Array.from(bits.slice(from, to), (bit, i) => (bit === "1" ? <b key={i}>1</b> : bit));
  return (
    <div class="bits">
      <span>{engine}</span>
      <code>
        <span>
          {digits(0, 1)} {digits(1, 12)} {digits(12, 32)}
        </span>
        <span>{digits(32, 64)}</span>
      </code>
    </div>
  );
}

function WitnessItem({ label, wasm, reference }: Witness): JSX.Element {
  const drift = wasm ?? reference;
  return (
    <li>
      <div class="witness-head">
        <h3>{label}</h3>
        <span class={Object.is(drift, 0) ? "verdict pass" : "verdict fail"}>
          {Object.is(drift, 0) ? "drift +0" : `drift ${showLength(drift, units.value, 3)}`}
        </span>
        {wasm !== undefined && (
          <span class={Object.is(wasm, reference) ? "verdict pass" : "verdict fail"}>
            {Object.is(wasm, reference) ? "engines agree" : "engines differ"}
          </span>
        )}
      </div>
      {wasm !== undefined && <Bits engine="Wasm" value={wasm} />}
      <Bits engine="Reference" value={reference} />
    </li>
  );
}

export function WitnessList({ witnesses }: { witnesses: readonly Witness[] }): JSX.Element {
  return (
    <ul class="witnesses">
      {witnesses.map((witness) => (
        <WitnessItem key={witness.label} {...witness} />
      ))}
    </ul>
  );
}
