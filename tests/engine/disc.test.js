// The coupled model: a disc that slides and spins.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { degrees, GALLERY, inches, shotPath, simulate } from "../../analysis/index.ts";
import { localEffects } from "../../analysis/features/sensitivity/local.ts";
import { pathChart } from "../../analysis/features/shot/charts/path.ts";
import { describeShot } from "../../analysis/study/shot.ts";
import { independentTurn } from "../../analysis/theory/spin.ts";
import { output, refusal, shufflelab } from "../support/command.js";
import { csvRows, fixtureRows, scratch } from "../support/files.js";

const REV = 2 * Math.PI;
const [R, G] = [inches(1.15625), 9.80665];
const DISC = { spinModel: "coupled" };
const FLAT = { ...DISC, crown: 0, centreHeight: 0 };

function onBothEngines(shot) {
  const end = simulate(shot);
  expect(simulate({ ...shot, engine: "reference" })).toEqual(end);
  return end;
}

describe("the reference answers are met, in equal bits on both engines", () => {
  test.each(fixtureRows("disc.csv"))("crown $crown, tilt $tilt, $spin rev/s", (row) => {
    const end = onBothEngines({
      ...{ ...DISC, tilt: row.tilt, mu: row.mu, speed: row.speed, spin: REV * row.spin },
      ...{ crown: inches(row.crown), offset: inches(row.offset), angle: degrees(row.angle) },
      ...{ baseRadius: inches(row["base-radius"]), centreHeight: inches(row["centre-height"]) },
    });
    expect(Math.hypot(end.x_m - row.x_m, end.y_m - row.y_m)).toBeLessThan(1e-7);
    expect(Math.abs(end.time_s - row.time_s)).toBeLessThan(1e-6);
  });

  test.each(fixtureRows("spin.csv"))("flat, μ $mu, $spin rev/s", (row) => {
    const end = onBothEngines({
      ...FLAT,
      mu: row.mu,
      distance: inches(row.distance),
      spin: -REV * row.spin,
    });
    expect(Math.abs(end.x_m - inches(6) - row.slid_m)).toBeLessThan(1e-6);
    expect(Math.abs(end.time_s - row.time_s)).toBeLessThan(1e-5);
    expect(end.drift_m).toBe(0);
  });
});

/** The accelerations of v and ω, from friction summed over the base under a pressure found by iteration. */
function summedOverBase({ speed, spin, mu, baseRadius: b, centreHeight }) {
  const cells = 400;
  let [fx, fy, torque] = [0, 0, 0];
  for (let pass = 0; pass < 10; pass++) {
    const [leanX, leanY] = [fx, fy].map((force) => (-4 * centreHeight * force) / (b * b));
    [fx, fy, torque] = [0, 0, 0];
    for (let i = 0; i < cells * cells; i++) {
      const [r, angle] = [(Math.floor(i / cells) + 0.5) / cells, (REV * (i + 0.5)) / cells];
      const [x, y] = [b * r * Math.cos(angle), b * r * Math.sin(angle)];
      const [ux, uy] = [speed - spin * y, spin * x];
      const drag = (-mu * 2 * r * (1 + leanX * x + leanY * y)) / cells / cells / Math.hypot(ux, uy);
      [fx, fy, torque] = [fx + drag * ux, fy + drag * uy, torque + drag * (x * uy - y * ux)];
    }
  }
  return [G * fx, G * fy, (2 * G * torque) / (R * R)];
}

test.each([0.05, 0.6, 1, 1.7, -4])("the forces at ε = %d match a sum over the base", (ratio) => {
  const disc = { mu: 0.3, baseRadius: inches(1), centreHeight: inches(0.5), speed: 0.5 };
  const shot = { ...FLAT, ...disc, spin: 0.5 / (ratio * disc.baseRadius) };
  const path = shotPath(shot);
  const rateOf = (key) =>
    (18 * path[1][key] - 11 * path[0][key] - 9 * path[2][key] + 2 * path[3][key]) /
    (6 * path[1].t_s);
  const [along, across, turning] = summedOverBase(shot);
  expect(rateOf("vx_m_s")).toBeCloseTo(along, 3);
  expect(rateOf("vy_m_s")).toBeCloseTo(across, 3);
  expect(rateOf("spin_rad_s") / turning).toBeCloseTo(1, 3);
});

test("slide and spin stop together, and ε closes on 0.653 from either side", () => {
  const lastRatio = (ratio) => {
    const { vx_m_s, spin_rad_s } = shotPath({ ...FLAT, speed: 0.5, spin: 0.5 / (R * ratio) }).at(
      -2,
    );
    return vx_m_s / (R * spin_rad_s);
  };
  expect(lastRatio(0.653)).toBeCloseTo(0.653, 3);
  expect(lastRatio(0.64)).toSatisfy((ratio) => ratio > 0.645 && ratio < 0.6531);
  expect(lastRatio(0.67)).toSatisfy((ratio) => ratio > 0.653 && ratio < 0.662);
});

test("a slight spin that outlasts the slide on a small base is timed to 1e-6 s", () => {
  const shot = { ...DISC, crown: 0.00045, mu: 0.086954, offset: -0.178, speed: 1.6898 };
  for (const spin of [0.001, 0.00226, 0.005, 0.13]) {
    const [usual, fine] = [1e-7, 1e-12].map((tolerance) =>
      simulate({ ...shot, baseRadius: inches(0.8), spin, tolerance }),
    );
    expect(Math.abs(usual.time_s - fine.time_s)).toBeLessThan(1e-6);
  }
});

test("a disc that only spins stops after 3Rω / 4μg, where it stood", () => {
  const end = simulate({ ...DISC, crown: 0, speed: 0, spin: 30 });
  expect(end).toMatchObject({ x_m: inches(6), y_m: 0, fate: "rest" });
  expect(end.time_s).toBeCloseTo((3 * R * 30) / (4 * 0.07 * G), 6);
});

test.each([
  { distance: 5, angle: 0.01 },
  { speed: 4 },
  { angle: 0.2 },
  { speed: 0 },
  { ...GALLERY["worn-lane"].shot, ...GALLERY.stribeck.shot, offset: 0.1, muSlope: 0.003 },
  { offset: 0.1, weights: [{ x: 3, y: 0.12 }] },
])("with no spin the disc is the point: %j", (shot) => {
  const [disc, point] = [simulate({ ...DISC, ...shot }), simulate(shot)];
  expect(disc.fate).toBe(point.fate);
  expect(Math.hypot(disc.x_m - point.x_m, disc.y_m - point.y_m)).toBeLessThan(1e-7);
  expect(disc.time_s).toBeCloseTo(point.time_s, 6);
});

test("a collision passes on no spin, and the shooter spins on from where it was left", () => {
  const shot = { ...DISC, speed: 2, spin: 3 * REV, weights: [{ x: 1.5, y: 0.01 }] };
  const { result, path, otherPaths } = describeShot(shot);
  expect(otherPaths[0].every(({ spin_rad_s }) => spin_rad_s === 0)).toBe(true);
  const hitAt = otherPaths[0].find(({ vx_m_s }) => vx_m_s > 0).t_s;
  const { x_m, y_m, vx_m_s, vy_m_s, spin_rad_s } = path.find(({ t_s }) => t_s === hitAt);
  const unhindered = shotPath({ ...shot, weights: [] });
  const [before, after] = [
    unhindered.findLast(({ t_s }) => t_s < hitAt),
    unhindered.find(({ t_s }) => t_s > hitAt),
  ];
  expect(spin_rad_s).toSatisfy((spin) => spin < before.spin_rad_s && spin > after.spin_rad_s);
  const onward = {
    start: x_m,
    offset: y_m,
    speed: Math.hypot(vx_m_s, vy_m_s),
    angle: Math.atan2(vy_m_s, vx_m_s),
  };
  const alone = simulate({ ...DISC, ...onward, spin: spin_rad_s });
  expect(Math.hypot(alone.x_m - result.x_m, alone.y_m - result.y_m)).toBeLessThan(1e-7);
  expect(result.time_s).toBeCloseTo(hitAt + alone.time_s, 5);
});

test("independent spin decays at 4μg/3R, does not touch the slide, and says so", async () => {
  expect(independentTurn(-10, 0.075, 0.0980665, 99)).toBeCloseTo(-5, 12);
  expect(simulate({ offset: 0.1, spin: 30 })).toEqual(simulate({ offset: 0.1 }));
  const file = scratch()("path.csv");
  await output("shot --spin -5 --path", file);
  const rows = csvRows(readFileSync(file, "utf8"));
  expect(rows).toHaveLength(201);
  for (const { t_s, spin_rad_s } of rows)
    expect(spin_rad_s).toBeCloseTo(Math.min(0, (4 * 0.07 * G * t_s) / (3 * R) - 5 * REV), 9);
  expect((await shufflelab("shot --spin 2 --offset 5")).stderr).toMatch(
    /spin was not allowed to steer/,
  );
  expect((await shufflelab("sweep --spin 0,2 --offset 5")).stderr).toMatch(/not allowed to steer/);
  expect((await shufflelab("shot --centre-height 0.2 --offset 5")).stderr).toMatch(/no effect/);
  expect((await shufflelab("shot --spin 2 --offset 5 --spin-model coupled")).stderr).toBe("");
});

test("the disc's inputs can be swept and solved for", async () => {
  const flat = "--crown 0 --spin-model coupled --speed 2.8";
  const rows = csvRows(await output(`sweep ${flat} --spin 2 --centre-height 0,0.375`));
  expect(rows.map(({ y_m }) => y_m)).toEqual([0, expect.closeTo(-0.01144741, 7)]);
  const solved = JSON.parse(
    await output(`shot ${flat} --json --solve spin=0:4 --target y=-0.01144741m`),
  );
  expect(solved.spin_rad_s / REV).toBeCloseTo(2, 4);
});

test("a sensitivity study has the disc's inputs, at the full base too", () => {
  const shot = { ...DISC, spin: 2 * REV, speed: 2.8, crown: 0 };
  const effects = Object.fromEntries(localEffects(shot).map((effect) => [effect.name, effect]));
  // The curl is all but proportional to the spin and to the height.
  expect(effects.spin.elasticity).toBeCloseTo(1, 1);
  expect(effects.centreHeight.elasticity).toBeCloseTo(1, 1);
  const slope =
    (simulate(shot).drift_m - simulate({ ...shot, baseRadius: R - 1e-5 }).drift_m) / 1e-5;
  expect(effects.baseRadius.derivative / slope).toBeCloseTo(1, 2);
  expect(localEffects({ offset: 0.1 }).map(({ name }) => name)).not.toContain("spin");
});

test("a disc that would tip, or is smaller than its base, is refused", async () => {
  expect(await refusal("shot --spin-model coupled --mu 0.8")).toMatch(
    /--centre-height: .*heel would lift.* 0\.7708/,
  );
  expect(() => simulate({ ...DISC, friction: "x > 100in ? 0.9 : mu" })).toThrow(
    /heel would lift: μ is 0.9 at x = 100 in/,
  );
  expect(await refusal("shot --spin-model coupled --base-radius 1.2")).toMatch(
    /--base-radius: expected at most .*1.15625 in/,
  );
});

test("a figure names the model, and the accuracy that was reached", () => {
  const methodsOf = (shot) => pathChart(describeShot(shot)).methods.join(" ");
  expect(methodsOf({ ...DISC, spin: 9 })).toMatch(/rigid disc.* prediction.* Runge–Kutta.* 1e-7 m/);
  expect(methodsOf({ spin: 9 })).toMatch(/as a point.* not allowed to steer.* Taylor.* 1e-9 m/);
  const held = { friction: "speed > 2m/s ? 0.1 : 0.02", grade: -0.05, start: 6.2, speed: 2 };
  const reached = simulate(held).accuracy_m.toExponential(1).replace("-", "−");
  expect(methodsOf(held)).toContain(`was not held: the accuracy reached is ${reached} m`);
});
