// What a question adds to a sweep, beside the same sweep with none.

import { Pool } from "../../dist/workers/pool.js";
import { writeSweep } from "../../dist/features/sweep/file.js";
import { GALLERY, openLab } from "../../dist/index.js";
import { planSweep } from "../../dist/features/sweep/sweep.js";
import { bestSeconds, print, rounded, standardSweep } from "./measure.js";

const COLUMN = { column: "miss=sqrt((x-240in)^2+y^2)" };
const QUESTIONS = [
  ["A derived column", [100, 100, 100], COLUMN],
  ["An aim for y=0", [40, 50, 50], { solve: "angle=-3:3", target: "y=0" }],
  ["An aim for drift=0", [40, 50, 50], { solve: "angle=-6:6", target: "drift=0" }],
  [
    "A speed for x=200in",
    [40, 50, 50],
    { solve: "speed=1:4", target: "x=200in" },
    { distance: undefined },
  ],
  ["The least abs(y)", [20, 20, 20], { solve: "angle=-3:3", minimise: "abs(y)" }],
  [
    "Two unknowns",
    [10, 10, 20],
    { solve: ["angle=-3:3", "speed=1:4"], target: ["x=200in", "y=0"] },
    { distance: undefined },
  ],
  ["A hand, 1,024 tries", [10, 10, 10], { hand: "club" }],
];
const product = (counts) => counts.reduce((a, b) => a * b);

export async function benchQuestions() {
  const [lab, pool] = [openLab({ workers: 1 }), new Pool(1)];
  const asCsv = (derived) => () =>
    writeSweep(pool, planSweep({ ...standardSweep([50, 50, 80]), ...derived }, 1e9), () => {}, {
      format: "csv",
    });
  const [plain, plainCsv, columnCsv, ...seconds] = await bestSeconds([
    () => lab.summarise(standardSweep([100, 100, 100])),
    asCsv({}),
    asCsv(COLUMN),
    ...QUESTIONS.map(
      ([, counts, derived, shot]) =>
        () =>
          lab.summarise({ ...standardSweep(counts, shot), ...derived }),
    ),
  ]);
  print(`The time of a row, 1 worker, in plain shots of ${rounded(1000 * plain)} ns`, [
    ...QUESTIONS.map(([title, counts], i) => [
      title,
      rounded((seconds[i] / product(counts)) * (1e6 / plain)),
    ]),
    ["A derived column as CSV, in rows of CSV", rounded(columnCsv / plainCsv)],
  ]);
  const planks = [
    ["A dish with mu-slope", { muSlope: 0.013 }],
    ["The quartic", GALLERY.quartic.shot],
  ];
  const aimed = await bestSeconds(
    planks.flatMap(([, shot]) =>
      [{}, QUESTIONS[1][2]].map(
        (derived) => () => lab.summarise({ ...standardSweep([20, 40, 40], shot), ...derived }),
      ),
    ),
  );
  print(
    "An aim for y=0, in shots on the same plank",
    planks.map(([title], i) => [title, rounded(aimed[2 * i + 1] / aimed[2 * i])]),
  );
  await Promise.all([lab.close(), pool.close()]);
}
