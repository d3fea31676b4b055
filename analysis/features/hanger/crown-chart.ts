// The hanger's figures for a crowned bed: its contact from above, and its pressure beside a flat bed's.

import type { Point } from "../../maths/disc-moments.ts";
import { FACTS, WEIGHT_RADIUS } from "../../model/equipment/facts.ts";
import { type Hanger, placeAcross } from "../../model/hanger.ts";
import { showNumber, showQuantity } from "../../model/quantity.ts";
import { orNull } from "../../model/shot/result.ts";
import { type RowMark, joined } from "../../plot/marks/graphic.ts";
import { bearingOf, contactPatches } from "../../theory/bearing.ts";
import type { HangerResult } from "../../theory/hanger.ts";
import { type Chart, datasetOf } from "../../plot/chart.ts";
import { heightFor } from "../../plot/style.ts";
import { BED_METHODS, contactText, verdictText, weightText } from "./text.ts";
import { lengthColumn } from "../../plot/captions/text.ts";
import { marker, PRESSURE_AXES } from "./charts.ts";

const CROWN_METHOD =
  "The plank's section is a parabola, so under a flat base the penetration is a plane plus a term in y², clipped at zero.";
const RIGID_METHOD =
  "The weight and the plank are both rigid. They touch where the flat base meets the plank's parabolic section, with the centre of mass over that contact.";

function loadText({ mass = FACTS.weightMass.value }: Hanger, stiffness?: number): string {
  const bed = stiffness ? `a bed of ${showQuantity(stiffness, "stiffness")} (reconstructed)` : "";
  return `a weight of ${showQuantity(mass, "mass")}${bed && ` on ${bed}`}`;
}

/** Shares of the peak at which the shading steps. */
export const SHADES = [0, 0.25, 0.5, 0.75];
const CIRCLE_POINTS = 120;

function circle(radius: number): Point[] {
  return Array.from({ length: CIRCLE_POINTS + 1 }, (_, i) => {
    const angle = (2 * Math.PI * i) / CIRCLE_POINTS;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
}

function outlines(name: string, shapes: Point[][], look: Partial<RowMark>): RowMark {
  const closed = shapes.map((shape) => [...shape, shape[0]]);
  const [x, y] = [0, 1].map((i) => joined(closed, (point) => point[i]));
  return { mark: "line", name, x, y, width: 0.6, ...look };
}

const REACH = 1.12 * WEIGHT_RADIUS;

function plankUnder(hanger: Hanger): Point[] {
  const [end, side] = [hanger.overhang, placeAcross(hanger).side].map((over) =>
    Math.max(-REACH, Math.min(REACH, WEIGHT_RADIUS - over)),
  );
  return [
    [-REACH, -REACH],
    [end, -REACH],
    [end, side],
    [-REACH, side],
  ];
}

export function contactChart(result: HangerResult): Chart {
  const { hanger, stands, peak_pressure_ratio: peak, touches } = result;
  const { baseRadius = WEIGHT_RADIUS } = hanger;
  const levels = peak === null ? [] : SHADES.map((share) => share * peak);
  const shades = levels.map((level) => contactPatches(hanger, result, level));
  const lines = (touches ?? []).map(({ from_x_m, to_x_m, y_m }): Point[] => [
    [from_x_m, y_m],
    [to_x_m, y_m],
  ]);
  const isRigidCrown = Boolean(hanger.crown) && hanger.stiffness === undefined;
  return {
    title: "Where the weight touches",
    finding: (units) =>
      stands
        ? `The weight rests on ${contactText(result)}${peak === null ? ", an area of 0." : `, at up to ${showNumber(peak, 3)} times mg/πR².`}`
        : verdictText(result, units),
    caption: (units) =>
      `The contact under ${loadText(hanger, hanger.stiffness)}, from above and to scale, measured from the centre of its base. ${isRigidCrown ? "Both bodies are rigid, so there is no pressure to show." : "Pressures are multiples of the weight spread over its whole outline (mg/πR²)."} ${weightText(hanger, units)}`,
    methods: isRigidCrown
      ? [RIGID_METHOD]
      : [...BED_METHODS, ...(hanger.crown ? [CROWN_METHOD] : [])],
    dataset: datasetOf(
      [
        { field: "pressure_ratio", label: "Pressure ratio" },
        { field: "outline", label: "Outline" },
        lengthColumn("x_m", "Toward the end"),
        lengthColumn("y_m", "Toward the nearer side"),
      ],
      (touches ? [lines] : shades).flatMap((outlines, shade) =>
        outlines.flatMap((outline, i) =>
          outline.map((point) => [levels.at(shade) ?? null, i + 1, ...point]),
        ),
      ),
    ),
    marks: () => ({
      x: { field: "x_m", range: [-REACH, REACH] },
      y: { field: "y_m", label: "Toward the side", range: [-REACH, REACH] },
      backdrop: (style) => ({
        height: heightFor(style, 0.9, 20, 30),
        xaxis: { constrain: "domain", showgrid: false },
        yaxis: { constrain: "domain", showgrid: false, scaleanchor: "x" },
      }),
      marks: [
        outlines("Plank", [plankUnder(hanger)], { mark: "area", colour: "wood" }),
        ...shades.map((shapes, i) =>
          outlines(i === 0 ? "Contact" : `Over ${showNumber(levels[i], 3)}`, shapes, {
            mark: "area",
            colour: { shade: (i + 1) / SHADES.length },
          }),
        ),
        outlines("Rim", [circle(WEIGHT_RADIUS)], {}),
        baseRadius < WEIGHT_RADIUS && outlines("Base", [circle(baseRadius)], { dash: "dash" }),
        outlines("Touches", lines, { colour: "blue", width: 1.5, symbol: "circle" }),
      ],
    }),
  };
}

const CURVE_POINTS = 50;

/** A rigid crown has no pressure, so that is shown on the usual bed. */
export function crownedPressureChart({ hanger }: HangerResult): Chart {
  const { stiffness = FACTS.bedStiffness.value, crown } = hanger;
  const peakAt = (overhang: number, bedCrown = crown): number =>
    bearingOf({ ...hanger, stiffness, overhang, crown: bedCrown })?.peak_pressure_ratio ?? NaN;
  const overhangs = Array.from(
    { length: CURVE_POINTS },
    (_, i) => (WEIGHT_RADIUS * i) / CURVE_POINTS,
  );
  const [crowned, flat] = [crown, 0].map((bed) => overhangs.map((end) => peakAt(end, bed)));
  const own = peakAt(hanger.overhang);
  return {
    title: "A crown concentrates the pressure",
    finding: () =>
      Number.isNaN(crowned[0] + flat[0])
        ? "The weight is too far over the side to press on both beds at any overhang."
        : `With its rim at the end, the peak pressure is ${showNumber(crowned[0], 3)} times mg/πR² on this crown, and ${showNumber(flat[0], 3)} on a flat plank.`,
    caption: (units) =>
      `Peak pressure against overhang, under ${loadText(hanger, stiffness)}, as a multiple of the weight spread over its whole outline (mg/πR²). ${weightText(hanger, units)}`,
    methods: [...BED_METHODS, CROWN_METHOD],
    dataset: datasetOf(
      [
        lengthColumn("overhang_m", "Overhang"),
        { field: "peak_pressure_ratio", label: "Peak pressure ratio" },
        { field: "flat_peak_pressure_ratio", label: "On a flat plank" },
      ],
      overhangs.map((end, i) => [end, orNull(crowned[i]), orNull(flat[i])]),
    ),
    marks: () => ({
      ...PRESSURE_AXES,
      marks: [
        { mark: "line", name: "This crown" },
        {
          mark: "line",
          name: "Flat",
          y: "flat_peak_pressure_ratio",
          colour: "faint",
          dash: "dash",
        },
        hanger.overhang >= 0 && own > 0 && marker("This weight", hanger.overhang, own),
      ],
    }),
  };
}
