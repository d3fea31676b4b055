import { InputError } from "../../../model/input-error.ts";
import { readInput } from "../../../cli/input.ts";
import { namesTable, type ShotFlags } from "../../../cli/flags/shot-flags.ts";
import { readStudy } from "../../saved-study.ts";

/** The study of --study. `others` are the options and files that were typed beside it. */
export async function openStudy(path: string, flags: ShotFlags, others: readonly unknown[]) {
  if (others.length > 0 || namesTable(flags))
    throw new InputError(
      "holds the whole study, so it takes no options that describe a shot",
      "study",
    );
  return readInput(path, readStudy, "study");
}
