// Redraws every picture that the README and the docs show. A link to docs/figures/NAME.svg asks for
// the named figure NAME, if there is one.

import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse, resolve } from "node:path";
import { ROOT, runNode } from "./install.js";

process.chdir(ROOT);
const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];
const files = pages.flatMap((page) =>
  [...readFileSync(page, "utf8").matchAll(/figures\/([\w-]+\.(?:svg|png))\)/g)].map(
    (match) => match[1],
  ),
);
const list = execFileSync(process.execPath, ["dist/cli/main.js", "chart", "--list"], {
  encoding: "utf8",
});
const named = list.split("\n").map((line) => line.split(" ")[0]);
for (const file of new Set(files)) {
  const [{ name }, path] = [parse(file), `docs/figures/${file}`];
  if (named.includes(name))
    runNode("dist/cli/main.js", "chart", name, "--preset", "blog", "--out", path);
  else runNode("tests/bench/pictures.js", path);
}

const paper = mkdtempSync(join(tmpdir(), "shufflelab-"));
cpSync("docs/article/film", paper, { recursive: true });
execFileSync("sh", [join(paper, "remake.sh"), "svg"], {
  env: { ...process.env, SHUFFLELAB: `node ${resolve("dist/cli/main.js")}` },
});
copyFileSync(join(paper, "prediction.svg"), "docs/article/film/prediction.svg");
rmSync(paper, { recursive: true });
