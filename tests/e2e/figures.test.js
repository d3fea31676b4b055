import { afterAll, expect, test } from "vitest";
import { openRenderer } from "../../analysis/cli/render.ts";
import { PRESET_NAMES, printFigure } from "../../analysis/plot/export/print.ts";
import { datasetCsv } from "../../analysis/tables/rows/dataset.ts";
import { FIGURE_NAMES } from "../../analysis/features/figure/catalogue.ts";
import { someOf } from "../support/cases.js";
import { chartNamed, textTroubles } from "../support/figures.js";
import { csvRows } from "../support/files.js";
import { sharedBrowser } from "../support/browser.js";

const renderer = openRenderer();
const browser = await sharedBrowser();
const page = await browser.newPage({ offline: true });
afterAll(() => Promise.all([renderer.close(), browser.close()]));

test.each(someOf(FIGURE_NAMES, 3))(
  "%s is all vector, with no text clipped or overlapping at any size",
  async (name) => {
    const chart = await chartNamed(name);
    for (const preset of PRESET_NAMES) {
      const printed = printFigure(chart, {
        preset,
        units: preset === "blog" ? "metric" : "inches",
      });
      const svg = await renderer.render(printed, chart.dataset, "svg", 96);
      await page.setContent(svg);
      expect(await page.evaluate(textTroubles), preset).toEqual([]);
      expect(svg).not.toMatch(/<image|NaN|\bundefined/);
      expect(printed.alt).toMatch(/\d/);
    }
    expect(csvRows(datasetCsv(chart.dataset))).toHaveLength(chart.dataset.count);
  },
);
