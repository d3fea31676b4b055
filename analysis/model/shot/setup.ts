// A shot in its checked, complete form. Past this point nothing is checked again.

import { checkUncertainty, type Uncertainty } from "../uncertainty.ts";
import { TABLE_NAMES, TABLES, WAX_NAMES } from "../equipment/presets.ts";
import { equipmentOf, type Equipment } from "../equipment/equipment.ts";
import { checkGrid, type Grid, type Survey } from "../grid.ts";
import { checkChoice, InputError, listed, quoted, withOption } from "../input-error.ts";
import { checkKnownKeys } from "../near-miss.ts";
import { checkValue } from "../parameter.ts";
import type { DerivedPlan } from "../derived/plan.ts";
import { checkConstants } from "./records/constants.ts";
import { constantsOf, type Input, type InputKey, type InputName } from "./records/inputs.ts";
import {
  isStrength,
  mapParameters,
  PARAMETER_NAMES,
  PARAMETERS,
  STRENGTHS,
  type ParameterName,
  type Strength,
} from "./records/parameters.ts";
import {
  idleIn,
  parsePlankFormula,
  type PlankFormula,
  type PlankOption,
} from "./plank-formulas.ts";
import {
  ENGINE_NAMES,
  SHOT_KEYS,
  SPIN_MODELS,
  SURVEYED,
  type EngineName,
  type Shot,
  type SpinModel,
} from "./shot.ts";
import { RESTITUTION, type Place } from "./weights.ts";

type ByFormula = Readonly<{ kind: "formula"; formula: PlankFormula }>;
export type Plank = { kind: "dish" } | { kind: "survey"; survey: Survey } | ByFormula;
export type Friction = { kind: "constant" } | { kind: "map"; map: Grid } | ByFormula;

export type Values = Record<InputKey, number>;
export type ParameterValues = Record<ParameterName, number>;

export interface Setup {
  readonly values: Values;
  /** The parameters that were given or are varied, and so are not at their defaults. */
  readonly given: readonly ParameterName[];
  /** The inputs that have a say. Output gives the others as null. */
  readonly used: readonly ParameterName[];
  /** The user's own. Their values are among `values`. */
  readonly constants: readonly Input[];
  readonly plank: Plank;
  readonly friction: Friction;
  readonly strength: Strength;
  readonly equipment: Equipment;
  readonly engine: EngineName;
  readonly spinModel: SpinModel;
  readonly weights: readonly Place[];
  readonly restitution: number;
  readonly uncertainty?: Uncertainty;
  /** What is asked of each shot beyond its end, if anything is. */
  readonly derived?: DerivedPlan;
}

/** m. The promised accuracy of the end point. */
export const PLAIN_TOLERANCE = 1e-9;
export const GENERAL_TOLERANCE = 1e-7;

type Kinds = Pick<Setup, "plank" | "friction">;

/** Whether it is a dish with one μ, which the closed forms describe. */
export function isPlain({ plank, friction }: Kinds): boolean {
  return plank.kind === "dish" && friction.kind === "constant";
}

export function formulasOf({ plank, friction }: Kinds): PlankFormula[] {
  return [plank, friction].flatMap((part) => (part.kind === "formula" ? [part.formula] : []));
}

/** The formula for friction, if it names `speed`. */
export function lawOfSpeed({ friction }: Kinds): PlankFormula | undefined {
  const isLaw = friction.kind === "formula" && friction.formula.names.includes("speed");
  return isLaw ? friction.formula : undefined;
}

export function promisedAccuracy(setup: Kinds & Pick<Setup, "spinModel">): number {
  return isPlain(setup) && setup.spinModel === "independent" ? PLAIN_TOLERANCE : GENERAL_TOLERANCE;
}

export function surveyOf({ plank }: Kinds): Survey | undefined {
  return plank.kind === "survey" ? plank.survey : undefined;
}

/** Why a parameter cannot be set, if a grid has taken its place. */
export function whyReplaced(name: ParameterName, { plank, friction }: Kinds): string | undefined {
  if (plank.kind === "survey" && SURVEYED.includes(name))
    return "cannot be set on a surveyed plank: the survey gives its shape";
  if (friction.kind === "map" && name === "mu")
    return "cannot be set with a wax map, which gives the friction";
  return undefined;
}

export function checkNotReplaced(name: ParameterName, kinds: Kinds): void {
  const reason = whyReplaced(name, kinds);
  if (reason) throw new InputError(reason, PARAMETERS[name].option);
}

function kindsOf(shot: Shot): Kinds {
  const { survey, waxMap, surface, friction } = shot;
  if (survey && surface !== undefined)
    throw new InputError("give one of surface and survey", "surface");
  if (waxMap && friction !== undefined)
    throw new InputError("give one of friction and wax-map", "friction");
  if (survey !== undefined) checkGrid(survey, "survey");
  if (waxMap !== undefined) {
    checkGrid(waxMap, "wax-map");
    withOption("wax-map", () => waxMap.values.map((mu) => checkValue(PARAMETERS.mu, mu)));
  }
  const grids: Kinds = {
    plank: survey ? { kind: "survey", survey } : { kind: "dish" },
    friction: waxMap ? { kind: "map", map: waxMap } : { kind: "constant" },
  };
  const byFormula = (option: PlankOption, text: string): ByFormula => ({
    kind: "formula",
    formula: parsePlankFormula(option, text, shot, (name) => whyReplaced(name, grids)),
  });
  return {
    plank: surface === undefined ? grids.plank : byFormula("surface", surface),
    friction: friction === undefined ? grids.friction : byFormula("friction", friction),
  };
}

function strengthAmong(given: readonly ParameterName[]): Strength {
  const named = STRENGTHS.filter((name) => given.includes(name));
  if (named.length > 1)
    throw new InputError(
      `give one of ${listed(STRENGTHS, "and")}, not ${listed(named, "and")}`,
      named[1],
    );
  return named.at(0) ?? "short";
}

/** Checks each setting and fills in the rest. `varied` names those that a study will supply. */
export function setUp(shot: Shot, varied: readonly InputName[] = []): Setup {
  if (typeof shot !== "object" || (shot as unknown) === null)
    throw new InputError(`expected a shot, not ${quoted(shot)}`);
  checkKnownKeys(shot, SHOT_KEYS);
  if (shot.let !== undefined) checkConstants(shot.let);
  const constants = constantsOf(shot);
  const kinds = kindsOf(shot);
  const given = PARAMETER_NAMES.filter((name) => shot[name] !== undefined || varied.includes(name));
  const strength = strengthAmong(given);
  if (shot.wax !== undefined && (given.includes("mu") || shot.waxMap))
    throw new InputError("give one of wax, mu and wax-map", "wax");
  for (const name of given) checkNotReplaced(name, kinds);

  const equipment = equipmentOf(shot);
  const spinModel = checkChoice(shot.spinModel ?? "independent", SPIN_MODELS, "spin-model");
  const presets: Partial<Values> = {
    ...TABLES[checkChoice(shot.table ?? "22ft", TABLE_NAMES, "table")],
    ...(shot.wax !== undefined && { mu: equipment.waxes[checkChoice(shot.wax, WAX_NAMES, "wax")] }),
    baseRadius: equipment.radius,
    tolerance: promisedAccuracy({ ...kinds, spinModel }),
  };
  const idle = idleIn(shot);
  const isUsed = (name: ParameterName): boolean => {
    if (isStrength(name)) return name === strength;
    const { part } = PARAMETERS[name];
    const isIdle = idle.includes(name) || (part === "disc" && spinModel !== "coupled");
    const isOptional = part === "solver" || isIdle;
    return isOptional ? given.includes(name) : !whyReplaced(name, kinds);
  };
  return {
    values: {
      ...Object.fromEntries(constants.map(({ key, initial }) => [key, initial])),
      ...mapParameters((name) =>
        shot[name] === undefined
          ? (presets[name] ?? PARAMETERS[name].initial ?? 0)
          : checkValue(PARAMETERS[name], shot[name]),
      ),
    },
    constants,
    given,
    used: PARAMETER_NAMES.filter(isUsed),
    ...kinds,
    strength,
    equipment,
    engine: checkChoice(shot.engine ?? "wasm", ENGINE_NAMES, "engine"),
    spinModel,
    weights: shot.weights ?? [],
    ...(shot.uncertainty !== undefined && { uncertainty: checkUncertainty(shot.uncertainty) }),
    restitution: checkValue(
      RESTITUTION,
      shot.restitution === undefined ? RESTITUTION.initial : shot.restitution,
    ),
  };
}
