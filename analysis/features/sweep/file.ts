// A sweep's rows, a chunk at a time. The workers slide and encode, and this thread only passes bytes on.

import { ENGINE_VERSION } from "../../engine/kernel.ts";
import { resultFieldsOf } from "../../model/derived/planning.ts";
import { axisLength, axisValues, combinations } from "../../model/shot/axis.ts";
import { emptyResults, type ResultColumns } from "../../model/shot/result.ts";
import type { Tally } from "../../study/running/results.ts";
import {
  fairSpan,
  openList,
  spansOf,
  streamSpans,
  type Span,
} from "../../study/running/shot-list.ts";
import { repeatable, Summariser, type Summary } from "../../study/running/summary.ts";
import { axisFillers, sweepList, sweepRowsJob, type SweepPlan } from "./sweep.ts";
import type { Job } from "../../workers/job.ts";
import type { Pool, RunOptions } from "../../workers/pool.ts";
import { derivedFields, inputFields } from "../../study/inputs.ts";
import { chosen, resultField, type Field, type Piece } from "../../tables/rows/fields.ts";
import {
  CODECS,
  openRowFile,
  type RowFormat,
  type RowOutput,
  type Write,
} from "../../tables/rows/formats.ts";

/** A longer axis has too few repeats in a chunk for labels to pay. */
const MAX_LABELS = 4096;
/** Every chunk costs messages and writes, and a few wait in memory. This makes each a few megabytes. */
const CHUNK_BLOCKS = { csv: 4, json: 4, parquet: 16, arrow: 16, columns: 16 };
/** Chunks are cut as if for this many workers, so that their real number changes no byte of a file. */
const USUAL_POOL = { size: 3 };

interface SweepField extends Field {
  /** Its place among the axes. A result has none. */
  axis?: number;
}

/** The swept inputs, then the result. A swept speed is written once. */
function sweepFields(plan: SweepPlan, only?: readonly string[]): SweepField[] {
  const { axes, inputs, setup, shots } = plan;
  const swept = inputs.map((input, axis): SweepField => {
    const repeats = axisLength(axes[axis]) <= Math.min(MAX_LABELS, shots / 2);
    const labels = repeats ? axisValues(axes[axis], input) : undefined;
    return { name: input.field, type: "number", labels, axis };
  });
  const results = resultFieldsOf(setup).filter(
    (name) => !inputs.some(({ field }) => field === name),
  );
  return chosen<SweepField>([...swept, ...results.map(resultField)], only);
}

function resultsAmong(fields: readonly SweepField[]): string[] {
  return fields.filter(({ axis }) => axis === undefined).map(({ name }) => name);
}

/** Each shot's place along one axis. */
function placesAlong({ axes }: SweepPlan, axis: number, { first, count }: Span): Uint16Array {
  const length = axisLength(axes[axis]);
  const repeats = combinations(axes.slice(axis + 1));
  const places = new Uint16Array(count);
  const period = Math.min(count, length * repeats);
  for (let row = 0; row < period;) {
    const end = Math.min(period, row + repeats - ((first + row) % repeats));
    places.fill(Math.floor((first + row) / repeats) % length, row, end);
    row = end;
  }
  for (let row = period; row < count; row *= 2) places.copyWithin(row, 0, row);
  return places;
}

function axisColumns(plan: SweepPlan): (axis: number, span: Span) => Float64Array {
  const fillers = axisFillers(plan);
  return (axis, { first, count }) => {
    const column = new Float64Array(count);
    fillers[axis](column, first);
    return column;
  };
}

type FilePlan = SweepPlan & { format: RowFormat; fields: SweepField[] };

export const sweepFileJob: Job<FilePlan, Span, Tally & { piece: Piece }> = {
  name: "sweep-file",
  open(plan) {
    const { fields, format } = plan;
    const slide = openList(sweepList(plan));
    const encode = CODECS[format].encoder(fields);
    const valuesAlong = axisColumns(plan);
    let last: { count: number; results: ResultColumns } | undefined;
    return (span) => {
      const { count } = span;
      if (last?.count !== count)
        last = { count, results: emptyResults(count, resultsAmong(fields)) };
      const { results } = last;
      const tally = slide(span, results);
      const columns = fields.map(({ name, axis, labels }) => {
        if (axis === undefined) return results[name];
        return labels ? placesAlong(plan, axis, span) : valuesAlong(axis, span);
      });
      return { ...tally, piece: encode(columns, count) };
    };
  },
};

function aboutSweep({ setup, shot, axes, derived }: SweepPlan): object {
  return {
    engine_version: ENGINE_VERSION,
    fixed: inputFields(
      setup,
      [...axes, ...(derived.solve ?? [])].map(({ name }) => name),
    ),
    ...derivedFields(shot, derived),
  };
}

export async function writeSweep(
  pool: Pool,
  plan: SweepPlan,
  write: Write,
  options: RowOutput & RunOptions,
): Promise<Summary> {
  const { format, only } = options;
  const fields = sweepFields(plan, only);
  const file = openRowFile(options, fields, aboutSweep(plan), write);
  const summary = await streamSpans(
    pool,
    sweepFileJob,
    { ...plan, format, fields },
    fairSpan(plan, USUAL_POOL, CHUNK_BLOCKS[format]),
    ({ piece }) => file.add(piece),
    options,
  );
  await file.end(repeatable(summary));
  return summary;
}

/** Some consecutive rows of a sweep, from row `first` on. The arrays are the reader's to keep. */
export interface Chunk extends Span {
  /** The swept inputs in SI, and the results as in `ResultColumns`, by their names in a file. */
  columns: Record<string, Float64Array | Uint8Array>;
}

/** The workers run only a few chunks ahead of the reader. */
export async function* sweepChunks(
  pool: Pool,
  plan: SweepPlan,
  { only, signal, onProgress }: Pick<RowOutput, "only"> & RunOptions,
): AsyncGenerator<Chunk, Summary> {
  const fields = sweepFields(plan, only);
  const valuesAlong = axisColumns(plan);
  const spans = spansOf(plan.shots, fairSpan(plan, USUAL_POOL, CHUNK_BLOCKS.columns));
  const summariser = new Summariser();
  const shared = { ...plan, fields: resultsAmong(fields) };
  for await (const part of pool.run(sweepRowsJob, shared, spans, signal)) {
    const span = { first: summariser.shots, count: part.shots };
    const columns = fields.map(
      ({ name, axis }) =>
        [name, axis === undefined ? part.results[name] : valuesAlong(axis, span)] as const,
    );
    summariser.add(part);
    onProgress?.(summariser.shots, plan.shots);
    yield { ...span, columns: Object.fromEntries(columns) };
  }
  return summariser.finish();
}
