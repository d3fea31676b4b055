import { defineBatch } from "./batch.ts";
import { defineChart } from "./chart.ts";
import { defineFit } from "./fit.ts";
import { defineMatch, defineScore } from "./games.ts";
import { defineHanger } from "./hanger.ts";
import { defineRun } from "./run.ts";
import { defineSensitivity } from "./sensitivity.ts";
import { defineServe } from "./serve.ts";
import { defineShot } from "./shot.ts";
import { defineSurvey } from "./survey.ts";
import { defineSweep } from "./sweep.ts";
import { defineVerify } from "./verify.ts";

/** In the order of the help. Each loads its heavier parts only when it runs. */
export const COMMANDS = [
  defineShot,
  defineSweep,
  defineBatch,
  defineSensitivity,
  defineChart,
  defineRun,
  defineVerify,
  defineHanger,
  defineSurvey,
  defineFit,
  defineScore,
  defineMatch,
  defineServe,
];
