// A plank's shape and wax as formulas, with the gallery to start from.

import type { JSX } from "preact";
import { GALLERY, type GalleryPlank } from "../../../analysis/model/formula/gallery.ts";
import { parseShot, textOf, without } from "../../../analysis/model/shot/options.ts";
import {
  idleIn,
  PLANK_USES,
  plankScope,
  type PlankOption,
} from "../../../analysis/model/shot/plank-formulas.ts";
import { PARAMETERS } from "../../../analysis/model/shot/records/parameters.ts";
import { setUp, whyReplaced } from "../../../analysis/model/shot/setup.ts";
import type { Shot } from "../../../analysis/model/shot/shot.ts";
import { attempt } from "../../app/fault.ts";
import type { Settings } from "../../app/settings.ts";
import { GRID_OPTIONS } from "../../study/grids.ts";
import {
  clashes,
  FORMULA_OPTIONS,
  isNamedBy,
  isUnfixed,
  tableIn,
} from "../../study/table-options.ts";
import { editingTable } from "../../table/changing.ts";
import { tableOn } from "../../table/current.ts";
import { Fold, Select } from "../choices.tsx";
import { NewConstant } from "./constants.tsx";
import { FormulaField } from "./formula-field.tsx";
import { PlankSketch } from "./plank-sketch.tsx";

const FIELDS = {
  surface: { label: "Height at x, y", placeholder: "a plain dish" },
  friction: { label: "μ at x, y", placeholder: "even wax" },
};

interface Props {
  settings: Settings;
  shot: Shot;
}

/** Whatever the page varies is drawn at the current table's value. */
function Sketch({
  settings: { options },
  option,
}: Pick<Props, "settings"> & { option: PlankOption }): JSX.Element | null {
  const table = without(tableIn(tableOn(options)), ...GRID_OPTIONS);
  const setup = attempt(() => setUp(parseShot(table))).value;
  if (!setup) return null;
  const words = textOf(options, option)?.split(/\W+/) ?? [];
  const isVarying = options.some(
    (pair) => isUnfixed(pair) && (words.includes(pair[0]) || isNamedBy(pair, options, [option])),
  );
  return (
    <PlankSketch
      setup={setup}
      option={option}
      note={isVarying ? ", at one value of what is varied" : ""}
    />
  );
}

export function PlankFormula({
  settings,
  shot,
  option,
}: Props & { option: PlankOption }): JSX.Element {
  const text = textOf(settings.options, option);
  const grids = setUp({ survey: shot.survey, waxMap: shot.waxMap });
  const scope = plankScope(option, shot, (name) => whyReplaced(name, grids));
  return (
    <>
      <FormulaField
        {...FIELDS[option]}
        settings={editingTable(settings)}
        text={text ?? ""}
        grammar={{ option, scope, ...PLANK_USES[option] }}
      />
      {text !== undefined && <Sketch settings={settings} option={option} />}
    </>
  );
}

export function PlankFormulas({ settings, shot }: Props): JSX.Element {
  const offered = Object.entries<GalleryPlank>(GALLERY).filter(
    ([, plank]) => !("surface" in plank.shot ? shot.survey : shot.waxMap),
  );
  const inUse = offered.filter(([, plank]) =>
    Object.entries(plank.shot).every(([option, text]) => textOf(settings.options, option) === text),
  );
  const start = (name: string): void => {
    const plank = offered.find(([key]) => key === name)?.[1];
    editingTable(settings).change(plank?.shot ?? { surface: undefined, friction: undefined });
  };
  const hasFormula = settings.options.some(([option]) => FORMULA_OPTIONS.includes(option));
  const idle = idleIn(shot).filter((name) =>
    clashes([name, ""], without(settings.options, ...GRID_OPTIONS)),
  );
  return (
    <Fold title="Formulas" isInUse={hasFormula}>
      <Select
        label="Start from"
        value={inUse.at(-1)?.[0] ?? (hasFormula ? "own" : "none")}
        choices={{
          ...(hasFormula && inUse.length === 0 && { own: "Your own" }),
          none: "No formula",
          ...Object.fromEntries(offered.map(([name, { title }]) => [name, title])),
        }}
        onChange={start}
      />
      {inUse.length > 0 && (
        <p class="hint">{inUse.map(([, { description }]) => description).join(" ")}</p>
      )}
      {!shot.survey && <PlankFormula {...{ settings, shot }} option="surface" />}
      {!shot.waxMap && <PlankFormula {...{ settings, shot }} option="friction" />}
      {idle.map((name) => (
        <p class="hint" key={name}>
          {PARAMETERS[name].label} has no effect, because the formula does not name {name}.
        </p>
      ))}
      <NewConstant settings={settings} />
    </Fold>
  );
}
