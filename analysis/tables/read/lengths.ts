// Lengths in a file of measurements: inches unless it says otherwise, and a question if in doubt.

import { FACTS } from "../../model/equipment/facts.ts";
import { extent } from "../../maths/lists.ts";
import { tidy } from "../../maths/decimal.ts";
import { InputError, listed, quoted } from "../../model/input-error.ts";
import { checkUnit, showLength, type Amount } from "../../model/quantity.ts";
import { INCH, inches, toSI, type UnitSystem } from "../../model/units.ts";
import type { SheetOptions } from "../sheet/sheet.ts";
import { type Remark, unitsMentioned } from "./remarks.ts";

export const Y_ORIGINS = ["centre", "left", "right"] as const;
export const SURVEY_READINGS = ["heights", "gaps"] as const;

export interface MeasurementOptions extends SheetOptions {
  /** The plank's length and width, in metres. The 22 ft table's unless given. */
  length?: number;
  width?: number;
  /** What y is measured from, as the shooter sees it. */
  yFrom?: (typeof Y_ORIGINS)[number];
  /** The unit of every length that names none. */
  lengthUnit?: string;
  /** What a survey's matrix holds, if it does not say. Heights unless given. */
  readings?: (typeof SURVEY_READINGS)[number];
  /** The unit of a survey's heights or gaps, if they name none. `lengthUnit` unless given. */
  readingUnit?: string;
  /** Called before either of those two takes its default, `assumed`. Throw to refuse the file. */
  onUnstated?: (option: "readings" | "readingUnit", question: string, assumed: string) => void;
  /** Frames a second, if the times count frames. */
  fps?: number;
  /**
   * The plank's corners in the coordinates of a file of tracks: shooter's left, shooter's right,
   * scoring right, scoring left. Four pairs, or "U,V U,V U,V U,V".
   */
  corners?: string | readonly (readonly number[])[];
  /** The size of the picture that those are pixels of, as "1080x1920". It places the camera, and so corrects for a weight's height. */
  picture?: string;
  /** Shown the tracks in the file's own coordinates, even if they are then refused. */
  onPositions?: (tracks: { x: number[]; y: number[] }[]) => void;
}

export function plankOf(options: Pick<MeasurementOptions, "length" | "width">) {
  const { length = FACTS.plankLength.value, width = FACTS.plankWidth.value } = options;
  return { length, width };
}

export interface Lengths {
  name: string;
  /** The option that gives them a unit. */
  option: "length-unit" | "reading-unit";
  metres: number[];
  /** True if the file, and the user, left some of them to be taken as inches. */
  isAssumed: boolean;
  isMetric: boolean;
  /** True of a tracker's output, which may hold glitches and weights in the gutter. */
  isRaw?: boolean;
}

const IMPERIAL = ["in", "ft", "thou"];

/** Zero needs no unit. */
export function hasBare(amounts: readonly Amount[]): boolean {
  return amounts.some(({ value, unit }) => unit === undefined && value !== 0);
}

/** `bareUnit` is the unit of those that name none. */
export function lengthsOf(
  name: string,
  amounts: readonly Amount[],
  bareUnit: string | undefined,
  option: Lengths["option"] = "length-unit",
): Lengths {
  const fallback = bareUnit === undefined ? undefined : checkUnit(bareUnit, "length");
  const unitOf = ({ unit }: Amount): string | undefined => unit ?? fallback;
  return {
    name,
    option,
    metres: amounts.map((amount) => toSI(amount.value, unitOf(amount) ?? "in", "length")),
    isAssumed: fallback === undefined && hasBare(amounts),
    isMetric: amounts.some((amount) => !IMPERIAL.includes(unitOf(amount) ?? "in")),
  };
}

/** The share of a tracker's positions, at each extreme, that may be glitches. */
const STRAYS = 0.02;
/** How far beside the plank a tracker may follow a weight. */
const GUTTER = inches(8);

function boundsOf({ metres, isRaw }: Lengths): [low: number, high: number] {
  if (!isRaw) return extent(metres);
  const sorted = Float64Array.from(metres).sort();
  const strays = Math.floor(STRAYS * sorted.length);
  return [sorted[strays], sorted[sorted.length - 1 - strays]];
}

export function askForUnit({ name, option, isRaw }: Lengths, reason: string): InputError {
  return new InputError(
    `${name} has no unit, and ${reason}. Name the unit in the header, as "${name} (mm)" or "${name} (in)", or with --${option}${isRaw ? ". For pixels, give --corners" : ""}`,
  );
}

/** A file that names another unit in one place is unlikely to mean inches in the rest. */
export function checkOneSystem(
  all: readonly Lengths[],
  remarks: readonly Remark[],
  { onNote }: SheetOptions,
): void {
  const assumed = all.find(({ isAssumed }) => isAssumed);
  if (!assumed) return;
  if (all.some(({ isMetric }) => isMetric))
    throw askForUnit(assumed, "other lengths in the file are metric");
  const readings = all.find(({ option }) => option === "reading-unit") ?? assumed;
  for (const { where, text, isFine, isPassing } of unitsMentioned(remarks)) {
    const suspect = isFine ? readings : assumed;
    if (!suspect.isAssumed) continue;
    if (!isPassing) throw askForUnit(suspect, `${where} says ${quoted(text)}`);
    onNote?.(`read ${suspect.name} in inches, though ${where} says ${quoted(text)}`);
  }
}

/** Readings may run this share past the plank, as a tape's error or a tracked weight's fall. */
const OVERRUN = 0.05;
/** Inches that cover less of the plank than this are more likely metres or feet. */
const MIN_COVER = 0.1;

/** Places along the plank that all lie within this share of it are in some larger unit. */
export const MIN_REACH = 0.01;

/**
 * The unit of bare positions: the first of `named` that does not shrink them to a speck.
 * One that does was meant for the readings alone. No tape is marked in thousandths, so beside
 * those the positions are inches, as if nothing were named.
 */
export function positionUnit(
  named: readonly (string | undefined)[],
  { x, y = [] }: { x: readonly Amount[]; y?: readonly Amount[] },
  { length, width }: { length: number; width: number },
): string | undefined {
  const isWithin = (amounts: readonly Amount[], unit: string, limit: number): boolean => {
    const bare = amounts.filter((amount) => amount.unit === undefined);
    if (bare.length === 0) return false;
    const [low, high] = extent(lengthsOf("", bare, unit).metres);
    return high > low && Math.max(-low, high) < limit;
  };
  const isSpeck = (unit: string): boolean =>
    toSI(1, unit, "length") < INCH &&
    (isWithin(x, unit, MIN_REACH * length) || isWithin(y, unit, (MIN_COVER * width) / 2));
  const units = named.flatMap((unit) => (unit === undefined ? [] : checkUnit(unit, "length")));
  const unit = units.find((each) => !isSpeck(each));
  if (unit !== undefined || units.every((each) => each === "thou")) return unit;
  throw new InputError(
    `in ${listed(units)}, x and y would cover next to none of the plank. Give their own unit with --length-unit, and that of any heights or gaps with --reading-unit`,
  );
}

export function checkAlong(x: Lengths, length: number): void {
  const [low, high] = boundsOf(x);
  const span = (units: UnitSystem): string =>
    `runs from ${showLength(low, units)} to ${showLength(high, units)}, on a plank ${showLength(length, units)} long`;
  const isBeyond = low < -OVERRUN * length || high > (1 + OVERRUN) * length;
  if (x.isAssumed && (high > 2 * length || (high < MIN_COVER * length && high > low)))
    throw askForUnit(x, `as inches it ${span("inches")}`);
  if (isBeyond)
    throw new InputError(
      (units) =>
        `x ${span(units)}. Measure x from the shooter's end, and set the plank with --table or --length${x.isRaw ? ". Or give --corners" : ""}`,
    );
}

/**
 * y from the centre line, positive to the left. `isSection` says that the readings span the plank,
 * so that all of them on one side means an edge was the origin.
 */
export function centred(
  y: Lengths,
  width: number,
  { yFrom }: MeasurementOptions,
  isSection: boolean,
): number[] {
  const half = width / 2;
  const [low, high] = boundsOf(y);
  const reach = Math.max(-low, high);
  const span = (units: UnitSystem): string =>
    `runs from ${showLength(low, units)} to ${showLength(high, units)}, on a plank ${showLength(width, units)} wide`;
  const isTiny = isSection && high > low && reach < MIN_COVER * half;
  if (y.isAssumed && (reach > (1 + OVERRUN) * width || isTiny))
    throw askForUnit(y, `as inches it ${span("inches")}`);
  const isOneSided =
    (low >= 0 || high <= 0) && (isSection ? high > low : reach > (1 + OVERRUN) * half);
  if (yFrom === undefined && isOneSided) {
    throw new InputError(
      (units) =>
        `${y.name} ${span(units)}, as if measured from an edge. Say which with --y-from left or --y-from right, or confirm --y-from centre`,
    );
  }
  // Tidying keeps readings that mirror each other exact opposites.
  const fromEdge = (distance: number): number =>
    tidy(yFrom === "left" ? half - distance : distance - half, width);
  const across =
    yFrom === "left" || yFrom === "right"
      ? y.metres.map((value) => fromEdge(high <= 0 ? -value : value))
      : y.metres;
  const isPast = (value: number): boolean => Math.abs(value) > (1 + OVERRUN) * half;
  const isMisplaced = y.isRaw
    ? across.filter(isPast).length > across.length / 2 ||
      boundsOf({ ...y, metres: across }).some((value) => Math.abs(value) > half + GUTTER)
    : across.some(isPast);
  if (isMisplaced) {
    throw new InputError(
      (units) =>
        `${y.name} ${span(units)}, which is past its edge. Check --y-from, and set the plank with --table or --width`,
    );
  }
  return across;
}
