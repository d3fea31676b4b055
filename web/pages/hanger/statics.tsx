// What the weight does, in words, pictures and numbers.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { contactText, PEAK_TITLE } from "../../../analysis/features/hanger/text.ts";
import { FACTS, WEIGHT_RADIUS } from "../../../analysis/model/equipment/facts.ts";
import { type Hanger, placeAcross } from "../../../analysis/model/hanger.ts";
import { showNumber, showPercent } from "../../../analysis/model/quantity.ts";
import { bandAt, BAND_POINTS } from "../../../analysis/model/equipment/bands.ts";
import type { HangerResult } from "../../../analysis/theory/hanger.ts";
import { Segments } from "../../controls/choices.tsx";
import { Tiles } from "../../controls/tiles.tsx";
import type { Edge } from "./handle.tsx";
import { SideView, TopView } from "./scene.tsx";

function pointsFor({ stands, hanger }: HangerResult): number {
  const length = FACTS.plankLength.value;
  if (!stands) return 0;
  // An overhang may be too slight to survive being added to the plank's length.
  if (hanger.overhang > 0) return BAND_POINTS.hanger;
  return Math.min(
    BAND_POINTS.three,
    BAND_POINTS[bandAt(length + hanger.overhang - WEIGHT_RADIUS, length)],
  );
}

const EDGES = { overhang: "The end", side: "The side" };

export function Scene(props: {
  result: HangerResult;
  onMove: (changes: Partial<Hanger>) => void;
}): JSX.Element {
  const { hanger } = props.result;
  const { side } = placeAcross(hanger);
  // Only the reader turns the view, so that it holds still while the weight moves.
  const [edge, setEdge] = useState<Edge>(side > Math.max(0, hanger.overhang) ? "side" : "overhang");
  return (
    <figure class="card">
      <div class="hanger-views">
        <SideView {...props} edge={edge} />
        <TopView {...props} />
      </div>
      {(side > 0 || edge === "side") && (
        <div class="toolbar">
          <Segments label="Edge in profile" value={edge} choices={EDGES} onChange={setEdge} />
        </div>
      )}
      <figcaption>
        To scale. Drag the weight, or use the arrow keys, with Shift for fine steps and End for the
        limit. The quartered circle is its centre of mass. From above, blue is where it touches the
        plank, darker where it presses harder, and red is over air.
      </figcaption>
    </figure>
  );
}

export function Numbers({ result }: { result: HangerResult }): JSX.Element {
  const { stands, moment_n_m, peak_pressure_ratio: peak } = result;
  const points = pointsFor(result);
  const holding = stands ? "holding it on" : "before it began to lean";
  const heel = `the heel ${result.heel_lifts ? "has lifted" : "is down"}`;
  const bearing = result.hanger.crown ? `on ${contactText(result)}` : heel;
  const tiles = [
    {
      label: "Score",
      value: String(points),
      note: stands ? (points === BAND_POINTS.hanger ? "a hanger" : "no hanger") : "off the plank",
    },
    { label: "Over air", value: showPercent(result.fraction_over_edge, 3), note: "of its outline" },
    {
      label: "Moment about the end",
      value: `${showNumber(1000 * moment_n_m, 3)} N·mm`,
      note: moment_n_m > 0 ? holding : moment_n_m < 0 ? "tipping it off" : "in balance",
    },
    {
      label: PEAK_TITLE,
      value: peak === null ? (stands && !result.touches ? "∞" : "–") : showNumber(peak, 3),
      note: stands ? bearing : "it has fallen",
    },
  ];
  return <Tiles tiles={tiles} />;
}
