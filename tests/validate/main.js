// npm run validate [-- PART…]: seeded campaigns too long for npm test. Exits with 1 if any fails.

import { runParts } from "../bench/measure.js";
import { validateFits } from "./fits.js";
import { validateGames } from "./games.js";

await runParts({ fits: validateFits, games: validateGames });
