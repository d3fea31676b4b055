import type { Command } from "commander";

/** In the order of the help. Only the one that is run is loaded. */
export const COMMANDS: Record<string, () => Promise<(program: Command) => void>> = {
  shot: async () => (await import("./shot.ts")).defineShot,
  sweep: async () => (await import("./sweep.ts")).defineSweep,
  batch: async () => (await import("./batch.ts")).defineBatch,
  sensitivity: async () => (await import("./sensitivity.ts")).defineSensitivity,
  chart: async () => (await import("./chart.ts")).defineChart,
  run: async () => (await import("./run.ts")).defineRun,
  verify: async () => (await import("./verify.ts")).defineVerify,
  hanger: async () => (await import("./hanger.ts")).defineHanger,
  survey: async () => (await import("./survey.ts")).defineSurvey,
  fit: async () => (await import("./fit.ts")).defineFit,
  score: async () => (await import("./games.ts")).defineScore,
  match: async () => (await import("./games.ts")).defineMatch,
  serve: async () => (await import("./serve.ts")).defineServe,
};
