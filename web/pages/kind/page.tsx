// The page of any kind of study that has none of its own. All that it shows comes from the kind.

import type { ComponentType, JSX } from "preact";
import { capitalised } from "../../../analysis/plot/captions/text.ts";
import {
  checkStudy,
  kindNamed,
  runStudy,
  STUDY_KINDS,
  type Study,
  type StudyKind,
} from "../../../analysis/features/studies.ts";
import type { OptionTexts } from "../../../analysis/model/shot/options.ts";
import type { Derived } from "../../../analysis/model/derived/derived.ts";
import { Bench, RunStatus } from "../../app/bench.tsx";
import { attempt } from "../../app/fault.ts";
import { linkTo, route } from "../../app/route.ts";
import { settingsOf } from "../../app/settings.ts";
import { useReading } from "../../app/use-reading.ts";
import { pool, useRun } from "../../app/use-study.ts";
import { Select } from "../../controls/choices.tsx";
import { scopeFor } from "../../controls/derived/editing.ts";
import { keyOf, linkedStudy, shotIn, uncheckedStudy, viewIn } from "../../study/links.ts";
import { hasReadings } from "../../study/readings.ts";
import { StudyBar } from "../../study/study-bar.tsx";
import { FileControls } from "./file-controls.tsx";
import { OptionFields } from "./option-fields.tsx";
import { Results } from "./results.tsx";

interface Reading {
  study: Study;
  figure: string | undefined;
  /** Its data has yet to be given. */
  isWaiting: boolean;
}

function read(name: StudyKind, options: OptionTexts): Reading {
  const { charts, files } = kindNamed(name);
  const isCharted = Object.keys(charts).length > 0;
  const figure = isCharted ? viewIn(options, charts) : undefined;
  const study = uncheckedStudy(name, options);
  // Its formulas are checked even while it waits.
  scopeFor({ shot: shotIn(study), derived: study as Derived });
  // What a study with no options at all is refused for is a lack of data, and no fault of the user's.
  const [lack, fault] = [[], options].map(
    (each) => attempt(() => checkStudy(uncheckedStudy(name, each))).fault,
  );
  const isWaiting = fault
    ? fault.message === lack?.message
    : files !== undefined && !hasReadings(study);
  return { study: isWaiting ? study : linkedStudy(name, options), figure, isWaiting };
}

function KindPage({ name }: { name: StudyKind }): JSX.Element {
  const { summary, options: groups, files, charts } = kindNamed(name);
  const { settings, study: reading, fault } = useReading([], (options) => read(name, options));
  const { study, figure, isWaiting } = reading;
  const run = useRun(keyOf(study), async (options) =>
    isWaiting ? undefined : { study, result: await runStudy<StudyKind>(pool, study, options) },
  );
  // The fields keep what was typed, since some options are refused until another is given too.
  const typed = fault ? settingsOf(route.value.options) : settings;
  return (
    <Bench
      title={capitalised(summary)}
      settings={settings}
      fault={fault ?? run.fault}
      controls={
        <>
          {files && <FileControls files={files} study={study} />}
          {Object.keys(charts).length > 1 && (
            <Select
              label="Chart"
              value={figure}
              choices={Object.fromEntries(
                Object.entries(charts).map(([key, chart]) => [key, capitalised(chart.summary)]),
              )}
              onChange={(view) => typed.change({ view })}
            />
          )}
          <OptionFields groups={groups} settings={typed} study={study} />
        </>
      }
      footer={
        <StudyBar
          {...{ settings, study }}
          finished={run.status === "done" && run.result ? { ...run.result, figure } : undefined}
        />
      }
    >
      {isWaiting && (
        <p class="finding lead">
          {files ? (
            "Open a file of readings, or open a saved study."
          ) : (
            <>
              This study needs a measured table. Bring one in on{" "}
              <a href={linkTo("table")}>My table</a>, or open a saved study.
            </>
          )}
        </p>
      )}
      {run.result && (
        <Results study={run.result.study} result={run.result.result} figure={figure} />
      )}
      <RunStatus run={run} />
    </Bench>
  );
}

export function pageForKind(name: string): ComponentType | undefined {
  const kind = STUDY_KINDS.find((each) => each === name);
  return kind && (() => <KindPage name={kind} />);
}
