// Reads the formulas of derived outputs and goals against their shot.

import { distinctBy } from "../../maths/lists.ts";
import { parseEquation, parseFormula, type Formula } from "../formula/parse.ts";
import { operation } from "../formula/operations.ts";
import { LENGTH, type Powers } from "../formula/powers.ts";
import type { Scope } from "../formula/scope.ts";
import { InputError } from "../input-error.ts";
import { isParameterName, allInputs } from "../shot/records/inputs.ts";
import { DERIVED, handOutputs, ownOutput, RESULTS, type Output } from "../shot/records/outputs.ts";
import { idleIn, isNamedIn } from "../shot/plank-formulas.ts";
import type { Bounds } from "../shot/release.ts";
import { RESULT_FIELDS } from "../shot/result.ts";
import { isPlain, whyReplaced, type Setup } from "../shot/setup.ts";
import type { Shot } from "../shot/shot.ts";
import type { DerivedPlan, Goal } from "./plan.ts";
import {
  checkDerived,
  DEFAULT_HAND_SAMPLES,
  type DerivedRequest,
  type Derived,
} from "./derived.ts";

const NEEDS_A_HAND = "it counts an unsteady hand's samples: give hand too, such as novice";

/** Every output that the study has before any column of the user's. */
export function builtInOutputs({ equipment }: Setup, hasHand: boolean): Output[] {
  return [...Object.values(RESULTS), ...(hasHand ? handOutputs(equipment) : [])];
}

export type ResultScope = Map<string, Powers | string> & { inputs: string[] };

/** The names that a formula about a shot may use. */
export function scopeOf(setup: Setup, hasHand = false): ResultScope {
  const scope = new Map<string, Powers | string>([["radius", LENGTH]]);
  for (const { symbol, powers } of [...builtInOutputs(setup, hasHand), ...Object.values(DERIVED)])
    scope.set(symbol, powers);
  for (const { name, symbol, powers } of allInputs(setup)) {
    const replaced = isParameterName(name) ? whyReplaced(name, setup) : undefined;
    scope.set(symbol, replaced ? `it ${replaced}` : powers);
  }
  if (!hasHand)
    for (const { symbol } of handOutputs(setup.equipment)) scope.set(symbol, NEEDS_A_HAND);
  if (!isPlain(setup))
    for (const symbol of ["q", "closed_form", "bessel"])
      scope.set(symbol, "it is known only for a plain dish with one μ");
  scope.set("fate", "it is a word; at_rest is 1 for a shot that came to rest, or else 0");
  const inputs = allInputs(setup).map(({ symbol }) => symbol);
  return Object.assign(scope, { inputs: inputs.filter((symbol) => symbol !== "tolerance") });
}

/** An output of the user's, which tells of the lone shot's end if any that it uses does. */
export function outputOf(symbol: string, formula: Formula, known: readonly Output[]): Output {
  // A derivative's name holds those of its result.
  const mentioned: string[] = formula.names.join().match(/\w+/g) ?? [];
  const needsRest = known.some((output) => output.needsRest && mentioned.includes(output.symbol));
  return ownOutput(symbol, formula.powers, formula.text, needsRest);
}

function goalFormulas(
  { target = [], minimise, maximise }: Derived,
  scope: Scope,
): Goal["formulas"] {
  if (minimise !== undefined) return [parseFormula(minimise, scope, { option: "minimise" })];
  if (maximise !== undefined) {
    const formula = parseFormula(maximise, scope, { option: "maximise" });
    return [
      { ...formula, tree: { kind: "operation", operator: "negate", operands: [formula.tree] } },
    ];
  }
  return target.map((text) => {
    const { left, right, powers, relation } = parseEquation(text, scope, { option: "target" });
    const gap = operation("-", left.tree, right.tree);
    const formula = { text, powers, names: [...left.names, ...right.names], tree: gap };
    if (relation === "=") return formula;
    // x<2m is not met at 2 m, so there too it must miss by something.
    const [zero, least] = [0, Number.MIN_VALUE].map(
      (value) => ({ kind: "number", value }) as const,
    );
    const miss = operation("max", operation("abs", gap), least);
    const tree = operation("choose", operation(relation, left.tree, right.tree), zero, miss);
    return { ...formula, tree, isBound: true };
  });
}

/** Undefined if nothing is asked. */
export function planDerived(derived: Derived, setup: Setup): DerivedPlan | undefined {
  if (!derived.band && Object.keys(derived).every((key) => key === "band")) return undefined;
  if (derived.band && !setup.uncertainty && setup.plank.kind !== "survey")
    throw new InputError(
      "this table carries no uncertainty. Give one that fit or survey has saved",
      "band",
    );
  const { column = {}, solve = [], spread, samples = DEFAULT_HAND_SAMPLES, seed = 0 } = derived;
  if (spread && setup.weights.length > 0)
    throw new InputError("a hand's samples are of a lone weight", "weight");
  const scope = scopeOf(setup, spread !== undefined);
  const known = builtInOutputs(setup, spread !== undefined);
  const inputs = allInputs(setup);
  const sampled = new Set(handOutputs(setup.equipment).map(({ symbol }) => symbol));
  for (const name of Object.keys(column)) {
    if (scope.has(name))
      throw new InputError(`${name} is a constant too; choose another name`, "column");
    scope.set(name, "a column can use only those given before it");
  }
  const columns = Object.entries(column).map(([name, text]) => {
    const formula = parseFormula(text, scope, { option: "column" });
    const output = outputOf(name, formula, known);
    if ([...known, ...inputs].some(({ field }) => field === output.field))
      throw new InputError(
        `there is a column called ${output.field} already; choose another name than ${name}`,
        "column",
      );
    if (formula.names.some((used) => sampled.has(used))) sampled.add(name);
    scope.set(name, formula.powers);
    known.push(output);
    return { output, formula };
  });
  const formulas = goalFormulas(derived, scope);
  const used = formulas.flatMap(({ names }) => names);
  const isSampled = used.some((name) => sampled.has(name));
  const needsRest =
    !isSampled || known.some(({ symbol, needsRest }) => needsRest && used.includes(symbol));
  return {
    columns,
    hand: spread && { spread, samples, seed },
    hasBand: derived.band,
    unknowns: solve.map(({ name, low, high }) => ({
      input: inputs.filter((input) => input.name === name)[0],
      range: [low, high],
    })),
    goal:
      solve.length > 0
        ? { kind: derived.target ? "zero" : "least", formulas, needsRest, isSampled }
        : undefined,
  };
}

/** No value of an unknown that acts on nothing could be an answer. */
function checkUnknownsAct({ unknowns, columns, goal }: DerivedPlan, shot: Shot): void {
  const formulas = [...columns.map(({ formula }) => formula), ...(goal?.formulas ?? [])];
  for (const { name, symbol } of unknowns.map(({ input }) => input)) {
    const acts = isParameterName(name) ? !idleIn(shot).includes(name) : isNamedIn(shot, symbol);
    if (!acts && !formulas.some(({ names }) => names.includes(symbol)))
      throw new InputError(`${symbol} has no effect, because no formula names it`, "solve");
  }
}

export interface DerivedSetup {
  shot: Shot;
  derived: Derived;
  setup: Setup;
}

/**
 * Sets up a study with derived outputs or unknowns. `setUpWith` checks the shot, given the
 * unknowns' ranges. Until it is found, an unknown stands in the middle of its range.
 */
export function setUpDerived(
  given: DerivedRequest & { shot?: Shot },
  varied: readonly unknown[],
  setUpWith: (shot: Shot, unknowns: readonly Bounds[]) => Setup,
): DerivedSetup {
  const { shot: from = {} } = given;
  const { shot, derived } = checkDerived(given, from, varied);
  const setup = setUpWith(shot, derived.solve ?? []);
  const plan = planDerived(derived, setup);
  if (plan) checkUnknownsAct(plan, shot);
  const taken = plan?.columns.find(({ output }) => searchFields(plan).includes(output.field));
  if (taken)
    throw new InputError(
      `solving adds a column called ${taken.output.field}; choose another name than ${taken.output.symbol}`,
      "column",
    );
  const ends = bandedOutputs({ ...setup, derived: plan }).flatMap(bandEnds);
  const twice = plan?.columns.find(({ output }) =>
    ends.some(({ field }) => field === output.field),
  );
  if (twice)
    throw new InputError(`the band adds ${twice.output.field}; choose another name`, "column");
  const middles = (plan?.unknowns ?? []).map(
    ({ input, range }) => [input.key, (range[0] + range[1]) / 2] as const,
  );
  return {
    shot,
    derived,
    setup: {
      ...setup,
      values: { ...setup.values, ...Object.fromEntries(middles) },
      derived: plan,
    },
  };
}

/** Each number that a study's rows have beside its inputs, the user's own last. */
export function outputsOf(setup: Setup): Output[] {
  const { unknowns = [], hand, columns = [] } = setup.derived ?? {};
  const solved = unknowns.map(({ input }) => input);
  const all = [
    ...solved,
    ...builtInOutputs(setup, hand !== undefined),
    ...columns.map(({ output }) => output),
  ];
  return distinctBy(all, "field");
}

/** crown_m becomes crown_from_m. */
export function searchField(
  { symbol, field }: Pick<Output, "symbol" | "field">,
  word: string,
): string {
  return `${symbol}_${word}${field.slice(symbol.length)}`;
}

/**
 * What a row says of its search, beside the answer: for each unknown the span that does as well,
 * and where targets are not met, the nearest miss and how far it is from each.
 */
export function searchOutputs({ unknowns, goal }: DerivedPlan) {
  const each = (word: string) =>
    unknowns.map(({ input }) => ({ ...input, field: searchField(input, word) }));
  const targets = goal?.kind === "zero" ? goal.formulas : [];
  return {
    from: each("from"),
    to: each("to"),
    nearest: targets.length > 0 ? each("nearest") : [],
    missedBy: targets.map(({ text, powers }, i) =>
      ownOutput(i === 0 ? "missed_by" : "second_missed_by", powers, text, false),
    ),
  };
}

export function searchFields(plan: DerivedPlan): string[] {
  return Object.values(searchOutputs(plan)).flatMap((all) => all.map(({ field }) => field));
}

/** Those that a band is worked out for: all but the closed forms. */
export function bandedOutputs(setup: Setup): Output[] {
  const theory: Output[] = [RESULTS.q, RESULTS.closed_form, RESULTS.bessel];
  return setup.derived?.hasBand ? outputsOf(setup).filter((each) => !theory.includes(each)) : [];
}

export function bandEnds(output: Output): Output[] {
  return ["low", "high"].map((end) => ({
    ...output,
    field: searchField(output, end),
    label: `${output.label}, ${end} end of 95%`,
  }));
}

/** The columns of a study's results, in the order that they are written. */
export function resultFieldsOf(setup: Setup): string[] {
  const unknowns = setup.derived?.unknowns.map(({ input }) => input.field) ?? [];
  const fields = [...unknowns, ...RESULT_FIELDS, ...outputsOf(setup).map(({ field }) => field)];
  const plan = setup.derived;
  return [
    ...new Set([...fields, ...(plan?.goal ? ["solved", "why_not", ...searchFields(plan)] : [])]),
    ...bandedOutputs(setup)
      .flatMap(bandEnds)
      .map(({ field }) => field),
  ];
}
