// Refuses a formula that has no value, or an impossible one, and says at what place or speed.

import { boundsOf, type Interval } from "../model/formula/intervals.ts";
import { InputError } from "../model/input-error.ts";
import { type Columns, setupAt } from "../model/shot/columns.ts";
import type { PlankFormula } from "../model/shot/plank-formulas.ts";
import { showLength, showNumber, showQuantity } from "../model/quantity.ts";
import { formulasOf, type Setup, type Values } from "../model/shot/setup.ts";
import type { UnitSystem } from "../model/units.ts";
import { MAX_HEIGHT, MAX_MU } from "./equations/limits.ts";
import { formulaField, frictionField } from "./fields.ts";

const AXES = ["x", "y", "speed"] as const;
type Axis = (typeof AXES)[number];
type Point = Record<Axis, number>;
type Box = Record<Axis, Interval>;

/** The search gives up after this many boxes. A weight that then meets a fault is still refused. */
const MAX_BOXES = 1000;
const BISECTIONS = 40;

const RULES = {
  friction: { noun: "μ", range: [0, MAX_MU], need: "positive and finite, at zero speed too" },
  surface: {
    noun: "the height",
    range: [-MAX_HEIGHT, MAX_HEIGHT],
    need: "finite all over the plank",
  },
};

function isWithin({ option }: PlankFormula, [low, high]: Interval): boolean {
  return RULES[option].range[0] < low && high < RULES[option].range[1];
}

const pointOf = (at: (axis: Axis) => number): Point => ({
  x: at("x"),
  y: at("y"),
  speed: at("speed"),
});

function showPoint(point: Point, axes: readonly Axis[], units: UnitSystem): string {
  const parts = axes.map(
    (axis) =>
      `${axis} = ${showQuantity(Number(point[axis].toFixed(9)), axis === "speed" ? "speed" : "length", units)}`,
  );
  return parts.length > 0 ? `at ${parts.join(", ")}` : "everywhere";
}

function refusal(formula: PlankFormula, values: Values, point: Point): InputError {
  const { noun, need } = RULES[formula.option];
  const value = formulaField(formula, values)(point.x, point.y, point.speed);
  const size = value < -1e-9 ? `is ${showNumber(value)}` : "falls to 0";
  const problem = Number.isNaN(value)
    ? "is not a number"
    : Math.abs(value) < MAX_HEIGHT
      ? size
      : "is infinite";
  const axes = AXES.filter((axis) => formula.names.includes(axis));
  const advice = Number.isNaN(value)
    ? ". A root, a logarithm or a fractional power may need abs(…)"
    : "";
  return new InputError((units) => {
    const inputs = formula.inputs.map(
      ({ symbol, key, dimension }) => `${symbol} = ${showQuantity(values[key], dimension, units)}`,
    );
    const given = inputs.length > 0 ? `, with ${inputs.join(", ")}` : "";
    return `${noun} ${problem} ${showPoint(point, axes, units)}${given}; it must be ${need}${advice}`;
  }, formula.option);
}

/** By branch and bound: a box is halved until its bounds clear it, or a point in it is at fault. */
function checkFormula(formula: PlankFormula, values: Values, maxSpeed: number): void {
  const field = formulaField(formula, values);
  const isSound = ({ x, y, speed }: Point): boolean => {
    const value = field(x, y, speed);
    return isWithin(formula, [value, value]);
  };
  const names = new Map<string, Interval>(
    formula.inputs.map(({ symbol, key }) => [symbol, [values[key], values[key]]]),
  );
  const isClear = (box: Box): boolean => {
    for (const axis of AXES) names.set(axis, box[axis]);
    return isWithin(formula, boundsOf(formula.tree, names));
  };
  const axes = AXES.filter((axis) => formula.names.includes(axis));
  const release = { x: values.start, y: values.offset, speed: 0 };
  const queue: { box: Box; depth: number }[] = [
    {
      box: {
        x: [0, values.length],
        y: [-values.width / 2, values.width / 2],
        speed: [0, maxSpeed],
      },
      depth: 0,
    },
  ];
  if (!isSound(release)) throw refusal(formula, values, release);
  for (const { box, depth } of queue) {
    if (isClear(box)) continue;
    const middle = pointOf((axis) => (box[axis][0] + box[axis][1]) / 2);
    let fault = [middle, ...[0, 1].map((end) => pointOf((axis) => box[axis][end]))].find(
      (point) => !isSound(point),
    );
    if (fault) {
      // Where μ leaves its range, on the way from the release.
      const hasValue = !Number.isNaN(field(fault.x, fault.y, fault.speed));
      for (
        let i = 0, sound = release;
        i < BISECTIONS && (hasValue || axes.includes("speed"));
        i++
      ) {
        const [from, to]: Point[] = [sound, fault];
        const between = pointOf((axis) => (from[axis] + to[axis]) / 2);
        if (isSound(between)) sound = between;
        else fault = between;
      }
      throw refusal(formula, values, fault);
    }
    if (queue.length > MAX_BOXES) continue;
    // The axis that the uncertainty comes from, if one alone does.
    const axis =
      axes.find((each) => isClear({ ...box, [each]: [middle[each], middle[each]] })) ??
      axes[depth % axes.length];
    for (const half of [
      [box[axis][0], middle[axis]],
      [middle[axis], box[axis][1]],
    ])
      queue.push({ box: { ...box, [axis]: half }, depth: depth + 1 });
  }
}

/** Looks over the whole plank, at every speed up to `maxSpeed`. */
export function checkFormulas(setup: Setup, maxSpeed = 0): void {
  for (const formula of formulasOf(setup)) checkFormula(formula, setup.values, maxSpeed || 0);
}

/** Checks the plank of the first of some shots, unless it has just been checked. */
export function formulaChecker(setup: Setup): (shots: Columns, maxSpeed: number) => void {
  const formulas = formulasOf(setup);
  const keys = formulas.flatMap(({ inputs }) => [
    "length" as const,
    "width" as const,
    ...inputs.map(({ key }) => key),
  ]);
  const namesSpeed = formulas.some(({ names }) => names.includes("speed"));
  let checked = { values: keys.map(() => NaN), maxSpeed: 0 };
  return (shots, maxSpeed) => {
    const isKnown = keys.every((key, i) => shots[key][0] === checked.values[i]);
    if (isKnown && !(namesSpeed && maxSpeed > checked.maxSpeed)) return;
    checkFormulas(setupAt(setup, shots, 0), maxSpeed);
    checked = { values: keys.map((key) => shots[key][0]), maxSpeed };
  };
}

/** Why a weight could go no further than a point. */
export function faultAt(setup: Setup, point: Point): InputError {
  checkFormulas(setup, point.speed);
  const { values, spinModel } = setup;
  const mu = frictionField(setup)(point.x, point.y, point.speed) + values.muSlope * point.speed;
  const most = values.baseRadius / (4 * values.centreHeight);
  if (spinModel === "coupled" && mu > most * (1 - 1e-9) && mu < MAX_MU) {
    return new InputError(
      (units) =>
        `the weight's heel would lift: μ is ${showNumber(mu)} ${showPoint(point, AXES, units)}, above base-radius / (4 × centre-height) = ${showNumber(most)}; give a centre-height under ${showLength(values.baseRadius / (4 * mu), units)}`,
      "centre-height",
    );
  }
  const formulas = formulasOf(setup);
  const faulty = formulas.find((formula) => {
    const value = formulaField(formula, values)(point.x, point.y, point.speed);
    return !isWithin(formula, [value, value]);
  });
  if (faulty) return refusal(faulty, values, point);
  return new InputError(
    (units) => `the formula or its slope has no value ${showPoint(point, AXES, units)}`,
    formulas.at(0)?.option,
  );
}
