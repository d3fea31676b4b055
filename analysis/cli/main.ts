#!/usr/bin/env node

import { defineCommands } from "../features/commands.ts";
import { listed } from "../model/input-error.ts";
import { runFiles } from "./destinations/run-files.ts";
import { cannotWrite } from "./faults.ts";
import { warn } from "./output.ts";
import { runProgram } from "./program.ts";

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

await runProgram(process.argv.slice(2), defineCommands);
