// What a survey says of a plank, and how to true it.

import { RESOLUTION, type Survey } from "../../model/grid.ts";
import { checkChoice, InputError } from "../../model/input-error.ts";
import { checkValue } from "../../model/parameter.ts";
import { showLength } from "../../model/quantity.ts";
import { setUp } from "../../model/shot/setup.ts";
import type { Shot } from "../../model/shot/shot.ts";
import { UNIT_SYSTEMS, type UnitSystem } from "../../model/units.ts";
import { finishedWith, type Finished } from "../../study/running/repeat.ts";
import {
  NOTABLE_UNCERTAINTY,
  surveyUncertainty,
  type SurveyUncertainty,
} from "../../study/survey-uncertainty.ts";
import {
  plankAdvice,
  shapeOf,
  stationAdvice,
  TARGET_CROWN,
  THREAD_PITCH,
  turnsFor,
  type Shape,
  type Station,
} from "./stations.ts";

export interface SurveyRequest {
  /** It must have a `survey`. */
  shot: Shot;
  /** The crown that the advice aims for, in metres. */
  targetCrown?: number;
  /** How far one turn of an adjuster moves the centre, in metres. */
  threadPitch?: number;
  /** The step that the readings were taken to, in metres. Unless given, the step that they show. */
  resolution?: number;
}

export interface SurveyResult extends Shape, Finished {
  kind: "survey";
  shot: Shot;
  target_crown_m: number;
  thread_pitch_m: number;
  doubt: SurveyUncertainty;
}

export interface SurveyReport extends Shape {
  measured: Survey["measured"];
  target_crown_m: number;
  /** A station that needs no work has no advice. */
  stations: (Station & { advice: string; turns: number | null })[];
  notes: string[];
  thread_pitch_m: number;
  doubt: SurveyUncertainty & { notes: string[] };
}

export function uncertaintyNotes(uncertainty: SurveyUncertainty, units: UnitSystem): string[] {
  const { resolution_m, crown_m, drift_m, add_x_m, add_y_m } = uncertainty;
  const size = (length: number): string => showLength(length, units, 2);
  const notes = [
    `A full-length shot's drift on this survey is uncertain by up to ${size(drift_m)}.`,
  ];
  if (resolution_m > 0)
    notes.push(
      `Reading to ${showLength(resolution_m, units, 3)} leaves ${size(uncertainty.from_rounding_m)} of uncertainty in the drift${crown_m === null ? "" : `, and ${size(crown_m)} for each crown`}.`,
    );
  if (uncertainty.from_smoothing_m > NOTABLE_UNCERTAINTY)
    notes.push(
      `Smoothing the scattered readings leaves ${size(uncertainty.from_smoothing_m)}. Readings on a grid, at the same y at every station, are not smoothed.`,
    );
  if (add_y_m !== null)
    notes.push(
      `The shape between the readings across leaves ${size(uncertainty.from_across_m)}. More of them would help, first at ${showLength(Math.abs(add_y_m), units, 3)} on each side of the centre line.`,
    );
  if (add_x_m !== null)
    notes.push(
      `The shape between the stations leaves ${size(uncertainty.from_along_m)}. Another would help, first at ${showLength(add_x_m, units, 3)}.`,
    );
  return notes;
}

export function describeSurvey({
  shot,
  targetCrown = TARGET_CROWN.initial,
  threadPitch = THREAD_PITCH.initial,
  resolution,
}: SurveyRequest): SurveyResult {
  const target_crown_m = checkValue(TARGET_CROWN, targetCrown);
  const setup = setUp(shot);
  if (!shot.survey)
    throw new InputError("expected a survey's file. --template prints one to fill in");
  const survey =
    resolution === undefined
      ? shot.survey
      : { ...shot.survey, resolution: checkValue(RESOLUTION, resolution) };
  const shape = shapeOf(setup);
  const findings = shape.stations.flatMap(({ crown_m, tilt }) => [crown_m, tilt]);
  return {
    kind: "survey",
    shot: { ...shot, survey },
    target_crown_m,
    thread_pitch_m: checkValue(THREAD_PITCH, threadPitch),
    doubt: surveyUncertainty(shot, survey),
    ...shape,
    ...finishedWith([shape.grade, ...findings]),
  };
}

export function adviseOn(survey: SurveyResult, units: UnitSystem): SurveyReport {
  const { shot, target_crown_m, thread_pitch_m, crown_m, tilt, grade } = survey;
  const { length, width } = setUp(shot).values;
  const stations = survey.stations.map((station) => ({
    ...station,
    advice: stationAdvice(station, width, target_crown_m, units),
    turns: turnsFor(station, target_crown_m, thread_pitch_m),
  }));
  const notes = plankAdvice(survey, length, units);
  return {
    measured: shot.survey?.measured,
    target_crown_m,
    stations,
    crown_m,
    tilt,
    grade,
    notes,
    thread_pitch_m,
    doubt: { ...survey.doubt, notes: uncertaintyNotes(survey.doubt, units) },
  };
}

/** Each station's crown and tilt, with advice in words, as the survey command gives them. */
export function surveyReport(
  shot: Shot,
  { units = "inches", ...settings }: Omit<SurveyRequest, "shot"> & { units?: UnitSystem } = {},
): SurveyReport {
  return adviseOn(describeSurvey({ ...settings, shot }), checkChoice(units, UNIT_SYSTEMS, "units"));
}
