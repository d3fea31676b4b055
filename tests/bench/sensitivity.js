// A million-shot sensitivity study, beside a sweep of as many shots.

import { inches, openLab } from "../../dist/index.js";
import { bestSeconds, print, rounded, standardSweep } from "./measure.js";

const INPUTS = [
  { name: "crown", low: inches(0.004), high: inches(0.012) },
  { name: "mu", low: 0.04, high: 0.12 },
  { name: "offset", low: inches(2), high: inches(8) },
];

async function inNewLab(run) {
  const lab = openLab();
  await run(lab);
  await lab.close();
}

export async function benchSensitivity() {
  const [study, sweep] = await bestSeconds([
    () => inNewLab((lab) => lab.sensitivity({ inputs: INPUTS, samples: 200_000 })),
    () => inNewLab((lab) => lab.summarise(standardSweep([100, 100, 100]))),
  ]);
  print("A million shots on all cores, starting the workers included", [
    ["Sobol' indices of three inputs, with intervals", `${rounded(study)} s`],
    ["A sweep", `${rounded(sweep)} s`],
  ]);
}
