// What the rest of the project may use of this feature.

export { SHOT } from "./kind.ts";
