// A film of six throws that another program drew, and what it must give.

import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { fixture } from "./files.js";

const INCH = 0.0254;

export const FILM = fixture("inputs/throws.mp4");
export const CORNERS = "306.6,154.5 215.1,154.5 24.1,814.7 433.9,814.7";

const rowsOf = (csv) =>
  csv
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(",").map(Number));

export const TRUTH = rowsOf(readFileSync(fixture("inputs/throws-truth.csv"), "utf8"));

export function expectTrueTracks(csv, throws = 6) {
  const rows = rowsOf(csv);
  expect([...new Set(rows.map(([shot]) => shot))]).toEqual([1, 2, 3, 4, 5, 6].slice(0, throws));
  const wanted = TRUTH.filter(([shot, , x]) => shot <= throws && x > 1);
  const errors = wanted.flatMap(([shot, t, x, y]) => {
    const row = rows.find((each) => each[0] === shot && Math.abs(each[1] - t) < 1e-3);
    return row ? [[row[2] - x, row[3] - y]] : [];
  });
  const rms = (axis) => Math.hypot(...errors.map((each) => each[axis])) / Math.sqrt(errors.length);
  expect(errors.length / wanted.length).toBeGreaterThan(0.97);
  expect(rms(0) / INCH).toBeLessThan(0.1);
  expect(rms(1) / INCH).toBeLessThan(0.03);
}

/** μ within 0.5% and the crown within 0.001 in, with intervals that hold the truth and are of some use. */
export function expectTrueTable(
  { parameters },
  { mu = 0.04, crown = 0.015 * INCH, tilt = 5e-4 } = {},
) {
  expect(Object.keys(parameters)).toEqual(["mu", "crown", "tilt"]);
  expect(Math.abs(parameters.mu.value / mu - 1)).toBeLessThan(0.005);
  expect(Math.abs(parameters.crown.value - crown) / INCH).toBeLessThan(0.001);
  for (const [name, truth] of Object.entries({ mu, crown, tilt })) {
    const [low, high] = parameters[name].ci;
    expect(low, name).toBeLessThan(truth);
    expect(high, name).toBeGreaterThan(truth);
    expect((high - low) / truth, name).toBeLessThan({ mu: 0.06, crown: 0.5, tilt: 2 }[name]);
  }
}
