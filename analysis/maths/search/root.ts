// The root of one equation that is nearest the middle of an interval.
//
// A few trials, outward from the middle, bracket the root of a function that only rises or falls,
// and is nearly straight within the bracket. If they find anything else, or nothing, the whole
// interval is scanned finely. Two roots within one cell of that scan are found only if they show
// as a dip.

import { clamp } from "../elementary.ts";
import { Bracket, closeIn, straddle } from "./bracket.ts";
import {
  crossesZero,
  descend,
  failureOf,
  isUsable,
  pointIn,
  scan,
  spreadOf,
  type Failure,
  type Interval,
  type Precision,
  type Report,
  type Search,
  type Searching,
  type Trial,
} from "./search.ts";
import { spansAround } from "./span.ts";

const RINGS = 3;
const FINE_CELLS = 128;
/** A function is taken not to turn back if its slope at the root is within this factor of the chord's. */
const STRAIGHT = 2;

type Point = Trial<number>;
type Step = IteratorResult<number, number | Failure>;

function slopeOf(a: Point, b: Point): number {
  return (a.value - b.value) / (a.at - b.at);
}

/** Halves toward the border between the trials that `isIn` and the others, unless `isDone` first. */
function* approach(
  inside: Point,
  outside: Point,
  width: number,
  isIn: (trial: Point) => boolean,
  isDone: (trial: Point) => boolean = () => false,
): Search<number, Point> {
  while (Math.abs(outside.at - inside.at) > width && !isDone(inside)) {
    const at = (inside.at + outside.at) / 2;
    if (at === inside.at || at === outside.at) break;
    const trial = yield at;
    if (isIn(trial)) inside = trial;
    else outside = trial;
  }
  return inside;
}

function* withSpan(
  interval: Interval,
  root: number,
  precision: Precision,
  spread: number,
  report?: Report<number>,
): Search<number> {
  const allowance = precision.allowance(0, spread, false);
  const meets = ({ isAllowed, value }: Point): boolean => isAllowed && Math.abs(value) <= allowance;
  if (report) report.spans = yield* spansAround([interval], root, meets, precision);
  const span = report?.spans?.[0];
  return span && precision.isBound ? clamp(pointIn(interval, 0.5), ...span) : root;
}

function* scanForRoot(
  interval: Interval,
  precision: Precision,
  report?: Report<number>,
): Search<number> {
  const trials = yield* scan(interval, FINE_CELLS);
  const width = precision.resolution * (interval[1] - interval[0]);
  const usable = trials.filter(isUsable);
  const values = usable.map(({ value }) => value);
  const allowance = precision.allowance(0, spreadOf(values), crossesZero(values));
  const away = (at: number): number => Math.abs(at - pointIn(interval, 0.5));
  const isZero = (trial: Point): boolean => trial.isAllowed && trial.value === 0;
  let best: number | undefined;
  let failure: Failure = "not-met";

  function offer(trial: Point): void {
    const { at, value, isAllowed } = trial;
    if (isUsable(trial)) usable.push(trial);
    if (isAllowed && Math.abs(value) <= allowance && (best === undefined || away(at) < away(best)))
      best = at;
  }

  function* bracket(a: Point, b: Point): Search<number, void> {
    if (!straddle(a, b)) return;
    const { root, isMet } = yield* closeIn(a, b, width, allowance);
    offer(root);
    if (isMet) failure = "met-where-not-allowed";
    else if (failure === "not-met" && root.isAllowed) failure = "jump";
  }

  /** `inner` is the end that is nearer the middle. */
  function* searchCell(inner: Point, outer: Point): Search<number, void> {
    if (isUsable(inner) !== isUsable(outer)) {
      const [good, bad] = isUsable(inner) ? [inner, outer] : [outer, inner];
      const last = yield* approach(good, bad, width, isUsable, (trial) => straddle(trial, good));
      if (straddle(last, good)) return yield* bracket(last, good);
      if (straddle(last, bad)) failure = "met-where-not-allowed";
      offer(last);
    } else if (outer.value === 0 && !outer.isAllowed) failure = "met-where-not-allowed";
    else if (isZero(outer)) offer(yield* approach(outer, inner, width, isZero));
    else yield* bracket(inner, outer);
  }

  /** A value that comes toward 0 and turns back may have touched it, or crossed it twice. */
  function* searchDip(i: number): Search<number, void> {
    const [left, here, right] = [
      trials[Math.max(0, i - 1)],
      trials[i],
      trials[Math.min(FINE_CELLS, i + 1)],
    ];
    const score = (trial: Point): number =>
      isUsable(trial) ? Math.sign(here.value) * trial.value : Infinity;
    const sides = [score(left), score(right)];
    if (!isUsable(here) || here.value === 0 || Math.min(...sides) < score(here)) return;
    const isLevel = Math.max(...sides) === score(here);
    const lowest = isLevel
      ? here
      : yield* descend([left.at, right.at], here, score, width, -allowance);
    if (score(lowest) >= 0) offer(lowest);
    else for (const end of [left, right]) yield* bracket(lowest, end);
  }

  const middle = FINE_CELLS / 2;
  if (isZero(trials[middle])) best = trials[middle].at;
  else yield* searchDip(middle);
  for (let ring = 1; ring <= middle; ring++) {
    for (const side of [-1, 1]) {
      const [inner, outer] = [middle + side * (ring - 1), middle + side * ring];
      if (best !== undefined && away(best) <= away(trials[inner].at)) continue;
      yield* searchCell(trials[inner], trials[outer]);
      yield* searchDip(outer);
    }
  }
  if (best === undefined) {
    const miss = (a: Point, b: Point): number => Math.abs(a.value) - Math.abs(b.value);
    if (report) report.nearest = usable.sort((a, b) => miss(a, b) || away(a.at) - away(b.at))[0];
    return failureOf(trials, failure);
  }
  return yield* withSpan(interval, best, precision, spreadOf(values), report);
}

/** Every solved row makes one, and most need no scan. A generator would cost half as much as their shots. */
class RootSearch implements Searching<number> {
  readonly #interval: Interval;
  readonly #precision: Precision;
  readonly #report: Report<number> | undefined;
  #ring = 0;
  /** The last ring's trials, and the first of this one's. */
  #below!: Point;
  #above!: Point;
  #lower: Point | undefined;
  #rises = false;
  #falls = false;
  #bracket: Bracket | undefined;
  #rest: Search<number> | undefined;

  constructor(interval: Interval, precision: Precision, report?: Report<number>) {
    this.#interval = interval;
    this.#precision = precision;
    this.#report = report;
  }

  next(trial?: Point): Step {
    if (!trial) return this.#tryRing(0);
    if (this.#rest) return this.#rest.next(trial);
    if (this.#bracket) return this.#closeIn(this.#bracket.narrow(trial));
    if (this.#lower) return this.#judgeRing(this.#lower, trial);
    if (this.#ring > 0) {
      this.#lower = trial;
      return this.#tryRing(this.#ring);
    }
    if (trial.isAllowed && trial.value === 0)
      return (this.#rest = withSpan(
        this.#interval,
        trial.at,
        this.#precision,
        0,
        this.#report,
      )).next();
    return this.#widen(trial, trial);
  }

  /** Below the middle, if it is negative. */
  #tryRing(ring: number): Step {
    return { done: false, value: pointIn(this.#interval, 0.5 + ring / (2 * RINGS)) };
  }

  #widen(below: Point, above: Point): Step {
    this.#below = below;
    this.#above = above;
    this.#lower = undefined;
    return this.#ring < RINGS ? this.#tryRing(-++this.#ring) : this.#scan();
  }

  #judgeRing(lower: Point, upper: Point): Step {
    const below = this.#below;
    const above = this.#above;
    const lowerRise = lower.isAllowed && below.isAllowed ? below.value - lower.value : 0;
    const upperRise = upper.isAllowed && above.isAllowed ? upper.value - above.value : 0;
    this.#rises ||= lowerRise > 0 || upperRise > 0;
    this.#falls ||= lowerRise < 0 || upperRise < 0;
    const isBelow = straddle(lower, below);
    const isAbove = straddle(above, upper);
    if (
      (this.#rises && this.#falls) ||
      (isBelow && isAbove) ||
      lower.value === 0 ||
      upper.value === 0
    )
      return this.#scan();
    if (!isBelow && !isAbove) return this.#widen(lower, upper);
    const a = (this.#below = isBelow ? lower : above);
    const b = (this.#above = isBelow ? below : upper);
    const width = this.#precision.resolution * (this.#interval[1] - this.#interval[0]);
    const allowance = this.#precision.allowance(0, Math.abs(a.value - b.value), true);
    return this.#closeIn((this.#bracket = new Bracket(a, b, width, allowance)));
  }

  #closeIn({ at, closed }: Bracket): Step {
    if (!closed) return { done: false, value: at };
    const { root, isMet, near } = closed;
    const a = this.#below;
    const b = this.#above;
    const chord = a.isAllowed && b.isAllowed ? slopeOf(a, b) : slopeOf(a.isAllowed ? a : b, root);
    const ratio = slopeOf(near, root) / chord;
    const isTrusted = isMet && root.isAllowed && ratio < STRAIGHT && ratio > 1 / STRAIGHT;
    return isTrusted ? { done: true, value: root.at } : this.#scan();
  }

  #scan(): Step {
    return (this.#rest = scanForRoot(this.#interval, this.#precision, this.#report)).next();
  }
}

export function findRoot(
  interval: Interval,
  precision: Precision,
  report?: Report<number>,
): Searching<number> {
  return new RootSearch(interval, precision, report);
}
