// Where a straight shot goes straight: from above, against offset, and against distance.

import type { Data, LayoutAxis } from "plotly.js-dist";
import { showNumber, shownUnit } from "../../model/quantity.ts";
import type { Shot } from "../../model/shot/shot.ts";
import type { UnitSystem } from "../../model/units.ts";
import { SCAN_CELLS, type CentreLineResult } from "./centre-line.ts";
import type { StraightShot } from "./neutral.ts";
import { centreSentence, distanceSentence, neutralSentence } from "./text.ts";
import {
  axis,
  datasetOf,
  heightFor,
  inUnit,
  lineTrace,
  zeroLine,
  type Chart,
  type Dataset,
} from "../../plot/chart.ts";
import { DRIFT_METHOD, slideMethods } from "../../plot/captions/methods.ts";
import { methodMarks, METHODS, stroke, type Style } from "../../plot/style.ts";
import {
  heldFixed,
  leftLabel,
  lengthColumn,
  parameterColumn,
  tableSettings,
  withUnit,
} from "../../plot/captions/text.ts";
import { fanChart } from "../survey/index.ts";

function methodsOf(shot: Shot): string[] {
  return [
    ...slideMethods(shot),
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

function rings(style: Style, name: string, x: number[], y: number[]): Data[] {
  const marker = {
    symbol: "circle-open",
    size: stroke(style, 6.5),
    color: style.palette.blue,
    line: { width: stroke(style, 0.9) },
  };
  return x.length > 0 ? [lineTrace(name, x, y, { mode: "markers", marker })] : [];
}

function neutralRings(style: Style, offsets: number[]): Data[] {
  return rings(
    style,
    "Neutral",
    offsets,
    offsets.map(() => 0),
  );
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
    methods: methodsOf(result.shot),
    draw(style) {
      const { size } = shownUnit("length", style.units);
      const { data, layout } = fan.draw(style);
      const [from] = result.fan[0].x;
      const x = offsets.flatMap(() => [from, from + result.distance_m, NaN]);
      const y = offsets.flatMap((offset) => [offset, offset, NaN]);
      const line = { color: style.palette.blue, width: stroke(style, 3.2) };
      const marks = { mode: "lines", opacity: 0.45, line };
      const neutral = lineTrace("Neutral line", inUnit(x, size), inUnit(y, size), marks);
      return { data: offsets.length > 0 ? [neutral, ...data] : data, layout };
    },
  };
}

type Scale = (metres: number) => number;

/** Shots that left the plank are marked on the axis, and have no drift. */
function driftTraces(style: Style, shot: Shot, shots: readonly StraightShot[], at: Scale): Data[] {
  const lost = shots.filter(({ fate }) => fate !== "rest").map(({ offset_m }) => at(offset_m));
  const marker = { symbol: "x", color: style.palette.red, size: stroke(style, 3) };
  const onAxis = lost.map(() => 0);
  return [
    lineTrace(
      METHODS.engine.name,
      shots.map(({ offset_m }) => at(offset_m)),
      shots.map(({ drift_m, fate }) => (fate === "rest" ? at(drift_m) : null)),
      methodMarks("engine", style),
    ),
    ...(lost.length > 0
      ? [lineTrace(leftLabel(shot), lost, onAxis, { mode: "markers", marker })]
      : []),
  ];
}

export function driftAcrossChart(result: CentreLineResult): Chart {
  const { shot, across } = result;
  return {
    title: "Drift across the width",
    finding: (units) => neutralSentence(result, units),
    caption: (units) =>
      `The drift of a straight shot, against where it is let go. ${heldFixed(shot, ["offset"], units)}`,
    methods: methodsOf(shot),
    dataset: straightRows(across),
    draw(style) {
      const { units } = style;
      const at: Scale = (metres) => metres / shownUnit("length", units).size;
      const neutral = (result.neutral_offsets_m ?? []).map(at);
      return {
        data: [...driftTraces(style, shot, across, at), ...neutralRings(style, neutral)],
        layout: {
          height: heightFor(style, 0.4, 16, 22),
          xaxis: axis(style, withUnit("Offset to the left", "length", units), zeroLine(style)),
          yaxis: axis(style, withUnit("Drift to the right", "length", units), zeroLine(style)),
        },
      };
    },
  };
}

/** Decades to either side of an exact zero, which has a place of its own. */
function signedLogScale(values: readonly number[], style: Style) {
  const least = Math.min(...values.filter((value) => value !== 0).map(Math.abs));
  const floor = Math.floor(Math.log10(least)) - 3;
  const at: Scale = (metres) =>
    metres === 0 ? 0 : Math.sign(metres) * (Math.log10(Math.abs(metres)) - floor);
  const titled = (title: string, powers: number[]): Partial<LayoutAxis> => {
    const ticks = [0, ...powers.flatMap((power) => [-(10 ** -power), 10 ** -power])];
    const labels = powers.flatMap((power) =>
      ["−", ""].map((sign) => `${sign}10<sup>−${String(power)}</sup>`),
    );
    const range: [number, number] = [-at(1), at(1)];
    return axis(style, title, {
      ...zeroLine(style),
      range,
      tickvals: ticks.map(at),
      ticktext: ["0", ...labels],
    });
  };
  return { at, titled };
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
  return {
    title: "Drift, down to the smallest nudge",
    finding: (units) => nudgeFinding(result, units),
    caption: (units) =>
      `The drift of a straight shot against its offset. Both axes are logarithmic to either side of an exact zero, and in metres. ${heldFixed(shot, ["offset"], units)}`,
    methods: methodsOf(shot),
    dataset: straightRows(shots),
    draw(style) {
      const { at, titled } = signedLogScale(
        shots.flatMap(({ offset_m, drift_m }) => [offset_m, drift_m]),
        style,
      );
      const rested = nudges.filter(({ fate }) => fate === "rest");
      const dots = lineTrace(
        "Nudges",
        rested.map(({ offset_m }) => at(offset_m)),
        rested.map(({ drift_m }) => at(drift_m)),
        { mode: "markers", marker: { color: style.palette.ink, size: stroke(style, 3) } },
      );
      // The line breaks at an exact zero, and where it crosses one: nothing lies between on this scale.
      const broken = shots.flatMap((each, i) =>
        i > 0 && Math.sign(each.drift_m) !== Math.sign(shots[i - 1].drift_m)
          ? [{ ...each, drift_m: NaN, fate: "rest" as const }, each]
          : [each],
      );
      const neutral = (result.neutral_offsets_m ?? []).map(at);
      const isNarrow = style.width < 45 * style.fontSize;
      return {
        data: [...driftTraces(style, shot, broken, at), dots, ...neutralRings(style, neutral)],
        layout: {
          height: heightFor(style, 0.5, 20, 26),
          hovermode: false,
          xaxis: titled("Offset to the left (m)", isNarrow ? [3, 12] : [3, 7, 11, 15]),
          yaxis: titled("Drift to the right (m)", [3, 9, 15]),
        },
      };
    },
  };
}

export function neutralDistanceChart(result: CentreLineResult): Chart {
  const { shot, distance_m } = result;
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
    methods: methodsOf(shot),
    dataset: datasetOf(
      [parameterColumn("distance"), lengthColumn("neutral_offset_m", "Neutral offset")],
      points,
    ),
    draw(style) {
      const { units, palette } = style;
      const { size } = shownUnit("length", units);
      const [x, y] = [0, 1].map((i) => points.map((point) => point[i] / size));
      const own = (result.neutral_offsets_m ?? []).map((offset) => offset / size);
      const marker = { color: palette.ink, size: stroke(style, 3.5) };
      return {
        data: [
          lineTrace("Neutral offset", x, y, { mode: "markers", marker }),
          ...rings(
            style,
            "This shot",
            own.map(() => distance_m / size),
            own,
          ),
        ],
        layout: {
          height: heightFor(style, 0.4, 16, 22),
          xaxis: axis(style, withUnit("Distance", "length", units), { rangemode: "tozero" }),
          yaxis: axis(style, withUnit("Left of centre", "length", units), {
            ...zeroLine(style),
            rangemode: "tozero",
          }),
        },
      };
    },
  };
}
