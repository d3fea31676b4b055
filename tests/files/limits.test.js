import { expect, test } from "vitest";
import { POINTS, tableMeter } from "../../analysis/tables/limits.ts";
import { readGame } from "../../analysis/features/games/saved-game.ts";
import { readObservations, readSurvey, readWorkbook } from "../../analysis/index.ts";
import { refusal } from "../support/command.js";
import { rowsXml, workbook } from "../support/workbook.js";

test.each([
  ["survey -", "x,y,height\n", "0,0,0\n", /200,000 lines of numbers.*100,000 readings/, 1.5e6],
  ["shot --wax-map -", "mu,", "1,", /5,000,000 cells.*100,000 readings/, 11e6],
  ["fit -", "shot;t;x;y\r", "1;0;0;0\r", /limit is 100,000 readings/, 2e6],
  ["chart residuals --out x.json -", "t x y\r\n", "0 0 0\r\n", /100,000 readings/, 2e6],
  [
    "plot --offset 0:5:9 --x offset --y drift --out x.json --points -",
    "",
    "0,0\n",
    /5,000 points/,
    2e5,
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
  for (const read of [readSurvey, readObservations])
    expect(() => read("1\n".repeat(200_001))).toThrow(/limit is 100,000 readings/);
  expect(() => readGame(",".repeat(8e6 + 1))).toThrow(/saved game holds at most/);
});

test("empty rows, words, decimal commas and UTF-16 do not count against a file", () => {
  const text = `1,5;2,5\r\n;\r\n\r\n# a note\r\n`.repeat(2 * POINTS.most);
  for (const encoding of ["utf8", "utf16le"]) {
    const meter = tableMeter(POINTS);
    meter(Buffer.from(text, encoding));
    expect(() => meter("1\n")).toThrow(/over 10,000 lines/);
  }
});

test("a workbook is judged by its unpacked size", async () => {
  const rows = rowsXml([
    ["x", "y"],
    [1, 2],
    [3, 4],
  ]);
  const options = { limit: { most: 1, noun: "point" } };
  expect(await readWorkbook(workbook([rows]), options)).toBe("x\ty\n1\t2\n3\t4\n");
  await expect(readWorkbook(workbook([rows, " ".repeat(10.1e6)]), options)).rejects.toThrow(
    /unpacks to over the limit/,
  );
});
