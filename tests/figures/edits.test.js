// Labels, ranges and legends must say nothing that is false of what is drawn.

import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { output, refusal, shufflelab } from "../support/command.js";
import { scratch } from "../support/files.js";
import { plotted } from "../support/plotted.js";

const OFFSETS = "plot --offset 1:5:5 --x offset --y drift";

test.each([
  ["Lane (in)", "metric", "Lane (mm)", 127],
  ["Lane [inches]", "metric", "Lane [mm]", 127],
  ["Lane / mm", "inches", "Lane / in", 5],
  ["Lane in inches", "inches", "Lane in inches", 5],
  ["Lane (cm)", "inches", "Lane (cm)", 12.7],
  ["Lane (fast)", "metric", "Lane (fast)", 127],
])("the label %s, in %s units, reads %s over %d", async (label, units, shown, last) => {
  const { layout, data } = await plotted(OFFSETS, "--x-label", label, "--units", units);
  expect([layout.xaxis.title.text, data[0].x[4]]).toEqual([shown, expect.closeTo(last, 9)]);
});

test("a named figure takes labels, ranges, notes and TeX, and its plank keeps its unit", async () => {
  const { layout } = await plotted(
    "chart path --x-range 100:248 --note 120,-5,here --x-label",
    ...["Along (ft)", "--heading", String.raw`$\boldsymbol{v}$`],
  );
  expect(layout.xaxis).toMatchObject({
    title: { text: "Along (in)" },
    range: [100, 248].map((end) => expect.closeTo(end, 9)),
  });
  expect(layout.annotations.map(({ text }) => text)).toEqual([
    expect.stringMatching(/^Width drawn/),
    "here",
  ]);
  expect(layout.shapes.filter(({ fillrule }) => fillrule)).toHaveLength(1);
  expect(await refusal("chart path --log x --out", scratch()("a.json"))).toMatch(
    /--log: .*scale of their own/,
  );
});

test("a caption counts what the axes cut off, and an empty frame is warned of", async () => {
  const at = scratch();
  writeFileSync(at("points.csv"), "offset,drift\n1,0.2\n2,0.5\n5,1.3\n");
  const { caption } = await plotted(`${OFFSETS} --x-range 0:3 --points`, at("points.csv"));
  expect(caption).toMatch(/Markers are 2 of 3 points.*leave out 3 of the 8 plotted values/);
  const { stderr } = await shufflelab(`${OFFSETS} --y-range 50:60 --out`, at("a.csv"));
  expect(stderr).toContain("shufflelab: The axes leave out all 5 plotted values");
});

test("the error map says which shots its share is of, and that the Bessel law holds at an angle", async () => {
  const line = "chart error-map --mu 0.07 --crown 0.001,0.002 --offset 5";
  expect((await plotted(`${line} --distance 100,300`)).alt).toContain(
    "on 100% of the 2 straight shots that came to rest, of 4",
  );
  const { alt } = await plotted(`${line} --distance 100,200 --angle 0.2`);
  expect(alt).toContain("The Bessel law does apply");
  expect(alt).not.toContain("Neither");
});

test("a legend is shared only while each colour has one meaning", async () => {
  const at = scratch();
  await output(
    "plot --wax fast,medium,slow --offset 1:5:3 --x offset --y drift --save",
    at("waxes.json"),
  );
  await output(
    "plot --crown 0.004,0.008 --offset 1:5:3 --x offset --y drift --save",
    at("crowns.json"),
  );
  const keysBeside = async (other) => {
    const { data, layout } = await plotted("plot --panel", at("waxes.json"), "--panel", other);
    return data
      .filter(({ showlegend }) => showlegend)
      .map((key) => ({ ...key, left: layout[key.legend].x }));
  };
  const colours = (await keysBeside(at("crowns.json"))).map(({ line }) => line.color);
  expect(new Set(colours).size).toBe(5);
  // The path ends in the red of the third wax, so each panel keeps its own legend.
  const keys = await keysBeside("path");
  expect(keys.filter(({ name }) => /wax/.test(name)).every(({ left }) => left < 0.5)).toBe(true);
  expect(keys.filter(({ name }) => !/wax/.test(name)).every(({ left }) => left > 0.5)).toBe(true);
});
