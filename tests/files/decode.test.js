import { expect, test } from "vitest";
import { decodeStream, decodeText } from "../../analysis/tables/sheet/decode.ts";

const TEXT = "μ,offset,note\n0.07,−5,Zoë’s 桌子 🎯\n".repeat(3);
const utf16 = (text) => Buffer.from(text, "utf16le");

const FILES = [
  ["UTF-8", Buffer.from(TEXT), TEXT],
  ["marked UTF-8", Buffer.from(`\ufeff${TEXT}`), TEXT],
  ["unmarked UTF-16 of plain letters", utf16("mu,offset\n0.07,-5\n"), "mu,offset\n0.07,-5\n"],
  ["marked UTF-16LE", utf16(`\ufeff${TEXT}`), TEXT],
  ["marked UTF-16BE", utf16(`\ufeff${TEXT}`).swap16(), TEXT],
  [
    "Windows-1252",
    Buffer.from("\xb5,offset,note\n0.07,-5,Zo\xeb 3\xb0\n", "latin1"),
    "µ,offset,note\n0.07,-5,Zoë 3°\n",
  ],
  ["a file that ends in Ctrl-Z and NULs", Buffer.from(`${TEXT}\x1a\0\0\0`), TEXT],
  ["a stray NUL", Buffer.from(`\0${TEXT}`), TEXT],
  ["a very short file", utf16("\ufeffμ\n1"), "μ\n1"],
];

test.each(FILES)("%s is read whole", (_, bytes, text) => {
  expect(decodeText(bytes)).toBe(text);
});

test.each(FILES)("%s is read the same in chunks of any size", async (_, bytes, text) => {
  for (let size = 1; size <= 24; size++) {
    async function* chunks() {
      for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
    }
    let read = "";
    for await (const piece of decodeStream(chunks())) read += piece;
    expect(read, `chunks of ${size}`).toBe(text);
  }
});
