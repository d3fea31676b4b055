import type { Command } from "commander";
import { HANGER_PARAMETERS, parseHanger } from "../../model/hanger.ts";
import { showLength, showNumber, showPercent } from "../../model/quantity.ts";
import type { UnitSystem } from "../../model/units.ts";
import { hanger, type HangerResult } from "../../theory/hanger.ts";
import { addOutputFlags, type OutputFlags } from "../flags.ts";
import { aligned, report } from "../output.ts";
import { type StudyFlags, studyFlags } from "../shot-flags.ts";

function readable(result: HangerResult, units: UnitSystem): string {
  const { stands, peak_pressure_ratio: peak } = result;
  const bearing = [
    ["Heel", result.heel_lifts ? "lifts" : "stays down"],
    ["Peak pressure", peak === null ? "without bound" : `${showNumber(peak)} × mg/πR²`],
  ];
  return aligned([
    ["The weight", stands ? "stands" : "falls"],
    ["Greatest overhang", showLength(result.max_overhang_m, units, 6)],
    ["Margin", showLength(result.margin_m, units)],
    ["Over air", showPercent(result.fraction_over_edge, 3)],
    ...(stands ? bearing : []),
  ]);
}

export function addHangerFlags(command: Command, flags: StudyFlags): void {
  command.optionsGroup("A weight at the edge:");
  for (const parameter of Object.values(HANGER_PARAMETERS)) flags.addParameter(parameter);
}

export function defineHanger(program: Command): void {
  const command = program.command("hanger").description("the statics of a weight over the edge");
  const given = studyFlags(command);
  addHangerFlags(command, given);
  addOutputFlags(command).action(async (flags: OutputFlags) => {
    const result = hanger(parseHanger(given.texts()));
    const { overhang, side = null } = result.hanger;
    await report(
      flags,
      { overhang_m: overhang, side_m: side, ...result, kind: undefined, hanger: undefined },
      () => readable(result, flags.units),
    );
  });
}
