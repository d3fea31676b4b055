// Where a straight shot goes straight: from above, against offset, and against distance.

import { showNumber } from "../../model/quantity.ts";
import type { UnitSystem } from "../../model/units.ts";
import type { Graphic, RowMark } from "../../plot/marks/graphic.ts";
import { SCAN_CELLS, type CentreLineResult } from "./centre-line.ts";
import type { StraightShot } from "./neutral.ts";
import { centreSentence, distanceSentence, neutralSentence } from "./text.ts";
import { datasetOf, type Chart, type Dataset } from "../../plot/chart.ts";
import { DRIFT_METHOD, slideMethods } from "../../plot/captions/methods.ts";
import { METHODS } from "../../plot/style.ts";
import {
  heldFixed,
  leftLabel,
  lengthColumn,
  parameterColumn,
  tableSettings,
} from "../../plot/captions/text.ts";
import { fanChart } from "../survey/index.ts";

function methodsOf({ shot, accuracy_m }: CentreLineResult): string[] {
  return [
    ...slideMethods(shot, [], {}, accuracy_m),
    DRIFT_METHOD,
    `Neutral offsets were bracketed by straight shots from up to ${String(SCAN_CELLS + 1)} offsets across the width, and refined by Chandrupatla's method.`,
  ];
}

export function straightRows(shots: readonly StraightShot[]): Dataset {
  return datasetOf(
    [parameterColumn("offset"), lengthColumn("drift_m", "Drift"), { field: "fate", label: "Fate" }],
    shots.map(({ offset_m, drift_m, fate }) => [offset_m, drift_m, fate]),
  );
}

function rings(name: string, x: number[], y = x.map(() => 0)): RowMark {
  return {
    mark: "points",
    name,
    x,
    y,
    symbol: "circle-open",
    colour: "blue",
    size: 6.5,
    width: 0.9,
  };
}

export function neutralFanChart(result: CentreLineResult): Chart {
  const fan = fanChart(result);
  const offsets = result.neutral_offsets_m ?? [];
  return {
    ...fan,
    title: "Straight shots about the neutral line",
    finding: (units) => `${centreSentence(result, units)} ${neutralSentence(result, units)}`,
    caption: (units) =>
      `A shot let go on a neutral line ends on it, though it may stray on the way. ${fan.caption(units)}`,
    methods: methodsOf(result),
    marks(units) {
      const graphic = fan.marks(units);
      const [from] = result.fan[0].x;
      const x = offsets.flatMap(() => [from, from + result.distance_m, NaN]);
      const y = offsets.flatMap((offset) => [offset, offset, NaN]);
      const look = { colour: "blue", width: 3.2, opacity: 0.45 } as const;
      return {
        ...graphic,
        marks: [{ mark: "line", name: "Neutral line", x, y, ...look }, ...graphic.marks],
      };
    },
  };
}

const OFFSET = { field: "offset_m", label: "Offset to the left", zero: "line" } as const;
const DRIFT = { field: "drift_m", label: "Drift to the right", zero: "line" } as const;

function restingDrifts(shots: readonly StraightShot[]): Pick<RowMark, "x" | "y"> {
  const y = shots.map(({ drift_m, fate }) => (fate === "rest" ? drift_m : null));
  return { x: shots.map(({ offset_m }) => offset_m), y };
}

/** Shots that left the plank are marked on the axis, and have no drift. */
function driftMarks(result: CentreLineResult, shots: readonly StraightShot[]): RowMark[] {
  const lost = shots.filter(({ fate }) => fate !== "rest").map(({ offset_m }) => offset_m);
  return [
    { mark: "line", ...METHODS.engine, ...restingDrifts(shots) },
    { ...rings(leftLabel(result.shot), lost), symbol: "x", colour: "red", size: 3 },
    rings("Neutral", result.neutral_offsets_m ?? []),
  ];
}

export function driftAcrossChart(result: CentreLineResult): Chart {
  const { shot, across } = result;
  return {
    title: "Drift across the width",
    finding: (units) => neutralSentence(result, units),
    caption: (units) =>
      `The drift of a straight shot, against where it is let go. ${heldFixed(shot, ["offset"], units)}`,
    methods: methodsOf(result),
    dataset: straightRows(across),
    marks: () => ({ x: OFFSET, y: DRIFT, shape: "low", marks: driftMarks(result, across) }),
  };
}

/** Decades to either side of an exact zero, which has a place of its own. */
function signedLogAxes(values: readonly number[]): Omit<Graphic, "marks"> {
  const least = Math.min(...values.filter((value) => value !== 0).map(Math.abs));
  const floor = Math.floor(Math.log10(least)) - 3;
  const warp = (metres: number): number =>
    metres === 0 ? 0 : Math.sign(metres) * (Math.log10(Math.abs(metres)) - floor);
  const scale = { warp, unit: { symbol: "m", size: 1 }, range: [-1, 1] } as const;
  const ticks = (...powers: number[]) => ({
    tickvals: [0, ...powers.flatMap((power) => [-(10 ** -power), 10 ** -power])].map(warp),
    ticktext: [
      "0",
      ...powers.flatMap((power) =>
        ["−", ""].map((sign) => `${sign}10<sup>−${String(power)}</sup>`),
      ),
    ],
  });
  return {
    ...{ x: { ...OFFSET, ...scale }, y: { ...DRIFT, ...scale }, shape: "usual" },
    backdrop: ({ width, fontSize }) => ({
      hovermode: false,
      xaxis: width < 45 * fontSize ? ticks(3, 12) : ticks(3, 7, 11, 15),
      yaxis: ticks(3, 9, 15),
    }),
  };
}

function nudgeFinding(result: CentreLineResult, units: UnitSystem): string {
  const nudged = result.nudges.find(({ offset_m }) => offset_m > 0);
  if (!nudged || result.drift_on_centre_m !== 0)
    return `The drift does not fall to zero on the centre, however small the offset. ${neutralSentence(result, units)}`;
  const nudge = `${showNumber(nudged.offset_m)} m`;
  return nudged.drift_m === 0
    ? `The drift is exactly +0 on the centre, and still so ${nudge} from it.`
    : `The drift is exactly +0 on the centre. Only ${nudge} from it, the drift is ${showNumber(nudged.drift_m, 3)} m, so that zero is no rounding.`;
}

export function nudgesChart(result: CentreLineResult): Chart {
  const { shot, nudges, across } = result;
  const reach = nudges[nudges.length - 1].offset_m;
  const shots = [...nudges, ...across.filter(({ offset_m }) => Math.abs(offset_m) > reach)].sort(
    (a, b) => a.offset_m - b.offset_m,
  );
  // The line breaks at an exact zero, and where it crosses one: nothing lies between on this scale.
  const broken = shots.flatMap((each, i) =>
    i > 0 && Math.sign(each.drift_m) !== Math.sign(shots[i - 1].drift_m)
      ? [{ ...each, drift_m: NaN, fate: "rest" as const }, each]
      : [each],
  );
  return {
    title: "Drift, down to the smallest nudge",
    finding: (units) => nudgeFinding(result, units),
    caption: (units) =>
      `The drift of a straight shot against its offset. Both axes are logarithmic to either side of an exact zero, and in metres. ${heldFixed(shot, ["offset"], units)}`,
    methods: methodsOf(result),
    dataset: straightRows(shots),
    marks: () => ({
      ...signedLogAxes(shots.flatMap(({ offset_m, drift_m }) => [offset_m, drift_m])),
      marks: [
        ...driftMarks(result, broken),
        { mark: "points", name: "Nudges", size: 3, ...restingDrifts(nudges) },
      ],
    }),
  };
}

export function neutralDistanceChart(result: CentreLineResult): Chart {
  const { shot, distance_m } = result;
  const own = result.neutral_offsets_m ?? [];
  const points = result.by_distance.flatMap((row) =>
    (row.neutral_offsets_m ?? []).map((offset) => [row.distance_m, offset]),
  );
  return {
    title: "The neutral line against distance",
    finding: (units) =>
      result.by_distance.every((row) => row.neutral_offsets_m === null)
        ? "No straight shot drifts, at any distance tried."
        : distanceSentence(result, units),
    caption: (units) =>
      `Each offset from which a straight shot ends with no drift, against its slide on the flat. The table: ${tableSettings(shot, units)}.`,
    methods: methodsOf(result),
    dataset: datasetOf(
      [parameterColumn("distance"), lengthColumn("neutral_offset_m", "Neutral offset")],
      points,
    ),
    marks: () => ({
      x: { field: "distance_m", zero: "reach" },
      y: { field: "neutral_offset_m", label: "Left of centre", zero: "reach" },
      shape: "low",
      marks: [
        { mark: "points", name: "Neutral offset" },
        rings(
          "This shot",
          own.map(() => distance_m),
          own,
        ),
      ],
    }),
  };
}
