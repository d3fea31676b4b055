// What the pages of studies share: a run, its named figures and warnings, and keeping it. The rest are slots.

import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { FIGURES, type FigureName } from "../../../analysis/features/figure/index.ts";
import type {
  Studies,
  Study,
  StudyKind,
  StudyRequests,
  StudyResults,
} from "../../../analysis/features/studies.ts";
import type { Chart } from "../../../analysis/plot/chart.ts";
import { Figure } from "../../chart/figure.tsx";
import type { Summary } from "../../../analysis/study/running/summary.ts";
import { Bench, RunStatus } from "../../app/bench.tsx";
import { StudyBar } from "../../study/study-bar.tsx";
import { useStudyRun } from "../../study/use-study-run.ts";
import { Warnings } from "../../study/warnings.tsx";

interface StudyPageProps<Kind extends StudyKind> extends Omit<
  ComponentProps<typeof Bench>,
  "footer" | "children"
> {
  study: Study & Studies[Kind] & StudyRequests[Kind] & { kind: Kind };
  /** The first leads. */
  figures: readonly FigureName[];
  /** Whether one of the others has anything to tell of this result. */
  shows?: (figure: FigureName, result: StudyResults[Kind] | undefined) => boolean;
  /** Between the first figure and the rest. */
  details?: (result: StudyResults[Kind]) => ComponentChildren;
  footer?: ComponentChildren;
}

export function StudyPage<Kind extends StudyKind>({
  study,
  figures,
  shows,
  details,
  footer,
  fault,
  ...bench
}: StudyPageProps<Kind>): JSX.Element {
  const run = useStudyRun<Kind, Chart[]>(
    study,
    (result) => figures.map((name) => FIGURES[name].chart(result)),
    figures[0],
  );
  const { result, charts } = run.result ?? {};
  const { shots = 0, seconds = 0 } = (result ?? {}) as Partial<Summary>;
  return (
    <Bench
      {...bench}
      fault={fault ?? run.fault}
      footer={
        <>
          <StudyBar settings={bench.settings} study={study} finished={run.finished} />
          {footer}
        </>
      }
    >
      <Figure chart={charts?.[0]} source={{ chart: figures[0], study }} isLead>
        <RunStatus run={run} last={shots > 1 ? { shots, seconds } : undefined} />
      </Figure>
      <Warnings result={result} />
      {result && details?.(result)}
      {figures.map(
        (chart, i) =>
          i > 0 &&
          shows?.(chart, result) !== false && (
            <Figure key={i} chart={charts?.[i]} source={{ chart, study }} />
          ),
      )}
    </Bench>
  );
}
