import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { frictionField, heightField } from "../../analysis/engine/engine.ts";
import { INCH, inches, readSurvey, readTable, simulate, THOU } from "../../analysis/index.ts";
import { setUp } from "../../analysis/model/shot/setup.ts";
import {
  adjusted,
  adjusterCrowns,
  patched,
  trued,
} from "../../analysis/features/survey/changes.ts";
import { json, output, refusal, shufflelab } from "../support/command.js";
import { fixture, scratch } from "../support/files.js";

function surveyFile(text) {
  const path = scratch()("plank.csv");
  writeFileSync(path, text);
  return path;
}

test("each station gets its crown, its tilt and what to do", async () => {
  const file = surveyFile("height (thou),-10,0,10\n0,8,0,8\n80,15,0,15\n160,-3,0,-3\n248,-2,0,18");
  const { stations, grade } = await json("survey --json", file);
  expect(stations.map(({ crown_m }) => Math.round(crown_m / THOU))).toEqual([8, 15, -3, 8]);
  expect(stations[3].tilt).toBeCloseTo(0.001, 12);
  expect(grade).toBe(0);
  expect(stations.map(({ advice }) => advice)).toEqual([
    "",
    "Too dished: raise the centre by 7 thousandths.",
    "Convex: lower the centre by 11 thousandths.",
    "Tilted: raise the right edge by 20 thousandths.",
  ]);
  expect(await output("survey --target-crown 0.015 --units metric", file)).toMatch(
    /Too flat: lower the centre by 0.18 mm/,
  );
});

test("gaps alone give no tilt or grade, and a level adds the tilt", async () => {
  const gaps = await json("survey --json", surveyFile("gap (thou),-10,0,10\n0,0,8,0\n248,0,8,0"));
  expect(gaps).toMatchObject({ tilt: null, grade: null, crown_m: expect.closeTo(8 * THOU, 12) });
  expect(gaps.notes[0]).toMatch(/not measured.*spirit level/);
  const levelled = surveyFile("gap (thou),-10,0,10,level (mm/m)\n0,0,8,0,0.5\n248,0,8,0,0.5");
  expect(await json("survey --json", levelled)).toMatchObject({
    tilt: expect.closeTo(0.0005, 12),
    grade: null,
  });
  expect(await refusal("survey", surveyFile(await output("survey --template")))).toMatch(
    /line 3, column 3.*missing/,
  );
});

test("the command warns of a matrix that does not say what it holds, and takes the answer", async () => {
  const file = surveyFile(",-10,0,10\n0,0,8,0\n248,0,8,0");
  const unsaid = await shufflelab("survey --json --reading-unit thou", file);
  expect(unsaid.stderr).toMatch(/read as heights, but .* --readings/);
  expect(JSON.parse(unsaid.stdout).crown_m).toBeCloseTo(-8 * THOU, 12);
  const said = await shufflelab("survey --json --readings gaps --length-unit thou", file);
  expect(said.stderr).toBe("");
  expect(JSON.parse(said.stdout).crown_m).toBeCloseTo(8 * THOU, 12);
});

test("a saved survey gives the same bits as its file, in shot, sweep and chart", async () => {
  const file = scratch();
  await output("survey", fixture("survey.csv"), "--save", file("mine.json"));
  for (const command of [
    "shot --offset 5 --json",
    "sweep --offset -7:7:5 --wax fast,slow --summary",
  ])
    expect((await json(`${command} --table`, file("mine.json"))).digest).toBe(
      (await json(`${command} --survey`, fixture("survey.csv"))).digest,
    );
  expect(
    (
      await json(
        "chart drift-map --json --offset -6:6:9 --table",
        file("mine.json"),
        "--out",
        file("map.json"),
      )
    ).caption,
  ).toMatch(/surveyed plank/);
  expect(await refusal("shot --crown 0.01 --table", file("mine.json"))).toMatch(
    /--crown: cannot be set on a surveyed/,
  );
});

test("a table of format version 1 still opens, and a newer one is refused", () => {
  const text = readFileSync(fixture("tables/v1.json"), "utf8");
  expect(readTable(text)).toMatchObject({
    mu: 0.04,
    survey: readSurvey(readFileSync(fixture("survey.csv"))),
  });
  expect(() => readTable(text.replace('"version": 1', '"version": 4'))).toThrow(/newer shufflelab/);
  expect(() => readTable(text.replace('"mu": 0.04', '"mu": 0'))).toThrow(/damaged.*mu/);
});

test.each([4, 5, 8])("%i adjusters reach the crowns asked for, and leave the edges", (count) => {
  const survey = readSurvey(readFileSync(fixture("survey.csv")));
  const crowns = Array.from({ length: count }, (_, i) => inches(0.003 * i));
  const table = adjusted({ survey }, crowns);
  adjusterCrowns(table, count).forEach((crown, i) =>
    expect(crown / THOU).toBeCloseTo(crowns[i] / THOU, 1),
  );
  const [before, after] = [{ survey }, table].map((shot) => heightField(setUp(shot)));
  expect(after(3, 0.254)).toBeCloseTo(before(3, 0.254), 9);
});

test("truing a plank moves the stations that need work to the target, and no other", () => {
  const gaps = (crowns) =>
    readSurvey(
      `gap (thou),-10,-5,0,5,10\n${crowns.map((crown, i) => [40 * i, ...[0, 0.75, 1, 0.75, 0].map((share) => share * crown - Math.min(crown, 0))]).join("\n")}`,
    );
  const { survey } = trued({ survey: gaps([8, 7, 8, 20, 10, -4, 8]) }, 8 * THOU);
  const wanted = { ...gaps([8, 7, 8, 8, 10, 8, 8]) };
  // The straightedge rested on the hump, 4 thou above the edges, which stay where they are.
  wanted.values = wanted.values.map((z, i) => z - (Math.floor(i / 5) === 5 ? 4 * THOU : 0));
  expect(survey).toEqual({ ...wanted, values: wanted.values.map((z) => expect.closeTo(z, 12)) });
  expect(trued({ crown: 20 * THOU }, 8 * THOU).crown).toBe(8 * THOU);
  expect(trued({ crown: 9 * THOU }, 8 * THOU).crown).toBe(9 * THOU);
});

test("adjusters set alike make the plain dish of that crown, and keep its exact zero", () => {
  const table = adjusted({}, Array(6).fill(inches(0.012)));
  const offset = inches(5);
  expect(simulate({ ...table, offset }).drift_m).toBeCloseTo(
    simulate({ crown: inches(0.012), offset }).drift_m,
    7,
  );
  expect(simulate(patched(table, [{ y: 0, factor: 1.3 }])).drift_m).toBe(0);
});

test("a dry patch shortens a shot through it by the friction that it adds", () => {
  const table = patched({ crown: 0 }, [{ x: inches(120), y: inches(4), factor: 2 }]);
  expect(frictionField(setUp(table))(inches(120), inches(4))).toBeCloseTo(0.14, 2);
  const slid = (offset) => simulate({ ...table, offset: inches(offset), speed: 2.8 }).x_m;
  expect((slid(-8) - slid(4)) / INCH).toBeCloseTo(12 * Math.sqrt(2 * Math.PI), 0);
});
