// Redraws every figure that the README and the docs show. A link to docs/figures/NAME.svg asks for
// the named figure NAME.

import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { ROOT, runNode } from "./install.js";

process.chdir(ROOT);
const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];
const names = new Set(
  pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/figures\/([\w-]+)\.svg\)/g)].map((match) => match[1]),
  ),
);
mkdirSync("docs/figures", { recursive: true });
for (const name of names)
  runNode(
    "dist/cli/main.js",
    "chart",
    name,
    "--preset",
    "blog",
    "--out",
    `docs/figures/${name}.svg`,
  );
for (const file of readdirSync("docs/figures"))
  if (!names.has(file.replace(/\.svg$/, ""))) rmSync(`docs/figures/${file}`);
