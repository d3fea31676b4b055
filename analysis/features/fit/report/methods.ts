// What a fit used, what it left out and how its intervals were made, a sentence each.

import { listed } from "../../../model/input-error.ts";
import { showCount, showNumber } from "../../../model/quantity.ts";
import { slideMethods } from "../../../plot/captions/methods.ts";
import { isFilmName, TRACKING_METHOD } from "../../video/index.ts";
import type { FitResult } from "../fit.ts";
import { isOfLog } from "./rows.ts";
import { leftOutText } from "../selection/select.ts";

function readingMethods(fit: FitResult): (string | false)[] {
  const { source, readings, shots, method, left_out, outliers } = fit;
  const from = source ? ` from ${listed(source.files, "and")}` : "";
  const omitted = leftOutText(left_out);
  return [
    isOfLog(fit)
      ? `The fit used the end points${fit.rms_time_s === null ? "" : " and times"} of ${showCount(shots, "straight shot")}${from}.`
      : `The fit used ${showCount(readings, "reading")} of ${showCount(shots, "slide")}${from}.`,
    source?.files.some(isFilmName) === true
      ? TRACKING_METHOD
      : source?.corners !== undefined &&
        `Positions in the picture were mapped to the plank by the projective map through its corners, at ${source.corners}${source.picture === undefined ? "" : ", and corrected for the height of a weight's middle"}.`,
    method.is_selected &&
      !isOfLog(fit) &&
      "Free slides were chosen from the tracks alone, before any model was fitted: each runs from just after its top speed to rest, a collision, an edge or a break in the track. A collision was taken to be a jump in velocity, or another weight setting off within reach.",
    omitted === "" ? "No reading was left out." : `The readings left out were ${omitted}.`,
    outliers.length > 0 &&
      `${showCount(outliers.length, "throw")} disagreed with the rest, and stayed in.`,
  ];
}

function intervalMethod(fit: FitResult): string {
  if (isOfLog(fit))
    return "The 95% intervals come from the least-squares covariance, with Student's t.";
  const { along_m, across_m } = fit.shared_error ?? {};
  const shared =
    along_m === undefined || across_m === undefined
      ? "not for an error that all share"
      : `for a smooth error that all share, of ${showNumber(1000 * along_m, 2)} mm along and ${showNumber(1000 * across_m, 2)} mm across`;
  return fit.held_out
    ? `The 95% intervals come from a jackknife over throws, with one Gauss–Newton step for each throw left out, and Student's t. They allow for what differs between throws, and ${shared}.`
    : "There were too few throws for intervals.";
}

export function fitMethods(fit: FitResult): string[] {
  const { parameters, method, mu_scatter, restitution } = fit;
  const names = (isHeld: boolean): string[] =>
    Object.keys(parameters).filter((name) => parameters[name].is_held === isHeld);
  return [
    ...slideMethods(fit.table).filter((sentence) => !sentence.startsWith("Preset")),
    ...readingMethods(fit),
    `The unknowns (${listed([...names(false), "each throw's release"], "and")}) were fitted together by Levenberg–Marquardt least squares, with each kind of residual weighted by its own scatter.`,
    names(true).length > 0 &&
      `The data could not give ${listed(names(true))}, which kept the given value.`,
    method.is_slope_tested &&
      ("mu-slope" in parameters
        ? "Friction was let rise with speed, because that predicted left-out throws clearly better."
        : "A fitted rise of friction with speed did not predict left-out throws clearly better."),
    method.has_own_wax &&
      `Each throw was given its own μ, scattered normally about the table's with a standard deviation of ${showNumber(mu_scatter ?? NaN, 2)}. The residuals are those of the table itself, with each release fitted again.`,
    intervalMethod(fit),
    restitution !== null &&
      `The restitution is from the speeds along the line of centres in ${showCount(restitution.hits, "hit")}.`,
  ].filter((sentence) => sentence !== false);
}
