import { expect, test } from "vitest";
import { GALLERY } from "../../analysis/index.ts";
import { formatShot, parseShot } from "../../analysis/model/shot/options.ts";
import { json, output, refusal, shufflelab } from "../support/command.js";
import { scratch } from "../support/files.js";
import { errorOf, powerPlank } from "../support/formula-planks.js";

const POWER = "crown*abs(y/half_width)^n";

test("a sweep of the dish's power agrees with the slow solver, and can be saved and run again", async () => {
  const file = scratch()("study.json");
  const sweep = await json(`sweep --surface ${POWER} --let n=2:6:9 --offset 5 --json --save`, file);
  expect(sweep).toMatchObject({ shots: 9, accuracy_m: 1e-7, beyond_tolerance: 0 });
  expect(sweep.rows.map(({ n }) => n)).toEqual([2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6]);
  for (const row of sweep.rows) {
    const release = {
      crown: 0.0002032,
      mu: 0.07,
      start: 0.1524,
      offset: 0.127,
      angle: 0,
      speed: row.speed_m_s,
    };
    expect(errorOf(powerPlank(row.n), release, row)).toBeLessThan(1e-7);
  }
  expect((await json("run --json", file)).digest).toBe(sweep.digest);
});

test("a formula that is impossible at some value is refused before any row, in the units on show", async () => {
  expect(
    await refusal("sweep --surface crown*(y/half_width)^n --let n=2:3:3 --units metric"),
  ).toMatch(/--surface: the height is not a number at y = −254 mm, with .*n = 2\.5/);
});

test("an option that a formula leaves idle is warned of, and one that it names is not", async () => {
  const { stdout, stderr } = await shufflelab(
    `shot --json --surface ${POWER} --let n=4 --friction 0.05 --offset 1 --crown 0.01 --tilt 0.001 --wax fast`,
  );
  expect(stderr.trim().split("\n")).toEqual([
    "shufflelab: --tilt has no effect, because the surface formula does not name tilt.",
    "shufflelab: --wax has no effect, because the friction formula does not name mu.",
  ]);
  expect(JSON.parse(stdout)).toMatchObject({ crown_m: 0.000254, grade: null, accuracy_m: 1e-7 });
});

test.each([
  ["shot --offset 2 --json", "this shot"],
  ["sweep --offset 1,2 --summary", "2 of 2 shots"],
])("%s says what was reached by a weight that is held at a jump", async (line, which) => {
  const { stdout, stderr } = await shufflelab(
    `${line} --crown 0 --grade -0.05 --start 200 --speed 2 --friction speed>2m/s?0.1:0.02`,
  );
  const reached = JSON.parse(stdout).accuracy_m;
  expect(reached).toBeGreaterThan(1e-7);
  expect(stderr).toContain(
    `${which} could not be held to the tolerance, and may be out by about ${reached.toExponential(1).replace("-", "−")} m`,
  );
});

test("the gallery is in the help, and its planks survive being written as options", async () => {
  const help = await output("shot --help");
  for (const { shot, description } of Object.values(GALLERY)) {
    const [[option, formula]] = formatShot(shot);
    expect(help).toContain(`--${option} "${formula}"`);
    expect(help).toContain(description);
    expect(parseShot([[option, formula]])).toEqual(shot);
  }
});
