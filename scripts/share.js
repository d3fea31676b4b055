// Ships each large thing once. Plotly, MathJax and the browser's worker are bundled for the site,
// and the library is pointed at those copies, so that installing it fetches no second one.

import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { posix } from "node:path";
import { minifySync } from "vite";
import { noticeOf, PLOTLY } from "./licenses.js";

const PLOTLY_TYPES = "dist/plotly-types";

/** Exported HTML embeds this file, so it opens with its notices. */
export function minifyPlotly() {
  const source = readFileSync(PLOTLY, "utf8");
  const notice = `/*!\n${noticeOf([PLOTLY]).replaceAll("*/", "* /")}\n*/\n`;
  const folder = "node_modules/.cache/shufflelab-public";
  const stamp = `${folder}-${createHash("sha256").update(notice).update(source).digest("hex")}`;
  if (existsSync(stamp) && existsSync(`${folder}/plotly.min.js`)) return;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/plotly.min.js`, notice + minifySync("plotly.js", source).code);
  writeFileSync(stamp, "");
}

/** The site's script of this name, whose file carries a hash. @param {string} name */
function siteScript(name) {
  const pattern = new RegExp(`^${name}-[\\w-]{8}\\.js$`);
  const files = readdirSync("dist/site/assets").filter((file) => pattern.test(file));
  if (files.length !== 1) throw new Error(`The site has ${String(files.length)} of ${name}.js.`);
  return `site/assets/${files[0]}`;
}

/** @param {string} file @param {string} from @param {string} to */
export function repoint(file, from, to) {
  const text = readFileSync(file, "utf8");
  if (text.includes(`"${from}"`)) writeFileSync(file, text.replaceAll(`"${from}"`, `"${to}"`));
}

export function shareWithLibrary() {
  const mathjax = "dist/plot/panels/mathjax";
  writeFileSync(`${mathjax}.js`, `export * from "../../${siteScript("mathjax-entry")}";\n`);
  rmSync(`${mathjax}.d.ts`);

  // Bundled, it also has no CommonJS import, which Vite's dev server cannot give to a worker.
  repoint("dist/workers/platform-browser.js", "../worker.js", `../${siteScript("worker")}`);

  for (const file of readdirSync("dist", { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".d.ts")) continue;
    const path = `dist/${file.replaceAll("\\", "/")}`;
    const types = posix.relative(posix.dirname(path), `${PLOTLY_TYPES}/lib/index.js`);
    repoint(path, "plotly.js-dist", `./${types}`);
  }
  for (const part of ["LICENSE", "lib", "src/types"])
    cpSync(`node_modules/plotly.js-dist/${part}`, `${PLOTLY_TYPES}/${part}`, { recursive: true });
  writeFileSync(`${PLOTLY_TYPES}/package.json`, '{ "type": "commonjs" }\n');
}
