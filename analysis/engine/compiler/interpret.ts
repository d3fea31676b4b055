// Runs a system's programs in plain TypeScript, for the twin.

import { INDEX_BASE, PRIMITIVES } from "./graph.ts";
import { byProgram, type ProgramName, type System } from "./link.ts";

type Program = (lane: Float64Array) => void;
export type Programs = Record<ProgramName, Program>;

/** The cases of the switch below, in its order. A call would cost each several times what it costs itself. */
const INLINED = ["load", "constant", "store", "lookup", "if", "end", "add", "sub", "mul", "neg"];
const OPERATORS = [...INLINED, ...Object.keys(PRIMITIVES)];
const CALLED = Object.values(PRIMITIVES);
/** An operator, a target and four operands. */
const WIDTH = 6;

export function interpret(system: System, table: Float64Array): Programs {
  const registers = new Float64Array(system.registers);
  const constants = Float64Array.from(system.constants);
  return byProgram((name): Program => {
    const instructions = system.programs[name].flat();
    const code = new Int32Array(WIDTH * instructions.length);
    instructions.forEach(({ operator, target, operands }, i) => {
      code.set([OPERATORS.indexOf(operator), target, ...operands], WIDTH * i);
    });
    return (lane) => {
      for (let at = 0; at < code.length; at += WIDTH) {
        const target = code[at + 1];
        const a = code[at + 2];
        const b = code[at + 3];
        // prettier-ignore
        switch (code[at]) {
          case 0: registers[target] = lane[a]; break;
          case 1: registers[target] = constants[a]; break;
          case 2: lane[target] = registers[a]; break;
          case 3: registers[target] = table[registers[a] - INDEX_BASE]; break;
          case 4: at += registers[a] === 0 ? WIDTH * target : 0; break;
          case 5: break;
          case 6: registers[target] = registers[a] + registers[b]; break;
          case 7: registers[target] = registers[a] - registers[b]; break;
          case 8: registers[target] = registers[a] * registers[b]; break;
          case 9: registers[target] = -registers[a]; break;
          default: registers[target] = CALLED[code[at] - INLINED.length](registers[a], registers[b], registers[code[at + 4]], registers[code[at + 5]]);
        }
      }
    };
  });
}
