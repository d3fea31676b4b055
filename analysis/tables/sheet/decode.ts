// Bytes to text, however a spreadsheet or an editor saved them.

import { concatBytes } from "@noble/hashes/utils.js";
import { ensureString } from "ensure-string";
import { InputError } from "../../model/input-error.ts";

const HEAD_BYTES = 16;
/** No real table runs this far without two ASCII characters in a row. */
const MAX_HELD_BYTES = 1 << 20;
const BINARY_FILES: readonly (readonly [signature: string, kind: string])[] = [
  ["PK\x03\x04", "a workbook (which readWorkbook opens) or a zip archive"],
  ["\xd0\xcf\x11\xe0", "an old or locked Excel workbook"],
  ["\x89HDF", "a tracker's project file or other HDF5 data"],
  ["\x1f\x8b", "a gzip archive"],
  ["%PDF", "a PDF"],
  ["\x89PNG", "a picture"],
];

export function decodeText(contents: Uint8Array | string): string {
  if (typeof contents === "string") return contents.replace(/^\ufeff/, "");
  const head = String.fromCharCode(...contents.subarray(0, HEAD_BYTES));
  const binary = BINARY_FILES.find(([signature]) => head.startsWith(signature));
  if (binary) throw new InputError(`this is ${binary[1]}; expected text, so export it as CSV`);
  // Old programs pad a file with NULs, or end it with Ctrl-Z.
  return ensureString(contents).replaceAll("\0", "").replaceAll("\x1a", "");
}

/** After an aligned pair of ASCII bytes, a cut splits no character in any of the encodings. */
function lastCut(bytes: Uint8Array): number {
  let cut = bytes.length - (bytes.length % 2);
  const earliest = Math.max(0, cut - MAX_HELD_BYTES);
  while (cut > earliest && (bytes[cut - 2] | bytes[cut - 1]) >= 0x80) cut -= 2;
  return cut;
}

/** The same, a piece at a time. Each piece is decoded behind the file's own start, with its mark. */
export async function* decodeStream(
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<string, undefined> {
  let [start, held]: Uint8Array[] = [new Uint8Array(), new Uint8Array()];
  const decode = (piece: Uint8Array): string =>
    decodeText(concatBytes(start, piece)).slice(decodeText(start).length);
  for await (const chunk of chunks) {
    held = concatBytes(held, chunk);
    if (held.length < HEAD_BYTES) continue;
    const piece = held.subarray(0, lastCut(held));
    yield decode(piece);
    if (start.length === 0) start = piece.slice(0, lastCut(piece.subarray(0, 4096)));
    held = held.subarray(piece.length);
  }
  yield decode(held);
  return undefined;
}
