// What video trackers write. Tracker's own exports need no entry: they are headed t, x and y.

export type TrackKey = "shot" | "cluster" | "time" | "frame" | "x" | "y" | "likelihood" | "offset";

export interface Tracker {
  name: string;
  /** Found near the top of its files. */
  signature: RegExp;
  /** Its own headings. The group `unit` holds the unit. */
  headings?: Partial<Record<TrackKey, RegExp>>;
  /** Its first point is headed X and Y, and the others have a name or a number too. */
  namesPoints?: true;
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
    signature: /^#Kinovea/im,
    rewrites: [KINOVEA_CLOCK],
    isInPixels: true,
    breaksAtGaps: true,
  },
  { name: "Kinovea", signature: /Coords \(x,y:/i, rewrites: [KINOVEA_CLOCK] },
  { name: "Kinovea", signature: /\w\/X\b.*\w\/Y\b/i, isInPixels: true },
  {
    name: "TrackMate",
    signature: /\bPOSITION_X\b/i,
    headings: {
      shot: /^TRACK_ID$/i,
      time: /^POSITION_T$/i,
      x: /^POSITION_X$/i,
      y: /^POSITION_Y$/i,
    },
  },
  {
    name: "MTrackJ",
    signature: /\bTID\b.*\bPID\b/i,
    headings: { shot: /^TID$/i, cluster: /^CID$/i },
  },
  {
    name: "MTrackJ",
    signature: /^MTrackJ .* Data File/i,
    rewrites: [
      [/^(?!Point |Track ).+/gim, ""],
      [/^Track .*/gim, "line point x y z frame channel"],
    ],
    isInPixels: true,
    breaksAtGaps: true,
  },
  {
    name: "DeepLabCut",
    signature: /^[" ]*coords\W+x\W+y\b/im,
    headings: { frame: /^coords$/i, likelihood: /^likelihood$/i },
    isInPixels: true,
    individuals: /^individuals$/i,
  },
  {
    name: "SLEAP",
    signature: /\bframe_idx\b.*\.x\b/i,
    headings: { frame: /^frame_idx$/i },
    isInPixels: true,
  },
  {
    name: "Vernier",
    signature: /^Vernier Format 2/i,
    headings: { time: /^Time$/i },
    namesPoints: true,
  },
  {
    name: "Vernier or PASCO",
    signature: /:\s*Time\s*\(|\bx-Position\b/i,
    headings: { time: /^(.+:\s*)?Time\s*\((?<unit>.*?)\)/i },
    namesPoints: true,
  },
];

const TOP_CHARACTERS = 20_000;

export function trackerOf(text: string): Tracker | undefined {
  const top = text.slice(0, TOP_CHARACTERS).normalize("NFKC");
  return TRACKERS.find(({ signature }) => signature.test(top));
}
