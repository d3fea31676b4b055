// Do the intervals of predictions, the comparison of models and the plans of throws keep their word?

import { inches, openLab, planThrows, simulate } from "../../dist/index.js";
import { seededRandom } from "../../dist/maths/statistics/random.js";
import { print } from "../bench/measure.js";
import { filmedThrows, someTable } from "../support/film.js";
import { slide } from "../support/tracks.js";

const TRIALS = Number(process.env.TRIALS ?? 100);
const WAX = 0.04;
const SHOT = { offset: inches(5), distance: inches(200) };
const FLAT = { name: "flat", free: ["mu", "mu-slope", "tilt"], shot: { crown: 0 } };
const DISH = { name: "dish", free: ["mu", "mu-slope", "crown", "tilt"] };

/** Ten throws, with the errors of a film and no collisions. */
const filmed = (table, seed) => filmedThrows(table, seed, { wax: WAX, hits: 0 }).tracks;

/** The planned throws, each on its own wax, with the same errors. */
function asPlanned(table, throws, seed) {
  const random = seededRandom(seed, 1);
  return throws.map(({ start_m, offset_m, speed_m_s: speed, angle_rad: angle }, i) => {
    const own = { ...table, mu: table.mu * (1 + WAX * random.normal()) };
    const path = slide(own, [start_m, offset_m, speed * Math.cos(angle), speed * Math.sin(angle)]);
    const frames = path.filter(([, x], step) => step % 33 === 0 && x < table.length);
    const far = (x) => x / table.length;
    return {
      name: String(i + 1),
      t: frames.map(([t]) => t),
      x: frames.map(([, x]) => x + (0.002 + 0.006 * far(x) ** 2) * random.normal()),
      y: frames.map(([, x, y]) => y + (0.001 + 0.0015 * far(x)) * random.normal()),
    };
  });
}

export async function validatePredictions() {
  const lab = openLab();
  let held = 0;
  const ratios = [];
  for (let seed = 0; seed < TRIALS; seed++) {
    const table = someTable(seed);
    const fit = await lab.fit({ tracks: filmed(table, seed), free: DISH.free });
    const { drift_low_m, drift_high_m } = simulate({ ...fit.table, ...SHOT, band: true });
    const { drift_m } = simulate({ ...table, ...SHOT });
    if (drift_low_m < drift_m && drift_m < drift_high_m) held++;

    const halfWidth = ({ parameters: { crown } }) => crown.ci[1] - crown.value;
    const plan = planThrows({ shot: fit.table, within: { crown: halfWidth(fit) / 2 } });
    const next = await lab.fit({ tracks: asPlanned(table, plan.throws, seed), free: DISH.free });
    ratios.push(halfWidth(next) / plan.expected.crown);
  }
  await lab.close();
  const median = ratios.sort((a, b) => a - b)[TRIALS >> 1];
  print(`Predictions from ${TRIALS} fitted tables`, [
    ["Intervals of a drift that held the truth", held],
    ["The crown's width from the planned throws, over the promised one: median", median.toFixed(2)],
  ]);
  return held >= 0.9 * TRIALS && held <= 0.99 * TRIALS && median > 1 / 1.5 && median < 1.5;
}

export async function validateComparisons() {
  const lab = openLab();
  const rows = [];
  for (const [truth, crown] of [
    ["flat", 0],
    ["dish", inches(0.014)],
  ]) {
    let [right, wrong] = [0, 0];
    for (let seed = 0; seed < TRIALS; seed++) {
      const tracks = filmed({ ...someTable(seed), crown }, seed);
      const { best, is_decisive } = await lab.compare(
        [FLAT, DISH].map((model) => ({ ...model, tracks })),
      );
      if (is_decisive && best === truth) right++;
      else if (is_decisive) wrong++;
    }
    rows.push([truth, right, wrong]);
  }
  await lab.close();
  print(`A flat plank against a dish: decisive, of ${TRIALS}`, [
    ["Truth", "for it", "against it"],
    ...rows,
  ]);
  return rows.every(([, , wrong]) => wrong < 0.05 * TRIALS) && rows[1][1] > 0.9 * TRIALS;
}
