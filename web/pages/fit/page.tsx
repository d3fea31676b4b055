import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { OptionTexts } from "../../../analysis/model/shot/options.ts";
import { parameterWithOption } from "../../../analysis/model/shot/records/parameters.ts";
import {
  allFrom,
  holdsExample,
  sourcedTable,
  withValues,
  type SourcedTable,
} from "../../../analysis/model/table-origins.ts";
import { plankJob } from "../../../analysis/features/survey/report.ts";
import { Bench } from "../../app/bench.tsx";
import { useReading } from "../../app/use-reading.ts";
import { pool, useRun } from "../../app/use-study.ts";
import { Segments } from "../../controls/choices.tsx";
import { freedFor, TableControls } from "../../controls/shot-controls.tsx";
import { AdjustControls } from "./adjust-view.tsx";
import { ExampleNotice } from "./examples.tsx";
import { FitControls, FitResults } from "./fit-view.tsx";
import { KeepBar, SavedList } from "./keep-bar.tsx";
import { ownTableOf, type OwnTable } from "./own-table.ts";
import { FanFigure, PlankFigures } from "./plank-figure.tsx";
import { readState, VIEWS, type TableState } from "./state.ts";
import { SurveyCharts, SurveyControls } from "./survey-view.tsx";
import { useFit } from "./use-fit.ts";
import "./table.css";

const DEFAULTS: OptionTexts = [["example", "warped"]];
const CONTROLS = { survey: SurveyControls, adjust: AdjustControls, fit: FitControls };

const FIGURES = {
  survey: ["stations", "height-map", "sections", "wax-map"],
  adjust: ["wax-map", "stations"],
  fit: [],
} as const;

/** The user's table with whatever the view lays over it: an example, and a change being tried. */
function shownTable({ example, shot, changed }: TableState, own: OwnTable): SourcedTable {
  const { survey } = shot;
  const before = sourcedTable(shot, allFrom("example", example ? { survey } : {}), own);
  const after = sourcedTable(changed).table;
  return sourcedTable(
    changed,
    before,
    allFrom(holdsExample(before) ? "example" : "adjusted", after),
  );
}

/** Reports on the changed plank, and on the plank as it was if that differs. */
function usePlankReports({ fit, shot, changed }: TableState) {
  const shots = fit ? [] : changed === shot ? [shot] : [changed, shot];
  const key = useMemo(() => JSON.stringify(shots), [shot, changed]);
  const run = useRun(key, ({ signal }) =>
    Promise.all(shots.map((each) => pool.once(plankJob, each, signal))),
  );
  return { fault: run.fault, report: run.result?.at(0), before: run.result?.at(1) };
}

export function Page(): JSX.Element {
  const { settings, study: state, fault } = useReading(DEFAULTS, readState);
  const { view, example, fit, target } = state;
  const own = ownTableOf(settings);
  const { report, before, fault: plankFault } = usePlankReports(state);
  const { run, done } = useFit(state, own);
  const base = shownTable(state, own);
  const shown = done ? withValues(base, done.values) : base;
  const varied =
    fit?.free
      .flatMap((option) => parameterWithOption(option) ?? [])
      .filter((name) => name in own.table) ?? [];
  const props = { own, state };
  const Controls = CONTROLS[view];
  return (
    <Bench
      title="My table"
      settings={settings}
      fault={fault ?? plankFault}
      tabs={
        <Segments
          label="View"
          value={view}
          choices={VIEWS}
          onChange={(next) => own.settings.change({ view: next })}
        />
      }
      controls={
        <>
          <Controls {...props} {...{ done }} />
          <TableControls
            settings={own.settings}
            shot={fit ? freedFor(state.own, varied) : state.shot}
            varied={varied}
            asksStart={view === "fit"}
          />
        </>
      }
      footer={
        <div class="results">
          {view === "survey" && <SurveyCharts {...props} report={report} />}
          {report && <PlankFigures names={FIGURES[view]} {...{ report, target }} />}
          <SavedList />
        </div>
      }
    >
      <KeepBar
        own={own}
        shown={shown}
        isApart={example !== undefined || state.changed !== state.shot}
        isFitting={fit !== undefined && !done}
      />
      {example !== undefined && (
        <ExampleNotice {...props} shown={fit && !done ? undefined : shown} />
      )}
      {view === "fit" ? (
        <FitResults {...props} run={run} done={done} />
      ) : (
        <FanFigure key={view} {...{ report, before }} />
      )}
    </Bench>
  );
}
