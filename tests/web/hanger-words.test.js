import { expect, test } from "vitest";
import { verdictText } from "../../analysis/features/hanger/text.ts";
import { chart, hanger, inches } from "../../analysis/index.ts";
import { printFigure } from "../../analysis/plot/export/print.ts";
import { lessonSteps } from "../../web/pages/hanger/lesson.ts";
import { pressureProfile } from "../../web/pages/hanger/pressure-profile.ts";
import { answerText, isRight } from "../../web/pages/hanger/sums.ts";

const stepNamed = (name, units = "inches") => lessonSteps(units).find((step) => step.name === name);
const STEPS = Object.fromEntries(lessonSteps("inches").map((step) => [step.name, step]));
const crown = inches(0.008);

test.each([
  [1.156, /^At 1\.156 in .* stands/],
  [1.15624, /^At 1\.156 in .* stands/],
  [1.15625, /^At 1\.15625 in .* stands/],
  [1.156251, /^At 1\.1563 in .* falls/],
  [1.157, /^At 1\.157 in .* falls/],
])("an overhang of %d in is never rounded across the limit", (overhang, words) => {
  expect(verdictText(hanger({ overhang: inches(overhang) }), "inches")).toMatch(words);
});

test("nor is it in millimetres, or at a side", () => {
  expect(verdictText(hanger({ overhang: 0.029368 }), "metric")).toMatch(/^At 29\.368 mm/);
  expect(verdictText(hanger({ overhang: 0, side: inches(1.1564) }), "inches")).toMatch(
    /1\.1564 in/,
  );
});

test.each([
  ["limit", ["34.4", "34.4 N·mm", "34,4Nmm", "34 N mm", "0.0344 N-m", "3.44 N.cm"], ["34.4 N·m"]],
  ["corner", ["25", "25%", "1/4", "¼", "0.25"], ["3/4", "75", "0.25%"]],
  ["crown", ["2.7", "2.7 µm", "2.7um", "0.0027 mm"], ["2.7 mm"]],
])("the sum of step %s takes an answer in any fair form", (name, right, wrong) => {
  for (const text of [...right, ...wrong])
    expect(isRight(STEPS[name].sum, text, "inches"), text).toBe(right.includes(text));
});

test.each(["34.4 mm", "34.4 N", "lots"])("%s is refused as a moment", (text) => {
  expect(() => isRight(STEPS.limit.sum, text, "inches")).toThrow(/expected a moment/);
});

test.each(["inches", "metric"])("in %s, each sum accepts its own key", (units) => {
  for (const { sum } of lessonSteps(units))
    expect(isRight(sum, answerText(sum, units), units), sum.question).toBe(true);
});

test("each question stands alone on paper, and the last does not give its answer away", () => {
  for (const { question, why, sum } of Object.values(STEPS))
    expect(`${question} ${sum.question} ${why}`).not.toMatch(
      /this (weight|one|bed)|that shortfall/i,
    );
  expect(STEPS.window.sum.question).not.toContain("%");
  expect(STEPS.reaction.question).toContain("base of radius 1 in");
  expect(STEPS.reaction.why).toContain("0.685 in");
});

test("the crown's step gives the known figures", () => {
  expect(stepNamed("crown", "metric").why).toMatch(/0\.04 µm.* 66 times.* 11%.* 24 times.* 5 µm/);
});

test.each([0, crown])("the pressure chart says which mean, at a crown of %d m", (bed) => {
  const shown = chart("hanger-pressure", hanger({ overhang: 0.01, crown: bed }));
  expect(printFigure(shown, {}).layout.yaxis.title.text).toContain("mg/πR²");
  expect(shown.finding("inches")).toMatch(bed ? /24\.3 times mg\/πR².* 1 on a flat/ : /mg\/πR²/);
});

test.each([
  [{ stiffness: 3e10 }, /two patches, 11% of its base, at up to 24\.3/],
  [{}, /two points of its rim/],
  [{ side: 0.01 }, /a point of its rim and the plank's side/],
  [{ crown: -crown }, /one line/],
  [{ overhang: 0.03 }, /falls/],
])("the contact chart says what the weight rests on: %o", (given, words) => {
  const shown = chart("hanger-contact", hanger({ overhang: 0, crown, ...given }));
  expect(shown.finding("inches")).toMatch(words);
  expect(printFigure(shown, {}).caption).toMatch(/crown of −?0\.008 in/);
});

test.each([0, crown, -crown])("either profile reaches the peak, at a crown of %d m", (bed) => {
  const result = hanger({ overhang: 0.02, side: 0.01, crown: bed, stiffness: 3e10 });
  for (const axis of [0, 1]) {
    const ratios = pressureProfile(result, axis).flatMap((all) => all.map(([, ratio]) => ratio));
    expect(Math.max(...ratios) / result.peak_pressure_ratio).toBeCloseTo(1, 1);
  }
});
