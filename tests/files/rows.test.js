import { tableFromIPC } from "@uwdata/flechette";
import fc from "fast-check";
import { parquetMetadata, parquetReadObjects } from "hyparquet";
import { describe, expect, test } from "vitest";
import { cutBlocks, rowsOfBlock } from "../../analysis/features/batch/read/blocks.ts";
import { joined, utf8, wordsOf } from "../../analysis/tables/rows/bytes.ts";
import { CODECS, openRowFile } from "../../analysis/tables/rows/formats.ts";
import { formatRows, formatRowsWithoutWasm } from "../../analysis/tables/rows/format-rows.ts";
import { isData } from "../../analysis/tables/sheet/columns.ts";
import { parseRows } from "../../analysis/tables/sheet/dialect.ts";
import { quickOr } from "../support/cases.js";
import { edgeDoubles, randomDoubles } from "../support/doubles.js";

const text = (bytes) => new TextDecoder().decode(bytes);

function misspelt(values) {
  const bytes = formatRows(
    [{ lead: utf8(""), cells: values }],
    values.length,
    utf8(" "),
    utf8("null"),
  );
  return text(bytes)
    .split(" ", values.length)
    .map((ours, i) => [ours, JSON.stringify(values[i])])
    .filter(([ours, theirs]) => ours !== theirs)
    .slice(0, 5);
}

describe("numbers are spelt as JavaScript spells them", () => {
  test("at every edge", () => expect(misspelt(edgeDoubles())).toEqual([]));

  test.each(quickOr([1], [1, 2, 3, 4]))("for half a million doubles from seed %i", (seed) =>
    expect(misspelt(randomDoubles(500_000, seed))).toEqual([]),
  );
});

test("without Wasm, rows have the same bytes", () => {
  const words = wordsOf(["", "μ", "a word that is longer than any number can be"]);
  const columns = [
    { lead: utf8(""), cells: Float64Array.of(0.1, 0.1, NaN, NaN, -0, 1e21) },
    { lead: utf8(',"a long name":'), cells: Uint8Array.of(2, 2, 0, 1, 2, 1), words },
  ];
  const parts = [columns, 6, utf8("\n"), utf8("null")];
  expect(text(formatRows(...parts))).toBe(text(formatRowsWithoutWasm(...parts)));
});

describe("a file gives back what was put in", () => {
  const FIELDS = [
    { name: "number", type: "number" },
    { name: "axis", type: "number", labels: Array.from({ length: 300 }, (_, i) => i / 7 - 3) },
    { name: "word", type: "text", labels: [null, "rest", "off-end"] },
    { name: "flag", type: "boolean", labels: [false, true] },
    { name: "μ note", type: "text" },
    { name: "maybe", type: "boolean" },
  ];
  const finite = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  const row = fc.tuple(
    fc.option(finite, { freq: 3 }),
    fc.nat(299),
    fc.nat(2),
    fc.nat(1),
    fc.option(fc.string({ unit: "grapheme" })),
    fc.option(fc.boolean()),
  );

  async function fileOf(format, chunks) {
    const parts = [];
    const file = openRowFile({ format }, FIELDS, { made: "here" }, (bytes) => parts.push(bytes));
    const encode = CODECS[format].encoder(FIELDS);
    for (const rows of chunks) {
      const columns = FIELDS.map(({ type, labels }, i) => {
        const cells = rows.map((each) => each[i]);
        if (labels) return Uint16Array.from(cells);
        return type === "number" ? Float64Array.from(cells, (cell) => cell ?? NaN) : cells;
      });
      await file.add(encode(columns, rows.length));
    }
    await file.end({});
    return joined(parts);
  }

  test.each([
    ["json", (bytes) => JSON.parse(text(bytes)).rows],
    ["parquet", (bytes) => parquetReadObjects({ file: bytes.buffer })],
    ["arrow", (bytes) => tableFromIPC(bytes).toArray()],
  ])("as %s", (format, read) =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.array(row, { minLength: 1, maxLength: 20 }), { maxLength: 3 }),
        async (chunks) => {
          const expected = chunks
            .flat()
            .map((cells) =>
              Object.fromEntries(
                FIELDS.map(({ name, labels }, i) => [name, labels ? labels[cells[i]] : cells[i]]),
              ),
            );
          expect(await read(await fileOf(format, chunks))).toEqual(expected);
        },
      ),
      { seed: 1, numRuns: quickOr(20, 60) },
    ),
  );

  test("Parquet's statistics, which readers skip rows by, cover every page", async () => {
    const rowOf = (number, place) => [number, place, 0, 0, "", true];
    const file = await fileOf("parquet", [[rowOf(5, 70), rowOf(null, 35)], [rowOf(-2, 42)]]);
    const { columns } = parquetMetadata(file.buffer).row_groups[0];
    expect(columns.slice(0, 3).map(({ meta_data }) => meta_data.statistics)).toMatchObject([
      { min_value: -2, max_value: 5, null_count: 1n },
      { min_value: 2, max_value: 7, null_count: 0n },
      { null_count: 3n },
    ]);
  });
});

test("blocks hold the rows that the parser finds, however the text arrives", () => {
  const scraps = [
    "1",
    "a",
    "id",
    "#",
    " ",
    ",",
    ",",
    '"',
    '""',
    "\n",
    "\n",
    "\r",
    "\r\n",
    "id,mu\n",
  ];
  const outcome = (read) => read().catch(() => "refused");
  return fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(...scraps), { maxLength: 30, size: "max" }),
      fc.constantFrom(",", "|", "\t", " "),
      fc.integer({ min: 1, max: 9 }),
      async (body, delimiter, stride) => {
        const whole =
          `id,mu,a,b,c,d\n${body.join("").replaceAll("id,mu\n", "id,mu,a,b,c,d\n")}`.replaceAll(
            ",",
            delimiter,
          );
        const dialect = { delimiter, line: 3 };
        const outline = { header: { line: 3, cells: "id mu a b c d".split(" ") }, unitsLine: 4 };
        const expected = await outcome(async () => {
          const rows = parseRows(whole, dialect).filter((row) => isData(row, outline));
          return rows.flatMap((_, i) => (i % 2 === 0 ? [rows.slice(i, i + 2)] : []));
        });
        const found = await outcome(async () => {
          const pieces = whole.match(new RegExp(`[^]{1,${stride}}`, "g"));
          const blocks = [];
          for await (const block of cutBlocks(pieces, dialect, outline, 2, () => {}))
            blocks.push(rowsOfBlock(block, outline));
          return blocks;
        });
        expect(found).toEqual(expected);
      },
    ),
    { seed: 1, numRuns: quickOr(400, 2000) },
  );
});
