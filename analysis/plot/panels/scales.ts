// The axes of a drawing, each with a definite range, so that frames can be measured and shared.

import type { LayoutAxis } from "plotly.js-dist";
import type { Trace } from "./panel.ts";
import type { Drawing } from "../chart.ts";
import type { Scale } from "./ticks.ts";

export interface PanelAxis extends Scale {
  /** As its own drawing knows it: "x", "y2". */
  id: string;
  direction: "x" | "y";
  given: Partial<LayoutAxis>;
  title: string;
  /** Its part of the frame. */
  domain: readonly number[];
  /** The names along it, if it holds no numbers. */
  categories: string[];
  /** Its range came from the data, and may be widened to match another's. */
  isFree: boolean;
}

const PADDING = 0.045;

function rangeOfData(traces: Trace[], direction: "x" | "y", given: Partial<LayoutAxis>): number[] {
  const isFromZero = given.rangemode === "tozero" || traces.some(({ type }) => type === "bar");
  let [low, high] = isFromZero ? [0, 0] : [Infinity, -Infinity];
  for (const trace of traces) {
    const { array, arrayminus = array } = trace[`error_${direction}`] ?? {};
    trace[direction]?.forEach((value, i) => {
      if (typeof value !== "number") return;
      for (const end of [value - (arrayminus?.[i] ?? 0), value, value + (array?.[i] ?? 0)]) {
        const at = given.type === "log" ? Math.log10(end) : end;
        if (Number.isFinite(at)) [low, high] = [Math.min(low, at), Math.max(high, at)];
      }
    });
  }
  if (low > high) return [0, 1];
  if (high - low <= 1e-9 * Math.abs(high)) {
    const half = given.type === "log" ? 0.5 : Math.abs(high) / 10 || 1;
    return [low - half, high + half];
  }
  const isFlush = direction === "x" && traces.every(({ mode }) => mode === "lines");
  const padding = isFlush ? 0 : PADDING * (high - low);
  return [isFromZero && low === 0 ? 0 : low - padding, high + padding];
}

export function axesOf({ layout }: Drawing, traces: Trace[]): PanelAxis[] {
  return Object.entries(layout).flatMap(([key, value]): PanelAxis[] => {
    if (!/^[xy]axis\d*$/.test(key)) return [];
    const [id, direction] = [key.replace("axis", ""), key[0] as "x" | "y"];
    const given = value as Partial<LayoutAxis>;
    const own = traces.filter(
      (trace) =>
        (trace[`${direction}axis`] ?? direction) === id && trace.x?.some((x) => x !== null),
    );
    const names = own.flatMap(
      (trace) => trace[direction]?.filter((at) => typeof at === "string") ?? [],
    );
    const isFree = given.range === undefined;
    const [from, to] = (given.range as number[] | undefined) ?? rangeOfData(own, direction, given);
    return [
      {
        ...{ id, direction, given, isFree, isLog: given.type === "log", range: [from, to] },
        title: given.title?.text ?? "",
        domain: (given.domain as number[] | undefined) ?? [0, 1],
        categories: [...new Set(names)],
      },
    ];
  });
}

function isSameQuantity(a: PanelAxis, b: PanelAxis): boolean {
  const isPlain = ({ given, categories }: PanelAxis): boolean =>
    categories.length === 0 && given.constrain === undefined && given.visible !== false;
  return (
    [a, b].every(isPlain) &&
    a.title === b.title &&
    a.isLog === b.isLog &&
    a.domain.join() === b.domain.join()
  );
}

export function axesAgree(a: PanelAxis, b: PanelAxis | undefined): boolean {
  return b !== undefined && isSameQuantity(a, b) && a.range.join() === b.range.join();
}

/** Axes of one quantity take one range, unless that would squeeze any into under this share of it. */
const MIN_SHARE = 0.4;

export function shareRanges(axes: readonly PanelAxis[]): void {
  const free = axes.filter(({ isFree, range }) => isFree && range[0] < range[1]);
  for (const axis of free) {
    const alike = free.filter((other) => other.id === axis.id && isSameQuantity(axis, other));
    const ends = alike.flatMap(({ range }) => range);
    const [low, high] = [Math.min(...ends), Math.max(...ends)];
    if (alike.every(({ range }) => range[1] - range[0] >= MIN_SHARE * (high - low)))
      for (const each of alike) each.range = [low, high];
  }
}
