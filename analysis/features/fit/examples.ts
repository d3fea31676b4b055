// Shots to try a fit on. All are synthetic, and what is made from them is never taken for real.

import { openEngine } from "../../engine/engine.ts";
import { motionAt } from "../../engine/path.ts";
import { seededRandom } from "../../maths/statistics/random.ts";
import type { Observations } from "../../model/observations.ts";
import { columnsOf } from "../../model/shot/columns.ts";
import { formatShot } from "../../model/shot/options.ts";
import { setUpShot } from "../../model/shot/release.ts";
import { setUp } from "../../model/shot/setup.ts";
import type { Shot } from "../../model/shot/shot.ts";
import { fieldsOf } from "../../model/table-origins.ts";
import { tableOfShot } from "../../model/table.ts";
import { degrees, INCH, inches } from "../../model/units.ts";
import { simulate } from "../../study/shot.ts";
import { readObservations } from "../../tables/read/observations.ts";

const EXAMPLE_TABLE: Shot = { mu: 0.05, muSlope: 0.006, crown: inches(0.014), tilt: -0.0006 };
const FRAMES_A_SECOND = 30;

function csv(table: Shot, header: string, rows: (string | number)[][]): string {
  const values = formatShot(table).map((pair) => pair.join(" ").replace(/\s+/g, " "));
  const title = `# Synthetic example: ${values.join("; ")}`;
  return [title, header, ...rows.map((row) => row.join(",")), ""].join("\n");
}

function inInches(metres: number): string {
  return (metres / INCH).toFixed(2);
}

/** Eight throws on the table that a shot describes. If that gives only a size, on a made-up table of that size. */
export function exampleTracks(shot: Shot = {}): string {
  const isSize = (field: string): boolean => field === "length" || field === "width";
  const isDescribed = shot.wax !== undefined || !fieldsOf(shot).every(isSize);
  const table = isDescribed
    ? tableOfShot({ ...shot, uncertainty: undefined })
    : { ...shot, ...EXAMPLE_TABLE };
  const { length, width, start } = setUp(shot).values;
  const usual = setUp({}).values;
  const common = seededRandom(1);
  const rows = [-7, -5, -3, -1, 1, 3, 5, 7].flatMap((offset, i) => {
    // With a stream to each throw, its first reading is the same on any table.
    const random = Object.keys(shot).length === 0 ? common : seededRandom(1, i);
    const noisy = (metres: number): string => inInches(metres + inches(0.1) * random.normal());
    const setup = setUpShot({
      ...{ ...table, start, offset: inches(offset) * (width / usual.width) },
      angle: degrees(random.between(-0.4, 0.4)),
      distance:
        inches(random.between(130, 235)) * ((length - start) / (usual.length - usual.start)),
    });
    const path = openEngine(setup).trace(columnsOf(setup, 1));
    const lasts = path.end.time + (path.end.fate === "rest" ? 0.5 : 0);
    return Array.from({ length: Math.ceil(lasts * FRAMES_A_SECOND) }, (_, frame) => {
      const { x, y } = motionAt(path, frame / FRAMES_A_SECOND);
      return [i + 1, (frame / FRAMES_A_SECOND).toFixed(4), noisy(x), noisy(y)];
    });
  });
  return csv(table, "shot,t (s),x (in),y (in)", rows);
}

function exampleLog(): string {
  const random = seededRandom(2);
  const rows = Array.from({ length: 24 }, (_, i) => {
    const offset = 2 * (i % 8) - 7;
    const distance = inches(random.between(60, 235));
    const { x_m, y_m, time_s } = simulate({ ...EXAMPLE_TABLE, offset: inches(offset), distance });
    const y = y_m + inches(0.2) * random.normal();
    return [offset, inInches(x_m), inInches(y), (time_s + 0.08 * random.normal()).toFixed(2)];
  });
  return csv(EXAMPLE_TABLE, "offset (in),x (in),y (in),time (s)", rows);
}

export const SHOT_EXAMPLES = {
  tracks: { label: "Video tracks", text: (): string => exampleTracks() },
  log: { label: "A stopwatch log", text: exampleLog },
};

/** An example is known by its numbers: people use one as a template, and leave its title in place. */
export function areExampleShots(observations: Observations): boolean {
  const firstsOf = ({ tracks = [], log = [] }: Observations): string =>
    [...tracks.map(({ x }) => x[0] - tracks[0].x[0]), ...log.map(({ x }) => x)]
      .map(inInches)
      .join();
  return [exampleTracks(), exampleTracks({ table: "22ft" }), exampleLog()].some(
    (text) => firstsOf(readObservations(text)) === firstsOf(observations),
  );
}
