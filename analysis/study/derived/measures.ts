// A block of shots, slid, with a column for any name that a formula asks for.

import { copyOf, type Engine, type Slides } from "../../engine/engine.ts";
import { BLOCK } from "../../engine/kernel.ts";
import { compileFormula, type CompiledFormula } from "../../model/formula/evaluate.ts";
import { derivativeIn } from "../../model/formula/index.ts";
import type { Formula } from "../../model/formula/parse.ts";
import type { DerivedPlan } from "../../model/derived/plan.ts";
import type { Columns } from "../../model/shot/columns.ts";
import { PARAMETER_INPUTS, type InputKey, type Input } from "../../model/shot/records/inputs.ts";
import { RESULTS } from "../../model/shot/records/outputs.ts";
import { STRENGTHS } from "../../model/shot/records/parameters.ts";
import { distanceWhenShort } from "../../model/shot/release.ts";
import { AT_REST, emptyResults } from "../../model/shot/result.ts";
import { recordResults } from "../running/results.ts";
import { openDerivative } from "./derivative.ts";
import { openHandSampler } from "./hand.ts";

export interface Measures {
  /** These hold until any engine is next called. */
  readonly slides: Slides;
  get(symbol: string): Float64Array;
  readonly evaluate: (formula: Formula) => Float64Array;
}

/** The hand's samples are many, so they are made only if `withHand`. Shots that are `slid` are not slid again. */
export type Measure = (shots: Columns, count: number, withHand: boolean, slid?: Slides) => Measures;

/** With `solve`, a derivative finds the unknowns again for each change of its input. */
export function openMeasure(
  engine: Engine,
  plan: DerivedPlan,
  solve?: (shots: Columns, count: number) => { slides: Slides; whyNot: Float64Array },
  isNested = false,
): Measure {
  const { hand, columns, goal, unknowns } = plan;
  const { setup } = engine;
  const { radius } = setup.equipment;
  const sampleHand = hand && openHandSampler(engine, hand);
  const inputs = new Map(
    [...Object.values(PARAMETER_INPUTS), ...setup.constants].map(({ symbol, key }) => [
      symbol,
      key,
    ]),
  );
  const own = new Map(columns.map(({ output, formula }) => [output.symbol, formula]));
  const compiled = new Map<Formula, CompiledFormula>();
  const theory = emptyResults(BLOCK);

  const formulas = [...own.values(), ...(goal?.formulas ?? [])];
  const isReentered = isNested || formulas.some(({ names }) => names.some(derivativeIn));
  const derivatives = new Map<string, ReturnType<typeof openDerivative>>();
  let nested: Measure | undefined;

  function measureAtRest(
    formula: Formula,
    shots: Columns,
    count: number,
    held: Input,
  ): Float64Array {
    nested ??= openMeasure(engine, { ...plan, hand: undefined }, solve, true);
    const isHeld = unknowns.some(({ input }) => input.key === held.key);
    const solved = isHeld ? undefined : solve?.(shots, count);
    const { slides, evaluate } = nested(shots, count, false, solved?.slides);
    return evaluate(formula).map((value, row) =>
      slides.fate[row] === AT_REST && !solved?.whyNot[row] ? value : NaN,
    );
  }

  return (shots, count, withHand, slid) => {
    let slides = slid ?? engine.slide(shots, count);
    if (!slid && (isReentered || (sampleHand && withHand))) slides = copyOf(slides);
    const known =
      (withHand && sampleHand?.(shots, slides.speed)) || new Map<string, Float64Array>();
    const byRow = (read: (row: number) => number): Float64Array =>
      new Float64Array(count).map((_, row) => read(row));

    function find(symbol: string): Float64Array {
      switch (symbol) {
        case "x":
        case "y":
        case "drift":
        case "time":
        case "speed":
        case "distance":
          return slides[symbol];
        case "q":
        case "closed_form":
        case "bessel":
          recordResults(setup, shots, slides, theory, 0);
          return theory[RESULTS[symbol].field];
        case "short":
          return byRow((row) =>
            STRENGTHS[shots.strength[row]] === "short"
              ? shots.short[row]
              : distanceWhenShort(
                  slides.distance[row],
                  shots.length[row],
                  shots.start[row],
                  radius,
                ),
          );
        case "half_width":
          return byRow((row) => shots.width[row] / 2);
        case "radius":
          return byRow(() => radius);
        case "at_rest":
          return byRow((row) => Number(slides.fate[row] === AT_REST));
      }
      const derivative = derivativeIn(symbol);
      if (derivative) {
        const differentiate =
          derivatives.get(symbol) ?? openDerivative(derivative, setup, plan, measureAtRest);
        derivatives.set(symbol, differentiate);
        return differentiate(shots, get(derivative.by), count);
      }
      const formula = own.get(symbol);
      return formula ? evaluate(formula) : shots[inputs.get(symbol) as InputKey];
    }

    function get(symbol: string): Float64Array {
      const column = known.get(symbol) ?? find(symbol);
      known.set(symbol, column);
      return column;
    }

    function evaluate(formula: Formula): Float64Array {
      // One formula must not be worked out in the midst of another: they share their scratch space.
      formula.names.forEach(get);
      const run = compiled.get(formula) ?? compileFormula(formula);
      compiled.set(formula, run);
      return run(known, count);
    }

    return { slides, get, evaluate };
  };
}
