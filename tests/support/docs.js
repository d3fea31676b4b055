import { readdirSync, readFileSync } from "node:fs";
import { inProject } from "./files.js";

export const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(inProject("docs"))
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];

export const textOf = (page) => readFileSync(inProject(page), "utf8");

export const blocks = (page, language) =>
  [...textOf(page).matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g"))].map(
    ([, code]) => code,
  );

/** The lines of its `sh` blocks, after any commands in its tables. */
export function commandsIn(page) {
  const inTables = [...textOf(page).matchAll(/\| `(npx shufflelab [^`]*)` +\|/g)];
  return [
    ...inTables.map(([, line]) => line),
    ...blocks(page, "sh").flatMap((code) => code.replaceAll("\\\n", "").trim().split("\n")),
  ];
}
