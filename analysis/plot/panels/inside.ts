// What stands inside a frame: a legend in a corner, and labels at places in the data.

import { InputError } from "../../model/input-error.ts";
import { GAPS, type Types } from "./cell.ts";
import type { Framed } from "./frames.ts";
import { drawLegend, type Sheet } from "./legend.ts";
import { heightOf, letter, widthOf, wrap } from "./lettering.ts";
import type { Box } from "./panel.ts";
import { shareOf } from "./ticks.ts";
import { clamp } from "../../maths/elementary.ts";

function overlap(a: Box, b: Box): boolean {
  return (
    a.left < b.left + b.width &&
    b.left < a.left + a.width &&
    a.top < b.top + b.height &&
    b.top < a.top + a.height
  );
}

/** The free place in `area` nearest to where the box is wanted. */
function nearestFree(wanted: Box, area: Box, taken: readonly Box[]): Box | undefined {
  const { width, height } = wanted;
  if (width > area.width || height > area.height) return undefined;
  const lefts = [
    wanted.left,
    ...taken.flatMap((box) => [box.left - width - 4, box.left + box.width + 4]),
  ];
  const tops = [
    wanted.top,
    ...taken.flatMap((box) => [box.top - height - 1, box.top + box.height + 1]),
  ];
  const distance = ({ left, top }: Box): number => Math.hypot(left - wanted.left, top - wanted.top);
  return lefts
    .flatMap((left) =>
      tops.map((top) => ({
        ...{ width, height, left: clamp(left, area.left, area.left + area.width - width) },
        top: clamp(top, area.top, area.top + area.height - height),
      })),
    )
    .filter((box) => !taken.some((other) => overlap(box, other)))
    .sort((a, b) => distance(a) - distance(b))
    .at(0);
}

export function drawInside({ cell, dressing, frame }: Framed, types: Types, sheet: Sheet): void {
  const [x, y] = ["x", "y"].map((id) => cell.axes.filter((axis) => axis.id === id)[0]);
  const { small, style } = types;
  const gap = 0.6 * GAPS.edge * style.fontSize;
  const height = frame.height * (y.domain[1] - y.domain[0]);
  const top = frame.top + frame.height * (1 - y.domain[1]);
  const area = {
    left: frame.left + gap,
    top: top + gap,
    width: frame.width - 2 * gap,
    height: height - 2 * gap,
  };
  const taken: Box[] = [];
  const take = (wanted: Box, problem: string): Box => {
    const box = nearestFree(wanted, area, taken);
    if (!box) throw new InputError(problem);
    taken.push(box);
    return box;
  };

  const clear = (box: Box): void => {
    sheet.shapes.push({
      ...{ type: "rect", xref: "paper", yref: "paper", xanchor: 0, yanchor: 1 },
      ...{
        xsizemode: "pixel",
        ysizemode: "pixel",
        x0: box.left - gap / 2,
        x1: box.left + box.width + gap / 2,
      },
      ...{ y0: -box.top, y1: -box.top - box.height, line: { width: 0 } },
      ...{ fillcolor: style.palette.paper, opacity: 0.8 },
    });
  };

  if (cell.legend !== "below" && cell.keys.length > 0) {
    const corner = {
      left: cell.legend.endsWith("left") ? 0 : sheet.width,
      top: cell.legend.startsWith("top") ? 0 : sheet.height,
    };
    const problem = `the legend does not fit inside the frame at ${cell.legend}; put it below, or make the figure larger`;
    const box = take({ ...dressing.legend, ...corner }, problem);
    clear(box);
    drawLegend(dressing.legend, box, small, sheet);
  }

  // An upright line is named at its foot, or above a zero line that runs close to that.
  const zero = y.given.zeroline && !y.isLog ? top + height * (1 - shareOf(y, 0)) : Infinity;
  for (const label of cell.drawing.labels ?? []) {
    const text = wrap(label.text, area.width, small);
    const size = { width: widthOf(text, small), height: heightOf(text, small) };
    const across = label.x === undefined ? 0 : frame.left + frame.width * shareOf(x, label.x);
    const down = label.y === undefined ? 0 : top + height * (1 - shareOf(y, label.y));
    const shares = [shareOf(x, label.x ?? NaN), shareOf(y, label.y ?? NaN)];
    if (shares.some((share) => Math.abs(share - 0.5) > 0.5 + 1e-9))
      throw new InputError("a note or a line lies outside the frame; move it, or widen the range");
    const isFlipped = across + gap + size.width > area.left + area.width;
    const beside = isFlipped ? across - gap - size.width : across + gap;
    const foot =
      zero > area.top + area.height - size.height ? Math.min(zero, sheet.height) : sheet.height;
    const wanted =
      label.x === undefined
        ? { left: 0, top: down - size.height < area.top ? down : down - size.height }
        : label.y === undefined
          ? { left: beside, top: foot - size.height }
          : { left: across - size.width / 2, top: down - size.height / 2 };
    const problem =
      "the notes do not fit inside the frame; shorten them, or make the figure larger";
    const box = take({ ...size, ...wanted }, problem);
    if (cell.traces.some(({ type }) => type === "contour")) clear(box);
    letter(text, { x: box.left, y: box.top + box.height / 2 }, small, sheet);
  }
}
