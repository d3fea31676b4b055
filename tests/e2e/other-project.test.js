// The packed package inside another project, which has none of this one's dev dependencies.

import { execFileSync, spawn } from "node:child_process";
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { someOf } from "../support/cases.js";
import { inProject } from "../support/files.js";
import { installInto } from "../support/install.js";
import { PINNED } from "../support/pinned.js";
import { sharedBrowser } from "../support/browser.js";

const app = realpathSync(mkdtempSync(join(tmpdir(), "shufflelab-")));
const at = (path) => join(app, path);
afterAll(() => rmSync(app, { recursive: true, force: true }));

const VITE = inProject("node_modules/vite/bin/vite.js");
const node = (...args) =>
  execFileSync(process.execPath, args, { cwd: app, encoding: "utf8", stdio: "pipe" });
const compile = (...args) =>
  node(
    inProject("node_modules/typescript/bin/tsc"),
    ...args,
    ..."--strict --module nodenext --target es2023".split(" "),
  );

const TEX_LABEL = String.raw`$\sqrt{\mu}$`;

const PROGRAM = `
import { figure, inches, openLab, readFigure, simulate, type Sweep } from "shufflelab";
const sweep: Sweep = ${JSON.stringify(PINNED.sweep)};
const lab = openLab({ workers: 2 });
const { digest } = await lab.sweep(sweep);
const { layout } = await lab.plot(readFigure(FIGURE_FILE));
await lab.close();
// @ts-expect-error The types must be real ones, which know that this is no wax.
export const unused = () => simulate({ wax: "sticky" });
// @ts-expect-error And so must Plotly's.
export const misread: string | undefined = layout.width;
const outlines = layout.shapes?.filter(({ type }) => type === "path").length;
console.log(digest, figure("path", { offset: inches(5) }).widthMm, outlines);
`;
const PRINTED = `${PINNED.digest} 175 1`;

const DRAWING = `
import { svgOf } from "shufflelab/browser";
console.log(await svgOf(figure("path", {}, { title: "A bundled figure" })));
`;

function program() {
  const options = [
    "--crown",
    "0:0.01:3",
    "--offset",
    "5",
    "--x",
    "crown",
    "--y",
    "drift",
    "--x-label",
    TEX_LABEL,
  ];
  node(
    "node_modules/shufflelab/dist/cli/main.js",
    "plot",
    ...options,
    "--save",
    "f.json",
    "--out",
    "f.html",
  );
  return PROGRAM.replace("FIGURE_FILE", () => JSON.stringify(readFileSync(at("f.json"), "utf8")));
}

beforeAll(() => {
  installInto(app);
  const text = program();
  writeFileSync(at("program.ts"), text);
  writeFileSync(at("main.ts"), text + DRAWING);
  // Together, since checking the package's own types is most of the work.
  compile("program.ts", "main.ts");
});

test("under Node, the library has its types, its workers and TeX", () => {
  expect(node("program.js")).toBe(`${PRINTED}\n`);
});

async function vite(...args) {
  const child = spawn(process.execPath, [VITE, ...args, "--host", "127.0.0.1"], {
    cwd: app,
    env: { ...process.env, NODE_ENV: undefined },
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => child.kill());
  let printed = "";
  for await (const text of child.stdout.iterator({ destroyOnReturn: false })) {
    printed += stripVTControlCharacters(String(text));
    const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(printed);
    if (address) return address[0];
  }
  throw new Error(`Vite ended: ${printed}`);
}

test.each(someOf(["built", "dev"], 1))(
  "under Vite, %s, so does the documented page",
  async (mode) => {
    const [, page] = /```html\n([^]*?)```/.exec(readFileSync(inProject("docs/library.md"), "utf8"));
    writeFileSync(at("index.html"), `${page}<script type="module" src="/main.ts"></script>`);
    if (mode === "built") node(VITE, "build", "--logLevel", "error");
    const address = await vite(mode === "built" ? "preview" : "dev");
    const browser = await sharedBrowser();
    onTestFinished(() => browser.close());
    const tab = await browser.newPage();
    const [logs, troubles] = [[], []];
    tab.on("console", (message) => message.type() === "log" && logs.push(message.text()));
    tab.on("pageerror", ({ message }) => troubles.push(message));
    await tab.goto(address, { timeout: 0 });
    await expect
      .poll(() => logs.length > 1 || troubles.length > 0, { timeout: 300_000 })
      .toBe(true);
    expect(troubles).toEqual([]);
    expect(logs).toEqual([PRINTED, expect.stringMatching(/^<svg.*A bundled figure/s)]);
    await tab.locator("#chart .scatterlayer path").first().waitFor({ state: "attached" });
  },
);

test("an install holds each large thing once", () => {
  // Each mark is text that the thing has however it was minified, and that nothing else has.
  const marks = {
    Plotly: "plotly-notifier",
    MathJax: "Double exponent: use braces to clarify",
    KaTeX: "KaTeX parse error",
    "three.js": "WebGLRenderer: Context Lost",
  };
  const files = readdirSync(at("node_modules"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) => !path.includes(".vite"))
    .map((path) => ({ path, bytes: readFileSync(path) }));
  for (const [name, mark] of Object.entries(marks)) {
    const holders = files.filter(({ bytes }) => bytes.includes(mark)).map(({ path }) => path);
    expect(holders, name).toHaveLength(1);
  }

  const ours = files.filter(({ path }) => path.startsWith(at("node_modules/shufflelab")));
  const large = ours.filter(({ bytes }) => bytes.length > 20_000);
  const repeated = large.filter(
    (file) => file !== large.find(({ bytes }) => bytes.equals(file.bytes)),
  );
  expect(repeated.map(({ path }) => path)).toEqual([]);
  const fonts = ours.flatMap(({ path }) => /.*(?=-[\w-]{8}\.(woff2?|ttf)$)/.exec(path)?.[0] ?? []);
  expect(fonts.length).toBeGreaterThan(10);
  expect(fonts).toEqual([...new Set(fonts)]);
  expect(files.reduce((sum, { bytes }) => sum + bytes.length, 0)).toBeLessThan(50e6);
});
