import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readSavedTable } from "../../analysis/tables/saved-table.ts";
import {
  allFrom,
  lostFields,
  sourcedTable,
  withValues,
} from "../../analysis/model/table-origins.ts";
import { output } from "../support/command.js";
import { fixture, scratch } from "../support/files.js";

const SIZE = { length: "default", width: "default" };
const stored = (path) => JSON.parse(readFileSync(path, "utf8"));

test("a value keeps its origin only for as long as it is unchanged", () => {
  const fitted = allFrom("fitted", { mu: 0.05, crown: 0.0004 });
  expect(sourcedTable({ table: "14ft", mu: 0.05, crown: 0.0003 }, fitted).origins).toEqual({
    length: "typed",
    width: "typed",
    crown: "typed",
    tilt: "default",
    grade: "default",
    mu: "fitted",
    muSlope: "default",
  });
  expect(sourcedTable({ wax: "fast" }, fitted).origins.mu).toBe("typed");
  expect(sourcedTable({ friction: "0.05" }).origins.friction).toBe("typed");
});

test("a survey keeps a fit's friction, and only its crown is counted as lost", () => {
  const fitted = withValues(sourcedTable({}), allFrom("fitted", { mu: 0.05, crown: 0.0004 }));
  const survey = { x: [0, 6], y: [-0.25, 0.25], values: [0, 0, 0, 0] };
  const both = withValues(fitted, allFrom("surveyed", { survey }));
  expect(both).toMatchObject({
    table: { mu: 0.05 },
    origins: { mu: "fitted", survey: "surveyed" },
  });
  expect(lostFields(fitted, [both.table])).toEqual(["crown"]);
  expect(lostFields(both, [fitted.table, structuredClone({ survey })])).toEqual([]);
});

test("a fit and then a survey make one table, and each value says where it came from", async () => {
  const file = scratch();
  const log = fixture("released/inputs/stopwatch.csv");
  await output("fit --free mu,crown --mu-slope 0.001 --wax fast", log, "--save", file("fit.json"));
  const fit = stored(file("fit.json"));
  const friction = { mu: "fitted", muSlope: "typed" };
  const shape = { crown: "fitted", tilt: "default", grade: "default" };
  expect(fit.origins).toEqual({ ...SIZE, ...shape, ...friction });

  const both = file("both.json");
  await output("survey", fixture("survey.csv"), "--table", file("fit.json"), "--save", both);
  expect(stored(both).origins).toEqual({ ...SIZE, ...friction, survey: "surveyed" });
  expect(stored(both).table.mu).toBe(fit.table.mu);
});

test("what is made from an example says so, until its numbers are changed", async () => {
  const file = scratch();
  const originsAfter = async (command, text) => {
    writeFileSync(file("in.csv"), text);
    await output(command, file("in.csv"), "--save", file("out.json"));
    return stored(file("out.json")).origins;
  };
  const survey = await output("survey --example");
  expect((await originsAfter("survey", survey)).survey).toBe("example");
  expect((await originsAfter("survey", survey.replace("4,0,7,", "4,0,9,"))).survey).toBe(
    "surveyed",
  );
  expect((await originsAfter("fit --free mu", await output("fit --example"))).mu).toBe("example");
});

test("a table of format version 2 opens with its origins, and a made-up origin is refused", () => {
  const text = readFileSync(fixture("tables/v2.json"), "utf8");
  expect(readSavedTable(text)).toMatchObject({
    table: { mu: 0.04 },
    origins: { ...SIZE, mu: "typed", muSlope: "default", survey: "surveyed" },
  });
  expect(() => readSavedTable(text.replace("typed", "guessed"))).toThrow(/damaged at origins.mu/);
});
