// Any sweep of straight shots falls on one curve: drift ÷ offset = 1 − J₀(2√q).

import { namesOf } from "../../../maths/lists.ts";
import { listed } from "../../../model/input-error.ts";
import { showCount, showNumber, showPercent } from "../../../model/quantity.ts";
import { setUp } from "../../../model/shot/setup.ts";
import type { Graphic } from "../../../plot/marks/graphic.ts";
import type { SweepResult } from "../sweep.ts";
import { besselLaw, FOCUS_Q } from "../../../theory/drift.ts";
import { datasetOf, type Chart } from "../../../plot/chart.ts";
import { spread } from "../../../plot/sampling.ts";
import { METHODS } from "../../../plot/style.ts";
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
  const fixedOffset = setUp(sweep.shot, namesOf(sweep.axes)).values.offset;
  return spread(sweep.shots, MAX_POINTS).flatMap((row) => {
    const given = offsetAxis < 0 ? fixedOffset : inputsAt(sweep, row)[offsetAxis];
    const offset = "offset_m" in sweep.results ? sweep.results.offset_m[row] : given;
    return Number.isNaN(closed_form_m[row]) || offset === 0
      ? []
      : [{ row, q: q[row], share: drift_m[row] / offset }];
  });
}

function marksOf(points: readonly Point[]): Graphic {
  const qs = points.map(({ q }) => q);
  const [low, high] = [Math.min(0, ...qs), Math.max(1.25 * FOCUS_Q, ...qs)];
  const along = Array.from({ length: 200 }, (_, i) => low + ((high - low) * i) / 199);
  const shares = along.map((q) => besselLaw(q, 1, 0, 0));
  const diagonal = [low, Math.min(Math.max(...shares) + 0.2, high)];
  return {
    x: { field: "q", label: "q = crown × distance ÷ (μ × half-width²)" },
    y: { field: "drift_over_offset", zero: "line" },
    shape: "usual",
    marks: [
      { mark: "points", name: `${METHODS.engine.name}, a dot a shot`, size: 1.5 },
      { mark: "line", ...METHODS.closedForm, x: diagonal, y: diagonal },
      { mark: "line", ...METHODS.bessel, x: along, y: shares },
      { mark: "rule", name: `Focus, q = ${showNumber(FOCUS_Q, 5)}`, x: FOCUS_Q, colour: "maple" },
    ],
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
    marks: () => marksOf(points),
  };
}
