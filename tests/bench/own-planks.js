// A user's own plank or law, beside heyoka at the loosest tolerance that keeps 1e-7 m.

import { GALLERY, inches, openLab } from "../../dist/index.js";
import { axisValues } from "../../dist/model/shot/axis.js";
import { errorOf, GALLERY_PLANKS } from "../support/formula-planks.js";
import { bestSeconds, print, rounded } from "./measure.js";
import { openPython } from "./python.js";

const PROMISE = 1e-7;
export const RELEASE = { start: inches(6), angle: 0, speed: 2.5 };
// Both fill the peer's 32 lanes.
export const [SAMPLE, SWEEP] = [
  [4, 4, 8],
  [40, 50, 64],
];

export const axesOf = ([crowns, mus, offsets]) => [
  { name: "crown", from: inches(0.0003), to: inches(0.012), count: crowns },
  { name: "mu", from: 0.06, to: 0.12, count: mus },
  { name: "offset", from: inches(-7.9), to: inches(8), count: offsets },
];

export function shotsOf(counts) {
  const [crowns, mus, offsets] = axesOf(counts).map((axis) => axisValues(axis));
  const rows = crowns.flatMap((crown) =>
    mus.flatMap((mu) => offsets.map((offset) => ({ crown, mu, offset }))),
  );
  const columns = ["crown", "mu", "offset"].map((name) => [
    name,
    Float64Array.from(rows, (row) => row[name]),
  ]);
  return { rows, ...Object.fromEntries(columns) };
}

export async function benchOwnPlanks() {
  const lab = openLab({ workers: 1 });
  const python = process.env.PYTHON && openPython(process.env.PYTHON, "heyoka-peer.py");
  const [sample, many] = [SAMPLE, SWEEP].map(shotsOf);
  const rows = [];
  for (const name of ["quartic", "worn-lane", "logarithmic"]) {
    const sweep = (counts) => ({
      shot: { ...GALLERY[name].shot, ...RELEASE },
      axes: axesOf(counts),
    });
    const worst = (x, y) =>
      Math.max(
        ...sample.rows.map((row, i) =>
          errorOf(GALLERY_PLANKS[name], { ...RELEASE, ...row }, { x_m: x[i], y_m: y[i] }),
        ),
      );
    const peerError = (tolerance) =>
      python.run(name, sample, tolerance).then(({ x, y }) => worst(x, y));
    let tolerance = 1e-6;
    while (python && (await peerError(tolerance)) > PROMISE) tolerance /= 3;
    const { results } = await lab.sweep(sweep(SAMPLE));
    const [ours, peer] = await bestSeconds([
      () => lab.summarise(sweep(SWEEP)),
      ...(python ? [async () => (await python.run(name, many, tolerance)).seconds] : []),
    ]);
    const [rate, peerRate] = [ours, peer].map(
      (seconds) => seconds && rounded(many.rows.length / seconds),
    );
    const beside = python
      ? [peerRate, (await peerError(tolerance)).toExponential(1), rounded(peer / ours, 2)]
      : ["", "", ""];
    rows.push([
      GALLERY[name].title,
      rate,
      worst(results.x_m, results.y_m).toExponential(1),
      ...beside,
    ]);
  }
  print("Own planks and laws, 1 worker, in shots a second", [
    ["", "shufflelab", "error (m)", "heyoka", "error (m)", "× heyoka"],
    ...rows,
  ]);
  if (python) python.close();
  else console.log("  Set PYTHON to a Python with conda-forge's heyoka.py to add the peer.");
  await lab.close();
}
