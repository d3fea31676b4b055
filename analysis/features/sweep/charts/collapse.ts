// Any sweep of straight shots falls on one curve: drift ÷ offset = 1 − J₀(2√q).

import { listed } from "../../../model/input-error.ts";
import { showCount, showNumber, showPercent } from "../../../model/quantity.ts";
import { setUp } from "../../../model/shot/setup.ts";
import type { SweepResult } from "../sweep.ts";
import { besselLaw, FOCUS_Q } from "../../../theory/drift.ts";
import {
  axis,
  datasetOf,
  heightFor,
  lineTrace,
  note,
  zeroLine,
  type Chart,
  type PlotlyFigure,
} from "../../../plot/chart.ts";
import { spread } from "../../../plot/sampling.ts";
import { methodMarks, METHODS, stroke, type Style } from "../../../plot/style.ts";
import {
  inputsAt,
  leftThePlank,
  NO_FORMULA,
  sweepConditions,
  sweepMethods,
  sweptInputs,
} from "../facts.ts";
import { inSentence, parameterColumn } from "../../../plot/captions/text.ts";

const MAX_POINTS = 1200;

interface Point {
  row: number;
  q: number;
  share: number;
}

function pointsOf(sweep: SweepResult): Point[] {
  const { q, drift_m, closed_form_m } = sweep.results;
  const offsetAxis = sweep.axes.findIndex(({ name }) => name === "offset");
  const fixedOffset = setUp(
    sweep.shot,
    sweep.axes.map(({ name }) => name),
  ).values.offset;
  return spread(sweep.shots, MAX_POINTS).flatMap((row) => {
    const given = offsetAxis < 0 ? fixedOffset : inputsAt(sweep, row)[offsetAxis];
    const offset = "offset_m" in sweep.results ? sweep.results.offset_m[row] : given;
    return Number.isNaN(closed_form_m[row]) || offset === 0
      ? []
      : [{ row, q: q[row], share: drift_m[row] / offset }];
  });
}

function draw(points: readonly Point[], style: Style): PlotlyFigure {
  const { palette } = style;
  const qs = points.map(({ q }) => q);
  const [low, high] = [Math.min(0, ...qs), Math.max(1.25 * FOCUS_Q, ...qs)];
  const along = (count: number): number[] =>
    Array.from({ length: count }, (_, i) => low + ((high - low) * i) / (count - 1));
  const law = (q: number): number => besselLaw(q, 1, 0, 0);
  const shares = along(200).map(law);
  const top = Math.max(...shares) + 0.2;
  return {
    data: [
      lineTrace(
        `${METHODS.engine.name}, a dot a shot`,
        qs,
        points.map(({ share }) => share),
        { mode: "markers", marker: { color: palette.ink, size: stroke(style, 1.5) } },
      ),
      lineTrace(
        METHODS.closedForm.name,
        [low, Math.min(top, high)],
        [low, Math.min(top, high)],
        methodMarks("closedForm", style),
      ),
      lineTrace(METHODS.bessel.name, along(200), shares, methodMarks("bessel", style)),
    ],
    layout: {
      height: heightFor(style, 0.56, 20, 32),
      xaxis: axis(style, "q = crown × distance ÷ (μ × half-width²)"),
      yaxis: axis(style, "Drift ÷ offset", zeroLine(style)),
      shapes: [
        {
          type: "line",
          x0: FOCUS_Q,
          x1: FOCUS_Q,
          y0: 0,
          y1: 1,
          line: { color: palette.maple, width: stroke(style, 0.7) },
        },
      ],
      annotations: [
        note(style, `Focus<br>q = ${showNumber(FOCUS_Q, 5)}`, {
          x: FOCUS_Q,
          y: 0.2,
          xshift: (high > 2 * FOCUS_Q ? 0.3 : -0.3) * style.fontSize,
          xanchor: high > 2 * FOCUS_Q ? "left" : "right",
          align: high > 2 * FOCUS_Q ? "left" : "right",
        }),
      ],
    },
  };
}

export function collapseChart(sweep: SweepResult): Chart {
  const points = pointsOf(sweep);
  const worst = Math.max(...points.map(({ q, share }) => Math.abs(share - besselLaw(q, 1, 0, 0))));
  return {
    title: "Every shot on one curve",
    finding: () =>
      points.length === 0
        ? `There is nothing to collapse: this needs straight shots, off the centre line, that come to rest. ${Number.isNaN(sweep.results.bessel_m[0]) && sweep.not_at_rest === 0 ? NO_FORMULA : ""}`
        : `These shots all lie on the Bessel curve, to within ${showPercent(worst, 1)} of their offset. At the focus, q = ${showNumber(FOCUS_Q, 5)}, each ends on the centre line.${leftThePlank(sweep)}`,
    caption: (units) =>
      `Drift as a share of the offset against q, for ${showCount(points.length, "simulated shot")} from a sweep of ${listed(sweptInputs(sweep).map(inSentence), "and") || "one point"}, ` +
      `with the closed form, q, and the Bessel law, 1 − J₀(2√q). ${sweepConditions(sweep, units)}`,
    methods: sweepMethods(sweep, true, true),
    dataset: datasetOf(
      [
        ...sweptInputs(sweep).map(parameterColumn),
        { field: "q", label: "q" },
        { field: "drift_over_offset", label: "Drift ÷ offset" },
        { field: "bessel_over_offset", label: "Bessel law" },
      ],
      points.map(({ row, q, share }) => [...inputsAt(sweep, row), q, share, besselLaw(q, 1, 0, 0)]),
    ),
    plot: {
      ...{ x: "q", y: "drift/offset" },
      curves: [
        { formula: "q", label: METHODS.closedForm.name },
        { formula: "1-j0(2*sqrt(q))", label: METHODS.bessel.name },
      ],
      lines: [{ x: FOCUS_Q, label: "Focus" }],
    },
    draw: (style) => draw(points, style),
  };
}
