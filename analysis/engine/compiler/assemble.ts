// Writes a system's programs as a WebAssembly module, in f64x2 SIMD. An assembler from a library takes
// 40 ms or more for each formula, which is too slow for one that is being typed.
//
// Each program loops over pairs of shots, as assembly/runge-kutta/programs.ts declares.

import { PACE, RATE } from "../reference/runge-kutta/slots.ts";
import { CALLS } from "./graph.ts";
import { type Instruction, PROGRAM_NAMES, type System } from "./link.ts";

/** A slot or a constant is a number for each of two lanes. */
export const SLOT_BYTES = 16;

/** LEB128 */
const unsigned = (n: number): number[] => (n < 128 ? [n] : [128 | (n % 128), ...unsigned(n >> 7)]);
const signed = (n: number): number[] => (n < 64 ? [n] : [128 | (n % 128), ...signed(n >> 7)]);
const sized = (bytes: readonly number[]): number[] => unsigned(bytes.length).concat(bytes);
const list = (items: readonly number[][]): number[] => unsigned(items.length).concat(...items);
const section = (id: number, items: readonly number[][]): number[] =>
  [id].concat(sized(list(items)));
const text = (name: string): number[] => sized([...new TextEncoder().encode(name)]);
const simd = (opcode: number): number[] => [0xfd, ...unsigned(opcode)];
const memory = (opcode: number, offset: number): number[] => [
  ...simd(opcode),
  3,
  ...unsigned(offset),
];

// The binary format's codes, by the names that its specification gives them.
const [I32, F64, V128, VOID, FUNCTION] = [0x7f, 0x7c, 0x7b, 0x40, 0x60];
const [LOOP, IF, END, BR_IF, CALL] = [0x03, 0x04, 0x0b, 0x0d, 0x10];
const [LOCAL_GET, LOCAL_SET, LOCAL_TEE] = [0x20, 0x21, 0x22];
const [I32_CONST, I32_LT_U, I32_ADD, I32_SHL] = [0x41, 0x49, 0x6a, 0x74];
const [LOAD, STORE, LOAD64_LANE, LOAD64_ZERO, CONST] = [0x00, 0x0b, 0x57, 0x5d, 0x0c];
const [SPLAT, I32X4_EXTRACT_LANE, EXTRACT_LANE, REPLACE_LANE] = [0x14, 0x1b, 0x21, 0x22];
const [NOT_EQUAL, OR, BITSELECT, ANY_TRUE] = [0x48, 0x50, 0x52, 0x53];
const [I64X2_SHL, I64X2_SHR_U] = [0xcb, 0xcd];
const COMPARISONS = { ifEqual: 0x47, ifLess: 0x49 };
const ARITHMETIC = {
  abs: 0xec,
  neg: 0xed,
  sqrt: 0xef,
  add: 0xf0,
  sub: 0xf1,
  mul: 0xf2,
  div: 0xf3,
  min: 0xf6,
  max: 0xf7,
};
const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const [TYPES, IMPORTS, FUNCTIONS, EXPORTS, CODE] = [1, 2, 3, 7, 10];

/** The locals: three parameters, the pair in hand, the mask of the `if` in hand, and the registers. */
const [FIRST_PAIR, PAIRS_END, SHIFT, PAIR, MASK, FIRST_REGISTER] = [0, 1, 2, 3, 4, 5];
const NO_BYTES: readonly number[] = [];
const ADDRESS = [LOCAL_GET, PAIR];
const SHIFTED = [...ADDRESS, LOCAL_GET, SHIFT, I32_ADD];
const ZERO = [...simd(CONST), ...Array<number>(SLOT_BYTES).fill(0)];
const MANTISSA_BITS = [I32_CONST, 52];

/** Where the constants and the table are in memory. */
export interface Addresses {
  readonly constants: number;
  readonly table: number;
}

function encode(
  { operator, target, operands }: Instruction,
  isMasked: boolean,
  at: Addresses,
): number[] {
  const [a, b = [], yes, no] = operands.map((register) => [
    LOCAL_GET,
    ...unsigned(FIRST_REGISTER + register),
  ]);
  const set = (...parts: (number | number[])[]): number[] =>
    NO_BYTES.concat(...parts, LOCAL_SET, unsigned(FIRST_REGISTER + target));
  const lane = (index: number): number[] => [...a, ...simd(EXTRACT_LANE), index];
  const offset = SLOT_BYTES * operands[0];
  switch (operator) {
    case "load":
      return set(ADDRESS, memory(LOAD, offset));
    case "constant":
      return set(I32_CONST, 0, memory(LOAD, at.constants + offset));
    case "lookup": {
      const [low, high] = [0, 2].map((word) => [
        ...a,
        ...simd(I32X4_EXTRACT_LANE),
        word,
        I32_CONST,
        3,
        I32_SHL,
      ]);
      return set(high, low, memory(LOAD64_ZERO, at.table), memory(LOAD64_LANE, at.table), 1);
    }
    case "store": {
      const address = target >= RATE && target <= PACE ? SHIFTED : ADDRESS;
      const kept = [
        ...address,
        ...memory(LOAD, SLOT_BYTES * target),
        LOCAL_GET,
        MASK,
        ...simd(BITSELECT),
      ];
      return address.concat(a, isMasked ? kept : [], memory(STORE, SLOT_BYTES * target));
    }
    case "if":
      return a.concat(ZERO, simd(NOT_EQUAL), LOCAL_TEE, MASK, simd(ANY_TRUE), IF, VOID);
    case "end":
      return [END];
    case "ifLess":
    case "ifEqual":
      return set(yes, no, a, b, simd(COMPARISONS[operator]), simd(BITSELECT));
    case "toExponent":
      return set(a, MANTISSA_BITS, simd(I64X2_SHL));
    case "fromExponent":
      return set(a, MANTISSA_BITS, simd(I64X2_SHR_U), b, simd(OR));
    case "atan":
    case "j0":
    case "j1": {
      const call = [CALL, Object.keys(CALLS).indexOf(operator)];
      return set(lane(0), call, simd(SPLAT), lane(1), call, simd(REPLACE_LANE), 1);
    }
    default:
      return set(a, b, simd(ARITHMETIC[operator]));
  }
}

/** It imports `env.memory` and `CALLS`, and exports the programs. */
export function assemble(system: System, at: Addresses): Uint8Array<ArrayBuffer> {
  const calls = Object.keys(CALLS);
  const nextPair = [
    ADDRESS,
    I32_CONST,
    signed(SLOT_BYTES * system.slots),
    I32_ADD,
    LOCAL_TEE,
    PAIR,
  ].flat();
  const bodies = PROGRAM_NAMES.map((name) => {
    // flatMap would take most of the time of compiling.
    const code: number[] = [];
    let isMasked = false;
    for (const pass of system.programs[name]) {
      code.push(LOCAL_GET, FIRST_PAIR, LOCAL_SET, PAIR, LOOP, VOID);
      for (const each of pass) {
        isMasked = each.operator === "if" || (isMasked && each.operator !== "end");
        code.push(...encode(each, isMasked, at));
      }
      code.push(...nextPair, LOCAL_GET, PAIRS_END, I32_LT_U, BR_IF, 0, END);
    }
    return sized(
      list([
        [1, I32],
        [...unsigned(1 + system.registers), V128],
      ]).concat(code, END),
    );
  });
  return Uint8Array.from(
    HEADER.concat(
      section(TYPES, [
        [FUNCTION, 3, I32, I32, I32, 0],
        [FUNCTION, 1, F64, 1, F64],
      ]),
      section(IMPORTS, [
        [...text("env"), ...text("memory"), 2, 0, 0],
        ...calls.map((name) => [...text("env"), ...text(name), 0, 1]),
      ]),
      section(
        FUNCTIONS,
        PROGRAM_NAMES.map(() => [0]),
      ),
      section(
        EXPORTS,
        PROGRAM_NAMES.map((name, i) => [...text(name), 0, calls.length + i]),
      ),
      section(CODE, bodies),
    ),
  );
}
