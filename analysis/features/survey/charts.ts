// A plank as it was measured: its maps, its sections, its stations, and a fan of shots on it.

import { extent } from "../../maths/lists.ts";
import { equipmentOf } from "../../model/equipment/equipment.ts";
import { showLength, showNumber } from "../../model/quantity.ts";
import { PARAMETERS } from "../../model/shot/records/parameters.ts";
import { setUp } from "../../model/shot/setup.ts";
import type { UnitSystem } from "../../model/units.ts";
import { type Graphic, type RowMark, joined } from "../../plot/marks/graphic.ts";
import { onPlank } from "../../plot/marks/plank.ts";
import type { FanShot, PlankReport } from "./report.ts";
import { datasetOf, type Chart, type DataColumn } from "../../plot/chart.ts";
import {
  DRIFT_METHOD,
  frictionMethod,
  heightMethod,
  slideMethods,
} from "../../plot/captions/methods.ts";
import { METHODS } from "../../plot/style.ts";
import {
  leftLabel,
  lengthColumn,
  parameterColumn,
  settings,
  tableSettings,
} from "../../plot/captions/text.ts";
import { inSection } from "./section.ts";

function tableText({ shot }: Pick<PlankReport, "shot">, units: UnitSystem): string {
  return `The table: ${tableSettings(shot, units)}.`;
}

function mapOf({ shot, x, y }: PlankReport, rows: number[][], field: string): Graphic {
  const z = y.map((_, j) => rows.map((row) => row[j]));
  return {
    ...onPlank(setUp(shot), 0, 6),
    z: { field },
    marks: [{ mark: "map", x, y, z, levels: [] }],
  };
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
  const [low, high] = extent(report.heights.flat());
  return {
    title: `Height across the ${equipmentOf(report.shot).noun}`,
    finding: (units) =>
      `Against its own centre line, the surface runs from ${showLength(low, units, 2)} to ${showLength(high, units, 2)}.`,
    caption: (units) =>
      `The ${equipmentOf(report.shot).noun} from above, coloured by its height over the centre line at the same distance along. The width is stretched as marked. ${tableText(report, units)}`,
    methods: [heightMethod(setUp(report.shot))],
    dataset: mapDataset(report, [lengthColumn("height_m", "Height"), report.heights]),
    marks: () => mapOf(report, report.heights, "height_m"),
  };
}

export function waxMapChart(report: PlankReport): Chart {
  const [low, high] = extent(report.frictions.flat());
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
    marks: () => mapOf(report, excess, "more_friction_percent"),
  };
}

export function sectionsChart({ sections, y, shot }: PlankReport): Chart {
  const [low, high] = extent(sections.flatMap(({ heights }) => heights));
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
    marks: (units) => ({
      ...inSection(2 * y[y.length - 1], low, high),
      marks: sections.map(({ x, heights }) => {
        const name = `At ${showLength(x, units)}`;
        return { mark: "line", name, member: name, x: y, y: heights };
      }),
    }),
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
    const [low, high] = extent(values).map((value) => showLength(value, units, 2));
    return Number.isNaN(values[0])
      ? "was not measured"
      : low === high
        ? `is ${low}`
        : `runs from ${low} to ${high}`;
  };
  const marked = (symbol: string) => ({ width: 0.8, ...(stations.length <= 40 && { symbol }) });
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
    marks: () => ({
      x: { field: "x_m", label: "From the shooter's end" },
      y: { label: "Height", dimension: "length", zero: "reach" },
      shape: "low",
      marks: [
        { mark: "line", name: "Crown", y: crowns, colour: 0, ...marked("circle") },
        shape.tilt !== null && {
          mark: "line",
          name: "Tilt",
          y: rises,
          colour: 1,
          ...marked("diamond"),
        },
        {
          mark: "line",
          name: "Target",
          x: [0, length],
          y: [target, target],
          colour: "faint",
          dash: "dash",
        },
      ],
    }),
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

/** Each shot from its point number `from` on. */
function pathsOf(shots: readonly FanShot[], from = 0): Pick<RowMark, "x" | "y" | "time"> {
  const [x, y, time] = (["x", "y", "t"] as const).map((key) =>
    joined(
      shots.map((each) => each[key].slice(from)),
      Number,
    ),
  );
  return { x, y, time };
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
    marks: () => ({
      ...onPlank(setUp(shot)),
      marks: [
        {
          mark: "line",
          name: "Before",
          ...pathsOf(before?.fan ?? []),
          colour: "faint",
          dash: "dot",
        },
        { mark: "line", name: before ? "After" : METHODS.engine.name, ...pathsOf(fan) },
        ...[true, false].map((isAtRest): RowMark => ({
          ...{ mark: "points", colour: "red", size: 4.5 },
          ...(isAtRest ? { name: "At rest" } : { name: leftLabel(shot), symbol: "x" }),
          ...pathsOf(
            fan.filter(({ fate }) => (fate === "rest") === isAtRest),
            -1,
          ),
        })),
      ],
    }),
  };
}
