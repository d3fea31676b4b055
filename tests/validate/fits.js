// Do the fit's 95% intervals hold the truth 95 times in 100?

import { INCH, openLab, readObservations } from "../../dist/index.js";
import { print } from "../bench/measure.js";
import { filmedThrows, someTable } from "../support/film.js";
import { filmedMatch, SLICK_TABLE } from "../support/match-film.js";
import { ORDINARY_TABLE, REAL_TABLE, syntheticLog, syntheticTracks } from "../support/tracks.js";

const TRIALS = 100;
/** A fair 95% falls below this once in about 230 counts. */
const MIN_COVERED = 89;
const NAMES = { mu: "mu", "mu-slope": "muSlope", crown: "crown", tilt: "tilt" };

function holds({ ci }, truth) {
  return ci !== null && ci[0] <= truth && truth <= ci[1];
}

/** Counts the intervals that hold each true value, over a hundred tables. */
async function campaign(lab, fitOf, inspect = () => {}) {
  const covered = Object.keys(NAMES).map(() => 0);
  for (let seed = 0; seed < TRIALS; seed++) {
    const { table, ...given } = fitOf(seed);
    const { tracks, log } = given;
    const fit = await lab.fit({
      tracks,
      log,
      free: Object.keys(NAMES),
      shot: { length: table.length },
    });
    Object.entries(NAMES).forEach(([option, name], i) => {
      if (holds(fit.parameters[option], table[name])) covered[i]++;
    });
    inspect(fit, given);
  }
  return covered;
}

/** Raw throws with pushes, collisions, glitches and uneven wax, and with errors that are smooth in time. */
export async function validateFilms() {
  const lab = openLab();
  const rows = [["", ...Object.keys(NAMES), "lone throws cut short", "hits found"]];
  let isSound = true;
  const filmed = (options) => (seed) => ({
    table: someTable(seed),
    ...filmedThrows(someTable(seed), seed, options),
  });
  const match = (seed) => {
    const { text, options, slides } = filmedMatch(SLICK_TABLE, seed);
    const truth = slides.filter(({ isStruck }) => !isStruck);
    return { table: SLICK_TABLE, truth, ...readObservations(text, options) };
  };
  for (const [label, fitOf] of [
    ["Independent errors", filmed({})],
    ["Also 0.1 in, correlated at 0.97", filmed({ smooth: 0.1 * INCH })],
    ["Also 0.3 in, correlated at 0.97", filmed({ smooth: 0.3 * INCH })],
    ["A game in pixels, on a slick plank", match],
  ]) {
    const [lone, hits] = [0, 0].map(() => ({ all: 0, cut: 0 }));
    const covered = await campaign(lab, fitOf, ({ slides }, { truth }) => {
      for (const { from, to, ends } of truth) {
        const last = slides.findLast(
          ({ first_t_s, is_struck }) => !is_struck && first_t_s > from - 0.3 && first_t_s < to,
        );
        const tally = ends === "collision" ? hits : lone;
        tally.all++;
        if (
          last?.ends === "collision"
            ? last.last_t_s < to + 0.1 || tally === lone
            : !last && tally === lone
        )
          tally.cut++;
      }
    });
    rows.push([label, ...covered, ...[lone, hits].map(({ cut, all }) => `${cut} of ${all}`)]);
    isSound &&= covered.every((count) => count >= 90 && count <= 99);
    isSound &&= lone.cut < 0.01 * lone.all && hits.cut > 0.95 * hits.all;
  }
  await lab.close();
  print(`Filmed throws: intervals that held the truth, of ${TRIALS}`, rows);
  return isSound;
}

/** Each release has four unknowns, so their errors never average away. Do they push the table one way? */
export async function validateShortTracks() {
  const lab = openLab();
  const table = { ...ORDINARY_TABLE, muSlope: 0.005, tilt: 0.0005 };
  const errors = [];
  for (let seed = 0; seed < 20; seed++) {
    const tracks = syntheticTracks(table, seed, { shots: 2000, points: 5 });
    const { parameters } = await lab.fit({ tracks, free: Object.keys(NAMES) });
    errors.push(
      Object.entries(NAMES).map(([option, name]) => {
        const { value, ci } = parameters[option];
        return (1.96 * (value - table[name])) / (ci[1] - value);
      }),
    );
  }
  await lab.close();
  const means = errors[0].map(
    (_, i) => errors.reduce((sum, row) => sum + row[i], 0) / errors.length,
  );
  print("2,000 tracks of 5 points: the mean error of 20 fits, in standard errors of one", [
    Object.keys(NAMES),
    means.map((mean) => mean.toFixed(2)),
  ]);
  return means.every((mean) => Math.abs(mean) < 3 / Math.sqrt(errors.length));
}

export async function validateFits() {
  const lab = openLab();
  const rows = [["", ...Object.keys(NAMES)]];
  const shares = [];
  for (const [label, table, observe] of [
    ["Tracks, real table", REAL_TABLE, (seed) => ({ tracks: syntheticTracks(REAL_TABLE, seed) })],
    [
      "Tracks, ordinary table",
      ORDINARY_TABLE,
      (seed) => ({ tracks: syntheticTracks(ORDINARY_TABLE, seed) }),
    ],
    ["Stopwatch, real table", REAL_TABLE, (seed) => ({ log: syntheticLog(REAL_TABLE, seed) })],
  ]) {
    const covered = await campaign(lab, (seed) => ({ table, ...observe(seed) }));
    rows.push([label, ...covered]);
    shares.push(...covered);
  }
  await lab.close();
  print(`Intervals that held the truth, of ${TRIALS}`, rows);
  // Intervals that were simply too wide would cover everything.
  const mean = shares.reduce((a, b) => a + b) / shares.length;
  return shares.every((count) => count >= MIN_COVERED) && mean > 93 && mean < 97.5;
}
