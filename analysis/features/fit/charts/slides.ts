// The readings that a fit used, and those that it left out.

import { groupDigits } from "../../../maths/decimal.ts";
import { equipmentOf } from "../../../model/equipment/equipment.ts";
import { showCount, shownUnit } from "../../../model/quantity.ts";
import type { UnitSystem } from "../../../model/units.ts";
import type { Graphic, RowMark } from "../../../plot/marks/graphic.ts";
import type { FitResult } from "../fit.ts";
import { leftOutText } from "../selection/select.ts";
import { OMISSIONS, type Omission } from "../selection/points.ts";
import { fitMethods } from "../report/methods.ts";
import { isOfLog, stretchesOf } from "../report/rows.ts";
import { datasetOf, type Chart } from "../../../plot/chart.ts";
import { spread } from "../../../plot/sampling.ts";
import { lengthColumn, capitalised } from "../../../plot/captions/text.ts";
import { misfitText } from "../report/text.ts";

const MAX_POINTS = 1500;
const MARKS: Record<Omission | "used", [colour: number, symbol: string]> = {
  used: [0, "circle"],
  rest: [7, "square-open"],
  push: [1, "triangle-right"],
  collision: [3, "diamond"],
  off_plank: [4, "triangle-down-open"],
  glitch: [2, "x"],
  too_short: [5, "circle-open"],
  outlier: [6, "cross"],
  excluded: [7, "x-open"],
};

type Reading = [shot: string, t: number | null, x: number, y: number, use: keyof typeof MARKS];

function readingsOf(fit: FitResult): Reading[] {
  return stretchesOf(fit).flatMap(({ name, t, x, y, why }) =>
    x.map((along, i): Reading => [name, t.at(i) ?? null, along, y[i], why]),
  );
}

/** The stretch that holds a point of either panel, given as it is drawn. */
export function stretchAt(fit: FitResult, point: { x: number; y: number }, units: UnitSystem) {
  const { size } = shownUnit("length", units);
  const isAt = (drawn: number, value: number): boolean => Math.abs(drawn - value) < 1e-6;
  return stretchesOf(fit).find(({ t, x, y }) =>
    x.some(
      (along, i) =>
        isAt(point.x, along / size) && (isAt(point.y, y[i] / size) || isAt(point.y, t[i])),
    ),
  );
}

function marksOf(readings: readonly Reading[]): Graphic {
  const isTimed = readings[0][1] !== null;
  const marks = Object.entries(MARKS).flatMap(([use, [colour, symbol]]): RowMark[] => {
    const all = readings.filter((reading) => reading[4] === use);
    const [t, x, y] = ([1, 2, 3] as const).map((at) =>
      spread(all.length, MAX_POINTS).map((i) => all[i][at]),
    );
    const name = capitalised(use === "used" ? use : OMISSIONS[use as Omission]);
    const size = readings.length < 200 ? 3.6 : use === "used" ? 1.7 : 2.8;
    const mark = { mark: "points", name, colour, symbol, size, x, y } as const;
    return isTimed
      ? [
          { ...mark, on: "strip" },
          { ...mark, y: t },
        ]
      : [mark];
  });
  const across = { field: "y_m", label: "Left of centre", zero: "line", share: 0.46 } as const;
  return {
    ...{ x: { field: "x_m", label: "From the shooter's end" }, shape: "tall", marks },
    ...(isTimed ? { y: { field: "t_s" }, strip: across } : { y: across }),
  };
}

export function slidesChart(fit: FitResult): Chart {
  const readings = readingsOf(fit);
  const omitted = leftOutText(fit.left_out);
  const shots = showCount(fit.shots, !isOfLog(fit) ? "slide" : "shot");
  return {
    title: "What the fit used",
    finding: () =>
      omitted === ""
        ? `The fit used all ${showCount(readings.length, "reading")}, in ${shots}.`
        : `The fit used ${groupDigits(fit.readings)} of ${showCount(readings.length, "reading")}, in ${shots}. It left out ${omitted}.`,
    caption: (units) =>
      `Each reading's place on the ${equipmentOf(fit.table).noun}, seen from above with the width stretched${isOfLog(fit) ? "" : ", and its time"}. At most ${groupDigits(MAX_POINTS)} of each kind are drawn. The residuals of those used are ${misfitText(fit, units)}.`,
    methods: fitMethods(fit),
    dataset: datasetOf(
      [
        { field: "shot", label: "Shot" },
        { field: "t_s", label: "Time", dimension: "time" },
        lengthColumn("x_m", "x"),
        lengthColumn("y_m", "y"),
        { field: "use", label: "Use" },
      ],
      readings,
    ),
    plot: { x: "x", y: "y" },
    marks: () => marksOf(readings),
  };
}
