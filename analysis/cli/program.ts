// The command. Bad input exits with 2, any other failure with 1, and neither prints a stack.

import { Command, CommanderError } from "commander";
import { InputError, listed, messageOf } from "../model/input-error.ts";
import type { UnitSystem } from "../model/units.ts";
import { VERSION } from "../model/version.ts";
import { inRun, runFiles } from "./destinations/run-files.ts";
import { cannotWrite } from "./faults.ts";
import { claimDestinations } from "./flags/destination-flags.ts";
import { warn } from "./output.ts";

/** For the faults that reach the process, and not the call that wrote. */
export function handleWriteFaults(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    const { pending } = runFiles();
    // A reader that has seen enough, as `head` does, is no failure unless it costs a file.
    if (error.code === "EPIPE" && pending.length === 0) process.exit(0);
    const loss = pending.length > 0 ? `, so nothing was written to ${listed(pending)}` : "";
    warn(cannotWrite("to standard output", error) + loss);
    process.exit(1);
  });

  // A file over the size limit is a failed write. Unheard, this signal would end the run in silence.
  process.on("SIGXFSZ", () => undefined);
}

/** Runs one command line, without the program's name. A failure sets `process.exitCode`. */
export async function runProgram(
  args: readonly string[],
  defineCommands: (program: Command, name: string) => Promise<void>,
): Promise<void> {
  const program = new Command("shufflelab")
    .description("A workbench for the sliding physics of shuffleboard.")
    .version(VERSION)
    .exitOverride()
    .configureOutput({
      outputError: (message, write) => write(message.replace(/^error:/, "shufflelab:")),
    });
  await defineCommands(program, args[0]);
  let units: UnitSystem | undefined;
  program.hook("preAction", (_, command) => {
    ({ units } = command.opts<{ units?: UnitSystem }>());
    claimDestinations(command);
  });

  try {
    const unused = await inRun(async (files) => {
      await program.parseAsync(args, { from: "user" });
      return files.unused;
    });
    for (const { option, path } of unused)
      warn(`--${option} has no effect here, so ${path} was not written.`);
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
    } else {
      const isInput = error instanceof InputError;
      console.error(`shufflelab: ${isInput && error.option ? "--" : ""}${messageOf(error, units)}`);
      process.exitCode = isInput ? 2 : 1;
    }
  }
}
