// What several kinds of study must not leave unsaid.

import { listed } from "../model/input-error.ts";
import { shortName } from "../model/shot/records/inputs.ts";
import { uncertainInputs } from "../model/shot/uncertain-inputs.ts";
import { groupDigits } from "../maths/decimal.ts";
import { showCount, showLength, showNumber } from "../model/quantity.ts";
import { setUp } from "../model/shot/setup.ts";
import type { Shot } from "../model/shot/shot.ts";
import type { UnitSystem } from "../model/units.ts";
import { NOTABLE_UNCERTAINTY, surveyUncertainty } from "./survey-uncertainty.ts";
import type { Summary } from "./running/summary.ts";

function unrestedWarning({ not_at_rest, shots }: Summary): string[] {
  if (not_at_rest === 0) return [];
  const counted = `${groupDigits(not_at_rest)} of ${showCount(shots, "shot")}`;
  return [`${counted} did not come to rest; see the fate column.`];
}

export function accuracyWarning({
  shots,
  accuracy_m = 0,
  beyond_tolerance = 0,
}: Pick<Summary, "shots" | "accuracy_m" | "beyond_tolerance">): string[] {
  if (beyond_tolerance === 0) return [];
  const which =
    shots === 1 ? "this shot" : `${groupDigits(beyond_tolerance)} of ${showCount(shots, "shot")}`;
  return [
    `${which} could not be held to the tolerance, and may be out by about ${showNumber(accuracy_m, 2)} m. Loosen --tolerance, or round off a kink or a step that the weight is held along.`,
  ];
}

export function surveyWarning(
  drift: number,
  uncertainty: number | null,
  units: UnitSystem,
): string[] {
  if (uncertainty === null || uncertainty < Math.max(NOTABLE_UNCERTAINTY, Math.abs(drift)))
    return [];
  return [
    `the survey leaves this drift uncertain by ${showLength(uncertainty, units, 2)}, so even its side is unknown. The survey command says where more readings would help.`,
  ];
}

/** Of a study of many shots, which may each have their own wax. */
export function surveyedPlankWarning(
  { survey, table, length, width, wax, mu }: Shot,
  units: UnitSystem = "inches",
): string[] {
  if (!survey) return [];
  const plank = { survey, table, length, width, wax, mu };
  const { drift_m } = surveyUncertainty(plank, survey);
  if (drift_m < NOTABLE_UNCERTAINTY) return [];
  return [
    `the survey leaves the drift of a full-length shot uncertain by up to ${showLength(drift_m, units, 2)}, at μ = ${showNumber(setUp(plank).values.mu, 2)}. The survey command says where more readings would help.`,
  ];
}

/** Of inputs that only a disc feels, given to a point. `varied` are those that a study varies. */
export function spinWarning(shot: Shot, varied: readonly { name: string }[] = []): string[] {
  const isSet = (name: "spin" | "baseRadius" | "centreHeight"): boolean =>
    Boolean(shot[name]) || varied.some((each) => each.name === name);
  if (shot.spinModel === "coupled") return [];
  if (isSet("spin"))
    return [
      "spin was not allowed to steer the weight or to lengthen its slide. For that, give --spin-model coupled.",
    ];
  return isSet("baseRadius") || isSet("centreHeight")
    ? ["--base-radius and --centre-height have no effect without --spin-model coupled."]
    : [];
}

export function zeroDriftWarning(maxAbsDrift: number | null, isOnCentreLine: boolean): string[] {
  return maxAbsDrift === 0 && isOnCentreLine
    ? ["the drift is exactly zero because the offset is 0, on the centre line. Try --offset 5."]
    : [];
}

/** Of a study with a row for each shot. `isOnCentreLine` says that every shot starts there. */
export function rowWarnings(summary: Summary, isOnCentreLine = false): string[] {
  const { unsolved, shots, max_abs_drift_m } = summary;
  return [
    ...(unsolved
      ? [
          `no answer was found for ${groupDigits(unsolved)} of ${showCount(shots, "row")}; see the why_not column.`,
        ]
      : []),
    ...unrestedWarning(summary),
    ...accuracyWarning(summary),
    ...zeroDriftWarning(max_abs_drift_m, isOnCentreLine),
  ];
}

/** `varied` are the inputs that a study sets for itself. */
export function typedOverWarning(shot: Shot, varied: readonly { name: string }[] = []): string[] {
  if (!shot.uncertainty) return [];
  const names = uncertainInputs(setUp(shot))
    .filter(({ input, isFitted }) => !isFitted || varied.some(({ name }) => name === input.name))
    .map(({ input }) => shortName(input));
  if (names.length === 0) return [];
  return [
    `the table is no longer the fitted one: what is given for ${listed(names, "and")} counts as exact, and may not suit the values that were fitted beside it.`,
  ];
}
