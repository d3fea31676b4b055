// The 95% interval that a table's uncertainty puts on each result. The table is nudged along each
// independent direction of its covariance, and the changes add in squares (the delta method).

import type { Engine, Slides } from "../../engine/engine.ts";
import { square } from "../../maths/elementary.ts";
import { studentT95 } from "../../maths/least-squares.ts";
import { withEigenvalues } from "../../maths/linear.ts";
import { bandEnds, bandedOutputs } from "../../model/derived/planning.ts";
import type { Columns } from "../../model/shot/columns.ts";
import type { Input } from "../../model/shot/records/inputs.ts";
import { uncertainInputs } from "../../model/shot/uncertain-inputs.ts";
import type { Setup } from "../../model/shot/setup.ts";

/** In half-widths. A hand's chances move in steps, so they need a long nudge. */
const NUDGE = { smooth: 0.02, sampled: 0.5 };

export type Nudge = { input: Input; from: number; to: number }[];

/** Each goes `share` of the way to the end of the 95% interval, whichever way stays in range. */
export function nudgesOf(setup: Setup, share = NUDGE.smooth): { share: number; nudges: Nudge[] } {
  const { covariance = [], freedoms = 1 } = setup.uncertainty ?? {};
  const inputs = uncertainInputs(setup).filter(({ place }) => covariance[place][place] > 0);
  const sizes = inputs.map(({ place }) => Math.sqrt(covariance[place][place]));
  const correlations = inputs.map((a, i) =>
    inputs.map((b, j) => covariance[a.place][b.place] / (sizes[i] * sizes[j])),
  );
  const reach = share * studentT95(freedoms);
  const nudges = withEigenvalues(correlations, (value) => Math.sqrt(Math.max(0, value))).map(
    (row) => {
      const [forward, back] = [reach, -reach].map((way) =>
        inputs.map(({ input, value }, i) => ({
          input,
          from: value,
          to: value + way * row[i] * sizes[i],
        })),
      );
      return forward.every(({ input, to }) => to >= input.range[0] && to <= input.range[1])
        ? forward
        : back;
    },
  );
  return { share, nudges };
}

/** Copies of the first rows, on the nudged table. A value that is not the fitted one stays as it is. */
export function nudged(shots: Columns, count: number, nudge: Nudge): Columns {
  const copies = Object.entries(shots).map(([key, column]) => [key, column.slice(0, count)]);
  const changed = Object.fromEntries(copies) as Columns;
  for (const { input, from, to } of nudge)
    changed[input.key] = changed[input.key].map((value) => (value === from ? to : value));
  return changed;
}

/** An engine whose rows also have the ends of each result's interval. */
export function withBand(engine: Engine): Engine {
  const { setup } = engine;
  const outputs = bandedOutputs(setup);
  const { share, nudges } = nudgesOf(setup, setup.derived?.hand ? NUDGE.sampled : NUDGE.smooth);
  const columnsIn = (slides: Slides, count: number): Float64Array[] =>
    outputs.map(({ symbol, field }) =>
      (slides.answers?.[field] ?? slides[symbol as "x"]).slice(0, count),
    );

  function slide(shots: Columns, count: number): Slides {
    const others = nudges.map((nudge) =>
      columnsIn(engine.slide(nudged(shots, count, nudge), count), count),
    );
    const slides = engine.slide(shots, count);
    const ends = columnsIn(slides, count).flatMap((values, which) => {
      const halfWidths = values.map(
        (value, row) =>
          Math.sqrt(others.reduce((sum, each) => sum + square(each[which][row] - value), 0)) /
          share,
      );
      return bandEnds(outputs[which]).map(
        ({ field }, end) =>
          [field, values.map((value, row) => value + (2 * end - 1) * halfWidths[row])] as const,
      );
    });
    return { ...slides, answers: { ...slides.answers, ...Object.fromEntries(ends) } };
  }

  return { ...engine, slide };
}
