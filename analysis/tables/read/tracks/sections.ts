// Tracks that are stacked one under another, each with its own name and header.

import { cellOf, isComment, isData, isHeaderAgain } from "../../sheet/columns.ts";
import { parseRows, type Row } from "../../sheet/dialect.ts";
import { looksNumeric } from "../../sheet/numbers.ts";
import type { Sheet } from "../../sheet/sheet.ts";
import type { Series } from "./series.ts";
import type { Tracker } from "./trackers.ts";

export interface Section {
  /** The lines that introduce it. */
  labels: Row[];
  /** False if it may only be the rest of the one before, after the header was printed again. */
  isApart: boolean;
  rows: Row[];
}

const MAX_LABEL_LINES = 6;

export function nameOfSection({ labels }: Section): string {
  const texts = labels.map(({ cells }) => cells.join(" ").replace(/^#/, "").trim());
  const labelled = texts.map((text) => /^label\s*:\s*(.+)/i.exec(text)?.[1]).find(Boolean);
  // Kinovea numbers a track's points on a line under its name.
  const name = texts.slice(-2).findLast((text) => /\p{L}/u.test(text));
  return labelled ?? name ?? texts.at(-1) ?? "";
}

/** `rows` are those below the whole header. */
export function sectionsOf(
  { title, dialect }: Sheet,
  header: Row,
  subheadings: readonly Row[],
  rows: readonly Row[],
  { time }: Series,
  tracker: Tracker | undefined,
): Section[] {
  // Words among the readings are a fault, unless a header follows them.
  const labels = new Set<Row>();
  rows.forEach((row, i) => {
    if (!isHeaderAgain(row, header)) return;
    for (let j = i - 1; j >= Math.max(0, i - MAX_LABEL_LINES); j--) {
      const numbers = rows[j].cells.filter((cell) => looksNumeric(cell.trim())).length;
      if (numbers > 1 || looksNumeric(cellOf(rows[j], time)) || isHeaderAgain(rows[j], header))
        break;
      labels.add(rows[j]);
    }
  });
  const above = tracker?.breaksAtGaps ? [] : parseRows(title, { ...dialect, line: 1 }, false);
  const sections: Section[] = [{ labels: above, isApart: true, rows: [] }];
  let pending: Row[] = [];
  let isNew = false;
  for (const row of rows) {
    if (labels.has(row) || (tracker?.breaksAtGaps && isComment(row))) pending.push(row);
    else if (isHeaderAgain(row, header)) isNew = true;
    else if (
      !subheadings.some((subheading) => isHeaderAgain(row, subheading)) &&
      isData(row, { header, unitsLine: undefined })
    ) {
      const last = sections[sections.length - 1].rows.at(-1);
      const isGap = tracker?.breaksAtGaps && row.line > (last?.line ?? 0) + 1;
      if (isNew || isGap)
        sections.push({ labels: pending, isApart: isGap ?? pending.length > 0, rows: [] });
      sections[sections.length - 1].rows.push(row);
      [pending, isNew] = [[], false];
    }
  }
  return sections.filter((section) => section.rows.length > 0);
}
