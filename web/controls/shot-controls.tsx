// The controls for whatever a page holds fixed about the plank and the shot.

import type { JSX } from "preact";
import { tidy } from "../../analysis/maths/decimal.ts";
import {
  PARAMETER_NAMES,
  type ParameterName,
  PARAMETERS,
  type Strength,
  STRENGTHS,
} from "../../analysis/model/parameters.ts";
import { rivalsOf } from "../../analysis/model/options.ts";
import { CROWNS, TABLE_NAMES, WAX_NAMES, WAXES } from "../../analysis/model/presets.ts";
import { spellQuantity } from "../../analysis/model/quantity.ts";
import {
  distanceWhenShort,
  setUp,
  type Shot,
  SURVEYED,
  type Values,
} from "../../analysis/model/shot.ts";
import { flatDistance, speedForDistance } from "../../analysis/model/flat-slide.ts";
import type { Changes, Settings } from "../app/settings.ts";
import { Group, Segments, Select } from "./choices.tsx";
import { Slider } from "./fields.tsx";

const RARE: readonly ParameterName[] = [
  "tilt",
  "grade",
  "muSlope",
  "start",
  "spin",
  "length",
  "width",
];
const CROWN_LABELS = { flat: "Flat", paper: "Paper", standard: "Standard" };
const WAX_LABELS = { fast: "Fast", medium: "Medium", slow: "Slow" };

/** A shot with no fixed value for what a study is about to vary. */
export function freedFor(shot: Shot, varied: readonly ParameterName[]): Shot {
  const taken = varied.flatMap((name) => [name, ...rivalsOf(name)]);
  return Object.fromEntries(Object.entries(shot).filter(([key]) => !taken.includes(key)));
}

/** The parameters that no grid has taken the place of. */
export function settableOn({ survey, waxMap }: Shot): ParameterName[] {
  return PARAMETER_NAMES.filter(
    (name) => !(survey && SURVEYED.includes(name)) && !(waxMap && name === "mu"),
  );
}

export function labelsOf(names: readonly ParameterName[]): Partial<Record<ParameterName, string>> {
  return Object.fromEntries(names.map((name) => [name, PARAMETERS[name].label]));
}

/** Sets a parameter's text, and drops its rivals. */
function setting(name: ParameterName, text: string): Changes {
  return {
    ...Object.fromEntries(rivalsOf(name).map((rival) => [rival, undefined])),
    [PARAMETERS[name].option]: text,
  };
}

/** The same shot's strength, said another way. */
function strengthAs(
  strength: Strength,
  { short, distance, speed, length, start, mu, muSlope }: Values,
): number {
  const friction = Number.isNaN(mu) ? PARAMETERS.mu.initial : mu;
  const slide =
    [
      distance,
      distanceWhenShort(short, length, start),
      flatDistance(speed, friction, muSlope),
    ].find(Number.isFinite) ?? distanceWhenShort(PARAMETERS.short.initial, length, start);
  const value = {
    short: distanceWhenShort(slide, length, start),
    distance: slide,
    speed: speedForDistance(slide, friction, muSlope),
  }[strength];
  return strength === "speed" ? Number(value.toPrecision(5)) : tidy(value, length);
}

interface ShotControlsProps {
  settings: Settings;
  shot: Shot;
  /** Those that the page varies, and so has its own controls for. */
  varied?: readonly ParameterName[];
}

export function ShotControls({ settings, shot, varied = [] }: ShotControlsProps): JSX.Element {
  const { values } = setUp(shot, varied);
  const isFree = (name: ParameterName): boolean =>
    !varied.includes(name) && !Number.isNaN(values[name]);
  const set = (name: ParameterName, value: number): void =>
    settings.change(setting(name, spellQuantity(value, PARAMETERS[name].dimension)));
  const slider = (name: ParameterName): JSX.Element | false =>
    isFree(name) && (
      <Slider
        key={name}
        parameter={PARAMETERS[name]}
        value={values[name]}
        onChange={(value) => set(name, value)}
      />
    );
  const strength = STRENGTHS.find(isFree);
  const crown = (Object.keys(CROWNS) as (keyof typeof CROWNS)[]).find(
    (name) => CROWNS[name] === values.crown,
  );
  return (
    <>
      {(isFree("crown") || isFree("mu")) && (
        <Group title="The plank">
          {isFree("crown") && (
            <Segments
              label="Crown presets"
              value={crown}
              choices={CROWN_LABELS}
              onChange={(name) => set("crown", CROWNS[name])}
            />
          )}
          {slider("crown")}
          {isFree("mu") && (
            <Segments
              label="Wax presets"
              value={WAX_NAMES.find((name) => WAXES[name] === values.mu)}
              choices={WAX_LABELS}
              onChange={(name) => set("mu", WAXES[name])}
            />
          )}
          {slider("mu")}
          {isFree("mu") && (
            <p class="hint">
              Fast wax is slick. To stop at the same place, the weight must travel more slowly on
              it.
            </p>
          )}
        </Group>
      )}
      {(shot.survey ?? shot.waxMap) && (
        <Group title="Measured plank">
          {shot.survey && (
            <button onClick={() => settings.change({ survey: undefined })}>
              Use a plain dish, not the survey
            </button>
          )}
          {shot.waxMap && (
            <button onClick={() => settings.change({ "wax-map": undefined })}>
              Use even wax, not the wax map
            </button>
          )}
        </Group>
      )}
      <Group title="The shot">
        {slider("offset")}
        {slider("angle")}
        {strength && (
          <Segments
            label="Hold fixed"
            value={strength}
            choices={{ short: "Stop point", distance: "Distance", speed: "Speed" }}
            onChange={(name) => set(name, strengthAs(name, values))}
          />
        )}
        {strength && slider(strength)}
      </Group>
      <details>
        <summary>More settings</summary>
        <Select
          label="Table"
          value={shot.table ?? "22ft"}
          choices={Object.fromEntries(TABLE_NAMES.map((name) => [name, name.replace("ft", " ft")]))}
          onChange={(table) =>
            settings.change({
              table,
              ...(isFree("length") && { length: undefined }),
              ...(isFree("width") && { width: undefined }),
            })
          }
        />
        {RARE.map(slider)}
        <Select
          label="Engine"
          value={shot.engine ?? "wasm"}
          choices={{ wasm: "Wasm SIMD", reference: "Reference twin" }}
          onChange={(engine) => settings.change({ engine })}
        />
      </details>
    </>
  );
}
