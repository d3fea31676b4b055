// Changes to try on a plank before making them: its adjusters, and its wax.

import { frictionField, heightField } from "../../engine/engine.ts";
import { clamp, exp, square } from "../../maths/elementary.ts";
import { splineThrough } from "../../maths/spline.ts";
import { frozen, gridOf, MAX_READINGS } from "../../model/grid.ts";
import { checkWhole } from "../../model/input-error.ts";
import { checkValue } from "../../model/parameter.ts";
import { PARAMETERS } from "../../model/shot/records/parameters.ts";
import { setUp, surveyOf } from "../../model/shot/setup.ts";
import type { Shot } from "../../model/shot/shot.ts";
import { onTable, tableOfShot, type Table } from "../../model/table.ts";
import { inches } from "../../model/units.ts";
import { excessCrown, shapeOf, stationsOf } from "./stations.ts";

const ADJUSTER_COUNTS = [4, 8] as const;

/** Each is in the middle of an equal share of the plank. */
export function adjusterPlaces(count: number, length: number): number[] {
  checkWhole(count, ...ADJUSTER_COUNTS, "adjusters");
  return Array.from({ length: count }, (_, i) => ((i + 0.5) * length) / count);
}

export function adjusterCrowns(shot: Shot, count: number): number[] {
  const setup = setUp(shot);
  const heightAt = heightField(setup);
  const edge = setup.values.width / 2;
  return adjusterPlaces(count, setup.values.length).map(
    (x) => (heightAt(x, edge) + heightAt(x, -edge)) / 2 - heightAt(x, 0),
  );
}

/** Old lines, and the new ones that are not within `gap` of any. */
function merged(old: readonly number[], more: readonly number[], gap: number): number[] {
  const fresh = more.filter((line) => old.every((other) => Math.abs(line - other) > gap));
  return [...old, ...fresh].sort((a, b) => a - b);
}

/** `count` + 1 lines from −half to half, in exact opposites. */
function across(half: number, count: number): number[] {
  return Array.from({ length: count + 1 }, (_, i) => (half * (2 * i - count)) / count);
}

/** The change in height at y when the crown deepens by 1: the edges stay, and the centre drops. */
function dishShape(y: number, width: number): number {
  return square((2 * y) / width) - 1;
}

/** Follows the advice: each station that needs work gets the target crown, and no other moves. */
export function trued(shot: Shot, target: number): Table {
  const setup = setUp(shot);
  const [{ values }, survey] = [setup, surveyOf(setup)];
  const table = tableOfShot(shot);
  const excess = shapeOf(setup).stations.map((station) => excessCrown(station, target));
  if (excess.every((each) => each === 0)) return table;
  if (!survey) return onTable(table, { crown: target });
  const { y } = survey;
  const heights = survey.values.map(
    (height, i) =>
      height - excess[Math.floor(i / y.length)] * dishShape(y[i % y.length], values.width),
  );
  return onTable(table, { survey: frozen({ ...survey, values: heights }) });
}

/** An adjuster moves the centre and leaves the edges, bending a parabola that eases along the plank. */
export function adjusted(shot: Shot, crowns: readonly number[]): Table {
  const setup = setUp(shot);
  const { length, width } = setup.values;
  const places = adjusterPlaces(crowns.length, length);
  const now = adjusterCrowns(shot, crowns.length);
  const deepening = splineThrough(
    places,
    crowns.map(
      (crown, i) => checkValue({ ...PARAMETERS.crown, option: "adjusters" }, crown) - now[i],
    ),
    "constant",
  );
  const heightAt = heightField(setup);
  const y = shot.survey && shot.survey.y.length > 2 ? shot.survey.y : across(width / 2, 2);
  const lines = merged(stationsOf(setup), places, inches(0.5));
  const x = lines.length * y.length > MAX_READINGS ? stationsOf(setup) : lines;
  const grid = gridOf(
    x,
    y,
    (along, left) => heightAt(along, left) + deepening(along) * dishShape(left, width),
  );
  const survey = frozen({ ...shot.survey, ...grid, measured: shot.survey?.measured ?? "heights" });
  return onTable(tableOfShot(shot), { survey });
}

/** Where the wax is thin. A lane runs the whole length, and has no x. */
export interface WaxPatch {
  x?: number;
  y: number;
  /** Friction in its middle, over the friction around it. */
  factor: number;
}

/** Standard deviations of a patch's bell. Reconstructed: about a forearm by a hand. */
const PATCH_SPREAD = { along: inches(12), across: inches(2.5) };

export function patched(shot: Shot, patches: readonly WaxPatch[]): Table {
  const setup = setUp(shot);
  const { length, width } = setup.values;
  const frictionAt = frictionField(setup);
  const count = patches.some(({ x }) => x !== undefined) ? Math.ceil(length / inches(10)) : 1;
  const x = across(length / 2, count).map((along) => along + length / 2);
  const y = across(width / 2, 2 * Math.ceil(width / inches(4)));
  const waxMap = gridOf(
    merged(shot.waxMap?.x ?? [], x, inches(4)),
    merged(shot.waxMap?.y ?? [], y, inches(1)),
    (along, left) => {
      const factor = patches.reduce((product, patch) => {
        const away =
          square(((patch.x ?? along) - along) / PATCH_SPREAD.along) +
          square((patch.y - left) / PATCH_SPREAD.across);
        return product * (1 + (patch.factor - 1) * exp(-away / 2));
      }, 1);
      return clamp(factor * frictionAt(along, left), ...PARAMETERS.mu.range);
    },
  );
  return onTable(tableOfShot(shot), { waxMap });
}
