// One model's joint optimum, with each throw's part in it.

import { clamp } from "../../../maths/elementary.ts";
import type { Finish } from "../../../maths/least-squares.ts";
import { dot } from "../../../maths/linear.ts";
import { median } from "../../../maths/statistics/median.ts";
import { isParameterName } from "../../../model/shot/records/inputs.ts";
import { PARAMETERS } from "../../../model/shot/records/parameters.ts";
import type { Setup } from "../../../model/shot/setup.ts";
import { inches } from "../../../model/units.ts";
import type { Fitted } from "../free.ts";
import { roughness, spreadOf } from "../selection/points.ts";
import type { Slide } from "../selection/select.ts";
import { estimate, kindShowing, weighted, type Estimate, type Guess } from "./estimate.ts";
import { errorsAfter, MIN_THROWS, pairedExcess } from "./held-out.ts";
import { sharedChanges } from "./shared-error.ts";
import { eachWithOwn, jackknife, linearThrows, withColumns, type Throw } from "./throws.ts";
import { engineTracer, flatTracer } from "./tracers.ts";
import { areLogged, OWN_WAX, trialsOf, type ResidualKind, type Trial } from "./trials.ts";
import { USUAL_WAX_SCATTER, waxOf } from "./wax.ts";

export interface Model {
  setup: Setup;
  free: Fitted[];
  /** The parameters that act on this plank, and could have been fitted too. */
  others: Fitted[];
  /** Whether mu-slope joins the free inputs if it predicts better. */
  mayAddSlope: boolean;
}

export interface Solved {
  /** Those that were fitted. They are the first columns of the throws, and `others` follow. */
  free: Fitted[];
  others: Fitted[];
  trials: Trial[];
  /** The table, with each release fitted on that very table. */
  best: Estimate;
  /** The throws as the table sees them, and as they were fitted. */
  common: Throw[];
  evidence: Throw[];
  /** The same with each throw's wax left open, if they differ at all. */
  within?: Throw[];
  /** `noise` is what each throw's own wax leaves along, as if it were independent from frame to frame. */
  wax?: { scatter: number; noise: number; isOwn: boolean };
}

/** An input that was held at its given value, and the others that the data confuse it with. */
export type Inseparable = [held: Fitted, from: Fitted[]];

/** Up to this many throws are all searched, and fitted to the last digit. Of more, a sample is searched. */
const FEW_THROWS = 32;
const SEARCH = { points: 24, throws: 16 };
/** A deep dish swings a shot across the centre and back, so the search starts from several. */
const OTHER_CROWNS = [0, 0.02, 0.05, 0.12].map(inches);
/** Residuals along of over this many times the noise may come from uneven wax. */
const UNEVEN = 1.3;

function finishFor(slides: readonly Slide[]): Finish {
  return slides.length <= FEW_THROWS ? "fine" : "quick";
}

function firstGuess(trials: readonly Trial[], { values }: Setup): Guess {
  const mu = median(trials.flatMap((trial) => trial.mu ?? [])) || values.mu;
  const releases = trials.map(({ release }) => release);
  return { plank: { mu: clamp(mu, ...PARAMETERS.mu.range) }, releases };
}

function sampleOf(slides: readonly Slide[]): readonly Slide[] {
  if (slides.length <= FEW_THROWS) return slides;
  const longer = slides.toSorted((a, b) => b.t.length - a.t.length).slice(0, slides.length >> 1);
  const all = slides[0].logged ? slides : longer;
  return all.filter((_, i) => i % Math.ceil(all.length / SEARCH.throws) === 0);
}

/** The best of rough fits from several starts. Among equals it is the one from the user's own table. */
function search(slides: readonly Slide[], { setup, free, others }: Model): Guess {
  const { values } = setup;
  const sample = trialsOf(
    sampleOf(slides),
    values.start,
    engineTracer(setup, "search"),
    SEARCH.points,
  );
  const guess = firstGuess(sample, setup);
  const isFree = (wanted: string): boolean => free.some(({ name }) => name === wanted);
  const given = Object.fromEntries([...free, ...others].map(({ key }) => [key, values[key]]));
  const plank = { ...given, ...(isFree("mu") && guess.plank) };
  const starts = [
    plank,
    ...(isFree("crown") ? OTHER_CROWNS : []).map((crown) => ({ ...plank, crown })),
  ];
  // Far from the answer a constant may run wild, as an exponent does on a flat plank. So constants join last.
  const first = starts.length > 1 ? free.filter(({ name }) => isParameterName(name)) : free;
  const best = starts
    .map((start) => estimate(sample, first, { ...guess, plank: start }, "quick", 1))
    .reduce((least, next) => (next.deviance < least.deviance - 1 ? next : least));
  if (first.length === free.length) return best;
  return estimate(sample, free, { plank: best.plank, releases: best.releases }, "quick", 1);
}

/** The tracker's noise: the part of the residuals that changes from frame to frame. */
export function noiseOf(trials: readonly Trial[], { residuals }: Estimate, kind: ResidualKind) {
  return spreadOf(trials.flatMap(({ slide }, i) => roughness(slide.t, residuals[i][kind])));
}

function refine(trials: Trial[], { free, others }: Model, guess: Guess, finish: Finish): Solved {
  const inputs = [...free, ...others];
  const plain = estimate(trials, free, guess, finish);
  const [mu, muSlope] = ["mu", "muSlope"].map((key) =>
    inputs.findIndex((input) => input.key === key),
  );
  const asItIs = (): Solved => {
    const common = linearThrows(trials, inputs, plain);
    return { free, others, trials, best: plain, common, evidence: common };
  };
  const isUneven = !areLogged(trials) && plain.rms.along > UNEVEN * noiseOf(trials, plain, "along");
  if (!isUneven || mu < 0 || trials.length < MIN_THROWS) return asItIs();

  const { notable } = inputs[mu];
  const usual = USUAL_WAX_SCATTER * (plain.plank.mu ?? NaN);
  const releases = plain.releases.map((release) => [...release, 0]);
  const departuresIn = (from: Guess): number[] =>
    from.releases.map((own) => own[OWN_WAX] / notable);
  const loose = estimate(trials, free, { ...plain, releases, leeway: usual }, "quick", 1);
  const throws = linearThrows(trials, inputs, loose);
  const wax = waxOf(
    throws,
    { mu, muSlope, free: [...free.keys()] },
    departuresIn(loose),
    usual / notable,
  );
  const [scatter, noise] = [wax.scatter * notable, wax.inflation * loose.scatter.along];
  // Weighted as the table's own residuals will be.
  const withinFor = ({ scatter: weights }: Estimate): Throw[] =>
    eachWithOwn(linearThrows(trials, inputs, { ...loose, scatter: weights }), mu);
  const friction = free.filter(({ name, shows }) => shows === "along" && name !== "grade");
  if (!wax.isChief || mu >= free.length || friction.length < 2)
    return { ...asItIs(), within: withinFor(plain), wax: { scatter, noise, isOwn: false } };

  const leeway = scatter / wax.inflation;
  const waxed = estimate(trials, free, { ...loose, leeway }, finish, 0);
  const table = { plank: waxed.plank, releases: plain.releases, scatter: plain.scatter };
  const best = { ...estimate(trials, [], table, finish, 0), scatter: waxed.scatter };
  const linear = linearThrows(trials, inputs, waxed);
  return {
    ...{ free, others, trials, best, wax: { scatter, noise, isOwn: true } },
    common: linear.map(({ columns }, i) => ({
      columns,
      residuals: weighted(best.residuals[i], best.scatter),
    })),
    evidence: eachWithOwn(linear, mu, leeway / notable, departuresIn(waxed)),
    within: eachWithOwn(linear, mu),
  };
}

/** In notable changes, a standard error that leaves an input wholly open: by itself, and beside a twin. */
const OPEN = { alone: 50, twinned: 2 };
/** An input is a twin if the others can imitate all but this share of its effect, in squares. */
const TWINNED = 1e-4;
/** Of two that cannot be separated, the first here is held. A constant comes before them all. */
const HELD_FIRST = ["grade", "muSlope", "mu", "tilt", "crown"];

function inseparableIn({ free, evidence, best }: Solved): Inseparable | undefined {
  const { information, formal } = jackknife(withColumns(evidence, [...free.keys()]));
  const open = [...free.keys()].filter((i) => {
    const { key, name, notable } = free[i];
    // A constant's first guess may have been far too small to judge it by.
    const scale = HELD_FIRST.includes(name) ? 1 : Math.abs(best.plank[key] ?? 0) / notable / 10;
    const isTwinned = formal[i][i] * information[i][i] * TWINNED > 1;
    return Math.sqrt(formal[i][i]) > Math.max(1, scale) * (isTwinned ? OPEN.twinned : OPEN.alone);
  });
  const held = open
    .sort((a, b) => HELD_FIRST.indexOf(free[a].name) - HELD_FIRST.indexOf(free[b].name))
    .at(0);
  if (held === undefined) return undefined;
  const isTwin = (i: number): boolean =>
    i !== held && Math.abs(formal[held][i]) > 0.95 * Math.sqrt(formal[held][held] * formal[i][i]);
  return [free[held], free.filter((_, i) => isTwin(i))];
}

export function isAtLimit({ key, range, notable }: Fitted, { plank }: Estimate): boolean {
  return range.some((limit) => Math.abs((plank[key] ?? NaN) - limit) < 1e-6 * notable);
}

/** The columns that would move without a throw. One that is pressed against its limit would stay there. */
export function looseIn({ free, best }: Solved): number[] {
  return [...free.keys()].filter((i) => !isAtLimit(free[i], best));
}

/** Shares by which held-out residuals grow without an input: the least that matters, and what needs no test. */
const WORSE = { least: 0.05, plainly: 1 };

/** Where the throws would put an input that was not fitted, if it then predicts left-out throws clearly better. */
export function wantedValue(solved: Solved, input: Fitted, setup: Setup): number | undefined {
  const { free, others, trials, best, common, evidence, within } = solved;
  if (trials.length < MIN_THROWS) return undefined;
  const loose = looseIn(solved);
  const added = [...loose, free.length + others.indexOf(input)];
  // A warped picture bends every throw alike, which predicts the others as well as physics does.
  const warps = sharedChanges(solved, added, setup)[loose.length];
  const least = 2 * Math.sqrt(dot(warps, warps));
  // Each track shows by itself whether friction changes with speed, whatever wax it met.
  const tests = [
    [evidence, common],
    ...(within && input.name === "muSlope" ? [[within, within]] : []),
  ];
  for (const [fitted, judged] of tests) {
    const [lacking, having] = [loose, added].map((kept) => {
      const { step, without } = jackknife(withColumns(fitted, kept));
      return { step, errors: errorsAfter(withColumns(judged, kept), without, best) };
    });
    const kind = kindShowing(input, areLogged(trials));
    const { mean, halfWidth } = pairedExcess(lacking.errors, having.errors, [kind]);
    const value = (best.plank[input.key] ?? NaN) + having.step[loose.length] * input.notable;
    const isClear =
      Math.abs(having.step[loose.length]) >= least &&
      mean > clamp(halfWidth, WORSE.least, areLogged(trials) ? Infinity : WORSE.plainly);
    if (isClear && value > input.range[0] && value < input.range[1]) return value;
  }
  return undefined;
}

export function solve(slides: readonly Slide[], model: Model): Solved & { held: Inseparable[] } {
  const { setup, free, others } = model;
  const finish = finishFor(slides);
  const trials = trialsOf(slides, setup.values.start, engineTracer(setup, finish));
  const found = search(slides, model);
  const isWhole = found.releases.length === trials.length;
  const releases = isWhole ? found.releases : trials.map(({ release }) => release);
  const solved = refine(trials, model, { ...found, releases }, finish);
  const inseparable = inseparableIn(solved);
  if (inseparable) {
    const [input] = inseparable;
    const rest = { free: free.filter((each) => each !== input), others: [...others, input] };
    const again = solve(slides, { ...model, ...rest });
    return { ...again, held: [inseparable, ...again.held] };
  }
  const slope = others.find(({ name }) => name === "muSlope");
  if (!model.mayAddSlope || !slope || wantedValue(solved, slope, setup) === undefined)
    return { ...solved, held: [] };
  const wider = free.toSpliced(Number(free.at(0)?.name === "mu"), 0, slope);
  const rest = others.filter((each) => each !== slope);
  return solve(slides, { setup, free: wider, others: rest, mayAddSlope: false });
}

/** The best that a flat plank with one μ can do. */
export function solveFlat(slides: readonly Slide[], setup: Setup, mu: Fitted): Estimate {
  const trials = trialsOf(slides, setup.values.start, flatTracer);
  return estimate(trials, [mu], firstGuess(trials, setup), finishFor(slides));
}
