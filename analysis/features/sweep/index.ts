// What the rest of the project may use of this feature.

export { checkMap } from "./charts/map.ts";
export { memberName, sweepSource, sweptText } from "./charts/plotted.ts";
export { formulaVerdict, inputsAt, type Swept } from "./facts.ts";
export { type Chunk, sweepChunks } from "./file.ts";
export { SWEEP, type SweepStudy, sweepWarnings } from "./kind.ts";
export {
  planSweep,
  runSweep,
  summariseSweep,
  type Sweep,
  type SweepPlan,
  type SweepResult,
} from "./sweep.ts";
export { bandOf } from "./charts/plotted.ts";
