// Runs the fit, keeps its result, and hands its values to the table.

import { useLayoutEffect } from "preact/hooks";
import { ENGINE_VERSION } from "../../../analysis/engine/kernel.ts";
import { doubtsOf } from "../../../analysis/features/fit/text.ts";
import { fittedValues } from "../../../analysis/features/fit/examples.ts";
import { without } from "../../../analysis/model/shot/options.ts";
import type { FitStudy } from "../../../analysis/features/fit/kind.ts";
import { PARAMETERS } from "../../../analysis/model/shot/records/parameters.ts";
import { tableOfShot } from "../../../analysis/model/table.ts";
import {
  lostFields,
  type SourcedTable,
  withValues,
} from "../../../analysis/model/table-origins.ts";
import { type FitResult, runFit } from "../../../analysis/features/fit/fit.ts";
import { draftsPrefix } from "../../app/store/drafts.ts";
import { recordAt, write } from "../../app/store/records.ts";
import { pool, type Run, useRun } from "../../app/use-study.ts";
import { shotOptions } from "../../study/grids.ts";
import { justBroughtIn } from "./own-shots.tsx";
import type { OwnTable } from "./own-table.ts";
import { type FitInputs, ownShot, type TableState } from "./state.ts";

/** The last fit of the user's own shots, which may have taken minutes. Undo leaves it alone. */
const LAST_FIT = `${draftsPrefix("table")}fit`;

export interface FinishedFit {
  key: string;
  shotsId: string;
  result: FitResult;
  values: SourcedTable;
}

/** The free values are no input, so the table can take the result without starting another fit. */
function heldBy({ shot }: TableState, { free }: FitInputs) {
  const options = shotOptions({ ...tableOfShot(shot), start: shot.start, engine: shot.engine });
  return without(options, ...free.map((name) => PARAMETERS[name].option));
}

export function fitStudy(state: TableState): FitStudy | undefined {
  const { fit } = state;
  return (
    fit && {
      kind: "fit",
      ...fit.shots,
      free: fit.free,
      keepAll: fit.keepAll,
      shot: ownShot(heldBy(state, fit)),
    }
  );
}

/** `done` is only ever the fit of the inputs on screen. */
export function useFit(
  state: TableState,
  own: OwnTable,
): { run: Run<unknown>; done: FinishedFit | undefined } {
  const { fit, example } = state;
  const held = fit ? heldBy(state, fit) : [];
  const key = JSON.stringify([ENGINE_VERSION, fit?.shotsId, fit?.free, fit?.keepAll, held]);
  const last = recordAt(LAST_FIT) as FinishedFit | undefined;
  const run = useRun(key, async (options): Promise<FinishedFit | undefined> => {
    if (!fit || last?.key === key) return undefined;
    const { shotsId, shots, free, keepAll } = fit;
    const result = await runFit(pool, { ...shots, free, keepAll, shot: ownShot(held) }, options);
    return { key, shotsId, result, values: fittedValues(result, shots) };
  });
  const finished = [run.result, last].find((each) => each?.key === key);

  useLayoutEffect(() => {
    if (!finished || finished === last || example !== undefined) return;
    void write([[LAST_FIT, finished]]);
    // Nobody is asked out of the blue: a button offers a fit that is in doubt, or would replace work.
    if (finished.shotsId !== justBroughtIn.shots || doubtsOf(finished.result).length > 0) return;
    const earlier = last?.shotsId === finished.shotsId ? last.values.table : {};
    if (lostFields(own, [withValues(own, finished.values).table, earlier]).length === 0)
      own.put(finished.values, earlier);
  }, [run.result]);

  return { run, done: finished };
}
