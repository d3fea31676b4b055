// A fit's findings in words, for the command and the page alike.

import { groupDigits } from "../../../maths/decimal.ts";
import { listed, quoted } from "../../../model/input-error.ts";
import { showCount, showLength, showNumber, showQuantity } from "../../../model/quantity.ts";
import { inputOf } from "../../../model/shot/records/inputs.ts";
import type { Dimension, UnitSystem } from "../../../model/units.ts";
import { aligned } from "../../../tables/aligned.ts";
import type { Estimated } from "./findings.ts";
import type { FitResult, Outlier } from "../fit.ts";
import type { Misfit } from "./report.ts";
import { isOfLog } from "./rows.ts";
import type { SlideEnd } from "../selection/motion.ts";
import { spanText } from "../selection/overrides.ts";
import { leftOutText } from "../selection/select.ts";

export function misfitText(misfit: Misfit, units: UnitSystem): string {
  const across = `${showLength(misfit.rms_across_m, units, 2)} across`;
  return misfit.rms_time_s === null
    ? `${showLength(misfit.rms_along_m, units, 2)} along and ${across}`
    : `${showQuantity(misfit.rms_time_s, "time", units, 2)} in time and ${across}`;
}

function findingRow(
  label: string,
  { value, ci }: Estimated,
  dimension: Dimension,
  units: UnitSystem,
) {
  // A narrow interval needs more digits to show its ends apart.
  const isApart = (digits: number): boolean =>
    !ci ||
    ci[0] === ci[1] ||
    new Set(ci.map((end) => showQuantity(end, dimension, units, digits))).size > 1;
  const show = (si: number): string =>
    showQuantity(si, dimension, units, [3, 4, 5].find(isApart) ?? 6);
  const note = ci ? `95%: ${show(ci[0])} to ${show(ci[1])}` : "too few throws for an interval";
  return { label, value: show(value), note };
}

export function findingRows(fit: FitResult, units: UnitSystem) {
  const { parameters, table, failure, mu_typical, restitution } = fit;
  const rows = Object.entries(parameters).map(([name, finding]) => {
    const { label, dimension } = inputOf(table, name);
    const row = findingRow(label, finding, dimension, units);
    return finding.is_held ? { ...row, note: "held constant" } : row;
  });
  const speed = showQuantity(mu_typical.speed_m_s, "speed", units, 2);
  const isFitted = mu_typical.ci === null || mu_typical.ci[0] < mu_typical.ci[1];
  if (isFitted && mu_typical.value !== table.mu)
    rows.push(findingRow(`Friction at ${speed}`, mu_typical, "ratio", units));
  if (restitution) {
    const row = findingRow(
      `Restitution, in ${showCount(restitution.hits, "hit")}`,
      restitution,
      "ratio",
      units,
    );
    rows.push(restitution.ci ? row : { ...row, note: "too few hits for an interval" });
  }
  return failure === null ? rows : rows.map((row) => ({ ...row, note: "the fit failed" }));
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
function omissionRows(fit: FitResult): string[][] {
  const text = leftOutText(fit.left_out);
  if (text === "") return [];
  const ends = Object.entries(SLIDE_ENDS).flatMap(([end, words]) => {
    const count = fit.slides.filter((slide) => slide.ends === end).length;
    return count > 0 ? `${groupDigits(count)} ${words}` : [];
  });
  return [
    ...(isOfLog(fit) ? [] : [["Slides end", listed(ends, "and")]]),
    ["Readings left out", text],
  ];
}

export function fitText(fit: FitResult, units: UnitSystem): string {
  const { readings, shots, mu_scatter, held_out } = fit;
  return aligned([
    ["Fitted to", `${showCount(readings, "reading")} of ${showCount(shots, "shot")}`],
    ...omissionRows(fit),
    ...findingRows(fit, units).map(({ label, value, note }) => [label, `${value} (${note})`]),
    ...(mu_scatter
      ? [["μ between throws", `± ${showNumber(mu_scatter, 2)} (standard deviation)`]]
      : []),
    ["Residuals (rms)", misfitText(fit, units)],
    ...(held_out ? [["On a throw left out", misfitText(held_out, units)]] : []),
    ["If flat, with one μ", misfitText(fit.flat, units)],
  ]);
}

const MAX_NAMED = 5;

function outlierText(outlier: Outlier, { slides }: FitResult, units: UnitSystem): string {
  const length = (metres: number): string => showLength(metres, units, 5);
  const seconds = (time: number): string => showQuantity(time, "time", units, 5);
  let [which, text] = [`Shot ${quoted(outlier.shot)}`, outlier.shot];
  if ("first_t_s" in outlier) {
    which += `, from ${seconds(outlier.first_t_s)},`;
    if (slides.filter(({ shot }) => shot === text).length > 1)
      text = spanText(text, [outlier.first_t_s, outlier.last_t_s]);
  } else {
    const { line, offset_m, x_m, y_m, time_s } = outlier;
    const time = time_s === null ? "" : `, time ${seconds(time_s)}`;
    which = `${line === null ? which : `The row on line ${String(line)}`} (offset ${length(offset_m)}, x ${length(x_m)}, y ${length(y_m)}${time})`;
  }
  const [kind, size] =
    "miss_across_m" in outlier
      ? [" across", outlier.miss_across_m]
      : "miss_along_m" in outlier
        ? [" along", outlier.miss_along_m]
        : ["", outlier.miss_time_s];
  const out = showQuantity(size, kind === "" ? "time" : "length", units, 2);
  return `${which} is out by ${out}${kind}, going by the other shots. It stays in the fit. If it is a mistake, leave it out: untick it, or give --exclude ${quoted(text)}.`;
}

/** Residuals count as more than noise from this ratio, or this correlation between frames. */
const ROUGH = { ratio: 2, correlation: 0.5 };

function patternText({ noise, readings, ...fit }: FitResult, units: UnitSystem): string[] {
  if (!noise) return [];
  const patterns = (["along", "across"] as const).flatMap((kind) => {
    const [rms, floor] = [fit[`rms_${kind}_m`], noise[`${kind}_m`]];
    const isSmooth = noise[`correlation_${kind}`] > ROUGH.correlation && readings > 30;
    const warp = fit.shared_error?.[`${kind}_m`] ?? 0;
    if (rms < Math.max(floor, warp) || !(isSmooth || rms > ROUGH.ratio * floor)) return [];
    return `${kind} are ${showNumber(rms / floor, 2)} times the tracker's noise of ${showLength(floor, units, 2)}${isSmooth ? ", and smooth in time" : ""}`;
  });
  if (patterns.length === 0) return [];
  const cause =
    fit.would_help.length > 0
      ? ""
      : ` Uneven wax does this, and the intervals allow for what differs between throws.${fit.shared_error ? "" : " They do not allow for an error that all throws share, such as a lens's distortion."}`;
  return [`The residuals ${patterns.join("; those ")}.${cause}`];
}

/** All that must be said beside a fit's numbers, the gravest first. */
export function warningsOf(fit: FitResult, units: UnitSystem): string[] {
  const { would_help, outliers, table, parameters, failure } = fit;
  const wanted = would_help.map(({ name, value }) => {
    const { label, dimension } = inputOf(table, name);
    const near = showQuantity(value, dimension, units, 2);
    const free = [...Object.keys(parameters), name].join();
    return `${name} is missing from the fit: the shots put it near ${near}. While it is held constant, the other values can be out by more than their intervals. Fit it too: tick ${label}, or give --free ${free}.`;
  });
  const unlike = fit.omitted
    .filter(({ why, logged }) => why === "outlier" && logged)
    .map(({ name, logged }) => {
      const which =
        logged?.line === undefined
          ? `Shot ${quoted(name)}`
          : `The row on line ${String(logged.line)}`;
      return `${which} brakes so unlike the rest that it was left out. If it is a true slide, tick it, or give --include ${quoted(name)}.`;
    });
  const unnamed = outliers.length - MAX_NAMED;
  return [
    ...(failure === null
      ? new Set(Object.values(parameters).flatMap(({ note }) => note ?? []))
      : [failure]),
    ...wanted,
    ...unlike.slice(0, MAX_NAMED),
    ...outliers.slice(0, MAX_NAMED).map((outlier) => outlierText(outlier, fit, units)),
    ...(unnamed > 0 ? [`The same goes for ${showCount(unnamed, "more shot")}.`] : []),
    ...(failure === null ? patternText(fit, units) : []),
  ];
}
