// What video trackers write. Tracker's own exports need no entry: they are headed t, x and y.

import type { Heading } from "../../sheet/heading.ts";

export type TrackKey = "shot" | "cluster" | "time" | "frame" | "x" | "y" | "likelihood" | "offset";

export interface Tracker {
  name: string;
  /** Found near the top of its files. */
  signature: RegExp;
  /** Its own headings. The groups `of` and `number` name the thing tracked, and `unit` the unit. */
  headings?: Partial<Record<TrackKey, RegExp>>;
  /** Changes that make its text a table. Each line keeps its number. */
  rewrites?: readonly (readonly [RegExp, string])[];
  /** Unless the file or the user names a unit. */
  isInPixels?: true;
  /** The line above the header that tells weights apart, when each has several points marked. */
  individuals?: RegExp;
  /** An empty line, or a comment, starts another track. */
  breaksAtGaps?: true;
}

/** Kinovea's clock has a colon before the fraction of a second. */
const KINOVEA_CLOCK = [/\b(\d+:\d\d:\d\d):(\d{2,3})\b/g, "$1.$2"] as const;

const TRACKERS: readonly Tracker[] = [
  {
    name: "Kinovea",
    signature: /^#Kinovea/m,
    rewrites: [KINOVEA_CLOCK],
    isInPixels: true,
    breaksAtGaps: true,
  },
  { name: "Kinovea", signature: /Coords \(x,y:/, rewrites: [KINOVEA_CLOCK] },
  {
    name: "Kinovea",
    signature: /\/X\b.*\/Y\b/,
    headings: {
      x: /^(?<of>.+)\/X\s*(\((?<unit>.*)\))?$/,
      y: /^(?<of>.+)\/Y\s*(\((?<unit>.*)\))?$/,
    },
    isInPixels: true,
  },
  {
    name: "TrackMate",
    signature: /\bPOSITION_X\b/,
    headings: { shot: /^TRACK_ID$/, time: /^POSITION_T$/, x: /^POSITION_X$/, y: /^POSITION_Y$/ },
  },
  { name: "MTrackJ", signature: /\bTID\b.*\bPID\b/, headings: { shot: /^TID$/, cluster: /^CID$/ } },
  {
    name: "MTrackJ",
    signature: /^MTrackJ .* Data File/,
    rewrites: [
      [/^(?!Point |Track ).+/gm, ""],
      [/^Track .*/gm, "line point x y z frame channel"],
    ],
    isInPixels: true,
    breaksAtGaps: true,
  },
  {
    name: "DeepLabCut",
    signature: /^[" ]*coords\W+x\W+y\b/m,
    headings: { frame: /^coords$/, likelihood: /^likelihood$/ },
    isInPixels: true,
    individuals: /^individuals$/,
  },
  {
    name: "SLEAP",
    signature: /\bframe_idx\b.*\.x\b/,
    headings: { frame: /^frame_idx$/, x: /^(?<of>.+)\.x$/, y: /^(?<of>.+)\.y$/ },
    isInPixels: true,
  },
  {
    name: "Vernier",
    signature: /^Vernier Format 2/,
    headings: { time: /^Time$/, x: /^(?<of>X( ?\d+)?)$/, y: /^Y( ?\d+)?$/ },
  },
  {
    name: "Vernier",
    signature: /:\s*X( ?\d+)?\s*\(.*:\s*Y( ?\d+)?\s*\(/,
    headings: {
      time: /^.+:\s*Time\s*\((?<unit>.*)\)$/,
      x: /^(?<of>.+:\s*)X(?<number> ?\d+)?\s*\((?<unit>.*)\)$/,
      y: /^(?<of>.+:\s*)Y(?<number> ?\d+)?\s*\((?<unit>.*)\)$/,
    },
  },
  {
    name: "PASCO",
    signature: /\bx-Position\b/i,
    headings: {
      time: /^Time \((?<unit>.*?)\)/i,
      x: /^x-Position,?(?<of>[^(]*)\((?<unit>.*?)\)(?<number>.*)$/i,
      y: /^y-Position,?(?<of>[^(]*)\((?<unit>.*?)\)(?<number>.*)$/i,
    },
  },
];

const TOP_CHARACTERS = 20_000;

export function trackerOf(text: string): Tracker | undefined {
  const top = text.slice(0, TOP_CHARACTERS);
  return TRACKERS.find(({ signature }) => signature.test(top));
}

export function trackerHeading(
  { headings = {} }: Tracker,
  cell: string,
): Heading<TrackKey> | undefined {
  for (const [key, pattern] of Object.entries(headings) as [TrackKey, RegExp][]) {
    const match = pattern.exec(cell.trim());
    if (!match) continue;
    const { of = "", number = "", unit }: Partial<Record<string, string>> = match.groups ?? {};
    return { key, unitText: unit, of: `${of} ${number}`.replace(/[:\s]+/g, " ").trim() };
  }
  return undefined;
}
