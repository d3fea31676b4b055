// The hanger's figures for a crowned bed: its contact from above, and its pressure beside a flat bed's.

import { interpolateRgb } from "d3-interpolate";
import type { Data } from "plotly.js-dist";
import type { Point } from "../../maths/disc-moments.ts";
import { FACTS, WEIGHT_RADIUS } from "../../model/equipment/facts.ts";
import { type Hanger, placeAcross } from "../../model/hanger.ts";
import { showNumber, shownUnit, showQuantity } from "../../model/quantity.ts";
import { bearingOf, contactPatches } from "../../theory/bearing.ts";
import type { HangerResult } from "../../theory/hanger.ts";
import { axis, type Chart, datasetOf, heightFor, inUnit, lineTrace } from "../../plot/chart.ts";
import { BED_METHODS, contactText, PEAK_TITLE, verdictText, weightText } from "./text.ts";
import { dashed, methodMarks, stroke, type Style } from "../../plot/style.ts";
import { lengthColumn, withUnit } from "../../plot/captions/text.ts";
import { marker } from "./charts.ts";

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

function outlineTrace(name: string, outlines: Point[][], style: Style, marks: object): Data {
  const { size } = shownUnit("length", style.units);
  const points = outlines.flatMap((outline) => [...outline, outline[0], [NaN, NaN]]).slice(0, -1);
  const [x, y] = [0, 1].map((i) =>
    inUnit(
      points.map((point) => point[i]),
      size,
    ),
  );
  return lineTrace(name, x, y, { mode: "lines", ...marks });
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
    draw(style) {
      const { palette, units } = style;
      const reach = 1.12 * WEIGHT_RADIUS;
      const [end, side] = [hanger.overhang, placeAcross(hanger).side].map((over) =>
        Math.max(-reach, Math.min(reach, WEIGHT_RADIUS - over)),
      );
      const plank: Point[] = [
        [-reach, -reach],
        [end, -reach],
        [end, side],
        [-reach, side],
      ];
      const filled = (fillcolor: string) => ({ fill: "toself", fillcolor, line: { width: 0 } });
      const thin = { width: stroke(style, 0.6), color: palette.ink };
      const base = { line: { ...thin, dash: dashed(style) } };
      const touch = {
        mode: "lines+markers",
        line: { color: palette.blue, width: stroke(style, 1.5) },
        marker: { color: palette.blue, size: stroke(style, 4) },
      };
      const { size } = shownUnit("length", units);
      const range: [number, number] = [-reach / size, reach / size];
      const shared = { range, constrain: "domain", showgrid: false } as const;
      return {
        data: [
          outlineTrace("Plank", [plank], style, filled(palette.wood)),
          ...shades.map((outlines, i) =>
            outlineTrace(
              i === 0 ? "Contact" : `Over ${showNumber(levels[i], 3)}`,
              outlines,
              style,
              filled(interpolateRgb(palette.wood, palette.blue)((i + 1) / SHADES.length)),
            ),
          ),
          outlineTrace("Rim", [circle(WEIGHT_RADIUS)], style, { line: thin }),
          ...(baseRadius < WEIGHT_RADIUS
            ? [outlineTrace("Base", [circle(baseRadius)], style, base)]
            : []),
          ...(touches ? [outlineTrace("Touches", lines, style, touch)] : []),
        ],
        layout: {
          height: heightFor(style, 0.9, 20, 30),
          xaxis: axis(style, withUnit("Toward the end", "length", units), shared),
          yaxis: axis(style, withUnit("Toward the side", "length", units), {
            ...shared,
            scaleanchor: "x",
          }),
        },
      };
    },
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
      overhangs.map((end, i) => [end, ...inUnit([crowned[i], flat[i]], 1)]),
    ),
    draw(style) {
      const { size } = shownUnit("length", style.units);
      const x = inUnit(overhangs, size);
      const line = { color: style.palette.faint, width: stroke(style, 0.7), dash: dashed(style) };
      return {
        data: [
          lineTrace("This crown", x, inUnit(crowned, 1), methodMarks("engine", style)),
          lineTrace("Flat", x, inUnit(flat, 1), { mode: "lines", line }),
          ...(hanger.overhang >= 0 && own > 0
            ? [marker("This weight", hanger.overhang / size, own, "circle", style)]
            : []),
        ],
        layout: {
          height: heightFor(style, 0.42, 16, 24),
          xaxis: axis(style, withUnit("Overhang", "length", style.units), {
            range: [-0.02 * (WEIGHT_RADIUS / size), 1.02 * (WEIGHT_RADIUS / size)],
          }),
          yaxis: axis(style, PEAK_TITLE, { type: "log" }),
        },
      };
    },
  };
}
