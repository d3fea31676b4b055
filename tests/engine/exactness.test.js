import { readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { openEngine } from "../../analysis/engine/engine.ts";
import { inches, openLab } from "../../analysis/index.ts";
import { formulasOf, surveyOf } from "../../analysis/model/shot/setup.ts";
import { slideColumns } from "../../analysis/study/running/results.ts";
import { randomShots, SURFACES, symmetricSetup } from "../../analysis/features/verify/samples.ts";
import { inProject } from "../support/files.js";
import { quickOr } from "../support/cases.js";

function lab(workers) {
  const opened = openLab({ workers });
  onTestFinished(() => opened.close());
  return opened;
}

test("zero, mirror and twin checks hold on seeded shots on each kind of plank", async () => {
  const thousands = quickOr(1, 100);
  const { checks } = await lab(2).verify({ shots: 1000 * thousands, seed: 7 });
  expect(checks.filter(({ ok }) => !ok)).toEqual([]);
  expect(
    checks.filter(({ detail }) => detail === `holds on all ${thousands},000 shots`),
  ).toHaveLength(14);
});

test("the centre-line check fails when nudged by 1e-12 in", async () => {
  const { ok, checks } = await lab(1).verify({ shots: 101, nudge: inches(1e-12) });
  expect(ok).toBe(false);
  expect(checks.filter((check) => !check.ok).map(({ name }) => name)).toEqual(
    SURFACES.map((surface) => `Zero deflection on the centre line (${surface})`),
  );
});

test.each(SURFACES)("a shot's bits do not depend on its lane or its batch (%s)", (surface) => {
  const setup = symmetricSetup(surface, 3);
  const engine = openEngine(setup);
  const shots = randomShots(setup, 2600, 3);
  const whole = slideColumns(engine, shots).results;
  let first = 0;
  for (const size of [1, 1, 2, 3, 5, 7, 8, 9, 17, 333, 2049]) {
    const rows = Object.entries(shots).map(([name, all]) => [
      name,
      all.subarray(first, first + size),
    ]);
    const part = slideColumns(engine, Object.fromEntries(rows)).results;
    for (const field of Object.keys(whole))
      expect(part[field]).toEqual(whole[field].subarray(first, first + size));
    first += size;
  }
});

test.each(SURFACES)(
  "a sweep of -7:7:21 keeps its zeros, its mirror and its bits for 1, 2 and 3 workers (%s)",
  async (surface) => {
    const setup = symmetricSetup(surface, 5);
    const [survey, waxMap] = [surveyOf(setup), setup.friction.map];
    const formulas = Object.fromEntries(
      formulasOf(setup).map(({ option, text }) => [option, text]),
    );
    const shot = { survey, waxMap, ...formulas, spinModel: setup.spinModel };
    const count = surface === "plain" ? 4763 : quickOr(401, 4763);
    const axes = [
      { name: "distance", from: 0.5, to: 6.5, count },
      { name: "offset", from: inches(-7), to: inches(7), count: 21 },
    ];
    const runs = [];
    for (const workers of [1, 2, 3]) {
      // Closed at once, so that its threads serve the next.
      const own = openLab({ workers });
      runs.push(await own.sweep({ shot, axes }).finally(() => own.close()));
    }
    expect(new Set(runs.map(({ digest }) => digest)).size).toBe(1);
    const { drift_m } = runs[2].results;
    expect(drift_m.length).toBe(21 * count);
    const mirrorOf = (row) => row + 20 - 2 * (row % 21);
    expect(
      drift_m.filter(
        (drift, row) =>
          !Object.is(drift, 0 - drift_m[mirrorOf(row)]) || (drift === 0) !== (row % 21 === 10),
      ),
    ).toHaveLength(0);
  },
);

test("the twins have the same files, with the same functions in the same order", () => {
  const functionsIn = (path) =>
    readFileSync(inProject(path), "utf8").match(/(?<=^(export )?function )\w+/gm) ?? [];
  const twins = readdirSync(inProject("analysis/engine/reference"), { recursive: true }).filter(
    (file) => file.endsWith(".ts") && !file.endsWith("index.ts"),
  );
  const laneWork = ["setFate", "write", "beginTrace", "setWhere"];
  expect(twins.length).toBeGreaterThan(8);
  for (const file of twins) {
    const inKernel = functionsIn(`assembly/${file}`).filter((name) => !laneWork.includes(name));
    expect(inKernel, file).toEqual(functionsIn(`analysis/engine/reference/${file}`));
  }
});
