// Bringing a survey in, and what it shows.

import type { JSX } from "preact";
import { surveyedValues } from "../../../analysis/features/survey/origin.ts";
import { readSurvey } from "../../../analysis/tables/read/grids.ts";
import { frozen, RESOLUTION, type Grid } from "../../../analysis/model/grid.ts";
import { setUp } from "../../../analysis/model/shot/setup.ts";
import type { Table } from "../../../analysis/model/table.ts";
import { allFrom } from "../../../analysis/model/table-origins.ts";
import { SURVEY_EXAMPLES, SURVEY_TEMPLATE } from "../../../analysis/features/survey/examples.ts";
import type { PlankReport } from "../../../analysis/features/survey/report.ts";
import { resolutionOf } from "../../../analysis/study/derived/survey-errors.ts";
import { TARGET_CROWN, THREAD_PITCH } from "../../../analysis/features/survey/stations.ts";
import { Group } from "../../controls/choices.tsx";
import { download } from "../../../analysis/plot/browser/download.ts";
import { QuantityField, Slider } from "../../controls/fields.tsx";
import { Advice } from "./advice.tsx";
import { BringIn } from "../../bring-in/bring-in.tsx";
import { Examples } from "./examples.tsx";
import type { OwnTable, ViewProps } from "./own-table.ts";
import { formatLength } from "./state.ts";
import { TypedGrid } from "./typed-grid.tsx";

function taker(own: OwnTable, key: "survey" | "waxMap") {
  return (read: Grid, corrected?: Table): Table => {
    const grid = frozen(read);
    const values = key === "survey" ? surveyedValues(grid) : allFrom("surveyed", { waxMap: grid });
    // Refuses a wax map whose friction falls to nothing between its readings.
    setUp(values.table);
    own.put(values, corrected);
    return values.table;
  };
}

export function SurveyControls(props: ViewProps): JSX.Element {
  const { own, state } = props;
  const { survey } = state.shot;
  const { length, width } = own.table;
  return (
    <>
      <Group title="Your readings">
        <BringIn
          what="a survey"
          wanted={{ what: "survey", length, width }}
          take={taker(own, "survey")}
        >
          <button onClick={() => download("survey.csv", [SURVEY_TEMPLATE], "text/csv")}>
            Template
          </button>
        </BringIn>
        <details>
          <summary>A wax map</summary>
          <p class="hint">Columns x, y and mu.</p>
          <BringIn
            what="a wax map"
            wanted={{ what: "waxMap", length, width }}
            take={taker(own, "waxMap")}
          />
        </details>
      </Group>
      <Examples {...props} all={SURVEY_EXAMPLES} />
      <Group title="The advice">
        <Slider
          parameter={TARGET_CROWN}
          value={state.target}
          onChange={(crown) => own.settings.change({ "target-crown": formatLength(crown) })}
        />
        <QuantityField
          parameter={THREAD_PITCH}
          value={state.threadPitch}
          onChange={(pitch) => own.settings.change({ "thread-pitch": formatLength(pitch) })}
        />
        {survey && (
          <QuantityField
            parameter={RESOLUTION}
            value={resolutionOf({ resolution: state.resolution, ...survey })}
            onChange={(resolution) => {
              // The table keeps it, for its intervals. An example is no part of the table.
              const table = { survey: frozen({ ...survey, resolution }) };
              if (state.example) own.settings.change({ resolution: formatLength(resolution) });
              else own.put({ table, origins: { survey: own.origins.survey } }, { survey });
            }}
          />
        )}
      </Group>
    </>
  );
}

type ReportProps = ViewProps & { report: PlankReport | undefined };

export function SurveyCharts({ own, state, report }: ReportProps): JSX.Element {
  const { length, width } = setUp(own.table).values;
  return (
    <>
      <div class="card">
        <details>
          <summary>How to measure your plank</summary>
          <ol class="how-to stack">
            <li>
              Brush off the wax. Mark a station every two or three feet from the shooter&apos;s end,
              and over each adjuster.
            </li>
            <li>
              Lay a machinist&apos;s straightedge across the plank. At each edge, the quarters and
              the centre, note the thickest feeler gauge that slips under it. Where none does, write
              0.
            </li>
            <li>
              If the straightedge rocks, the plank is convex. Hold it so that the gaps at the two
              edges are equal.
            </li>
            <li>
              Gaps cannot show tilt, and a tilt that you cannot see can steer more than the crown
              does. Put a spirit level on the straightedge, and note its slope: positive if the
              shooter&apos;s left is high. A shim of 1 mm under one end of a 1 m level is 1 mm/m.
            </li>
          </ol>
        </details>
        <details>
          <summary>Type your readings</summary>
          <TypedGrid
            {...{ length, width }}
            take={(text, corrected) =>
              taker(own, "survey")(readSurvey(text, { length, width }), corrected)
            }
          />
        </details>
      </div>
      {report && <Advice report={report} state={state} />}
    </>
  );
}
