// Builds the kernel, the library and the site into dist/, unless the engine fails its checks.
//   --if-stale    do nothing if no source has changed since the last build
//   --installed   npm has just installed the dependencies

import { createHash } from "node:crypto";
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { install, ROOT, runNode } from "./install.js";

const SOURCES = [
  "assembly",
  "analysis",
  "web",
  "notebooks",
  "scripts",
  "asconfig.json",
  "tsconfig.json",
  "vite.config.ts",
  "package-lock.json",
  "CREDITS.txt",
  "LICENSE",
];
const STAMP = "dist/.sources";

function sourceHash() {
  const files = SOURCES.filter((source) => existsSync(source)).flatMap((source) =>
    statSync(source).isFile()
      ? [source]
      : readdirSync(source, { recursive: true, encoding: "utf8" }).map(
          (file) => `${source}/${file}`,
        ),
  );
  const hash = createHash("sha256");
  for (const file of files.sort())
    if (statSync(file).isFile()) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/**
 * As text in a module, Wasm loads at once under Node and any bundler, with no file to find.
 * @param {string} name @param {string} config @param {string} folder
 */
function compileWasm(name, config, folder) {
  runNode("node_modules/assemblyscript/bin/asc.js", "--config", config);
  const base64 = readFileSync(`dist/${name}.wasm`).toString("base64");
  writeFileSync(
    `${folder}/${name}-bytes.ts`,
    `// Made from assembly/ by the build.\nexport const ${name.toUpperCase()}_BASE64: string = "${base64}";\n`,
  );
}

// It imports Vite, which may not be installed until this script has run.
const sharing = () => import("./share.js");

/** @type {[string, () => unknown][]} */
const STEPS = [
  ["Compiling the kernel", () => compileWasm("kernel", "asconfig.json", "analysis/engine")],
  [
    "Compiling the general stepper",
    () => compileWasm("stepper", "assembly/runge-kutta/asconfig.json", "analysis/engine"),
  ],
  [
    "Compiling the writer of text",
    () => compileWasm("text", "assembly/text/asconfig.json", "analysis/tables/rows"),
  ],
  ["Compiling the library", () => runNode("node_modules/typescript/bin/tsc", "-p", "analysis")],
  [
    "Checking zero deflection and the twin",
    () => runNode("dist/cli/main.js", "verify", "--shots", "300"),
  ],
  ["Preparing Plotly", async () => (await sharing()).minifyPlotly()],
  [
    "Building the site",
    () => runNode("node_modules/vite/bin/vite.js", "build", "--logLevel", "warn"),
  ],
  ["Sharing its bundles with the library", async () => (await sharing()).shareWithLibrary()],
  ["Bundling the command", async () => (await import("./bundle-node.js")).bundleForNode()],
];

async function build() {
  rmSync("dist", { recursive: true, force: true });
  for (const [name, step] of STEPS) {
    console.error(`${name}…`);
    try {
      await step();
    } catch (error) {
      // A build that failed its checks must leave nothing to run or to ship.
      rmSync("dist", { recursive: true, force: true });
      console.error(`${String(error)}\nThe build stopped at this step: ${name}.`);
      process.exit(1);
    }
  }
  chmodSync("dist/cli/main.js", 0o755);
  writeFileSync(STAMP, sourceHash());
}

process.chdir(ROOT);
if (!process.argv.includes("--installed")) install();
const isFresh = existsSync(STAMP) && readFileSync(STAMP, "utf8") === sourceHash();
if (!(isFresh && process.argv.includes("--if-stale"))) await build();
