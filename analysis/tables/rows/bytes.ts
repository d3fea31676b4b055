// What the encoders share.

import type { Cell } from "../../model/shot/result.ts";
import type { Bytes, Column, Field, Numbers } from "./fields.ts";

const ENCODER = new TextEncoder();

export function utf8(text: string): Bytes {
  return ENCODER.encode(text);
}

export function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

export function int32s(...values: number[]): Bytes {
  return new Uint8Array(Int32Array.from(values).buffer);
}

export function lengthOf(parts: readonly Uint8Array[]): number {
  return parts.reduce((sum, { length }) => sum + length, 0);
}

export function joined(parts: readonly Uint8Array[]): Bytes {
  const whole = new Uint8Array(lengthOf(parts));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Texts end to end, with where each starts and where the last ends. */
export interface Words {
  bytes: Uint8Array;
  offsets: Int32Array;
}

export function wordsOf(texts: readonly string[]): Words {
  const whole = texts.join("");
  const bytes = utf8(whole);
  const offsets = new Int32Array(texts.length + 1);
  // Only ASCII has a byte for each character.
  const parts = bytes.length === whole.length ? undefined : texts.map(utf8);
  (parts ?? texts).forEach(({ length }, i) => (offsets[i + 1] = offsets[i] + length));
  return { bytes: parts ? joined(parts) : bytes, offsets };
}

/** A bit for each row, the first lowest, and how many are clear. */
export interface Bitmap {
  bits: Uint8Array;
  clear: number;
}

export function numbersPresent(values: Float64Array): Bitmap {
  const bits = new Uint8Array(Math.ceil(values.length / 8)).fill(0xff);
  let clear = 0;
  for (let row = 0; row < values.length; row++) {
    if (Number.isFinite(values[row])) continue;
    bits[row >> 3] ^= 1 << (row & 7);
    clear++;
  }
  return { bits, clear };
}

/** Any column but one of doubles, as indices into some cells. */
export interface Coded {
  labels: readonly Cell[];
  codes: Numbers | Uint32Array;
}

export function coded({ labels }: Field, column: Column): Coded {
  if (labels) return { labels, codes: column as Numbers };
  const codes = new Uint32Array(column.length);
  for (let row = 0; row < codes.length; row++) codes[row] = row;
  return { labels: column as readonly Cell[], codes };
}

/** Set in the rows whose cell passes the test. */
export function bitmapOf({ labels, codes }: Coded, test: (cell: Cell) => boolean): Bitmap {
  const passes = Uint8Array.from(labels, (cell) => Number(test(cell)));
  const bits = new Uint8Array(Math.ceil(codes.length / 8)).fill(0xff);
  let clear = 0;
  if (!passes.includes(0)) return { bits, clear };
  for (let row = 0; row < codes.length; row++) {
    if (passes[codes[row]] === 1) continue;
    bits[row >> 3] ^= 1 << (row & 7);
    clear++;
  }
  return { bits, clear };
}

export function textOf(cell: Cell): string {
  return String(cell ?? "");
}
