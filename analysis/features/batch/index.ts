// What the rest of the project may use of this feature.

export { batchList, runBatch, setRow, type Batch, type BatchRow } from "./batch.ts";
