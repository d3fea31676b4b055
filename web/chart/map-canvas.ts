// Paints a map's draft, and its colour bar, in the places that Plotly gave to another map's.

import type { Box } from "../../analysis/plot/panels/panel.ts";

interface MapAxis {
  type: string;
  range: number[];
  domain: number[];
  title?: { text: string };
}

interface MapTrace extends Record<"x" | "y", number[]>, Record<"zmin" | "zmax", number> {
  type: string;
  /** These two are of the legend's key for blank cells. */
  name?: string;
  marker?: { color: string };
  hovertemplate: string;
  z: (number | null)[][];
  /** In a draft, two stops for each band, as rgb(). */
  colorscale: [number, string][];
  colorbar: Record<"x" | "thickness", number> & {
    tickvals: number[];
    ticktext: string[];
    tickfont: { size: number };
  };
}

/** What is read of a figure that `layOut` has made from a map. */
export interface MapFigure {
  data: MapTrace[];
  layout: Record<"xaxis" | "yaxis", MapAxis> &
    Record<"width" | "height", number> & {
      paper_bgcolor: string;
      margin: { t: number };
      font: { size: number; family: string; color: string };
    };
}

/** In ems. Labels may take this much of the gap before the bar's title. */
const SPARE_ROOM = 0.6;
const MAX_SQUEEZE = 1.35;
/** px, as Plotly has it. */
const LABEL_GAP = 2.5;

function frameOf({ xaxis, yaxis, width, height, margin }: MapFigure["layout"]): Box {
  const [left, right] = xaxis.domain.map((share) => Math.round(share * width));
  const [bottom, top] = yaxis.domain.map((share) =>
    Math.round(height - share * (height - margin.t)),
  );
  return { left, top, width: right - left, height: bottom - top };
}

function place(canvas: HTMLCanvasElement, box: Box, background: string, density = 1) {
  const sides = Object.entries(box).map(([side, size]) => `${side}: ${String(size)}px;`);
  canvas.style.cssText = `position: absolute; ${sides.join(" ")} background: ${background}`;
  const [width, height] = [box.width, box.height].map((size) => Math.round(size * density));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.setTransform(density, 0, 0, density, 0, 0);
  return context;
}

const coloursOf = ({ colorscale }: MapTrace): string[] =>
  colorscale.filter((_, stop) => stop % 2 === 0).map(([, colour]) => colour);

/** Each pixel's place among the grid's lines: 2.5 is halfway from the third to the fourth. */
function placesAmong(given: number[], { type }: MapAxis, pixels: number): Float64Array {
  const lines = type === "log" ? given.map(Math.log10) : given;
  const shares = lines.map((at) => (at - lines[0]) / (lines[lines.length - 1] - lines[0]));
  let line = 0;
  return Float64Array.from({ length: pixels }, (_, pixel) => {
    const share = (pixel + 0.5) / pixels;
    while (shares[line + 1] <= share) line++;
    return line + (share - shares[line]) / (shares[line + 1] - shares[line]);
  });
}

/** A pixel beside a missing value is left clear. */
function paintRow(
  pixels: Uint32Array,
  levels: Float64Array,
  columns: Float64Array,
  colours: Uint32Array,
): void {
  for (let i = 0; i < columns.length; i++) {
    const column = columns[i] | 0;
    const level = levels[column] + (columns[i] - column) * (levels[column + 1] - levels[column]);
    if (!Number.isNaN(level))
      pixels[i] = colours[Math.max(0, Math.min(colours.length - 1, level | 0))];
  }
}

/** A new one in every frame would keep the collector busy. */
let image: ImageData | undefined;

export function paintBands(
  canvas: HTMLCanvasElement,
  map: MapTrace,
  { data, layout }: MapFigure,
): void {
  const { x, y, z, zmin, zmax } = map;
  const { xaxis, yaxis, paper_bgcolor: paper } = layout;
  const blank = data.find(({ marker }) => marker)?.marker?.color ?? paper;
  const frame = frameOf(layout);
  const { width, height } = frame;
  const context = place(canvas, frame, `linear-gradient(${blank}, ${blank}) ${paper}`);
  const channels = coloursOf(map).flatMap((rgb) => [...(rgb.match(/\d+/g) ?? []), 255]);
  const colours = new Uint32Array(Uint8Array.from(channels, Number).buffer);
  if (image?.width !== width || image.height !== height) image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer).fill(0);
  const columns = placesAmong(x, xaxis, width);
  const levels = new Float64Array(x.length);
  placesAmong(y, yaxis, height).forEach((at, up) => {
    const row = Math.floor(at);
    for (let i = 0; i < levels.length; i++) {
      const value = (row + 1 - at) * (z[row][i] ?? NaN) + (at - row) * (z[row + 1][i] ?? NaN);
      levels[i] = (colours.length * (value - zmin)) / (zmax - zmin);
    }
    paintRow(pixels.subarray((height - 1 - up) * width), levels, columns, colours);
  });
  context.putImageData(image, 0, 0);
}

/** False, with nothing painted, if its labels have markup or need more room than was left. */
export function paintBar(
  canvas: HTMLCanvasElement,
  map: MapTrace,
  { data, layout }: MapFigure,
): boolean {
  const { x, thickness, tickfont, ticktext: drawnLabels } = data[0].colorbar;
  const { tickvals, ticktext: labels } = map.colorbar;
  const { size } = tickfont;
  const font = `${String(size)}px ${layout.font.family}`;
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.font = font;
  const widest = (texts: string[]) =>
    Math.max(...texts.map((text) => context.measureText(text).width));
  const room = widest(drawnLabels) + SPARE_ROOM * size;
  if (widest(labels) > MAX_SQUEEZE * room || /[<&]/.test([labels, drawnLabels].join()))
    return false;

  const { top, height } = frameOf(layout);
  const [barWidth, overhang] = [Math.round(thickness), Math.ceil(size)];
  const box = {
    ...{ left: Math.round(x * layout.width), width: Math.ceil(barWidth + LABEL_GAP + room) },
    ...{ top: top - overhang, height: height + 2 * overhang },
  };
  place(canvas, box, layout.paper_bgcolor, devicePixelRatio);
  context.clearRect(0, 0, box.width, box.height);
  coloursOf(map).forEach((colour, band, { length }) => {
    context.fillStyle = colour;
    context.fillRect(0, overhang, barWidth, Math.round(height * (1 - band / length)));
  });
  Object.assign(context, { font, fillStyle: layout.font.color });
  labels.forEach((label, i) => {
    const down = (map.zmax - tickvals[i]) / (map.zmax - map.zmin);
    context.fillText(label, barWidth + LABEL_GAP, overhang + down * height + 0.35 * size, room);
  });
  return true;
}
