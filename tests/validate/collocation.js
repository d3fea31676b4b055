// The collocation step's error estimate, on shots spread over its whole range and beyond.

import { loadWasmKernel } from "../../dist/engine/wasm.js";
import { seededRandom } from "../../dist/maths/statistics/random.js";
import { print, rounded } from "../bench/measure.js";
import { compareCollocation } from "../support/collocation.js";

export function validateCollocation() {
  const found = compareCollocation(loadWasmKernel(), seededRandom(17).next, 2000);
  print("Collocation, against the Taylor series at its tightest", [
    ["Shots", "Kept", "Largest error ÷ tolerance", "The same in time", "Wrong fates"],
    [found.shots, found.kept, rounded(found.length, 2), rounded(found.time, 2), found.wrongFates],
  ]);
  return found.length < 1 && found.time < 1 && found.wrongFates === 0;
}
