import { finishedSvg } from "../export/formats.ts";
import type { Figure } from "../export/print.ts";
import { loadPlotly } from "./plotly.ts";

/** The text of a figure's SVG file, at its size on paper. */
export async function svgOf(figure: Figure): Promise<string> {
  const { data, layout } = structuredClone(figure);
  const plotly = await loadPlotly();
  return finishedSvg(
    await plotly.toImage(
      { data, layout },
      { format: "svg", width: layout.width ?? null, height: layout.height ?? null },
    ),
    figure,
  );
}
