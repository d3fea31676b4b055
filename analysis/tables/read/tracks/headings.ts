// The headings of a file of tracks: the usual ones, a tracker's own, and an x and a y for each of
// several named points.

import { unitNamed } from "../../../model/units.ts";
import { matchHeading, type ColumnKinds, type Heading } from "../../sheet/heading.ts";
import type { Headings } from "../../sheet/headings.ts";
import { POSITION_COLUMNS } from "../grid/reading.ts";
import type { Tracker, TrackKey } from "./trackers.ts";

export const SHOT_COLUMNS: ColumnKinds<TrackKey> = {
  shot: {
    names: ["shot", "track", "trial", "id", "shot id", "shot number"],
    aliases: ["track id", "track no", "tracker id", "object id", "particle", "throw", "run"],
  },
  time: {
    names: ["t", "time", "duration"],
    aliases: [
      "seconds",
      "secs",
      "sec",
      "elapsed",
      "elapsed time",
      "slide time",
      "lap time",
      "time taken",
      "stopwatch",
      "timestamp",
      "date time",
    ],
    dimension: "time",
  },
  frame: {
    names: ["frame"],
    aliases: ["frames", "frame number", "frame no", "frame idx", "frame id"],
  },
  ...POSITION_COLUMNS,
  offset: { names: ["offset"], dimension: "length" },
  likelihood: { names: ["likelihood"] },
  cluster: { names: ["cluster"] },
};

export const COUNTS = /^(px|pix(els?)?|frames?)$/i;
/** An x, a y or a time that stands alone: "X Red", "cap.x", "x2" or "x_{mass A}". */
const AXIS = /(?<!\p{L})[xy](?!\p{L})/giu;
const TIME = /(?<!\p{L})(t|time)(?!\p{L})/giu;
/** Of a pair of columns that is no position. */
const OTHER_PAIRS =
  /^[ap]_\{[xy]\}|(?<!\p{L})(v|vel\p{L}*|speed|acc\p{L}*|momentum|delta|err\p{L}*|sigma|std|sd|size|min|max|residuals?)(?!\p{L})/iu;

/** The unit in brackets anywhere in a heading, or at its end, and the rest of the heading. */
function splitUnit(cell: string): [name: string, unit: string | undefined] {
  const bracketed = /[([]([^()[\]]+)[)\]]/.exec(cell);
  if (bracketed) return [cell.replace(bracketed[0], " "), bracketed[1].trim()];
  const [, name = cell, last = ""] = /^(.+)[\s_](\p{Ll}+)$/u.exec(cell) ?? [];
  return unitNamed(last, "length") || COUNTS.test(last) ? [name, last] : [cell, undefined];
}

function pointHeading(cell: string): Heading<"x" | "y" | "time"> | undefined {
  const [name, unitText] = splitUnit(cell);
  const axis = [...name.matchAll(AXIS)].at(-1) ?? [...name.matchAll(TIME)].at(-1);
  if (!axis || OTHER_PAIRS.test(name)) return undefined;
  const key = /x/i.test(axis[0]) ? "x" : /y/i.test(axis[0]) ? "y" : "time";
  if (unitText && !COUNTS.test(unitText) && !unitNamed(unitText, key === "time" ? key : "length"))
    return undefined;
  const rest = `${name.slice(0, axis.index)} ${name.slice(axis.index + axis[0].length)}`
    .replace(/(?:\bposition\b|\/\s*$|[\s:,._{}-])+/gi, " ")
    .trim();
  const of = /\p{L}/u.test(rest) ? rest : `X ${rest}`.trim();
  return { key, unitText, of };
}

function ownHeading(cell: string, tracker: Tracker | undefined): Heading<TrackKey> | undefined {
  const patterns = Object.entries(tracker?.headings ?? {}) as [TrackKey, RegExp][];
  for (const [key, pattern] of patterns) {
    const match = pattern.exec(cell);
    if (match) return { key, unitText: match.groups?.unit };
  }
  return undefined;
}

export function trackHeadings(header: readonly string[], tracker?: Tracker): Headings<TrackKey> {
  const cells = header.map((cell) => cell.normalize("NFKC").trim());
  const own = cells.map((cell) => ownHeading(cell, tracker));
  // Beside a plain x, a named one is more likely worked out from it than another weight's.
  const hasPlain = cells.some(
    (cell, i) => (own[i] ?? matchHeading(cell, POSITION_COLUMNS))?.key === "x",
  );
  if (hasPlain && !tracker?.namesPoints) return own;
  const points = cells.map((cell, i) =>
    own[i] || matchHeading(cell, { time: SHOT_COLUMNS.time }) ? undefined : pointHeading(cell),
  );
  const named = new Set(points.map((each) => each && `${each.key} ${each.of ?? ""}`));
  return points.map((each, i) =>
    each && ["x", "y"].every((key) => named.has(`${key} ${each.of ?? ""}`)) ? each : own[i],
  );
}
