// The package as somebody else gets it: from a tarball and from a git URL, into an empty folder.

import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { inProject, scratch } from "../support/files.js";
import { PINNED } from "../support/pinned.js";

const run = (line, cwd) => execSync(line, { cwd, encoding: "utf8", stdio: "pipe" });

const SOURCES = {
  "a tarball"(at) {
    const name = run(`npm pack --silent --pack-destination "${at()}"`, inProject("")).trim();
    return at(name.split("\n").at(-1));
  },
  "a git URL"(at) {
    const isBuilt = (path) => ["node_modules", "dist", ".git"].includes(basename(path));
    cpSync(inProject(""), at("source"), { recursive: true, filter: (path) => !isBuilt(path) });
    run(
      "git init -q && git add -A && git -c user.name=test -c user.email=test@example.invalid commit -qm source",
      at("source"),
    );
    return `git+${pathToFileURL(at("source")).href}`;
  },
};

test.each(Object.keys(SOURCES))(
  "installed from %s, it draws, serves and computes",
  async (source) => {
    const at = scratch();
    const home = at("app");
    mkdirSync(home);
    writeFileSync(at("app/package.json"), '{ "type": "module" }');
    run(`npm install --no-audit --no-fund --prefer-offline "${SOURCES[source](at)}"`, home);

    run("npx shufflelab chart drift-crown --out drift.pdf", home);
    expect(readFileSync(at("app/drift.pdf"), "latin1")).toMatch(/^%PDF/);

    const main = at("app/node_modules/shufflelab/dist/cli/main.js");
    const server = spawn(process.execPath, [main, "serve", "--port", "0"]);
    onTestFinished(() => server.kill());
    const [address] = /http:\S+/.exec(await once(server.stdout, "data"));
    for (const path of ["", "notebooks/1-drift.html", "plotly.min.js", "licenses.txt"])
      expect((await fetch(address + path)).status, path).toBe(200);

    const program = `import { openLab } from "shufflelab";
    const lab = openLab();
    console.log((await lab.sweep(${JSON.stringify(PINNED.sweep)})).digest);
    await lab.close();`;
    writeFileSync(at("app/main.js"), program);
    expect(run("node main.js", home)).toBe(`${PINNED.digest}\n`);
  },
);
