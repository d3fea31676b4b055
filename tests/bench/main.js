// npm run bench [-- PART…]. Run it on an idle machine.

import { benchFiles } from "./files.js";
import { benchClaims, benchExponent, benchFit } from "./fit.js";
import { benchFormulas } from "./formulas.js";
import { benchGrids } from "./grids.js";
import { benchLaws } from "./laws.js";
import { benchLeaning } from "./leaning.js";
import { benchLimits } from "./limits.js";
import { runParts } from "./measure.js";
import { benchMemory } from "./memory.js";
import { benchOpponent } from "./opponent.js";
import { benchOwnPlanks } from "./own-planks.js";
import { benchPage } from "./page.js";
import { benchPrecision } from "./precision.js";
import { benchQuestions } from "./questions.js";
import { benchRender } from "./render.js";
import { benchSensitivity } from "./sensitivity.js";
import { benchSolvers } from "./solvers.js";
import { benchVideo } from "./video.js";
import { benchWriters } from "./writers.js";

const PARTS = {
  solvers: benchSolvers,
  files: benchFiles,
  writers: benchWriters,
  precision: benchPrecision,
  sensitivity: benchSensitivity,
  grids: benchGrids,
  formulas: benchFormulas,
  "own-planks": benchOwnPlanks,
  laws: benchLaws,
  questions: benchQuestions,
  fit: benchFit,
  exponent: benchExponent,
  claims: benchClaims,
  video: benchVideo,
  opponent: benchOpponent,
  leaning: benchLeaning,
  page: benchPage,
  render: benchRender,
  memory: benchMemory,
  limits: benchLimits,
};
await runParts(PARTS);
