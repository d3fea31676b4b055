// Plotly takes several frames to redraw a map. So while only the values change, they are painted
// over its drawing, which is replaced once they rest.

import type { Picture, Plot } from "../../analysis/plot/browser/plot.ts";
import { layOut } from "../../analysis/plot/layout.ts";
import { PALETTES } from "../../analysis/plot/style.ts";
import { paintBands, paintBar, type MapFigure } from "./map-canvas.ts";

/** Plotly's element, with the figure that it last drew. */
type Graph = HTMLElement & MapFigure & { once(event: string, listener: () => void): void };

const REST_MS = 300;

const isMap = ({ type }: { type?: string }): boolean => type === "contour" || type === "heatmap";

/** All that the canvases leave showing. A zoom changes the ranges. */
function surroundings({ data, layout }: MapFigure): string {
  const { xaxis, yaxis, paper_bgcolor } = layout;
  const axes = [xaxis, yaxis].map(({ type, range, title }) => [type, range, title?.text]);
  const keys = data.filter((trace) => !isMap(trace)).map(({ name }) => name);
  return JSON.stringify([axes, paper_bgcolor, data[0].hovertemplate, keys]);
}

function draftOf(
  { chart, theme, units }: Picture,
  { layout: { width, font } }: MapFigure,
): MapFigure | undefined {
  const type = { fontSize: font.size, fontFamily: font.family };
  try {
    return layOut(chart, {
      palette: PALETTES[theme],
      units,
      width,
      ...type,
      isDraft: true,
    }) as MapFigure;
  } catch {
    // The plot will meet the same fault, and report it.
    return undefined;
  }
}

/** For a plot whose maps have no other marks on them. */
export function withLiveMap(plot: Plot, element: HTMLElement): Plot {
  const [bands, bar] = [document.createElement("canvas"), document.createElement("canvas")];
  const graphIn = () => element.querySelector<Graph>(".js-plotly-plot");
  let handed: { picture: Picture; draws?: string } | undefined;
  let resting: number | undefined;

  function paint(picture: Picture): boolean {
    const graph = graphIn();
    const isBehind = handed?.draws === element.dataset.draws;
    if (!graph?.data.some(isMap) || isBehind || picture.isCoarse || handed?.picture.isCoarse)
      return false;
    const next = draftOf(picture, graph);
    if (!next?.data.some(isMap) || surroundings(next) !== surroundings(graph)) return false;
    if (!paintBar(bar, next.data[0], graph)) return false;
    paintBands(bands, next.data[0], graph);
    // They also keep the pointer from the old numbers.
    if (!bands.isConnected) graph.querySelector(".svg-container")?.append(bands, bar);
    element.setAttribute("aria-busy", "true");
    element.dataset.draws = String(Number(element.dataset.draws) + 1);
    return true;
  }

  function hand(picture: Picture): void {
    handed = { picture, draws: element.dataset.draws };
    if (bands.isConnected)
      graphIn()?.once("plotly_react", () => {
        for (const canvas of [bands, bar]) canvas.remove();
        element.removeAttribute("aria-busy");
      });
    plot.show(picture);
  }

  function settle(picture: Picture): void {
    hand(picture);
    // This skips Plotly's own draft.
    plot.resetZoom();
  }

  return {
    ...plot,
    show(picture) {
      clearTimeout(resting);
      if (paint(picture)) resting = window.setTimeout(() => settle(picture), REST_MS);
      else hand(picture);
    },
    remove() {
      clearTimeout(resting);
      plot.remove();
    },
  };
}
