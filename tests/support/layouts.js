// Seeded figures of several panels, and a check of their text in a real browser.

import { afterAll, expect } from "vitest";
import { openRenderer } from "../../analysis/cli/render.ts";
import { parseStudy } from "../../analysis/features/studies.ts";
import { parseEdits, parseFormulas, readPoints } from "../../analysis/features/figure/options.ts";
import { planOf } from "../../analysis/features/figure/plots/index.ts";
import { scalesOfPlot } from "../../analysis/features/figure/plots/quantities.ts";
import { printFigureFile, runFigure } from "../../analysis/features/figure/run-figure.ts";
import { namedPanel } from "../../analysis/features/figure/sources.ts";
import { Pool } from "../../analysis/workers/pool.ts";
import { AWKWARD_TITLE, textTroubles } from "./figures.js";
import { sharedBrowser } from "./browser.js";

const PLOTS = [
  ["crown=0.001:0.03:12:log&wax=fast,slow&offset=5", "x=q&y=drift/offset&log=x,y&curve=q"],
  [
    "crown=0:0.016:9&wax=fast,medium,slow&offset=5",
    "x=crown&y=drift&line=y=1,limit&note=0.008,1,here",
  ],
  ["crown=0:0.02:8&mu=0.03:0.12:8&offset=5", "x=crown&y=mu&z=drift"],
  ["angle=-3:3:15&offset=2,6", "x=angle&y=y"],
  ["crown=1e-7:0.01:12:log&offset=5", "x=crown&y=closed_form-drift&log=x"],
  ["distance=100:230:9&offset=-3", "x=time&y=x*x*1e6"],
];
const LABELS = [
  "É",
  "Wide Words, MMM and WWW (mm)",
  AWKWARD_TITLE,
  String.raw`Drift $\frac{\Delta y}{y_0}$ at rest`,
];
const POINTS = "crown,mu,drift,drift ±\n0.004,0.04,1.2,0.1\n0.012,0.04,2.9,0.2\n";

export function seededFigure(seed) {
  let state = 1 + 7919 * seed;
  const pick = (choices) => choices[(state = (state * 48271) % 2147483647) % choices.length];
  const label = () => pick([undefined, undefined, pick(LABELS)]);
  const panel = () => {
    if (pick([0, 0, 0, 0, 1])) return namedPanel(pick(["drift-crown", "path", "hanger-pressure"]));
    const index = pick([...PLOTS.keys()]);
    const [sweep, options] = PLOTS[index].map((query) => [...new URLSearchParams(query)]);
    const bare = parseFormulas(parseStudy("sweep", sweep), options);
    const plot = { ...bare, ...parseEdits(options, scalesOfPlot(planOf(bare))) };
    const points = index < 2 &&
      pick([0, 1]) && { points: readPoints(POINTS, plot), residuals: pick([true, false]) };
    return { ...plot, ...points, xLabel: label(), yLabel: label(), heading: label() };
  };
  const [widthMm, columns, count] = pick([
    [85, 1, 1],
    [85, 2, 4],
    [85, 1, 2],
    [120, 2, 3],
    [175, 2, 4],
    [175, 3, 5],
    [175, 1, 1],
  ]);
  const panels = Array.from({ length: count }, panel);
  if (columns === 1 && count === 1) panels[0].legend = pick(["below", "top-left"]);
  return {
    widthMm,
    columns,
    panels,
    typePt: widthMm / columns < 70 ? pick([6, 7]) : pick([7, 9]),
    title: label(),
    units: pick(["inches", "metric"]),
    greyscale: pick([true, false]),
  };
}

/** Returns a check of one figure's file. Call it at the top of a test file. */
export async function openLayoutCheck() {
  const [pool, renderer, browser] = [new Pool(1), openRenderer(), await sharedBrowser()];
  const page = await browser.newPage({ offline: true });
  afterAll(() => Promise.all([pool.close(), renderer.close(), browser.close()]));
  return async (file) => {
    const chart = await runFigure(pool, file);
    await page.setContent(
      await renderer.render(printFigureFile(chart, file), chart.dataset, "svg", 96),
    );
    // The check allows a pixel or two, which must be those of the layout, not of the paper.
    await page
      .locator("svg")
      .first()
      .evaluate((svg) => {
        for (const side of ["width", "height"]) svg.setAttribute(side, svg.viewBox.baseVal[side]);
      });
    expect(await page.locator("text").count()).toBeGreaterThan(4 * file.panels.length);
    expect(await page.evaluate(textTroubles)).toEqual([]);
  };
}
