// How a command's rows are to be written.

import type { Command } from "commander";
import { extname } from "node:path";
import { parseOnly } from "../../tables/rows/fields.ts";
import { ROW_FORMATS, type RowOutput } from "../../tables/rows/formats.ts";
import { InputError } from "../../model/input-error.ts";
import { formatOf } from "../output.ts";
import type { OutputFlags } from "./flags.ts";

export function addOnlyFlag(command: Command): Command {
  return command.option(
    "--only <names>",
    "write just these columns of the rows, in this order, such as offset_m,drift_m",
    (text, earlier?: string[]) => [...(earlier ?? []), ...parseOnly(text)],
  );
}

/** The collector lets tens of megabytes of written chunks pile up. One sent to a closed port is freed at once. */
function discarding(): RowOutput["onSpent"] {
  const { port1 } = new MessageChannel();
  port1.close();
  return (buffer) => {
    // A name may lead to standard output, which can still hold what it was given.
    if (buffer.byteLength > 0 && process.stdout.writableLength === 0)
      port1.postMessage(null, [buffer]);
  };
}

/** For a command whose output is its rows. */
export function rowOutputOf({ out, json, only }: OutputFlags): RowOutput {
  const format = formatOf(out, ROW_FORMATS, "out");
  return format ? { format, only, onSpent: discarding() } : { format: json ? "json" : "csv", only };
}

export function refuseOnly({ only }: OutputFlags): void {
  if (only)
    throw new InputError(
      "no rows are being written; give --out a name that ends in .csv, .parquet or .arrow",
      "only",
    );
}

/** For a command that gives a report, unless the file's name asks for rows. */
export function askedRowOutput(flags: OutputFlags): RowOutput | undefined {
  if (!flags.json && /^\.(csv|parquet|arrow)$/i.test(extname(flags.out ?? "")))
    return rowOutputOf(flags);
  refuseOnly(flags);
  return undefined;
}
