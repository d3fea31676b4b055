import { expect, test } from "vitest";
import { readGame } from "../../analysis/features/games/saved-game.ts";
import { readObservations, readSurvey, readWorkbook } from "../../analysis/index.ts";
import { output, refusal } from "../support/command.js";
import { workbook } from "../support/workbook.js";

test.each([
  ["survey -", "x,y,height\n", "0,0,0\n", /100,000 readings and 50 MB/, 51e6],
  ["shot --wax-map -", "mu,", "1,", /100,000 readings/, 51e6],
  ["fit -", "shot;t;x;y\r", "1;0;0;0\r", /limit is 100,000 readings/, 51e6],
  ["chart residuals --out x.json -", "t x y\r\n", "0 0 0\r\n", /100,000 readings/, 51e6],
  [
    "plot --offset 0:5:9 --x offset --y drift --out x.json --points -",
    "",
    "0,0\n",
    /5,000 points/,
    51e6,
  ],
  ["run -", "[", "0,", /saved study holds at most 8,000,000 values/, 17e6],
  ["render --out-dir . -", "[", "0,", /saved figure holds at most/, 17e6],
])("%s stops reading a file that has no end", async (line, head, row, message, most) => {
  const piece = Buffer.from(row.repeat(10_000));
  let bytes = 0;
  function* endless() {
    yield Buffer.from(head);
    for (; ; bytes += piece.length) yield piece;
  }
  expect(await refusal(line, { input: endless() })).toMatch(message);
  // A stream reads sixteen pieces ahead.
  expect(bytes).toBeLessThan(most + 17 * piece.length);
});

test("the library refuses as the command does, before it looks for a header", () => {
  expect(() => readObservations("1\n".repeat(200_001))).toThrow(/limit is 100,000 readings/);
  for (const text of ["1\n".repeat(200_001), '"1"\n'.repeat(200_001), "1,".repeat(5.1e6)])
    expect(() => readSurvey(text)).toThrow(/limit is 100,000 readings/);
  expect(() => readGame(",".repeat(8e6 + 1))).toThrow(/saved game holds at most/);
});

test("the empty rows that a spreadsheet writes below a table do not count against it", () => {
  const text = `x,y,height\r\n0,-9,0\r\n0,9,0\r\n${",,\r\n".repeat(400_000)}240,-9,0\r\n240,9,z`;
  expect(() => readSurvey(text)).toThrow(/^line 400005, column 3/);
});

test("a workbook is judged by its unpacked size", async () => {
  const rows = [
    ["x", "y"],
    [1, 2],
    [3, 4],
  ];
  const options = { limit: { most: 1, noun: "point" } };
  expect(await readWorkbook(workbook([{ rows }]), options)).toBe("x\ty\n1\t2\n3\t4\n");
  await expect(
    readWorkbook(workbook([{ rows, pad: " ".repeat(10.1e6) }]), options),
  ).rejects.toThrow(/unpacks to over the limit/);
});

test("[long] a batch of 900,000 rows is read from a workbook", async () => {
  const rows = Array.from({ length: 900_000 }, (_, i) => [i % 7, 0.05]);
  const input = workbook([{ rows: [["offset", "mu"], ...rows] }]);
  const lines = (await output("batch - --only offset", { input })).split("\n");
  expect([lines.length, lines.at(-2)]).toEqual([900_002, String(899_999 % 7)]);
});
