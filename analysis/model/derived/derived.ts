// What a researcher asks of each shot beyond its end: outputs of their own, unknowns to solve for,
// and the chances of an unsteady hand.

import { pickBy } from "../../maths/lists.ts";
import {
  checkWhole,
  InputError,
  listed,
  quoted,
  withLocation,
  withOption,
} from "../input-error.ts";
import { checkValue } from "../parameter.ts";
import { showCount } from "../quantity.ts";
import {
  checkOwnName,
  dimensionOfTexts,
  MAX_OWN_NAMES,
  splitNamed,
} from "../shot/records/constants.ts";
import { checkSpread, HAND_SHORTHANDS, type Hand, type Spread } from "../shot/hands.ts";
import {
  constantInput,
  inputOf,
  shortName,
  withImpliedConstants,
  withInputs,
} from "../shot/records/inputs.ts";
import { parseBounds } from "../shot/options.ts";
import type { Bounds } from "../shot/release.ts";
import { checkSeed, type Sampling } from "../shot/sampling.ts";
import type { Shot } from "../shot/shot.ts";

export const MAX_UNKNOWNS = 2;
export const DEFAULT_HAND_SAMPLES = 1024;
export const MAX_HAND_SAMPLES = 1e6;

type Texts = string | readonly string[];

export interface DerivedRequest extends Hand, Partial<Sampling> {
  /** Formulas by name, or texts such as "miss=abs(y)". Each may use those before it. */
  column?: Readonly<Record<string, string>> | Texts;
  /** The unknowns and their ranges: in SI by name, or as texts such as "angle=-3:3". */
  solve?:
    Readonly<Record<string, readonly [low: number, high: number]>> | readonly Bounds[] | Texts;
  /** An equation for each unknown, such as "y=0". */
  target?: Texts;
  minimise?: string;
  minimize?: string;
  maximise?: string;
  maximize?: string;
  /** True adds the ends of each result's 95% interval. A plot has a band unless it is false. */
  band?: boolean;
}

/** A request for derived outputs, in the one form that is saved. It has only what was asked. */
export interface Derived extends Partial<Sampling> {
  column?: Record<string, string>;
  solve?: Bounds[];
  target?: string[];
  minimise?: string;
  maximise?: string;
  spread?: Spread;
  band?: boolean;
}

export const DERIVED_SHORTHANDS = ["minimize", "maximize", ...HAND_SHORTHANDS];
const DERIVED_KEYS = [
  ...Object.keys({
    column: 0,
    solve: 0,
    target: 0,
    minimise: 0,
    maximise: 0,
    spread: 0,
    band: 0,
    samples: 0,
    seed: 0,
  } satisfies Required<Record<keyof Derived, 0>>),
  ...DERIVED_SHORTHANDS,
];

/** Parts an object that holds both a shot and its derived outputs. */
export function splitDerived(both: Shot & DerivedRequest): {
  shot: Shot;
  derived?: DerivedRequest;
} {
  if (!DERIVED_KEYS.some((key) => key in Object(both))) return { shot: both };
  const part = (isAsked: boolean): object =>
    pickBy(both, (key) => DERIVED_KEYS.includes(key) === isAsked);
  return { shot: part(false), derived: part(true) };
}

function textsIn(given: unknown, option: string): string[] {
  const texts: unknown[] = [given ?? []].flat();
  if (texts.every((text) => typeof text === "string")) return texts;
  throw new InputError(`expected a formula as text, not ${quoted(given)}`, option);
}

function isByName(given: unknown): given is Record<string, unknown> {
  return typeof given === "object" && given !== null && !Array.isArray(given);
}

function checkColumns(given: DerivedRequest["column"]): [name: string, formula: string][] {
  const columns = isByName(given)
    ? Object.entries(given).map(([name, formula]): [string, string] => [
        name,
        textsIn(formula, "column").join(),
      ])
    : textsIn(given, "column").map((text) =>
        splitNamed(text, "column", "NAME=FORMULA, such as miss=abs(y)"),
      );
  if (columns.length > MAX_OWN_NAMES)
    throw new InputError(`the limit is ${String(MAX_OWN_NAMES)} columns`, "column");
  columns.forEach(([name], i) => {
    checkOwnName(name, "column");
    if (columns.findIndex(([other]) => other === name) < i)
      throw new InputError(`${name} is given twice`, "column");
  });
  return columns;
}

/** An unknown that only a formula knows of becomes a constant, of the dimension of its range. */
function checkUnknowns(
  given: DerivedRequest["solve"],
  from: Shot,
  formulas: string[],
): { shot: Shot; solve: Bounds[] } {
  const unknowns: unknown[] = isByName(given)
    ? Object.entries(given).map(([name, ends]) => ({
        name,
        low: (Object(ends) as unknown[])[0],
        high: (Object(ends) as unknown[])[1],
      }))
    : [given ?? []].flat();
  if (unknowns.length > MAX_UNKNOWNS)
    throw new InputError(
      `the limit is ${String(MAX_UNKNOWNS)} unknowns, not ${String(unknowns.length)}`,
      "solve",
    );
  let shot = from;
  const solve = unknowns.map((unknown) => {
    const [name, range] =
      typeof unknown === "string"
        ? splitNamed(unknown, "solve", "NAME=LOW:HIGH, such as angle=-3:3")
        : [(Object(unknown) as Bounds).name, undefined];
    const implied = withImpliedConstants(shot, [name], formulas);
    if (implied !== shot && range !== undefined)
      shot = withInputs(shot, [
        [
          constantInput(
            name,
            withOption("solve", () => dimensionOfTexts(range.split(":"))),
          ),
          0,
        ],
      ]);
    else shot = implied;
    const input = inputOf(shot, name, "solve");
    return withOption("solve", () =>
      withLocation(shortName(input), () => {
        const bare = { ...input, option: undefined as never };
        const { low, high } = range === undefined ? (unknown as Bounds) : parseBounds(bare, range);
        if (checkValue(bare, low) >= checkValue(bare, high))
          throw new InputError("expected LOW:HIGH, with the lower end first");
        return { name: input.name, low, high };
      }),
    );
  });
  return { shot, solve };
}

function checkGoal({ solve = [], target = [], minimise, maximise }: Derived): void {
  const goals = Object.entries({ target: target.at(0), minimise, maximise }).flatMap(
    ([option, text]) => (text === undefined ? [] : [option]),
  );
  if (goals.length > 1)
    throw new InputError(
      `give one of target, minimise and maximise, not ${listed(goals, "and")}`,
      goals[1],
    );
  if (goals.length > 0 && solve.length === 0)
    throw new InputError("needs an unknown: give solve, such as angle=-3:3", goals[0]);
  if (solve.length > 0 && goals.length === 0)
    throw new InputError(
      'needs a goal: give target, such as "y=0", or minimise or maximise',
      "solve",
    );
  if (target.length > 0 && target.length !== solve.length)
    throw new InputError(
      `expected one for each unknown, but there are ${showCount(target.length, "target")} and ${showCount(solve.length, "unknown")}`,
      "target",
    );
}

function eitherSpelling(given: DerivedRequest, ise: "minimise" | "maximise"): string | undefined {
  const texts = textsIn(
    [given[ise] ?? [], given[ise === "minimise" ? "minimize" : "maximize"] ?? []].flat(),
    ise,
  );
  if (texts.length > 1) throw new InputError("is given twice", ise);
  return texts.at(0);
}

/** The shot gains a constant for each name, of those solved for or `varied`, that only a formula knows. */
export function checkDerived(
  given: DerivedRequest,
  from: Shot,
  varied: readonly unknown[] = [],
): { shot: Shot; derived: Derived } {
  const columns = checkColumns(given.column);
  const target = textsIn(given.target, "target");
  const [minimise, maximise] = [
    eitherSpelling(given, "minimise"),
    eitherSpelling(given, "maximise"),
  ];
  const formulas = [
    ...columns.map(([, formula]) => formula),
    ...target,
    minimise ?? "",
    maximise ?? "",
  ];
  const { shot, solve } = checkUnknowns(
    given.solve,
    withImpliedConstants(from, varied, formulas),
    formulas,
  );
  const hasHand = [...HAND_SHORTHANDS, "spread" as const].some((key) => given[key] !== undefined);
  const derived = {
    ...(columns.length > 0 && { column: Object.fromEntries(columns) }),
    ...(solve.length > 0 && { solve }),
    ...(target.length > 0 && { target }),
    ...(minimise !== undefined && { minimise }),
    ...(maximise !== undefined && { maximise }),
    ...(given.band !== undefined && { band: given.band }),
    ...(hasHand && {
      spread: checkSpread(given),
      samples: checkWhole(given.samples ?? DEFAULT_HAND_SAMPLES, 1, MAX_HAND_SAMPLES, "samples"),
      seed: checkSeed(given.seed),
    }),
  };
  if (!["boolean", "undefined"].includes(typeof given.band))
    throw new InputError(`expected true or false, not ${quoted(given.band)}`, "band");
  checkGoal(derived);
  return { shot, derived };
}
