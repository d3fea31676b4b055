import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FIGURE_NAMES, FIGURES } from "../../analysis/features/figure/catalogue.ts";
import { someOf } from "../support/cases.js";
import { shufflelab } from "../support/command.js";
import { fixture, scratch } from "../support/files.js";

const WAX = "x (in),y (in),mu\n0,-10,0.05\n0,10,0.05\n248,-10,0.1\n248,10,0.1\n";

/** Few shots are enough. */
function small(name) {
  const { kind, options } = FIGURES[name];
  if (kind === "scatter" || name === "sobol") return ["--samples", "16"];
  return options.some(([, text]) => text === "-8:8:161") ? ["--offset", "-5,5"] : [];
}

test.each(someOf(FIGURE_NAMES, 3))(
  "%s shows each option, or refuses it by name",
  async (name) => {
    const at = scratch();
    writeFileSync(at("wax.csv"), WAX);
    const run = async (...args) => {
      const out = ["--out", at("figure.json")];
      const { status, stderr } = await shufflelab("chart", name, ...small(name), ...args, ...out);
      return { status, stderr, figure: status === 0 && readFileSync(at("figure.json"), "utf8") };
    };
    const plain = await run();
    expect(plain.status).toBe(0);
    for (const args of [
      ["--survey", fixture("survey.csv")],
      ["--wax-map", at("wax.csv")],
      ["--surface", "0.001*y"],
      ["--friction", "0.08"],
      ["--weight", "100,5"],
      ["--solve", "tilt=0:0.002", "--target", "drift=2in"],
      ["--hand", "novice"],
      ["--column", "a=y"],
      ["--table", "court"],
    ]) {
      const { status, stderr, figure } = await run(...args);
      if (status === 0) expect.soft(figure === plain.figure, `${args[0]} is ignored`).toBe(false);
      else expect.soft([status, stderr]).toEqual([2, expect.stringContaining(args[0])]);
    }
  },
  120_000,
);
