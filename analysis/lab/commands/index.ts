import type { Command } from "commander";
import { type Define, OWN_COMMANDS } from "../../features/commands.ts";

/** In the order of the help. Only the one that is run is loaded. */
const COMMANDS: Record<string, () => Promise<Define>> = {
  ...OWN_COMMANDS,
  chart: async () => (await import("./chart.ts")).defineChart,
  plot: async () => (await import("./plot.ts")).definePlot,
  render: async () => (await import("./render.ts")).defineRender,
  run: async () => (await import("./run.ts")).defineRun,
  notebook: async () => (await import("../../cli/commands/notebook.ts")).defineNotebook,
  serve: async () => (await import("../../cli/commands/serve.ts")).defineServe,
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
