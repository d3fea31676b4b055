import { expect, test } from "vitest";
import { withDpi } from "../../analysis/plot/export/png.ts";

test("the resolution follows the header, with the checksum that other encoders write", () => {
  const [header, rest] = [Buffer.alloc(33, 1), Buffer.alloc(12, 2)];
  const chunk = Buffer.from(
    "00000009 70485973 00002e23 00002e23 01 78a53f76".replaceAll(" ", ""),
    "hex",
  );
  expect(Buffer.from(withDpi(Buffer.concat([header, rest]), 300))).toEqual(
    Buffer.concat([header, chunk, rest]),
  );
});
