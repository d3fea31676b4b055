// One step of an explicit Runge–Kutta formula, and the estimate of its error.

import { abs, add, addMul, and, div, equal, max, mul, Pair, splat, sqrt, times } from "../lanes";
import { paced, rates, watch } from "./programs";
import * as at from "./slots";
import { Slots, STAGE_SLOTS, STAGES } from "./slots";

// The least that a step's error is taken to be. `npm run validate` measures what is left over.
/** Of the estimate of order 5. On a polynomial, such as a survey's, that of order 3 may be huge and flatter the step. */
const FIFTH_SHARE = 0.08;
/** Of the estimate of order 3, since the other may be near zero by chance: as a step nears the pace... */
const CHANCE_SHARE = 1e-3;
/** ...and on the first step, whose length no earlier one has tested. */
const FIRST_CHANCE_SHARE = 2e-4;

/** With the step's ends, these stages leave no wider gap than all twelve do. */
function isPaced(stage: i32): bool {
  return stage === 3 || stage === 5 || stage === 9 || stage === 10;
}

/**
 * Weights the rates of the stages so far by one row of the tableau. That moves the point to a stage, where
 * it finds the next rates, or else measures an error. Stage number STAGES is the end of the step.
 * The weights are arguments so that, inlined, they stay in registers and the zeros cost nothing.
 */
// prettier-ignore
function weightRates(
  first: Slots, end: Slots, size: i32, dimension: i32, target: i32,
  w0: f64, w1: f64 = 0, w2: f64 = 0, w3: f64 = 0, w4: f64 = 0, w5: f64 = 0,
  w6: f64 = 0, w7: f64 = 0, w8: f64 = 0, w9: f64 = 0, w10: f64 = 0, w11: f64 = 0,
): void {
  const isError = target > STAGES;
  let pair = first;
  do {
    const step = pair[at.STEP];
    const last = pair.from(dimension);
    let error = splat(0);
    let variable = pair;
    do {
      const rate = variable.from(at.STAGE_RATES);
      let sum = times(w0, rate[0]);
      if (w1 !== 0) sum = addMul(sum, splat(w1), rate[1 * STAGE_SLOTS]);
      if (w2 !== 0) sum = addMul(sum, splat(w2), rate[2 * STAGE_SLOTS]);
      if (w3 !== 0) sum = addMul(sum, splat(w3), rate[3 * STAGE_SLOTS]);
      if (w4 !== 0) sum = addMul(sum, splat(w4), rate[4 * STAGE_SLOTS]);
      if (w5 !== 0) sum = addMul(sum, splat(w5), rate[5 * STAGE_SLOTS]);
      if (w6 !== 0) sum = addMul(sum, splat(w6), rate[6 * STAGE_SLOTS]);
      if (w7 !== 0) sum = addMul(sum, splat(w7), rate[7 * STAGE_SLOTS]);
      if (w8 !== 0) sum = addMul(sum, splat(w8), rate[8 * STAGE_SLOTS]);
      if (w9 !== 0) sum = addMul(sum, splat(w9), rate[9 * STAGE_SLOTS]);
      if (w10 !== 0) sum = addMul(sum, splat(w10), rate[10 * STAGE_SLOTS]);
      if (w11 !== 0) sum = addMul(sum, splat(w11), rate[11 * STAGE_SLOTS]);
      if (isError) error = add(error, abs(mul(variable[at.WEIGHT], sum)));
      else variable[at.POINT] = addMul(variable[at.STATE], step, sum);
    } while ((variable = variable.from(1)) !== last);
    if (isError) pair[target] = error;
  } while ((pair = pair.from(size)) !== end);
  if (isError) return;
  const shift = sizeof<Pair>() * (at.stageAt(target) - at.RATE);
  if (target === STAGES) watch(first, end, 0);
  else if (isPaced(target)) paced(first, end, shift);
  else rates(first, end, shift);
}

/** The rows of analysis/engine/tableau.ts, on pairs that are `size` slots apart. */
// prettier-ignore
export function takeStages(first: Slots, end: Slots, size: i32, dimension: i32): void {
  inline.always(weightRates(first, end, size, dimension, 1, 0.05260015195876773));
  inline.always(weightRates(first, end, size, dimension, 2, 0.0197250569845379, 0.0591751709536137));
  inline.always(weightRates(first, end, size, dimension, 3, 0.02958758547680685, 0, 0.08876275643042054));
  inline.always(weightRates(first, end, size, dimension, 4, 0.2413651341592667, 0, -0.8845494793282861, 0.924834003261792));
  inline.always(weightRates(first, end, size, dimension, 5, 0.037037037037037035, 0, 0, 0.17082860872947386, 0.12546768756682242));
  inline.always(weightRates(first, end, size, dimension, 6, 0.037109375, 0, 0, 0.17025221101954405, 0.06021653898045596, -0.017578125));
  inline.always(weightRates(first, end, size, dimension, 7, 0.03709200011850479, 0, 0, 0.17038392571223998, 0.10726203044637328, -0.015319437748624402, 0.008273789163814023));
  inline.always(weightRates(first, end, size, dimension, 8, 0.6241109587160757, 0, 0, -3.3608926294469414, -0.868219346841726, 27.59209969944671, 20.154067550477894, -43.48988418106996));
  inline.always(weightRates(first, end, size, dimension, 9, 0.47766253643826434, 0, 0, -2.4881146199716677, -0.590290826836843, 21.230051448181193, 15.279233632882423, -33.28821096898486, -0.020331201708508627));
  inline.always(weightRates(first, end, size, dimension, 10, -0.9371424300859873, 0, 0, 5.186372428844064, 1.0914373489967295, -8.149787010746927, -18.52006565999696, 22.739487099350505, 2.4936055526796523, -3.0467644718982196));
  inline.always(weightRates(first, end, size, dimension, 11, 2.273310147516538, 0, 0, -10.53449546673725, -2.0008720582248625, -17.9589318631188, 27.94888452941996, -2.8589982771350235, -8.87285693353063, 12.360567175794303, 0.6433927460157636));
  inline.always(weightRates(first, end, size, dimension, 12, 0.054293734116568765, 0, 0, 0, 0, 4.450312892752409, 1.8915178993145003, -5.801203960010585, 0.3111643669578199, -0.1521609496625161, 0.20136540080403034, 0.04471061572777259));
  inline.always(weightRates(first, end, size, dimension, at.FIFTH, 0.01312004499419488, 0, 0, 0, 0, -1.2251564463762044, -0.4957589496572502, 1.6643771824549864, -0.35032884874997366, 0.3341791187130175, 0.08192320648511571, -0.022355307863886294));
  inline.always(weightRates(first, end, size, dimension, at.THIRD, -0.18980075407240762, 0, 0, 0, 0, 4.450312892752409, 1.8915178993145003, -5.801203960010585, -0.4226823213237919, -0.1521609496625161, 0.20136540080403034, 0.02265179219836082));
}

/** The estimates of orders 5 and 3 combine into one that shrinks as fast as the step's own error. */
export function estimateError(pair: Slots): void {
  const paces = pair.from(at.DIMENSION);
  const early = max(paces[at.stageAt(3)], paces[at.stageAt(5)]);
  const late = max(paces[at.stageAt(9)], paces[at.stageAt(10)]);
  const haste = mul(pair[at.STEP], max(max(early, late), pair[at.PACE]));
  const fifth = pair[at.FIFTH];
  const third = pair[at.THIRD];
  const size = sqrt(add(add(mul(fifth, fifth), times(0.01, mul(third, third))), splat(1e-300)));
  const least = max(times(FIFTH_SHARE, fifth), times(CHANCE_SHARE, mul(third, mul(haste, haste))));
  const error = mul(pair[at.STEP], max(div(mul(fifth, fifth), size), least));
  // Squared, this too goes as the eighth power of the step.
  const untested = and(
    equal(pair[at.STEPS], splat(0)),
    times(FIRST_CHANCE_SHARE, mul(pair[at.STEP], third)),
  );
  pair[at.ERROR] = max(error, mul(untested, untested));
  pair[at.HASTE] = haste;
}
