// What the rest of the project may use of this feature.

export { runVerify, type Verdict, type VerifyOptions, NUDGE } from "./verify.ts";
export { bitsOf, type Witness, witnessJob } from "./witnesses.ts";
