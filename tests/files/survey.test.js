import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  InputError,
  inches,
  readObservations,
  readSurvey,
  readWaxMap,
  simulate,
} from "../../analysis/index.ts";
import { quickOr } from "../support/cases.js";
import { fixture } from "../support/files.js";

const X = [0, 62, 124, 186, 248];
const Y = [-9.5, -2.25, 2.25, 9.5];
const thouAt = (i, j) => ((7 * i + 3 * j * j) % 13) - 4;
const CLEAN = {
  x: X.map(inches),
  y: Y.map(inches),
  values: X.flatMap((_, i) => Y.map((_, j) => inches(thouAt(i, j) / 1000))),
  measured: "heights",
};

const HABITS = fc.record({
  delimiter: fc.constantFrom(",", ";", "\t"),
  hasDecimalCommas: fc.boolean(),
  ending: fc.constantFrom("\n", "\r\n", "\r"),
  encoding: fc.constantFrom(
    "utf8",
    "utf8 with a mark",
    "utf16le with a mark",
    "utf16be with a mark",
  ),
  title: fc.constantFrom("", "Club table, x and y by tape; 2026", 'The "long" table: 22 ft'),
  isMetric: fc.boolean(),
  unitsAs: fc.constantFrom(
    (name, unit) => `${name} (${unit})`,
    (name, unit) => ` ${name.toUpperCase()} [${unit}] `,
    (name, unit) => `${name}_${unit}`,
    "cells",
  ),
  minus: fc.constantFrom("-", "−"),
  isMatrix: fc.boolean(),
  isQuoted: fc.boolean(),
  hasClutter: fc.boolean(),
  order: fc.shuffledSubarray([...CLEAN.values.keys()], { minLength: CLEAN.values.length }),
});

function saved(habits) {
  const { delimiter, hasDecimalCommas, isMetric, unitsAs, order } = habits;
  const unit = isMetric ? "mm" : "in";
  const number = (value) => {
    const text = String(Number((value * (isMetric ? 25.4 : 1)).toFixed(6)))
      .replace("-", habits.minus)
      .replace(".", hasDecimalCommas ? "," : ".");
    return unitsAs === "cells" ? `${text} ${unit}` : text;
  };
  const heading = (name) => (unitsAs === "cells" ? name : unitsAs(name, unit));
  const rows = habits.isMatrix
    ? [
        [`${heading("x")} \\ ${heading("y")} \\ ${heading("height")}`, ...Y.map(number)],
        ...order
          .filter((i) => i < X.length)
          .map((i) => [number(X[i]), ...Y.map((_, j) => number(thouAt(i, j) / 1000))]),
      ]
    : [
        ["y", "x", "height"].map(heading),
        ...order.map((k) => [Y[k % 4], X[k >> 2], thouAt(k >> 2, k % 4) / 1000].map(number)),
      ];
  if (habits.hasClutter) rows.forEach((row, i) => row.push(i === 0 ? "notes" : "seen; twice"));
  const lines = rows.map((row) =>
    row
      .map((cell) => (habits.isQuoted || cell.includes(delimiter) ? `"${cell}"` : cell))
      .join(delimiter),
  );
  if (habits.hasClutter) lines.splice(3, 0, "", delimiter.repeat(2));
  const text =
    (habits.encoding.endsWith("mark") ? "\ufeff" : "") +
    [habits.title, ...lines].join(habits.ending);
  const bytes = Buffer.from(text, habits.encoding.startsWith("utf8") ? "utf8" : "utf16le");
  return habits.encoding.startsWith("utf16be") ? bytes.swap16() : bytes;
}

test("however a survey was saved, it is read to the same bits", () => {
  fc.assert(
    fc.property(HABITS, (habits) => void expect(readSurvey(saved(habits))).toEqual(CLEAN)),
    { seed: 5, numRuns: quickOr(60, 300) },
  );
});

test("a damaged file is read or refused, and never crashes the reader", () => {
  const clean = readFileSync(fixture("survey.csv"), "utf8");
  const damage = (at, cut, insert) => {
    try {
      expect(
        readSurvey(clean.slice(0, at) + insert + clean.slice(at + cut)).values.every(
          Number.isFinite,
        ),
      ).toBe(true);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  };
  fc.assert(
    fc.property(
      fc.nat(clean.length),
      fc.nat(60),
      fc.string({ unit: fc.constantFrom(...'",;.\n\t -e1(x'), maxLength: 5 }),
      damage,
    ),
    { seed: 6, numRuns: quickOr(60, 300) },
  );
});

const GOOD = "x,y,height\n0,-9,0.008\n0,9,0.008\n240,-9,0.007\n240,9,0.009\n";

test.each([
  ["nothing", "", /the file is empty/],
  [
    "no header",
    "0,-9,0.008\n0,9,0.008\n",
    /no header found; expected columns x, y and height or gap/,
  ],
  [
    "a missing row",
    GOOD.replace("240,9,0.009\n", ""),
    /the reading at x = 240 in, y = 9 in is missing/,
  ],
  [
    "an empty cell",
    GOOD.replace("0.007", ""),
    /line 4, column 3 \(height\): the reading is missing/,
  ],
  ["a repeated row", `${GOOD}0,9,0.002\n`, /line 6: .* repeats line 3/],
  [
    "a word",
    GOOD.replace("0.007", "n/a"),
    /line 4, column 3 \(height\): expected a number, not "n\/a"/,
  ],
  [
    "an unknown unit",
    GOOD.replace("height", "height (cubits)"),
    /line 1, column 3 .*unknown unit "cubits"/,
  ],
  [
    "an ambiguous number",
    GOOD.replace("240,9", '"1,240",9'),
    /line 5, column 1 \(x\): "1,240" is ambiguous/,
  ],
  [
    "unquoted decimal commas",
    GOOD.replace("0.007", "0,007"),
    /line 4 has 4 cells, but the header has 3/,
  ],
  [
    "y from an edge",
    GOOD.replaceAll("-9", "1").replaceAll(",9,", ",19,"),
    /--y-from left or --y-from right/,
  ],
  ["metres with no unit", GOOD.replaceAll("240", "6.1").replaceAll("9,", "0.23,"), /x has no unit/],
  ["millimetres with no unit", GOOD.replaceAll("240", "6100"), /x has no unit/],
  ["thousandths with no unit", GOOD.replaceAll("0.00", ""), /height has no unit/],
  [
    "one metric column",
    GOOD.replace("height", "height (mm)"),
    /other lengths in the file are metric/,
  ],
  [
    "an open quote",
    GOOD.replace("0.007", '"0.007'),
    /line 4 or below: a quoted cell is not closed/,
  ],
  ["a workbook", Buffer.from("PK\x03\x04rest"), /workbook .* export it as CSV/],
])("a survey with %s gets a message that names the cause", (_, contents, message) => {
  expect(() => readSurvey(contents)).toThrow(message);
});

test("y from an edge is centred exactly, so a symmetric survey still gives +0", () => {
  const text = "gap (thou),2.2,7.1,12.9,17.8\n0,1,7,7,1\n100,2,9,9,2\n248,0,5,5,0\n";
  const survey = readSurvey(text, { yFrom: "left" });
  expect(survey.y).toEqual([-7.8, -2.9, 2.9, 7.8].map(inches));
  expect(simulate({ survey }).drift_m).toBe(0);
  const lopsided = text.replace("0,1,7", "0,3,7");
  expect(readSurvey(lopsided, { yFrom: "left" }).values[3]).toBe(inches(-0.003));
  expect(readSurvey(lopsided, { yFrom: "right" }).values[0]).toBe(inches(-0.003));
});

test("gaps are depths, and a level reading adds the tilt", () => {
  const survey = readSurvey("x,y,gap,level (mm/m)\n9,-10,0,2\n9,0,0.008,\n9,10,0,\n");
  expect(survey).toMatchObject({
    values: [-0.000508, -0.0002032, 0.000508],
    measured: "gaps-and-levels",
  });
});

const matrix = (corner) => `${corner},-10,0,10\n0,0,8,0\n248,0,16,0\n`;
const DISH = {
  x: [0, 248].map(inches),
  y: [-10, 0, 10].map(inches),
  values: [0, -0.008, 0, 0, -0.016, 0].map(inches),
  measured: "gaps",
};

function questionsOf(text, options) {
  const asked = [];
  readSurvey(text, { ...options, onUnstated: (option) => asked.push(option) });
  return asked;
}

test("a matrix that does not say heights or gaps is asked about, and is heights if nobody answers", () => {
  const text = matrix("Feeler (thou)");
  expect(questionsOf(text)).toEqual(["readings"]);
  expect(questionsOf(`Heights, from the gaps\n${text}`)).toEqual(["readings"]);
  expect(questionsOf(`Gaps on Monday\n${text}`)).toEqual([]);
  expect(questionsOf(text, { readings: "gaps" })).toEqual([]);
  expect(readSurvey(text, { readings: "gaps" })).toEqual(DISH);
  expect(readSurvey(text).values[1]).toBe(inches(0.008));
  expect(() => readSurvey(matrix("gap (thou)"), { readings: "heights" })).toThrow(
    /header says gaps/,
  );
});

test.each([
  ["as the readings' unit", matrix("gap"), { readingUnit: "thou" }],
  ["as the unit of bare lengths", matrix("gap"), { lengthUnit: "thou" }],
  ["alone in the corner", matrix("thou"), { readings: "gaps" }],
  ["in the title too", `In thousandths\n${matrix("gap")}`, { readingUnit: "thou" }],
])("thousandths given %s are not applied to x and y", (_, text, options) => {
  expect(readSurvey(text, options)).toEqual(DISH);
});

test("a unit that shrinks x and y to a speck is refused, and one that suits them is kept", () => {
  const speck = /in mm, x and y would cover next to none of the plank/;
  expect(() => readSurvey(matrix("gap"), { lengthUnit: "mm" })).toThrow(speck);
  expect(() => readSurvey(matrix("mm"))).toThrow(speck);
  expect(readSurvey(matrix("mm"), { lengthUnit: "in" }).x).toEqual(DISH.x);
  expect(() => readObservations("offset,x,y\n0.1,5,0\n0.1,6,0", { lengthUnit: "mm" })).toThrow(
    speck,
  );
  const allThou = "gap,-10000,0,10000\n0,0,8,0\n248000,0,16,0";
  expect(readSurvey(allThou, { lengthUnit: "thou" })).toEqual(DISH);
});

test("bare readings are asked about before they take the unit of x and y", () => {
  const text = "gap,-25.4,0,25.4\n0,0,8,0\n629.92,0,16,0";
  expect(questionsOf(text, { lengthUnit: "cm" })).toEqual(["readingUnit"]);
  expect(readSurvey(text, { lengthUnit: "cm", readingUnit: "thou" })).toEqual(DISH);
});

test.each(["", "centre", "#REF!"])("readings under the heading %j are not dropped", (y) => {
  expect(() => readSurvey(matrix("gap (thou)").replace(",0,10", `,${y},10`))).toThrow(
    /line 1, column 3 \(y\)/,
  );
});

test("a wax map is read, and a friction out of range is placed", () => {
  expect(readWaxMap("X;Y;μ\n0;-9;0,05\n0;9;0,06\n").values).toEqual([0.05, 0.06]);
  expect(readWaxMap(Buffer.from("x,y,\xb5\n0,-9,0.05\n0,9,0.06\n", "latin1")).values).toEqual([
    0.05, 0.06,
  ]);
  expect(() => readWaxMap("x,y,mu\n0,-9,0.05\n0,9,0\n")).toThrow(
    /line 3, column 3 \(mu\): expected 0.005 to 1/,
  );
});
