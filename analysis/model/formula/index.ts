// The formula language, as the rest of the project uses it.

export {
  type Column,
  type CompiledFormula,
  compileFormula,
  evaluateFormula,
  type Values,
} from "./evaluate.ts";
export { derivativeIn } from "./derivative.ts";
export { FormulaError, type Span } from "./formula-error.ts";
export { CONSTANTS, FUNCTIONS, isFormulaName, RESERVED_NAMES, type Term } from "./operations.ts";
export {
  type Equation,
  type Formula,
  type FormulaUse,
  parseEquation,
  parseFormula,
} from "./parse.ts";
export {
  describePowers,
  fieldSuffix,
  LENGTH,
  type Powers,
  powersOf,
  PURE,
  samePowers,
  siUnit,
} from "./powers.ts";
export type { Scope } from "./scope.ts";
