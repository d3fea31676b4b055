// Turns a system of equations into the programs that the Runge–Kutta stepper calls.

import * as at from "../reference/runge-kutta/slots.ts";
import { apply, type Assignment, inOrder, isOperation, mul, type Node } from "./graph.ts";
import { operandsOf, type Primitive, slot, type Value } from "./graph.ts";
import { inPasses } from "./passes.ts";

/** Assignments that are made at once, each from the slots as they were before any. */
export interface Block {
  readonly when?: Value;
  readonly set: readonly Assignment[];
}

/** A step ends where `value` has just fallen below zero: by `slack` at the most. */
export interface Guard {
  readonly value: Value;
  readonly rate: Value;
  readonly slack: Value;
}

/** reference/runge-kutta/slots.ts says what the stepper does with each. */
export interface Equations {
  readonly rates: readonly Value[];
  readonly pace: Value;
  readonly weights: readonly Value[];
  readonly minStep: Value;
  readonly maxStep: Value;
  readonly isDue: Value;
  readonly guards: readonly Guard[];
  /** Sets a shot's point from its inputs. Whatever `react` sets begins at 0. */
  readonly start: readonly Block[];
  /** After `start`, and after each step that crosses a guard or is due. It may end the shot. */
  readonly react: readonly Block[];
  readonly outputs: readonly Node[];
}

const INPUT = "input ";
/** A number that each shot is given. */
export const input = (name: string): Node => slot(INPUT + name);
/** A slot that the stepper knows. */
export const stepperSlot = (index: number): Node => slot(String(index));
export const stepperSlots = (first: number): Node[] =>
  Array.from({ length: at.DIMENSION }, (_, i) => stepperSlot(first + i));
export const assigned = (targets: readonly Node[], values: readonly Value[]): Assignment[] =>
  targets.map((target, i) => [target, values.at(i) ?? 0]);

/**
 * `target` and `operands` are registers, but a load reads the slot or constant of its operand's number,
 * and a store writes the slot `target`. Up to its `end`, an `if` keeps a lane as it is where its operand is 0.
 */
export interface Instruction {
  readonly operator: Primitive | "lookup" | "load" | "constant" | "store" | "if" | "end";
  readonly target: number;
  readonly operands: readonly number[];
}

export const PROGRAM_NAMES = ["rates", "paced", "watch", "start", "react"] as const;

export type ProgramName = (typeof PROGRAM_NAMES)[number];

export function byProgram<Made>(make: (name: ProgramName) => Made): Record<ProgramName, Made> {
  return Object.fromEntries(PROGRAM_NAMES.map((name) => [name, make(name)])) as Record<
    ProgramName,
    Made
  >;
}

export interface System {
  /** Each is a list of passes. */
  readonly programs: Record<ProgramName, Instruction[][]>;
  readonly constants: readonly number[];
  readonly registers: number;
  readonly dimension: number;
  readonly guards: number;
  /** After the guards' slots come those of the inputs, then of the outputs, then the programs' own. */
  readonly inputs: readonly string[];
  readonly outputs: number;
  readonly slots: number;
}

/** Moves whatever cannot change between reactions out of the steps, into slots. */
function hoisting(): { hoist: (set: Assignment[]) => Assignment[]; hoisted: Map<Node, Value> } {
  const hoisted = new Map<Node, Value>();
  const moving = new Map<Value, Value>(
    [...stepperSlots(at.POINT), stepperSlot(at.STEPS)].map((node) => [node, node]),
  );
  const standIn = (value: Value): Value => {
    if (!isOperation(value)) return value;
    if (!moving.has(value)) hoisted.set(slot(`hoisted ${value.name}`), value);
    return moving.get(value) ?? slot(`hoisted ${value.name}`);
  };
  const hoist = (set: Assignment[]): Assignment[] => {
    for (const value of inOrder(set.map(([, root]) => root)).filter(isOperation))
      if (value.operands.some((operand) => moving.has(operand)))
        moving.set(value, apply(value.operator, ...value.operands.map(standIn)));
    return set.map(([target, value]) => [target, standIn(value)]);
  };
  return { hoist, hoisted };
}

function blocksOf(equations: Equations): Record<ProgramName, Block[][]> {
  const { hoist, hoisted } = hoisting();
  const each = (first: number, values: readonly Value[]): Assignment[] =>
    values.map((value, i) => [stepperSlot(first + i), value]);
  const rates = hoist(each(at.RATE, equations.rates));
  const paced = [...rates, ...hoist(each(at.PACE, [equations.pace]))];
  const checks = hoist([
    ...each(at.WEIGHT, equations.weights.slice(0, rates.length)),
    [stepperSlot(at.MIN_STEP), equations.minStep],
    [stepperSlot(at.MAX_STEP), equations.maxStep],
    [stepperSlot(at.IS_DUE), equations.isDue],
    ...equations.guards.flatMap(({ value, rate, slack }, guard) =>
      each(at.guardAt(guard) + at.VALUE, [value, rate, slack]),
    ),
  ]);
  const written = new Set(equations.react.flatMap(({ set }) => set.map(([target]) => target)));
  const reactions = equations.react.map(({ when = 1, set }) => ({
    when: mul(stepperSlot(at.IS_REACTING), when),
    set,
  }));
  return {
    rates: inPasses(rates).map((set) => [{ set }]),
    paced: inPasses(paced).map((set) => [{ set }]),
    watch: [[{ set: [...paced, ...checks] }]],
    start: [[{ set: assigned([...written], []) }, ...equations.start]],
    // A lane that did not react gets the same values again.
    react: [[...reactions, { set: [...hoisted] }]],
  };
}

export function link(equations: Equations): System {
  const blocks = blocksOf(equations);
  const roots = Object.values(blocks)
    .flat(2)
    .flatMap(({ when = 0, set }) => [when, ...set.flat()]);
  const values = inOrder(roots);
  const constants = values.filter((value) => typeof value === "number");
  const named = values.flatMap((value) =>
    typeof value !== "number" && value.operator === "slot" ? [value] : [],
  );
  const inputs = named.filter(({ name }) => name.startsWith(INPUT));
  const stepper = Array.from({ length: at.guardAt(equations.guards.length) }, (_, i) =>
    stepperSlot(i),
  );
  const slots = [...new Set([...stepper, ...inputs, ...equations.outputs, ...named])];
  const addresses = new Map<Value, number>(
    [slots, constants].flatMap((list) => list.map((each, i) => [each, i] as const)),
  );
  const addressOf = (value: Value): number => addresses.get(value) ?? 0;
  let registers = 0;

  /** The instructions that work out some values, and the register that each is left in. */
  function compute(wanted: readonly Value[]): [Instruction[], number[]] {
    const order = inOrder(wanted);
    const lastUser = new Map<Value, Value>();
    for (const user of order) for (const each of operandsOf(user)) lastUser.set(each, user);
    for (const value of wanted) lastUser.delete(value);
    const held = new Map<Value, number>();
    const registerOf = (value: Value): number => held.get(value) ?? 0;
    const free: number[] = [];
    let used = 0;
    const code = order.map((value): Instruction => {
      const target = free.pop() ?? used++;
      held.set(value, target);
      if (typeof value === "number")
        return { operator: "constant", target, operands: [addressOf(value)] };
      if (value.operator === "slot")
        return { operator: "load", target, operands: [addressOf(value)] };
      for (const operand of new Set(value.operands))
        if (lastUser.get(operand) === value) free.push(registerOf(operand));
      return { operator: value.operator, target, operands: value.operands.map(registerOf) };
    });
    registers = Math.max(registers, used);
    return [code, wanted.map(registerOf)];
  }

  function instructionsOf({ when = 1, set }: Block): Instruction[] {
    const [code, results] = compute(set.map(([, value]) => value));
    set.forEach(([target], i) =>
      code.push({ operator: "store", target: addressOf(target), operands: [results[i]] }),
    );
    if (typeof when === "number") return when === 0 ? [] : code;
    const [test, operands] = compute([when]);
    return test.concat({ operator: "if", target: code.length, operands }, code, {
      operator: "end",
      target: 0,
      operands: [],
    });
  }

  const programs = byProgram((name) => blocks[name].map((pass) => pass.flatMap(instructionsOf)));
  return {
    programs,
    constants,
    registers,
    dimension: Math.max(1, equations.rates.length),
    guards: equations.guards.length,
    inputs: inputs.map(({ name }) => name.slice(INPUT.length)),
    outputs: equations.outputs.length,
    slots: slots.length,
  };
}
