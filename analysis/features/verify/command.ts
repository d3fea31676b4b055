import type { Command } from "commander";
import { aligned } from "../../tables/aligned.ts";
import { DEFAULT_VERIFY_SHOTS, runVerify, type VerifyOptions } from "./verify.ts";
import { addOutputFlags, quantity, wholeNumber, type OutputFlags } from "../../cli/flags/flags.ts";
import { report } from "../../cli/output.ts";
import { addWorkersFlag, withPool, type WorkerFlags } from "../../cli/running.ts";

export function defineVerify(program: Command): void {
  const command = program
    .command("verify")
    .description("check exact zeros, mirror symmetry, the twin and known answers")
    .option(
      "--shots <count>",
      "seeded shots in each bit-for-bit check",
      wholeNumber("shots"),
      DEFAULT_VERIFY_SHOTS,
    )
    .option("--seed <number>", "picks the shots", wholeNumber("seed"), 0)
    .option(
      "--nudge <length>",
      "move the centre-line shots off the line, to see the check fail",
      quantity("nudge", "length"),
    );
  addOutputFlags(addWorkersFlag(command)).action(
    async (flags: VerifyOptions & OutputFlags & WorkerFlags) => {
      const verdict = await withPool(flags, (pool, options) => runVerify(pool, flags, options));
      await report(flags, verdict, () =>
        aligned(
          verdict.checks.map(({ ok, name, detail }) => [ok ? "ok" : "FAIL", `${name}: ${detail}`]),
        ),
      );
      if (!verdict.ok) process.exitCode = 1;
    },
  );
}
