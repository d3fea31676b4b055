// A plot's table: the model's rows, and then the measured ones.

import { distinctBy } from "../../maths/lists.ts";
import { bandEnds } from "../../model/derived/planning.ts";
import { fieldSuffix } from "../../model/formula/index.ts";
import type { Cell } from "../../model/shot/result.ts";
import { capitalised } from "../captions/text.ts";
import type { Dataset } from "../chart.ts";
import type { Column, Plotted, PlottedPoint, Series } from "./plot.ts";

type Both = Column & { ofPoint?: (point: PlottedPoint) => Cell };

/** A name keeps its usual field. A longer formula is called after its part in the plot. */
function columnOf(
  { output, formula, at }: Series,
  part: string,
  isOwn = /^\w+$/.test(formula),
): Column {
  const field = isOwn ? output.field : part + fieldSuffix(output.powers);
  return { field, label: output.label, dimension: output.dimension, at };
}

export function plotDataset({ source, x, y, z, curves, points, isFit }: Plotted): Dataset {
  const ofPoints = (key: "xError" | "yError" | "residual", part: string, series: Series) =>
    points.some((point) => Number.isFinite(point[key])) && {
      ...columnOf(series, part, false),
      ...{ label: capitalised(part.replaceAll("_", " ")), at: () => null },
      ofPoint: (point: PlottedPoint) => point[key],
    };
  const all: (Both | false | undefined)[] = [
    points.length > 0 && {
      field: "source",
      label: "Source",
      at: () => (isFit ? "model" : "simulation"),
      ofPoint: () => "points",
    },
    ...source.keys.map((key, i): Both => ({ ...key, ofPoint: (point) => point.keys[i] })),
    { ...columnOf(x, "x_axis"), ofPoint: (point) => point.x },
    { ...columnOf(y, "y_axis"), ofPoint: (point) => point.y },
    ...(y.band ?? []).map((at, i) => {
      const { field, label } = bandEnds({
        ...y.output,
        ...columnOf(y, "y_axis"),
        symbol: /^\w+$/.test(y.formula) ? y.output.symbol : "y_axis",
      })[i];
      return { field, label, dimension: y.output.dimension, at };
    }),
    z && columnOf(z, "z_axis"),
    ...curves.map((curve, i) => columnOf(curve, `curve_${String(i + 1)}`, false)),
    ofPoints("xError", "x_axis_error", x),
    ofPoints("yError", "y_axis_error", y),
    ofPoints("residual", "residual", y),
    ...source.last,
  ];
  const given = all.flatMap((column) => column || []);
  const columns = distinctBy(given, "field");
  return {
    columns: columns.map(({ field, label, dimension }) => ({ field, label, dimension })),
    count: source.count + points.length,
    row: (row) =>
      columns.map(({ at, ofPoint }) =>
        row < source.count ? at(row) : (ofPoint?.(points[row - source.count]) ?? null),
      ),
  };
}
