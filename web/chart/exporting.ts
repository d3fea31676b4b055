// Makes each export format in the browser, from the same figure as the command uses.

import { download, svgOf } from "../../analysis/plot/browser/index.ts";
import type { Dataset } from "../../analysis/plot/chart.ts";
import {
  standaloneHtml,
  type FigureFormat,
  figureText,
} from "../../analysis/plot/export/formats.ts";
import { pixelSize, type Figure } from "../../analysis/plot/export/print.ts";
import { withDpi } from "../../analysis/plot/export/png.ts";
import { PLOTLY_URL } from "./plotly-url.ts";

export function svgUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

async function pngOf(figure: Figure, dpi: number): Promise<Uint8Array<ArrayBuffer>> {
  const { width, height } = pixelSize(figure, dpi);
  const image = new Image();
  image.src = svgUrl(await svgOf(figure));
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob)
    throw new Error(
      `This browser cannot make a picture of ${String(width)} × ${String(height)} pixels. Lower the DPI.`,
    );
  return withDpi(new Uint8Array(await blob.arrayBuffer()), dpi);
}

async function plotlySource(): Promise<string> {
  const response = await fetch(PLOTLY_URL);
  if (!response.ok) throw new Error("The charting library could not be fetched, to embed it.");
  return response.text();
}

export async function exportFigure(
  format: FigureFormat,
  figure: Figure,
  dataset: Dataset,
  dpi: number,
): Promise<void> {
  const name = `${
    figure.title
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "figure"
  }.${format}`;
  if (format === "pdf") {
    const { pdfOf } = await import("./pdf.ts");
    download(name, [await pdfOf(await svgOf(figure), figure)], "application/pdf");
  } else if (format === "svg") download(name, [await svgOf(figure)], "image/svg+xml");
  else if (format === "png") download(name, [await pngOf(figure, dpi)], "image/png");
  else if (format === "html")
    download(name, [standaloneHtml(figure, await plotlySource())], "text/html");
  else download(name, [String(figureText(figure, dataset, format))], "text/plain");
}
