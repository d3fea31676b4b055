// One shot, with its unknowns and derived outputs.

import { outputsOf, setUpDerived, type DerivedSetup } from "../../model/derived/planning.ts";
import { splitDerived, type DerivedRequest, type Derived } from "../../model/derived/derived.ts";
import { columnsOf } from "../../model/shot/columns.ts";
import { withInputs } from "../../model/shot/records/inputs.ts";
import { RESULTS, type Output } from "../../model/shot/records/outputs.ts";
import { setUpShot } from "../../model/shot/release.ts";
import { resultAt, type Cell } from "../../model/shot/result.ts";
import { isUncertain, type Shot } from "../../model/shot/shot.ts";
import type { Job } from "../../workers/job.ts";
import { Digest } from "../running/digest.ts";
import { playingOnce, type PlayShot } from "../running/engines.ts";
import { slideColumns } from "../running/results.ts";
import {
  describeShot,
  shotPath,
  simulate,
  type PathPoint,
  type ShotDescription,
  type ShotOutcome,
} from "../shot.ts";
import { rowEngineFor } from "./engine.ts";
import { intervalsIn, pathBand, scatterOf, type Intervals } from "./intervals.ts";

export type ShotRequest = DerivedRequest & { shot?: Shot };

export function planShot(request: ShotRequest): DerivedSetup {
  return setUpDerived(request, [], setUpShot);
}

/** With no answer, its results are all null. */
export type DerivedOutcome = ShotOutcome & Record<string, Cell | ShotOutcome["weights"]>;

/** `shot` has its unknowns filled in: with no answer, in the middle of their ranges. */
function solve({ shot, setup }: DerivedSetup): {
  shot: Shot;
  row: ReturnType<typeof resultAt>;
  digest: string;
  /** It has just played that shot. */
  play: PlayShot;
} {
  const columns = columnsOf(setup, 1);
  const play = playingOnce();
  const { results, hashes } = slideColumns(rowEngineFor(setup, play), columns);
  const row = resultAt(results, 0);
  const unknowns = (setup.derived?.unknowns ?? []).map(
    ({ input }) => [input, row.solved ? columns[input.key][0] : setup.values[input.key]] as const,
  );
  const digest = new Digest();
  digest.add(hashes);
  return { shot: withInputs(shot, unknowns), row, digest: digest.hex(), play };
}

/** Slides one weight to its end, and any that it hits. It may have unknowns and derived outputs. */
export function simulateWithDerived(request: Shot & DerivedRequest = {}): DerivedOutcome {
  const { shot: given, derived } = splitDerived(request);
  if (!derived) return simulate(given) as DerivedOutcome;
  const { shot, row, play } = solve(planShot({ ...derived, shot: given }));
  return { ...(row.solved === false ? {} : simulate(shot, play)), ...row };
}

/** The path of a shot, which may have unknowns. Empty if there is no answer. */
export function pathWithDerived(request: Shot & DerivedRequest = {}): PathPoint[] {
  const { shot: given, derived } = splitDerived(request);
  if (!derived) return shotPath(given);
  const { shot, row, play } = solve(planShot({ ...derived, shot: given }));
  return row.solved === false ? [] : shotPath(shot, play);
}

/** If there is no answer, it has no paths, and `result.why_not` says why. */
export interface SolvedShot extends ShotDescription, Partial<Intervals> {
  result: DerivedOutcome;
  derived: Derived;
  /** On a surveyed plank: half the width of the drift's interval. */
  drift_doubt_m: number | null;
  /** The unknowns and derived outputs. */
  outputs: Output[];
}

function answered(request: ShotRequest): Omit<SolvedShot, "drift_doubt_m"> {
  const asked = planShot(request);
  const { derived, setup } = asked;
  if (!setup.derived) return { ...(describeShot(asked.shot) as SolvedShot), derived, outputs: [] };
  const { shot, row, digest, play } = solve(asked);
  const described = describeShot(shot, play);
  const outputs = outputsOf(setup).filter(
    (output) => !Object.values<Output>(RESULTS).includes(output),
  );
  const found =
    row.solved === false
      ? { result: row, path: [], otherPaths: [] }
      : { result: { ...described.result, ...row } };
  return { ...described, ...found, digest, derived, outputs };
}

/** On a table that carries its uncertainty, with what that means for the shot. */
export function solveShot(request: ShotRequest): SolvedShot {
  const found = { ...answered(request), drift_doubt_m: null };
  const { shot, derived, result, path } = found;
  if (!isUncertain(shot) || derived.band === false || result.solved === false) return found;
  const banded = planShot({ ...request, band: true });
  const intervals = intervalsIn(banded, solve(banded).row);
  return {
    ...found,
    intervals,
    drift_doubt_m: shot.survey ? intervals.drift_m[1] - result.drift_m : null,
    scatter: scatterOf(shot, result.speed_m_s),
    path_band: pathBand(shot, path),
  };
}

export const shotJob: Job<ShotRequest, undefined, SolvedShot> = {
  name: "shot",
  open: (request) => () => solveShot(request),
};
