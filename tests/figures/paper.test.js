// Tables for a paper.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openLab } from "../../analysis/index.ts";
import { datasetOf } from "../../analysis/plot/chart.ts";
import { paperTable } from "../../analysis/plot/export/paper.ts";
import { output, refusal } from "../support/command.js";
import { scratch } from "../support/files.js";

const NAMES = ["[R&D] 50% _a_ #1", String.raw`\input{x} $y$ ~^|<b>`, "*Zoë--μ", "漂"];

async function written(at, format) {
  writeFileSync(
    at("rows.csv"),
    `who,offset\n${NAMES.map((name, i) => `${name},${-i}`).join("\n")}\n`,
  );
  await output(
    "batch --crown 0 --distance 200 --only who,offset_m,x_m --out",
    at(`rows.${format}`),
    at("rows.csv"),
  );
  return readFileSync(at(`rows.${format}`), "utf8");
}

test("Markdown has units in its header, and users' text stays text", async () => {
  expect((await written(scratch(), "md")).split("\n").slice(0, 4)).toEqual([
    "| who | Offset (in) | x (in) |",
    "| :-- | --: | --: |",
    String.raw`| \[R\&D\] 50% \_a\_ #1 | 0 | 206 |`,
    String.raw`| \\input{x} \$y\$ \~\^\|\<b\> | -1 | 206 |`,
  ]);
});

test("a value has the digits that its interval allows", () => {
  const columns = ["drift_m", "drift_low_m", "drift_high_m"].map((field) => ({
    field,
    label: field,
  }));
  const rows = [
    [0.0323456, 0.0311, 0.0336],
    [0.0323456, 0.03233, 0.03236],
  ];
  expect(paperTable(datasetOf(columns, rows), "md", "metric").split("\n").slice(2, 4)).toEqual([
    "| 32.3 | 31.1 | 33.6 |",
    "| 32.346 | 32.330 | 32.360 |",
  ]);
});

test("a unit that has no other spelling stays SI, and is named", async () => {
  const at = scratch();
  await output("sweep --offset 0.1m,0.2m --column area=offset^2 --only area_m2 --out", at("a.md"));
  expect(readFileSync(at("a.md"), "utf8")).toBe("| area\\_m2 |\n| --: |\n| 0.01 |\n| 0.04 |\n");
  await output("hanger --overhang 0.5 --only moment_n_m --out", at("b.md"));
  expect(readFileSync(at("b.md"), "utf8")).toContain("| moment\\_n\\_m |");
});

test("a sweep's table is the same from the command and the library, and a long one is refused at once", async () => {
  const [at, lab, parts] = [scratch(), openLab({ workers: 1 }), []];
  await output("sweep --mu 0.04,0.1 --offset 0.1m --units metric --out", at("a.tex"));
  const study = {
    kind: "sweep",
    shot: { offset: 0.1 },
    axes: [{ name: "mu", values: [0.04, 0.1] }],
  };
  await lab.write(study, (bytes) => parts.push(bytes), { format: "tex", units: "metric" });
  await lab.close();
  const text = readFileSync(at("a.tex"), "utf8");
  expect(Buffer.concat(parts).toString()).toBe(text);
  expect(text).toMatch(/toprule\nFriction \$\\mu\$ & End x \(mm\).*\n.midrule\n\$0.04\$ & /);
  expect(await refusal("sweep --mu 0.04:0.1:1e8 --out", at("b.md"))).toMatch(/at most 2,000 rows/);
});

test("[long] the LaTeX tables compile with pdflatex, and show the text as it was typed", async () => {
  const at = scratch();
  await written(at, "tex");
  await output(
    "sweep --crown 1e-12,0.01 --offset 5 --angle -0.1,0 --spin 1 --column k=drift^2 --out",
    at("sweep.tex"),
  );
  await output("fit --example --out", at("tracks.csv"));
  await output("fit --out", at("fit.tex"), at("tracks.csv"));
  const inputs = ["rows", "fit", "sweep"].map((name) => `\\input{${name}}\n\n`).join("");
  writeFileSync(
    at("paper.tex"),
    String.raw`\documentclass{article}\usepackage{booktabs}\begin{document}${inputs}\end{document}`,
  );
  execFileSync("pdflatex", ["-halt-on-error", "-no-shell-escape", "paper.tex"], { cwd: at() });
  const text = execFileSync("pdftotext", ["-layout", at("paper.pdf"), "-"], {
    encoding: "utf8",
  }).normalize();
  for (const shown of [
    "[R&D] 50%",
    String.raw`\input{x} $y$`,
    "|<b>",
    "*Zoë--",
    "[U+6F02]",
    "Crown (in)",
  ])
    expect(text).toContain(shown);
});
