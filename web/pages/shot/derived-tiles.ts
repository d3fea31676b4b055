import { searchField } from "../../../analysis/model/derived/planning.ts";
import { showOutput } from "../../../analysis/model/shot/records/outputs.ts";
import type { UnitSystem } from "../../../analysis/model/units.ts";
import type { SolvedShot } from "../../../analysis/study/derived/shot.ts";
import type { Tile } from "../../controls/tiles.tsx";

/** The derived outputs: unknowns, a hand's chances, and the user's columns. */
export function derivedTiles({ outputs, result, derived }: SolvedShot, units: UnitSystem): Tile[] {
  return outputs.map((output, i) => {
    const { label, field, symbol } = output;
    const value = result[field];
    const isUnknown = i < (derived.solve?.length ?? 0);
    const isAlone = result[searchField(output, "from")] === null;
    if (typeof value !== "number") return { label, value: "–", note: "has no value" };
    return {
      label,
      value: showOutput(output, value, units, isUnknown && isAlone ? 6 : 4),
      note: isUnknown
        ? isAlone
          ? "solved for"
          : "one of many"
        : Object.hasOwn(derived.column ?? {}, symbol)
          ? output.help
          : symbol,
    };
  });
}
