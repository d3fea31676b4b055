// What an unsteady hand's samples of each of some shots come to. Every shot gets the same release errors.

import type { Engine } from "../../engine/engine.ts";
import { BLOCK } from "../../engine/kernel.ts";
import { clamp } from "../../maths/elementary.ts";
import { seededRandom } from "../../maths/statistics/random.ts";
import { OUTCOME_POINTS, outcomeAt, outcomesOn } from "../../model/equipment/outcomes.ts";
import type { DerivedPlan } from "../../model/derived/plan.ts";
import { columnsOf, type Columns } from "../../model/shot/columns.ts";
import type { Spread } from "../../model/shot/hands.ts";
import type { InputKey } from "../../model/shot/records/inputs.ts";
import { chanceSymbol, handOutputs } from "../../model/shot/records/outputs.ts";
import { FATES, hasLeft } from "../../model/shot/result.ts";

/** How a hand errs on one sample. The same seed gives the same release errors in every study. */
export function releaseErrorAt(spread: Spread, seed: number, sample: number): Spread {
  const random = seededRandom(seed, sample);
  return {
    speed: spread.speed * random.normal(),
    angle: spread.angle * random.normal(),
    offset: spread.offset * random.normal(),
  };
}

/** Adds an error to the release in one row, which then goes by its speed. */
export function applyReleaseError(
  shots: Columns,
  row: number,
  intended: Spread,
  error: Spread,
): void {
  const edge = shots.width[row] / 2;
  shots.speed[row] = Math.max(0, intended.speed + error.speed);
  shots.angle[row] = intended.angle + error.angle;
  shots.offset[row] = clamp(intended.offset + error.offset, -edge, edge);
}

/** Welford's running mean and sum of squares. */
class Moments {
  count = 0;
  #mean = 0;
  #squares = 0;

  add(value: number): void {
    const gap = value - this.#mean;
    this.#mean += gap / ++this.count;
    this.#squares += gap * (value - this.#mean);
  }

  get deviation(): number {
    return this.count > 1 ? Math.sqrt(this.#squares / (this.count - 1)) : NaN;
  }
}

/** Gives a column for each of the hand's outputs, by symbol. `speeds` are those intended. */
export function openHandSampler(
  engine: Engine,
  { spread, samples, seed }: NonNullable<DerivedPlan["hand"]>,
): (shots: Columns, speeds: Float64Array) => Map<string, Float64Array> {
  const { equipment, values } = engine.setup;
  const errors = Array.from({ length: samples }, (_, sample) =>
    releaseErrorAt(spread, seed, sample),
  );
  const sampled = columnsOf({ ...engine.setup, strength: "speed" }, Math.min(BLOCK, samples));
  const keys = Object.keys(values) as InputKey[];

  function sampleShot(shots: Columns, row: number, speed: number): Record<string, number> {
    const intended = { speed, angle: shots.angle[row], offset: shots.offset[row] };
    for (const key of keys) sampled[key].fill(shots[key][row]);
    const counts = new Map(outcomesOn(equipment).map(([outcome]) => [outcome, 0]));
    const [along, across] = [new Moments(), new Moments()];
    let offSide = 0;
    for (let first = 0; first < samples; first += BLOCK) {
      const count = Math.min(BLOCK, samples - first);
      for (let i = 0; i < count; i++) applyReleaseError(sampled, i, intended, errors[first + i]);
      const { x, y, fate } = engine.slide(sampled, count);
      for (let i = 0; i < count; i++) {
        const isOff = hasLeft(FATES[fate[i]]);
        const outcome = isOff
          ? "off"
          : outcomeAt(equipment, { x: x[i], y: y[i] }, shots.length[row]);
        counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
        if (FATES[fate[i]] === "off-side") offSide++;
        if (isOff) continue;
        along.add(x[i]);
        across.add(y[i]);
      }
    }
    const [chance_off_side, chance_off_end] = [
      offSide / samples,
      (samples - along.count - offSide) / samples,
    ];
    const points = [...counts].reduce(
      (sum, [outcome, count]) => sum + count * OUTCOME_POINTS[outcome],
      0,
    );
    return {
      ...Object.fromEntries(
        [...counts].map(([outcome, count]) => [chanceSymbol(outcome), count / samples]),
      ),
      ...{ chance_off: chance_off_side + chance_off_end, chance_off_side, chance_off_end },
      ...{ mean_points: points / samples, sd_x: along.deviation, sd_y: across.deviation },
    };
  }

  return (shots, speeds) => {
    const rows = Array.from(speeds, (speed, row) => sampleShot(shots, row, speed));
    return new Map(
      handOutputs(equipment).map(({ symbol }) => [
        symbol,
        Float64Array.from(rows, (row) => row[symbol]),
      ]),
    );
  };
}
