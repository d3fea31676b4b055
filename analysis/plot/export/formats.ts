// The files that a figure is exported as. Drawing the SVG itself takes a browser.

import { datasetCsv } from "../../tables/rows/dataset.ts";
import { escaped } from "../captions/text.ts";
import type { Dataset } from "../chart.ts";
import { PAPER_FORMATS, isPaperFormat, paperTable } from "./paper.ts";
import type { Figure } from "./print.ts";

export const FIGURE_FORMATS = [
  "svg",
  "png",
  "pdf",
  "html",
  "json",
  "csv",
  ...PAPER_FORMATS,
] as const;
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

/** Nothing moves until Play is pressed. With reduced motion it then shows a few steps, slowly. */
const PLAYER = `
const [range, play, shown] = ["step", "play", "shown"].map((id) => document.getElementById(id));
const last = slider.steps.length - 1;
let timer;
function show(at) {
  range.value = at;
  range.setAttribute("aria-valuetext", (shown.textContent = slider.steps[at]));
  Plotly.react("plot", slider.data.filter(({ step = at }) => step === at), layout, config);
}
function stop() {
  timer = clearInterval(timer);
  play.textContent = "Play";
}
range.oninput = () => (stop(), show(range.valueAsNumber));
play.onclick = () => {
  if (timer) return stop();
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const stride = isCalm ? Math.ceil(last / 5) : 1;
  const ms = isCalm ? 1000 : 1000 * (slider.seconds ?? Math.min(0.8, 5 / last));
  const [from, began] = [range.valueAsNumber % last, performance.now()];
  play.textContent = "Pause";
  show(from);
  timer = setInterval(() => {
    const at = Math.min(last, from + stride * Math.floor((performance.now() - began) / ms));
    if (at !== range.valueAsNumber) show(at);
    if (at === last) stop();
  }, 16);
};
show(0);`;

/** One file that works offline. `plotlySource` is the library's minified script. */
export function standaloneHtml(
  { data, layout, slider, title, caption, alt }: Figure,
  plotlySource: string,
): string {
  // No "<" may reach the page from inside a script.
  const figure = JSON.stringify({
    ...(slider ? { slider } : { data }),
    layout,
    config: PLOTLY_CONFIG,
  }).replaceAll("<", "\\u003c");
  const css = `figure { max-width: ${String(layout.width)}px; margin: 2rem auto } #plot { overflow-x: auto } figcaption, p, button { font: 14px/1.5 Arial, Helvetica, sans-serif } figcaption, p { margin: 0.5rem; color: #444 } p { display: flex; gap: 1em; align-items: center } input { flex: 1; min-width: 0 } button, #shown { min-width: 5.5em }`;
  const plot = `<div id="plot" role="img" tabindex="0" aria-label="${escaped(alt).replaceAll('"', "&quot;")}"></div>`;
  const controls = slider
    ? `<p><button id="play">Play</button><label for="step">${escaped(slider.label)}</label><input id="step" type="range" max="${String(slider.steps.length - 1)}"><span id="shown"></span></p>`
    : "";
  const start = slider
    ? `const { slider, layout, config } = ${figure};${PLAYER}`
    : `Plotly.newPlot("plot", ${figure});`;
  const scripts = `<script>${plotlySource.replace(/<(\/script|!--)/gi, "\\x3c$1")}</script>\n<script>${start}</script>`;
  return htmlPage(
    title,
    css,
    `<main><figure>${plot}${controls}<figcaption>${escaped(caption)}</figcaption></figure></main>\n${scripts}`,
  );
}

/** Undefined for a format that needs Plotly. */
export function figureText(
  figure: Figure,
  dataset: Dataset,
  format: FigureFormat,
): string | undefined {
  if (format === "json") return plotlyJson(figure);
  if (format === "csv") return datasetCsv(dataset);
  return isPaperFormat(format) ? paperTable(dataset, format, figure.units) : undefined;
}
