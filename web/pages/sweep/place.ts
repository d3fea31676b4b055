// Where a saved sweep opens: in its view, or failing that as its named figure.

import { planSweep } from "../../../analysis/features/sweep/index.ts";
import { withLocation } from "../../../analysis/model/input-error.ts";
import { axisLength } from "../../../analysis/model/shot/axis.ts";
import { MAX_FAMILY } from "../../../analysis/plot/marks/looks.ts";
import { MAX_KEPT_SHOTS } from "../../../analysis/study/running/shot-list.ts";
import { linkOptions, type Placer } from "../../study/links.ts";
import { FIGURE_OF, type View } from "./views.ts";

const NOT_CURVES: View[] = ["map", "error", "collapse"];

export const placeSweep: Placer<"sweep"> = (study, { figure, view, y }, fileName) => {
  withLocation(
    () => `${fileName} is for the command line`,
    () => planSweep(study, MAX_KEPT_SHOTS),
  );
  const { axes } = study;
  if (view === "trust" || view === "gradient") return ["sensitivity", linkOptions(study, view)];
  if (axes.length === 0) return ["shot", linkOptions({ ...study, kind: "shot" })];
  const isMap = axes.length === 2 && axisLength(axes[0]) > MAX_FAMILY;
  const shown =
    NOT_CURVES.find((each) => FIGURE_OF[each] === figure) ??
    (axes.length > 2 ? "collapse" : isMap ? "map" : "curves");
  // The named figures are of drift, unless the file says otherwise.
  const plotted = y ?? (figure && (study.solve ?? study.spread) ? "drift" : undefined);
  return ["sweep", [...linkOptions(study, shown), ...(plotted ? [["y", plotted] as const] : [])]];
};
