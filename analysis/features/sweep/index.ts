// What other features may use of this one.

export { formulaVerdict } from "./facts.ts";
export { MAX_KEPT_SHOTS, checkSize } from "./sweep.ts";
