// Loads the Wasm module that spells numbers and formats columns as rows: see assembly/text/.

import { hasWasmSimd } from "../../engine/wasm.ts";
import { bytesOf, joined, utf8, type Words } from "./bytes.ts";
import type { Bytes } from "./fields.ts";
import { TEXT_BASE64 } from "./text-bytes.ts";

interface TextExports {
  memory: WebAssembly.Memory;
  powers: { value: number };
  LEAST_POWER: { value: number };
  GREATEST_POWER: { value: number };
  freeMemory(): number;
  formatRows(
    columns: number,
    count: number,
    rows: number,
    missing: number,
    missingEnd: number,
    at: number,
  ): number;
}

/** A column, and what goes before each of its cells. With `words`, its cells are indices into them. */
export interface Column {
  lead: Uint8Array;
  cells: ArrayLike<number>;
  words?: Words;
}

const PAGE_BYTES = 65_536;
/** As in -0.0000012345678901234567. */
const LONGEST_NUMBER = 25;
/** The module writes whole words, past the end of a cell. */
const PADDING = 32;

/** The leading 128 bits of 10^power, rounded up. */
function leadingBits(power: number): bigint {
  const whole = BigInt("1".padEnd(Math.abs(power) + 1, "0"));
  const hex = whole.toString(16);
  const length = BigInt(4 * (hex.length - 1) + parseInt(hex[0], 16).toString(2).length);
  const [top, bottom] = power < 0 ? [1n << (length + 127n), whole] : [whole << 128n, 1n << length];
  return (top + bottom - 1n) / bottom;
}

function instantiate(): TextExports {
  const bytes = Uint8Array.from(atob(TEXT_BASE64), (character) => character.charCodeAt(0));
  const wasm = new WebAssembly.Instance(new WebAssembly.Module(bytes))
    .exports as unknown as TextExports;
  const table = new BigUint64Array(wasm.memory.buffer, wasm.powers.value);
  for (let power = wasm.LEAST_POWER.value, i = 0; power <= wasm.GREATEST_POWER.value; power++) {
    const bits = leadingBits(power);
    table[i++] = bits;
    table[i++] = bits >> 64n;
  }
  return wasm;
}

/** Room for all of a column's cells. */
function roomFor({ cells, words }: Column): number {
  if (!words) return LONGEST_NUMBER * cells.length;
  const { offsets } = words;
  let longest = 0;
  for (let i = 1; i < offsets.length; i++) longest = Math.max(longest, offsets[i] - offsets[i - 1]);
  if (longest <= LONGEST_NUMBER) return longest * cells.length;
  let room = 0;
  for (let row = 0; row < cells.length; row++)
    room += offsets[cells[row] + 1] - offsets[cells[row]];
  return room;
}

/** Where the kernel's twin stands in, this gives the same bytes, more slowly. */
export const formatRowsWithoutWasm: typeof formatRows = (columns, rows, closing, missing) => {
  const spell = (cell: number, words: Words | undefined): Uint8Array => {
    if (words) return words.bytes.subarray(words.offsets[cell], words.offsets[cell + 1]);
    return Number.isFinite(cell) ? utf8(String(cell)) : missing;
  };
  const lineAt = (row: number): Bytes =>
    joined([
      ...columns.flatMap(({ lead, cells, words }) => [lead, spell(cells[row], words)]),
      closing,
    ]);
  return joined(Array.from({ length: rows }, (_, row) => lineAt(row)));
};

let loaded: TextExports | undefined;

/** `closing` ends each row, and `missing` stands for a number that is not finite. */
export function formatRows(
  columns: readonly Column[],
  rows: number,
  closing: Uint8Array,
  missing: Uint8Array,
): Bytes {
  if (!hasWasmSimd()) return formatRowsWithoutWasm(columns, rows, closing, missing);
  const wasm = (loaded ??= instantiate());
  const { memory } = wasm;
  let free = wasm.freeMemory();
  function reserve(size: number): number {
    const address = free;
    free += 8 * Math.ceil(size / 8);
    const shortfall = free + PADDING - memory.buffer.byteLength;
    if (shortfall > 0) memory.grow(Math.ceil(shortfall / PAGE_BYTES));
    return address;
  }
  function store(data: ArrayBufferView): [start: number, end: number] {
    const address = reserve(data.byteLength);
    new Uint8Array(memory.buffer, address).set(bytesOf(data));
    return [address, address + data.byteLength];
  }

  const records = columns.flatMap(({ lead, cells, words }) => {
    const address = reserve(rows * (words ? 4 : 8));
    new (words ? Uint32Array : Float64Array)(memory.buffer, address, rows).set(cells);
    if (!words) return [address, 0, ...store(lead), 0, 0];
    const [start] = store(words.bytes);
    return [address, store(words.offsets.map((offset) => start + offset))[0], ...store(lead), 0, 0];
  });
  const [table] = store(Uint32Array.from([...records, 0, 0, ...store(closing), 0, 0]));
  const blank = store(missing);
  const start = reserve(
    columns.reduce(
      (room, column) => room + rows * column.lead.length + roomFor(column),
      rows * closing.length,
    ),
  );
  const end = wasm.formatRows(table, columns.length, rows, ...blank, start);
  return new Uint8Array(memory.buffer, start, end - start).slice();
}
