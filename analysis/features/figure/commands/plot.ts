import type { Command } from "commander";
import { existsSync } from "node:fs";
import { openStudy } from "./open-study.ts";
import { SHOT } from "../../shot/index.ts";
import { SWEEP, summariseSweep } from "../../sweep/index.ts";
import { FIGURE_FORMATS } from "../../../plot/export/formats.ts";
import { WEIGHT_OPTIONS, optionsIn } from "../../../study/options.ts";
import { Pool } from "../../../workers/pool.ts";
import { FIGURE_NAMES } from "../catalogue.ts";
import { isPlot, MAX_PANELS, type FigureFile, type Panel } from "../figure-file.ts";
import {
  PLOT_OPTIONS,
  readPointsFor,
  EDIT_OPTIONS,
  parseEdits,
  parseFormulas,
} from "../options.ts";
import { isOfEnds, planOf } from "../plots/index.ts";
import { planPlot, mistakenMotion } from "../plots/plan.ts";
import { planPoints, type Where } from "../plots/points.ts";
import { scalesOfPlot } from "../plots/quantities.ts";
import { checkSingleValues, replaceFixed } from "../replace.ts";
import { printFigureFile, runFigure, type FigureRun, runPanel } from "../run-figure.ts";
import type { StoredPanel } from "../named-files.ts";
import { writeFigure, writeStoredFigure } from "../saved-figure.ts";
import { namedPanel, studyPanel } from "../sources.ts";
import { checkWhole, InputError, listed, withLocation } from "../../../model/input-error.ts";
import { POINTS } from "../../../tables/limits.ts";
import { DERIVED_OPTION_NAMES } from "../../../model/derived/options.ts";
import { parseShot, parseWhole, type OptionTexts, textOf } from "../../../model/shot/options.ts";
import {
  addFigureFlags,
  restyled,
  typedCommand,
  writeChart,
  type FigureFlags,
} from "../../../cli/flags/figure-flags.ts";
import { addDestinationFlag } from "../../../cli/flags/destination-flags.ts";
import { fileName } from "../../../cli/input.ts";
import { figureFormatOf, report, warn, writeOutput } from "../../../cli/output.ts";
import { noteOn, openReadings } from "../../../cli/flags/reading-flags.ts";
import { addWorkersFlag, withPool, type WorkerFlags } from "../../../cli/running.ts";
import {
  addStudyFlags,
  isTableFile,
  studyFrom,
  withGrids,
  type ShotFlags,
  addOptions,
  namesTable,
} from "../../../cli/flags/shot-flags.ts";
import type { SavedStudy } from "../../saved-study.ts";
import { type Study, kindNamed } from "../../studies.ts";
import { namingFrom, openFigure } from "./open-figure.ts";
import { warnOfUnused } from "./render.ts";

interface PlotFlags extends ShotFlags, WorkerFlags, FigureFlags {
  out?: string;
  save?: string;
  summary?: boolean;
  points?: string;
  pointsLabel?: string;
  residuals?: boolean;
  panel?: string[];
  study?: string;
  byName?: boolean;
  /** Typed as --columns, which elsewhere names the columns of a file. */
  panelsAcross?: number;
}

type Made = [figure: FigureFile, where?: Where, naming?: StoredPanel[]];

/** The study that a saved file holds, or else the options describe. */
async function studyOf(
  options: OptionTexts,
  flags: PlotFlags,
): Promise<Partial<SavedStudy> & { study: Study }> {
  const hasWeights = textOf(options, "weight") !== undefined;
  if (flags.study === undefined)
    return {
      study: await (hasWeights
        ? studyFrom(SHOT, options, flags)
        : studyFrom(SWEEP, options, flags)),
    };
  return openStudy(flags.study, flags, options);
}

async function onePanel(
  pool: Pool,
  study: OptionTexts,
  plot: OptionTexts,
  flags: PlotFlags,
  running: FigureRun,
): Promise<Made> {
  const { points: path, pointsLabel: label, residuals } = flags;
  if (flags.panelsAcross !== undefined)
    throw new InputError("is for several panels: give --panel for each", "columns");
  if (label !== undefined && path === undefined)
    throw new InputError("needs --points", "points-label");
  const saved = await studyOf(study, flags);
  const { units } = saved;
  const isNamed =
    flags.study !== undefined && !plot.some(([option]) => optionsIn(PLOT_OPTIONS).includes(option));
  const own = isNamed ? kindNamed(saved.study.kind).plot : undefined;
  const plain =
    isNamed && !own
      ? studyPanel(saved)
      : parseFormulas(saved.study, [...Object.entries(own ?? {}), ...plot]);
  const plan = isPlot(plain) ? planOf(plain) : undefined;
  const scales = plan ? scalesOfPlot(plan) : (await runPanel(pool, plain, running)).scales;
  const edited = { ...plain, ...parseEdits(plot, scales) };
  if (!isPlot(edited) && (path ?? residuals))
    throw new InputError("needs --x and --y", path ? "points" : "residuals");
  if (!isPlot(edited)) return [{ units, panels: [edited] }];
  const bare = { ...edited, residuals };
  const mistake = isOfEnds(bare)
    ? mistakenMotion(planPlot({ ...bare, residuals: undefined }))
    : undefined;
  if (mistake) throw new InputError(mistake, "y");
  if (path === undefined) return [{ units, panels: [bare] }];
  const contents = await openReadings(path, flags, POINTS);
  const { points, lines } = withLocation(fileName(path), () =>
    readPointsFor(bare, contents, { ...flags, onNote: noteOn(path) }),
  );
  const panel = { ...bare, points: { label, ...points } };
  const where: Where = (index) => `${fileName(path)}, line ${String(lines[index])}`;
  if (isOfEnds(panel)) planPoints(planPlot(panel), where, fileName(path));
  return [{ units, panels: [panel] }, where];
}

async function ofPanels(
  sources: string[],
  study: OptionTexts,
  plot: OptionTexts,
  flags: PlotFlags,
): Promise<Made> {
  const { points, pointsLabel, residuals, summary, panelsAcross: columns } = flags;
  const own = Object.entries({
    points,
    "points-label": pointsLabel,
    residuals,
    summary,
    study: flags.study,
  }).filter(([, given]) => given !== undefined);
  const stray = [
    ...plot,
    ...own,
    ...study.filter(([option]) => DERIVED_OPTION_NAMES.includes(option)),
  ].at(0);
  if (stray)
    throw new InputError(
      "describes one plot, so it cannot go with --panel: save that plot first",
      stray[0],
    );
  if (flags.byName && (study.length > 0 || namesTable(flags)))
    throw new InputError("keeps each panel as it is, so it takes no options of a shot", "by-name");
  const [files, naming]: [FigureFile[], StoredPanel[]] = [[], []];
  for (const source of sources) {
    const name = existsSync(source) ? undefined : FIGURE_NAMES.find((known) => known === source);
    const own = name && [namedPanel(name)];
    const opened = own
      ? { figure: { panels: own }, naming: own }
      : await openFigure(source, "figure");
    files.push(opened.figure);
    naming.push(...opened.naming);
  }
  const panels = files.flatMap((file) => file.panels);
  if (panels.length > MAX_PANELS)
    throw new InputError(
      `the limit is ${String(MAX_PANELS)} panels, not ${String(panels.length)}`,
      "panel",
    );
  // Labels may name their units, so units that the panels agree on are kept.
  const units = files.every((file) => file.units === files[0].units) ? files[0].units : undefined;
  const whole = files.length === 1 ? files[0] : { units, panels };
  const change = await withGrids(parseShot(checkSingleValues(study)), flags);
  const { figure, taken } = replaceFixed({ ...whole, columns: columns ?? whole.columns }, change);
  warnOfUnused(change, taken);
  return [figure, undefined, naming];
}

/** A lone panel, with the name of its study's or its table's file in place of the contents. */
async function byName(panel: Panel, options: OptionTexts, flags: PlotFlags): Promise<StoredPanel> {
  const { study, table } = flags;
  if (study !== undefined) return { ...panel, study };
  if (table === undefined || !isTableFile(table)) return panel;
  const own = await studyOf(options, { ...flags, table: undefined });
  return { ...panel, table, study: own.study };
}

async function plot(
  command: Command,
  study: OptionTexts,
  texts: OptionTexts,
  flags: PlotFlags,
): Promise<void> {
  const { out, save, panel, json } = flags;
  const isDrawn = out !== undefined || (save === undefined && !flags.summary) || json;
  if (isDrawn) figureFormatOf(out, "out");
  if (flags.byName && save === undefined) throw new InputError("needs --save", "by-name");
  const [figure, chart, summary, named] = await withPool(flags, async (pool, options) => {
    const running = { ...options, results: new Map() };
    const [made, where, naming] = await (panel
      ? ofPanels(panel, study, texts, flags)
      : onePanel(pool, study, texts, flags, running));
    const [{ study: first }] = made.panels;
    if (flags.summary && !("axes" in first)) throw new InputError("is for a sweep", "summary");
    const styled = restyled(made, command);
    return [
      styled,
      await runFigure(pool, styled, { ...running, where }),
      // The plot's own run has its formulas as columns, which the sweep's digest must not hold.
      flags.summary && "axes" in first ? await summariseSweep(pool, first, running) : undefined,
      flags.byName &&
        namingFrom(save ?? "", naming ?? [await byName(made.panels[0], study, flags)]),
    ] as const;
  });
  chart.warnings.forEach(warn);
  // A file that could not be drawn is not worth saving.
  if (isDrawn)
    await writeChart(
      chart,
      { ...figure, title: figure.title ?? "", out, json },
      { command: typedCommand(command), ...summary },
    );
  else printFigureFile(chart, figure);
  if (summary && !json) await report({ json: true }, summary, () => "");
  if (save === undefined) return;
  const text = named ? writeStoredFigure({ ...figure, panels: named }) : writeFigure(figure);
  await writeOutput(save, "save", text);
}

export function definePlot(program: Command): void {
  const command = program
    .command("plot")
    .summary("draw a figure of your own")
    .description(
      "Draw any formula against any other, over a sweep, along its paths, or over the rows of a saved study. Other swept inputs give a family of curves. Or set saved figures and studies side by side, with --panel.",
    );
  const texts = addOptions(command, EDIT_OPTIONS, PLOT_OPTIONS);
  command
    .option("--study <file>", "plot the rows of a saved study")
    .option(
      "--points <file>",
      "measured points: columns named as for batch, results too, and NAME_error for error bars",
    )
    .option("--points-label <text>", "names the points in the legend (default Measured)")
    .option(
      "--residuals",
      "add a strip of the points, or else the theory lines, less the simulation",
    )
    .optionsGroup("Panels:")
    .option(
      "--panel <file>",
      "a saved figure, a saved study or a named figure; repeat for each",
      (path, paths?: string[]) => [...(paths ?? []), path],
    )
    .option("--columns <count>", "panels in a row (default 2)", (text) =>
      checkWhole(parseWhole(text, "columns"), 1, MAX_PANELS, "columns"),
    )
    .optionsGroup("Output:");
  addDestinationFlag(command, "out", listed(FIGURE_FORMATS.map((format) => `.${format}`)));
  addDestinationFlag(command, "save", "save the figure as JSON, for render and --panel", "figure");
  command
    .option("--by-name", "save the names of table and study files, so that render reads them anew")
    .option("--title <text>", "shown as typed (default none)")
    .option("--summary", "print the sweep's count, time, largest drift and digest, as JSON");
  addWorkersFlag(addFigureFlags(command));
  const study = addStudyFlags(command, [...SWEEP.options, WEIGHT_OPTIONS]);
  command.action(({ columns, ...flags }: Omit<PlotFlags, "columns"> & { columns?: number }) =>
    plot(command, study(), texts, { ...flags, panelsAcross: columns }),
  );
}
