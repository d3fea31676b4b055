// What a surveyed plank costs, beside a plain one.

import { inches, openLab, readSurvey, simulate } from "../../dist/index.js";
import { seededRandom } from "../../dist/maths/random.js";
import { bestSeconds, print, rounded, standardSweep } from "./measure.js";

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

export async function benchGrids() {
  const lab = openLab({ workers: 1 });
  const survey = readSurvey(noisySurvey(9, 5));
  const large = noisySurvey(1000, 100);
  const [plain, surveyed, loading] = await bestSeconds([
    () => lab.summarise(standardSweep([100, 100, 100])),
    () => lab.summarise(standardSweep([1, 500, 200], { survey })),
    () => simulate({ survey: readSurvey(large), offset: inches(5) }),
  ]);
  print("Surveyed planks, 1 worker", [
    [
      "A noisy 9 × 5 survey",
      `${rounded(1e5 / surveyed)} shots a second, 1/${rounded((10 * surveyed) / plain)} of a plain plank's ${rounded(1e6 / plain)}`,
    ],
    ["Reading a 1000 × 100 survey, and one shot", `${rounded(loading)} s`],
  ]);
  await lab.close();
}
