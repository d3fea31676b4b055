// npm run validate [-- PART…]: seeded campaigns too long for npm test. Exits with 1 if any fails.

import { spawnSync } from "node:child_process";
import { runParts } from "../bench/measure.js";
import { validateComparisons, validatePredictions } from "./claims.js";
import { validateCollocation } from "./collocation.js";
import { validateFilms, validateFits, validateShortTracks } from "./fits.js";
import { validateFormulas } from "./formulas.js";
import { validateGames } from "./games.js";

/** Every case of every test, the long ones too. */
function validateTests() {
  const options = { stdio: "inherit", env: { ...process.env, SHUFFLELAB_VALIDATE: "1" } };
  const scripts = [["scripts/browser.js"], ["node_modules/vitest/vitest.mjs", "run"]];
  return scripts.every((args) => spawnSync(process.execPath, args, options).status === 0);
}

await runParts({
  tests: validateTests,
  collocation: validateCollocation,
  fits: validateFits,
  films: validateFilms,
  predictions: validatePredictions,
  comparisons: validateComparisons,
  "short-tracks": validateShortTracks,
  formulas: validateFormulas,
  games: validateGames,
});
