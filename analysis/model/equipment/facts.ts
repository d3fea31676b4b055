// The numbers that describe the equipment. Each is quoted from the rules, or reconstructed.

import { type Dimension, inches } from "../units.ts";

export type Source =
  | { readonly kind: "quoted"; readonly rule: string }
  | { readonly kind: "reconstructed"; readonly reason: string };

export interface Fact {
  readonly label: string;
  /** In SI. */
  readonly value: number;
  readonly dimension: Dimension;
  readonly source: Source;
}

/** From the Official Table Shuffleboard Tournament Rules, 2024 Edition, unless it says otherwise. */
function quotedFrom(rule: string): Source {
  return { kind: "quoted", rule };
}

export function reconstructed(reason: string): Source {
  return { kind: "reconstructed", reason };
}

export function fact(label: string, value: number, dimension: Dimension, source: Source): Fact {
  return { label, value, dimension, source };
}

export const FACTS = {
  plankLength: fact("Plank length", inches(248), "length", quotedFrom("3.1.1")),
  plankWidth: fact("Plank width", inches(20), "length", quotedFrom("3.1.1")),
  plankThickness: fact("Plank thickness, roughly", inches(3), "length", quotedFrom("3.1.1")),
  threeLine: fact("3-line, from the end", inches(6), "length", quotedFrom("3.1.1.2.1")),
  twoLine: fact("2-line, from the end", inches(12), "length", quotedFrom("3.1.1.2.2")),
  foulLine: fact("Foul line, from the end", inches(72), "length", quotedFrom("3.1.1.2.3")),
  weightDiameter: fact("Weight diameter", inches(2.3125), "length", quotedFrom("3.3.1")),
  weightHeight: fact("Weight height", inches(0.75), "length", quotedFrom("3.3.1")),
  weightMass: fact(
    "Weight mass",
    0.34,
    "mass",
    reconstructed("Within the 310 to 355 g that rule 3.3 allows."),
  ),
  cradleLength: fact("Cradle length, roughly", inches(264), "length", quotedFrom("3.1.2")),
  cradleWidth: fact("Cradle width, roughly", inches(31), "length", quotedFrom("3.1.2")),
  cradleHeight: fact(
    "Cradle height",
    inches(36),
    "length",
    reconstructed("Within the 34 to 38 in that rule 3.1.2 allows."),
  ),
  gutter: fact("Gutter width, roughly", inches(5.5), "length", quotedFrom("9.14")),
  shotClock: fact("Shot clock", 20, "time", quotedFrom("6.4.2")),
  restitution: fact(
    "Restitution",
    0.9,
    "ratio",
    reconstructed("Steel on steel loses little. There is no friction between weights."),
  ),
  deadHeat: fact(
    "Dead heat",
    0.0005,
    "length",
    reconstructed("What a judge with a T-square can separate."),
  ),
  blast: fact(
    "Blast, over the speed that just reaches the end",
    1.5,
    "ratio",
    reconstructed("The rules' definition is not to hand. This is harder than any knock-off needs."),
  ),
  baseRadius: fact(
    "Radius of the weight's base",
    inches(1),
    "length",
    reconstructed("Rule 3.3.1 tapers the weight toward its base, and gives no size for it."),
  ),
  bedStiffness: fact(
    "Stiffness of the plank's surface",
    3e10,
    "stiffness",
    reconstructed("An order of magnitude for finished maple, pressed across its grain."),
  ),
} as const;

const courtRules = quotedFrom("the Illinois Shuffleboard Association's 2026 rules");

/** The deck game. Distances along are from the shooter's baseline, to the middle of a line. */
export const COURT = {
  length: fact("Court length, between baselines", inches(468), "length", courtRules),
  width: fact("Court width", inches(72), "length", courtRules),
  deadLine: fact("Far dead line", inches(306), "length", courtRules),
  tip: fact("Tip of the far triangle", inches(342), "length", courtRules),
  bandDepth: fact("Depth of the 10, 8 and 7 areas", inches(36), "length", courtRules),
  lineWidth: fact("Line width", inches(1), "length", courtRules),
  discDiameter: fact("Disc diameter", inches(6), "length", courtRules),
  discMass: fact("Disc mass", 0.425, "mass", courtRules),
  friction: fact(
    "Friction of a court",
    0.04,
    "ratio",
    reconstructed(
      "With 0.012 for a fast court and 0.1 for a slow one, a full slide takes about 14 to 5 s.",
    ),
  ),
  release: fact(
    "Release, from the baseline",
    inches(9),
    "length",
    reconstructed("The middle of the 10 OFF area. The cue's push is taken as instant."),
  ),
} as const;

export const WEIGHT_RADIUS = FACTS.weightDiameter.value / 2;
