import type { JSX } from "preact";
import { curvesChart } from "../../../analysis/figures/charts/curves.ts";
import { mapChart } from "../../../analysis/figures/charts/map.ts";
import { writeSweep } from "../../../analysis/files/write/sweep-text.ts";
import {
  MOST_KEPT_SHOTS,
  planSweep,
  runSweep,
  type Sweep,
} from "../../../analysis/studies/sweep.ts";
import type { RunOptions } from "../../../analysis/workers/pool.ts";
import { Bench, RunStatus } from "../../app/bench.tsx";
import { settingsOf } from "../../app/settings.ts";
import { pool, useReading, useRun, workersStarted } from "../../app/use-study.ts";
import { Figure } from "../../chart/figure.tsx";
import { Action } from "../../controls/action.tsx";
import { Segments } from "../../controls/choices.tsx";
import { download } from "../../controls/download.ts";
import { ShotControls } from "../../controls/shot-controls.tsx";
import { axesFor, AxisControls, showSweep } from "./axis-controls.tsx";
import { OPENING, readSweepView, spellView, type SweepView, VIEWS } from "./views.ts";

async function runView({ view, ...sweep }: SweepView, options: RunOptions) {
  await workersStarted();
  const result = await runSweep(pool, sweep, options);
  return {
    sweep,
    result,
    chart:
      view === "curves"
        ? curvesChart(result)
        : mapChart(result, view === "map" ? "drift" : "error"),
  };
}

/** The same file as the sweep command writes. Blobs keep a large one out of the page's memory. */
async function downloadCsv(sweep: Sweep): Promise<void> {
  const parts: Blob[] = [];
  await writeSweep(pool, planSweep(sweep, MOST_KEPT_SHOTS), "csv", (chunk) =>
    parts.push(new Blob([chunk])),
  );
  download("sweep.csv", parts, "text/csv");
}

export function SweepPage(): JSX.Element {
  const { settings, study, fault } = useReading(OPENING, readSweepView);
  const run = useRun(JSON.stringify(study), (options) => runView(study, options));
  const shown = run.result;
  // Written out in full, so that a change to one control keeps what the link left unsaid.
  const full = settingsOf(spellView(study));
  return (
    <Bench
      title="Drift across a sweep"
      settings={settings}
      fault={fault ?? run.fault}
      tabs={
        <Segments
          label="View"
          value={study.view}
          choices={VIEWS}
          onChange={(view) => showSweep(full, study, view, axesFor(view, study))}
        />
      }
      controls={
        <>
          <AxisControls settings={full} sweep={study} />
          <ShotControls
            settings={full}
            shot={study.shot}
            varied={study.axes.map(({ name }) => name)}
          />
        </>
      }
    >
      <Figure chart={shown?.chart} isLead>
        {shown && <Action run={() => downloadCsv(shown.sweep)}>Download CSV</Action>}
        <RunStatus run={run} last={shown?.result} />
      </Figure>
    </Bench>
  );
}
