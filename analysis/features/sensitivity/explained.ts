// The output that a sensitivity study explains: drift, or a formula.

import { parseFormula } from "../../model/formula/parse.ts";
import { InputError, quoted } from "../../model/input-error.ts";
import { builtInOutputs, outputOf, scopeOf } from "../../model/derived/planning.ts";
import { columnsOf } from "../../model/shot/columns.ts";
import { RESULTS, type Output } from "../../model/shot/records/outputs.ts";
import { setUpShot } from "../../model/shot/release.ts";
import { orNull, resultAt, type ShotResult } from "../../model/shot/result.ts";
import type { Setup } from "../../model/shot/setup.ts";
import type { Shot } from "../../model/shot/shot.ts";
import { rowEngineFor } from "../../study/derived/engine.ts";
import { slideColumns } from "../../study/running/results.ts";

/** Its column among the results. No user's name can be this. */
export const EXPLAINED = "(of)";

/** The setup that works the output out for each shot, and what to call it. */
export function explaining(of: unknown, setup: Setup): { setup: Setup; output: Output } {
  if (of === undefined) return { setup, output: RESULTS.drift };
  if (typeof of !== "string")
    throw new InputError(`expected a formula as text, not ${quoted(of)}`, "of");
  const formula = parseFormula(of, scopeOf(setup), { option: "of" });
  const known = builtInOutputs(setup, false);
  const own = outputOf(EXPLAINED, formula, known);
  const columns = [{ output: { ...own, field: EXPLAINED }, formula }];
  const output = known.find(({ symbol }) => symbol === of.trim()) ?? {
    ...own,
    symbol: of.trim(),
    label: of.trim(),
  };
  return { setup: { ...setup, derived: { columns, unknowns: [] } }, output };
}

export function explainedAt(
  shot: Shot,
  of: string | undefined,
): { value: number | null; result: ShotResult } {
  const { setup } = explaining(of, setUpShot(shot));
  const { results } = slideColumns(rowEngineFor(setup), columnsOf(setup, 1));
  return {
    value: orNull(results[of === undefined ? "drift_m" : EXPLAINED][0]),
    result: resultAt(results, 0),
  };
}
