import type { Command } from "commander";
import { writeSweep } from "../../files/write/sweep-text.ts";
import { parseSweep } from "../../model/options.ts";
import { showCount } from "../../model/quantity.ts";
import type { Summary } from "../../studies/summary.ts";
import { MOST_STREAMED_SHOTS, planSweep, summariseSweep, type Sweep } from "../../studies/sweep.ts";
import { addOutputFlags, type OutputFlags } from "../flags.ts";
import { formatOf, report, warn, withOutput } from "../output.ts";
import { addWorkersFlag, withPool, type WorkerFlags } from "../running.ts";
import { addShotFlags, noteZeroDrift, type ShotFlags, withGrids } from "../shot-flags.ts";

export type SweepFlags = OutputFlags & WorkerFlags & { summary?: boolean };

export function noteUnrested({ not_at_rest, shots }: Summary): void {
  if (not_at_rest > 0)
    warn(
      `${not_at_rest.toLocaleString("en-US")} of ${showCount(shots, "shot")} did not come to rest on the plank; see the fate column.`,
    );
}

export async function printSweep(sweep: Sweep, flags: SweepFlags): Promise<Summary> {
  const plan = planSweep(sweep, MOST_STREAMED_SHOTS);
  const format = formatOf(flags.out, ["csv", "json"], "out") ?? (flags.json ? "json" : "csv");
  const writesRows = !flags.summary || flags.out !== undefined;
  const summary = await withPool(
    flags,
    (pool, options) =>
      writesRows
        ? withOutput(flags.out, "out", (write) => writeSweep(pool, plan, format, write, options))
        : summariseSweep(pool, sweep, options),
    writesRows && flags.out === undefined,
  );
  if (flags.summary) await report({ json: true }, summary, () => "");
  else noteUnrested(summary);
  noteZeroDrift(
    summary,
    plan.setup.values.offset === 0 && !sweep.axes.some(({ name }) => name === "offset"),
  );
  return summary;
}

export function defineSweep(program: Command): void {
  const command = program
    .command("sweep")
    .summary("integrate every combination of some values")
    .description(
      "Integrate every combination of the options given as FROM:TO:COUNT, FROM:TO:COUNT:log or A,B,C. The last varies fastest.",
    );
  const texts = addShotFlags(command);
  addWorkersFlag(addOutputFlags(command))
    .option(
      "--summary",
      "print only the count, the time, the largest drift and the digest, as JSON",
    )
    .action(async (flags: ShotFlags & SweepFlags) => {
      const { shot, axes } = parseSweep(texts());
      await printSweep({ shot: await withGrids(shot, flags), axes }, flags);
    });
}
