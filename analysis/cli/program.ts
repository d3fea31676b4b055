// The command. Bad input exits with 2, any other failure with 1, and neither prints a stack.

import { Command, CommanderError } from "commander";
import { InputError, messageOf } from "../model/input-error.ts";
import type { UnitSystem } from "../model/units.ts";
import { VERSION } from "../model/version.ts";
import { inRun } from "./destinations/run-files.ts";
import { claimDestinations } from "./flags/destination-flags.ts";
import { warn } from "./output.ts";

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
