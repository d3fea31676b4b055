import { expect, test } from "vitest";
import { RULE } from "../../analysis/engine/collocation-rule.ts";
import { openEngine } from "../../analysis/engine/engine.ts";
import { loadWasmKernel } from "../../analysis/engine/wasm.ts";
import { inches, simulate } from "../../analysis/index.ts";
import { seededRandom } from "../../analysis/maths/statistics/random.ts";
import { columnsOf } from "../../analysis/model/shot/columns.ts";
import { setUp } from "../../analysis/model/shot/setup.ts";
import { compareCollocation } from "../support/collocation.js";
import { plainPlank, solve } from "../support/oracle.js";

function stepsOf(shot) {
  const setup = setUp(shot);
  return openEngine(setup).slide(columnsOf(setup, 1), 1).steps[0];
}

test("the rule integrates exp(−ks/4) exactly: to k = 9, and for the length to k = 19", () => {
  const sum = (weightOf, k) =>
    RULE.reduce((total, node, j) => total + weightOf(node, j) * Math.exp((-k * node.clock) / 4), 0);
  for (let k = 0; k < 20; k++) {
    const rate = 2 + k / 4;
    expect(sum((node) => node.lengthWeight, k)).toBeCloseTo(2 / rate, 14);
    if (k >= 10) continue;
    expect(sum((node) => node.timeWeight, k)).toBeCloseTo(1 / (rate - 1), 14);
    for (const { clock, influence, delay } of RULE) {
      expect(sum((_, j) => delay[j], k)).toBeCloseTo(
        -Math.expm1((1 - rate) * clock) / (rate - 1),
        11,
      );
      const twiceIntegrated = (2 * (rate * clock + Math.expm1(-rate * clock))) / rate ** 2;
      expect(sum((_, j) => influence[j], k)).toBeCloseTo(twiceIntegrated, 11);
    }
  }
});

test.each([
  { crown: inches(0.008), mu: 0.07, offset: inches(5) },
  { crown: inches(0.012), mu: 0.05, offset: inches(-4) },
  { crown: inches(-0.004), mu: 0.1, tilt: 0.001, offset: 0.05, angle: 0.004 },
  { crown: inches(0.01), mu: 0.1, tilt: -0.002, start: 3, angle: 2.6, speed: 0.6 },
  { crown: inches(0.008), mu: 0.07, muSlope: 0.013, offset: inches(5) },
  { crown: inches(-0.003), mu: 0.09, muSlope: 0.02, tilt: 0.001, angle: 0.01 },
  { crown: 0, mu: 0.05, muSlope: 0.03, tilt: 0.002, start: 3, angle: 1.2, speed: 0.4 },
])("one step keeps the promise on %j", (plank) => {
  const shot = { start: 0.1524, offset: 0, angle: 0, speed: Math.sqrt(115 * plank.mu), ...plank };
  const [end, truth] = [simulate(shot), solve(plainPlank(shot), shot)];
  expect(stepsOf(shot)).toBe(1);
  expect(Math.hypot(end.x_m - truth.x, end.y_m - truth.y)).toBeLessThan(1e-9);
  expect(Math.abs(end.time_s - truth.time)).toBeLessThan(1e-6);
});

test("a tolerance that it cannot meet leaves the shot to the series", () => {
  expect(stepsOf({ offset: inches(5), tolerance: 1e-14 })).toBeGreaterThan(2);
});

test("whatever it keeps is within tolerance of the series, and truly stayed on the plank", () => {
  const found = compareCollocation(loadWasmKernel(), seededRandom(1).next, 10);
  expect(found.kept).toBeGreaterThan(found.shots / 3);
  expect(found.length).toBeLessThan(1);
  expect(found.time).toBeLessThan(1);
  expect(found.wrongFates).toBe(0);
});
