// A plank's crown and tilt at each station, and what to do about them.

import { mean } from "../../maths/lists.ts";
import { heightField } from "../../engine/engine.ts";
import { tidy } from "../../maths/decimal.ts";
import { reconstructed } from "../../model/equipment/facts.ts";
import type { Parameter } from "../../model/parameter.ts";
import { showLength, showNumber } from "../../model/quantity.ts";
import { PARAMETERS } from "../../model/shot/records/parameters.ts";
import { type Setup, surveyOf } from "../../model/shot/setup.ts";
import { inches, THOU, type UnitSystem } from "../../model/units.ts";

export const TARGET_CROWN = {
  ...PARAMETERS.crown,
  option: "target-crown",
  label: "Target crown",
  help: "the crown that the advice aims for",
} satisfies Parameter;

export const THREAD_PITCH = {
  option: "thread-pitch",
  label: "Thread pitch",
  dimension: "length",
  range: [inches(0.001), inches(0.5)],
  initial: inches(1 / 16),
  slider: [inches(0.02), inches(0.125), inches(0.0025)],
  help: "how far one turn of an adjuster moves the plank's centre",
  source: reconstructed("A common bolt has 16 threads to the inch. Count your own."),
} satisfies Parameter;

/** Half a sheet of paper: about what a feeler gauge can tell. */
const CROWN_LEEWAY = inches(0.002);
/** Either moves a full slide by about a third of an inch. */
const TILT_LEEWAY = 0.0002;
const GRADE_LEEWAY = 0.0002;

export interface Station {
  x_m: number;
  /** The mean height of the edges above the centre line. Null with only two readings across. */
  crown_m: number | null;
  /** From edge to edge. Null if the survey cannot show it. */
  tilt: number | null;
}

export interface Shape {
  stations: Station[];
  /** Means over the stations. */
  crown_m: number | null;
  tilt: number | null;
  /** From the first station to the last. */
  grade: number | null;
}

const PLAIN_STATIONS = 9;

function meanOfKnown(values: (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length > 0 ? mean(known) : null;
}

export function stationsOf(setup: Setup): readonly number[] {
  const [{ values }, survey] = [setup, surveyOf(setup)];
  const last = PLAIN_STATIONS - 1;
  return survey?.x ?? Array.from({ length: PLAIN_STATIONS }, (_, i) => (values.length * i) / last);
}

export function shapeOf(setup: Setup): Shape {
  const heightAt = heightField(setup);
  const { width } = setup.values;
  const { measured = "heights", y } = surveyOf(setup) ?? {};
  const stations = stationsOf(setup).map((x) => {
    const [left, right] = [heightAt(x, width / 2), heightAt(x, -width / 2)];
    return {
      x_m: x,
      crown_m: y && y.length < 3 ? null : tidy((left + right) / 2 - heightAt(x, 0), 1),
      tilt: measured === "gaps" ? null : tidy((left - right) / width, 1),
    };
  });
  const [first, last] = [stations[0].x_m, stations[stations.length - 1].x_m];
  const rise = heightAt(last, 0) - heightAt(first, 0);
  return {
    stations,
    crown_m: meanOfKnown(stations.map(({ crown_m }) => crown_m)),
    tilt: meanOfKnown(stations.map(({ tilt }) => tilt)),
    grade: measured === "heights" && last > first ? tidy(rise / (last - first), 1) : null,
  };
}

export function thousandths(length: number, units: UnitSystem): string {
  return units === "metric"
    ? showLength(Math.abs(length), units, 2)
    : `${showNumber(Math.round((10 * Math.abs(length)) / THOU) / 10)} thousandths`;
}

/** How much too deep a station's dish is, or 0 if it is within a feeler gauge of the target. */
export function excessCrown({ crown_m }: Station, target: number): number {
  const excess = (crown_m ?? target) - target;
  return Math.abs(excess) > CROWN_LEEWAY * (1 + 1e-9) ? excess : 0;
}

/** Turns of its adjuster that bring a station to the target. Positive raises the centre. */
export function turnsFor(station: Station, target: number, pitch: number): number | null {
  return station.crown_m === null ? null : excessCrown(station, target) / pitch;
}

/** Empty for no turn. */
export function turnsText(turns: number | null): string {
  if (!turns) return "";
  const size = Math.abs(turns);
  const amount = `${showNumber(size, 2)} ${size < 1 ? `turn (${String(Math.round(360 * size))}°)` : "turns"}`;
  return `${amount} ${turns > 0 ? "up" : "down"}`;
}

/** Empty if the station is as it should be. */
export function stationAdvice(
  station: Station,
  width: number,
  target: number,
  units: UnitSystem,
): string {
  const { crown_m, tilt } = station;
  const advice = [];
  if (crown_m !== null && excessCrown(station, target) !== 0) {
    const shallow = crown_m < -CROWN_LEEWAY / 4 ? "Convex" : "Too flat";
    const fix = crown_m > target ? "Too dished: raise" : `${shallow}: lower`;
    advice.push(`${fix} the centre by ${thousandths(crown_m - target, units)}.`);
  }
  if (tilt !== null && Math.abs(tilt) > TILT_LEEWAY) {
    const low = tilt > 0 ? "right" : "left";
    advice.push(`Tilted: raise the ${low} edge by ${thousandths(tilt * width, units)}.`);
  }
  return advice.join(" ");
}

/** What concerns the whole plank, and what the survey could not show. */
export function plankAdvice(shape: Shape, length: number, units: UnitSystem): string[] {
  const { crown_m, tilt, grade } = shape;
  const notes = [];
  if (crown_m === null) notes.push("Crown was not measured: it takes three readings across.");
  if (tilt === null)
    notes.push(
      "Tilt and grade were not measured: gaps under a straightedge cannot show them, and a tilt of 0.001 moves a shot further than the standard crown does within 6 in of the centre line. Add a spirit level's reading at each station, in a level column.",
    );
  else if (grade === null)
    notes.push("Grade was not measured: it takes heights at two or more stations.");
  else if (Math.abs(grade) > GRADE_LEEWAY)
    notes.push(
      `The plank runs ${grade > 0 ? "uphill" : "downhill"}: raise the ${grade > 0 ? "shooter's" : "far"} end by ${thousandths(grade * length, units)}.`,
    );
  return notes;
}
