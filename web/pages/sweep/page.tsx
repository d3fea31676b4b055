import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { resultRows } from "../../../analysis/features/studies.ts";
import { groupDigits } from "../../../analysis/maths/decimal.ts";
import { isDrift } from "../../../analysis/features/sweep/output.ts";
import { writeSweep } from "../../../analysis/features/sweep/file.ts";
import { FIGURES } from "../../../analysis/features/figure/index.ts";
import { showCount } from "../../../analysis/model/quantity.ts";
import { formatDerived } from "../../../analysis/model/derived/options.ts";
import { planSweep } from "../../../analysis/features/sweep/sweep.ts";
import { MAX_KEPT_SHOTS } from "../../../analysis/study/running/shot-list.ts";
import { isUncertain } from "../../../analysis/model/shot/shot.ts";
import { Bench, RunStatus } from "../../app/bench.tsx";
import { linkTo } from "../../app/route.ts";
import { changed, settingsOf, type Settings } from "../../app/settings.ts";
import { useReading } from "../../app/use-reading.ts";
import { pool } from "../../app/use-study.ts";
import { Figure } from "../../chart/figure.tsx";
import { Segments, Tick } from "../../controls/choices.tsx";
import { DerivedControls } from "../../controls/derived/derived-controls.tsx";
import { RowDownloads } from "../../controls/row-downloads.tsx";
import { ShotControls } from "../../controls/shot-controls.tsx";
import { linkOptions } from "../../study/links.ts";
import { StudyBar } from "../../study/study-bar.tsx";
import { heldOptions } from "../../study/switch-view.ts";
import { restingConstants } from "../../study/table-options.ts";
import { Warnings } from "../../study/warnings.tsx";
import { showView } from "./axes.ts";
import { AxisControls } from "./axis-controls.tsx";
import { useCoarseMap } from "./use-coarse-map.ts";
import { usePacedRun } from "./use-paced-run.ts";
import {
  FIGURE_OF,
  DEFAULTS,
  readSweepView,
  VIEWS,
  withFittingOutput,
  type SweepView,
} from "./views.ts";
import { Welcome } from "./welcome.tsx";

function SweepControls({
  settings,
  current,
}: {
  settings: Settings;
  current: SweepView;
}): JSX.Element {
  const { view, sweep } = current;
  const batch = [...heldOptions(sweep), ...formatDerived(sweep, sweep.shot)];
  return (
    <>
      <AxisControls settings={settings} current={current} />
      <ShotControls
        settings={settings}
        shot={sweep.shot}
        varied={sweep.axes.map(({ name }) => name)}
        derived={sweep}
      />
      <DerivedControls settings={settings} shot={sweep.shot} derived={sweep} />
      {isUncertain(sweep.shot) && view === "curves" && (
        <Tick
          label="Show the table's uncertainty"
          value={sweep.band !== false}
          onChange={(isShown) =>
            settings.change({ band: undefined, "no-band": isShown ? undefined : "yes" })
          }
        />
      )}
      <p class="hint">
        To slide a shot for each row of a file of your own, use{" "}
        <a href={linkTo("batch", [...batch, ...restingConstants(settings.options)])}>Batch</a>.
      </p>
    </>
  );
}

export function Page(): JSX.Element {
  const { study: current, fault } = useReading(DEFAULTS, readSweepView);
  const { view, sweep, output, y } = current;
  const figure = FIGURE_OF[view];
  const coarse = useCoarseMap(current);
  // Another output needs no new run. A result that stands in for the next may lack it.
  const banded = useMemo(
    () =>
      view === "curves" && isUncertain(sweep.shot) ? { ...sweep, band: sweep.band ?? true } : sweep,
    [sweep, view],
  );
  const run = usePacedRun(
    banded,
    (result) => (name: string) =>
      FIGURES[figure].chart(result, result.outputs.find(({ symbol }) => symbol === name)?.symbol),
    figure,
  );
  const shown = run.result;
  const chart = useMemo(() => shown?.charts(output.symbol), [shown, output.symbol]);
  const isAwaited = run.status === "running" || run.status === "stopped";
  const firstLook = useMemo(
    () =>
      coarse && isAwaited
        ? {
            chart: FIGURES[figure].chart(coarse.result, output.symbol),
            note: `A coarse first look, from ${showCount(coarse.result.shots, "shot")}. The map itself needs all ${groupDigits(coarse.shots)}.`,
          }
        : undefined,
    [coarse, isAwaited, figure, output.symbol],
  );
  // Written out in full, so that a change to one control keeps what the link left unsaid.
  const settings = useMemo(
    () =>
      settingsOf(changed(linkOptions(sweep, view), { y }), (next) =>
        withFittingOutput(current, next),
      ),
    [current],
  );
  // A run renders the page as it starts and as it ends, and changes none of the controls.
  const controls = useMemo(
    () => <SweepControls settings={settings} current={current} />,
    [current],
  );
  return (
    <>
      <Welcome sweep={sweep} />
      <Bench
        title={isDrift(output) ? "Drift across a sweep" : "Across a sweep"}
        read={readSweepView}
        settings={settings}
        fault={fault ?? run.fault}
        tabs={
          <Segments
            label="View"
            value={view}
            choices={{ ...VIEWS, ...(!isDrift(output) && { map: "Map" }) }}
            onChange={(next) => showView(settings, current, next)}
          />
        }
        controls={controls}
        footer={
          <StudyBar
            settings={settings}
            study={banded}
            finished={run.finished && { ...run.finished, y: isDrift(output) ? y : output.symbol }}
          />
        }
      >
        <Figure
          chart={firstLook ? undefined : chart}
          firstLook={firstLook}
          source={{ chart: figure, study: banded, ...(!isDrift(output) && { y: output.symbol }) }}
          isLead
          isLive
        >
          {shown && (
            <RowDownloads
              name="sweep"
              paper={() => resultRows(shown.result)}
              writeRows={(write, rows) =>
                writeSweep(pool, planSweep(shown.study, MAX_KEPT_SHOTS), write, rows)
              }
            />
          )}
          <RunStatus run={run} last={shown?.result} />
        </Figure>
        <Warnings result={shown?.result} />
      </Bench>
    </>
  );
}
