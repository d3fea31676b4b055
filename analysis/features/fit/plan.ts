// Which throws to film, to fix a parameter to a given width. Each throw that could be made is tried on
// the model for what its track would say, and the one that narrows the interval most is added until it is narrow enough.

import { square } from "../../maths/elementary.ts";
import { studentT95 } from "../../maths/least-squares.ts";
import { addTo, inverse, products } from "../../maths/linear.ts";
import { InputError, quoted, withOption } from "../../model/input-error.ts";
import { parseQuantity, showCount, showLength, showQuantity } from "../../model/quantity.ts";
import { splitNamed } from "../../model/shot/records/constants.ts";
import { inputOf, shortName } from "../../model/shot/records/inputs.ts";
import { setUp, type Setup } from "../../model/shot/setup.ts";
import type { Shot } from "../../model/shot/shot.ts";
import { uncertainInputs } from "../../model/shot/uncertain-inputs.ts";
import { tableOfShot, type Table } from "../../model/table.ts";
import { degrees, inches, type UnitSystem } from "../../model/units.ts";
import { modelOf } from "./fit.ts";
import { MIN_THROWS } from "./solving/held-out.ts";
import { eachWithOwn, linearThrows, withColumns } from "./solving/throws.ts";
import { engineTracer, type Tracer } from "./solving/tracers.ts";
import { trialsOf } from "./solving/trials.ts";
import { FILM_FRAME } from "./solving/uncertainty.ts";
import { USUAL_WAX_SCATTER } from "./solving/wax.ts";

export interface PlanRequest {
  shot?: Shot;
  /** Half-widths in SI by name, or texts such as "crown=0.001". */
  within: Readonly<Record<string, number>> | string | readonly string[];
}

export interface Plan {
  /** `x_m` and `y_m` are where each should stop. */
  throws: Record<"start_m" | "offset_m" | "angle_rad" | "speed_m_s" | "x_m" | "y_m", number>[];
  /** By name: the half-widths of the 95% intervals from a fit to these throws alone. */
  expected: Record<string, number>;
  within: Record<string, number>;
  /** What it allows for. Unless the table was fitted to tracks, these are usual values. */
  assumed: { mu_scatter: number; along_m: number; across_m: number; is_from_fit: boolean };
  table: Table;
}

/** Shares of the half-width, and of the plank that lies ahead. A long throw leaves room for slick wax. */
const OFFSETS = [0.6, -0.6, 0.3, -0.3];
const LENGTHS = [0.85, 0.6, 0.4];
/** Degrees. The first that keeps a throw on the plank is taken. */
const AIMS = [0, 0.5, -0.5, 1, -1, 2, -2, 3, -3];
/** A planned path keeps within this share of the half-width. */
const ROOM = 0.8;
const USUAL_NOISE = inches(0.1);
/** With fewer, the width that a film happens to give is too much a matter of luck. */
const THROWS = { least: 2 * MIN_THROWS, most: 500 };

function widthsIn({ shot = {}, within }: PlanRequest): [name: string, halfWidth: number][] {
  const isByName = typeof within === "object" && !Array.isArray(within);
  const given: [string, unknown][] = isByName
    ? Object.entries(Object(within) as object)
    : [within]
        .flat()
        .map((text) => splitNamed(text as string, "within", "NAME=VALUE, such as crown=0.001"));
  if (given.length === 0)
    throw new InputError("expected NAME=VALUE, such as crown=0.001", "within");
  return given.map(([name, size]) => {
    const input = inputOf(shot, name, "within");
    const read = (text: string): number => parseQuantity(text, input.dimension);
    const value = typeof size === "string" ? withOption("within", () => read(size)) : size;
    if (typeof value !== "number" || !(value > 0 && value < Infinity))
      throw new InputError(`expected a width above 0, not ${quoted(size)}`, "within");
    return [shortName(input), value];
  });
}

/** Each with the track that it would leave. */
function possibleThrows({ values: { start, length, width } }: Setup, trace: Tracer) {
  return LENGTHS.flatMap((share) =>
    OFFSETS.flatMap((side) => {
      const [offset, distance] = [(side * width) / 2, share * (length - start)];
      for (const angle of AIMS.map(degrees)) {
        const course = trace({}, { start, offset, angle, distance });
        const frames = Math.min(2000, Math.ceil(course.duration / FILM_FRAME));
        const t = Array.from({ length: frames + 1 }, (_, frame) => frame * FILM_FRAME);
        const places = t.map((time) => course.at(time));
        const [{ vx, vy }, end] = [places[0], places[frames]];
        if (
          frames < 4 ||
          end.x > 0.92 * length ||
          places.some(({ y }) => Math.abs(y) > (ROOM * width) / 2)
        )
          continue;
        const speed_m_s = Math.sqrt(vx * vx + vy * vy);
        return {
          planned: {
            start_m: start,
            offset_m: offset,
            angle_rad: angle,
            speed_m_s,
            x_m: end.x,
            y_m: end.y,
          },
          slide: {
            name: "",
            t,
            x: places.map(({ x }) => x),
            y: places.map(({ y }) => y),
            ends: "rest" as const,
          },
        };
      }
      return [];
    }),
  );
}

export function planThrows(request: PlanRequest): Plan {
  const { shot = {} } = Object(request) as PlanRequest;
  const within = widthsIn(request);
  const fitted = uncertainInputs(setUp(shot)).map(({ input }) => shortName(input));
  const usual = fitted.length > 0 ? fitted : modelOf({ shot }).free.map(shortName);
  const { setup, free, others } = withOption("within", () =>
    modelOf({ shot, free: [...usual, ...within.map(([name]) => name)] }),
  );
  const trace = engineTracer(setup, "fine");
  const possible = possibleThrows(setup, trace);
  if (possible.length === 0) throw new InputError("no throw on this table stops well on the plank");

  const { filmNoise, muScatter = filmNoise ? 0 : USUAL_WAX_SCATTER * setup.values.mu } =
    shot.uncertainty ?? {};
  const [along, across] = filmNoise ?? [USUAL_NOISE, USUAL_NOISE];
  const inputs = [...free, ...others.filter(({ name }) => name === "mu")];
  const mu = inputs.findIndex(({ name }) => name === "mu");
  const linear = linearThrows(
    trialsOf(
      possible.map(({ slide }) => slide),
      0,
      trace,
    ),
    inputs,
    {
      plank: Object.fromEntries(inputs.map(({ key }) => [key, setup.values[key]])),
      releases: possible.map(({ planned: each }) => [
        each.start_m,
        each.offset_m,
        each.speed_m_s,
        each.angle_rad,
      ]),
      scatter: { along, across, time: 1 },
    },
  );
  const waxed =
    mu >= 0 && muScatter > 0 ? eachWithOwn(linear, mu, muScatter / inputs[mu].notable) : linear;
  const informations = withColumns(waxed, [...free.keys()]).map(({ columns }) =>
    products(columns, columns),
  );

  const errorsOf = (information: number[][]): Record<string, number> =>
    Object.fromEntries(
      inverse(information).map((row, i) => [
        shortName(free[i]),
        Math.sqrt(row[i]) * free[i].notable,
      ]),
    );
  const shortfall = (errors: Record<string, number>): number =>
    Math.max(...within.map(([name, halfWidth]) => errors[name] / halfWidth));
  const chosen: number[] = [];
  let total = free.map(() => free.map(() => 0));
  while (
    chosen.length < THROWS.least ||
    studentT95(chosen.length - 1) * shortfall(errorsOf(total)) > 1
  ) {
    if (chosen.length === THROWS.most)
      throw new InputError(
        `that takes about ${showCount(Number((THROWS.most * square(1.96 * shortfall(errorsOf(total)))).toPrecision(2)), "throw")}, and a plan holds at most ${String(THROWS.most)}. Ask for a wider interval`,
        "within",
      );
    const before = total;
    const sums = informations.map((each) => before.map((row, i) => addTo(row.slice(), each[i])));
    const shortfalls = sums.map((sum) => shortfall(errorsOf(sum)));
    chosen.push(shortfalls.indexOf(Math.min(...shortfalls)));
    total = sums[chosen[chosen.length - 1]];
  }
  const reach = studentT95(chosen.length - 1);
  return {
    throws: chosen.map((i) => possible[i].planned),
    expected: Object.fromEntries(
      Object.entries(errorsOf(total)).map(([name, error]) => [name, reach * error]),
    ),
    within: Object.fromEntries(within),
    assumed: {
      mu_scatter: muScatter,
      along_m: along,
      across_m: across,
      is_from_fit: filmNoise !== undefined,
    },
    table: tableOfShot(shot),
  };
}

export function planSummary(
  { throws, expected, assumed, table }: Plan,
  units: UnitSystem,
): string[] {
  const widths = Object.entries(expected).map(
    ([name, width]) => `${name} ± ${showQuantity(width, inputOf(table, name).dimension, units, 2)}`,
  );
  const noise = `${showLength(assumed.along_m, units, 2)} along and ${showLength(assumed.across_m, units, 2)} across`;
  return [
    `Film ${showCount(throws.length, "throw")}, let go ${showLength(throws[0].start_m, units, 3)} from the end, at 30 frames a second.`,
    `A fit to them should give 95% intervals of ${widths.join(", ")}.`,
    `That allows for a scatter in μ of ${showQuantity(assumed.mu_scatter, "ratio", units, 2)} between throws, and for errors like noise of ${noise}${assumed.is_from_fit ? ", as in the film that the table was fitted to" : ". These are usual values: fit a few filmed throws for your own"}.`,
  ];
}

/** With its header first. Equal throws share a row. */
export function planRows({ throws }: Plan, units: UnitSystem): string[][] {
  return [
    ["Throws", "Left of centre", "Aim, to the left", "Speed", "Should stop at"],
    ...[...new Set(throws)].map((each) => [
      String(throws.filter((other) => other === each).length),
      showLength(each.offset_m, units, 3),
      showQuantity(each.angle_rad, "angle", units, 2),
      showQuantity(each.speed_m_s, "speed", units, 3),
      `x = ${showLength(each.x_m, units, 3)}, y = ${showLength(each.y_m, units, 2)}`,
    ]),
  ];
}
