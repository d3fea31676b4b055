// What other features may use of this one.

export { windowChart } from "./charts.ts";
