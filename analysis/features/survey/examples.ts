// Files to try the readers on. All are synthetic: made here, not measured on any table.

import { openEngine } from "../../engine/engine.ts";
import { motionAt } from "../../engine/path.ts";
import { seededRandom } from "../../maths/random.ts";
import { columnsOf } from "../../model/shot/columns.ts";
import { setUpShot } from "../../model/shot/release.ts";
import type { Shot } from "../../model/shot/shot.ts";
import { degrees, INCH, inches } from "../../model/units.ts";
import { simulate } from "../../study/shot.ts";

const STATIONS = [4, 34, 64, 94, 124, 154, 184, 214, 244];
const ACROSS = [-10, -5, 0, 5, 10];

function csv(title: string, header: string, rows: (string | number)[][]): string {
  return [`# ${title}`, header, ...rows.map((row) => row.join(",")), ""].join("\n");
}

export const SURVEY_TEMPLATE = csv(
  "Fill in each gap under the straightedge. Give one level a station, positive if the left is high, or none.",
  "x (in),y (in),gap (thou),level (mm/m)",
  STATIONS.flatMap((x) => ACROSS.map((y) => [x, y, "", ""])),
);

/** A plank that has dished in the middle and twisted toward the far end. */
export function warpedSurvey(): string {
  const crowns = [7, 9, 13, 17, 18, 14, 8, 3, 1];
  const levels = [0, 0, 0, 0.1, 0.1, 0.3, 0.5, 0.6, 0.6];
  const rows = STATIONS.flatMap((x, i) =>
    ACROSS.map((y) => [x, y, Math.round(crowns[i] * (1 - (y * y) / 100)), levels[i]]),
  );
  return csv("Synthetic example, not a real table", "x (in),y (in),gap (thou),level (mm/m)", rows);
}

export function convexSurvey(): string {
  const rows = STATIONS.flatMap((x, i) => ACROSS.map((y) => [x, y, ((5 - 1.5 * i) * y * y) / 100]));
  return csv("Synthetic example, not a real table", "x (in),y (in),height (thou)", rows);
}

const EXAMPLE_TABLE: Shot = { mu: 0.05, muSlope: 0.006, crown: inches(0.014), tilt: -0.0006 };
const FRAMES_A_SECOND = 30;
const TITLE = "Synthetic example: mu 0.05; mu-slope 0.006; crown 0.014 in; tilt -0.0006";

function inInches(metres: number): string {
  return (metres / INCH).toFixed(2);
}

export function exampleTracks(): string {
  const random = seededRandom(1);
  const noisy = (metres: number): string => inInches(metres + inches(0.1) * random.normal());
  const rows = [-7, -5, -3, -1, 1, 3, 5, 7].flatMap((offset, shot) => {
    const setup = setUpShot({
      ...EXAMPLE_TABLE,
      offset: inches(offset),
      angle: degrees(random.between(-0.4, 0.4)),
      distance: inches(random.between(130, 235)),
    });
    const path = openEngine(setup).trace(columnsOf(setup, 1));
    const frames = Math.ceil((path.end.time + 0.5) * FRAMES_A_SECOND);
    return Array.from({ length: frames }, (_, frame) => {
      const { x, y } = motionAt(path, frame / FRAMES_A_SECOND);
      return [shot + 1, (frame / FRAMES_A_SECOND).toFixed(4), noisy(x), noisy(y)];
    });
  });
  return csv(TITLE, "shot,t (s),x (in),y (in)", rows);
}

export function exampleLog(): string {
  const random = seededRandom(2);
  const rows = Array.from({ length: 24 }, (_, i) => {
    const offset = 2 * (i % 8) - 7;
    const distance = inches(random.between(60, 235));
    const { x_m, y_m, time_s } = simulate({ ...EXAMPLE_TABLE, offset: inches(offset), distance });
    const y = y_m + inches(0.2) * random.normal();
    return [offset, inInches(x_m), inInches(y), (time_s + 0.08 * random.normal()).toFixed(2)];
  });
  return csv(TITLE, "offset (in),x (in),y (in),time (s)", rows);
}

export const SURVEY_EXAMPLES = {
  warped: { label: "A warped plank", text: warpedSurvey },
  convex: { label: "One gone convex", text: convexSurvey },
};

export const SHOT_EXAMPLES = {
  tracks: { label: "Video tracks", text: exampleTracks },
  log: { label: "A stopwatch log", text: exampleLog },
};
