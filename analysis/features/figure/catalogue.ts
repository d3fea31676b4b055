// The named figures, from the kinds of study. Each is a chart, and the study that it shows unless told otherwise.

import type { Chart } from "../../plot/chart.ts";
import { printFigure, type Figure, type FigureOptions } from "../../plot/export/print.ts";
import { checkChoice, InputError } from "../../model/input-error.ts";
import { splitDerived, type DerivedRequest } from "../../model/derived/derived.ts";
import { alternativesTo, isVaried, type OptionTexts } from "../../model/shot/options.ts";
import type { Shot } from "../../model/shot/shot.ts";
import { solveShot, type SolvedShot } from "../../study/derived/shot.ts";
import type { HangerResult } from "../../theory/hanger.ts";
import { KINDS } from "../index.ts";
import type { NamedChart } from "../../study/kind.ts";
import { kindNamed, STUDY_KINDS, type StudyKind, type StudyResult } from "../studies.ts";

export type FigureName = { [Name in StudyKind]: keyof (typeof KINDS)[Name]["charts"] }[StudyKind];

/** Charts need no digest, which the result of `hanger` lacks. */
export type Charted = StudyResult | HangerResult;

export interface NamedFigure extends Pick<NamedChart<never>, "against" | "limits"> {
  /** What it runs to get its result. */
  kind: StudyKind;
  /** Every kind whose results it can show. */
  kinds: readonly StudyKind[];
  summary: string;
  options: OptionTexts;
  chart(result: Charted, y?: string): Chart;
}

function namedFigure(name: string): NamedFigure {
  const kinds = STUDY_KINDS.filter((kind) => name in KINDS[kind].charts);
  const [kind] = kinds;
  const { summary, defaults, against, limits } = kindNamed(kind).charts[name];
  return {
    ...{ kind, kinds, summary, against, limits },
    options: [...new URLSearchParams(defaults)],
    chart(result, y) {
      if (!kinds.includes(result.kind))
        throw new InputError(`this figure shows a ${kind} study, not a ${result.kind}`);
      return kindNamed(result.kind).charts[name].chart(result as StudyResult, y);
    },
  };
}

export const FIGURE_NAMES = [
  ...new Set(STUDY_KINDS.flatMap((kind) => Object.keys(KINDS[kind].charts))),
] as readonly FigureName[];
export const FIGURES = Object.fromEntries(
  FIGURE_NAMES.map((name) => [name, namedFigure(name)]),
) as Record<FigureName, NamedFigure>;

export function figureNamed(name: unknown): NamedFigure {
  return FIGURES[checkChoice(name, FIGURE_NAMES)];
}

/** A result from a lab or from `hanger`, or a shot. */
export type Subject = Charted | (Shot & DerivedRequest);

function solveRequest(both: Shot): SolvedShot {
  const { shot, derived } = splitDerived(both);
  return solveShot({ ...derived, shot });
}

/** A named figure before it has a size or a style. */
export function chart(name: FigureName, subject: Subject): Chart {
  return figureNamed(name).chart(
    "kind" in Object(subject) ? (subject as Charted) : solveRequest(subject as Shot),
  );
}

/** A named figure, for Plotly. */
export function figure(name: FigureName, subject: Subject, options?: FigureOptions): Figure {
  return printFigure(chart(name, subject), options);
}

/**
 * A figure's own options, with the user's in their place. `displaced` are those that a grid has
 * replaced. A parameter that the user newly sweeps takes over from the figure's first axis.
 */
export function figureOptions(
  { kind, options }: NamedFigure,
  given: OptionTexts,
  displaced: readonly string[] = [],
): OptionTexts {
  const isSame = (a: string, b: string): boolean => a === b || alternativesTo(a).includes(b);
  const own = options
    .filter(([option]) => !displaced.includes(option))
    .map((pair) => given.find(([option]) => isSame(option, pair[0])) ?? pair);
  const extra = given.filter((pair) => !own.includes(pair));
  const axes = [...extra, ...own].filter(isVaried);
  const spare =
    "axes" in kindNamed(kind).schema && axes.length > 2
      ? axes.find((pair) => !given.includes(pair))
      : undefined;
  const defaults = spare?.[0] === "offset" ? [["offset", "5"] as const] : [];
  return [...extra, ...own.filter((pair) => pair !== spare), ...defaults];
}
