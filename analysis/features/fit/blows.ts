// A glancing blow is too slight to see at the time, but shows as a bend against the table of the
// other throws.

import { dot, orthonormal, withoutParts } from "../../maths/linear.ts";
import { median } from "../../maths/median.ts";
import { MIN_TRACK_POINTS } from "../../model/observations.ts";
import { CROWD, MIN_VOTERS, type Judged } from "./outliers.ts";
import type { Misses, Trial } from "./trials.ts";

/** A bend must explain this many times what the median throw's best one does, and end this far out, in m. */
const BEND = { multiple: 30, least: 0.005, readings: 12 };

/** The corner that best explains a track's misses across, as a change of heading. */
function bestBend(x: readonly number[], misses: readonly number[]) {
  const gone = x.map((along) => Math.abs(along - x[0]));
  const line = orthonormal([gone.map(() => 1), gone]);
  const columns = [withoutParts(misses, line), ...line];
  // Sums over the readings after a corner give each ramp's products at a stroke.
  const [plain, moments] = [columns.map(() => 0), columns.map(() => 0)];
  let [count, sum, squares] = [0, 0, 0];
  let best = { frame: 0, gain: 0, swing: 0 };
  for (let k = x.length - 1; k >= MIN_TRACK_POINTS; k--) {
    const corner = gone[k];
    const [fit, ...parts] = columns.map((_, j) => moments[j] - corner * plain[j]);
    const size = squares - 2 * corner * sum + count * corner * corner - dot(parts, parts);
    if (count >= MIN_TRACK_POINTS && (fit * fit) / size > best.gain)
      best = {
        frame: k,
        gain: (fit * fit) / size,
        swing: Math.abs((fit / size) * (gone[x.length - 1] - corner)),
      };
    columns.forEach((column, j) => {
      plain[j] += column[k];
      moments[j] += column[k] * corner;
    });
    [count, sum, squares] = [count + 1, sum + corner, squares + corner * corner];
  }
  return best;
}

/** The readings to keep of each slide that had a blow. */
export function bendsIn(
  trials: readonly Trial[],
  { heldOut, without }: Judged,
): Map<number, number> {
  const bendsOf = (misses: readonly Misses[]) =>
    trials.flatMap(({ x }, trial) =>
      x.length < BEND.readings ? [] : { trial, ...bestBend(x, misses[trial].across) },
    );
  const alone = bendsOf(heldOut);
  if (alone.length < MIN_VOTERS) return new Map();
  const suspect = alone.reduce((a, b) => (b.gain > a.gain ? b : a));
  const bends = bendsOf(without(suspect.trial));
  const usual = median(bends.map(({ gain }) => gain));
  return new Map(
    (bends.length > CROWD ? bends : [suspect])
      .filter(({ gain, swing }) => gain > BEND.multiple * usual && swing > BEND.least)
      // The corner's place is rough, so the cut comes a little before it.
      .map(({ trial, frame }) => [trial, Math.max(MIN_TRACK_POINTS, Math.floor(0.93 * frame))]),
  );
}
