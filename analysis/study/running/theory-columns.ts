// The formulas for drift, for a block of shots. A short loop to a column is what the compiler does best.

import type { Slides } from "../../engine/engine.ts";
import type { Columns } from "../../model/shot/columns.ts";
import { BEYOND_THEORY } from "../../model/shot/records/parameters.ts";
import { AT_REST, type ResultColumns } from "../../model/shot/result.ts";
import { isPlain, type Setup } from "../../model/shot/setup.ts";
import { besselLaw, closedForm, steering } from "../../theory/drift.ts";

type Numbers = Float64Array;

function fillSteering(
  q: Numbers,
  crown: Numbers,
  distance: Numbers,
  mu: Numbers,
  width: Numbers,
): void {
  for (let shot = 0; shot < q.length; shot++)
    q[shot] = steering(crown[shot], distance[shot], mu[shot], width[shot]);
}

function ruleOutUnless(isBeyond: Uint8Array, column: Numbers, needed: number): void {
  for (let shot = 0; shot < isBeyond.length; shot++)
    if (column[shot] !== needed) isBeyond[shot] = 1;
}

/** Spin curls a disc whose load can tip, and keeps any disc longer on a dish. */
function ruleOutSteeredBySpin(isBeyond: Uint8Array, { spin, centreHeight, crown }: Columns): void {
  for (let shot = 0; shot < isBeyond.length; shot++)
    if (spin[shot] !== 0 && (centreHeight[shot] !== 0 || crown[shot] !== 0)) isBeyond[shot] = 1;
}

function fillClosedForm(
  drift: Numbers,
  isBeyond: Uint8Array,
  q: Numbers,
  offset: Numbers,
  angle: Numbers,
): void {
  for (let shot = 0; shot < drift.length; shot++)
    drift[shot] =
      isBeyond[shot] === 0 && angle[shot] === 0 ? closedForm(q[shot], offset[shot]) : NaN;
}

function fillBessel(
  drift: Numbers,
  isBeyond: Uint8Array,
  q: Numbers,
  offset: Numbers,
  angle: Numbers,
  distance: Numbers,
): void {
  // A straight shot drifts in proportion to its offset, and neighbours in a sweep often share q.
  let lastQ = NaN;
  let share = NaN;
  for (let shot = 0; shot < drift.length; shot++) {
    if (isBeyond[shot] !== 0) {
      drift[shot] = NaN;
    } else if (angle[shot] !== 0) {
      drift[shot] = besselLaw(q[shot], offset[shot], distance[shot], angle[shot]);
    } else {
      if (q[shot] !== lastQ) share = besselLaw((lastQ = q[shot]), 1, 0, 0);
      drift[shot] = offset[shot] * share + 0;
    }
  }
}

/** Fills whichever of the formulas' columns are there, from row `at` on. */
export function recordTheory(
  setup: Setup,
  shots: Columns,
  { distance, fate, wasStruck }: Slides,
  results: Partial<ResultColumns>,
  at: number,
): void {
  const columns = [results.q, results.closed_form_m, results.bessel_m].map((column) =>
    column?.subarray(at, at + fate.length),
  );
  if (!isPlain(setup)) for (const column of columns) column?.fill(NaN);
  if (!isPlain(setup) || !columns.some(Boolean)) return;
  const [q = new Float64Array(fate.length), closed, bessel] = columns;
  fillSteering(q, shots.crown, distance, shots.mu, shots.width);
  const isBeyond = wasStruck?.slice() ?? new Uint8Array(fate.length);
  ruleOutUnless(isBeyond, fate, AT_REST);
  for (const name of BEYOND_THEORY) ruleOutUnless(isBeyond, shots[name], 0);
  if (setup.spinModel === "coupled") ruleOutSteeredBySpin(isBeyond, shots);
  if (closed) fillClosedForm(closed, isBeyond, q, shots.offset, shots.angle);
  if (bessel) fillBessel(bessel, isBeyond, q, shots.offset, shots.angle, distance);
}
