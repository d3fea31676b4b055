// The docs' reference tables are made from the records. `npm run docs` writes them again.

import { format, resolveConfig } from "prettier";
import { expect, test } from "vitest";
import { DEGREE, FIGURE_NAMES, FIGURE_PRESETS, INCH, RESULTS } from "../../analysis/index.ts";
import { HANDS } from "../../analysis/model/shot/hands.ts";
import { output } from "../support/command.js";
import { PAGES, textOf } from "../support/docs.js";
import { inProject } from "../support/files.js";

const GENERATED = /(<!-- (options|records): (.*) -->)[^]*?<!-- end -->/g;

const code = (text) => `\`${text}\``;
const rounded = (value) => Number(value.toPrecision(6));
const table = (header, rows) =>
  [header, header.map(() => "-"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

const RECORDS = {
  results: () =>
    table(
      ["Field", "Meaning"],
      Object.values(RESULTS).map(({ field, help }) => [code(field), help]),
    ),
  hands: () =>
    table(
      ["Hand", "Speed (m/s)", "Angle (°)", "Offset (in)"],
      Object.entries(HANDS).map(([name, { speed, angle, offset }]) => [
        code(name),
        ...[speed, angle / DEGREE, offset / INCH].map(rounded),
      ]),
    ),
  presets: () =>
    table(
      ["`--preset`", "Width (mm)", "Type (pt)"],
      Object.entries(FIGURE_PRESETS).map(([name, { widthMm, typePt }]) => [
        code(name),
        widthMm,
        typePt,
      ]),
    ),
  figures: () => `${FIGURE_NAMES.map(code).join(", ")}.`,
};

/** One group of a command's `--help`, which is itself made from the records. */
async function optionTable(name) {
  const [command, heading] = name.split(", ");
  const groups = (await output(`${command} --help`)).split("\n\n");
  const [, ...options] = groups.find((group) => group.startsWith(heading)).split(/\n {2}(?=-)/);
  expect(options.length).toBeGreaterThan(0);
  return table(
    ["Option", "Meaning"],
    options.map((text) => {
      const [, option, help] = /^(\S+)(?: <.*?>)?\s+([^]*)/.exec(text);
      return [code(option), help.replace(/\s+/g, " ").replace(/[|*<]/g, "\\$&")];
    }),
  );
}

test.each(PAGES.filter((page) => textOf(page).match(GENERATED)))(
  "the tables in %s are current (if not, run `npm run docs`)",
  async (page) => {
    const filepath = inProject(page);
    let text = textOf(page);
    for (const [old, marker, kind, name] of text.matchAll(GENERATED)) {
      const made = kind === "options" ? await optionTable(name) : RECORDS[name]();
      text = text.replace(old, () => `${marker}\n\n${made}\n\n<!-- end -->`);
    }
    const options = { ...(await resolveConfig(filepath)), filepath };
    await expect(await format(text, options)).toMatchFileSnapshot(filepath);
  },
);
