// Runs the fit, keeps its result, and hands its values to the table.

import { useLayoutEffect } from "preact/hooks";
import { ENGINE_VERSION } from "../../../analysis/engine/kernel.ts";
import { type FitResult, runFit } from "../../../analysis/features/fit/fit.ts";
import { fittedValues } from "../../../analysis/features/fit/fitted-table.ts";
import type { FitStudy } from "../../../analysis/features/fit/kind.ts";
import {
  lostFields,
  withValues,
  type SourcedTable,
} from "../../../analysis/model/table-origins.ts";

import { tableOfShot } from "../../../analysis/model/table.ts";
import { draftsPrefix } from "../../app/store/drafts.ts";
import { recordAt, write } from "../../app/store/records.ts";
import { pool, type Run, useRun } from "../../app/use-study.ts";
import { shotOptions } from "../../study/grids.ts";
import { nameOf } from "../../study/table-options.ts";
import { justBroughtIn } from "./own-shots.tsx";
import type { OwnTable } from "./own-table.ts";
import type { TableState } from "./state.ts";

/** The last fit of the user's own shots, which may have taken minutes. Undo leaves it alone. */
const LAST_FIT = `${draftsPrefix("table")}fit`;

export interface FinishedFit {
  key: string;
  shotsId: string;
  result: FitResult;
  values: SourcedTable;
}

export function fitStudy({ shot, fit }: TableState): FitStudy | undefined {
  if (!fit) return undefined;
  const { shots, free, choices, isAutomatic, source } = fit;
  // The slope of an earlier fit must earn its place again.
  const table = {
    ...tableOfShot({ ...shot, uncertainty: undefined }),
    ...(isAutomatic && { muSlope: 0 }),
  };
  return {
    ...{ kind: "fit", ...shots, ...choices, source, free: isAutomatic ? undefined : free },
    shot: { ...table, start: shot.start, engine: shot.engine },
  };
}

/** The free values are only first guesses, so the table can take the result without starting another fit. */
function keyOf({ fit }: TableState, study: FitStudy | undefined): string {
  const isFree = (name: string): boolean => fit?.free.includes(name.replace(/^let /, "")) ?? false;
  const held = shotOptions(study?.shot ?? {}).filter((pair) => !isFree(nameOf(pair)));
  return JSON.stringify([ENGINE_VERSION, fit?.shotsId, study?.free, fit?.choices, held]);
}

/** Whether a value that the fit had to hold is still the table's. */
function isCurrent({ result }: FinishedFit, { shot }: FitStudy): boolean {
  const held = Object.keys(result.parameters).filter((name) => result.parameters[name].is_held);
  const [then, now] = [result.table, shot].map((table) =>
    shotOptions(table).filter((pair) => held.includes(nameOf(pair).replace(/^let /, ""))),
  );
  return then.join() === now.join();
}

/** With the slope at 0 where the fit did without it, so that no other fit's stays beside these values. */
function valuesOf(result: FitResult, study: FitStudy): SourcedTable {
  const values = fittedValues(result, study);
  if (study.free || result.failure !== null) return values;
  return {
    table: { muSlope: 0, ...values.table },
    origins: { muSlope: "default", ...values.origins },
  };
}

/** `done` is only ever the fit of the inputs on screen. */
export function useFit(
  state: TableState,
  own: OwnTable,
): { run: Run<unknown>; done: FinishedFit | undefined } {
  const { fit, example } = state;
  const study = fitStudy(state);
  const key = keyOf(state, study);
  const last = recordAt(LAST_FIT) as FinishedFit | undefined;
  const serves = (each?: FinishedFit): boolean =>
    each?.key === key && !!study && isCurrent(each, study);
  const run = useRun(key, async (options): Promise<FinishedFit | undefined> => {
    if (!fit || !study || serves(last)) return undefined;
    const result = await runFit(pool, study, options);
    return { key, shotsId: fit.shotsId, result, values: valuesOf(result, study) };
  });
  const finished = [run.result, last].find(serves);

  useLayoutEffect(() => {
    if (!finished || finished === last || example !== undefined) return;
    void write([[LAST_FIT, finished]]);
    // Nobody is asked out of the blue: a button offers a fit that is in doubt, or would replace work.
    if (finished.shotsId !== justBroughtIn.shots) return;
    const { parameters, failure } = finished.result;
    if (failure !== null || Object.values(parameters).some(({ ci, is_held }) => is_held || !ci))
      return;
    const earlier = last?.shotsId === finished.shotsId ? last.values.table : {};
    if (lostFields(own, [withValues(own, finished.values).table, earlier]).length === 0)
      own.put(finished.values, earlier);
  }, [run.result]);

  return { run, done: finished };
}
