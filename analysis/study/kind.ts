// A kind of study is one object. The command, the library, the link, the saved file and the page
// all go through it, so each of them gets every study.

import type { z } from "zod";
import type { Chart, Dataset } from "../plot/chart.ts";
import type { RowLimit } from "../tables/limits.ts";
import type { MeasurementOptions } from "../tables/read/lengths.ts";
import type { RowOutput, Write } from "../tables/rows/formats.ts";
import type { shotSchema } from "../tables/stored.ts";
import type { OptionTexts } from "../model/shot/options.ts";
import type { UnitSystem } from "../model/units.ts";
import type { Finished } from "./running/repeat.ts";
import type { ShotList } from "./running/shot-list.ts";
import type { Pool, RunOptions } from "../workers/pool.ts";
import type { OptionGroup } from "./options.ts";

/** Zod is handed in, because it is slow to load and only saved files need it. */
export type FieldSchema = (zod: typeof z, shot: typeof shotSchema) => z.ZodType;

/** What a chart cannot be drawn with. */
export interface Limit {
  /** Follows "this figure". */
  because: string;
  /** Options, or an option and its text, as "table=court". */
  refuses?: readonly string[];
  /** Options that leave it as it is, and still true. They get a warning. */
  ignores?: readonly string[];
}

export interface NamedChart<Result> {
  summary: string;
  /** The study that it shows unless told otherwise, as a link's query. */
  defaults?: string;
  /** The inputs on its axes, if a grid or a formula could take their place. */
  against?: readonly string[];
  limits?: readonly Limit[];
  /** `y` names the output to plot, for a chart that can show any. */
  chart: (result: Result, y?: string) => Chart;
}

/** The readings that a study takes from files. No option can hold them. */
export interface DataFiles<Study> {
  fields: readonly (keyof Study & string)[];
  help: string;
  takesMany?: true;
  /** Of all the files together. */
  limit: RowLimit;
  /** A synthetic file. */
  example?: () => string;
  /** The study, with the files' readings in it. Each note names its file. */
  read(
    files: readonly (readonly [name: string, bytes: Uint8Array | string])[],
    study: Study,
    options: MeasurementOptions,
  ): Promise<Study>;
}

/** `Request` is the library's argument. `Study` is the same made whole: plain data, with its `kind`. */
export interface Kind<Study, Result extends Finished, Request, ChartName extends string = string> {
  summary: string;
  description?: string;
  options: readonly OptionGroup[];
  files?: DataFiles<Study>;
  /** Each field of the study, as it is saved. */
  schema: Record<Exclude<keyof Study, "kind">, FieldSchema>;
  /** Other fields that a request may have. */
  shorthands?: readonly string[];
  parse: (options: OptionTexts) => Study;
  /** The options that `parse` reads back as the same study, less its grids and readings. */
  format(study: Study): OptionTexts;
  /** Refuses bad input, and fills in the defaults. */
  check(request: Request): Study;
  /** Its shots, if it is made of them. A saved file samples these; any other keeps `key_numbers`. */
  list?(study: Study): ShotList;
  run(pool: Pool, request: Request, options: RunOptions): Promise<Result>;
  /** For a kind whose rows may not fit in memory: runs it, and writes them as they come. */
  write?(
    pool: Pool,
    request: Request,
    write: Write,
    options: RowOutput & RunOptions,
  ): Promise<Finished>;
  json(result: Result, units: UnitSystem): object;
  text(result: Result, units: UnitSystem): string;
  /** What must not go unsaid, whatever form the result is given in. */
  warnings?(result: Result, units: UnitSystem): string[];
  rows(result: Result): Dataset;
  /** For a table in a paper, if that is not of its rows. */
  paper?(result: Result, units: UnitSystem): Dataset;
  charts: Record<ChartName, NamedChart<Result>>;
  /** What a plot of its rows shows unless told otherwise. */
  plot?: { x: string; y: string };
  /** The chart that suits a study best, if that is not always the first, and the output that it plots. */
  chartFor?(study: Study): { chart: string; y?: string };
}

/** Called twice, so that the names of the charts are inferred while the other types are given. */
export function defineKind<Study, Result extends Finished, Request>() {
  return <ChartName extends string = never>(kind: Kind<Study, Result, Request, ChartName>) => kind;
}
