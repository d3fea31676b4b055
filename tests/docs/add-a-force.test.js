// Follows "Add a force" in docs/architecture.md, on a copy of the build.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { GALLERY, simulate } from "../../analysis/index.ts";
import { gridOf } from "../../analysis/model/grid.ts";
import { inProject, scratch } from "../support/files.js";

const section = readFileSync(inProject("docs/architecture.md"), "utf8").split("## Add a force")[1];
const [record, force] = [...section.matchAll(/```ts\n([^]*?)```/g)].map(([, code]) => code);

function simulateWithWind(shots) {
  const at = scratch();
  for (const layer of ["engine", "maths", "model", "study", "theory", "workers"])
    cpSync(inProject(`dist/${layer}`), at(`dist/${layer}`), { recursive: true });
  symlinkSync(inProject("node_modules"), at("node_modules"));
  cpSync(inProject("package.json"), at("package.json"));
  const insert = (file, after, code) =>
    writeFileSync(at(file), readFileSync(at(file), "utf8").replace(after, `$&${code}`));
  insert("dist/model/shot/records/parameters.js", "const RECORDS = {", record);
  insert("dist/engine/equations/forces.js", "FORCES = [gravity", `, ${force}`);
  const script = `
    import { simulate } from ${JSON.stringify(pathToFileURL(at("dist/study/shot.js")))};
    console.log(JSON.stringify(${JSON.stringify(shots)}.map((shot) => simulate(shot))));`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", script]));
}

const WIND = 0.0007;
const LINES = [
  [0, 2, 4, 6.3],
  [-0.26, -0.1, 0.1, 0.26],
];
const survey = (tilt) => gridOf(...LINES, (x, y) => 0.003 * y * y * (1 + x / 9) + tilt * y);

/** Each plank, with a tilt. A wind to the left is a tilt down to the left. */
const PLANKS = [
  (tilt) => ({ tilt }),
  (tilt) => ({ survey: survey(tilt) }),
  (tilt) => ({
    tilt,
    surface: `${GALLERY["worn-lane"].shot.surface} + tilt*y`,
    ...GALLERY.stribeck.shot,
  }),
  (tilt) => ({ tilt, waxMap: gridOf(...LINES, (x, y) => 0.06 + 0.005 * x + 0.03 * y) }),
  (tilt) => ({ tilt, spinModel: "coupled", spin: 12, angle: -0.01 }),
  (tilt) => ({ tilt, weights: [{ x: 2, y: 0.12 }] }),
];

test("the wind of the example acts as a tilt does, on every kind of plank, in both engines", () => {
  const release = { offset: 0.1, speed: 2.6 };
  const ends = simulateWithWind(
    PLANKS.flatMap((plank) =>
      ["wasm", "reference"].map((engine) => ({ ...plank(0), ...release, engine, wind: WIND })),
    ),
  );
  PLANKS.forEach((plank, i) => {
    const [tilted, calm] = [-WIND, 0].map((tilt) => simulate({ ...plank(tilt), ...release }));
    expect(ends[2 * i + 1]).toEqual(ends[2 * i]);
    expect(Math.hypot(ends[2 * i].x_m - tilted.x_m, ends[2 * i].y_m - tilted.y_m)).toBeLessThan(
      1e-7,
    );
    expect(Math.abs(tilted.y_m - calm.y_m)).toBeGreaterThan(1e-3);
    expect(ends[2 * i].closed_form_m).toBeNull();
  });
});
