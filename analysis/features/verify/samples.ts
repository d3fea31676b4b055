// Seeded shots and planks for the checks: ordinary ones and hard ones alike.

import { square } from "../../maths/elementary.ts";
import { type Random, seededRandom } from "../../maths/statistics/random.ts";
import { type Grid, gridOf } from "../../model/grid.ts";
import { type Columns, columnsOf } from "../../model/shot/columns.ts";
import { type Setup, setUp } from "../../model/shot/setup.ts";
import { degrees, inches } from "../../model/units.ts";

export const SURFACES = ["plain", "survey", "survey and wax map", "formulas", "disc"] as const;
export type Surface = (typeof SURFACES)[number];

/** With a kink, a step, a strip and a law of speed. The order of the two lanes hides their symmetry. */
const SYMMETRIC_FORMULAS = {
  surface:
    "crown*abs(y/half_width) - 2thou*exp(-((y - 4in)/3in)^2) + (x > 9ft ? 1thou : 0) - 2thou*exp(-((y + 4in)/3in)^2)",
  friction: "x > 12ft && abs(y) < 2in ? 2*mu : mu*(1 + 0.2*log(1 + speed/(1m/s)))",
};

/** Rough readings that are mirror images about the centre line. */
export function symmetricGrid(
  random: Random,
  acrossInches: readonly number[],
  mean: (y: number) => number,
  spread: number,
): Grid {
  const x = [0, 27, 60, 96, 124, 160, 190, 220, 248].map(inches);
  const y = acrossInches.map(inches);
  const noise = new Map<string, number>();
  return gridOf(x, y, (along, across) => {
    const key = [along, Math.abs(across)].join();
    if (!noise.has(key)) noise.set(key, random.between(-spread, spread));
    return mean(across) + (noise.get(key) ?? 0);
  });
}

/** A mirror-symmetric surface. One survey has a line of readings on the centre, one has none. */
export function symmetricSetup(surface: Surface, seed: number): Setup {
  if (surface === "formulas") return setUp({ distance: 0, ...SYMMETRIC_FORMULAS });
  if (surface === "disc") return setUp({ distance: 0, spinModel: "coupled" });
  const random = seededRandom(seed, SURFACES.indexOf(surface));
  const dish = (y: number): number => inches(0.008) * square(y / inches(10));
  const across = surface === "survey" ? [-10, -4.5, 0, 4.5, 10] : [-9, -6, -1.5, 1.5, 6, 9];
  return setUp({
    distance: 0,
    ...(surface !== "plain" && { survey: symmetricGrid(random, across, dish, inches(0.002)) }),
    ...(surface === "survey and wax map" && {
      waxMap: symmetricGrid(random, [-10, -5, 0, 5, 10], () => 0.07, 0.02),
    }),
  });
}

/** Most are shots that a player might make. One in eight is on a steep plank, at any angle. */
export function randomShots(setup: Setup, count: number, seed: number): Columns {
  const random = seededRandom(seed, SURFACES.length);
  const shots = columnsOf(setup, count);
  const sometimes = (low: number, high: number): number =>
    random.next() < 0.5 ? 0 : random.between(low, high);
  for (let shot = 0; shot < count; shot++) {
    const isWild = shot % 8 === 7;
    if (setup.plank.kind !== "survey") {
      shots.crown[shot] = isWild
        ? random.between(inches(-0.1), inches(0.25))
        : random.between(inches(-0.005), inches(0.03));
      shots.tilt[shot] = sometimes(-0.002, 0.002);
      shots.grade[shot] = sometimes(-0.002, 0.002);
    }
    if (setup.friction.kind !== "map")
      shots.mu[shot] = isWild ? random.between(0.005, 0.03) : random.between(0.03, 0.15);
    shots.muSlope[shot] = sometimes(0, 0.02);
    shots.offset[shot] = random.between(inches(-9.5), inches(9.5));
    shots.angle[shot] = isWild
      ? random.between(-Math.PI, Math.PI)
      : sometimes(degrees(-2), degrees(2));
    shots.distance[shot] = random.between(0, inches(isWild ? 30 : 250));
    if (setup.spinModel === "coupled") shots.spin[shot] = sometimes(-40, 40);
  }
  return shots;
}

export function mirrored(shots: Columns): Columns {
  const opposite = (column: Float64Array): Float64Array => column.map((value) => 0 - value);
  return {
    ...shots,
    offset: opposite(shots.offset),
    angle: opposite(shots.angle),
    tilt: opposite(shots.tilt),
    spin: opposite(shots.spin),
  };
}
