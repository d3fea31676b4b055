// A workbook is read as its user sees it.

import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readWorkbook } from "../../analysis/index.ts";
import { output, refusal } from "../support/command.js";
import { workbook } from "../support/workbook.js";

async function read(sheets, options, settings) {
  const notes = [];
  const onNote = (note) => notes.push(note);
  const text = await readWorkbook(workbook(sheets, settings), { ...options, onNote });
  return { lines: text.slice(0, -1).replaceAll("\t", "|").split("\n"), notes };
}

test.each([
  [0.0512, '0.00" mm"', "0.0512 mm"],
  [-10, '0\\ "in";[Red]\\-0\\ "in"', "-10 in"],
  [-0.5, '0.0"mm"_);(0.0"mm")', "-0.5mm"],
  [0, '0.0" thou";-0.0" thou";"-"', "0.0 thou"],
  [7, 'General" thou"', "7 thou"],
  [5, '0\\"', '"5"""'],
  [1.5, "0.0°", "1.5°"],
  [0.25, '# ?/?" in"', "0.25 in"],
  [5, '"y = "0', "y = 5"],
  [0.001, 10, "0.10%"],
  [0.07, 9, "7%"],
  [0.1, '0.00"%"', "0.10%"],
  [1234.5678, "#,##0.00", "1234.5678"],
  [0.00012345, "0.0E+00", "0.00012345"],
  [-5, '_(* #,##0.00_);_(* (#,##0.00);_(* "-"??_);_(@_)', "-5"],
  [2500, '0.0," m"', "2.5 m"],
  [0.5, '[<1]0.0" mm";0" cm"', "0.5 mm"],
  [4.16 / 86_400, 47, "00:00:04.16"],
  [1.5, "[h]:mm:ss", "36:00:00"],
  [45_413, 14, "2024-05-01"],
  [45_413.5 + 1.1 / 86_400, "dd/mm/yyyy hh:mm:ss.000", "2024-05-01 12:00:01.1"],
])("%s in the format %s is %s", async (value, format, text) => {
  expect((await read([{ rows: [[{ value, format }]] }])).lines).toEqual([text]);
});

test("the 1904 calendar has the same dates", async () => {
  const rows = [[{ value: 45_413 - 1462, format: 14 }]];
  expect((await read([{ rows }], {}, { is1904: true })).lines).toEqual(["2024-05-01"]);
});

test("a merged value fills its rows, and a merged title stands once", async () => {
  const rows = [
    ["A title"],
    ["wax", "offset", "mu"],
    [null, "mm"],
    ["fast", 1, 0.04],
    [null, 2, 99],
    [null, 3],
  ];
  const merges = ["A1:C1", "A2:A3", "A4:A6", "C4:C6"];
  expect((await read([{ rows, merges }])).lines.map((line) => line.replace(/\|+$/, ""))).toEqual([
    "A title",
    "wax|offset|mu",
    "wax|mm",
    "fast|1|0.04",
    "fast|2|0.04",
    "fast|3|0.04",
  ]);
});

test("a heading may be merged down over a row of units", async () => {
  const rows = [
    ["mu", "offset"],
    [null, "mm"],
    [0.05, 127],
  ];
  const input = workbook([{ rows, merges: ["A1:A2"] }]);
  expect(await output("batch - --only drift_m", { input })).toBe(
    await output("sweep --mu 0.05 --offset 5 --only drift_m"),
  );
});

test("hidden rows and columns are left out and named, and the rest keep their places", async () => {
  const rows = [["offset", "mu", "crown"], [1, 2, 3], [4, 5, 6], [], [7, 8, 9]];
  expect(await read([{ rows, hiddenRows: [3, 4], hiddenColumns: [2] }])).toEqual({
    lines: ["offset||crown", "1||3", "", "", "7||9"],
    notes: ["left out the hidden row 3", "left out the hidden column 2"],
  });
});

test("a hidden sheet is read only by name", async () => {
  const sheets = [{ name: "Old", state: "veryHidden", rows: [[1, 2, 3, 4]] }, { rows: [] }];
  await expect(read(sheets)).rejects.toThrow('--sheet: there is only "Old" (hidden)');
  expect((await read(sheets, { sheet: "old" })).lines).toEqual(["1|2|3|4"]);
});

const batchOf = (cell) =>
  workbook([
    {
      rows: [
        ["offset", "mu"],
        [5, 0.05],
        [6, cell],
      ],
    },
  ]);

test.each([
  [{ formula: "B2*2" }, /line 3, column 2 \(mu\): "=B2\*2" is a formula with no stored value/],
  [{ formula: "NA()", type: "e", value: "#N/A" }, /line 3, column 2 \(mu\).*#N\/A/],
  [{ value: 0.05, format: '0.00" mm"' }, /line 3, column 2 \(mu\): unknown unit "mm"/],
])("%j is refused at its cell", async (cell, message) => {
  expect(await refusal("batch -", { input: batchOf(cell) })).toMatch(message);
});

test("the zeros that a writer stores for formulas it never worked out are not values", async () => {
  const parts = unzipSync(batchOf({ formula: "B2*2", value: 0 }));
  expect(await readWorkbook(zipSync(parts))).toMatch(/6\t0\n$/);
  const book = String(Buffer.from(parts["xl/workbook.xml"]));
  parts["xl/workbook.xml"] = strToU8(book.replace("</sheets>", '$&<calcPr fullCalcOnLoad="1"/>'));
  expect(await readWorkbook(zipSync(parts))).toMatch(/6\t=B2\*2\n$/);
});

test("a lone error is no comment", async () => {
  expect(await refusal("batch -", { input: "mu\n0.05\n#REF!\n" })).toMatch(/line 3.*#REF!/);
});

test("a sheet that is cut short, and another kind of archive, are refused", async () => {
  const parts = unzipSync(batchOf(0.06));
  const sheet = "xl/worksheets/sheet1.xml";
  for (const files of [{ ...parts, [sheet]: parts[sheet].slice(0, -70) }, { "a.trk": strToU8("") }])
    await expect(readWorkbook(zipSync(files))).rejects.toThrow(
      /damaged workbook.*Export its table/,
    );
});
