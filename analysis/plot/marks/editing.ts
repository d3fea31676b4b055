// What the user may change of any chart: its labels, ranges and scales, and notes and lines upon it.

import { InputError } from "../../model/input-error.ts";
import { showCount } from "../../model/quantity.ts";
import { UNIT_SYSTEMS, type UnitSystem } from "../../model/units.ts";
import type { Chart, Dataset } from "../chart.ts";
import type { Edits } from "../plot-options.ts";
import { type Graphic, type Guide, isRowMark, type Scale } from "./graphic.ts";
import { typesetLabels } from "./labels.ts";
import { typedTitle, wholeScale } from "./scales.ts";
import { withTimeSlider } from "./slider.ts";
import { valuesOf } from "./traces.ts";

const DIRECTIONS = ["x", "y", "z"] as const;
export type Direction = (typeof DIRECTIONS)[number];
export type Scales = Pick<Graphic, Direction>;

/** A chart's quantities are the same in any units. */
export function scalesOf(chart: Chart): Scales {
  const { x, y, z, backdrop } = chart.marks("inches");
  const whole = (scale: Scale): Scale => ({
    ...wholeScale(scale, chart.dataset),
    isPinned: backdrop !== undefined,
  });
  return { x: whole(x), y: whole(y), z: z && whole(z) };
}

/** Far enough inside the doubles that a range has a length in any unit. */
const MAX_END = 1e300;

export function checkEdits(edits: Edits, isMap: boolean): void {
  const { log = [], notes = [], lines = [], zLabel, zRange, levels } = edits;
  const idle = Object.entries({ "z-label": zLabel, "z-range": zRange, levels }).find(
    ([, given]) => given !== undefined,
  );
  if (idle && !isMap) throw new InputError("is for a map, and this is none", idle[0]);
  if (lines.some(({ x, y }) => (x === undefined) === (y === undefined)))
    throw new InputError("a reference line needs one of x and y", "line");
  for (const direction of DIRECTIONS) {
    const [range, option] = [edits[`${direction}Range`], `${direction}-range`];
    if (range && (direction === "z" ? range[0] >= range[1] : range[0] === range[1]))
      throw new InputError("expected LOW:HIGH, with two different ends", option);
    if (range?.some((end) => Math.abs(end) > MAX_END))
      throw new InputError("expected ends within ±1e300", option);
    if (direction === "z") continue;
    const places = [
      ...(range ?? []).map((end) => [option, end] as const),
      ...notes.map((note) => ["note", note[direction]] as const),
      ...lines.map((line) => ["line", line[direction] ?? NaN] as const),
    ];
    for (const [blamed, at] of places) {
      if (at <= 0 && log.includes(direction))
        throw new InputError(`${direction} is a log axis, which cannot show 0 or less`, blamed);
      if (range && (at < Math.min(...range) || at > Math.max(...range)))
        throw new InputError(`lies outside the range of ${direction}`, blamed);
    }
  }
}

export function isWithin(value: number, { range, log }: Pick<Scale, "range" | "log">): boolean {
  const [low, high] = (range ?? [-Infinity, Infinity]).toSorted((a, b) => a - b);
  const slack = 1e-9 * (high - low);
  return value >= low - slack && value <= high + slack && (!log || value > 0);
}

function editedGraphic(graphic: Graphic, edits: Edits): Graphic {
  const { log, notes = [], lines = [], levels, heading, legend } = edits;
  const scale = (direction: Direction, own: Scale): Scale => ({
    ...own,
    isPinned: graphic.backdrop !== undefined,
    title: edits[`${direction}Label`] ?? own.title,
    range:
      edits[`${direction}Range`] ??
      (log && direction !== "z" && log.includes(direction) !== Boolean(own.log)
        ? undefined
        : own.range),
    log: log ? log.some((each) => each === direction) : own.log,
  });
  const [x, y] = [scale("x", graphic.x), scale("y", graphic.y)];
  const isInside = (guide: Guide): boolean =>
    (guide.x === undefined || isWithin(guide.x, x)) &&
    (guide.y === undefined || isWithin(guide.y, y));
  const marks = graphic.marks.map((mark) => {
    if (!mark || isRowMark(mark)) return mark;
    return mark.mark === "map"
      ? { ...mark, levels: levels ?? mark.levels }
      : isInside(mark) && mark;
  });
  const guides = [
    ...lines.map(({ label, ...at }): Guide => ({
      mark: "rule",
      ...at,
      name: label,
      isTyped: true,
    })),
    ...notes.map(({ text, ...at }): Guide => ({ mark: "label", ...at, name: text, isTyped: true })),
  ];
  const z = graphic.z && scale("z", graphic.z);
  return { ...graphic, x, y, z, heading, legend, marks: [...marks, ...guides] };
}

/** How many of the points that it draws lie outside its axes, and how many it has. */
function cutOff({ marks, x, y }: Graphic, dataset: Dataset): [hidden: number, all: number] {
  const points = marks.flatMap((mark) => {
    if (mark && mark.mark === "map") return mark.y.flatMap((up) => mark.x.map((at) => [at, up]));
    const isData = isRowMark(mark) && !mark.on && ["line", "points", "bars"].includes(mark.mark);
    if (!isData || (mark.method ?? mark.theory ?? "engine") !== "engine") return [];
    const ups = valuesOf(mark.y ?? y.field, mark, dataset);
    return valuesOf(mark.x ?? x.field, mark, dataset).map((at, i) => [at, ups[i]]);
  });
  const drawn = points.filter((point) => point.every(Number.isFinite));
  return [drawn.filter(([at, up]) => !isWithin(at, x) || !isWithin(up, y)).length, drawn.length];
}

/** `warnings` say what the picture does not show. */
export async function editedChart(
  chart: Chart,
  edits: Edits,
): Promise<Chart & { warnings: string[] }> {
  const { notes = [], lines = [], log = [], xRange, yRange } = edits;
  const [own, scales] = [chart.marks("inches"), scalesOf(chart)];
  checkEdits(edits, own.z !== undefined);
  if (log.length > 0 && own.backdrop)
    throw new InputError("this figure's axes have a scale of their own", "log");
  if (own.y.names && (yRange ?? [...notes, ...lines].find(({ y }) => y !== undefined)))
    throw new InputError("y holds names, so it takes no range, note or line", "y");
  const outlines = await typesetLabels([
    ...DIRECTIONS.flatMap((direction) =>
      UNIT_SYSTEMS.map((units) => {
        const [title] = typedTitle(
          edits[`${direction}Label`] ?? "",
          scales[direction] ?? {},
          units,
        );
        return [`${direction}-label`, title] as const;
      }),
    ),
    ["heading", edits.heading],
    ...notes.map(({ text }) => ["note", text] as const),
    ...lines.map(({ label }) => ["line", label] as const),
    ...own.marks.flatMap((mark) =>
      mark && mark.isTyped
        ? [[mark.mark === "points" ? "points-label" : "curve-label", mark.name] as const]
        : [],
    ),
  ]);
  const moving = (graphic: Graphic): Graphic =>
    edits.slider === "time" ? withTimeSlider(graphic, chart.dataset) : graphic;
  const stepsIn = (units: UnitSystem): string => {
    const { label = "", steps = [] } =
      edits.slider === undefined ? {} : (moving(chart.marks(units)).slider ?? {});
    return (
      label &&
      ` ${label} runs from ${steps[0]} to ${String(steps.at(-1))} on a slider; a still picture shows the last.`
    );
  };
  moving(own);
  const isCut = (xRange ?? yRange) !== undefined || log.length > 0;
  const [hidden, all] = isCut ? cutOff(editedGraphic(own, edits), chart.dataset) : [0, 0];
  const cut = `The axes leave out ${hidden === all ? "all" : `${String(hidden)} of the`} ${showCount(all, "plotted value")}.`;
  return {
    ...chart,
    caption: (units) => chart.caption(units) + stepsIn(units) + (hidden > 0 ? ` ${cut}` : ""),
    marks: (units) => ({ ...moving(editedGraphic(chart.marks(units), edits)), outlines }),
    warnings: hidden > 0 && hidden === all ? [cut] : [],
  };
}
