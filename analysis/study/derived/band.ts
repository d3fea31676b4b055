// The 95% interval that a table's uncertainty puts on each result. The table is nudged along each
// independent error, of a fit's covariance or of a survey, and the changes add in squares (the delta method).

import type { Engine, Slides } from "../../engine/engine.ts";
import { square } from "../../maths/elementary.ts";
import { studentT95 } from "../../maths/least-squares.ts";
import { withEigenvalues } from "../../maths/linear.ts";
import { bandEnds, bandedOutputs } from "../../model/derived/planning.ts";
import type { Columns } from "../../model/shot/columns.ts";
import { withInputs, type Input } from "../../model/shot/records/inputs.ts";
import { uncertainInputs } from "../../model/shot/uncertain-inputs.ts";
import type { Survey } from "../../model/grid.ts";
import { surveyOf, type Setup } from "../../model/shot/setup.ts";
import type { Shot } from "../../model/shot/shot.ts";
import { surveyErrors } from "./survey-errors.ts";

/** In half-widths. A hand's chances move in steps, so they need a long nudge. */
const NUDGE = { smooth: 0.02, sampled: 0.5 };

/** The table, moved `share` of the way to the end of one error's 95% interval. */
export interface Nudge {
  share: number;
  inputs: { input: Input; from: number; to: number }[];
  survey?: Survey;
}

/** A fit's go whichever way stays in range. */
export function nudgesOf(setup: Setup): Nudge[] {
  const share = setup.derived?.hand ? NUDGE.sampled : NUDGE.smooth;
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
      const fits = forward.every(({ input, to }) => to >= input.range[0] && to <= input.range[1]);
      return { share, inputs: fits ? forward : back };
    },
  );
  const measured = surveyOf(setup);
  const errors = measured ? surveyErrors(measured, setup.values) : [];
  return [...nudges, ...errors.map(({ survey }) => ({ share: 1, inputs: [], survey }))];
}

/** Of a value's 95% interval, from what it is on each nudged table. */
export function halfWidthOf(nudges: readonly Nudge[], changeOn: (place: number) => number): number {
  return Math.sqrt(nudges.reduce((sum, { share }, i) => sum + square(changeOn(i) / share), 0));
}

/** The shot on the nudged table. */
export function nudgedShot(shot: Shot, { values }: Setup, { inputs, survey }: Nudge): Shot {
  const fitted = inputs.filter(({ input, from }) => values[input.key] === from);
  const changes = fitted.map(({ input, to }) => [input, to] as const);
  return { ...withInputs(shot, changes), ...(survey && { survey }) };
}

/** Copies of the first rows, on the nudged table. A value that is not the fitted one stays as it is. */
function nudged(shots: Columns, count: number, { inputs }: Nudge): Columns {
  const copies = Object.entries(shots).map(([key, column]) => [key, column.slice(0, count)]);
  const changed = Object.fromEntries(copies) as Columns;
  for (const { input, from, to } of inputs)
    changed[input.key] = changed[input.key].map((value) => (value === from ? to : value));
  return changed;
}

/** An engine whose rows also have the ends of each result's interval. */
export function withBand(engine: Engine, open: (setup: Setup) => Engine): Engine {
  const { setup } = engine;
  const outputs = bandedOutputs(setup);
  const nudges = nudgesOf(setup);
  const engines = nudges.map(({ survey }) =>
    survey ? open({ ...setup, plank: { kind: "survey", survey } }) : engine,
  );
  const columnsIn = (slides: Slides, count: number): Float64Array[] =>
    outputs.map(({ symbol, field }) =>
      (slides.answers?.[field] ?? slides[symbol as "x"]).slice(0, count),
    );

  function slide(shots: Columns, count: number): Slides {
    const others = nudges.map((nudge, i) =>
      columnsIn(engines[i].slide(nudged(shots, count, nudge), count), count),
    );
    const slides = engine.slide(shots, count);
    const ends = columnsIn(slides, count).flatMap((values, which) => {
      const halfWidths = values.map((value, row) =>
        halfWidthOf(nudges, (i) => others[i][which][row] - value),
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
