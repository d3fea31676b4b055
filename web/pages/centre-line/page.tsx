import type { JSX } from "preact";
import type { CentreLineResult } from "../../../analysis/features/centre-line/centre-line.ts";
import { driftParts } from "../../../analysis/features/centre-line/text.ts";
import type { FigureName } from "../../../analysis/features/figure/index.ts";
import { formatQuantity } from "../../../analysis/model/quantity.ts";
import type { OptionTexts } from "../../../analysis/model/shot/options.ts";
import { units } from "../../app/preferences.ts";
import { useReading } from "../../app/use-reading.ts";
import { Group } from "../../controls/choices.tsx";
import { ShotControls } from "../../controls/shot-controls.tsx";
import { Tiles } from "../../controls/tiles.tsx";
import { linkedStudy } from "../../study/links.ts";
import { StudyPage } from "../kind/study-page.tsx";
import { Checks } from "./checks.tsx";
import "./centre-line.css";

const DEFAULTS: OptionTexts = [["nudge", "0"]];

const CAUSES = {
  tilt: "the mean slope across the width",
  shape: "twist, and other lopsidedness",
  wax: "wax that differs from side to side",
};

const read = (options: OptionTexts) => linkedStudy("centre-line", options);

function shows(figure: FigureName, result: CentreLineResult | undefined): boolean {
  if (figure === "centre-distance") return result?.depends_on_distance === true;
  return (
    figure !== "centre-drift" ||
    (result !== undefined && !(result.symmetric && result.symmetric_wax))
  );
}

function details(result: CentreLineResult): JSX.Element | false {
  const tiles = driftParts(result, units.value).map(([cause, value]) => ({
    label: `Drift from ${cause}`,
    value,
    note: CAUSES[cause],
  }));
  return tiles.length > 0 && <Tiles tiles={tiles} />;
}

export function Page(): JSX.Element {
  const { settings, study, fault } = useReading(DEFAULTS, read);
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
    <StudyPage<"centre-line">
      title="The centre line"
      {...{ settings, fault, study, controls, shows, details }}
      figures={["centre-line", "centre-nudges", "centre-drift", "centre-distance"]}
      footer={
        <Checks
          nudge={study.nudge ?? 0}
          onNudge={(value) => settings.change({ nudge: formatQuantity(value, "length") })}
        />
      }
    />
  );
}
