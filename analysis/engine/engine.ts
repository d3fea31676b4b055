// An integrator set up for one surface: shots in, ends or paths out.

import { type Columns, columnsOf, setValues } from "../model/shot/columns.ts";
import { FATES } from "../model/shot/result.ts";
import { isPlain, type ParameterValues, type Setup } from "../model/shot/setup.ts";
import { openAnyPlank } from "./any-plank.ts";
import { FORCES, gravity } from "./equations/forces.ts";
import type { Ends } from "./kernel.ts";
import { launches, openLauncher, type Spare } from "./launch.ts";
import type { Path } from "./path.ts";
import { openPlainDish } from "./plain-dish.ts";

export { frictionField, heightField } from "./fields.ts";

/** A block of finished shots. The columns are reused, and hold until any engine is next called. */
export interface Slides extends Ends {
  /** Each shot's speed at release, and its slide on a flat plank, which a law of speed gives only to derived outputs. */
  speed: Float64Array;
  distance: Float64Array;
  /** Among resting weights: 1 for each shot that hit one. */
  wasStruck?: Uint8Array;
  /** The columns of derived outputs, by field. */
  answers?: Record<string, Float64Array> & { solved?: Float64Array };
  /** What a search says beside its answer. The digest leaves these out. */
  remarks?: Record<string, Float64Array>;
}

/** Slides that outlast the next call of an engine. */
export function copyOf(slides: Slides): Slides {
  const columns = Object.entries<unknown>({ ...slides }).map(([name, column]) => [
    name,
    column instanceof Float64Array ? column.slice() : column,
  ]);
  return Object.fromEntries(columns) as Slides;
}

export interface Engine {
  readonly setup: Setup;
  /** Slides the first `count` shots, at most BLOCK of them. */
  slide(shots: Columns, count: number): Slides;
  /**
   * The path of the first shot. It ends on the same bits as `slide`. `heading` replaces its angle.
   * With `maxSteps` it has only its first steps, and its end.
   */
  trace(shots: Columns, heading?: readonly [cos: number, sin: number], maxSteps?: number): Path;
}

export function openEngine(setup: Setup, { spare }: { spare?: Spare } = {}): Engine {
  const forces = FORCES.filter((force) => force.actsOn(setup));
  const hasFastPaths =
    isPlain(setup) &&
    setup.spinModel === "independent" &&
    forces.every((force) => force === gravity);
  const integrator = hasFastPaths ? openPlainDish(setup) : openAnyPlank(setup, forces);
  const launch = openLauncher(setup, setup.derived !== undefined, spare);
  return {
    setup,
    slide(shots, count) {
      launch(shots, count);
      return {
        ...integrator.slide(shots, count),
        speed: launches.speed.subarray(0, count),
        distance: launches.distance.subarray(0, count),
      };
    },
    trace(shots, heading, maxSteps) {
      launch(shots, 1);
      if (heading) [launches.launchCos[0], launches.launchSin[0]] = heading;
      const { time, x, y, fate } = integrator.slide(shots, 1);
      const end = { time: time[0], x: x[0], y: y[0], fate: FATES[fate[0]] };
      return { ...integrator.trace(shots, maxSteps), end };
    },
  };
}

/** The speed that a shot is released at, and its slide on a flat plank. `changes` replace its values. */
export function strengthOf(
  setup: Setup,
  changes: Partial<ParameterValues> = {},
): { speed: number; distance: number } {
  const shots = columnsOf(setup, 1);
  setValues(shots, 0, changes);
  openLauncher(setup, true)(shots, 1);
  return { speed: launches.speed[0], distance: launches.distance[0] };
}
