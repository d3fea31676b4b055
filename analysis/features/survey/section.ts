// The plank in cross-section, as the shooter sees it, with its height exaggerated by a stated factor.

import type { Layout } from "plotly.js-dist";
import { groupDigits } from "../../maths/decimal.ts";
import { equipmentOf } from "../../model/equipment/equipment.ts";
import { showLength, shownUnit } from "../../model/quantity.ts";
import { setUp } from "../../model/shot/setup.ts";
import { inches } from "../../model/units.ts";
import type { Graphic, RowMark } from "../../plot/marks/graphic.ts";
import { exaggeration } from "../../plot/marks/plank.ts";
import type { ShotDescription, PathPoint } from "../../study/shot.ts";
import { datasetOf, type Chart } from "../../plot/chart.ts";
import { heightFor, type Style } from "../../plot/style.ts";
import { heightMethod, slideMethods } from "../../plot/captions/methods.ts";
import { roundStep } from "../../plot/sampling.ts";
import { lengthColumn, settings, tableSettings } from "../../plot/captions/text.ts";

/** The axis spans at least this, so that a shallow dish looks shallower than a deep one. */
const MIN_RELIEF = inches(0.012);

/** Axes for sections of a plank whose heights lie between `low` and `high`, all in metres. */
export function inSection(width: number, low: number, high: number): Omit<Graphic, "marks"> {
  return {
    x: { field: "y_m", label: "Left of centre" },
    y: { field: "height_m" },
    backdrop: (style) => sectionLayout(style, width, low, high),
  };
}

function sectionLayout(style: Style, width: number, low: number, high: number): Partial<Layout> {
  const size = shownUnit("length", style.units).size;
  const plotWidth = style.width - 7 * style.fontSize;
  const plotHeight = heightFor(style, 0.2, 8, 12);
  const relief = 1.35 * Math.max(MIN_RELIEF, high - low);
  // The largest round exaggeration that fits.
  const factor = Math.round(100 / roundStep((relief * plotWidth) / (width * plotHeight))) / 100;
  const span = (width * plotHeight) / (plotWidth * factor);
  const floor = low - 0.4 * (span - Math.max(MIN_RELIEF, high - low));
  const fixed = { fixedrange: true, constrain: "domain", showgrid: false } as const;
  return {
    height: plotHeight + 5 * style.fontSize,
    margin: { t: 1.6 * style.fontSize },
    xaxis: { ...fixed, range: [width / 2 / size, -width / 2 / size] },
    yaxis: {
      ...fixed,
      range: [floor / size, (floor + span) / size],
      scaleanchor: "x",
      scaleratio: factor,
    },
    annotations: [exaggeration(style, `Height drawn ×${groupDigits(factor)}`)],
  };
}

function heightAt({ y, height }: ShotDescription["section"], at: number): number {
  const position = Math.min(y.length - 1.000001, Math.max(0, (at - y[0]) / (y[1] - y[0])));
  const index = Math.floor(position);
  return height[index] + (position - index) * (height[index + 1] - height[index]);
}

function marksOf({ section, path }: ShotDescription, showsShot: boolean): Graphic {
  const { y, height } = section;
  const [edge, low, high] = [y[y.length - 1], Math.min(...height), Math.max(...height)];
  // The wood reaches below the frame.
  const floor = low - 5 * Math.max(MIN_RELIEF, high - low);
  const weightAt = (name: string, { y_m }: PathPoint, symbol: string): RowMark => {
    return {
      mark: "points",
      name,
      x: [y_m],
      y: [heightAt(section, y_m)],
      symbol,
      colour: "red",
      size: 5.5,
    };
  };
  return {
    ...inSection(2 * edge, low, high),
    marks: [
      { mark: "area", x: [...y, edge, -edge], y: [...height, floor, floor], colour: "wood" },
      { mark: "line", colour: "maple" },
      showsShot && weightAt("Release", path[0], "circle-open"),
      showsShot && weightAt("End", path[path.length - 1], "circle"),
    ],
  };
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
    methods: showsShot
      ? slideMethods(story.shot, [], {}, story.result.accuracy_m)
      : [heightMethod(setUp(story.shot))],
    dataset: datasetOf(
      [lengthColumn("y_m", "y"), lengthColumn("height_m", "Height")],
      y.map((across, i) => [across, height[i]]),
    ),
    marks: () => marksOf(story, showsShot),
  };
}
