// A dish with mu-slope, and a spinning disc, each beside Numba with the fewest steps that keep its accuracy.

import { openLab } from "../../dist/index.js";
import { bestSeconds, print, rounded } from "./measure.js";
import { axesOf, RELEASE, SAMPLE, shotsOf, SWEEP } from "./own-planks.js";
import { openPython } from "./python.js";

/** Each run lasts about half a second. */
const MILLION = [100, 100, 100];
const LAWS = {
  slope: ["A dish with mu-slope", 1e-9, { muSlope: 0.013 }, MILLION],
  disc: ["A disc at 2 rev/s", 1e-6, { spinModel: "coupled", spin: 4 * Math.PI }, SWEEP],
};
const MAX_STEPS = 1000;

export async function benchLaws() {
  const lab = openLab({ workers: 1 });
  const python = process.env.PYTHON && openPython(process.env.PYTHON, "laws-peer.py");
  const sample = shotsOf(SAMPLE);
  const rows = [];
  for (const [name, [title, tolerance, law, size]] of Object.entries(LAWS)) {
    const many = shotsOf(size);
    const sweep = (counts, more) => ({
      shot: { ...RELEASE, ...law, tolerance, ...more },
      axes: axesOf(counts),
    });
    // The tests hold this to the slow solvers, and the peer's agreeing with it is a check on both.
    const { x_m, y_m } = (await lab.sweep(sweep(SAMPLE, { tolerance: 1e-12 }))).results;
    const worst = ({ x, y }) =>
      Math.max(...x_m.map((end, i) => Math.hypot(x[i] - end, y[i] - y_m[i])));
    let steps = 8;
    while (
      python &&
      steps < MAX_STEPS &&
      !(worst(await python.run(name, sample, steps)) < tolerance)
    )
      steps++;
    const { results } = await lab.sweep(sweep(SAMPLE));
    const [ours, peer] = await bestSeconds([
      () => lab.summarise(sweep(size)),
      ...(python ? [async () => (await python.run(name, many, steps)).seconds] : []),
    ]);
    rows.push([
      `${title}, to ${tolerance} m`,
      rounded(many.rows.length / ours),
      worst({ x: results.x_m, y: results.y_m }).toExponential(1),
      ...(python
        ? [rounded(many.rows.length / peer), steps, rounded(peer / ours, 2)]
        : ["", "", ""]),
    ]);
  }
  print("Laws of friction, 1 worker, in shots a second", [
    ["", "shufflelab", "error (m)", "Numba", "its steps", "× Numba"],
    ...rows,
  ]);
  if (python) python.close();
  else console.log("  Set PYTHON to a Python with numba and scipy to add the peer.");
  await lab.close();
}
