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
  ["\x1f\x8b", "a gzip archive"],
  ["%PDF", "a PDF"],
  ["\x89PNG", "a picture"],
];
/** What Windows-1252 has at 0x80 to 0x9F. Node 20's decoder leaves these as control codes. */
const WINDOWS_EXTRAS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/**
 * The library knows UTF-16 only by its mark, which a stream's later pieces lack, and so do some
 * whole files. Dropping the zero bytes instead would turn − and μ into other characters.
 */
function utf16Of(head: string): "utf-16le" | "utf-16be" | undefined {
  if (head.startsWith("\xff\xfe")) return "utf-16le";
  if (head.startsWith("\xfe\xff")) return "utf-16be";
  const zeros = /\0[^\0]\0/.exec(head);
  if (!zeros) return undefined;
  return zeros.index % 2 === 1 ? "utf-16le" : "utf-16be";
}

function decoderFor(start: Uint8Array): (piece: Uint8Array) => string {
  const head = String.fromCharCode(...start.subarray(0, HEAD_BYTES));
  const binary = BINARY_FILES.find(([signature]) => head.startsWith(signature));
  if (binary) throw new InputError(`this is ${binary[1]}; expected text, so save it as CSV`);
  const encoding = utf16Of(head);
  return (piece) =>
    ensureString(piece, { encoding })
      .replace(/[\x80-\x9f]/g, (control) => WINDOWS_EXTRAS[control.charCodeAt(0) - 0x80])
      // Old programs pad a file with NULs, or end it with Ctrl-Z.
      .replaceAll("\0", "")
      .replaceAll("\x1a", "");
}

export function decodeText(contents: Uint8Array | string): string {
  return typeof contents === "string"
    ? contents.replace(/^\ufeff/, "")
    : decoderFor(contents)(contents);
}

/** After an aligned pair of ASCII bytes, a cut splits no character in any of the encodings. */
function lastCut(bytes: Uint8Array): number {
  let cut = bytes.length - (bytes.length % 2);
  const earliest = Math.max(0, cut - MAX_HELD_BYTES);
  while (cut > earliest && (bytes[cut - 2] | bytes[cut - 1]) >= 0x80) cut -= 2;
  return cut;
}

/** The same, a piece at a time, for a file that may outgrow memory. */
export async function* decodeStream(
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<string, undefined> {
  let decode: ((piece: Uint8Array) => string) | undefined;
  let held: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    held = concatBytes(held, chunk);
    if (held.length < HEAD_BYTES) continue;
    decode ??= decoderFor(held);
    const cut = lastCut(held);
    yield decode(held.subarray(0, cut));
    held = held.subarray(cut);
  }
  yield (decode ?? decoderFor(held))(held);
  return undefined;
}
