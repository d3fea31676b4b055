// An unsteady hand, and how many samples it has.

import type { JSX } from "preact";
import { checkWhole } from "../../../analysis/model/input-error.ts";
import {
  handNamed,
  HANDS,
  SPREAD_PARTS,
  SPREADS,
  type Spread,
} from "../../../analysis/model/shot/hands.ts";
import { parseWhole } from "../../../analysis/model/shot/options.ts";
import { checkSeed, type Sampling } from "../../../analysis/model/shot/sampling.ts";
import { Segments } from "../choices.tsx";
import { Slider, TextField } from "../fields.tsx";

export function SamplingFields({
  sampling,
  limits,
  onChange,
}: {
  sampling: Sampling;
  limits: readonly [least: number, most: number];
  onChange: (changes: Partial<Sampling>) => void;
}): JSX.Element {
  const takeSamples = (text: string): void =>
    onChange({ samples: checkWhole(parseWhole(text.replaceAll(",", ""), "samples"), ...limits) });
  return (
    <div class="row">
      <TextField
        label="Samples"
        option="samples"
        text={String(sampling.samples)}
        onText={takeSamples}
      />
      <TextField
        label="Seed"
        option="seed"
        text={String(sampling.seed)}
        onText={(text) => onChange({ seed: checkSeed(parseWhole(text, "seed")) })}
      />
    </div>
  );
}

export function SpreadControls({
  spread,
  onChange,
}: {
  spread: Spread;
  onChange: (spread: Spread) => void;
}): JSX.Element {
  return (
    <>
      <Segments
        label="Hand presets"
        value={handNamed(spread)}
        choices={{ novice: "Novice", club: "Club", expert: "Expert" }}
        onChange={(name) => onChange(HANDS[name])}
      />
      {SPREAD_PARTS.map((part) => (
        <Slider
          key={part}
          parameter={SPREADS[part]}
          value={spread[part]}
          onChange={(value) => onChange({ ...spread, [part]: value })}
        />
      ))}
      <p class="hint">
        Each spread is a standard deviation. The presets are reconstructed, not measured.
      </p>
    </>
  );
}
