import { RESULTS, showOutput } from "../../model/shot/records/outputs.ts";
import type { UnitSystem } from "../../model/units.ts";
import type { SolvedShot } from "../../study/derived/shot.ts";

/** What the table's uncertainty leaves open, and beside it how throws differ. Empty for a table without any. */
export function intervalRows({ intervals = {}, scatter, outputs }: SolvedShot, units: UnitSystem) {
  return [RESULTS.drift, RESULTS.x, RESULTS.time, RESULTS.speed, ...outputs].flatMap((output) => {
    const [low, high] = Object.hasOwn(intervals, output.field) ? intervals[output.field] : [0, 0];
    const size = Math.abs(low) + Math.abs(high);
    if (high - low <= 1e-4 * size + 1e-6) return [];
    const show = (value: number, digits = high - low < size / 50 ? 5 : 3): string =>
      showOutput(output, value, units, digits);
    const spread = scatter?.[output.field];
    const note = spread ? `; each throw's own wax adds a scatter of ${show(spread, 2)}` : "";
    return {
      label: `${output.label}, 95%`,
      value: `${show(low)} to ${show(high)}`,
      note: `the table's uncertainty${note}`,
    };
  });
}
