#!/usr/bin/env node

import { defineCommands, POOLED_COMMANDS } from "../features/commands.ts";
import { startSpareWorker } from "../workers/pool.ts";

const args = process.argv.slice(2);
if (POOLED_COMMANDS.includes(args[0])) startSpareWorker();

// Imported only now, so that the worker loads meanwhile.
const { handleWriteFaults, runProgram } = await import("./program.ts");
handleWriteFaults();
await runProgram(args, defineCommands);
