// A fit's findings in words, for the command and the page alike.

import { groupDigits } from "../../maths/decimal.ts";
import { listed, quoted } from "../../model/input-error.ts";
import { showCount, showLength, showNumber, showQuantity } from "../../model/quantity.ts";
import { inputOf } from "../../model/shot/records/inputs.ts";
import type { UnitSystem } from "../../model/units.ts";
import type { FitResult, Outlier } from "./fit.ts";
import { leftOutText } from "./selection.ts";
import type { SlideEnd } from "./slides/find.ts";

export function findingRows({ parameters, table, failure }: FitResult, units: UnitSystem) {
  return Object.entries(parameters).map(([name, { value, ci }]) => {
    const { label, dimension } = inputOf(table, name);
    // A narrow interval needs more digits to show its ends apart.
    const isApart = (digits: number): boolean =>
      !ci || new Set(ci.map((end) => showQuantity(end, dimension, units, digits))).size > 1;
    const show = (si: number): string =>
      showQuantity(si, dimension, units, [3, 4, 5].find(isApart) ?? 6);
    if (failure !== null) return { label, value: "Not fixed", note: "the fit failed" };
    if (value === null) return { label, value: "Not fixed", note: "by these shots" };
    const note = ci ? `95%: ${show(ci[0])} to ${show(ci[1])}` : "too few throws for an interval";
    return { label, value: show(value), note };
  });
}

export const SLIDE_ENDS: Record<SlideEnd, string> = {
  rest: "at rest",
  collision: "in a collision",
  edge: "at an edge",
  jump: "where the track jumps",
  lost: "with the track",
  kept: "as given",
};

/** Nothing, if every reading was used. */
export function omissionRows({ left_out, slides }: FitResult): [string, string][] {
  const text = leftOutText(left_out);
  if (text === "") return [];
  const ends = Object.entries(SLIDE_ENDS).flatMap(([end, words]) => {
    const count = slides.filter((slide) => slide.ends === end).length;
    return count > 0 ? `${groupDigits(count)} ${words}` : [];
  });
  const rows: [string, string][] = [["Readings left out", text]];
  return ends.length > 0 ? [["Slides end", listed(ends, "and")], ...rows] : rows;
}

/** Why some parameters have no interval. */
export function doubtsOf({ parameters }: FitResult): string[] {
  return [...new Set(Object.values(parameters).flatMap(({ note }) => note ?? []))];
}

const MAX_NAMED = 5;

function outlierText(outlier: Outlier, units: UnitSystem): string {
  const length = (metres: number): string => showLength(metres, units, 5);
  const seconds = (time: number): string => showQuantity(time, "time", units, 5);
  let which;
  if ("shot" in outlier)
    which = `Shot ${quoted(outlier.shot)}, from ${seconds(outlier.first_t_s)},`;
  else {
    const { line, offset_m, x_m, y_m, time_s } = outlier;
    const time = time_s === null ? "" : `, time ${seconds(time_s)}`;
    which = `${line === null ? "The row" : `The row on line ${String(line)}`} (offset ${length(offset_m)}, x ${length(x_m)}, y ${length(y_m)}${time})`;
  }
  const [kind, miss] =
    "miss_across_m" in outlier
      ? [" across", outlier.miss_across_m]
      : "miss_along_m" in outlier
        ? [" along", outlier.miss_along_m]
        : ["", outlier.miss_time_s];
  const size = showQuantity(Math.abs(miss), kind === "" ? "time" : "length", units, 2);
  return `${which} is out by ${size}${kind}, going by the other shots. ${outlier.is_left_out ? "It was left out" : "It is still in the fit, and spoils it"}.`;
}

/** Misses count as more than noise from this ratio, or this correlation between frames. */
const ROUGH = { ratio: 2, correlation: 0.5 };

function patternText({ noise, readings, ...fit }: FitResult, units: UnitSystem): string[] {
  if (!noise || fit.failure !== null) return [];
  const patterns = (["along", "across"] as const).flatMap((kind) => {
    const [rms, floor] = [fit[`rms_${kind}_m`], noise[`${kind}_m`]];
    const isSmooth = noise[`correlation_${kind}`] > ROUGH.correlation && readings > 30;
    if (rms < floor || !(isSmooth || rms > ROUGH.ratio * floor)) return [];
    return `${kind} are ${showNumber(rms / floor, 2)} times the tracker's noise of ${showLength(floor, units, 2)}${isSmooth ? ", and smooth in time" : ""}`;
  });
  if (patterns.length === 0) return [];
  const cause =
    fit.would_help.length > 0
      ? ""
      : " Uneven wax does this, and the intervals allow for what differs between throws. They do not allow for an error that all throws share, such as a lens's distortion.";
  return [`The misses ${patterns.join("; those ")}.${cause}`];
}

/** All that must be said beside a fit's numbers, the gravest first. */
export function warningsOf(fit: FitResult, units: UnitSystem): string[] {
  const { would_help, outliers, table, parameters } = fit;
  const wanted = would_help.map(({ name, value }) => {
    const { label, dimension } = inputOf(table, name);
    const near = showQuantity(value, dimension, units, 2);
    const free = [...Object.keys(parameters), name].join();
    return `${name} is missing from the fit: the shots put it near ${near}. While it is held, the other values can be out by more than their intervals. Fit it too: tick ${label}, or give --free ${free}.`;
  });
  const unnamed = outliers.length - MAX_NAMED;
  return [
    ...doubtsOf(fit),
    ...wanted,
    ...outliers.slice(0, MAX_NAMED).map((outlier) => outlierText(outlier, units)),
    ...(unnamed > 0 ? [`The same goes for ${showCount(unnamed, "more shot")}.`] : []),
    ...patternText(fit, units),
  ];
}
