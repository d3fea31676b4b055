import type { JSX } from "preact";
import type { Chart } from "../../../analysis/plot/chart.ts";
import { FIGURES } from "../../../analysis/lab/catalogue.ts";
import type { Study } from "../../../analysis/lab/study.ts";
import { Bench, RunStatus } from "../../app/bench.tsx";
import { settingsOf } from "../../app/settings.ts";
import { useReading } from "../../app/use-reading.ts";
import { Figure } from "../../chart/figure.tsx";
import { Segments } from "../../controls/choices.tsx";
import { ShotControls } from "../../controls/shot-controls.tsx";
import { linkOptions } from "../../study/links.ts";
import { StudyBar } from "../../study/study-bar.tsx";
import { useStudyRun } from "../../study/use-study-run.ts";
import { Warnings } from "../../study/warnings.tsx";
import { ExplainedField, HandControls, RangeControls } from "./controls.tsx";
import {
  FIGURES_OF,
  DEFAULTS,
  readView,
  showView,
  variedIn,
  VIEWS,
  type ViewKind,
} from "./views.ts";

export function SensitivityPage(): JSX.Element {
  const { study: current, fault } = useReading(DEFAULTS, readView);
  const { view, study } = current;
  const figures = FIGURES_OF[view].filter((name) => name !== "chances" || !study.shot.waxMap);
  const run = useStudyRun<ViewKind, Chart[]>(
    study,
    (result) => figures.map((name) => FIGURES[name].chart(result)),
    figures[0],
  );
  const settings = settingsOf(linkOptions(study, view));
  const change = (next: Study): boolean => settings.replace(linkOptions(next, view));
  const charts = run.result?.charts;
  const result = run.result?.result;
  return (
    <Bench
      title="What matters most"
      settings={settings}
      fault={fault ?? run.fault}
      read={readView}
      tabs={
        <Segments
          label="View"
          value={view}
          choices={VIEWS}
          onChange={(next) => showView(settings, current, next)}
        />
      }
      controls={
        <>
          {study.kind === "sensitivity" && <ExplainedField {...{ settings, study }} />}
          {study.kind === "sensitivity" && view === "global" && (
            <RangeControls study={study} onChange={change} />
          )}
          {study.kind === "scatter" && <HandControls study={study} onChange={change} />}
          <ShotControls settings={settings} shot={study.shot} varied={variedIn(study)} />
        </>
      }
      footer={<StudyBar settings={settings} study={study} finished={run.finished} />}
    >
      <Figure chart={charts?.[0]} source={{ chart: figures[0], study }} isLead>
        <RunStatus run={run} last={result && result.shots > 1 ? result : undefined} />
      </Figure>
      <Warnings result={result} />
      {figures.slice(1).map((name, i) => (
        <Figure key={i} chart={charts?.[i + 1]} source={{ chart: name, study }} />
      ))}
    </Bench>
  );
}
