// A plot of motion: its rows are moments along a shot, or along each shot of a sweep.

import { namesOf } from "../../../maths/lists.ts";
import { inputsAt, memberName, planSweep, sweptText } from "../../sweep/index.ts";
import { cos, hypot, sin } from "../../../maths/elementary.ts";
import type { Derived } from "../../../model/derived/derived.ts";
import { type Column, compileFormula, powersOf } from "../../../model/formula/index.ts";
import { InputError } from "../../../model/input-error.ts";
import { showCount } from "../../../model/quantity.ts";
import { type Axis, axisValues, combinations } from "../../../model/shot/axis.ts";
import { inputOf, withInputs } from "../../../model/shot/records/inputs.ts";
import type { Output } from "../../../model/shot/records/outputs.ts";
import { hasLeft } from "../../../model/shot/result.ts";
import type { Shot } from "../../../model/shot/shot.ts";
import { DIMENSIONS, type Dimension } from "../../../model/units.ts";
import { derivedText } from "../../../plot/captions/derived-text.ts";
import { slideMethods } from "../../../plot/captions/methods.ts";
import { capitalised, heldFixed, parameterColumn } from "../../../plot/captions/text.ts";
import { MAX_FAMILY } from "../../../plot/marks/looks.ts";
import type { Member, Plotted, Source } from "../../../plot/rows/plot.ts";
import { nudgedShot, nudgesOf, type Nudge } from "../../../study/derived/band.ts";
import { planShot, shotJob, type SolvedShot } from "../../../study/derived/shot.ts";
import { MAX_KEPT_SHOTS } from "../../../study/running/shot-list.ts";
import type { PathPoint } from "../../../study/shot.ts";
import { typedOverWarning } from "../../../study/warnings.ts";
import { Pool, type RunOptions } from "../../../workers/pool.ts";
import type { PlotPanel } from "../figure-file.ts";
import { bandAlong, noBandBecause } from "./path-band.ts";
import { quantitiesOf, withColumns } from "./plan.ts";
import {
  readQuantities,
  refuseEndsOnly,
  seriesOver,
  sliderAxis,
  sliderOver,
} from "./quantities.ts";

export type PathPanel = PlotPanel & { study: Derived & { shot: Shot; axes?: readonly Axis[] } };

type Moment = PathPoint & { shot: number; drift_m: number };

const NO_MOMENT = {
  ...{ t_s: NaN, x_m: NaN, y_m: NaN, drift_m: NaN },
  ...{ vx_m_s: NaN, vy_m_s: NaN, spin_rad_s: NaN },
};

/** The names that vary along a path. Any other is the shot's own, as in a sweep. */
const MOTION: Record<string, [Dimension, label: string, (moment: Moment) => number]> = {
  time: ["time", "Time", ({ t_s }) => t_s],
  x: ["length", "Place along", ({ x_m }) => x_m],
  y: ["length", "Place left of centre", ({ y_m }) => y_m],
  drift: ["length", "Drift", ({ drift_m }) => drift_m],
  speed: ["speed", "Speed", ({ vx_m_s, vy_m_s }) => hypot(vx_m_s, vy_m_s)],
  vx: ["speed", "Velocity along", ({ vx_m_s }) => vx_m_s],
  vy: ["speed", "Velocity across", ({ vy_m_s }) => vy_m_s],
  spin: ["spin", "Spin", ({ spin_rad_s }) => spin_rad_s],
};

export function planPath(panel: PathPanel) {
  const { study } = panel;
  const { axes = [] } = study;
  const { setup, shot } = study.axes
    ? planSweep({ ...study, axes }, MAX_KEPT_SHOTS)
    : planShot(study);
  const ends = quantitiesOf(setup);
  const motion = Object.entries(MOTION)
    .filter(([symbol]) => !(symbol.startsWith("v") && ends.scope.has(symbol)))
    .map(([symbol, [dimension, label]]): Output => {
      const field = symbol + DIMENSIONS[dimension].suffix;
      return { symbol, field, label, dimension, powers: powersOf(dimension), help: label };
    });
  // A copy has no derivatives, which are of a shot's end.
  const scope = new Map([
    ...ends.scope,
    ...motion.map(({ symbol, powers }) => [symbol, powers] as const),
  ]);
  refuseEndsOnly(panel, "paths");
  if (panel.residuals && !panel.curves?.length)
    throw new InputError("needs a curve to compare with the simulation", "residuals");
  const inputs = axes.map(({ name }) => inputOf(shot, name));
  const slider = sliderAxis(panel, inputs, axes);
  const family = combinations(axes, slider);
  if (family > MAX_FAMILY)
    throw new InputError(
      `the swept inputs make ${String(family)} paths, and a plot holds at most ${String(MAX_FAMILY)}; sweep fewer values, or give one of them a slider`,
      "path",
    );
  const values = axes.map((axis, i) => ({
    name: inputs[i].name,
    values: axisValues(axis, inputs[i]),
    log: false,
  }));
  return {
    ...readQuantities(panel, scope, [...motion, ...ends.named]),
    setup,
    motion,
    inputs,
    slider,
    swept: { shot, axes: values },
  };
}

function momentsOf(path: readonly PathPoint[], angle: number, shot: number): Moment[] {
  const [along, across] = [cos(angle), sin(angle)];
  return path.map((point) => {
    const drift_m = (point.x_m - path[0].x_m) * across - (point.y_m - path[0].y_m) * along + 0;
    return { ...point, shot, drift_m };
  });
}

export async function runPathPlot(
  pool: Pool,
  panel: PathPanel,
  { signal }: RunOptions,
): Promise<Plotted & { warnings: string[] }> {
  const plan = planPath(panel);
  const { study } = panel;
  const { setup, motion, inputs, swept } = plan;
  const own = new Map(
    setup.derived?.columns.map(({ output, formula }) => [output.symbol, formula]),
  );
  const leavesOf = (name: string): string[] => own.get(name)?.names.flatMap(leavesOf) ?? [name];
  const leaves = [plan.x, plan.y, ...plan.curves].flatMap(({ formula }) =>
    formula.names.flatMap(leavesOf),
  );
  const fixed = [...new Set(leaves)].filter(
    (name) => !motion.some(({ symbol }) => symbol === name),
  );
  const { column, names } = withColumns({ ...plan, panel }, fixed);
  const count = combinations(swept.axes);
  const shotsOn = (nudge?: Nudge): Promise<SolvedShot[]> =>
    Promise.all(
      Array.from({ length: count }, (_, row) => {
        const shot = withInputs(
          nudge ? nudgedShot(swept.shot, setup, nudge) : swept.shot,
          inputsAt(swept, row).map((value, i) => [inputs[i], value]),
        );
        return pool.once(shotJob, { ...study, column, shot, band: false }, signal);
      }),
    );
  const shots = await shotsOn();
  const moments: Moment[] = [];
  const members = shots.flatMap(({ path, otherPaths, shot }, row) =>
    [path, ...otherPaths].flatMap((points, weight): Member[] => {
      // A weight in the way that was never struck has no motion.
      if (points.length < (weight > 0 ? 2 : 1)) return [];
      const first = moments.push(...momentsOf(points, shot.angle ?? 0, row)) - points.length;
      const others =
        weight === 0 ? "The shot" : `${capitalised(setup.equipment.piece)} ${String(weight)}`;
      const name = otherPaths.length > 0 ? () => others : memberName(swept, row, [plan.slider]);
      return [{ rows: points.map((_, i) => first + i), name }];
    }),
  );
  if (members.length === 0)
    throw new InputError(
      `there is no answer to draw: ${shots[0].result.why_not as string}`,
      "solve",
    );
  function columnsOver(ends: SolvedShot[], rows: Moment[]): Map<string, Column> {
    const columns = new Map<string, Column>();
    const fill = (name: string, read: (moment: Moment) => number): unknown =>
      columns.set(name, Float64Array.from(rows, read));
    for (const { symbol } of motion) fill(symbol, MOTION[symbol][2]);
    fixed.forEach((name, i) => {
      const { field = "" } = ends[0].outputs.find(({ symbol }) => symbol === names[i]) ?? {};
      fill(name, ({ shot }) => Number(ends[shot].result[field] ?? NaN));
    });
    for (const [name, formula] of own)
      if (formula.names.every((used) => columns.has(used)))
        columns.set(name, compileFormula(formula)(columns, rows.length));
    return columns;
  }
  const series = seriesOver(plan, panel, columnsOver(shots, moments), moments.length);

  const nudges = study.band === false ? [] : nudgesOf(setup);
  const whyNoBand = nudges.length > 0 && noBandBecause(setup, series.x, members);
  const others = [];
  for (const nudge of whyNoBand ? [] : nudges) {
    const ends = await shotsOn(nudge);
    // Each path has its moments at the same shares of its time. A shot with no answer has none.
    const rows = ends.flatMap(({ path, shot }, row) => {
      const found = momentsOf(path, shot.angle ?? 0, row);
      return shots[row].path.map((_, i) => found.at(i) ?? { ...NO_MOMENT, shot: row });
    });
    const columns = columnsOver(ends, rows);
    others.push(
      [plan.x, plan.y].map(({ formula }) => compileFormula(formula)(columns, rows.length).slice()),
    );
  }
  const band = others.length > 0 ? bandAlong(series, members, nudges, others) : undefined;

  const [varied, solved] = [namesOf(inputs), namesOf(study.solve)];
  const lost = shots.filter(({ result }) => hasLeft(result.fate)).length;
  const unsolved = shots.filter(({ path }) => path.length === 0).length;
  const owners = members.flatMap(({ rows, name }) => rows.map(() => name));
  const source: Source = {
    ...{ count: moments.length, noun: "moment", time: (row) => moments[row].t_s },
    keys: [
      ...inputs.map((input, i) => ({
        ...parameterColumn(input),
        ...(Object.hasOwn(MOTION, input.symbol) && { field: `release_${input.field}` }),
        at: (row: number) => inputsAt(swept, moments[row].shot)[i],
      })),
      ...(setup.weights.length > 0
        ? [{ field: "weight", label: "Weight", at: (row: number) => owners[row]("metric") }]
        : []),
      { field: "t_s", label: "Time", dimension: "time", at: (row) => moments[row].t_s },
    ],
    origin: (units) =>
      `the motion of ${showCount(count, "simulated shot")}${count > 1 ? `: ${sweptText(swept, units)}` : ""}`,
    conditions: (units) =>
      [
        ...(lost > 0
          ? [
              `${showCount(lost, "line")} ${lost > 1 ? "end" : "ends"} at an edge of the ${setup.equipment.noun}.`,
            ]
          : []),
        ...(unsolved > 0 ? [`There is no answer for ${showCount(unsolved, "shot")}.`] : []),
        ...derivedText(study, swept.shot, units),
        heldFixed(swept.shot, varied, units, solved),
      ].join(" "),
    methods: () => slideMethods(swept.shot, [...varied, ...solved], study),
    ...{ last: [], gaps: [], blank: "no value" },
  };
  return {
    ...series,
    y: { ...series.y, band },
    source,
    members,
    points: [],
    warnings: [
      ...typedOverWarning(swept.shot, [...inputs, ...(study.solve ?? [])]),
      ...(whyNoBand ? [`the table's uncertainty is not drawn, because ${whyNoBand}.`] : []),
    ],
    slider: sliderOver(swept, plan.slider, members, ({ rows }) => moments[rows[0]].shot),
  };
}
