import type { Command } from "commander";

type Define = (program: Command) => void;

/** In the order of the help. Only the one that is run is loaded. */
const COMMANDS: Record<string, () => Promise<Define>> = {
  shot: async () => (await import("../../features/shot/command.ts")).defineShot,
  sweep: async () => (await import("../../features/sweep/command.ts")).defineSweep,
  batch: async () => (await import("../../features/batch/command.ts")).defineBatch,
  sensitivity: async () =>
    (await import("../../features/sensitivity/command.ts")).defineSensitivity,
  chart: async () => (await import("./chart.ts")).defineChart,
  plot: async () => (await import("./plot.ts")).definePlot,
  render: async () => (await import("./render.ts")).defineRender,
  run: async () => (await import("./run.ts")).defineRun,
  verify: async () => (await import("../../features/verify/command.ts")).defineVerify,
  survey: async () => (await import("../../features/survey/command.ts")).defineSurvey,
  fit: async () => (await import("../../features/fit/command.ts")).defineFit,
  score: async () => (await import("../../features/games/command.ts")).defineScore,
  match: async () => (await import("../../features/games/command.ts")).defineMatch,
  notebook: async () => (await import("./notebook.ts")).defineNotebook,
  serve: async () => (await import("./serve.ts")).defineServe,
};

/** Adds the named command, or failing that all of them, with one for each kind of study left. */
export async function defineCommands(program: Command, name: string): Promise<void> {
  if (Object.hasOwn(COMMANDS, name)) {
    (await COMMANDS[name]())(program);
    return;
  }
  const { kindNamed, STUDY_KINDS } = await import("../study.ts");
  const { defineStudyCommand } = await import("../../cli/study-command.ts");
  const others = STUDY_KINDS.filter((kind) => !Object.hasOwn(COMMANDS, kind));
  if (!others.some((kind) => kind === name))
    for (const load of Object.values(COMMANDS)) (await load())(program);
  for (const kind of others) defineStudyCommand(program, kind, kindNamed(kind));
}
