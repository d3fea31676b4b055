// The controls that only a sensitivity study has.

import type { JSX } from "preact";
import type { Studies, Study } from "../../../analysis/features/studies.ts";
import { tidy } from "../../../analysis/maths/decimal.ts";
import { scopeOf } from "../../../analysis/model/derived/planning.ts";
import {
  inputOf,
  withInputs,
  type InputName,
} from "../../../analysis/model/shot/records/inputs.ts";
import { alternativesTo } from "../../../analysis/model/shot/options.ts";
import type { Bounds } from "../../../analysis/model/shot/release.ts";
import { SAMPLE_LIMITS } from "../../../analysis/model/shot/sampling.ts";
import { setUp } from "../../../analysis/model/shot/setup.ts";
import type { Settings } from "../../app/settings.ts";
import { Group, Select } from "../../controls/choices.tsx";
import { QuantityField } from "../../controls/fields.tsx";
import { FormulaField } from "../../controls/formula/formula-field.tsx";
import { SamplingFields, SpreadControls } from "../../controls/derived/hand.tsx";
import { freedFor, labelsOf, settableOn } from "../../controls/shot-controls.tsx";

interface StudyProps<S extends Study> {
  study: S;
  onChange: (changes: Partial<S>) => void;
}

export function ExplainedField({
  settings,
  study,
}: {
  settings: Settings;
  study: Studies["sensitivity"];
}): JSX.Element {
  return (
    <FormulaField
      label="What to explain"
      placeholder="drift"
      text={study.of ?? ""}
      settings={settings}
      grammar={{ option: "of", scope: scopeOf(setUp(study.shot)) }}
    />
  );
}

export function RangeControls({
  study,
  onChange,
}: StudyProps<Studies["sensitivity"]>): JSX.Element {
  const { inputs, shot } = study;
  const setInputs = (next: readonly Bounds[], fixed = shot): void =>
    onChange({
      inputs: next,
      shot: freedFor(
        fixed,
        next.map(({ name }) => name),
      ),
    });
  const replace = (bounds: Bounds): void =>
    setInputs(inputs.map((old) => (old.name === bounds.name ? bounds : old)));
  const others = settableOn(shot).filter(
    (name) =>
      name !== "tolerance" &&
      !inputs.some((input) => input.name === name || alternativesTo(input.name).includes(name)),
  );
  const add = (name: InputName): void => {
    if (!name) return;
    const [low, high] = inputOf(shot, name).slider;
    setInputs([...inputs, { name, low, high }]);
  };
  return (
    <Group title="Uniform inputs">
      {inputs.map((bounds) => {
        const { name, low, high } = bounds;
        const parameter = inputOf(shot, name);
        const hold = (): void =>
          setInputs(
            inputs.filter((other) => other !== bounds),
            withInputs(shot, [[parameter, tidy((low + high) / 2)]]),
          );
        return (
          <div key={name} class="row">
            <QuantityField
              parameter={parameter}
              fullLabel={`${parameter.label}, from`}
              option={undefined}
              value={low}
              onChange={(value) => replace({ ...bounds, low: value })}
            />
            <QuantityField
              parameter={parameter}
              label="to"
              fullLabel={`${parameter.label}, to`}
              value={high}
              onChange={(value) => replace({ ...bounds, high: value })}
            />
            <button
              class="quiet row-end"
              aria-label={`Hold ${parameter.label} fixed`}
              disabled={inputs.length === 1}
              onClick={hold}
            >
              ×
            </button>
          </div>
        );
      })}
      <Select<InputName>
        key={inputs.length}
        label="Also vary"
        value=""
        choices={{ "": "…", ...labelsOf(others, shot) }}
        onChange={add}
      />
      <SamplingFields sampling={study} limits={SAMPLE_LIMITS} onChange={onChange} />
    </Group>
  );
}

export function HandControls({ study, onChange }: StudyProps<Studies["scatter"]>): JSX.Element {
  return (
    <Group title="The hand">
      <SpreadControls spread={study.spread} onChange={(spread) => onChange({ spread })} />
      <SamplingFields sampling={study} limits={SAMPLE_LIMITS} onChange={onChange} />
    </Group>
  );
}
