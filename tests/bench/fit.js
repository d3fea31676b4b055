// Ten clean tracks beside the least that one pass of the model over them can cost, and beside
// files of many rows: raw from a tracker, or cut into very short tracks.

import { execFileSync } from "node:child_process";
import { warpedSurvey } from "../../dist/features/survey/examples.js";
import { openLab, planThrows, readObservations, readSurvey, shotPath } from "../../dist/index.js";
import { filmedThrows, someTable } from "../support/film.js";
import { ORDINARY_TABLE, REAL_TABLE, syntheticTracks } from "../support/tracks.js";
import { bestSeconds, MAIN, print, rounded } from "./measure.js";

const FREE = ["mu", "mu-slope", "crown", "tilt"];
const HEADER = "shot,t (s),x (m),y (m)";

async function fit(observations, { length }) {
  const lab = openLab();
  await lab.fit({ ...observations, free: FREE, shot: { length } });
  await lab.close();
}

function textOf(tracks) {
  return tracks.flatMap(({ name, t, x, y }) =>
    t.map((time, i) => [name, ...[time, x[i], y[i]].map((value) => value.toFixed(4))].join()),
  );
}

/** The whole command, on 25,000 readings. */
async function benchSplits() {
  const splits = [
    [170, 147],
    [5000, 5],
  ];
  const seconds = await bestSeconds(
    splits.map(([shots, points]) => {
      const input = [HEADER, ...textOf(syntheticTracks(ORDINARY_TABLE, 0, { shots, points }))].join(
        "\n",
      );
      const args = [MAIN, "fit", "-", "--free", FREE.join()];
      return () => void execFileSync(process.execPath, args, { input, stdio: "pipe" });
    }),
    2,
  );
  print(
    "The fit command, on the same number of readings",
    splits.map(([shots, points], i) => [
      `${rounded(shots)} tracks of ${points} points`,
      `${rounded(seconds[i])} s`,
      `×${rounded(seconds[i] / seconds[0])}`,
    ]),
  );
}

/** The same tracks and the same open lab, with and without a constant of a formula among the unknowns. */
export async function benchExponent() {
  const lab = openLab();
  const [tracks, { length }] = [syntheticTracks(REAL_TABLE, 0), REAL_TABLE];
  const own = { length, surface: "crown*abs(y/half_width)^n+tilt*y", let: { n: 2 } };
  const seconds = await bestSeconds(
    [
      () => lab.fit({ tracks, free: FREE, shot: { length } }),
      () => lab.fit({ tracks, free: [...FREE, "n"], shot: own }),
    ],
    3,
  );
  await lab.close();
  print(
    "Ten tracks of 150 points",
    ["The parabola", "A free exponent"].map((label, i) => [
      label,
      `${rounded(seconds[i])} s`,
      `×${rounded(seconds[i] / seconds[0])}`,
    ]),
  );
}

/** A band beside its curve, and a plan beside the fit that it follows. False if either passes its limit. */
export async function benchClaims() {
  const lab = openLab();
  const fit = () => lab.fit({ tracks, free: FREE, shot: { length: REAL_TABLE.length } });
  const tracks = syntheticTracks(REAL_TABLE, 0);
  const { table } = await fit();
  const sweep = { shot: table, axes: [{ name: "offset", from: -0.1, to: 0.1, count: 200 }] };
  const surveyed = { ...sweep, shot: { survey: readSurvey(warpedSurvey()) } };
  const cases = [
    ["A curve of 200 points", () => lab.sweep(sweep)],
    ["With its band", () => lab.sweep({ ...sweep, band: true }), 50],
    ["The same on a survey", () => lab.sweep(surveyed)],
    ["With its band", () => lab.sweep({ ...surveyed, band: true }), 50],
    ["A fit", fit],
    ["A plan", () => planThrows({ shot: table, within: "crown=0.0001" }), 3],
  ];
  const seconds = await bestSeconds(
    cases.map(([, run]) => run),
    5,
  );
  await lab.close();
  print(
    "From a fit to a claim",
    cases.map(([label], i) => [
      label,
      `${rounded(seconds[i])} s`,
      `×${rounded(seconds[i] / seconds[i - (i % 2)])}`,
    ]),
  );
  return cases.every(([, , limit], i) => !limit || seconds[i] < limit * seconds[i - 1]);
}

export async function benchFit() {
  const tracks = syntheticTracks(REAL_TABLE, 0);
  const table = someTable(0);
  const rows = textOf(filmedThrows(table, 0, { throws: 700 }).tracks);
  const raw = (count) => {
    const text = [HEADER, ...rows.slice(0, count)].join("\n");
    return () => fit(readObservations(text), table);
  };
  const cases = [
    ["Ten clean tracks of 150 points", () => fit({ tracks }, REAL_TABLE)],
    [
      "Simulating their paths once",
      () => tracks.forEach(() => shotPath({ ...REAL_TABLE, short: 0.5 })),
    ],
    ["A raw file of 10,000 rows, read and fitted", raw(10_000)],
    ["A raw file of 100,000 rows, read and fitted", raw(100_000)],
  ];
  const seconds = await bestSeconds(
    cases.map(([, run]) => run),
    2,
  );
  print(
    "Fitting four parameters, starting the workers included",
    cases.map(([label], i) => [
      label,
      `${rounded(seconds[i])} s`,
      `×${rounded(seconds[i] / seconds[0])}`,
    ]),
  );
  await benchSplits();
}
