// What to do to a plank, station by station.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { shortfall } from "../../../analysis/model/grid.ts";
import { showCount, showLength } from "../../../analysis/model/quantity.ts";
import { setUp } from "../../../analysis/model/shot/setup.ts";
import type { PlankReport } from "../../../analysis/features/survey/report.ts";
import {
  plankAdvice,
  stationAdvice,
  turnsFor,
  turnsText,
} from "../../../analysis/features/survey/stations.ts";
import { uncertaintyNotes } from "../../../analysis/features/survey/survey.ts";
import { surveyUncertainty } from "../../../analysis/study/survey-uncertainty.ts";
import { units } from "../../app/preferences.ts";
import { Rows } from "../../controls/rows.tsx";
import { Section } from "../../controls/section.tsx";
import type { TableState } from "./state.ts";

/** A dense scan has too many stations to list. */
const MAX_ADVICE = 25;

export function Advice({ report, state }: { report: PlankReport; state: TableState }): JSX.Element {
  const { shape, shot } = report;
  const { target, threadPitch, resolution } = state;
  const uncertainty = useMemo(
    () => shot.survey && surveyUncertainty(shot, { resolution, ...shot.survey }),
    [shot, resolution],
  );
  const { length, width } = setUp(shot).values;
  const all = shape.stations.map((station) => ({
    x: station.x_m,
    advice: stationAdvice(station, width, target, units.value),
    turns: turnsText(turnsFor(station, target, threadPitch)),
  }));
  const faulty = all.filter(({ advice }) => advice !== "");
  const stride = Math.ceil(faulty.length / MAX_ADVICE);
  const extended = [shot.survey, shot.waxMap].flatMap(
    (grid) => (grid && shortfall(grid, length, width)) ?? [],
  );
  const finding = `${String(faulty.length)} of ${showCount(all.length, "station")} ${faulty.length === 1 ? "needs" : "need"} work, for a crown of ${showLength(target, units.value)}. Left and right are the shooter's.`;
  return (
    <Section title="What to adjust" finding={finding}>
      {faulty.length > 0 && (
        <Rows
          class="advice"
          rows={faulty
            .filter((_, i) => i % stride === 0)
            .map(({ x, advice, turns }) => [
              `At ${showLength(x, units.value)}`,
              [advice, turns && <span class="hint"> Adjuster: {turns}.</span>],
            ])}
        />
      )}
      {stride > 1 && <p class="hint">One station in {stride} is listed.</p>}
      {plankAdvice(shape, length, units.value).map((note) => (
        <p key={note}>{note}</p>
      ))}
      {uncertainty && <p>{uncertaintyNotes(uncertainty, units.value).join(" ")}</p>}
      {extended.map((note) => (
        <p key={note} class="hint">
          Note that {note}.
        </p>
      ))}
      {faulty.length === 0 && <p>Every station is within a feeler gauge of the target.</p>}
    </Section>
  );
}
