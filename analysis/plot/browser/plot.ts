// Keeps a chart drawn in an element, at that element's width.

import type { Chart } from "../chart.ts";
import { PLOTLY_CONFIG } from "../export/formats.ts";
import { layOut } from "../layout.ts";
import { PALETTES } from "../style.ts";
import type { UnitSystem } from "../../model/units.ts";
import { loadPlotly } from "./plotly.ts";

export interface Picture {
  chart: Chart;
  theme: "light" | "dark";
  units: UnitSystem;
  /** A stand-in for a chart that is on its way. It stays a draft, and that chart needs none. */
  isCoarse?: boolean;
}

export interface Plot {
  show(picture: Picture): void;
  resetZoom(): void;
  remove(): void;
}

const FONT = '"Inter Variable", system-ui, sans-serif';
/** A draft is redrawn properly once it has stood this long. */
const REFINE_AFTER_MS = 300;
const NARROW_PX = 520;

function nextFrame(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** A drag sets each end of a range. A double click restores the range as a whole. */
function isZoom(changes: object): boolean {
  return Object.keys(changes).some((key) => /\.range\[[01]\]$/.test(key));
}

/** `onZoom` is told whether the reader has zoomed in. Each new drawing starts whole. */
export function plotIn(
  element: HTMLElement,
  onError: (error: Error) => void,
  onZoom?: (isZoomed: boolean) => void,
): Plot {
  let picture: Picture | undefined;
  let drawn: { picture?: Picture; width?: number } = {};
  let isDrawing = false;
  let isDraft = false;
  let isLarge = false;
  let refining: number | undefined;
  const host = element.appendChild(document.createElement("div"));

  // Only the latest picture is drawn, however many arrive while Plotly is busy.
  async function catchUp(): Promise<void> {
    if (isDrawing) return;
    isDrawing = true;
    try {
      // Plotly measures text, so the font must be there first.
      const [plotly] = await Promise.all([
        loadPlotly(),
        document.fonts.load(`13px ${FONT}`, "aμ−").catch(() => undefined),
      ]);
      for (
        let width = element.clientWidth;
        picture && width > 0 && (drawn.picture !== picture || drawn.width !== width);
        width = element.clientWidth
      ) {
        drawn = { picture, width };
        clearTimeout(refining);
        const style = {
          palette: PALETTES[picture.theme],
          units: picture.units,
          width,
          fontSize: width < NARROW_PX ? 11.5 : 13,
          fontFamily: FONT,
          fontStretch: 1.1,
          isDraft,
          isOnScreen: true,
        };
        const { chart } = picture;
        // A large map's result, its marks and its drawing each fill a frame.
        if (isLarge) await nextFrame();
        const { data, layout } = layOut(chart, style);
        if (isLarge) await nextFrame();
        if (picture !== drawn.picture) continue;
        // On a touch screen a drag must scroll the page.
        const graph = await plotly.react(
          host,
          data,
          { ...layout, dragmode: matchMedia("(pointer: coarse)").matches ? false : "zoom" },
          PLOTLY_CONFIG,
        );
        graph.removeAllListeners("plotly_relayout");
        graph.on("plotly_relayout", (changes) => onZoom?.(isZoom(changes)));
        graph.removeAllListeners("plotly_click");
        // Whatever holds the plot may listen for this.
        graph.on("plotly_click", ({ points: [{ x, y }] }) =>
          element.dispatchEvent(new CustomEvent("pointpick", { bubbles: true, detail: { x, y } })),
        );
        onZoom?.(false);
        if (!drawn.picture.isCoarse && data.some(({ type }) => type === "heatmap"))
          refining = window.setTimeout(refine, REFINE_AFTER_MS);
        element.dataset.draws = String(Number(element.dataset.draws ?? 0) + 1);
      }
    } catch (error) {
      if (picture) onError(error instanceof Error ? error : new Error(String(error)));
    } finally {
      isDrawing = false;
    }
  }

  function refine(): void {
    isDraft = false;
    drawn.width = undefined;
    void catchUp();
  }

  const observer = new ResizeObserver(() => requestAnimationFrame(() => void catchUp()));
  observer.observe(element);
  return {
    show(next) {
      const followsCoarse = drawn.picture?.isCoarse === true;
      isDraft = next.isCoarse === true || (drawn.picture !== undefined && !followsCoarse);
      picture = next;
      isLarge = next.isCoarse === true || followsCoarse;
      void catchUp();
    },
    resetZoom: refine,
    remove() {
      picture = undefined;
      observer.disconnect();
      if (drawn.picture) void loadPlotly().then((plotly) => plotly.purge(host));
    },
  };
}
