export { compareFits, type Comparison, type NamedFit } from "./compare.ts";
export { type Plan, type PlanRequest, planThrows } from "./plan.ts";
export { runFit } from "./fit.ts";
export { findingRows } from "./report/text.ts";
