// The features whose commands do more than the one that every kind gets. Each loads only when it is run.

import type { Command } from "commander";
import type { Annotate } from "../cli/study-command.ts";
import type { Finished } from "../study/running/repeat.ts";

export type Define = (program: Command) => void;

export const OWN_COMMANDS: Record<string, () => Promise<Define>> = {
  shot: async () => (await import("./shot/command.ts")).defineShot,
  sweep: async () => (await import("./sweep/command.ts")).defineSweep,
  batch: async () => (await import("./batch/command.ts")).defineBatch,
  sensitivity: async () => (await import("./sensitivity/command.ts")).defineSensitivity,
  survey: async () => (await import("./survey/command.ts")).defineSurvey,
  track: async () => (await import("./video/command.ts")).defineTrack,
  fit: async () => (await import("./fit/command.ts")).defineFit,
  compare: async () => (await import("./fit/command.ts")).defineCompare,
  plan: async () => (await import("./fit/command.ts")).definePlan,
  verify: async () => (await import("./verify/command.ts")).defineVerify,
  score: async () => (await import("./games/command.ts")).defineScore,
  match: async () => (await import("./games/command.ts")).defineMatch,
};

type Print = (study: never, flags: never, annotate: Annotate) => Promise<Finished>;

/** How `run` prints the kinds whose output is their rows. */
export const OWN_PRINTERS: Partial<Record<string, () => Promise<Print>>> = {
  sweep: async () => (await import("./sweep/command.ts")).printSweep,
  batch: async () => (await import("./batch/command.ts")).printBatch,
};
