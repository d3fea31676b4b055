// The plank in cross-section, as the shooter sees it, with its height exaggerated by a stated factor.

import type { Data, Layout } from "plotly.js-dist";
import { groupDigits } from "../../maths/decimal.ts";
import { equipmentOf } from "../../model/equipment/equipment.ts";
import { showLength, shownUnit } from "../../model/quantity.ts";
import { setUp } from "../../model/shot/setup.ts";
import { inches } from "../../model/units.ts";
import type { ShotDescription } from "../../study/shot.ts";
import {
  axis,
  datasetOf,
  heightFor,
  inUnit,
  type Chart,
  type PlotlyFigure,
} from "../../plot/chart.ts";
import { heightMethod, slideMethods } from "../../plot/captions/methods.ts";
import { exaggeration } from "../../plot/plank.ts";
import { roundStep } from "../../plot/sampling.ts";
import { stroke, type Style } from "../../plot/style.ts";
import { lengthColumn, settings, tableSettings, withUnit } from "../../plot/captions/text.ts";

/** The axis spans at least this, so that a shallow dish looks shallower than a deep one. */
const MIN_RELIEF = inches(0.012);

/** Axes for sections of a plank whose heights lie between `low` and `high`, all in metres. */
export function sectionLayout(
  style: Style,
  width: number,
  low: number,
  high: number,
): { layout: Partial<Layout>; floor: number } {
  const size = shownUnit("length", style.units).size;
  const plotWidth = style.width - 7 * style.fontSize;
  const plotHeight = heightFor(style, 0.2, 8, 12);
  const relief = 1.35 * Math.max(MIN_RELIEF, high - low);
  // The largest round exaggeration that fits.
  const factor = Math.round(100 / roundStep((relief * plotWidth) / (width * plotHeight))) / 100;
  const span = (width * plotHeight) / (plotWidth * factor);
  const floor = low - 0.4 * (span - Math.max(MIN_RELIEF, high - low));
  const fixed = { fixedrange: true, constrain: "domain", showgrid: false } as const;
  const layout: Partial<Layout> = {
    height: plotHeight + 5 * style.fontSize,
    margin: { t: 1.6 * style.fontSize },
    xaxis: axis(style, withUnit("Left of centre", "length", style.units), {
      ...fixed,
      range: [width / 2 / size, -width / 2 / size],
    }),
    yaxis: axis(style, withUnit("Height", "length", style.units), {
      ...fixed,
      range: [floor / size, (floor + span) / size],
      scaleanchor: "x",
      scaleratio: factor,
    }),
    annotations: [exaggeration(style, `Height drawn ×${groupDigits(factor)}`)],
  };
  return { layout, floor };
}

function heightAt({ y, height }: ShotDescription["section"], at: number): number {
  const position = Math.min(y.length - 1.000001, Math.max(0, (at - y[0]) / (y[1] - y[0])));
  const index = Math.floor(position);
  return height[index] + (position - index) * (height[index + 1] - height[index]);
}

function draw({ section, path }: ShotDescription, showsShot: boolean, style: Style): PlotlyFigure {
  const { y, height } = section;
  const { palette } = style;
  const size = shownUnit("length", style.units).size;
  const edge = y[y.length - 1];
  const { floor, layout } = sectionLayout(
    style,
    2 * edge,
    Math.min(...height),
    Math.max(...height),
  );
  const weightAt = (name: string, across: number, symbol: "circle" | "circle-open"): Data => ({
    type: "scatter",
    name,
    showlegend: true,
    mode: "markers",
    x: [across / size],
    y: [heightAt(section, across) / size],
    cliponaxis: false,
    marker: {
      symbol,
      color: palette.red,
      size: stroke(style, 5.5),
      line: { width: stroke(style, 0.7), color: palette.red },
    },
    hovertemplate: `%{x}<extra>${name}</extra>`,
  });
  const data: Data[] = [
    {
      type: "scatter",
      mode: "none",
      x: inUnit([...y, edge, -edge], size),
      y: inUnit([...height, floor, floor], size),
      fill: "toself",
      fillcolor: palette.wood,
      hoverinfo: "skip",
      showlegend: false,
    },
    {
      type: "scatter",
      mode: "lines",
      x: inUnit(y, size),
      y: inUnit(height, size),
      line: { color: palette.maple, width: stroke(style) },
      hovertemplate: "%{x}, %{y}<extra></extra>",
      showlegend: false,
    },
  ];
  if (showsShot)
    data.push(
      weightAt("Release", path[0].y_m, "circle-open"),
      weightAt("End", path[path.length - 1].y_m, "circle"),
    );
  return { data, layout };
}

export function sectionChart(story: ShotDescription, showsShot = true): Chart {
  const { y, height } = story.section;
  const { noun } = equipmentOf(story.shot);
  const crown = (height[0] + height[height.length - 1]) / 2;
  return {
    title: `The ${noun} in cross-section`,
    finding: (units) =>
      crown === 0
        ? `The ${noun} has no crown.`
        : `The edges stand ${showLength(Math.abs(crown), units, 3)} ${crown > 0 ? "above" : "below"} the centre line, on average.`,
    caption: (units) =>
      `The ${noun} halfway along, as the shooter sees it: its crown there is ${showLength(crown, units, 3)}, and its height is exaggerated as marked. ` +
      (showsShot
        ? `The marks are where a simulated shot starts and ends, with ${settings(story.shot, [], units)}.`
        : `It has ${tableSettings(story.shot, units)}.`),
    methods: showsShot ? slideMethods(story.shot) : [heightMethod(setUp(story.shot))],
    dataset: datasetOf(
      [lengthColumn("y_m", "y"), lengthColumn("height_m", "Height")],
      y.map((across, i) => [across, height[i]]),
    ),
    draw: (style) => draw(story, showsShot, style),
  };
}
