// The command under a 256 MB heap, on a file at its limit and on one a hundred times past it.

import { spawnSync } from "node:child_process";
import { appendFileSync, closeSync, mkdtempSync, openSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { workbook } from "../support/workbook.js";
import { MAIN, print, rounded } from "./measure.js";

const range = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const lines = (rows) => `${rows.join("\n")}\n`;
const repeated =
  (head, body, tail = "") =>
  (times) => [head, ...Array(times).fill(body), tail];

function cases() {
  const [xs, ys] = [range(1000, (i) => i / 4), range(100, (j) => (j - 50) / 5)];
  const readings = xs.flatMap((x) => ys.map((y) => [x, y, 0]));
  const survey = repeated("x,y,height\n", lines(readings));
  const frames = range(100_000, (i) => {
    const t = (i % 100) / 30;
    return [
      Math.floor(i / 100),
      ...[t, 6 + 80 * t - 11.5 * t * t, 0].map((each) => +each.toFixed(2)),
    ];
  });
  const grid = `"survey":{"x":[${xs.map((x) => x / 40)}],"y":[${ys.map((y) => y / 40)}],"values":[0`;
  const stored = (head, tail) =>
    repeated(`{${head}{${grid}`, ",0.0001".repeat(99_999), `]}}${tail}}`);
  const points = repeated("offset,drift\n", lines(range(5000, (i) => [i / 1000, 0])));
  const sheet = (times) => ({
    rows: [["x", "y", "height"], ...readings],
    pad: " ".repeat(3e6 * (times - 1)),
  });
  const version = '"version":2,"engine_version":1';
  return [
    ["A survey", "shot --survey", survey],
    ["A survey, from standard input", "shot --survey -", survey],
    [
      "A survey as a matrix",
      "shot --survey",
      repeated(`height,${ys}\n`, lines(xs.map((x) => [x, ...ys.map(() => 0)]))),
    ],
    ["A survey as a workbook", "shot --survey", (times) => [workbook([sheet(times)])]],
    ["Tracks, read and fitted", "fit --free mu", repeated("shot,t,x,y\n", lines(frames))],
    ["Points of a plot", "plot --offset 0:5:9 --x offset --y drift --out OUT --points", points],
    [
      "A saved table",
      "shot --table",
      stored('"format":"shufflelab-table","version":1,"name":"","table":', ""),
    ],
    [
      "A saved study",
      "run",
      stored(
        `"format":"shufflelab-study",${version},"digest":"${"0".repeat(64)}","sample":[],"study":{"kind":"survey","targetCrown":0,"shot":`,
        "}",
      ),
    ],
  ];
}

export function benchLimits() {
  const folder = mkdtempSync(join(tmpdir(), "shufflelab-bench-"));
  const path = join(folder, "input.json");
  const run = (line, pieces) => {
    rmSync(path, { force: true });
    for (const piece of pieces) appendFileSync(path, piece);
    const args = line.replace("OUT", "out.json").split(" ");
    const input = openSync(path);
    const startedAt = performance.now();
    const { status, stderr } = spawnSync(
      process.execPath,
      ["--max-old-space-size=256", MAIN, ...args, ...(args.includes("-") ? [] : [path])],
      { cwd: folder, encoding: "utf8", stdio: [input, "ignore", "pipe"] },
    );
    closeSync(input);
    const seconds = rounded((performance.now() - startedAt) / 1000);
    return {
      seconds,
      isRead: status === 0 || status === 1,
      isRefused: status === 2 && /limit|at most/.test(stderr),
    };
  };
  const results = cases().map(([label, line, pieces]) => [
    label,
    run(line, pieces(1)),
    run(line, pieces(100)),
  ]);
  rmSync(folder, { recursive: true });
  print("The command under a 256 MB heap, in seconds", [
    ["", "reads a file at the limit", "refuses 100 times that"],
    ...results.map(([label, at, past]) => [
      label,
      at.isRead ? at.seconds : "FAILED",
      past.isRefused ? past.seconds : "FAILED",
    ]),
  ]);
  return results.every(([, at, past]) => at.isRead && past.isRefused);
}
