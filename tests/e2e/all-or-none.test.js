// Every command that writes files, against every way to fail. The old files must be found untouched.

import { execFileSync, spawnSync } from "node:child_process";
import {
  closeSync,
  constants,
  linkSync,
  mkdirSync,
  openSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { Command } from "commander";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { defineCommands } from "../../analysis/features/commands.ts";
import { someOf } from "../support/cases.js";
import { MAIN, output, shufflelab } from "../support/command.js";
import { scratch, snapshot } from "../support/files.js";
import { intercept, lock, signalAt, systemError } from "../support/mishaps.js";
import { CORNERS, FILM } from "../support/throws-film.js";

/** Files named new-* are written, and those named in-* are read. */
const LINES = [
  "shot --table in-table.json --survey in-survey.csv --out new-a.txt --path new-b.csv --save new-c.json",
  "sweep --offset 1,2 --wax-map in-wax.csv --out new-a.csv --save new-b.json",
  "sweep --offset 1,2 --out new-a.parquet --save new-b.json",
  "batch in-rows.csv --out new-a.csv --save new-b.json",
  "sensitivity --samples 64 --out new-a.txt --save new-b.json",
  "scatter --samples 64 --out new-a.json --save new-b.json",
  "hanger --overhang 0.5 --out new-a.csv --save new-b.json",
  "centre-line --out new-a.txt --save new-b.json",
  "survey in-survey.csv --out new-a.txt --save new-b.json --save-study new-c.json",
  "fit in-tracks.csv --out new-a.txt --chart new-b.html --save new-c.json --save-study new-d.json",
  `track in-film.mp4 --length 176 --corners ${CORNERS.replaceAll(" ", ";")} --out new-a.csv --still new-b.png`,
  "compare in-fit.json in-flat.json --out new-a.txt",
  "plan --within crown=0.002 --out new-a.txt",
  "chart path --survey in-survey.csv --json --out new-a.csv --save new-b.json",
  "plot --x offset --y drift --offset 1,2 --points in-points.csv --json --out new-a.json --save new-b.json",
  "render in-figure.json in-study.json --json --format csv,txt --out-dir .",
  "run in-study.json --out new-a.csv",
  "verify --shots 11 --out new-a.txt",
  "score --red 240,0 --table in-table.json --out new-a.txt",
  "match --games 1 --target 1 --players novice,novice --out new-a.txt",
];
const RENDERED = ["in-figure.csv", "in-figure.txt", "in-study.csv", "in-study.txt"];

const INPUTS = {
  "in-film.mp4": execFileSync("ffmpeg", [
    "-v",
    "error",
    "-i",
    FILM,
    "-t",
    "1.6",
    "-c",
    "copy",
    "-f",
    "matroska",
    "-",
  ]),
  "in-rows.csv": "offset\n1\n2\n",
  "in-points.csv": "offset,drift\n1,0.1\n2,0.2\n",
  "in-wax.csv": "x (in),y (in),mu\n0,-10,0.07\n0,10,0.07\n248,-10,0.06\n248,10,0.06\n",
};

async function savedFits() {
  const input = await output("fit --example");
  const fit = (free) => output(`fit - --free ${free} --out /dev/null --save-study -`, { input });
  return { "in-fit.json": await fit("mu,crown"), "in-flat.json": await fit("mu") };
}

/** One for each command's line: `outputs` hold old contents, and `inputs` are ready. */
function setUp(line) {
  const at = scratch();
  const words = line.split(" ");
  const inputs = words.filter((word) => word.startsWith("in-"));
  const outputs =
    words[0] === "render" ? RENDERED : words.filter((word) => word.startsWith("new-"));
  for (const name of inputs) writeFileSync(at(name), INPUTS[name]);
  for (const name of outputs) writeFileSync(at(name), `old ${name}`);
  const args = words.map((word) => (/^(in-|new-|\.$)/.test(word) ? at(word) : word));
  return { at, args, inputs: inputs.map(at), outputs: outputs.map(at) };
}

const inPlaceOf = (path, make) => {
  rmSync(path);
  make();
};
const linked = (target) => (path) => inPlaceOf(path, () => symlinkSync(target, path));
const failing = (name, code, isDue) =>
  intercept(name, (...args) => {
    if (isDue(...args)) throw systemError(code);
  });

/** Each spoils one output, and may return what undoes that. */
const OF_AN_OUTPUT = [
  ["is in a missing folder", 2, /no such file or directory/, linked("missing/x")],
  ["is a folder", 2, /it is a folder/, (path) => inPlaceOf(path, () => mkdirSync(path))],
  ["is a loop of links", 2, /too many symbolic links/, (path) => linked(path)(path)],
  ["has too long a name", 2, /too long/, linked("x".repeat(300))],
  [
    "is read-only",
    2,
    /permission denied/,
    (path) => failing("accessSync", "EACCES", (asked) => asked === path),
  ],
  ["is a full device", 1, /no space left on device/, linked("/dev/full")],
  [
    "fills the disk",
    1,
    /no space left on device/,
    (_, index) => failing("fsync", "ENOSPC", () => index-- === 0),
  ],
];

function spawned(args, { node = [], limits = "", ...options }) {
  const command = [process.execPath, ...node, MAIN, ...args];
  return spawnSync("bash", ["-c", `ulimit -c 0 ${limits}; exec "$@"`, "bash", ...command], {
    encoding: "utf8",
    ...options,
  });
}

function closedPipe() {
  const path = scratch()("pipe");
  execFileSync("mkfifo", [path]);
  const reader = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writer = openSync(path, "w");
  closeSync(reader);
  return writer;
}

async function expectUntouched({ at }, run, ending) {
  const before = snapshot(at());
  expect(await run()).toMatchObject(ending);
  expect(snapshot(at())).toEqual(before);
}

const saying = (status, message) => ({ status, stderr: expect.stringMatching(message) });

test("the table has every option that names a file to write", async () => {
  const program = new Command();
  await defineCommands(program, "help");
  const writers = program.commands.flatMap((command) =>
    command.options
      .filter((option) => "holds" in option || /^--(out|save)/.test(option.long))
      .map(({ long }) => `${command.name()} ${long}`),
  );
  const tried = LINES.map((line) => line.split(" ")).flatMap(([name, ...words]) =>
    words.map((word) => `${name} ${word}`),
  );
  expect(writers.length).toBeGreaterThan(LINES.length);
  expect(tried).toEqual(expect.arrayContaining(writers));
});

describe.skipIf(process.platform !== "linux")("all of a run's files, or none", () => {
  beforeAll(async () => {
    const saved = async (line) => output(`${line} --out /dev/null --save -`);
    Object.assign(INPUTS, {
      "in-survey.csv": await output("survey --example"),
      "in-tracks.csv": await output("fit --example"),
      ...(await savedFits()),
      "in-study.json": await saved("sweep --offset 1,2"),
      "in-figure.json": await output("plot --x offset --y drift --offset 1,2 --save -"),
    });
    INPUTS["in-table.json"] = await output("survey - --out /dev/null --save -", {
      input: INPUTS["in-survey.csv"],
    });
  });

  test.each(LINES)("left alone, it replaces them all and leaves nothing else: %s", async (line) => {
    const { at, args, inputs, outputs } = setUp(line);
    await output(...args);
    const after = Object.values(snapshot(at()));
    expect(after).toHaveLength(inputs.length + outputs.length);
    expect(after.filter((text) => /^(old |$)/.test(text))).toEqual([]);
  });

  describe.each(someOf(LINES, 1))("%s", (line) => {
    test.each(OF_AN_OUTPUT)("when any one output %s", async (_, status, message, spoil) => {
      for (const index of setUp(line).outputs.keys()) {
        const run = setUp(line);
        const undo = spoil(run.outputs[index], index);
        await expectUntouched(
          run,
          () => shufflelab(...run.args).finally(undo),
          saying(status, message),
        );
      }
    });

    test("when an output is an input or another output, by either kind of link", async () => {
      const { inputs, outputs } = setUp(line);
      for (const link of [symlinkSync, linkSync])
        for (const index of outputs.keys())
          for (let other = 0; other < inputs.length + index; other++) {
            const run = setUp(line);
            const path = run.outputs[index];
            inPlaceOf(path, () => link([...run.inputs, ...run.outputs][other], path));
            await expectUntouched(
              run,
              () => shufflelab(...run.args),
              saying(2, /would overwrite|its own file/),
            );
          }
    });

    test("when its input is bad", async () => {
      const run = setUp(line);
      const bad = /^(run|verify)/.test(line) ? "--workers=0" : "--width=0";
      await expectUntouched(run, () => shufflelab(...run.args, bad), saying(2, /expected/));
    });

    test("when any one output cannot be replaced, and then the results are kept", async () => {
      for (const index of setUp(line).outputs.keys()) {
        const { at, args, outputs } = setUp(line);
        const before = snapshot(at());
        const unlock = lock(outputs[index]);
        const { status, stderr } = await shufflelab(...args).finally(unlock);
        const kept = readdirSync(at()).filter((name) => !(name in before));
        expect([status, kept.length]).toEqual([1, outputs.length]);
        for (const name of kept) expect(stderr).toContain(at(name));
        expect(snapshot(at())).toMatchObject(before);
      }
    });

    test.each(someOf(["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"], 1))(
      "when %s comes as the last is written",
      async (signal) => {
        const run = setUp(line);
        const node = signalAt("fsync", run.outputs.length, signal);
        await expectUntouched(run, () => spawned(run.args, { node }), { signal });
      },
    );

    test("when no file may grow", async () => {
      const run = setUp(line);
      await expectUntouched(
        run,
        () => spawned(run.args, { limits: "-f 0" }),
        saying(1, /file too large/),
      );
    });

    // A figure prints its words. Any other report is printed in place of --out, if that leaves a file.
    const printing = line.includes("--json") ? line : line.replace(/ --out \S+/, "");
    if (/new-|--out-dir/.test(printing))
      test.each([
        ["a closed pipe", closedPipe],
        ["a full disk", () => openSync("/dev/full", "w")],
      ])("when standard output is %s", async (_, open) => {
        const [run, stdout] = [setUp(printing), open()];
        onTestFinished(() => closeSync(stdout));
        const stdio = ["ignore", stdout, "pipe"];
        await expectUntouched(
          run,
          () => spawned(run.args, { stdio }),
          saying(1, /so nothing was written/),
        );
      });
  });

  test("a signal while a browser is drawing leaves none of the browser's files either", async () => {
    const run = setUp("chart path --out new-a.svg --save new-b.json");
    const temporary = scratch()();
    const options = {
      node: signalAt("fsync", 1, "SIGTERM"),
      env: { ...process.env, TMPDIR: temporary },
    };
    await expectUntouched(run, () => spawned(run.args, options), { signal: "SIGTERM" });
    expect(readdirSync(temporary).filter((name) => name.startsWith("playwright"))).toEqual([]);
  });
});
