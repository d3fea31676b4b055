// A plot's marks: a map, or a curve for each member of a family. The simulation is a solid line,
// theory a broken one, and only measurements are markers.

import { total } from "../../maths/lists.ts";
import { type Output, outputUnit } from "../../model/shot/records/outputs.ts";
import type { UnitSystem } from "../../model/units.ts";
import { capitalised } from "../captions/text.ts";
import { MAX_MAP_LINES } from "../marks/field.ts";
import {
  type Graphic,
  type Look,
  type Mark,
  type RowMark,
  type Scale,
  joined,
} from "../marks/graphic.ts";
import { spread } from "../sampling.ts";
import { type Method, METHODS } from "../style.ts";
import { type Member, type Plotted, risingRows, type Series, type PlottedPoint } from "./plot.ts";

export const BAND_NAME = "Table's uncertainty, 95%";
export const MAX_CURVE_POINTS = 2000;
const MAX_GAP_MARKS = 40;
/** A legend of more members than this would outgrow its figure. */
const MAX_LISTED = 24;
/** Fewer points than this cannot show that curves coincide. */
const MIN_TO_COINCIDE = 12;

export function scaleOf(output: Output): Scale {
  const { label, dimension } = output;
  return { label, dimension, ...(!dimension && { unit: outputUnit(output, "metric") }) };
}

export function lawOf({ formula }: Series): Method | undefined {
  if (formula === "bessel") return formula;
  return formula === "closed_form" ? "closedForm" : undefined;
}

/** An entry in the legend, with nothing on the plot. */
const KEY = { x: [null], y: [null] };

function thinned<Item>(items: readonly Item[], most = MAX_CURVE_POINTS): Item[] {
  return spread(items.length, most).map((i) => items[i]);
}

function lineOf({ x }: Plotted, { at }: Pick<Series, "at">, rows: readonly number[]): RowMark {
  return { mark: "line", x: thinned(rows).map(x.at), y: thinned(rows).map(at) };
}

/** A lone curve has no look of its own. */
function lookOf({ name }: Member, units: UnitSystem): Look {
  return name(units) === "" ? {} : { member: name(units) };
}

function theoryOf(curve: Plotted["curves"][number]): Omit<RowMark, "mark"> {
  const { label, output, formula } = curve;
  const method = lawOf(curve);
  return {
    ...{ name: label ?? output.label, isTyped: label !== undefined },
    ...(method ? { method } : { theory: label ?? formula }),
  };
}

/** Taken together in the order of x, curves that lie apart zigzag, and so climb further than they do singly. */
function doCoincide({ x, y, members, options }: Plotted): boolean {
  const climb = (rows: number[]): number =>
    risingRows(rows, x)
      .map((row) => (options.log?.includes("y") ? Math.log10(y.at(row)) : y.at(row)))
      .filter(Number.isFinite)
      .reduce((sum, height, i, all) => sum + Math.abs(height - all[Math.max(0, i - 1)]), 0);
  const lines = members.map(({ rows }) => thinned(rows));
  if (lines.length < 2 || lines[0].length < MIN_TO_COINCIDE) return false;
  return climb(lines.flat()) < total(lines.map(climb));
}

function simulationMarks(plot: Plotted, units: UnitSystem, hasOthers: boolean): RowMark[] {
  const { members, isCloud, curves } = plot;
  const isNested = !isCloud && doCoincide(plot);
  // Under the user's theory lines a lone simulation is broad and pale, so that they show on it.
  const lone: Look = curves.some((curve) => !lawOf(curve)) ? { colour: "pale", width: 1.8 } : {};
  return members.map((member, i) => {
    const own = member.name(units);
    return {
      ...lineOf(plot, plot.y, member.rows),
      time: plot.source.time && thinned(member.rows).map(plot.source.time),
      name: own || METHODS.engine.name + (isCloud ? `, a dot a ${plot.source.noun}` : ""),
      isUnlisted:
        own === ""
          ? !hasOthers && !(isCloud && plot.source.noun === "shot")
          : members.length > MAX_LISTED,
      ...(own ? lookOf(member, units) : lone),
      ...(isCloud && { mark: "points", size: plot.source.count > 80 ? 1.8 : 3 }),
      // Each is narrower than the one under it.
      ...(isNested && {
        nested: 1.6 + (members.length - 1 - i) * Math.min(1.6, 5 / members.length),
      }),
    };
  });
}

function bandMarks({ x, y, members, isCloud }: Plotted, units: UnitSystem): RowMark[] {
  const { band } = y;
  if (!band || isCloud) return [];
  return members.map((member, i) => {
    const rows = thinned(member.rows);
    const [low, high] = band.map((end) =>
      rows.map((row) => (Number.isNaN(y.at(row)) ? NaN : end(row))),
    );
    return {
      mark: "band",
      x: rows.map(x.at),
      low,
      high,
      name: BAND_NAME,
      isUnlisted: i > 0,
      ...lookOf(member, units),
    };
  });
}

function theoryMarks(plot: Plotted, units: UnitSystem): RowMark[] {
  const { x, y, members, options, points, curves } = plot;
  const isFamily = members.some(({ name }) => name(units) !== "");
  const marks = curves.flatMap((curve): RowMark[] => {
    const look = { ...theoryOf(curve), ...(isFamily && { colour: "ink" as const }) };
    const each = (series: Pick<Series, "at">, on?: "strip"): RowMark[] =>
      members.map((member) => ({
        ...{ ...lineOf(plot, series, member.rows), ...look, ...lookOf(member, units) },
        ...{ on, isUnlisted: true },
      }));
    const all = risingRows(curve.isCommon ? members.flatMap(({ rows }) => rows) : [], x);
    const residuals = { at: (row: number) => curve.at(row) - y.at(row) };
    return [
      ...(curve.isCommon
        ? [{ ...lineOf(plot, curve, all), ...look, isUnlisted: true }]
        : each(curve)),
      ...(options.residuals && points.length === 0 ? each(residuals, "strip") : []),
      { mark: "line", ...KEY, ...look },
    ];
  });
  // Where colour tells the member, the kind of line tells the method.
  return isFamily && curves.some(({ isCommon }) => !isCommon)
    ? [{ mark: "line", ...KEY, name: METHODS.engine.name }, ...marks]
    : marks;
}

function pointMarks({ points, members, options, z }: Plotted, units: UnitSystem): RowMark[] {
  const name = options.points?.label ?? "Measured";
  const ownerOf = ({ member }: PlottedPoint): Member | undefined => (z ? undefined : member);
  return [undefined, ...members].flatMap((member): RowMark[] => {
    const own = points.filter((point) => ownerOf(point) === member);
    if (own.length === 0) return [];
    const settings = member?.name(units).replace(/ \(\w+ wax\)/, "") ?? "";
    const look = {
      ...({ mark: "points", colour: "paper", isOutlined: true, isTyped: true } as const),
      ...(member && lookOf(member, units)),
    };
    const [x, y, xError, yError, residual] = (
      ["x", "y", "xError", "yError", "residual"] as const
    ).map((key) => own.map((point) => point[key]));
    const placed: RowMark = {
      ...look,
      name,
      isUnlisted: true,
      x,
      y,
      xError: [xError],
      yError: [yError],
    };
    return [
      placed,
      ...(options.residuals ? [{ ...placed, y: residual, on: "strip" as const }] : []),
      { ...look, ...KEY, name: settings ? `${name}, ${settings}` : name },
    ];
  });
}

/** Each throw's readings have a look of their own, and the model is a thin line over them. */
function fitMarks(plot: Plotted, units: UnitSystem): RowMark[] {
  const { members, points, options, source } = plot;
  const readings = members.flatMap((member): RowMark[] => {
    const own = thinned(points.filter((point) => point.member === member));
    const [x, y, residual] = (["x", "y", "residual"] as const).map((key) =>
      own.map((point) => point[key]),
    );
    const mark: RowMark = {
      ...{ mark: "points", name: member.name(units) || "Measured", x, y, colour: "blue" },
      ...{ ...lookOf(member, units), size: points.length > 80 ? 2.2 : 3.6 },
      isUnlisted: members.length > MAX_LISTED && member.name(units) !== "",
    };
    return [mark, ...(options.residuals ? [{ ...mark, y: residual, on: "strip" as const }] : [])];
  });
  const [x, y, time] = [plot.x.at, plot.y.at, source.time ?? Number].map((at) =>
    joined(
      members.map(({ rows }) => thinned(rows)),
      at,
    ),
  );
  return [...readings, { mark: "line", name: "Fitted model", x, y, time, width: 0.45 }];
}

/** The rows that have nothing to plot, marked in a band above the frame, with a line for each curve. */
function gapMarks({ source, x, members }: Plotted, units: UnitSystem): RowMark[] {
  return source.gaps.flatMap(({ name, symbol, whyAt }) => {
    const look = { mark: "points", name, symbol, size: 2.6, width: 0.6 } as const;
    const marks = members.flatMap((member, line): RowMark[] => {
      const gaps = member.rows.filter((row) => whyAt(row) && Number.isFinite(x.at(row)));
      const rows = thinned(gaps, Math.ceil((MAX_GAP_MARKS * gaps.length) / member.rows.length));
      const places = { x: rows.map(x.at), y: rows.map(() => line), texts: rows.map(whyAt) };
      const own = { ...look, ...lookOf(member, units), ...places, isUnlisted: true };
      return rows.length > 0 ? [{ ...own, on: "gaps" }] : [];
    });
    return marks.length > 0 ? [...marks, { ...look, ...KEY }] : [];
  });
}

function mapMarks(plot: Plotted, z: Series, units: UnitSystem): Mark[] {
  const { x, y, members, source, options } = plot;
  const rising = <Item>(items: Item[], valueOf: (item: Item) => number): Item[] =>
    thinned(
      items
        .filter((item) => Number.isFinite(valueOf(item)))
        .sort((a, b) => valueOf(a) - valueOf(b)),
      MAX_MAP_LINES,
    );
  const lines = rising(
    members.map(({ rows }) => rows),
    ([row]) => y.at(row),
  );
  const places = rising([...lines[0].keys()], (i) => x.at(lines[0][i]));
  const across = places.map((i) => lines[0][i]);
  return [
    {
      ...{ mark: "map", name: capitalised(source.blank), levels: options.levels },
      ...{ x: across.map(x.at), y: lines.map(([row]) => y.at(row)) },
      z: lines.map((line) => places.map((i) => z.at(line[i]))),
      mayOmitZero: z.output.symbol !== "drift",
    },
    ...plot.curves.map((curve) => ({ ...lineOf(plot, curve, across), ...theoryOf(curve) })),
    ...pointMarks(plot, units),
  ];
}

export function plotGraphic(plot: Plotted, units: UnitSystem): Graphic {
  if (!plot.slider) return stillGraphic(plot, units);
  const { label, steps } = plot.slider;
  const stills = steps.map(({ members }) => stillGraphic({ ...plot, members }, units));
  return {
    ...stills[0],
    marks: stills.flatMap(({ marks }, step) => marks.map((mark) => mark && { ...mark, step })),
    slider: { label, steps: steps.map(({ name }) => name(units)) },
  };
}

function stillGraphic(plot: Plotted, units: UnitSystem): Graphic {
  const { z, options } = plot;
  const [x, y] = (["x", "y"] as const).map((direction) => ({
    ...scaleOf(plot[direction].output),
    log: options.log?.includes(direction),
  }));
  if (z)
    return {
      x,
      y,
      z: { ...scaleOf(z.output), title: options.zLabel },
      marks: mapMarks(plot, z, units),
    };
  const others = [theoryMarks, ...(plot.isFit ? [] : [pointMarks]), gapMarks].flatMap((marksOf) =>
    marksOf(plot, units),
  );
  return {
    ...{ x, y: { ...y, zero: "line" } },
    ...(options.residuals && { strip: { ...y, label: "Residual", log: false, zero: "reach" } }),
    marks: [
      ...bandMarks(plot, units),
      ...(plot.isFit
        ? fitMarks(plot, units)
        : simulationMarks(plot, units, others.length > 0 || !!plot.y.band)),
      ...others,
    ],
  };
}
