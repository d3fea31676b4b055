// One shot from above, beside the straight line that it was aimed along.

import { BAND_NAME } from "../../../plot/rows/marks.ts";
import { cos, sin } from "../../../maths/elementary.ts";
import { equipmentOf } from "../../../model/equipment/equipment.ts";
import { listed } from "../../../model/input-error.ts";
import { showCount, showLength, showQuantity } from "../../../model/quantity.ts";
import { inputOf } from "../../../model/shot/records/inputs.ts";
import { FATE_PHRASES } from "../../../model/shot/result.ts";
import { setUp } from "../../../model/shot/setup.ts";
import type { UnitSystem } from "../../../model/units.ts";
import { type Colour, type Graphic, type RowMark, joined } from "../../../plot/marks/graphic.ts";
import { onPlank } from "../../../plot/marks/plank.ts";
import type { DerivedOutcome, SolvedShot } from "../../../study/derived/shot.ts";
import type { ShotDescription, PathPoint, ShotOutcome } from "../../../study/shot.ts";
import { datasetOf, type Chart, type Dataset } from "../../../plot/chart.ts";
import { DRIFT_METHOD, slideMethods } from "../../../plot/captions/methods.ts";
import { derivedText } from "../../../plot/captions/derived-text.ts";
import { METHODS } from "../../../plot/style.ts";
import { formulaVerdict } from "../../sweep/index.ts";
import {
  capitalised,
  heldFixed,
  leftLabel,
  lengthColumn,
  setting,
  settings,
} from "../../../plot/captions/text.ts";
import { noAnswerText, spanText } from "../answer.ts";
import { turningMarks, turningText } from "./turning.ts";

type Story = ShotDescription & Partial<Pick<SolvedShot, "derived" | "path_band">>;

/** Beyond this many, the finding counts the struck weights, and the caption says where each ends. */
const MAX_NAMED = 2;

/** The weights that were set moving, numbered from 1 in the order given. */
function struckIn({ result, otherPaths }: ShotDescription) {
  return (result.weights ?? [])
    .map((end, i) => ({ ...end, number: i + 1 }))
    .filter((_, i) => otherPaths[i].length > 1);
}

function endings(story: ShotDescription, units: UnitSystem): string {
  const { piece } = equipmentOf(story.shot);
  return struckIn(story)
    .map(
      ({ number, fate, x_m, y_m }) =>
        ` ${capitalised(piece)} ${String(number)} ${FATE_PHRASES[fate]} at x = ${showLength(x_m, units)}, y = ${showLength(y_m, units, 3)}.`,
    )
    .join("");
}

function pathsOf(
  paths: readonly (readonly Partial<PathPoint>[])[],
): Pick<RowMark, "x" | "y" | "time"> {
  const [x, y, time] = (["x_m", "y_m", "t_s"] as const).map((key) =>
    joined(paths, (point) => point[key] ?? NaN),
  );
  return { x, y, time };
}

function marksOf(story: Story): Graphic {
  const { shot, otherPaths, result } = story;
  const { values, equipment } = setUp(shot);
  // The line is aimed at the point from which the drift is measured.
  const x = [values.start, result.x_m - result.drift_m * sin(values.angle)];
  const y = [values.offset, result.y_m + result.drift_m * cos(values.angle)];
  const ends = (
    weights: Pick<ShotOutcome, "x_m" | "y_m" | "fate">[],
    colour: Colour,
    ...names: string[]
  ) =>
    [true, false].map((isAtRest, i): RowMark => ({
      ...{ mark: "points", name: names[i], colour },
      ...pathsOf([weights.filter(({ fate }) => (fate === "rest") === isAtRest)]),
      ...(isAtRest ? { size: 5.5 } : { symbol: "x-thin", size: 4.5, width: 1 }),
    }));
  const { path, path_band: band = [] } = story;
  const edge = (side: number): number[] => band.map((half, i) => path[i].y_m + side * half);
  const starts = pathsOf([otherPaths.map(([first]) => first)]);
  return {
    ...onPlank(setUp(shot)),
    marks: [
      band.length > 0 && { mark: "band", name: BAND_NAME, low: edge(-1), high: edge(1) },
      { mark: "line", name: "Straight line", x, y, colour: "faint", dash: "dot" },
      { mark: "line", ...METHODS.engine, time: "t_s" },
      ...turningMarks(story.path),
      {
        mark: "points",
        name: "In the way",
        ...starts,
        symbol: "circle-open",
        colour: "blue",
        size: 4.5,
      },
      { mark: "line", name: "Knocked on", ...pathsOf(otherPaths), colour: "blue", width: 0.7 },
      ...ends(struckIn(story), "blue", "Struck, at rest", `Struck, left the ${equipment.noun}`),
      ...ends([result], "red", "At rest", leftLabel(shot)),
    ],
  };
}

function finding(story: ShotDescription, units: UnitSystem): string {
  const { result, shot } = story;
  const { piece, noun } = equipmentOf(shot);
  const { drift_m, fate, time_s, x_m } = result;
  const time = showQuantity(time_s, "time", units, 3);
  const struck = struckIn(story);
  if (struck.length > 0) {
    const fallen = struck.filter((other) => other.fate.startsWith("off")).length;
    const others =
      struck.length > MAX_NAMED
        ? ` Of those, ${fallen === 0 ? "none" : String(fallen)} left the ${noun}.`
        : endings(story, units);
    return `The ${piece} sets ${showCount(struck.length, "other")} moving, and ${FATE_PHRASES[fate]} ${showLength(x_m, units)} down the ${noun}.${others}`;
  }
  if (fate !== "rest")
    return `The ${piece} ${FATE_PHRASES[fate]} after ${time}, ${showLength(x_m, units)} down the ${noun}.`;
  if (drift_m === 0)
    return `The ${piece} comes to rest after ${time}, exactly on its line: there is no drift at all.`;
  const verdict = formulaVerdict(drift_m, result.closed_form_m ?? NaN, result.bessel_m ?? NaN);
  return `The ${piece} drifts ${showLength(Math.abs(drift_m), units, 3)} to the shooter's ${drift_m > 0 ? "right" : "left"} in ${time}${verdict ? `; ${verdict}` : ""}.`;
}

/** A row for each moment of the shot. Any weights in its way add columns for how each one ends. */
export function pathDataset({ shot, path, result }: ShotDescription): Dataset {
  const { weights = [] } = result;
  const endColumns = weights.flatMap((_, i) => {
    const field = `weight_${String(i + 1)}`;
    const label = `${capitalised(equipmentOf(shot).piece)} ${String(i + 1)}`;
    return [
      lengthColumn(`${field}_end_x_m`, `${label}, final x`),
      lengthColumn(`${field}_end_y_m`, `${label}, final y`),
      { field: `${field}_fate`, label: `${label}, fate` },
    ];
  });
  const ends = weights.flatMap(({ x_m, y_m, fate }) => [x_m, y_m, fate]);
  return datasetOf(
    [
      { field: "t_s", label: "Time", dimension: "time" },
      lengthColumn("x_m", "x"),
      lengthColumn("y_m", "y"),
      { field: "vx_m_s", label: "Velocity along", dimension: "speed" },
      { field: "vy_m_s", label: "Velocity across", dimension: "speed" },
      ...endColumns,
      { field: "spin_rad_s", label: "Spin", dimension: "spin" },
    ],
    path.map(({ t_s, x_m, y_m, vx_m_s, vy_m_s, spin_rad_s }) => [
      t_s,
      x_m,
      y_m,
      vx_m_s,
      vy_m_s,
      ...ends,
      spin_rad_s,
    ]),
  );
}

function asked({ derived = {}, shot }: Story, units: UnitSystem): string {
  return ["", ...derivedText(derived, shot, units)].join(" ");
}

/** A sentence to go first, if the shot had unknowns. */
function solution(story: Story, units: UnitSystem): string {
  const { derived, shot } = story;
  const { values, equipment } = setUp(shot);
  const found = (derived?.solve ?? []).map(({ name }) => {
    const input = inputOf(shot, name);
    return setting(input, values[input.key], units, equipment);
  });
  if (found.length === 0) return "";
  const span = spanText(story as SolvedShot, units);
  return `${span ? `${span} Shown here is` : "The answer is"} ${listed(found, "and")}. `;
}

/** The bare plank, for a shot whose unknowns could not be found. */
function unsolvedChart(story: Story, why: string): Chart {
  const { shot, derived } = story;
  const unknowns = derived?.solve?.map(({ name }) => name) ?? [];
  return {
    title: "The path from above",
    finding: (units) => noAnswerText(story as SolvedShot, why, units),
    caption: (units) =>
      `No shot is drawn.${asked(story, units)} ${heldFixed(shot, [], units, unknowns)}`,
    methods: slideMethods(shot, [], derived),
    dataset: pathDataset(story),
    marks: () => ({ ...onPlank(setUp(shot)), marks: [{ mark: "line", x: [null], y: [null] }] }),
  };
}

function stoppingPlace({ shot, result }: Story, units: UnitSystem): string {
  const { values, equipment } = setUp(shot);
  if (result.fate !== "rest") return `It ${FATE_PHRASES[result.fate]}.`;
  const short = values.length - equipment.radius - result.x_m;
  return `It stops ${showLength(Math.abs(short), units, 3)} ${short < 0 ? "over" : "short of"} the edge.`;
}

export function pathChart(story: Story): Chart {
  const { why_not } = story.result as DerivedOutcome;
  if (typeof why_not === "string") return unsolvedChart(story, why_not);
  return {
    title: "The path from above",
    finding: (units) => solution(story, units) + finding(story, units) + turningText(story.path),
    caption: (units) =>
      `A simulated shot from above, beside the line it was aimed along, with ${settings(story.shot, [], units)}. ${stoppingPlace(story, units)} The ${equipmentOf(story.shot).noun}'s width is stretched as marked.${struckIn(story).length > MAX_NAMED ? endings(story, units) : ""}${asked(story, units)}`,
    methods: [
      ...slideMethods(story.shot, [], story.derived, story.result.accuracy_m),
      DRIFT_METHOD,
    ],
    dataset: pathDataset(story),
    plot: { x: "x", y: "y", path: true },
    marks: () => marksOf(story),
  };
}
