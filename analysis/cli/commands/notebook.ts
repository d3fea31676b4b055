// Makes a folder for a notebook of one's own, with its own copy of this library, and runs it.

import { execSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { InputError, messageOf } from "../../model/input-error.ts";

/** The checkout, or the installed package. */
const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

const TOOLS = [
  "@fontsource-variable/inter",
  "@observablehq/inputs",
  "@observablehq/notebook-kit",
  "htl",
  "katex",
  "vite",
];

const CONFIG = `import { notebooks } from "./scripts/notebooks.js";

export default {
  appType: "mpa",
  plugins: [notebooks()],
  worker: { format: "es" },
  // Vite cannot see the imports in a notebook's cells.
  optimizeDeps: { entries: ["notebooks/support/kit.ts"] },
  server: { host: "127.0.0.1", open: "/notebooks/mine.html" },
};
`;

function makeFolder(folder: string): void {
  const copy = (from: string, to = from): void =>
    cpSync(join(ROOT, from), join(folder, to), { recursive: true });
  const write = (path: string, text: string): void => writeFileSync(join(folder, path), text);
  const writeJson = (path: string, value: object): void =>
    write(path, `${JSON.stringify(value, null, 2)}\n`);

  for (const path of ["notebooks/support", "scripts/notebooks.js", "web/icon.svg"]) copy(path);
  copy("notebooks/starter", "notebooks");
  const template = "notebooks/support/template.html";
  // There is no workbench here to link back to.
  write(template, readFileSync(join(ROOT, template), "utf8").replace(/ *<nav[^]*<\/nav>\n/, ""));
  write("vite.config.js", CONFIG);

  // A link would break when this install is moved, or cleared from npx's cache.
  for (const path of ["dist", "LICENSE", "CREDITS.txt"]) copy(path, `shufflelab/${path}`);
  const { devDependencies, ...library } = JSON.parse(
    readFileSync(join(ROOT, "package.json"), "utf8"),
  ) as { devDependencies: Record<string, string> };
  writeJson("shufflelab/package.json", { ...library, scripts: {} });
  writeJson("package.json", {
    private: true,
    type: "module",
    scripts: { start: "vite" },
    dependencies: { shufflelab: "file:shufflelab" },
    devDependencies: Object.fromEntries(TOOLS.map((name) => [name, devDependencies[name]])),
  });
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Leaves a folder that runs, or else all as it was. `folder` is empty or new. */
function installIn(folder: string): void {
  // Ctrl-C ends npm, and this process stays to clear up.
  const stay = (): void => undefined;
  for (const signal of SIGNALS) process.on(signal, stay);
  let made: string | undefined;
  try {
    made = mkdirSync(folder, { recursive: true });
    makeFolder(folder);
    // The library is already built, and no other package needs an install script.
    const install = "npm install --include=dev --ignore-scripts --no-audit --no-fund";
    execSync(install, { cwd: folder, stdio: "inherit" });
  } catch (error) {
    const inside = existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
    for (const path of made ? [made] : inside) rmSync(path, { recursive: true, force: true });
    throw new Error(`${folder} could not be made, and nothing is left of it. ${messageOf(error)}`, {
      cause: error,
    });
  } finally {
    for (const signal of SIGNALS) process.off(signal, stay);
  }
}

export function defineNotebook(program: Command): void {
  program
    .command("notebook")
    .description("start a notebook of your own, with live reloading")
    .argument("<folder>", "a new or empty folder for it")
    .action((path: string) => {
      // `npm run notebook` moves to the checkout, and says where it was called from.
      const { npm_lifecycle_event: script, INIT_CWD: caller = "." } = process.env;
      const folder = resolve(script === "notebook" ? caller : ".", path);
      if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0))
        throw new InputError(
          `${folder} is in use. Name a new folder, or run npm start in a notebook's own.`,
        );
      installIn(folder);
      console.error(`Made ${folder}. Edit notebooks/mine.html there; npm start runs it again.`);
      execSync("npm start", { cwd: folder, stdio: "inherit" });
    });
}
