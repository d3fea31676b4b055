// How the end point settles as the integrator's tolerance tightens.

import { showNumber } from "../../../model/quantity.ts";
import { type ShotDescription, simulate } from "../../../study/shot.ts";
import { type Chart, datasetOf } from "../../../plot/chart.ts";
import { slideMethods } from "../../../plot/captions/methods.ts";
import { METHODS } from "../../../plot/style.ts";
import { lengthColumn, settings } from "../../../plot/captions/text.ts";

const TOLERANCES = [1e-3, 1e-4, 1e-5, 1e-6, 1e-7, 1e-8, 1e-9, 1e-10, 1e-11, 1e-12];
const TIGHTEST = 1e-15;

export function convergenceChart({ shot }: Pick<ShotDescription, "shot">): Chart {
  const best = simulate({ ...shot, tolerance: TIGHTEST });
  const errors = TOLERANCES.map((tolerance) => {
    const { x_m, y_m } = simulate({ ...shot, tolerance });
    return Math.hypot(x_m - best.x_m, y_m - best.y_m);
  });
  const worst = Math.max(...errors.map((error, i) => error / TOLERANCES[i]));
  return {
    title: "The integrator converges",
    finding: () =>
      `From 1e−3 m down to 1e−12 m, the end point's error is at most ${showNumber(worst, 2)} of the tolerance.`,
    caption: (units) =>
      `The end point's distance from where it lies at a tolerance of 1e−15 m, against the tolerance asked for, with ${settings({ ...shot, tolerance: undefined }, [], units)}. An error of exactly zero is not drawn.`,
    methods: slideMethods(shot, ["tolerance"]),
    dataset: datasetOf(
      [lengthColumn("tolerance_m", "Tolerance"), lengthColumn("error_m", "Error")],
      TOLERANCES.map((tolerance, i) => [tolerance, errors[i]]),
    ),
    marks: () => ({
      x: { field: "tolerance_m", unit: { symbol: "m", size: 1 }, log: true },
      y: { field: "error_m", unit: { symbol: "m", size: 1 }, log: true },
      shape: "usual",
      marks: [
        { mark: "line", ...METHODS.engine, symbol: "circle" },
        { mark: "line", name: "Asked for", y: "tolerance_m", method: "closedForm" },
      ],
    }),
  };
}
