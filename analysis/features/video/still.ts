// A film's first frame, drawn on: a grid to read the corners from, and what the tracker found.

import { clamp, hypot } from "../../maths/elementary.ts";
import type { Size } from "../../tables/read/tracks/camera.ts";
import type { Point } from "../../tables/read/tracks/corners.ts";
import { planesOf, type Frame } from "./film.ts";

type Colour = readonly [number, number, number];

export interface Mark {
  points: readonly Point[];
  /** Written beside its last point. Digits only. */
  label?: string;
}

/** Three cells by five, a row to each octal digit. */
const DIGITS = [
  0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717,
];
const [WHITE, BLACK, OUTLINE, TRACK]: Colour[] = [
  [255, 255, 255],
  [0, 0, 0],
  [255, 40, 40],
  [0, 90, 255],
];

/** By BT.601, which is near enough for a picture to point at. */
function coloursOf(frame: Frame): Uint8ClampedArray {
  const [{ width, height, data }, { stride, blue, red }] = [frame, planesOf(frame)];
  const pixels = new Uint8ClampedArray(3 * width * height);
  for (let at = 0; at < width * height; at++) {
    const chroma = ((at / width) >> 1) * stride + ((at % width) >> 1);
    const [luma, b, r] = [
      1.164 * (data[at] - 16),
      data[blue + chroma] - 128,
      data[red + chroma] - 128,
    ];
    pixels.set([luma + 1.596 * r, luma - 0.392 * b - 0.813 * r, luma + 2.017 * b], 3 * at);
  }
  return pixels;
}

/** Red, green and blue bytes. The grid counts the film's own pixels, and the marks are in the frame's. */
export function drawStill(frame: Frame, film: Size, marks: readonly Mark[]): Uint8Array {
  const [{ width, height }, pixels] = [frame, coloursOf(frame)];
  const [scale, cell] = [
    width / film.width,
    Math.max(2, Math.round(Math.max(width, height) / 600)),
  ];
  function fill(
    left: number,
    top: number,
    wide: number,
    tall: number,
    colour: Colour,
    share = 1,
  ): void {
    for (let v = Math.max(0, top | 0); v < Math.min(height, (top | 0) + tall); v++)
      for (let u = Math.max(0, left | 0); u < Math.min(width, (left | 0) + wide); u++)
        colour.forEach((level, i) => {
          const at = 3 * (v * width + u) + i;
          pixels[at] += share * (level - pixels[at]);
        });
  }
  function write(text: string, left: number, top: number): void {
    fill(left, top, (4 * text.length + 1) * cell, 7 * cell, BLACK, 0.7);
    Array.from(text, Number).forEach((digit, place) => {
      for (let k = 0; k < 15; k++)
        if ((DIGITS[digit] >> (14 - k)) & 1)
          fill(
            left + (1 + 4 * place + (k % 3)) * cell,
            top + (1 + Math.floor(k / 3)) * cell,
            cell,
            cell,
            WHITE,
          );
    });
  }
  const side = Math.max(film.width, film.height);
  const step = [50, 100, 200, 500].find((each) => side <= 20 * each) ?? 1000;
  for (let at = step; at < side; at += step) {
    fill(at * scale, 0, 1, height, WHITE, 0.5);
    fill(0, at * scale, width, 1, WHITE, 0.5);
    write(String(at), at * scale + 1, 0);
    write(String(at), 0, at * scale + 1);
  }
  for (const { points, label } of marks) {
    points.slice(1).forEach(([u, v], i) => {
      const [du, dv] = [points[i][0] - u, points[i][1] - v];
      // A mistaken corner may lie far outside the picture.
      const count = clamp(Math.ceil(hypot(du, dv)), 1, 10 * side);
      for (let k = 0; k <= count; k++)
        fill(
          u + (du * k) / count,
          v + (dv * k) / count,
          cell >> 1,
          cell >> 1,
          label ? TRACK : OUTLINE,
        );
    });
    if (label) write(label, ...points[points.length - 1]);
  }
  return new Uint8Array(pixels.buffer);
}
