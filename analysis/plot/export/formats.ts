// The files that a figure is exported as. Drawing the SVG itself takes a browser.

import { escaped } from "../captions/text.ts";
import type { Figure } from "./print.ts";

export const FIGURE_FORMATS = ["svg", "png", "pdf", "html", "json", "csv"] as const;
export type FigureFormat = (typeof FIGURE_FORMATS)[number];

export const PLOTLY_CONFIG = {
  showSendToCloud: false,
  displaylogo: false,
  displayModeBar: false,
  showTips: false,
} as const;

/** The JSON that Plotly's own tools read, with the words beside it, under `about`. */
export function plotlyJson({ data, layout, caption, alt, widthMm, heightMm }: Figure): string {
  return `${JSON.stringify({ data, layout, about: { caption, alt, width_mm: widthMm, height_mm: heightMm } })}\n`;
}

/** Gives the data URL from Plotly.toImage its size on paper, a title and a description. */
export function finishedSvg(dataUrl: string, { title, alt, widthMm, heightMm }: Figure): string {
  // The legend's scroll bar has no size, but its colour would count against a greyscale figure.
  const svg = decodeURIComponent(dataUrl.slice(dataUrl.indexOf(",") + 1)).replace(
    /<rect class="scrollbar"[^>]*>/g,
    "",
  );
  return svg.replace(/<svg[^>]*>/, (tag) => {
    const sized = tag
      .replace(/ width="[^"]*"/, ` width="${String(widthMm)}mm"`)
      .replace(/ height="[^"]*"/, ` height="${String(heightMm)}mm" role="img"`);
    return `${sized}<title>${escaped(title)}</title><desc>${escaped(alt)}</desc>`;
  });
}

function htmlPage(title: string, css: string, body: string): string {
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${escaped(title || "Figure")}</title><style>${css}</style>`;
  return `<!doctype html>\n<html lang="en"><head>${head}</head><body>${body}</body></html>\n`;
}

/** A page of exactly the figure's size, to print as PDF. */
export function printPage(svg: string, { title, widthMm, heightMm }: Figure): string {
  const css = `@page { size: ${String(widthMm)}mm ${String(heightMm)}mm; margin: 0 } body { margin: 0 } svg { position: fixed; top: 0; left: 0 }`;
  return htmlPage(title, css, svg);
}

/** One file that works offline. `plotlySource` is the library's minified script. */
export function standaloneHtml(
  { data, layout, title, caption, alt }: Figure,
  plotlySource: string,
): string {
  // No "<" may reach the page from inside a script.
  const figure = JSON.stringify({ data, layout, config: PLOTLY_CONFIG }).replaceAll("<", "\\u003c");
  const css = `figure { max-width: ${String(layout.width)}px; margin: 2rem auto; overflow-x: auto } figcaption { margin: 0.5rem; color: #444; font: 14px/1.5 Arial, Helvetica, sans-serif }`;
  const plot = `<div id="plot" role="img" aria-label="${escaped(alt).replaceAll('"', "&quot;")}"></div>`;
  const scripts = `<script>${plotlySource.replace(/<(\/script|!--)/gi, "\\x3c$1")}</script>\n<script>Plotly.newPlot("plot", ${figure});</script>`;
  return htmlPage(
    title,
    css,
    `<main><figure>${plot}<figcaption>${escaped(caption)}</figcaption></figure></main>\n${scripts}`,
  );
}
