// The commands that do more than the one that every kind gets. Each loads only when it is run.

import type { Command } from "commander";

/** In the order of the help. */
const COMMANDS: Record<string, () => Promise<(program: Command) => void>> = {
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
  chart: async () => (await import("./figure/commands/chart.ts")).defineChart,
  plot: async () => (await import("./figure/commands/plot.ts")).definePlot,
  render: async () => (await import("./figure/commands/render.ts")).defineRender,
  run: async () => (await import("./run-command.ts")).defineRun,
  notebook: async () => (await import("../cli/commands/notebook.ts")).defineNotebook,
  serve: async () => (await import("../cli/commands/serve.ts")).defineServe,
};

/** These are sure to need a worker. */
export const POOLED_COMMANDS = ["sweep", "batch", "sensitivity", "fit", "verify", "match"];

/** Adds the named command, or failing that all of them, with one for each kind of study left. */
export async function defineCommands(program: Command, name: string): Promise<void> {
  if (Object.hasOwn(COMMANDS, name)) {
    (await COMMANDS[name]())(program);
    return;
  }
  const { kindNamed, STUDY_KINDS } = await import("./studies.ts");
  const { defineStudyCommand } = await import("../cli/study-command.ts");
  const others = STUDY_KINDS.filter((kind) => !Object.hasOwn(COMMANDS, kind));
  if (!others.some((kind) => kind === name))
    for (const load of Object.values(COMMANDS)) (await load())(program);
  for (const kind of others) defineStudyCommand(program, kind, kindNamed(kind));
}
