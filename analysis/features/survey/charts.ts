// A plank as it was measured: its maps, its sections, its stations, and a fan of shots on it.

import type { Data } from "plotly.js-dist";
import { equipmentOf } from "../../model/equipment/equipment.ts";
import { showLength, showNumber, shownUnit } from "../../model/quantity.ts";
import { PARAMETERS } from "../../model/shot/records/parameters.ts";
import { setUp } from "../../model/shot/setup.ts";
import type { UnitSystem } from "../../model/units.ts";
import type { FanShot, PlankReport } from "./report.ts";
import {
  axis,
  datasetOf,
  heightFor,
  inUnit,
  lineTrace,
  zeroLine,
  type Chart,
  type DataColumn,
} from "../../plot/chart.ts";
import { fieldTrace } from "../../plot/field.ts";
import {
  DRIFT_METHOD,
  frictionMethod,
  heightMethod,
  slideMethods,
} from "../../plot/captions/methods.ts";
import { plankLayout } from "../../plot/plank.ts";
import {
  dashed,
  methodMarks,
  METHODS,
  seriesColour,
  stroke,
  type Style,
} from "../../plot/style.ts";
import {
  leftLabel,
  lengthColumn,
  parameterColumn,
  settings,
  tableSettings,
  withUnit,
} from "../../plot/captions/text.ts";
import { sectionLayout } from "./section.ts";

function extent(rows: readonly number[][]): [number, number] {
  return [Math.min(...rows.flat()), Math.max(...rows.flat())];
}

function tableText({ shot }: Pick<PlankReport, "shot">, units: UnitSystem): string {
  return `The table: ${tableSettings(shot, units)}.`;
}

function drawMap(report: PlankReport, rows: number[][], label: string, style: Style) {
  const { size } = shownUnit("length", style.units);
  const [x, y] = [report.x, report.y].map((lines) => lines.map((line) => line / size));
  const z = y.map((_, j) => rows.map((row) => row[j]));
  const layout = plankLayout(setUp(report.shot), style, 0, 6);
  return { data: [fieldTrace({ x, y, z, label }, style, style.palette.isGrey)], layout };
}

function mapDataset({ x, y }: PlankReport, ...maps: [DataColumn, rows: number[][]][]) {
  return datasetOf(
    [lengthColumn("x_m", "x"), lengthColumn("y_m", "y"), ...maps.map(([column]) => column)],
    x.flatMap((along, i) =>
      y.map((left, j) => [along, left, ...maps.map(([, rows]) => rows[i][j])]),
    ),
  );
}

export function heightMapChart(report: PlankReport): Chart {
  const [low, high] = extent(report.heights);
  return {
    title: `Height across the ${equipmentOf(report.shot).noun}`,
    finding: (units) =>
      `Against its own centre line, the surface runs from ${showLength(low, units, 2)} to ${showLength(high, units, 2)}.`,
    caption: (units) =>
      `The ${equipmentOf(report.shot).noun} from above, coloured by its height over the centre line at the same distance along. The width is stretched as marked. ${tableText(report, units)}`,
    methods: [heightMethod(setUp(report.shot))],
    dataset: mapDataset(report, [lengthColumn("height_m", "Height"), report.heights]),
    draw(style) {
      const { size } = shownUnit("length", style.units);
      const rows = report.heights.map((row) => row.map((height) => height / size));
      return drawMap(report, rows, withUnit("Height", "length", style.units), style);
    },
  };
}

export function waxMapChart(report: PlankReport): Chart {
  const [low, high] = extent(report.frictions);
  const excess = report.frictions.map((row) => row.map((mu) => 100 * (mu / low - 1)));
  return {
    title: "The wax",
    finding: () => `Friction runs from μ ${showNumber(low, 2)} to ${showNumber(high, 2)}.`,
    caption: (units) =>
      `The ${equipmentOf(report.shot).noun} from above, coloured by how far its friction exceeds that of its slickest place. The width is stretched as marked. ${tableText(report, units)}`,
    methods: [frictionMethod(setUp(report.shot))],
    dataset: mapDataset(
      report,
      [parameterColumn("mu"), report.frictions],
      [{ field: "more_friction_percent", label: "More friction (%)" }, excess],
    ),
    draw: (style) => drawMap(report, excess, "More friction (%)", style),
  };
}

const DASHES = ["solid", "dash", "dot", "dashdot", "longdash"] as const;

export function sectionsChart({ sections, y, shot }: PlankReport): Chart {
  const [low, high] = extent(sections.map(({ heights }) => heights));
  return {
    title: "Cross-sections",
    finding: (units) => `These sections span ${showLength(high - low, units, 2)} in height.`,
    caption: (units) =>
      `Sections at stations along the ${equipmentOf(shot).noun}, as the shooter sees them, each drawn from its own centre. Height is exaggerated as marked. ${tableText({ shot }, units)}`,
    methods: [heightMethod(setUp(shot))],
    dataset: datasetOf(
      [lengthColumn("x_m", "x"), lengthColumn("y_m", "y"), lengthColumn("height_m", "Height")],
      sections.flatMap(({ x, heights }) => y.map((left, j) => [x, left, heights[j]])),
    ),
    draw(style) {
      const { size } = shownUnit("length", style.units);
      const data = sections.map(({ x, heights }, i) =>
        lineTrace(`At ${showLength(x, style.units)}`, inUnit(y, size), inUnit(heights, size), {
          mode: "lines",
          line: {
            color: seriesColour(style, i),
            width: stroke(style, 0.8),
            dash: style.palette.isGrey ? DASHES[i] : "solid",
          },
        }),
      );
      return { data, layout: sectionLayout(style, 2 * y[y.length - 1], low, high).layout };
    },
  };
}

export function stationsChart(
  { shape, shot }: PlankReport,
  target: number = PARAMETERS.crown.initial,
): Chart {
  const { stations } = shape;
  const { width, length } = setUp(shot).values;
  const crowns = stations.map(({ crown_m }) => crown_m ?? NaN);
  const rises = stations.map(({ tilt }) => (tilt ?? NaN) * width);
  const span = (values: number[], units: UnitSystem): string => {
    const [low, high] = extent([values]).map((value) => showLength(value, units, 2));
    return Number.isNaN(values[0])
      ? "was not measured"
      : low === high
        ? `is ${low}`
        : `runs from ${low} to ${high}`;
  };
  return {
    title: "Crown and tilt by station",
    finding: (units) =>
      `The crown ${span(crowns, units)}. The left edge's height over the right ${span(rises, units)}.`,
    caption: (units) =>
      `At each station, the crown (the mean height of the edges over the centre) and the tilt, as the left edge's height over the right. The target crown is ${showLength(target, units)}. ${tableText({ shot }, units)}`,
    methods: [heightMethod(setUp(shot))],
    dataset: datasetOf(
      [
        lengthColumn("x_m", "x"),
        parameterColumn("crown"),
        parameterColumn("tilt"),
        lengthColumn("rise_m", "Left edge over right"),
      ],
      stations.map(({ x_m, crown_m, tilt }, i) => [x_m, crown_m, tilt, rises[i]]),
    ),
    draw(style) {
      const { size } = shownUnit("length", style.units);
      const x = stations.map(({ x_m }) => x_m / size);
      const curve = (name: string, values: number[], i: number): Data =>
        lineTrace(name, x, inUnit(values, size), {
          mode: stations.length > 40 ? "lines" : "lines+markers",
          line: { color: seriesColour(style, i), width: stroke(style, 0.8) },
          marker: { symbol: ["circle", "diamond"][i], size: stroke(style, 3.8) },
        });
      const goal = { color: style.palette.faint, width: stroke(style, 0.6), dash: dashed(style) };
      return {
        data: [
          curve("Crown", crowns, 0),
          ...(shape.tilt === null ? [] : [curve("Tilt", rises, 1)]),
          lineTrace("Target", [0, length / size], [target / size, target / size], {
            mode: "lines",
            line: goal,
          }),
        ],
        layout: {
          height: heightFor(style, 0.35, 14, 20),
          xaxis: axis(style, withUnit("From the shooter's end", "length", style.units)),
          yaxis: axis(style, withUnit("Height", "length", style.units), {
            ...zeroLine(style),
            rangemode: "tozero",
          }),
        },
      };
    },
  };
}

function fanFinding(fan: FanShot[], noun: string, units: UnitSystem): string {
  const rested = fan.filter(({ fate }) => fate === "rest");
  const lost = fan.length - rested.length;
  if (rested.length === 0) return `All ${String(fan.length)} shots leave the ${noun}.`;
  const { drift_m, offset } = rested.reduce((a, b) =>
    Math.abs(b.drift_m) > Math.abs(a.drift_m) ? b : a,
  );
  const most = `Straight shots drift by up to ${showLength(Math.abs(drift_m), units, 3)}`;
  const from =
    drift_m === 0
      ? ""
      : `, to the ${drift_m > 0 ? "right" : "left"} from an offset of ${showLength(offset, units)}`;
  return `${most}${from}${lost > 0 ? `, and ${String(lost)} of ${String(fan.length)} ${lost === 1 ? "leaves" : "leave"} the ${noun}` : ""}.`;
}

/** `before` is the same plank without some change, drawn faintly. */
export function fanChart(
  { fan, shot }: Pick<PlankReport, "fan" | "shot">,
  before?: PlankReport,
): Chart {
  return {
    title: "A fan of straight shots",
    finding: (units) =>
      fanFinding(fan, equipmentOf(shot).noun, units) +
      (before
        ? ` Before the change: ${fanFinding(before.fan, equipmentOf(shot).noun, units).replace(/^Straight shots drift by /, "")}`
        : ""),
    caption: (units) =>
      `Simulated shots from above, each let go parallel to the centre line. The width is stretched as marked. Held fixed: ${settings({ ...shot, offset: undefined, angle: undefined }, ["offset"], units)}.`,
    methods: [...slideMethods(shot), DRIFT_METHOD],
    dataset: datasetOf(
      [
        parameterColumn("offset"),
        lengthColumn("x_m", "End x"),
        lengthColumn("drift_m", "Drift"),
        { field: "fate", label: "Fate" },
      ],
      fan.map(({ offset, x, drift_m, fate }) => [offset, x[x.length - 1], drift_m, fate]),
    ),
    draw(style) {
      const { size } = shownUnit("length", style.units);
      const { red, faint } = style.palette;
      const trace = (name: string, shots: FanShot[], from: number, marks: object): Data[] => {
        const [x, y] = (["x", "y"] as const).map((key) =>
          inUnit(
            shots.flatMap((each) => [...each[key].slice(from), NaN]),
            size,
          ),
        );
        return shots.length > 0 ? [lineTrace(name, x, y, { cliponaxis: false, ...marks })] : [];
      };
      const ends = (isAtRest: boolean): FanShot[] =>
        fan.filter(({ fate }) => (fate === "rest") === isAtRest);
      const dot = { color: red, size: stroke(style, 4.5) };
      return {
        data: [
          ...trace("Before", before?.fan ?? [], 0, {
            mode: "lines",
            line: { color: faint, width: stroke(style, 0.6), dash: "dot" },
          }),
          ...trace(before ? "After" : METHODS.engine.name, fan, 0, methodMarks("engine", style)),
          ...trace("At rest", ends(true), -1, { mode: "markers", marker: dot }),
          ...trace(leftLabel(shot), ends(false), -1, {
            mode: "markers",
            marker: { ...dot, symbol: "x" },
          }),
        ],
        layout: plankLayout(setUp(shot), style),
      };
    },
  };
}
