// A figure's file: versioned JSON, laid out to be read, edited and compared.

import { z } from "zod";
import { omitting } from "../../maths/lists.ts";
import { MAX_TITLE_LENGTH, PRESET_NAMES, SIZE_LIMITS } from "../../plot/export/print.ts";
import { MAX_THEORY_LINES } from "../../plot/marks/looks.ts";
import { LEGEND_PLACES } from "../../plot/panels/panel.ts";
import { withFlatDiscs } from "../../tables/flat-discs.ts";
import { MAX_POINTS } from "../../tables/read/points.ts";
import { readStored, writeStored, type Format } from "../../tables/stored.ts";
import { InputError } from "../../model/input-error.ts";
import { UNIT_SYSTEMS } from "../../model/units.ts";
import { FIGURE_NAMES } from "./catalogue.ts";
import { studySchema } from "../saved-study.ts";
import { checkPanels } from "./check.ts";
import { MAX_PANELS, type FigureFile } from "./figure-file.ts";
import { withFiles, type Files, type StoredFigure, type StoredPanel } from "./named-files.ts";

const MAX_GUIDES = 20;

const label = z.string().max(MAX_TITLE_LENGTH);
const range = z.tuple([z.number(), z.number()]).describe("From and to, in SI");
const within = ([least, most]: readonly [number, number]) => z.number().min(least).max(most);

const everyPanel = {
  ...z
    .object({
      log: z.array(z.enum(["x", "y"])),
      ...{
        xLabel: label,
        yLabel: label,
        zLabel: label,
        xRange: range,
        yRange: range,
        zRange: range,
      },
      levels: z.array(z.number()).max(MAX_GUIDES).describe("Contours of z, in SI"),
      notes: z.array(z.strictObject({ x: z.number(), y: z.number(), text: label })).max(MAX_GUIDES),
      lines: z
        .array(z.strictObject({ x: z.number(), y: z.number(), label }).partial())
        .max(MAX_GUIDES),
      heading: label,
      legend: z.enum(LEGEND_PLACES),
      slider: z.string().describe('"time", or a swept input'),
      table: z.string().describe("A saved table's file, which the study's shot is played on"),
    })
    .partial().shape,
  study: studySchema,
};

const namedPanel = z.strictObject({
  chart: z.enum(FIGURE_NAMES),
  y: z.string().optional(),
  ...everyPanel,
});
const plotPanel = z.strictObject({
  x: z.string().describe("A formula"),
  y: z.string().describe("A formula"),
  z: z.string().describe("A formula, which makes the plot a map").optional(),
  path: z.boolean().describe("The rows are moments along each shot").optional(),
  curves: z
    .array(z.strictObject({ formula: z.string(), label: label.optional() }))
    .max(MAX_THEORY_LINES)
    .optional(),
  residuals: z.boolean().optional(),
  ...everyPanel,
  points: z
    .strictObject({
      label: label.optional(),
      columns: z.array(z.string()).describe("Fields such as crown_m, drift_m and drift_error_m"),
      rows: z.array(z.array(z.number().nullable())).min(1).max(MAX_POINTS),
    })
    .optional(),
});

const settings = z
  .object({
    $schema: z.string(),
    format: z.literal("shufflelab-figure"),
    version: z.literal([1, 2]),
    title: label,
    preset: z.enum(PRESET_NAMES),
    widthMm: within(SIZE_LIMITS.widthMm),
    heightMm: within(SIZE_LIMITS.heightMm),
    typePt: within(SIZE_LIMITS.typePt),
    greyscale: z.boolean(),
    units: z.enum(UNIT_SYSTEMS),
    dpi: z.int().min(30).max(1200),
    columns: z.int().min(1).max(MAX_PANELS),
  })
  .partial().shape;
const fileOf = <Panel extends z.ZodType>(panel: Panel) =>
  z.strictObject({ ...settings, panels: z.array(panel).min(1).max(MAX_PANELS) });

const byName = { study: z.string().describe("A saved study's file, such as a fit's") };

/** A union would say only that neither kind fits. This names the fault within the kind that was meant. */
const eitherPanel = z.unknown().transform((panel, context) => {
  const schema: z.ZodObject = "chart" in Object(panel) ? namedPanel : plotPanel;
  const isByName = typeof (Object(panel) as StoredPanel).study === "string";
  const parsed = (isByName ? schema.extend(byName) : schema).safeParse(panel);
  for (const { path, message } of parsed.error?.issues ?? [])
    context.issues.push({ code: "custom", path, message, input: panel });
  return parsed.data;
});

const FIGURE: Format<StoredFigure> = {
  noun: "figure",
  // Version 2 also added: paths, sliders, plots of any study, edits to a named figure, and files by name.
  upgrades: [withFlatDiscs],
  schema: fileOf(eitherPanel).transform(
    (file) => omitting(file, ["$schema", "format", "version"]) as unknown as StoredFigure,
  ),
  howToMake: "Make one with plot --save",
};

/** What docs/figure.schema.json holds. */
export function figureJsonSchema(): object {
  const study = z.union([studySchema, byName.study]);
  const panel = z.union([plotPanel.extend({ study }), namedPanel.extend({ study })]);
  const file = fileOf(panel).required({ format: true, version: true });
  return z.toJSONSchema(file.meta({ title: "A shufflelab figure" }), {
    io: "input",
    reused: "ref",
  });
}

/** The figure with its studies made whole. Bad input is refused with its place. */
export function checkFigure(figure: FigureFile): FigureFile {
  const parsed = FIGURE.schema.safeParse(figure);
  if (parsed.success) return checkPanels(withFiles(parsed.data));
  const [{ path, message }] = parsed.error.issues;
  throw new InputError(`the figure is wrong at ${path.join(".") || "its top"}: ${message}`);
}

const LINE_WIDTH = 100;

/** Whatever fits on a line takes one. A list of lists or objects has a line for each. */
function laidOut(value: unknown, indent = "", lead = 0): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const parts = Object.entries(value).map(([key, each]) => {
    const name = isList ? "" : `${JSON.stringify(key)}: `;
    return name + laidOut(each, inner, name.length);
  });
  const [open, close] = isList ? "[]" : "{}";
  const line =
    isList || parts.length === 0 ? open + parts.join(", ") + close : `{ ${parts.join(", ")} }`;
  const isOfNumbers = isList && value.every((each) => typeof each === "number" || each === null);
  const isTable = isList && value.length > 1 && typeof value[0] === "object";
  const fits = !isTable && !line.includes("\n") && indent.length + lead + line.length < LINE_WIDTH;
  return isOfNumbers || fits
    ? line
    : `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}

export function writeStoredFigure(figure: StoredFigure): string {
  return `${laidOut(JSON.parse(writeStored(FIGURE, figure)))}\n`;
}

export function writeFigure(figure: FigureFile): string {
  return writeStoredFigure(checkFigure(figure));
}

export function readStoredFigure(contents: Uint8Array | string): StoredFigure {
  return readStored(FIGURE, contents);
}

/** `files` has the contents of each file that the figure names. */
export function readFigure(contents: Uint8Array | string, files?: Files): FigureFile {
  return checkPanels(withFiles(readStoredFigure(contents), files));
}
