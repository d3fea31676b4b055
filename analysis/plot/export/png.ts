// Records a PNG's resolution in the file, so that a layout program places it at its true size.

import { concatBytes } from "@noble/hashes/utils.js";
import crc32 from "crc-32";

const AFTER_HEADER = 33;
const INCHES_A_METRE = 1 / 0.0254;

/** Adds a pHYs chunk to a PNG that has none, as a browser's have not. */
export function withDpi(png: Uint8Array, dpi: number): Uint8Array<ArrayBuffer> {
  const chunk = new Uint8Array(21);
  const view = new DataView(chunk.buffer);
  view.setUint32(0, 9);
  chunk.set(new TextEncoder().encode("pHYs"), 4);
  for (const at of [8, 12]) view.setUint32(at, Math.round(dpi * INCHES_A_METRE));
  view.setUint8(16, 1);
  view.setInt32(17, crc32.buf(chunk.subarray(4, 17)));
  return concatBytes(png.subarray(0, AFTER_HEADER), chunk, png.subarray(AFTER_HEADER));
}
