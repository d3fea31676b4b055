// A study's result, in each form that its kind gives: words, warnings, a chart and rows.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { writeDataset } from "../../../analysis/tables/rows/dataset.ts";
import type { FigureName } from "../../../analysis/features/figure/index.ts";
import { kindNamed, type Study, type StudyResult } from "../../../analysis/features/studies.ts";
import { attempt } from "../../app/fault.ts";
import { units } from "../../app/preferences.ts";
import { DatasetView } from "../../chart/dataset-view.tsx";
import { Figure } from "../../chart/figure.tsx";
import { RowDownloads } from "../../controls/row-downloads.tsx";
import { Warnings } from "../../study/warnings.tsx";

export function Results({
  study,
  result,
  figure,
}: {
  study: Study;
  result: StudyResult;
  figure: string | undefined;
}): JSX.Element {
  const kind = kindNamed(result.kind);
  const rows = useMemo(() => kind.rows(result), [result]);
  // A chart may not suit every study of its kind.
  const drawn = useMemo(
    () => (figure === undefined ? undefined : attempt(() => kind.charts[figure].chart(result))),
    [result, figure],
  );
  const text = kind.text(result, units.value).trimEnd();
  return (
    <>
      {text.includes("\n") ? (
        <pre class="card report" tabIndex={0} role="region" aria-label="Result">
          {text}
        </pre>
      ) : (
        <p class="finding lead">{text}</p>
      )}
      <Warnings result={result} />
      {drawn &&
        (drawn.fault ? (
          <p class="notice">This chart cannot be drawn: {drawn.fault.message}.</p>
        ) : (
          <Figure chart={drawn.value} source={{ chart: figure as FigureName, study }} />
        ))}
      <section class="card" aria-label="Rows">
        <DatasetView dataset={rows} title={`the ${result.kind}`} />
        <div class="toolbar">
          <RowDownloads
            name={result.kind}
            paper={() => kind.paper?.(result, units.value) ?? rows}
            writeRows={(write, output) => writeDataset(rows, write, output)}
          />
        </div>
      </section>
    </>
  );
}
