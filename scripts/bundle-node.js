// Node spends longer finding and linking hundreds of small modules than on sliding a million shots.
// So the command and the worker are bundled, and the library stays as the compiler wrote it.

import { writeFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { build, normalizePath } from "vite";
import { licenses } from "./licenses.js";
import { repoint } from "./share.js";

const OUT = "dist/node";
const MAIN = "dist/cli/main.js";
/** Large, and loaded only when they are needed. */
const UNBUNDLED = ["playwright-core", "zod"];

/** @param {string} file */
const fromOut = (file) => normalizePath(relative(OUT, file));

/** @type {import("vite").Plugin} */
const keepPlaces = {
  name: "keep-places",
  enforce: "pre",
  resolveId(source, importer) {
    if (!importer || !source.includes("/site/assets/")) return undefined;
    return { id: fromOut(resolve(importer, "..", source)), external: "absolute" };
  },
  // A module still finds files from where it used to be.
  transform: (code, id) =>
    id.startsWith(normalizePath(resolve("dist")))
      ? code.replaceAll("import.meta.url", `new URL("${fromOut(id)}", import.meta.url)`)
      : undefined,
};

/**
 * @param {string} entry
 * @param {import("vite").Plugin} licensing
 * @param {import("vite").Rolldown.OutputOptions["codeSplitting"]} codeSplitting
 */
function bundle(entry, licensing, codeSplitting) {
  return build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [keepPlaces, licensing],
    ssr: { noExternal: true, external: UNBUNDLED },
    build: {
      ssr: entry,
      outDir: OUT,
      emptyOutDir: false,
      rolldownOptions: {
        checks: { ineffectiveDynamicImport: false },
        output: { chunkFileNames: "[name]-[hash].js", comments: false, codeSplitting },
      },
    },
  });
}

export async function bundleForNode() {
  const licensing = licenses([]);
  repoint("dist/workers/platform-node.js", "../worker.js", "../node/worker.js");
  await bundle("dist/worker.js", licensing.workers, false);
  const groups = [
    // Little is loaded before the first worker starts.
    { name: "start", test: /dist[\\/]workers[\\/]pool\.js$/, priority: 1 },
    // Nearly all that a sweep needs, every other study needs too.
    { name: "core", test: /dist[\\/].*(program|sweep[\\/]command)\.js$/ },
  ];
  await bundle(MAIN, licensing.main, { groups });
  writeFileSync(MAIN, '#!/usr/bin/env node\nimport "../node/main.js";\n');
}
