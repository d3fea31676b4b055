// Work against precision, on the standard sweep. The figures are kept for the plot in the docs.

import { writeFileSync } from "node:fs";
import { openLab } from "../../dist/index.js";
import { bestSeconds, print, rounded, standardSweep } from "./measure.js";
import { openPython } from "./python.js";
import { rk4 } from "./rk4.js";
import { columns, errorMeter, SAMPLE } from "./solvers.js";

const TOLERANCES = [1e-4, 1e-5, 1e-6, 1e-7, 1e-8, 1e-9, 1e-10, 1e-11];
const STEPS = [8, 15, 30, 50, 75, 130, 240];

export async function benchPrecision() {
  const sample = columns(SAMPLE);
  const errorOf = errorMeter(sample);
  const lab = openLab({ workers: 1 });
  const python = process.env.PYTHON && openPython(process.env.PYTHON);
  const entries = [];
  for (const tolerance of TOLERANCES) {
    const { results } = await lab.sweep(standardSweep(SAMPLE, { tolerance }));
    const run = () => lab.summarise(standardSweep([50, 100, 100], { tolerance }));
    entries.push({
      solver: "shufflelab",
      shots: 5e5,
      error: errorOf({ x: results.x_m, y: results.y_m }),
      run,
    });
  }
  const [few, many] = [columns([10, 50, 40]), columns([50, 50, 100])];
  for (const steps of STEPS) {
    const error = errorOf(rk4(sample, steps));
    entries.push({ solver: "JavaScript RK4", shots: 2e4, error, run: () => rk4(few, steps) });
    if (python)
      entries.push({
        solver: "Numba RK4",
        shots: 2.5e5,
        error: errorOf(await python.run("rk4", sample, steps)),
        run: async () => (await python.run("rk4", many, steps)).seconds,
      });
  }
  const seconds = await bestSeconds(entries.map(({ run }) => run));
  const points = entries
    .map(({ solver, shots, error }, i) => [
      solver,
      Number(error.toPrecision(2)),
      Number(((1e6 * seconds[i]) / shots).toPrecision(3)),
    ])
    .sort(([a], [b]) => b.localeCompare(a));
  print("Work against precision, on one core", [
    ["", "largest error (m)", "µs a shot"],
    ...points.map(([solver, error, time]) => [solver, error.toExponential(), rounded(time)]),
  ]);
  await lab.close();
  if (!python) return;
  python.close();
  const csv = ["solver,error_m,microseconds", ...points, ""].join("\n");
  writeFileSync(new URL("../../docs/figures/work-precision.csv", import.meta.url), csv);
}
