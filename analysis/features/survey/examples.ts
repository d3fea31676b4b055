// Files to try the readers on. All are synthetic: made here, not measured on any table.

const STATIONS = [4, 34, 64, 94, 124, 154, 184, 214, 244];
const ACROSS = [-10, -5, 0, 5, 10];

function csv(title: string, header: string, rows: (string | number)[][]): string {
  return [`# ${title}`, header, ...rows.map((row) => row.join(",")), ""].join("\n");
}

export const SURVEY_TEMPLATE = csv(
  "Fill in each gap under the straightedge. Give one level a station, positive if the left is high, or none.",
  "x (in),y (in),gap (thou),level (mm/m)",
  STATIONS.flatMap((x) => ACROSS.map((y) => [x, y, "", ""])),
);

/** A plank that has dished in the middle and twisted toward the far end. */
export function warpedSurvey(): string {
  const crowns = [7, 9, 13, 17, 18, 14, 8, 3, 1];
  const levels = [0, 0, 0, 0.1, 0.1, 0.3, 0.5, 0.6, 0.6];
  const rows = STATIONS.flatMap((x, i) =>
    ACROSS.map((y) => [x, y, Math.round(crowns[i] * (1 - (y * y) / 100)), levels[i]]),
  );
  return csv("Synthetic example, not a real table", "x (in),y (in),gap (thou),level (mm/m)", rows);
}

function convexSurvey(): string {
  const rows = STATIONS.flatMap((x, i) => ACROSS.map((y) => [x, y, ((5 - 1.5 * i) * y * y) / 100]));
  return csv("Synthetic example, not a real table", "x (in),y (in),height (thou)", rows);
}

export const SURVEY_EXAMPLES = {
  warped: { label: "A warped plank", text: warpedSurvey },
  convex: { label: "One gone convex", text: convexSurvey },
};
