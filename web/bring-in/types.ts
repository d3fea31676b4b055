// What passes between the page and the worker that reads its files.

import type { RowLimit } from "../../analysis/tables/limits.ts";
import type { MeasurementOptions } from "../../analysis/tables/read/lengths.ts";
import type { Preview } from "../../analysis/tables/sheet/sheet.ts";
import type { Study } from "../../analysis/features/studies.ts";
import type { Grid, Survey } from "../../analysis/model/grid.ts";
import type { Observations } from "../../analysis/model/observations.ts";

export type Source = [name: string, contents: Uint8Array | string];

export interface Values {
  survey: Survey;
  waxMap: Grid;
  shots: Observations;
  study: Study;
}

/** What to read the files as, and on what size of plank. */
export type Wanted = Pick<MeasurementOptions, "length" | "width"> & { limit?: RowLimit } & (
    { what: "survey" } | { what: "waxMap" } | { what: "shots" } | { what: "study"; study: Study }
  );

export interface Answers extends Pick<
  MeasurementOptions,
  "readings" | "readingUnit" | "yFrom" | "lengthUnit" | "decimal" | "fps" | "picture"
> {
  columns?: Record<string, string>;
  /** As many as have been marked so far. */
  corners?: readonly (readonly [number, number])[];
  sheet?: string;
  /** The plank's size when a film's tracks were measured on it. */
  markedOn?: { length: number; width: number };
}

/** All that the reader saw and said on the way, whether or not it refused the files. */
export interface Seen {
  notes: string[];
  sheets: string[];
  preview?: Preview;
  /** The tracks, in the files' own coordinates. */
  positions: { x: number[]; y: number[] }[];
}
