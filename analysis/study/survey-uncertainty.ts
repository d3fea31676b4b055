// How far a survey can be trusted, part by part, and where more readings would help.

import { openEngine } from "../engine/engine.ts";
import { dot } from "../maths/linear.ts";
import type { Survey } from "../model/grid.ts";
import { columnsOf } from "../model/shot/columns.ts";
import { setUpShot } from "../model/shot/release.ts";
import type { Shot } from "../model/shot/shot.ts";
import { tableOfShot } from "../model/table.ts";
import { inches } from "../model/units.ts";
import { lagrange, resolutionOf, ROUNDING_95, surveyErrors } from "./derived/survey-errors.ts";

/** m. An uncertainty of the drift under this is not worth another reading. */
export const NOTABLE_UNCERTAINTY = inches(0.03);

/** Of a station's crown, from rounding. It grows fast if the readings stop short of the edges. */
function crownUncertainty({ y }: Survey, width: number, resolution: number): number | null {
  if (y.length < 3) return null;
  const lines = [y[0], y[y.length >> 1], y[y.length - 1]];
  const [left, centre, right] = [width / 2, 0, -width / 2].map((at) => lagrange(lines, at));
  const weights = centre.map((weight, j) => (left[j] + right[j]) / 2 - weight);
  return ROUNDING_95 * resolution * Math.sqrt(dot(weights, weights));
}

/** Half-widths, for about 95%. */
export interface SurveyUncertainty {
  resolution_m: number;
  /** Of each station's crown. */
  crown_m: number | null;
  /** The largest among straight, full-length shots from across the plank, and its parts. */
  drift_m: number;
  from_rounding_m: number;
  from_across_m: number;
  from_along_m: number;
  /** 0 unless the readings were scattered. */
  from_smoothing_m: number;
  /** Where one more line of readings would help most. Null where none would. */
  add_y_m: number | null;
  add_x_m: number | null;
}

/** Offsets, as shares of the width. They miss the lines where people take readings. */
const TRIED_OFFSETS = [-0.37, -0.29, -0.18, -0.06, 0.06, 0.18, 0.29, 0.37];

export function surveyUncertainty(shot: Shot, survey: Survey): SurveyUncertainty {
  const setup = setUpShot(tableOfShot(shot));
  const { width } = setup.values;
  const shots = columnsOf(setup, TRIED_OFFSETS.length);
  shots.offset.set(TRIED_OFFSETS.map((share) => share * width));
  const driftsOn = (heights: Survey): number[] => {
    const engine = openEngine({ ...setup, plank: { kind: "survey", survey: heights } });
    return [...engine.slide(shots, TRIED_OFFSETS.length).drift];
  };
  const drifts = driftsOn(survey);
  const errors = surveyErrors(survey, setup.values).map((each) => ({
    ...each,
    drifts: driftsOn(each.survey),
  }));
  const sizeOf = (part?: string): number => {
    const some = errors.filter((each) => each.part === (part ?? each.part));
    const changes = TRIED_OFFSETS.map((_, i) => some.map((each) => each.drifts[i] - drifts[i]));
    return Math.sqrt(Math.max(...changes.map((each) => dot(each, each))));
  };
  const worstOf = (part: string): number | null =>
    sizeOf(part) > NOTABLE_UNCERTAINTY
      ? (errors.find((each) => each.part === part)?.worst ?? null)
      : null;
  const resolution = resolutionOf(survey);
  return {
    resolution_m: resolution,
    crown_m: crownUncertainty(survey, width, resolution),
    drift_m: sizeOf(),
    from_rounding_m: sizeOf("rounding"),
    from_across_m: sizeOf("across"),
    from_along_m: sizeOf("along"),
    from_smoothing_m: sizeOf("smoothing"),
    add_y_m: worstOf("across"),
    add_x_m: worstOf("along"),
  };
}
