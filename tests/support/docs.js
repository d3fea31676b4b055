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

const PROBLEM = /^### (.*)\n[^]*?```sh\nnpx shufflelab (.*)\n```\n\n```text\n([^]*?)\n```/gm;

/** The title, the command and the lines of its answer. */
export const WORKED_PROBLEMS = [...textOf("docs/tutorial.md").matchAll(PROBLEM)].map((match) =>
  match.slice(1),
);
