import { expect, test } from "vitest";
import { seededRandom } from "../../analysis/maths/statistics/random.ts";
import { findMinimum, findMinimumOfTwo } from "../../analysis/maths/search/minimum.ts";
import { findRootOfTwo } from "../../analysis/maths/search/root-of-two.ts";
import { findRoot } from "../../analysis/maths/search/root.ts";

const PRECISION = { resolution: 1e-15, slopeStep: 1e-6, allowance: () => 1e-10 };

/** `equations` gives one value or two. No trial may leave the range. */
function run(find, range, equations, isAllowed = () => true) {
  const search = find(range, {
    ...PRECISION,
    resolution: find.name.includes("Root") ? 1e-15 : 1e-11,
  });
  const sides = Array.isArray(range[0]) ? range : [range];
  let [step, trials] = [search.next(), 0];
  for (; !step.done; trials++) {
    const at = [step.value].flat();
    if (!sides.every(([low, high], i) => at[i] >= low && at[i] <= high))
      throw new Error(`${at} is outside`);
    const [value, second = 0] = [equations(...at)].flat();
    step = search.next({ at: step.value, value, second, isAllowed: isAllowed(...at) });
  }
  return { found: step.value, trials };
}

test("a smooth rise is solved in a few trials", () => {
  const { found, trials } = run(findRoot, [0, 4], (x) => x ** 3 - 2);
  expect(found).toBeCloseTo(Math.cbrt(2), 10);
  expect(trials).toBeLessThanOrEqual(12);
});

test("of many roots, the one nearest the middle is found", () => {
  const random = seededRandom(1);
  for (let i = 0; i < 400; i++) {
    const [rate, phase] = [random.between(2, 60), random.between(0, 6)];
    const { found } = run(findRoot, [-1, 1], (x) => Math.sin(rate * x + phase));
    const nearest = (Math.round(phase / Math.PI) * Math.PI - phase) / rate;
    expect(found, `sin(${rate} x + ${phase})`).toBeCloseTo(nearest, 9);
  }
});

test.each([
  ["at an end", (x) => x - 1, 1],
  ["that only touches", (x) => Math.abs(x - 0.3137), 0.3137],
  ["twice within one cell", (x) => (x - 0.5011) * (x - 0.5031), 0.5011],
  ["at the edge of a level stretch", (x) => Math.max(0, 0.61 - x), 0.61],
  ["beside values that are missing", (x) => Math.sqrt(0.7001 - x) - 0.001, 0.700099],
])("a root %s is found", (_, equation, root) => {
  expect(run(findRoot, [-1, 1], equation).found).toBeCloseTo(root, 6);
});

test("a window narrower than any cell is found from the values on each side of it", () => {
  const clamped = (x) => Math.max(-1, Math.min(1, 1e4 * (x - 0.3)));
  const { found } = run(findRoot, [-1, 1], clamped, (x) => Math.abs(clamped(x)) < 1);
  expect(found).toBeCloseTo(0.3, 12);
});

test("a nearer root that is not allowed gives way to a further one", () => {
  const { found } = run(
    findRoot,
    [-1, 1],
    (x) => (x - 0.1) * (x + 0.7),
    (x) => x < 0,
  );
  expect(found).toBeCloseTo(-0.7, 9);
});

test.each([
  ["not-met", (x) => x * x + 1e-6],
  ["jump", (x) => (x > 0.2 ? 1 : -1)],
  ["jump", (x) => 1 / (x - 0.123)],
  ["no-value", () => NaN],
  ["none-allowed", (x) => x - 0.1, () => false],
  ["met-where-not-allowed", (x) => x - 0.5, (x) => x < 0.2],
])("no root is a reason, never a number: %s", (reason, equation, isAllowed) => {
  expect(run(findRoot, [-1, 1], equation, isAllowed).found).toBe(reason);
});

test("the least of several dips is found, or the edge of what is allowed", () => {
  const dips = (x) => Math.min(Math.abs(x - 0.05) + 0.01, 3 * Math.abs(x + 0.77));
  expect(run(findMinimum, [-1, 1], dips).found).toBeCloseTo(-0.77, 9);
  expect(
    run(
      findMinimum,
      [-1, 1],
      (x) => -x,
      (x) => x < 0.4321,
    ).found,
  ).toBeCloseTo(0.4321, 9);
  expect(run(findMinimum, [-1, 1], (x) => x).found).toBe(-1);
  expect(run(findMinimum, [2, 4], () => 7).found).toBe(3);
  expect(
    run(
      findMinimum,
      [2, 4],
      () => 7,
      () => false,
    ).found,
  ).toBe("none-allowed");
});

const SQUARE = [
  [-2, 3],
  [-2, 3],
];

test("two equations are solved, nearest the middle, or said to have no root", () => {
  const circleAndLine = (x, y) => [x * x + y * y - 4, x - y];
  for (const at of run(findRootOfTwo, SQUARE, circleAndLine).found)
    expect(at).toBeCloseTo(Math.SQRT2, 9);
  for (const at of run(findRootOfTwo, SQUARE, circleAndLine, (x) => x < 0).found)
    expect(at).toBeCloseTo(-Math.SQRT2, 9);
  expect(run(findRootOfTwo, SQUARE, (x, y) => [x + y, x + y - 1]).found).toBe("not-found");
});

test("two unknowns reach the floor of Rosenbrock's valley, or a corner", () => {
  const valley = (x, y) => (1 - x) ** 2 + 100 * (y - x * x) ** 2;
  for (const at of run(findMinimumOfTwo, SQUARE, valley).found) expect(at).toBeCloseTo(1, 7);
  expect(run(findMinimumOfTwo, SQUARE, (x, y) => x - y).found).toEqual([-2, 3]);
});
