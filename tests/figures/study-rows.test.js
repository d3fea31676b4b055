// Plots and tables of a saved study's own rows.

import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { json, output, refusal } from "../support/command.js";
import { scratch } from "../support/files.js";
import { plotted } from "../support/plotted.js";

const G = 9.80665;
const INCH = 0.0254;

/** Three throws on a flat plank with μ 0.05. The second's fifth reading is 2 mm to the left. */
function tracks() {
  const rows = [1.8, 2, 2.2].flatMap((speed, shot) =>
    Array.from({ length: 30 }, (_, i) => {
      const t = i / 10;
      const y = 0.05 * (shot - 1) + (shot === 1 && i === 4 ? 0.002 : 0);
      return [shot + 1, 10 * shot + t, 0.2 + speed * t - (0.05 * G * t * t) / 2, y].join();
    }),
  );
  return `shot,t (s),x (m),y (m)\n${rows.join("\n")}\n`;
}

test("a fit's readings are points under its model, told apart by throw, and its parameters are a table", async () => {
  const at = scratch();
  writeFileSync(at("tracks.csv"), tracks());
  const fit = ["fit --crown 0 --free mu --keep-all", at("tracks.csv")];
  await output(...fit, "--save-study", at("fit.json"), "--out", at("fit.md"));
  expect(readFileSync(at("fit.md"), "utf8")).toMatch(
    /^\| Parameter \| Estimate .*\n.*\n\| Friction μ \| 0\.05(0*|000\d+) /,
  );

  const motion = await plotted("plot --x time --y x --study", at("fit.json"));
  const [[readings], [model]] = [motion.traces("Shot 2"), motion.traces("Fitted model")];
  const exact = (0.2 + 2 * 2 - (0.05 * G * 4) / 2) / INCH;
  expect([readings.mode, readings.x[20], readings.y[20]]).toEqual([
    "markers",
    expect.closeTo(2, 9),
    expect.closeTo(exact, 9),
  ]);
  expect([model.mode, model.y[31 + 20]]).toEqual(["lines", expect.closeTo(exact, 2)]);

  const { data } = await plotted(
    "plot --units metric --x time --y residual_across --study",
    at("fit.json"),
  );
  expect(new Set(data.map(({ marker }) => marker.color)).size).toBe(3);
  expect(data.map(({ y }) => Math.round(Math.max(...y)) + 0)).toEqual([0, 2, 0]);
});

test("a batch's rows are dots, and its formulas may name what it holds fixed", async () => {
  const at = scratch();
  writeFileSync(at("rows.csv"), "who,distance\n<b>,100\nB,200\n<b>,300\n");
  await json("batch --crown 0.01 --mu 0.05 --json --save", at("batch.json"), at("rows.csv"));
  const { traces, caption } = await plotted("plot --x x-start --y q*mu --study", at("batch.json"));
  expect(traces("&lt;b&gt;")[0]).toMatchObject({
    mode: "markers",
    x: [expect.closeTo(100, 6), null],
    y: [expect.closeTo(0.01, 9), expect.closeTo(0.03, 9)],
  });
  expect(caption).toContain("nothing to plot for 1 row");
  expect(
    await refusal(
      "plot --path --x time --y speed --out",
      at("a.json"),
      "--study",
      at("batch.json"),
    ),
  ).toMatch(/--path: is for a shot or a sweep/);
});
