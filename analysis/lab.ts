// The studies, as the library offers them.

import { compareFits, type Comparison, type NamedFit } from "./features/fit/index.ts";
import {
  sweepChunks,
  type Chunk,
  planSweep,
  summariseSweep,
  type Sweep,
} from "./features/sweep/index.ts";
import { runVerify, type Verdict, type VerifyOptions } from "./features/verify/index.ts";
import type { UnitSystem } from "./model/units.ts";
import type { Dataset } from "./plot/chart.ts";
import { type PaperFormat, isPaperFormat, paperTable } from "./plot/export/paper.ts";
import type { Figure } from "./plot/export/print.ts";
import { MAX_STREAMED_SHOTS } from "./study/running/shot-list.ts";
import { writeDataset } from "./tables/rows/dataset.ts";
import type { RowOutput, Write, RowFormat } from "./tables/rows/formats.ts";
import { refuseNearMisses } from "./model/near-miss.ts";
import type { Finished } from "./study/running/repeat.ts";
import type { Summary } from "./study/running/summary.ts";
import { Pool, type RunOptions } from "./workers/pool.ts";
import type { FigureFile } from "./features/figure/figure-file.ts";
import {
  kindFor,
  resultRows,
  runStudy,
  STUDY_KINDS,
  type StudyKind,
  type StudyRequests,
  type StudyResults,
} from "./features/studies.ts";

/** A call for each kind of study. docs/library.md describes them. */
type StudyCalls = {
  [Name in StudyKind]: (
    request: StudyRequests[Name],
    options?: RunOptions,
  ) => Promise<StudyResults[Name]>;
};

export interface Lab extends StudyCalls {
  centreLine: StudyCalls["centre-line"];
  /** A study that names its own `kind`, such as one from `readStudy`. */
  run<Name extends StudyKind>(
    study: StudyRequests[Name] & { kind: Name },
    options?: RunOptions,
  ): Promise<StudyResults[Name]>;
  /** Runs the studies of a figure's file, and gives it ready for Plotly, with its words. */
  plot(figure: FigureFile, options?: RunOptions): Promise<Figure & { dataset: Dataset }>;
  /** A sweep of up to 1e9 shots, keeping no rows. */
  summarise(sweep: Sweep, options?: RunOptions): Promise<Summary>;
  /** The same, as chunks of columns, in order. The generator's own result is the summary. */
  stream(
    sweep: Sweep,
    options?: Pick<RowOutput, "only"> & RunOptions,
  ): AsyncGenerator<Chunk, Summary>;
  /** Runs a study, and gives `write` the bytes of a file of its rows. A sweep's are never all in memory. */
  write<Name extends StudyKind>(
    study: StudyRequests[Name] & { kind: Name },
    write: Write,
    options?: Pick<RowOutput, "only"> & {
      format?: RowFormat | PaperFormat;
      units?: UnitSystem;
    } & RunOptions,
  ): Promise<Finished>;
  /** Ranks fits of the same readings by their error on throws left out. */
  compare(fits: readonly NamedFit[], options?: RunOptions): Promise<Comparison>;
  verify(checks?: VerifyOptions, options?: RunOptions): Promise<Verdict>;
  /** Ends the workers, and rejects any run still going. */
  close(): Promise<void>;
}

/** Workers start when first needed. Their number changes no digit of any result. */
export function openLab(settings: { workers?: number } = {}): Lab {
  refuseNearMisses(settings, ["workers"]);
  const pool = new Pool(settings.workers);
  const calls = STUDY_KINDS.map((name) => [
    name,
    async (request: never, options: RunOptions = {}) =>
      kindFor(name, request).run(pool, request, options),
  ]);
  return {
    ...(Object.fromEntries(calls) as StudyCalls),
    centreLine: async (request, options = {}) =>
      kindFor("centre-line", request).run(pool, request, options),
    run: (study, options) => runStudy(pool, study, options),
    async plot(figure, options) {
      const { printFigureFile, runFigure } = await import("./features/figure/run-figure.ts");
      const chart = await runFigure(pool, figure, options);
      return { ...printFigureFile(chart, figure), dataset: chart.dataset };
    },
    async summarise(sweep, options) {
      kindFor("sweep", sweep);
      return summariseSweep(pool, sweep, options);
    },
    async *stream(sweep, options = {}) {
      kindFor("sweep", sweep);
      return yield* sweepChunks(pool, planSweep(sweep, MAX_STREAMED_SHOTS), options);
    },
    async write(study, write, { format = "csv", units = "inches", ...options } = {}) {
      const kind = kindFor((Object(study) as typeof study).kind, study);
      if (isPaperFormat(format)) {
        const result = await kind.run(pool, study, options);
        await write(
          new TextEncoder().encode(
            paperTable(
              kind.paper?.(result, units) ?? kind.rows(result),
              format,
              units,
              options.only,
            ),
          ),
        );
        return result;
      }
      if (kind.write) return kind.write(pool, study, write, { format, ...options });
      const result = await runStudy(pool, study, options);
      await writeDataset(
        resultRows(result),
        write,
        { format, ...options },
        { digest: result.digest },
      );
      return result;
    },
    compare: (fits, options) => compareFits(pool, fits, options),
    verify: (checks, options) => runVerify(pool, checks, options),
    close: () => pool.close(),
  };
}
