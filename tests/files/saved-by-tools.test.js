// Files as spreadsheets and trackers save them, each against its plain twin.

import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { readObservations, readSurvey, readWorkbook } from "../../analysis/index.ts";
import { output, refusal, shufflelab } from "../support/command.js";
import { csvRows, fixture } from "../support/files.js";

const pathOf = (name) => fixture(`saved-by-tools/${name}`);
const textOf = async (name) => String(await readWorkbook(readFileSync(pathOf(name))));
const PIXELS = { corners: "100,236.5 100,363.5 1674.8,363.5 1674.8,236.5", fps: 10 };

const joined = (rows, delimiter, ending = "\n") =>
  rows.map((cells) => cells.join(delimiter) + ending).join("");
const withCommas = (rows) => rows.map((cells) => cells.map((cell) => cell.replace(".", ",")));

describe.each([
  ["as it is", (_, text) => text],
  ["with semicolons and decimal commas", (rows) => joined(withCommas(rows), ";", "\r\n")],
  ["with tabs, in capitals", (rows) => joined(rows, "\t").toUpperCase()],
  ["in lower case", (rows) => joined(rows, ",").toLowerCase()],
  ["with empty rows", (rows) => `\n${joined(rows, ",", "\n,,\n\n")}`],
])("%s", (_, save) => {
  async function saved(name) {
    const text = await textOf(name);
    const delimiter = name.endsWith(".xlsx") ? "\t" : ",";
    return save(parse(text, { delimiter, relax_column_count: true }), text);
  }

  test.each(["percent", "merged", "hidden"])("batch-%s slides its twin's shots", async (name) => {
    const line = "batch - --only drift_m,time_s";
    expect(await output(line, { input: await saved(`batch-${name}.xlsx`) })).toBe(
      await output(line, { input: await textOf(`batch-${name}-clean.csv`) }),
    );
  });

  test("an error cell is refused", async () => {
    expect(await refusal("batch -", { input: await saved("batch-error-cell.xlsx") })).toMatch(
      /column 2 \(mu\): expected a value, not "#DIV\/0!"/i,
    );
  });

  test("a column that a formula leaves idle is named", async () => {
    const input = await saved("batch-idle.csv");
    expect((await shufflelab("batch - --friction 0.05", { input })).stderr).toMatch(
      /the column "wax" has no effect, because the friction formula does not name mu/i,
    );
  });

  test("a unit in a cell's format counts", async () => {
    const survey = readSurvey(await saved("survey-unit-format.xlsx"));
    expect(survey).toEqual(readSurvey(await textOf("survey-unit-format-clean.csv")));
    expect(survey.values[0]).toBe(0.00005);
  });

  test("times in the 1904 calendar are the stopwatch's", async () => {
    expect(readObservations(await saved("log-clock-1904.xlsx"))).toEqual(
      readObservations(await textOf("log-clock-clean.csv")),
    );
  });

  test.each([
    ["tracks-after-positions.xlsx", {}],
    ["tracks-named-points.csv", {}],
    ["tracks-half-point.csv", PIXELS],
    ["tracks-two-frames.csv", PIXELS],
    ["tracks-boxes.txt", { ...PIXELS, columns: "frame=1,shot=2,x=$3+$5/2,y=$4+$6/2" }],
  ])("%s has the clean tracks", async (name, options) => {
    const clean = new Map();
    for (const row of csvRows(await textOf("tracks-clean.csv")))
      clean.set(`${row.shot} ${row["t (s)"]}`, [row["x (m)"], row["y (m)"]]);
    const { tracks } = readObservations(await saved(name), options);
    const errors = tracks.flatMap(({ t, x, y }, shot) =>
      t.map((time, i) => {
        const [along, across] = clean.get(`${shot + 1} ${Number((time - t[0]).toFixed(6))}`);
        return Math.hypot(x[i] - along, y[i] - across);
      }),
    );
    expect(errors).toHaveLength(clean.size - Number(name.includes("half")));
    // Pixels are 4 mm, and are written to a hundredth.
    expect(Math.max(...errors)).toBeLessThan(options.corners ? 5e-5 : 1e-12);
  });
});

test("the command says what it passed over in a workbook", async () => {
  expect((await shufflelab("batch", pathOf("batch-hidden.xlsx"))).stderr).toContain(
    'read the sheet "Shots", and not "Sheet1" (hidden)',
  );
  const notes = [];
  readObservations(await textOf("tracks-after-positions.xlsx"), { onNote: (n) => notes.push(n) });
  expect(notes).toEqual([
    "read the table on line 16, and not the one on line 9",
    'took each of "Red", "Blue", "Green" and "Black" as a weight of its own',
  ]);
});
