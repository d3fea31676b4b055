import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { printFigure } from "../../analysis/plot/export/print.ts";
import { datasetCsv } from "../../analysis/tables/rows/dataset.ts";
import { chart, figure, inches, simulate } from "../../analysis/index.ts";
import { FIGURES } from "../../analysis/features/figure/catalogue.ts";
import { driftTiles } from "../../web/pages/shot/drift-tiles.ts";
import { json } from "../support/command.js";
import { chartNamed } from "../support/figures.js";
import { csvRows, scratch } from "../support/files.js";

/** Head on and wholly elastic on a flat plank, a weight hands over all of its slide. */
const headOn = (distance, ...places) => ({
  crown: 0,
  restitution: 1,
  distance: inches(distance),
  weights: places.map((x) => ({ x: inches(x), y: 0 })),
});

test("the text and the alt text say where a struck weight ends, or that it fell", () => {
  // Released at 6 in, the shot is one diameter, 2.3125 in, behind the weight that it hits.
  const rests = "Weight 1 comes to rest at x = 208.3 in, y = 0 in.";
  expect(chart("path", headOn(200, 100)).finding("inches")).toContain(rests);
  expect(figure("path", headOn(200, 100)).alt).toContain(rests);
  expect(figure("path", headOn(300, 100), { units: "metric" }).alt).toContain(
    "Weight 1 goes off the end at x = 6299 mm, y = 0 mm.",
  );
  const { alt } = figure("path", headOn(300, 100, 120, 140));
  expect(alt).toContain("Of those, 1 left the plank.");
  expect(alt).toMatch(/Weight 2 comes to rest at x = 137.7 in.* Weight 3 goes off the end/);
});

test("so do the chart's data and the command's path, after the columns that they always had", async () => {
  const file = scratch()("path.csv");
  await json("shot --crown 0 --restitution 1 --distance 300 --weight 100,0 --json --path", file);
  const text = readFileSync(file, "utf8");
  expect(datasetCsv(chart("path", headOn(300, 100)).dataset)).toBe(text);
  expect(text).toMatch(/^t_s,x_m,y_m,vx_m_s,vy_m_s,weight_1_end_x_m,/);
  const last = csvRows(text).at(-1);
  expect(last.x_m).toBeCloseTo(inches(100 - 2.3125), 8);
  expect(last.weight_1_end_x_m).toBeCloseTo(inches(248), 8);
  expect(last.weight_1_fate).toBe("off-end");
});

test.each([
  [5, "right"],
  [-5, "left"],
])("the side of a drift is said once, in words: from an offset of %d in", (offset, side) => {
  const tiles = driftTiles(simulate({ offset: inches(offset) }), "inches").slice(0, 3);
  for (const { value, note } of tiles) {
    expect(value).toMatch(/^1\.\d+ in$/);
    expect(note).toContain(`to the ${side}`);
  }
});

const ON_A_SURFACE = Object.keys(FIGURES).filter(
  (name) => !["hanger", "fit"].includes(FIGURES[name].kind) && !name.startsWith("hanger"),
);

test.each(ON_A_SURFACE)("%s never calls the court a plank, or a disc a weight", async (name) => {
  // At this angle some shots leave it.
  const options = [
    ["table", "court"],
    ...(FIGURES[name].kind === "centre-line" ? [] : [["angle", "3"]]),
    ...(["sobol", "scatter", "chances"].includes(name) ? [["samples", "64"]] : []),
  ];
  const { title, alt, data, layout } = printFigure(await chartNamed(name, options), {});
  // A font has a "weight" too.
  const words = JSON.stringify([title, alt, data, layout]).replaceAll('"weight":', "");
  expect(words.match(/.{30}(plank|weight)/gi)).toBeNull();
});
