// What a surveyed plank costs, beside a plain one and beside Numba at equal error.

import { inches, openLab, readSurvey, simulate } from "../../dist/index.js";
import { seededRandom } from "../../dist/maths/statistics/random.js";
import { splineSurface } from "../support/oracle-spline.js";
import { bestSeconds, print, rounded, standardSweep } from "./measure.js";
import { openPython } from "./python.js";
import { columns, errorMeter } from "./solvers.js";

/** A standard dish, read with a thousandth of an inch of noise. */
function noisySurvey(stations, across) {
  const random = seededRandom(1);
  const lines = ["x,y,height"];
  for (let i = 0; i < stations * across; i++) {
    const [x, y] = [
      (248 * Math.floor(i / across)) / (stations - 1),
      (20 * (i % across)) / (across - 1) - 10,
    ];
    lines.push(
      [x, y, 0.008 * (y / 10) ** 2 + 0.001 * random.normal()]
        .map((value) => value.toFixed(5))
        .join(),
    );
  }
  return lines.join("\n");
}

const PROMISE = 1e-7;
const SAMPLE = [1, 9, 16];
const SWEEP = [1, 500, 400];
const SHOTS = 2e5;

export async function benchGrids() {
  const lab = openLab({ workers: 1 });
  const survey = readSurvey(noisySurvey(9, 5));
  const large = noisySurvey(1000, 100);
  const [sample, many] = [columns(SAMPLE), columns(SWEEP)];
  const height = splineSurface(survey);
  const errorOf = errorMeter(sample, { slope: (x, y) => [height(x, y, "x"), height(x, y, "y")] });
  const { results } = await lab.sweep(standardSweep(SAMPLE, { survey }));
  const error = errorOf({ x: results.x_m, y: results.y_m });

  const python = process.env.PYTHON && openPython(process.env.PYTHON, "survey-peer.py");
  const peer = (shots, steps) => python.run("bicubic", shots, { steps, survey });
  const leastSteps = async (allowed, steps = 50) =>
    errorOf(await peer(sample, steps)) > allowed ? leastSteps(allowed, steps + 5) : steps;
  const peerSteps = python ? [await leastSteps(error), await leastSteps(PROMISE)] : [];

  const [plain, surveyed, loading, ...peers] = await bestSeconds([
    () => lab.summarise(standardSweep([100, 100, 100])),
    () => lab.summarise(standardSweep(SWEEP, { survey })),
    () => simulate({ survey: readSurvey(large), offset: inches(5) }),
    ...peerSteps.map((steps) => async () => (await peer(many, steps)).seconds),
  ]);
  const rate = (seconds) => `${rounded(SHOTS / seconds)} shots a second`;
  print("Surveyed planks, 1 worker", [
    [
      `A noisy 9 × 5 survey, to ${error.toExponential(1)} m`,
      `${rate(surveyed)}, 1/${rounded(surveyed / SHOTS / (plain / 1e6))} of a plain plank's`,
    ],
    ...peers.map((seconds, i) => [
      `Numba bicubic RK4, ${peerSteps[i]} steps, to ${[error, PROMISE][i].toExponential(1)} m`,
      `${rate(seconds)}: shufflelab is ${rounded(seconds / surveyed)} times as fast`,
    ]),
    ["Reading a 1000 × 100 survey, and one shot", `${rounded(loading)} s`],
  ]);
  if (python) python.close();
  await lab.close();
}
