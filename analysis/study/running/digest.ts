// A fingerprint of a run's results that does not depend on how the work was shared out.
//
// Shots are taken in order, in blocks of 2048. A block's hash is the SHA-256 of its x values, then
// its y, drift and time values, as little-endian doubles, then its fates, a byte each. The digest
// is the SHA-256 of the blocks' hashes, end to end.
//
// The derived columns follow the fates, with +∞ for any value that is not finite,
// since the bits of a NaN differ between machines. `blockSizeOf` makes costly rows' blocks smaller.

import { bytesToHex } from "@noble/hashes/utils.js";
import { platform } from "#platform";
import type { Slides } from "../../engine/engine.ts";
import type { Ends } from "../../engine/kernel.ts";

export const HASH_BYTES = 32;

function withoutNaN(column: Float64Array): Float64Array {
  let copy: Float64Array | undefined;
  for (let row = 0; row < column.length; row++)
    if (!Number.isFinite(column[row])) (copy ??= column.slice())[row] = Infinity;
  return copy ?? column;
}

export function blockHash({
  x,
  y,
  drift,
  time,
  fate,
  answers,
}: Omit<Ends, "steps"> & Pick<Slides, "answers">): Uint8Array {
  const hash = platform.sha256();
  const add = (column: Float64Array): unknown =>
    hash.update(new Uint8Array(column.buffer, column.byteOffset, column.byteLength));
  for (const column of [x, y, drift, time]) add(answers?.solved ? withoutNaN(column) : column);
  hash.update(new Uint8Array(fate));
  for (const column of Object.values(answers ?? {})) add(withoutNaN(column));
  return hash.digest();
}

export class Digest {
  readonly #hash = platform.sha256();

  add(blockHashes: Uint8Array): void {
    this.#hash.update(blockHashes);
  }

  hex(): string {
    return bytesToHex(this.#hash.digest());
  }
}
