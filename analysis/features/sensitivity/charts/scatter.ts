// Where an unsteady hand's shots end, and how wax changes its chances.

import { type Outcome, outcomesOn } from "../../../model/equipment/outcomes.ts";
import { equipmentOf } from "../../../model/equipment/equipment.ts";
import { InputError } from "../../../model/input-error.ts";
import { showCount, showLength, showPercent, showQuantity } from "../../../model/quantity.ts";
import { setUp } from "../../../model/shot/setup.ts";
import { inches, type UnitSystem } from "../../../model/units.ts";
import { type Graphic, PERCENT } from "../../../plot/marks/graphic.ts";
import { onPlank } from "../../../plot/marks/plank.ts";
import type { Chances, ScatterResult } from "../scatter.ts";
import { strengthOf } from "../../../study/shot.ts";
import { type Chart, datasetOf } from "../../../plot/chart.ts";
import { slideMethods } from "../../../plot/captions/methods.ts";
import { lengthColumn, parameterColumn, settings } from "../../../plot/captions/text.ts";

/** In the order of the outcomes. */
const COLOURS = ["faint", "red", "blue", 3, "maple", "ink", 4] as const;
const SYMBOLS = ["x", "diamond", "circle", "square", "triangle-up", "triangle-down", "cross"];

function outcomesIn({ shot }: ScatterResult) {
  return outcomesOn(equipmentOf(shot)).map(([outcome, label], i) => ({
    ...{ outcome, label },
    look: { colour: COLOURS[i], symbol: SYMBOLS[i] },
  }));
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

function endMarks(study: ScatterResult): Graphic {
  const { points, chances, shot } = study;
  const { length, width } = setUp(shot).values;
  const nearest = Math.min(length - 2.4 * width, ...points.map(({ x_m }) => x_m - inches(2)));
  return {
    ...onPlank(setUp(shot), Math.max(0, nearest)),
    marks: outcomesIn(study)
      .filter(({ outcome }) => chances[outcome])
      .map(({ outcome, label, look }) => ({
        ...{ mark: "points", name: `${label}: ${percent(chances, outcome)}`, ...look },
        ...{ size: 2.2, opacity: 0.75, where: (cell) => cell("outcome") === outcome },
        // A rare outcome may not be among the first samples.
        ...(!points.some((point) => point.outcome === outcome) && { x: [null], y: [null] }),
      })),
  };
}

export function scatterChart(study: ScatterResult): Chart {
  return {
    title: "Where an unsteady hand's shots end",
    finding: () => scatterFinding(study),
    caption: (units) =>
      `The centres of the first ${showCount(study.points.length, equipmentOf(study.shot).piece)}, where they stopped or crossed an edge. ${theHand(study, units)} The intended shot has ${settings(study.shot, [], units)}.`,
    methods: slideMethods(study.shot, [], study, study.accuracy_m),
    dataset: datasetOf(
      [lengthColumn("x_m", "x"), lengthColumn("y_m", "y"), { field: "outcome", label: "Outcome" }],
      study.points.map(({ x_m, y_m, outcome }) => [x_m, y_m, outcome]),
    ),
    marks: () => endMarks(study),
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
    methods: slideMethods(held, ["mu"], study, study.accuracy_m),
    dataset: datasetOf(
      [parameterColumn("mu"), ...outcomes.map(({ outcome, label }) => ({ field: outcome, label }))],
      by_wax.map(({ mu, chances }) => [
        mu,
        ...outcomes.map(({ outcome }) => chances[outcome] ?? 0),
      ]),
    ),
    marks: () => ({
      x: { field: "mu" },
      y: { label: "Chance", unit: PERCENT, zero: "reach" },
      shape: "usual",
      marks: shown.map(({ outcome, label, look }) => ({
        mark: "line",
        name: label,
        y: outcome,
        width: 0.8,
        ...look,
      })),
    }),
  };
}
