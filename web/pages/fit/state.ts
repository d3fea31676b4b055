// What the My table page is showing, as read from its link.

import { readSurvey } from "../../../analysis/tables/read/grids.ts";
import { readObservations } from "../../../analysis/tables/read/observations.ts";
import { parseChoices } from "../../../analysis/features/fit/kind.ts";
import { InputError, quoted, withOption } from "../../../analysis/model/input-error.ts";
import { type Observations } from "../../../analysis/model/observations.ts";
import { checkValue, type Parameter } from "../../../analysis/model/parameter.ts";
import { formatQuantity, parseQuantity } from "../../../analysis/model/quantity.ts";
import {
  formatShot,
  parseShot,
  textOf,
  without,
  type OptionTexts,
} from "../../../analysis/model/shot/options.ts";
import { setUp } from "../../../analysis/model/shot/setup.ts";
import type { Shot } from "../../../analysis/model/shot/shot.ts";
import { onTable, tableOfShot } from "../../../analysis/model/table.ts";
import { SHOT_EXAMPLES } from "../../../analysis/features/fit/examples.ts";
import { DEFAULT_FREE, sourceOf, type FitSource } from "../../../analysis/features/fit/fit.ts";
import { fittableOn } from "../../../analysis/features/fit/free.ts";
import { shortName } from "../../../analysis/model/shot/records/inputs.ts";
import {
  adjusted,
  patched,
  trued,
  type WaxPatch,
} from "../../../analysis/features/survey/changes.ts";
import { SURVEY_EXAMPLES } from "../../../analysis/features/survey/examples.ts";
import { RESOLUTION } from "../../../analysis/model/grid.ts";
import { TARGET_CROWN, THREAD_PITCH } from "../../../analysis/features/survey/stations.ts";
import { linkedLayout } from "../../bring-in/layout.ts";
import { linkedStudy, viewIn } from "../../study/links.ts";
import { observed, scaledTo, sources } from "../../study/observed.ts";
import { OVERLAYS, SHOT_EVIDENCE, shotsIn } from "../../table/current.ts";
import { linkedOrigins } from "../../table/origins.ts";

export const VIEWS = { survey: "Survey", adjust: "Try a change", fit: "Fit to shots" };

export const PATCH_FACTOR: Parameter = {
  option: "patches",
  label: "Friction there ×",
  dimension: "ratio",
  range: [0.5, 4],
  initial: 1.5,
  slider: [0.5, 3, 0.05],
  help: "friction in its middle, over the friction around it",
};

export interface TableState {
  view: keyof typeof VIEWS;
  /** What the link says of the user's own table. An example is shown over it, and changes nothing. */
  own: Shot;
  /** The name of the example that this view is showing. */
  example: string | undefined;
  /** What this view works on, before any change that is being tried, and after. */
  shot: Shot;
  changed: Shot;
  target: number;
  threadPitch: number;
  /** Unless given, the step that the readings show. */
  resolution: number | undefined;
  adjusters: number[] | undefined;
  patches: WaxPatch[];
  fit: FitInputs | undefined;
}

export interface FitInputs {
  /** The name of the shots in links. */
  shotsId: string;
  shots: Observations;
  /** What may be fitted, spelt as options. */
  free: string[];
  /** True if nothing was ticked, and the fit decides on mu-slope. */
  isAutomatic: boolean;
  source: FitSource | undefined;
  /** The link's are for the user's own shots, so an example that is shown over those has none. */
  choices: ReturnType<typeof parseChoices> | undefined;
}

/** Patches are X_Y_FACTOR, with no X for a lane, and a slash between them. */
function parsePatch(text: string): WaxPatch {
  const parts = text.split("_");
  if (parts.length !== 3) throw new InputError(`expected X_Y_FACTOR, not ${quoted(text)}`);
  return {
    ...(parts[0] !== "" && { x: parseQuantity(parts[0], "length") }),
    y: parseQuantity(parts[1], "length"),
    factor: checkValue(PATCH_FACTOR, parseQuantity(parts[2], "ratio")),
  };
}

export const formatLength = (length: number): string => formatQuantity(length, "length");

export function formatPatches(patches: readonly WaxPatch[]): string | undefined {
  const texts = patches.map(({ x, y, factor }) =>
    [x === undefined ? "" : formatLength(x), formatLength(y), factor].join("_"),
  );
  return texts.join("/") || undefined;
}

const PAGE_OPTIONS = [
  "name",
  "origins",
  "target-crown",
  "thread-pitch",
  "resolution",
  "free",
  "compare",
  "within",
  "keep-all",
  ...SHOT_EVIDENCE,
  ...OVERLAYS,
];

function listIn<T>(
  options: OptionTexts,
  option: string,
  read: (text: string) => T,
): T[] | undefined {
  return withOption(option, () => textOf(options, option)?.split("/").map(read));
}

function nameIn<Name extends string>(
  all: Record<Name, unknown>,
  text: string | undefined,
): Name | undefined {
  return (Object.keys(all) as Name[]).find((name) => name === text);
}

function readFit(options: OptionTexts, own: Shot): Pick<TableState, "example" | "shot" | "fit"> {
  const ownId = shotsIn(options);
  const example =
    nameIn(SHOT_EXAMPLES, textOf(options, "example")) ??
    (ownId === undefined
      ? (nameIn(SHOT_EXAMPLES, textOf(options, "shots")) ?? "tracks")
      : undefined);
  const shotsId = example ?? ownId ?? "";
  const shots = example
    ? readObservations(SHOT_EXAMPLES[example].text())
    : scaledTo(observed.withId(shotsId, "shots"), own, options);
  // The examples were slid on a plain 22 ft plank, and fit no other.
  const shot = example ? parseShot(without(formatShot(own), "table", "length", "width")) : own;
  const fittable = fittableOn(shot).map(shortName);
  const asked = textOf(options, "free")?.split(/[/,]/).filter(Boolean) ?? [];
  // What was ticked before a grid or another formula took its place cannot be fitted now.
  const ticked = fittable.filter((name) => asked.includes(name));
  const usual = fittable.filter((name) => [...DEFAULT_FREE, "mu-slope"].includes(name));
  const files = sources.in(options)?.files.map(({ name }) => name);
  const source = example || !files ? undefined : sourceOf(files, linkedLayout(options));
  const isAutomatic = ticked.length === 0;
  const choices = example === undefined || ownId === undefined ? parseChoices(options) : undefined;
  return {
    example,
    shot,
    fit: { shotsId, shots, free: isAutomatic ? usual : ticked, isAutomatic, choices, source },
  };
}

function readPlank(options: OptionTexts, own: Shot): Pick<TableState, "example" | "shot" | "fit"> {
  const example = nameIn(SURVEY_EXAMPLES, textOf(options, "example"));
  const survey = example && readSurvey(SURVEY_EXAMPLES[example].text());
  return { example, shot: survey ? onTable(tableOfShot(own), { survey }) : own, fit: undefined };
}

export function readState(options: OptionTexts): TableState {
  const view = viewIn(options, VIEWS);
  const own = linkedStudy("shot", without(options, ...PAGE_OPTIONS)).shot;
  linkedOrigins(options);
  linkedLayout(options);
  const shown = (view === "fit" ? readFit : readPlank)(options, own);
  const lengthOf = (parameter: Parameter): number | undefined =>
    listIn(options, parameter.option, (text) =>
      checkValue(parameter, parseQuantity(text, "length")),
    )?.[0];
  const target = lengthOf(TARGET_CROWN) ?? TARGET_CROWN.initial;
  const threadPitch = lengthOf(THREAD_PITCH) ?? THREAD_PITCH.initial;
  const resolution = lengthOf(RESOLUTION);
  const adjusters = listIn(options, "adjusters", (text) => parseQuantity(text, "length"));
  const patches = listIn(options, "patches", parsePatch) ?? [];
  let changed = shown.shot;
  if (view === "adjust") {
    if (textOf(options, "trued") === "yes") changed = trued(changed, target);
    if (adjusters) changed = adjusted(changed, adjusters);
    if (patches.length > 0) changed = patched(changed, patches);
  }
  setUp({ waxMap: changed.waxMap });
  return { view, own, ...shown, changed, target, threadPitch, resolution, adjusters, patches };
}
