// Turns a figure into a file. SVG, PNG and PDF are drawn by an installed browser.

import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import type { AnyChart, Dataset } from "../plot/chart.ts";
import {
  finishedSvg,
  plotlyJson,
  printPage,
  standaloneHtml,
  type FigureFormat,
  figureText,
} from "../plot/export/formats.ts";
import {
  DEFAULT_DPI,
  pixelSize,
  printFigure,
  type Figure,
  type FigureOptions,
} from "../plot/export/print.ts";
import { withDpi } from "../plot/export/png.ts";
import { launchBrowser } from "./browser.ts";
import { figureFormatOf, withOutput } from "./output.ts";
import { siteFile } from "./site-server.ts";
import type * as PlotlyModule from "plotly.js-dist";

/** In the browser's page. */
declare const Plotly: typeof PlotlyModule;

const plotlySource = (): string => readFileSync(siteFile("plotly.min.js"), "utf8");

async function openPage(): Promise<Page> {
  const content = plotlySource();
  const page = await (await launchBrowser()).newPage();
  await page.addScriptTag({ content });
  return page;
}

export interface Renderer {
  render(
    figure: Figure,
    dataset: Dataset,
    format: FigureFormat,
    dpi: number,
  ): Promise<string | Uint8Array>;
  close(): Promise<void>;
}

/** The browser starts only if a format needs it, and then serves every figure. */
export function openRenderer(): Renderer {
  let page: Page | undefined;
  return {
    async render(figure, dataset, format, dpi) {
      const text = figureText(figure, dataset, format);
      if (text !== undefined) return text;
      if (format === "html") return standaloneHtml(figure, plotlySource());
      const pixels = pixelSize(figure, dpi);
      page ??= await openPage();
      const draw = (json: string): Promise<string> => {
        const { data, layout } = JSON.parse(json) as Figure;
        return Plotly.toImage(
          { data, layout },
          { format: "svg", width: layout.width ?? null, height: layout.height ?? null },
        );
      };
      const svg = finishedSvg(await page.evaluate(draw, plotlyJson(figure)), figure);
      if (format === "svg") return svg;
      // Setting the content keeps the page's scripts, and so Plotly.
      await page.setContent(printPage(svg, figure));
      if (format === "pdf") return page.pdf({ preferCSSPageSize: true, printBackground: true });
      await page.setViewportSize(pixels);
      await page.addStyleTag({ content: "svg { width: 100vw; height: 100vh }" });
      return withDpi(await page.screenshot({ type: "png" }), dpi);
    },
    close: async () => page?.context().browser()?.close(),
  };
}

/** Writes a chart in the format that the path's ending asks for. `option` named the path. */
export async function drawTo(
  path: string | undefined,
  option: string,
  chart: AnyChart,
  { dpi = DEFAULT_DPI, ...options }: FigureOptions & { dpi?: number },
): Promise<Figure> {
  const format = figureFormatOf(path, option);
  const figure = printFigure(chart, options);
  pixelSize(figure, dpi);
  const renderer = openRenderer();
  try {
    await withOutput(path, option, async (write) =>
      write(await renderer.render(figure, chart.dataset, format, dpi)),
    );
  } finally {
    await renderer.close();
  }
  return figure;
}
