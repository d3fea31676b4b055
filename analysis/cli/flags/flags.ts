// Options that several commands share, other than those that describe a shot.

import type { Command } from "commander";
import { withOption } from "../../model/input-error.ts";
import { parseChoice, parseWhole } from "../../model/shot/options.ts";
import { parseQuantity } from "../../model/quantity.ts";
import { type Dimension, UNIT_SYSTEMS, type UnitSystem } from "../../model/units.ts";
import { addDestinationFlag } from "./destination-flags.ts";

export interface OutputFlags {
  json?: boolean;
  out?: string;
  only?: string[];
  units: UnitSystem;
}

export function wholeNumber(option: string): (text: string) => number {
  return (text) => parseWhole(text, option);
}

export function quantity(option: string, dimension: Dimension): (text: string) => number {
  return (text) => withOption(option, () => parseQuantity(text, dimension));
}

export function choice<T extends string>(
  option: string,
  choices: readonly T[],
): (text: string) => T {
  return (text) => parseChoice(text, choices, option);
}

export function addUnitsFlag(command: Command): Command {
  const read = choice("units", UNIT_SYSTEMS);
  return command.option("--units <system>", "inches or metric, in readable output", read, "inches");
}

/** Those that were typed, or else a saved file's own. */
export function unitsFor(command: Command, saved: UnitSystem | undefined): UnitSystem {
  const isTyped = command.getOptionValueSource("units") !== "default";
  return (isTyped ? undefined : saved) ?? command.opts<OutputFlags>().units;
}

export function addOutputFlags(command: Command): Command {
  command.optionsGroup("Output:").option("--json", "print one JSON object, in SI");
  addDestinationFlag(
    command,
    "out",
    "write to a file, which is replaced only when the run succeeds",
  );
  return addUnitsFlag(command);
}
