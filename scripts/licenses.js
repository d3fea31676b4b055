// Gathers the licence of everything that is bundled into a licenses.txt. Vite's own list
// would miss the workers, the fonts and Plotly.

import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { normalizePath } from "vite";
import { ROOT } from "./install.js";

export const PLOTLY = normalizePath(join(ROOT, "node_modules/plotly.js-dist/plotly.js"));

/** Built into ml-matrix, so no bundle names them. */
const BUILT_IN = ["is-any-array", "ml-array-max", "ml-array-min", "ml-array-rescale"].map((name) =>
  normalizePath(join(ROOT, "node_modules", name, "package.json")),
);

const read = (/** @type {string} */ path) => readFileSync(path, "utf8").replaceAll("\r", "").trim();

/** The folder of the package that holds a file, or "" for one of ours. @param {string} file */
const packageOf = (file) => /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? "";

/** A package that has others built into it credits them in comments, which minifying drops. @param {string} file */
function legalComments(file) {
  const comments = /\.[cm]?js$/.test(file) ? read(file).match(/^[ \t]*\/\*[^]*?\*\//gm) : null;
  return (comments ?? []).filter((comment) => /^\s*\/\*!|@license|@preserve/.test(comment));
}

/**
 * A package's name and licence, with the notices in those of its files that are used.
 * @param {string[]} files
 */
export function noticeOf(files) {
  const folder = packageOf(files[0]);
  /** @type {unknown} */
  const manifest = JSON.parse(read(`${folder}/package.json`));
  const { name, version, license } = /** @type {Record<string, string | undefined>} */ (manifest);
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => read(`${folder}/${file}`));
  if (texts.length === 0 && !license) throw new Error(`${folder} is bundled, and has no licence.`);
  return [
    `${String(name)} ${String(version)}${license ? ` (${license})` : ""}`,
    ...(texts.length > 0 ? texts : ["The package names its licence, and carries no copy of it."]),
    ...new Set(files.flatMap(legalComments)),
  ].join("\n\n");
}

/** @param {Set<string>} files */
function licensesText(files) {
  const folders = [...new Set([...files].map(packageOf))].filter(Boolean).sort();
  const sobol = /^SOBOL' DIRECTION NUMBERS$[^]*?SUCH DAMAGE\./m.exec(read(`${ROOT}CREDITS.txt`));
  if (!sobol) throw new Error("CREDITS.txt has lost the licence of the Sobol' direction numbers.");
  const sections = [
    `shufflelab, and the work of others that is bundled with it\n\n${read(`${ROOT}LICENSE`)}`,
    sobol[0],
    ...folders.map((folder) => noticeOf([...files].filter((f) => packageOf(f) === folder).sort())),
  ];
  // The mark tells a browser that this is UTF-8, whatever the server says.
  return `\uFEFF${sections.join(`\n\n${"=".repeat(80)}\n`)}\n`;
}

/**
 * @param {string[]} copied files that are shipped beside the bundle
 * @returns {Record<"workers" | "main", import("vite").Plugin>} one for each kind of bundle
 */
export function licenses(copied = [PLOTLY]) {
  const files = new Set([...copied, ...BUILT_IN]);
  /** @param {import("vite").Rolldown.OutputBundle} bundle */
  function gather(bundle) {
    for (const part of Object.values(bundle))
      for (const id of part.type === "chunk" ? part.moduleIds : part.originalFileNames)
        if (!id.startsWith("\0")) files.add(normalizePath(resolve(ROOT, id.split("?")[0])));
  }
  return {
    workers: { name: "worker-licenses", generateBundle: (_, bundle) => gather(bundle) },
    main: {
      name: "licenses",
      generateBundle(_, bundle) {
        gather(bundle);
        this.emitFile({ type: "asset", fileName: "licenses.txt", source: licensesText(files) });
      },
    },
  };
}
