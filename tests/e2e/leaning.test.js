import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { someOf } from "../support/cases.js";
import { MAIN } from "../support/command.js";
import { scratch, snapshot } from "../support/files.js";
import { LEANING_SHOT } from "../support/leaning.js";

const DIAMETER = 0.0587375;

test("31 leaning weights settle under a 64 MB heap, apart and as mirror images", () => {
  const { status, stdout, stderr } = spawnSync(process.execPath, [
    "--max-old-space-size=64",
    MAIN,
    ...LEANING_SHOT,
  ]);
  expect(status, String(stderr)).toBe(0);
  const own = JSON.parse(stdout);
  const all = [own, ...own.weights];
  expect(new Set(all.map(({ fate }) => fate))).toEqual(new Set(["rest"]));
  const distances = all.flatMap((a, i) =>
    all.slice(0, i).map((b) => Math.hypot(a.x_m - b.x_m, a.y_m - b.y_m)),
  );
  expect(Math.abs(Math.min(...distances) - DIAMETER)).toBeLessThan(1e-9);
  // The last is alone in its row, and nothing reaches it.
  own.weights.slice(0, 30).forEach(({ x_m, y_m }, i) => {
    const mirror = own.weights[i + 5 - 2 * (i % 6)];
    expect(Math.hypot(x_m - mirror.x_m, y_m + mirror.y_m)).toBeLessThan(1e-6);
  });
});

test.skipIf(process.platform === "win32").each(someOf(["SIGINT", "SIGTERM", "SIGHUP"], 1))(
  "%s stops a long shot at once, and its files stay as they were",
  (signal) => {
    const at = scratch();
    writeFileSync(at("s.json"), "old");
    // Each contact starts new paths, so the thousandth is well inside the shot.
    const amidContacts = `
      let paths = 0;
      WebAssembly.Instance = class extends WebAssembly.Instance {
        get exports() {
          const kernel = super.exports;
          const beginTrace = () => {
            if (++paths < 1000) return kernel.beginTrace();
            process.kill(process.pid, "${signal}");
            process.exit(99);
          };
          return { ...kernel, beginTrace };
        }
      };`;
    const preload = ["--import", `data:text/javascript,${encodeURIComponent(amidContacts)}`];
    const files = ["--save", at("s.json"), "--path", at("p.csv"), "--out", at("o.json")];
    expect(spawnSync(process.execPath, [...preload, MAIN, ...LEANING_SHOT, ...files]).signal).toBe(
      signal,
    );
    expect(snapshot(at())).toEqual({ "s.json": "old" });
  },
);
