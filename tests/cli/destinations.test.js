// One case of each rule. tests/e2e/all-or-none.test.js tries every command against every failure.

import { execFileSync, spawnSync } from "node:child_process";
import {
  chmodSync,
  chownSync,
  linkSync,
  mkdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { readFile } from "node:fs/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { writeOutput } from "../../analysis/cli/output.ts";
import { MAIN, output, refusal, shufflelab } from "../support/command.js";
import { scratch, snapshot } from "../support/files.js";
import { intercept, lock, signalAt, systemError } from "../support/mishaps.js";

function folderWith(files) {
  const at = scratch();
  for (const [name, text] of Object.entries(files)) writeFileSync(at(name), text);
  return at;
}

const ENDLESS = "sweep --offset -7:7:900000000";

test("a bad destination is refused before the work, and no other file is replaced", async () => {
  const at = folderWith({ "old.csv": "old" });
  for (const [path, why] of [
    [at("missing/s.json"), "no such file or directory"],
    [at("old.csv/s.json"), "not a directory"],
    [at(), "it is a folder"],
    [`${at("new")}/`, "it is a folder"],
    [at("x".repeat(300)), "name too long"],
    ["", "the name is empty"],
  ])
    expect(await refusal(`${ENDLESS} --out`, at("old.csv"), "--save", path)).toBe(
      `shufflelab: --save: cannot write ${path}: ${why}\n`,
    );
  expect(snapshot(at())).toEqual({ "old.csv": "old" });
});

test("a study, a table or a figure may be saved over itself, but not over one another", async () => {
  const at = scratch();
  const [study, table, figure] = ["s.json", "t.json", "f.json"].map(at);
  await output("survey --example --out", at("p.csv"));
  await output("survey", at("p.csv"), "--save", table);
  await output("sweep --offset 1,2 --save", study);
  await output("plot --x offset --y drift --offset 1,2 --save", figure);
  const before = snapshot(at());
  for (const args of [
    ["survey", at("p.csv"), "--out", at("p.csv")],
    ["shot --table", table, "--save", table],
    ["survey --table", table, "--save-study", table],
    ["run", study, "--out", study],
    ["plot --panel", study, "--save", study],
    ["plot --panel", figure, "--out", figure],
  ])
    expect(await refusal(...args)).toMatch(/would overwrite .*, which this run reads\n/);
  expect(snapshot(at())).toEqual(before);

  await output("survey --mu 0.0625 --table", table, "--save", table);
  await output("chart drift-offset --study", study, "--save", study, "--out", at("c.csv"));
  await output("plot --title Again --panel", figure, "--save", figure);
  expect(snapshot(at())).toMatchObject({
    "t.json": expect.stringContaining('"mu": 0.0625'),
    "s.json": expect.stringContaining("drift-offset"),
    "f.json": expect.stringContaining("Again"),
  });
});

test("a name may be as long as the disk allows", async () => {
  const [at, name] = [scratch(), `${"漂".repeat(83)}.csv`];
  await output("sweep --offset 1,2 --out", at(name));
  expect(snapshot(at())).toEqual({ [name]: await output("sweep --offset 1,2") });
});

test("a destination that the run has no use for is named", async () => {
  const at = scratch();
  const { stderr } = await shufflelab("survey --template --save", at("t.json"));
  expect(stderr).toMatch(/--save has no effect here, so .*t.json was not written/);
});

test("if the last file cannot be replaced, none is, and the results are kept", async () => {
  const at = folderWith({ "rows.csv": "old rows", "s.json": "old study" });
  onTestFinished(lock(at("s.json")));
  const { status, stderr } = await shufflelab(
    "sweep --offset 1,2 --out",
    at("rows.csv"),
    "--save",
    at("s.json"),
  );
  const [, rows, study] =
    /s.json: resource busy or locked.* kept in .*(rows-new-\w+\.csv) and .*(s-new-\w+\.json)\n/.exec(
      stderr,
    );
  expect(status).toBe(1);
  expect(snapshot(at())).toEqual({
    "rows.csv": "old rows",
    "s.json": "old study",
    [rows]: await output("sweep --offset 1,2"),
    [study]: expect.stringContaining("shufflelab-study"),
  });
});

test("a render that fails takes back its folders, and does not say that it wrote anything", async () => {
  const at = scratch();
  await output("plot --x offset --y drift --offset 1,2 --save", at("a.json"));
  await output("plot --x offset --y drift --offset 1,3 --save", at("b.json"));
  const before = snapshot(at());
  let drafts = 0;
  onTestFinished(
    intercept("fsync", () => {
      if (++drafts === 2) throw systemError("ENOSPC");
    }),
  );
  expect(
    await shufflelab("render --format csv --out-dir", at("x/y"), at("a.json"), at("b.json")),
  ).toMatchObject({
    status: 1,
    stderr: `shufflelab: cannot write ${at("x/y/b.csv")}: no space left on device\n`,
  });
  expect(snapshot(at())).toEqual(before);
});

test("a stream of chunks is asked for each only when the last is on the disk", async () => {
  const at = scratch();
  const seen = [];
  async function* chunks() {
    const reused = Buffer.alloc(2);
    for (const letter of "abc") {
      yield reused.fill(letter);
      seen.push(...Object.values(snapshot(at())));
    }
  }
  await writeOutput(at("rows.csv"), "out", chunks());
  expect(seen).toEqual(["aa", "aabb", "aabbcc"]);
  expect(snapshot(at())).toEqual({ "rows.csv": "aabbcc" });
});

describe.skipIf(process.platform === "win32")("on a POSIX system", () => {
  const shell = (at, line) =>
    spawnSync(
      "bash",
      ["-c", `set -o pipefail; lab() { "$0" "${MAIN}" "$@"; }; ${line}`, process.execPath],
      { cwd: at(), encoding: "utf8" },
    );

  test("a file is known under any name", async () => {
    const at = folderWith({ "p.csv": "offset\n1\n" });
    mkdirSync(at("a/b"), { recursive: true });
    symlinkSync("a/b", at("deep"));
    symlinkSync("p.csv", at("soft.csv"));
    symlinkSync("new.json", at("dangling.json"));
    linkSync(at("p.csv"), at("hard.csv"));
    const before = snapshot(at());
    for (const name of ["./p.csv", "soft.csv", "hard.csv", "deep/../../p.csv"])
      expect(await refusal("batch", at("p.csv"), "--out", `${at()}/${name}`)).toMatch(
        /would overwrite .*, which this run reads as /,
      );
    for (const name of ["new.json", "dangling.json", "deep/../../new.json"])
      expect(await refusal("shot --out", at("new.json"), "--save", `${at()}/${name}`)).toMatch(
        /--save: --out writes .* too/,
      );
    expect(snapshot(at())).toEqual(before);

    await output("batch", at("p.csv"), "--out", `${at()}/deep/../p.csv`);
    expect(snapshot(at())).toEqual({
      ...before,
      a: { b: {}, "p.csv": expect.stringContaining("drift_m") },
    });
  });

  test("links are followed, even to nothing, and a loop of them is refused", async () => {
    const at = folderWith({ "real.csv": "old" });
    const links = { "a.csv": "real.csv", "b.csv": "c.csv", "c.csv": "new.csv", ring: "ring" };
    for (const [link, target] of Object.entries(links)) symlinkSync(target, at(link));
    const before = snapshot(at());
    for (const link of ["a.csv", "b.csv"]) await output("sweep --offset 1,2 --out", at(link));
    expect(await refusal("shot --out", at("ring"))).toMatch(/too many symbolic links/);
    const rows = await output("sweep --offset 1,2");
    expect(snapshot(at())).toEqual({ ...before, "real.csv": rows, "new.csv": rows });
  });

  test("a replaced file keeps its mode and owners, and a new one follows the umask", async () => {
    const at = folderWith({ shared: "old", private: "old" });
    chmodSync(at("shared"), 0o664);
    chmodSync(at("private"), 0o600);
    if (process.getuid() === 0) chownSync(at("shared"), 1234, 5678);
    const { uid, gid } = statSync(at("shared"));
    const umask = process.umask(0o027);
    onTestFinished(() => process.umask(umask));
    await output("shot --out", at("shared"), "--save", at("private"), "--path", at("new"));
    const modes = ["shared", "private", "new"].map((name) => statSync(at(name)).mode & 0o777);
    expect(modes).toEqual([0o664, 0o600, 0o640]);
    expect(statSync(at("shared"))).toMatchObject({ uid, gid });
  });

  test("a named pipe is written through, and outputs may share /dev/null", async () => {
    const at = scratch();
    execFileSync("mkfifo", [at("pipe")]);
    const read = readFile(at("pipe"), "utf8");
    await output("shot --path /dev/null --save /dev/null --out", at("pipe"));
    expect(await read).toBe(await output("shot"));
    expect(snapshot(at())).toEqual({ pipe: "a pipe" });
  });

  test("what the shell opened is appended to", async () => {
    const at = folderWith({ log: "old\n", other: "old\n" });
    shell(at, "lab shot --out /dev/stdout --path /dev/fd/3 >> log 3>> other");
    expect(readFileSync(at("log"), "utf8")).toBe(`old\n${await output("shot")}`);
    expect(readFileSync(at("other"), "utf8")).toMatch(/^old\nt_s,/);
  });

  test.each([
    ["lab shot --save p.csv >> p.csv", /--save: standard output goes to p.csv too/],
    ["lab batch p.csv >> p.csv", /p.csv: standard output goes to this file/],
    ["lab batch - --out p.csv < p.csv", /reads as standard input/],
  ])("%s is refused", (line, message) => {
    const at = folderWith({ "p.csv": "offset\n1\n" });
    expect(shell(at, line)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
    expect(snapshot(at())).toEqual({ "p.csv": "offset\n1\n" });
  });

  test("sweep | head ends quietly, unless that costs a file", () => {
    const at = folderWith({ "s.json": "old" });
    expect(shell(at, `lab ${ENDLESS} | head -2`)).toMatchObject({
      status: 0,
      stderr: "",
      stdout: expect.stringMatching(/^offset_m.*\n-0.1778,.*\n$/),
    });
    expect(shell(at, `lab ${ENDLESS} --save s.json | head -2`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/broken pipe, so nothing was written to s.json/),
    });
    expect(snapshot(at())).toEqual({ "s.json": "old" });
  });

  test("a write that fails partway leaves the old file, and no other", () => {
    const at = folderWith({ "out.csv": "old" });
    expect(shell(at, `ulimit -f 64; lab ${ENDLESS} --out out.csv`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/cannot write out.csv: file too large/),
    });
    expect(snapshot(at())).toEqual({ "out.csv": "old" });
  });

  test("an interrupted sweep leaves the old file, and no other", () => {
    const at = folderWith({ "out.csv": "old" });
    const args = [
      ...signalAt("writeFileSync", 3, "SIGINT"),
      MAIN,
      ...ENDLESS.split(" "),
      "--out",
      at("out.csv"),
    ];
    expect(spawnSync(process.execPath, args).signal).toBe("SIGINT");
    expect(snapshot(at())).toEqual({ "out.csv": "old" });
  });
});
