import type { JSX } from "preact";
import { driftParts } from "../../../analysis/features/centre-line/text.ts";
import {
  driftAcrossChart,
  neutralDistanceChart,
  neutralFanChart,
  nudgesChart,
} from "../../../analysis/features/centre-line/charts.ts";
import { capitalised } from "../../../analysis/plot/captions/text.ts";
import { centreLineWarnings } from "../../../analysis/features/centre-line/kind.ts";
import { withOption } from "../../../analysis/model/input-error.ts";
import { checkValue } from "../../../analysis/model/parameter.ts";
import { formatQuantity, parseQuantity } from "../../../analysis/model/quantity.ts";
import { textOf, without, type OptionTexts } from "../../../analysis/model/shot/options.ts";
import { NUDGE } from "../../../analysis/features/verify/verify.ts";
import { Bench, RunStatus } from "../../app/bench.tsx";
import { units } from "../../app/preferences.ts";
import { useReading } from "../../app/use-reading.ts";
import { Figure } from "../../chart/figure.tsx";
import { Group } from "../../controls/choices.tsx";
import { ShotControls } from "../../controls/shot-controls.tsx";
import { Tiles } from "../../controls/tiles.tsx";
import { linkedStudy } from "../../study/links.ts";
import { StudyBar } from "../../study/study-bar.tsx";
import { useStudyRun } from "../../study/use-study-run.ts";
import { Checks } from "./checks.tsx";
import "./centre-line.css";

const DEFAULTS: OptionTexts = [["nudge", "0"]];

const CAUSES = {
  tilt: "the mean slope across the width",
  shape: "twist, and other lopsidedness",
  wax: "wax that differs from side to side",
};

/** The nudge belongs to the checks, and the rest to the study. */
function read(options: OptionTexts) {
  const nudge = withOption("nudge", () => parseQuantity(textOf(options, "nudge") ?? "0", "length"));
  return {
    nudge: checkValue(NUDGE, nudge),
    study: linkedStudy("centre-line", without(options, "nudge")),
  };
}

export function CentreLinePage(): JSX.Element {
  const { settings, study: asked, fault } = useReading(DEFAULTS, read);
  const { study, nudge } = asked;
  const run = useStudyRun(
    study,
    (result) => ({
      fan: neutralFanChart(result),
      nudges: nudgesChart(result),
      across: driftAcrossChart(result),
      distance: neutralDistanceChart(result),
    }),
    "centre-line",
  );
  const { result, charts } = run.result ?? {};
  const tiles = (result ? driftParts(result, units.value) : []).map(([cause, value]) => ({
    label: `Drift from ${cause}`,
    value,
    note: CAUSES[cause],
  }));
  const controls = (
    <>
      <ShotControls settings={settings} shot={study.shot} varied={["offset", "angle"]} />
      <Group title="Why it is exact">
        <p class="hint">
          On the centre line of a symmetric plank the cross slope is 0, and every sideways term of
          the integrator is a product with that 0.
        </p>
        <p class="hint">
          On a flat plank the same holds at any offset and angle, because the motion is kept in the
          frame of the launch line.
        </p>
        <p class="hint">Nothing tests for a zero offset, and nothing is rounded.</p>
      </Group>
    </>
  );
  return (
    <Bench
      title="The centre line"
      settings={settings}
      fault={fault ?? run.fault}
      controls={controls}
      footer={
        <>
          <StudyBar settings={settings} study={study} finished={run.finished} />
          <Checks
            nudge={nudge}
            onNudge={(value) => settings.change({ nudge: formatQuantity(value, "length") })}
          />
        </>
      }
    >
      <Figure chart={charts?.fan} source={{ chart: "centre-line", study }} isLead>
        <RunStatus run={run} />
      </Figure>
      {(result ? centreLineWarnings(result) : []).map((warning) => (
        <p class="notice" key={warning}>
          {capitalised(warning)}
        </p>
      ))}
      {tiles.length > 0 && <Tiles tiles={tiles} />}
      <Figure chart={charts?.nudges} source={{ chart: "centre-nudges", study }} />
      {result && !(result.symmetric && result.symmetric_wax) && (
        <Figure chart={charts?.across} source={{ chart: "centre-drift", study }} />
      )}
      {result?.depends_on_distance && (
        <Figure chart={charts?.distance} source={{ chart: "centre-distance", study }} />
      )}
    </Bench>
  );
}
