// What other features may use of this one.

export { fanChart } from "./charts.ts";
export { SURVEY_EXAMPLES } from "./examples.ts";
export { surveyedValues } from "./origin.ts";
export { PLANK_CHARTS } from "./plank-charts.ts";
export { fanShot, type FanShot } from "./report.ts";
export { sectionChart } from "./section.ts";
export { shapeOf } from "./stations.ts";
