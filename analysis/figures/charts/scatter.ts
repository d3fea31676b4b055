// Where an unsteady hand's shots end, and how wax changes its chances.

import type { Data } from "plotly.js-dist";
import { InputError } from "../../model/input-error.ts";
import { WAXES } from "../../model/presets.ts";
import {
  showCount,
  showLength,
  shownUnit,
  showPercent,
  showQuantity,
} from "../../model/quantity.ts";
import { setUp } from "../../model/shot.ts";
import { inches, type UnitSystem } from "../../model/units.ts";
import { type Outcome, OUTCOMES, type ScatterResult } from "../../studies/sensitivity/scatter.ts";
import { axis, type Chart, heightFor, type PlotlyFigure, tableOf } from "../chart.ts";
import { plankLayout } from "../plank.ts";
import { stroke, type Style } from "../style.ts";
import { lengthColumn, parameterColumn, parameterTitle, settings } from "../text.ts";

export const OUTCOME_LABELS: Record<Outcome, string> = {
  off: "Off the plank",
  hanger: "Hanger",
  three: "3 band",
  two: "2 band",
  one: "1 band",
  foul: "Foul",
};
const SYMBOLS = {
  off: "x",
  hanger: "diamond",
  three: "circle",
  two: "square",
  one: "triangle-up",
  foul: "triangle-down",
} as const;

function colourOf(outcome: Outcome, { palette }: Style): string {
  const { faint, red, blue, maple, ink, series } = palette;
  return { off: faint, hanger: red, three: blue, two: series[3] ?? maple, one: maple, foul: ink }[
    outcome
  ];
}

function theHand({ spread, samples, seed }: ScatterResult, units: UnitSystem): string {
  const spreads = `${showQuantity(spread.speed, "speed")} in speed, ${showQuantity(spread.angle, "angle")} in angle and ${showLength(spread.offset, units)} in offset`;
  return `The release has normal errors with standard deviations of ${spreads} (reconstructed, not measured); chances are from ${showCount(samples, "shot")}, seed ${String(seed)}.`;
}

export function scatterFinding({ chances }: ScatterResult): string {
  return `This hand reaches the 3 band ${showPercent(chances.three)} of the time, hangs ${showPercent(chances.hanger)}, and loses ${showPercent(chances.off)} off the plank.`;
}

function drawPoints({ points, chances, shot }: ScatterResult, style: Style): PlotlyFigure {
  const { values } = setUp(shot);
  const size = shownUnit("length", style.units).size;
  const nearest = Math.min(values.length - inches(48), ...points.map(({ x_m }) => x_m - inches(2)));
  const data = OUTCOMES.filter((outcome) => chances[outcome] > 0).map((outcome): Data => {
    const own = points.filter((point) => point.outcome === outcome);
    return {
      type: "scatter",
      mode: "markers",
      name: `${OUTCOME_LABELS[outcome]} ${showPercent(chances[outcome])}`,
      showlegend: true,
      cliponaxis: false,
      x: own.length > 0 ? own.map(({ x_m }) => x_m / size) : [null],
      y: own.length > 0 ? own.map(({ y_m }) => y_m / size) : [null],
      marker: {
        symbol: SYMBOLS[outcome],
        size: stroke(style, 2.2),
        color: colourOf(outcome, style),
        opacity: 0.75,
      },
      hovertemplate: "%{x}, %{y}<extra></extra>",
    };
  });
  return {
    data,
    layout: {
      ...plankLayout(setUp(shot), style, Math.max(0, nearest)),
      legend: { itemsizing: "constant" },
    },
  };
}

export function scatterChart(study: ScatterResult): Chart {
  return {
    title: "Where an unsteady hand's shots end",
    finding: () => scatterFinding(study),
    caption: (units) =>
      `The centres of the first ${showCount(study.points.length, "weight")}, where they stopped or crossed an edge. ${theHand(study, units)} The intended shot has ${settings(study.shot, [], units)}.`,
    table: tableOf(
      [lengthColumn("x_m", "x"), lengthColumn("y_m", "y"), { field: "outcome", label: "Outcome" }],
      study.points.map(({ x_m, y_m, outcome }) => [x_m, y_m, outcome]),
    ),
    draw: (style) => drawPoints(study, style),
  };
}

export function chancesChart(study: ScatterResult): Chart {
  const { by_wax, shot } = study;
  if (by_wax.length === 0)
    throw new InputError("chances by wax need one friction for the whole plank", "wax-map");
  const on = (mu: number, outcome: Outcome): string =>
    showPercent(by_wax.find((wax) => wax.mu === mu)?.chances[outcome] ?? NaN);
  const shown = OUTCOMES.filter((outcome) => by_wax.some(({ chances }) => chances[outcome] > 0));
  return {
    title: "How wax changes the chances",
    finding: () =>
      `The 3 band is reached ${on(WAXES.fast, "three")} of the time on fast (slick) wax and ${on(WAXES.slow, "three")} on slow; a hanger ${on(WAXES.fast, "hanger")} and ${on(WAXES.slow, "hanger")}.`,
    caption: (units) =>
      `The chance of each outcome against friction. The intended distance is held fixed, so on slick wax the release is slower and the same error in speed counts for more. ${theHand(study, units)} ` +
      `Held fixed: ${settings({ ...shot, wax: undefined, mu: undefined }, ["mu"], units)}.`,
    table: tableOf(
      [
        parameterColumn("mu"),
        ...OUTCOMES.map((outcome) => ({ field: outcome, label: OUTCOME_LABELS[outcome] })),
      ],
      by_wax.map(({ mu, chances }) => [mu, ...OUTCOMES.map((outcome) => chances[outcome])]),
    ),
    draw: (style) => ({
      data: shown.map((outcome) => ({
        type: "scatter",
        mode: "lines+markers",
        name: OUTCOME_LABELS[outcome],
        showlegend: true,
        cliponaxis: false,
        x: by_wax.map(({ mu }) => mu),
        y: by_wax.map(({ chances }) => 100 * chances[outcome]),
        hovertemplate: `μ %{x}, %{y}%<extra>${OUTCOME_LABELS[outcome]}</extra>`,
        line: { color: colourOf(outcome, style), width: stroke(style, 0.8) },
        marker: { symbol: SYMBOLS[outcome], size: stroke(style, 3.6) },
      })),
      layout: {
        height: heightFor(style, 0.5, 18, 28),
        xaxis: axis(style, parameterTitle("mu", style.units)),
        yaxis: axis(style, "Chance (%)", { rangemode: "tozero" }),
      },
    }),
  };
}
