// Every weight's points, as the file has them.

import { namesOf } from "../../../maths/lists.ts";
import { showCount, type Amount } from "../../../model/quantity.ts";
import { amountAt, cellOf, faultAt, requiredAmountAt, showLines } from "../../sheet/columns.ts";
import { isMissing, type NumberStyle } from "../../sheet/numbers.ts";
import type { MeasurementOptions } from "../lengths.ts";
import { nameOfSection, type Section } from "./sections.ts";
import type { Series } from "./series.ts";
import type { Tracker } from "./trackers.ts";

export interface RawPoint {
  line: number;
  t: Amount;
  x: Amount;
  y: Amount;
}

export interface RawTrack {
  name: string;
  points: RawPoint[];
}

/** DeepLabCut's own default cut-off. */
const MIN_LIKELIHOOD = 0.6;

/** A name that is empty, or is shared, gets its place in the list. */
export function distinct(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return names.map((name, i) =>
    name && counts.get(name) === 1 ? name : `${name} ${String(i + 1)}`.trim(),
  );
}

/** Joins each section that only carries on from the one before. */
function joined(
  sections: readonly Section[],
  { time, shot }: Series,
  style: NumberStyle,
): Section[] {
  const all: Section[] = [];
  for (const section of sections) {
    const last = all.at(-1);
    const [before, after] = [last?.rows.at(-1), section.rows[0]].map(
      (row) => (row && amountAt(row, time, style)?.value) ?? NaN,
    );
    if (last && (shot ?? (!section.isApart && after > before)))
      last.rows = last.rows.concat(section.rows);
    else all.push({ ...section });
  }
  return all;
}

export function rawTracks(
  series: readonly Series[],
  stacked: readonly Section[],
  style: NumberStyle,
  tracker: Tracker | undefined,
  { onNote }: MeasurementOptions,
): RawTrack[] {
  const sections = joined(stacked, series[0], style);
  const sectionNames = sections.length > 1 ? distinct(sections.map(nameOfSection)) : [""];
  const seriesNames = series.length > 1 ? distinct(namesOf(series)) : [""];
  const tracks = new Map<string, RawPoint[]>();
  const leftOut = new Map<string, number[]>();
  const add = <T>(lists: Map<string, T[]>, key: string, item: T): void => {
    if (!lists.get(key)?.push(item)) lists.set(key, [item]);
  };
  sections.forEach(({ rows }, i) => {
    series.forEach(({ shot, cluster, time, x, y, likelihood }, j) => {
      // A tracker that followed only one thing may leave its name out.
      const isNamed = shot && !(tracker && rows.every((row) => isMissing(cellOf(row, shot))));
      for (const row of rows) {
        const id = isNamed ? cellOf(row, shot) : "";
        if (isMissing(cellOf(row, x)) || isMissing(cellOf(row, y)))
          add(leftOut, "no position", row.line);
        else if (isMissing(cellOf(row, time))) add(leftOut, "no time", row.line);
        else if (likelihood && (amountAt(row, likelihood, style)?.value ?? 1) < MIN_LIKELIHOOD)
          add(leftOut, `a likelihood under ${String(MIN_LIKELIHOOD)}`, row.line);
        else if (isNamed && tracker && isMissing(id)) add(leftOut, "no track", row.line);
        else if (isNamed && id === "")
          throw faultAt(row, shot, "the shot's name is missing; expected one on every row");
        else {
          const name =
            [sectionNames[i], cluster && cellOf(row, cluster), id, seriesNames[j]]
              .filter(Boolean)
              .join(" ") || "1";
          const [t, u, v] = [time, x, y].map((column) => requiredAmountAt(row, column, style));
          add(tracks, name, { line: row.line, t, x: u, y: v });
        }
      }
    });
  });
  for (const [reason, lines] of leftOut) {
    const where = showLines([...new Set(lines)].sort((a, b) => a - b));
    onNote?.(`left out ${showCount(lines.length, "point")} with ${reason}, on ${where}`);
  }
  // Shots that rows name go by name, so that the order of the rows changes no digit of a fit.
  const byName = new Intl.Collator("en", { numeric: true });
  const all = [...tracks].map(([name, points]) => ({ name, points }));
  return series[0].shot ? all.sort((a, b) => byName.compare(a.name, b.name)) : all;
}
