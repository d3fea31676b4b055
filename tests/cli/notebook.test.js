import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { refusal, shufflelab } from "../support/command.js";
import { scratch, snapshot } from "../support/files.js";

test("a folder that is in use is left alone", async () => {
  const at = scratch();
  writeFileSync(at("package.json"), "mine");
  expect(await refusal("notebook", at())).toContain("is in use");
  expect(readFileSync(at("package.json"), "utf8")).toBe("mine");
});

test.skipIf(process.platform === "win32").each(["empty", "new/deeper"])(
  "an install that fails leaves nothing in or of the folder %s",
  async (folder) => {
    const [at, tools] = [scratch(), scratch()];
    mkdirSync(at("empty"));
    writeFileSync(tools("npm"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
    const { status, stderr } = await shufflelab("notebook", at(folder), { env: { PATH: tools() } });
    expect([status, stderr]).toEqual([1, expect.stringContaining("nothing is left of it")]);
    expect(snapshot(at())).toEqual({ empty: {} });
  },
);
