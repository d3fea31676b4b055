// The pictures in the docs that are not named figures. Takes the path of the one to make.

import { readFileSync } from "node:fs";
import { parse } from "node:path";
import { parse as parseCsv } from "csv-parse/sync";
import { chromium } from "playwright";
import { findBrowser } from "../../dist/cli/browser.js";
import { drawTo } from "../../dist/cli/render.js";
import { serveSite } from "../../dist/cli/site-server.js";
function workPrecision(path) {
  const rows = parseCsv(readFileSync(path.replace(".svg", ".csv")), { columns: true, cast: true });
  const errors = rows.map(({ error_m }) => error_m);
  const marks = () => ({
    x: {
      label: "Largest error (m)",
      log: true,
      range: [2 * Math.max(...errors), Math.min(...errors) / 2],
    },
    y: { label: "Time a shot (µs)", log: true },
    shape: "usual",
    marks: [...new Set(rows.map(({ solver }) => solver))].map((name, i) => {
      const own = rows.filter(({ solver }) => solver === name);
      const [x, y] = ["error_m", "microseconds"].map((field) => own.map((row) => row[field]));
      return { mark: "line", name, x, y, colour: i, symbol: ["circle", "diamond", "square"][i] };
    }),
  });
  const chart = {
    title: "Work against precision",
    finding: () => "",
    caption: () => "On one core.",
    methods: [],
    dataset: { columns: [] },
    marks,
  };
  return drawTo(path, "out", chart, { preset: "blog" });
}

const screenshot = (link) => async (path) => {
  const [base] = await serveSite("127.0.0.1", [0]);
  const browser = await chromium.launch({ executablePath: await findBrowser() });
  const page = await browser.newPage({ viewport: { width: 1280, height: 830 } });
  // With no graphics card, the table takes a while to draw.
  page.setDefaultTimeout(180_000);
  await page.goto(base + link);
  await page.locator(".plot[data-draws], .stage[aria-busy=false]").first().waitFor();
  await page.waitForTimeout(2000);
  await page.screenshot({ path });
  await browser.close();
};

const PICTURES = {
  "work-precision": workPrecision,
  workbench: screenshot("#/sweep"),
  play: screenshot("#/play?seed=1"),
};
await PICTURES[parse(process.argv[2]).name](process.argv[2]);
process.exit(0);
