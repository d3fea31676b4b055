// Does a formula or a survey hold 1e-7 m against a separate solver, however narrow its features?

import { simulate } from "../../dist/index.js";
import { seededRandom } from "../../dist/maths/statistics/random.js";
import { print } from "../bench/measure.js";
import {
  errorOf,
  GALLERY_PLANKS,
  HARDER_PLANKS,
  powerPlank,
  randomRelease,
  wavyPlank,
} from "../support/formula-planks.js";
import { FEATURE_KINDS, narrowFeature } from "../support/narrow-features.js";
import { roughSurvey } from "../support/oracle-spline.js";

const SHOTS = 200;
const PROMISE = 1e-7;
const pick = (planks) => (random) => planks[Math.floor(random.between(0, planks.length))];
const on = (plankFrom) => (random, i) => ({
  plank: plankFrom(random),
  release: randomRelease(random, i),
});

const FAMILIES = {
  "Powers from 1.2 to 6": on((random) => powerPlank(random.between(1.2, 6))),
  "The gallery, with its laws of speed": on(pick(Object.values(GALLERY_PLANKS))),
  "Random waves in height and μ": on(wavyPlank),
  "A ridge, a V, steps in μ": on(pick(Object.values(HARDER_PLANKS))),
  "Rough surveys": (random, i) => ({
    plank: roughSurvey(
      random,
      [
        [3, 9],
        [9, 7],
        [21, 11],
      ][i % 3],
      random.between(1e-5, 8e-5),
    ),
    release: { ...randomRelease(random, i), crown: undefined },
  }),
  ...Object.fromEntries(
    FEATURE_KINDS.map((kind) => [`Random ${kind}`, (random, i) => narrowFeature(kind, random, i)]),
  ),
};

export function validateFormulas() {
  const rows = Object.entries(FAMILIES).map(([name, caseFrom]) => {
    const random = seededRandom(13);
    const errors = Array.from({ length: SHOTS }, (_, i) => {
      const { plank, release } = caseFrom(random, i);
      return errorOf(plank, release, simulate({ ...plank.shot, ...release }));
    }).sort((a, b) => a - b);
    return { name, errors };
  });
  print(`Formulas against a separate solver, ${SHOTS} shots each`, [
    ["", "Median error (m)", "Largest (m)"],
    ...rows.map(({ name, errors }) => [
      name,
      errors[SHOTS / 2].toExponential(1),
      errors.at(-1).toExponential(1),
    ]),
  ]);
  return rows.every(({ errors }) => errors.every((error) => error <= PROMISE));
}
