// The controls for whatever a page holds fixed about the plank and the shot.

import type { ComponentChildren, JSX } from "preact";

import { capitalised } from "../../analysis/plot/captions/text.ts";
import { strengthOf } from "../../analysis/engine/engine.ts";
import { tidy } from "../../analysis/maths/decimal.ts";
import { CROWNS, WAX_NAMES, type TableName } from "../../analysis/model/equipment/presets.ts";
import { formatQuantity } from "../../analysis/model/quantity.ts";
import type { Derived } from "../../analysis/model/derived/derived.ts";
import {
  inputOf,
  inputsOf,
  PARAMETER_INPUTS,
  type Input,
  type InputName,
} from "../../analysis/model/shot/records/inputs.ts";
import { alternativesTo, textOf } from "../../analysis/model/shot/options.ts";
import {
  PARAMETERS,
  parametersOf,
  STRENGTHS,
  type ParameterName,
  type Strength,
} from "../../analysis/model/shot/records/parameters.ts";
import { distanceWhenShort } from "../../analysis/model/shot/release.ts";
import { setUp, type Setup } from "../../analysis/model/shot/setup.ts";
import { replacedIn, type Shot } from "../../analysis/model/shot/shot.ts";
import type { Changes, Settings } from "../app/settings.ts";
import { Fold, Group, Segments, Select } from "./choices.tsx";
import { Slider } from "./fields.tsx";
import { ConstantSlider } from "./formula/constants.tsx";
import { PlankFormulas } from "./formula/plank-formulas.tsx";
import { SolveButton, Unknown } from "./derived/solving.tsx";
import { editingTable } from "../table/changing.ts";
import { TablePicker } from "../table/picker.tsx";

const RARE = [...parametersOf("shape", "wax"), ...parametersOf("size")].filter(
  (name) => !PARAMETERS[name].isPrimary,
);
const RARE_RELEASE = parametersOf("release").filter(
  (name) => name !== "offset" && name !== "angle",
);
const DISC = parametersOf("disc");
const CROWN_LABELS = { flat: "Flat", paper: "Paper", standard: "Standard" };
const WAX_LABELS = { fast: "Fast", medium: "Medium", slow: "Slow" };

/** The way back to a plain plank, from each option that takes its place. */
const WITHOUT_GRID = {
  survey: "a plain dish, not the survey",
  "wax-map": "even wax, not the wax map",
};
const WITHOUT_FORMULA = {
  surface: "a plain dish, not the formula",
  friction: "even wax, not the formula",
};

/** A shot with no fixed value for what a study is about to vary. */
export function freedFor(shot: Shot, varied: readonly InputName[]): Shot {
  const taken = varied.flatMap((name) => [name, ...alternativesTo(name)]);
  return Object.fromEntries(Object.entries(shot).filter(([key]) => !taken.includes(key)));
}

/** The parameters that no grid has taken the place of, and then the constants. */
export function settableOn(shot: Shot): InputName[] {
  const replaced: InputName[] = replacedIn(shot);
  return inputsOf(shot).flatMap(({ name }) => (replaced.includes(name) ? [] : [name]));
}

export function labelsOf(names: readonly InputName[], shot: Shot): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, inputOf(shot, name).label]));
}

/** Sets a parameter's text, and drops its rivals. */
function setting(name: ParameterName, text: string): Changes {
  return {
    ...Object.fromEntries(alternativesTo(name).map((rival) => [rival, undefined])),
    [PARAMETERS[name].option]: text,
  };
}

/** The same shot's strength, said another way. */
function strengthAs(strength: Strength, setup: Setup): number {
  const { length, start } = setup.values;
  const { speed, distance } = strengthOf(setup);
  const short = distanceWhenShort(distance, length, start, setup.equipment.radius);
  const value = { short, distance, speed }[strength];
  return strength === "speed" ? Number(value.toPrecision(5)) : tidy(value, length);
}

interface ShotControlsProps {
  settings: Settings;
  shot: Shot;
  /** Those that the page varies, and so has its own controls for. */
  varied?: readonly InputName[];
  /** Given by a page that can solve for an input. */
  derived?: Derived;
}

function controlsFor({ settings, shot, varied = [], derived }: ShotControlsProps) {
  const unknowns = derived?.solve?.map(({ name }) => name) ?? [];
  const setup = setUp(shot, [...varied, ...unknowns]);
  const { values, equipment } = setup;
  const derivedProps = derived && { settings, shot, derived };
  const isFree = (name: ParameterName): boolean =>
    !varied.includes(name) && !unknowns.includes(name) && setup.used.includes(name);
  const set = (name: ParameterName, value: number): void =>
    editingTable(settings).change(setting(name, formatQuantity(value, PARAMETERS[name].dimension)));
  const unknown = (input: Input): JSX.Element | undefined =>
    derivedProps && unknowns.includes(input.name) ? (
      <Unknown key={input.name} {...{ derivedProps, input }} />
    ) : undefined;
  const solveButton = (input: Input): JSX.Element | undefined =>
    derivedProps && <SolveButton {...{ derivedProps, input }} />;
  const slider = (name: ParameterName): JSX.Element | false => {
    const span = equipment.noun === "court" ? PARAMETERS[name].courtSlider : undefined;
    const record = PARAMETERS[name];
    const label = record.part === "size" ? `${capitalised(equipment.noun)} ${name}` : record.label;
    const input = { ...PARAMETER_INPUTS[name], label, slider: span ?? record.slider };
    return (
      unknown(input) ??
      (isFree(name) && (
        <Slider
          key={name}
          parameter={input}
          value={values[name]}
          onChange={(value) => set(name, value)}
        >
          {solveButton(input)}
        </Slider>
      ))
    );
  };
  const constants = setup.constants
    .filter(({ name }) => !varied.includes(name))
    .map(
      (input) =>
        unknown(input) ?? (
          <ConstantSlider key={input.name} {...{ settings, input }}>
            {solveButton(input)}
          </ConstantSlider>
        ),
    );
  const hasUnknown = (names: readonly InputName[]): boolean =>
    names.some((name) => unknowns.includes(name));
  return { setup, isFree, set, slider, constants, hasUnknown };
}

interface TableControlsProps extends ShotControlsProps {
  presets?: readonly TableName[];
  asksStart?: boolean;
  editsFormulas?: boolean;
  children?: ComponentChildren;
}

/** The plank and its wax. */
export function TableControls({
  presets,
  asksStart,
  editsFormulas,
  children,
  ...props
}: TableControlsProps): JSX.Element {
  const { settings, shot } = props;
  const { setup, isFree, set, slider, hasUnknown } = controlsFor(props);
  const { values, equipment } = setup;
  const crown = (Object.keys(CROWNS) as (keyof typeof CROWNS)[]).find(
    (name) => CROWNS[name] === values.crown,
  );
  return (
    <Group title="The table">
      <TablePicker settings={settings} presets={presets} />
      {isFree("crown") && equipment.noun === "plank" && (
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
          value={WAX_NAMES.find((name) => equipment.waxes[name] === values.mu)}
          choices={WAX_LABELS}
          onChange={(name) => set("mu", equipment.waxes[name])}
        />
      )}
      {slider("mu")}
      {isFree("mu") && (
        <p class="hint">
          Fast wax is slick. To stop at the same place, the {equipment.piece} must travel more
          slowly on it.
        </p>
      )}
      {Object.entries({ ...WITHOUT_GRID, ...(!editsFormulas && WITHOUT_FORMULA) }).map(
        ([option, label]) =>
          textOf(settings.options, option) !== undefined && (
            <button
              key={option}
              title={option in WITHOUT_FORMULA ? textOf(settings.options, option) : undefined}
              onClick={() => editingTable(settings).change({ [option]: undefined })}
            >
              Use {label}
            </button>
          ),
      )}
      {editsFormulas && <PlankFormulas {...{ settings, shot }} />}
      {children}
      <Fold title="Slopes and size" isInUse={hasUnknown(RARE)}>
        {RARE.map(slider)}
        {asksStart && slider("start")}
      </Fold>
    </Group>
  );
}

export function ShotControls(props: ShotControlsProps): JSX.Element {
  const { settings, shot } = props;
  const { setup, isFree, set, slider, constants, hasUnknown } = controlsFor(props);
  const strength = STRENGTHS.find(isFree);
  return (
    <>
      <TableControls {...props} editsFormulas />
      {constants.length > 0 && <Group title="Your constants">{constants}</Group>}
      <Group title="The shot">
        {slider("offset")}
        {slider("angle")}
        {strength && (
          <Segments
            label="Hold fixed"
            value={strength}
            choices={{ short: "Stop point", distance: "Distance", speed: "Speed" }}
            onChange={(name) => set(name, strengthAs(name, setup))}
          />
        )}
        {slider(setup.strength)}
        <Fold
          title="More settings"
          isInUse={hasUnknown([...RARE_RELEASE, ...DISC]) || setup.spinModel === "coupled"}
        >
          {RARE_RELEASE.map(slider)}
          <Select
            label="Spin model"
            value={setup.spinModel}
            choices={{ independent: "Independent: a point", coupled: "Coupled: a disc" }}
            onChange={(model) => settings.change({ "spin-model": model })}
          />
          {DISC.map(slider)}
          <Select
            label="Engine"
            value={shot.engine ?? "wasm"}
            choices={{ wasm: "Wasm SIMD", reference: "Reference twin" }}
            onChange={(engine) => settings.change({ engine })}
          />
        </Fold>
      </Group>
    </>
  );
}
