// What a formula or a disc costs, beside a plain one.

import { GALLERY, inches, openLab } from "../../dist/index.js";
import { bestSeconds, print, rounded, standardSweep } from "./measure.js";

const PLANKS = [
  ...Object.values(GALLERY),
  { title: "A power of 2.5", shot: { surface: "crown*abs(y/half_width)^2.5" } },
  { title: "A kink", shot: { surface: "crown*abs(y/half_width)" } },
  { title: "A disc at 2 rev/s", shot: { spinModel: "coupled", spin: 4 * Math.PI } },
];
const SHOTS = 40_000;

/** Every shot has a crown of its own. */
const newCrowns = (shot) => ({
  shot: { distance: inches(240), offset: inches(5), ...shot },
  axes: [{ name: "crown", from: 0, to: inches(0.012), count: SHOTS }],
});

export async function benchFormulas() {
  const lab = openLab({ workers: 1 });
  const [plain, ...seconds] = await bestSeconds([
    () => lab.summarise(standardSweep([100, 100, 100])),
    ...PLANKS.flatMap(({ shot }) => [standardSweep([8, 10, 500], shot), newCrowns(shot)]).map(
      (sweep) => () => lab.summarise(sweep),
    ),
  ]);
  print(`Shots a second on 1 worker, beside a plain plank's ${rounded(1e6 / plain)}`, [
    ["", "The standard sweep", "A new crown at every shot"],
    ...PLANKS.map(({ title }, i) => [
      title,
      ...[0, 1].map((j) => rounded(SHOTS / seconds[2 * i + j])),
    ]),
  ]);
  await lab.close();
}
