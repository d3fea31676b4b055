// Writes a system's programs as a WebAssembly module, in f64x2 SIMD. An assembler from a library takes
// 40 ms or more for each formula, which is too slow for one that is being typed.
//
// `rates` and `watch` take the addresses of the first pair of shots and of the end of the last.
// `start` and `react` take the address of one shot's lane, and leave its partner alone.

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
const I32_TRUNC_SAT_F64_S = [0xfc, 0x02];
const [LOAD, LOAD64_SPLAT, STORE, STORE64_LANE] = [0x00, 0x0a, 0x0b, 0x5b];
const [SPLAT, EXTRACT_LANE, REPLACE_LANE, OR, BITSELECT] = [0x14, 0x21, 0x22, 0x50, 0x52];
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

/** The two parameters come before the registers. */
const FIRST_REGISTER = 2;
const NO_BYTES: readonly number[] = [];
const ADDRESS = [LOCAL_GET, 0];
const MANTISSA_BITS = [I32_CONST, 52];

/** Where the constants and the table are in memory. */
export interface Addresses {
  readonly constants: number;
  readonly table: number;
}

function encode(
  { operator, target, operands }: Instruction,
  isPair: boolean,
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
      return set(ADDRESS, memory(isPair ? LOAD : LOAD64_SPLAT, offset));
    case "constant":
      return set(I32_CONST, 0, memory(LOAD, at.constants + offset));
    case "lookup":
      return set(
        lane(0),
        I32_TRUNC_SAT_F64_S,
        I32_CONST,
        3,
        I32_SHL,
        memory(LOAD64_SPLAT, at.table),
      );
    case "store":
      return [
        ...ADDRESS,
        ...a,
        ...memory(isPair ? STORE : STORE64_LANE, SLOT_BYTES * target),
        ...(isPair ? [] : [0]),
      ];
    case "if":
      return [...lane(0), ...I32_TRUNC_SAT_F64_S, IF, VOID];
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
    0,
  ].flat();
  const bodies = PROGRAM_NAMES.map((name) => {
    const isPair = name === "rates" || name === "watch";
    // flatMap would take most of the time of compiling.
    const code: number[] = [];
    for (const each of system.programs[name]) code.push(...encode(each, isPair, at));
    const body = isPair
      ? [LOOP, VOID].concat(code, nextPair, LOCAL_GET, 1, I32_LT_U, BR_IF, 0, END)
      : code;
    return sized(list([[...unsigned(system.registers), V128]]).concat(body, END));
  });
  return Uint8Array.from(
    HEADER.concat(
      section(TYPES, [
        [FUNCTION, 2, I32, I32, 0],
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
