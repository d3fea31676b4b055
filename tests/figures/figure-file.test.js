import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { expect, test } from "vitest";
import { openLab, readFigure, writeFigure } from "../../analysis/index.ts";
import { figureJsonSchema } from "../../analysis/features/figure/saved-figure.ts";
import { json, output, refusal, shufflelab } from "../support/command.js";
import { fixture, inProject, scratch } from "../support/files.js";

const SAVED = fixture("figures/version-1.json");
const TEXT = readFileSync(SAVED, "utf8");

test("a file of version 1 opens whole, and is written back with nothing lost", () => {
  expect(JSON.parse(writeFigure(readFigure(TEXT)))).toEqual({ ...JSON.parse(TEXT), version: 2 });
});

test("the schema that ships is the reader's (if not, run `npm run docs`)", async () => {
  const filepath = inProject("docs/figure.schema.json");
  const options = { ...(await resolveConfig(filepath)), filepath };
  await expect(await format(JSON.stringify(figureJsonSchema()), options)).toMatchFileSnapshot(
    filepath,
  );
});

test.each([
  ['"version": 1', '"version": 3', /format version 3.*newer shufflelab/],
  ['"yLabel"', '"ylabel"', /panels.1: Unrecognized key: "ylabel"/],
  ['"log": ["x", "y"]', '"log": ["z"]', /panels.0.log.0/],
  ['"x": "q"', '"x": "qq"', /panel \(a\): x: /],
  ['"drift_m"', '"drift"', /panel \(a\): points: expected columns such as/],
])("a file with %s edited to %s is refused with the place", (from, to, cause) => {
  expect(() => readFigure(TEXT.replace(from, to))).toThrow(cause);
});

test("plot, render and the library give the same figure", async () => {
  const at = scratch();
  await output("plot --panel", SAVED, "--out", at("plot.json"));
  await output("render --format json", SAVED, "--out-dir", at("new"));
  const rendered = readFileSync(at("new/version-1.json"), "utf8");
  expect(readFileSync(at("plot.json"), "utf8")).toBe(rendered);
  const lab = openLab({ workers: 1 });
  const { data, layout } = await lab.plot(readFigure(TEXT));
  await lab.close();
  expect(JSON.parse(JSON.stringify({ data, layout }))).toEqual({
    ...JSON.parse(rendered),
    about: undefined,
  });
});

test("render replaces a value only where it is held fixed, in the data and the caption", async () => {
  const at = scratch();
  const held = "plot --crown 0:0.01:3 --offset 5 --x crown --y drift";
  await output(`${held} --wax slow --distance 200 --save`, at("held.json"));
  await output(`${held} --mu 0.05 --short 10 --out`, at("direct.csv"));
  await output(`${held} --wax fast,slow --save`, at("swept.json"));
  const files = [at("held.json"), at("swept.json"), "--out-dir", at()];
  const { figures } = await json("render --mu 0.05 --short 10 --format csv,txt --json", ...files);
  expect(readFileSync(at("held.csv"), "utf8")).toBe(readFileSync(at("direct.csv"), "utf8"));
  expect(readFileSync(at("held.txt"), "utf8")).toMatch(/Held fixed: μ\s0.05,/);
  expect(figures[1].caption).toMatch(/μ 0.04 and 0.12\..*aimed 10\sin short/);
  const { stderr } = await shufflelab("render --crown 0.02 --format csv", ...files);
  expect(stderr).toContain("--crown 0.02 has no effect");
});

test("render writes nothing if any figure is bad, and never overwrites a figure's file", async () => {
  const at = scratch();
  writeFileSync(at("bad.json"), TEXT.replace('"offset": 0.127', '"offset": -0.127'));
  expect(await refusal("render --format csv", SAVED, at("bad.json"), "--out-dir", at())).toMatch(
    /bad.json: panel \(a\).*log axis/,
  );
  expect(existsSync(at("version-1.csv"))).toBe(false);
  expect(await refusal("render --format json", at("bad.json"), "--out-dir", at())).toMatch(
    /would overwrite/,
  );
  expect(await refusal("render --mu 0.04,0.05", SAVED)).toMatch(/--mu: .*no range or list/);
});
