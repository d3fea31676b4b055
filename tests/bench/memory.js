// Time and peak memory of the whole command, as a sweep grows.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { FORMATS } from "./files.js";
import { MAIN, print, rounded } from "./measure.js";

export const REPORT_MEMORY =
  "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";

export function sweepCommand(shots, ...flags) {
  const axes = [
    "--crown",
    `0:0.012:${shots / 1e4}`,
    "--mu",
    "0.04:0.12:100",
    "--offset",
    "-8:8:100",
    "--distance",
    "240",
  ];
  const startedAt = performance.now();
  const { stderr } = spawnSync(
    process.execPath,
    ["--import", REPORT_MEMORY, MAIN, "sweep", ...axes, ...flags],
    { encoding: "utf8" },
  );
  return [rounded((performance.now() - startedAt) / 1000), rounded(Number(stderr) / 1024)];
}

export function benchMemory() {
  const folder = mkdtempSync(join(tmpdir(), "shufflelab-bench-"));
  print("The sweep command, on all cores", [
    ["", "seconds", "peak MB"],
    ...[1e6, 1e7, 1e8].map((shots) => [
      `${shots.toExponential()} shots, --summary`,
      ...sweepCommand(shots, "--summary"),
    ]),
    ...[...FORMATS, "json"].flatMap((format) =>
      [1e6, 1e7].map((shots) => {
        const file = join(folder, `sweep.${format}`);
        const figures = sweepCommand(shots, "--out", file);
        rmSync(file);
        return [`${shots.toExponential()} shots to a .${format} file`, ...figures];
      }),
    ),
  ]);
  rmSync(folder, { recursive: true });
}
