// commands.json holds what version 0.1.0 gave for each command line. Output may gain fields and
// trailing columns, but what was there keeps its name, its place and its value.

import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { inches } from "../../analysis/index.ts";
import { shufflelab } from "../support/command.js";
import { csvRows, fixture, scratch } from "../support/files.js";
import { withinPromise } from "../support/released.js";

const COMMANDS = JSON.parse(readFileSync(fixture("released/commands.json"), "utf8"));

/** m. The accuracy promised for a command line, or 0 if it slides nothing. */
function promiseOf(line) {
  if (/^(hanger|score|verify)/.test(line)) return 0;
  const tolerance = /--tolerance ([\w-]+)/.exec(line);
  if (line.includes("coupled")) return 1e-6;
  if (tolerance) return inches(Number(tolerance[1]));
  return /survey|wax-map|gaps|grids/.test(line) ? 1e-7 : 1e-9;
}

function expectKept(now, released, promise) {
  expect(now).toMatchObject(promise > 0 ? withinPromise(released, promise) : released);
}

function expectColumnsKept(text, releasedText, promise) {
  const [[header], [releasedHeader]] = [text, releasedText].map((csv) =>
    parse(csv, { comment: "#" }),
  );
  expect(header.slice(0, releasedHeader.length)).toEqual(releasedHeader);
  const rowsOf = (csv) => parse(csv, { comment: "#", columns: true, cast: true });
  expectKept(rowsOf(text), rowsOf(releasedText), promise);
}

/**
 * Version 0.1.0 took Student's t from a series good to 0.001, of at least 1.96. For tracks it also
 * took each frame as independent, which made intervals too narrow: only their form is compared.
 */
function withRoomInIntervals({ parameters, ...fit }) {
  const withRoom = ({ ci, ...finding }) => {
    if (!ci) return { ci, ...finding };
    if (fit.readings > fit.shots) return { ci: ci.map(() => expect.any(Number)), ...finding };
    const room = ((ci[1] - ci[0]) / 2) * (0.001 / 1.96);
    return { ci: ci.map((end) => expect.closeTo(end, -Math.log10(2 * room))), ...finding };
  };
  // What it could not separate had no value, and now has one. Its notes were for people.
  const findings = Object.entries(parameters).map(([name, { value, ci }]) => [
    name,
    value === null ? { value: expect.any(Number) } : withRoom({ value, ci }),
  ]);
  return { ...fit, parameters: Object.fromEntries(findings) };
}

test.each(COMMANDS.map((command) => [command.line, command]))("%s", async (line, released) => {
  const inScratch = scratch();
  // The upgrade step in CHANGELOG.md.
  const [name, ...args] = line
    .replace("--spin-model coupled", "$& --centre-height 0")
    .split(" ")
    .map((word) => word.replace(/^IN\/(.*)/, (_, path) => fixture(`released/${path}`)))
    .map((word) => word.replace(/^OUT\/(.*)/, (_, path) => inScratch(path)));
  const { status, stdout, stderr } = await shufflelab(name, ...args);
  // The release splined a wax map, which moved an end on this coarse one by up to 7 in.
  const isCorrected = /wax-map|shot-grids/.test(line) && /^(shot|sweep|run)/.test(line);
  if (isCorrected) {
    expect([status, /has been corrected/.test(stderr)]).toEqual(
      name === "run" ? [1, true] : [0, false],
    );
    const [now, then] = released.json
      ? [JSON.parse(stdout), released.json]
      : [stdout, released.csv].map((csv) => csvRows(csv)[0]);
    expect(Object.keys(now)).toEqual(expect.arrayContaining(Object.keys(then)));
    expect(Math.abs(now.x_m - then.x_m)).toSatisfy((moved) => moved > 1e-3 && moved < 0.18);
    return;
  }
  expect(status, stderr).toBe(released.status);
  const promise = promiseOf(line);
  const json = name === "fit" ? withRoomInIntervals(released.json) : released.json;
  if (json) {
    const now = JSON.parse(stdout);
    // New checks may follow those of the release, and the errors that they quote are this engine's.
    if (name === "verify") {
      now.checks.length = json.checks.length;
      for (const check of [...now.checks, ...json.checks])
        check.detail = check.detail.replace(/^largest error \S+/, "");
    }
    expectKept(now, json, promise);
  }
  if (released.csv) expectColumnsKept(stdout, released.csv, promise);
  if (released.file)
    expectColumnsKept(
      readFileSync(inScratch(/OUT\/(\S+)/.exec(line)[1]), "utf8"),
      released.file,
      promise,
    );
});
