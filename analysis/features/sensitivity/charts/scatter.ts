// Where an unsteady hand's shots end, and how wax changes its chances.

import type { Data } from "plotly.js-dist";
import { type Outcome, outcomesOn } from "../../../model/equipment/outcomes.ts";
import { equipmentOf } from "../../../model/equipment/equipment.ts";
import { InputError } from "../../../model/input-error.ts";
import {
  showCount,
  showLength,
  shownUnit,
  showPercent,
  showQuantity,
} from "../../../model/quantity.ts";
import { setUp } from "../../../model/shot/setup.ts";
import { inches, type UnitSystem } from "../../../model/units.ts";
import type { Chances, ScatterResult } from "../scatter.ts";
import { strengthOf } from "../../../study/shot.ts";
import { axis, type Chart, datasetOf, heightFor, type PlotlyFigure } from "../../../plot/chart.ts";
import { slideMethods } from "../../../plot/captions/methods.ts";
import { plankLayout } from "../../../plot/plank.ts";
import { stroke, type Style } from "../../../plot/style.ts";
import {
  lengthColumn,
  parameterColumn,
  parameterTitle,
  settings,
} from "../../../plot/captions/text.ts";

/** In the order of the outcomes. */
const SYMBOLS = [
  "x",
  "diamond",
  "circle",
  "square",
  "triangle-up",
  "triangle-down",
  "cross",
] as const;

function colourOf(rank: number, { palette }: Style): string {
  const { faint, red, blue, maple, ink, series } = palette;
  return [faint, red, blue, series.at(3) ?? maple, maple, ink, series.at(4) ?? faint][rank];
}

function outcomesIn({ shot }: ScatterResult) {
  return outcomesOn(equipmentOf(shot)).map(([outcome, label], rank) => ({ outcome, label, rank }));
}

function percent(chances: Chances | undefined, ...outcomes: Outcome[]): string {
  return showPercent(outcomes.reduce((sum, outcome) => sum + (chances?.[outcome] ?? 0), 0));
}

function theHand({ spread, samples, seed }: ScatterResult, units: UnitSystem): string {
  const spreads = `${showQuantity(spread.speed, "speed")} in speed, ${showQuantity(spread.angle, "angle")} in angle and ${showLength(spread.offset, units)} in offset`;
  return `The release has normal errors with standard deviations of ${spreads} (reconstructed, not measured); chances are from ${showCount(samples, "shot")}, seed ${String(seed)}.`;
}

export function scatterFinding({ chances, shot }: ScatterResult): string {
  return shot.table === "court"
    ? `This hand scores ${percent(chances, "ten", "eight", "seven")} of the time, with ${percent(chances, "ten")} in the 10, and ends in 10 OFF ${percent(chances, "tenOff")}.`
    : `This hand reaches the 3 band ${percent(chances, "three")} of the time, hangs ${percent(chances, "hanger")}, and loses ${percent(chances, "off")} off the plank.`;
}

function drawPoints(study: ScatterResult, style: Style): PlotlyFigure {
  const { points, chances, shot } = study;
  const { values } = setUp(shot);
  const size = shownUnit("length", style.units).size;
  const nearest = Math.min(
    values.length - 2.4 * values.width,
    ...points.map(({ x_m }) => x_m - inches(2)),
  );
  const data = outcomesIn(study)
    .filter(({ outcome }) => chances[outcome])
    .map(({ outcome, label, rank }): Data => {
      const own = points.filter((point) => point.outcome === outcome);
      return {
        type: "scatter",
        mode: "markers",
        name: `${label}: ${percent(chances, outcome)}`,
        showlegend: true,
        cliponaxis: false,
        x: own.length > 0 ? own.map(({ x_m }) => x_m / size) : [null],
        y: own.length > 0 ? own.map(({ y_m }) => y_m / size) : [null],
        marker: {
          symbol: SYMBOLS[rank],
          size: stroke(style, 2.2),
          color: colourOf(rank, style),
          opacity: 0.75,
        },
        hovertemplate: "%{x}, %{y}<extra></extra>",
      };
    });
  return {
    data,
    layout: plankLayout(setUp(shot), style, Math.max(0, nearest)),
  };
}

export function scatterChart(study: ScatterResult): Chart {
  return {
    title: "Where an unsteady hand's shots end",
    finding: () => scatterFinding(study),
    caption: (units) =>
      `The centres of the first ${showCount(study.points.length, equipmentOf(study.shot).piece)}, where they stopped or crossed an edge. ${theHand(study, units)} The intended shot has ${settings(study.shot, [], units)}.`,
    methods: slideMethods(study.shot, [], study),
    dataset: datasetOf(
      [lengthColumn("x_m", "x"), lengthColumn("y_m", "y"), { field: "outcome", label: "Outcome" }],
      study.points.map(({ x_m, y_m, outcome }) => [x_m, y_m, outcome]),
    ),
    draw: (style) => drawPoints(study, style),
  };
}

export function chancesChart(study: ScatterResult): Chart {
  const { by_wax, shot } = study;
  if (by_wax.length === 0)
    throw new InputError(
      `chances by wax need one friction for the whole ${equipmentOf(shot).noun}`,
      shot.waxMap ? "wax-map" : "friction",
    );
  const { waxes } = equipmentOf(shot);
  const [fast, slow] = [waxes.fast, waxes.slow].map(
    (mu) => by_wax.find((wax) => wax.mu === mu)?.chances,
  );
  // Whatever set the strength, it is the distance that every wax shares.
  const aim = shot.speed !== undefined && {
    speed: undefined,
    distance: strengthOf(setUp(shot)).distance,
  };
  const held = { ...shot, wax: undefined, mu: undefined, ...aim };
  const outcomes = outcomesIn(study);
  const shown = outcomes.filter(({ outcome }) => by_wax.some(({ chances }) => chances[outcome]));
  return {
    title: "How wax changes the chances",
    finding: () =>
      shot.table === "court"
        ? `The 10 is reached ${percent(fast, "ten")} of the time on a fast (slick) court and ${percent(slow, "ten")} on a slow one.`
        : `The 3 band is reached ${percent(fast, "three")} of the time on fast (slick) wax and ${percent(slow, "three")} on slow; a hanger ${percent(fast, "hanger")} and ${percent(slow, "hanger")}.`,
    caption: (units) =>
      `The chance of each outcome against friction. The intended distance is held fixed, so on slick wax the release is slower and the same error in speed counts for more. ${theHand(study, units)} ` +
      `Held fixed: ${settings(held, ["mu"], units)}.`,
    methods: slideMethods(held, ["mu"], study),
    dataset: datasetOf(
      [parameterColumn("mu"), ...outcomes.map(({ outcome, label }) => ({ field: outcome, label }))],
      by_wax.map(({ mu, chances }) => [
        mu,
        ...outcomes.map(({ outcome }) => chances[outcome] ?? 0),
      ]),
    ),
    draw: (style) => ({
      data: shown.map(({ outcome, label, rank }) => ({
        type: "scatter",
        mode: "lines+markers",
        name: label,
        showlegend: true,
        cliponaxis: false,
        x: by_wax.map(({ mu }) => mu),
        y: by_wax.map(({ chances }) => 100 * (chances[outcome] ?? 0)),
        hovertemplate: `μ %{x}, %{y}%<extra>${label}</extra>`,
        line: { color: colourOf(rank, style), width: stroke(style, 0.8) },
        marker: { symbol: SYMBOLS[rank], size: stroke(style, 3.6) },
      })),
      layout: {
        height: heightFor(style, 0.5, 18, 28),
        xaxis: axis(style, parameterTitle("mu", style.units)),
        yaxis: axis(style, "Chance (%)", { rangemode: "tozero" }),
      },
    }),
  };
}
