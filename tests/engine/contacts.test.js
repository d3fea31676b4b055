import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { Legs } from "../../analysis/engine/contacts/legs.ts";
import { openPlay } from "../../analysis/engine/contacts/play.ts";
import { heightField } from "../../analysis/engine/engine.ts";
import { inches, readSurvey, shotPath, simulate } from "../../analysis/index.ts";
import { setUp } from "../../analysis/model/shot/setup.ts";
import { solveShot } from "../../analysis/study/derived/shot.ts";
import { patched } from "../../analysis/features/survey/changes.ts";
import { quickOr } from "../support/cases.js";
import { json, refusal } from "../support/command.js";
import { fixture } from "../support/files.js";
import { solve } from "../support/oracle.js";

const D = 0.0587375;
const G = 9.80665;
const FLAT = { crown: 0, mu: 0.07, start: 0.5, width: 4 };
const near = (got, wanted) => expect(Math.abs(got - wanted)).toBeLessThan(1e-9);

/** Where both end, when a shot along y = 0 with a flat slide of `distance` meets a weight at x, y. */
function closedForm(distance, { x, y }, e) {
  const at = x - Math.sqrt(D * D - y * y);
  const speed = Math.sqrt(2 * FLAT.mu * G * (distance - (at - FLAT.start)));
  const [nx, ny] = [(x - at) / D, y / D];
  const given = ((1 + e) / 2) * speed * nx;
  const rest = (px, py, vx, vy) => {
    const time = Math.hypot(vx, vy) / (2 * FLAT.mu * G);
    return { x: px + vx * time, y: py + vy * time };
  };
  return [rest(at, 0, speed - given * nx, -given * ny), rest(x, y, given * nx, given * ny)];
}

test.each([0, 0.5, 0.9, 1])(
  "head-on and glancing hits match the closed form at e = %d",
  (restitution) => {
    for (const y of [0, 0.1 * D, -0.5 * D, 0.9 * D, D - 1e-6]) {
      const weight = { x: 3, y };
      const result = simulate({ ...FLAT, distance: 4, weights: [weight], restitution });
      const [shooter, struck] = closedForm(4, weight, restitution);
      near(result.x_m, shooter.x);
      near(result.y_m, shooter.y);
      near(result.weights[0].x_m, struck.x);
      near(result.weights[0].y_m, struck.y);
      expect(result.bessel_m).toBeNull();
    }
  },
);

test.each([2.5, 10])(
  "at %d m/s a graze by a micron is a hit, and a miss by one changes no bit",
  (speed) => {
    const past = (y) => simulate({ ...FLAT, speed, weights: [{ x: 3, y }] });
    expect(past(D - 1e-6).weights[0].y_m).toBeGreaterThan(D);
    const miss = past(D + 1e-6);
    expect(miss).toEqual({
      ...simulate({ ...FLAT, speed }),
      weights: [{ x_m: 3, y_m: D + 1e-6, fate: "rest" }],
    });
  },
);

test("a tap of 1 mm/s still rebounds by e", () => {
  const distance = 1 + 1e-6 / (2 * FLAT.mu * G);
  const { weights } = simulate({ ...FLAT, distance, weights: [{ x: 1.5 + D, y: 0 }] });
  expect((weights[0].x_m - 1.5 - D) / ((0.95 * 0.001) ** 2 / (2 * FLAT.mu * G))).toBeCloseTo(1, 3);
});

test("a hit on a dish restarts both on the paths that the slow solver finds", () => {
  const plank = {
    length: 6.2992,
    width: 0.508,
    muSlope: 0,
    mu: () => 0.07,
    slope: (x, y) => [0, (2 * inches(0.02) * y) / 0.254 ** 2],
  };
  const play = openPlay(setUp({ crown: inches(0.02), offset: 0.1, restitution: 0.9 }));
  for (const { legs, x, y } of play({}, [{ x: 5, y: 0.08 }])) {
    expect(legs).toHaveLength(2);
    const from = legs.motionAt(legs.startOf(1));
    const end = solve(plank, {
      start: from.x,
      offset: from.y,
      angle: Math.atan2(from.vy, from.vx),
      speed: Math.hypot(from.vx, from.vy),
    });
    near(x, end.x);
    near(y, end.y);
  }
});

test.each([0, 0.9, 1])("two hit at once part as mirror images, at e = %d", (restitution) => {
  const weights = [1, -1].map((side) => ({ x: 4, y: (side * D) / 2 }));
  const result = simulate({ distance: 4.2, weights, restitution });
  const [left, right] = result.weights;
  expect(result.y_m).toBe(0);
  expect(right).toEqual({ ...left, y_m: -left.y_m });
  expect(left.x_m).toBeGreaterThan(4);
});

test("through three touching weights e = 1 frees the last alone, and e = 0 moves all as one", () => {
  const weights = [0, 1, 2].map((i) => ({ x: 3 + i * D, y: 0 }));
  const left = 4 - (3 - D - FLAT.start);
  const moved = (restitution) =>
    simulate({ ...FLAT, distance: 4, weights, restitution }).weights.map(
      ({ x_m }, i) => x_m - weights[i].x,
    );
  moved(1).forEach((slide, i) => near(slide, i === 2 ? left : 0));
  moved(0).forEach((slide) => near(slide, left / 16));
});

/** No overlap, and no gain of energy, all the way through. */
function expectSound(table, release, weights, restitution) {
  const setup = setUp({ ...table, restitution });
  const heightAt = heightField(setup);
  const slid = openPlay(setup)(release, weights);
  expect(slid.map(({ fate }) => fate)).not.toContain("unsettled");
  const hits = slid.flatMap(({ legs }) =>
    Array.from({ length: Math.min(30, legs.length) }, (_, i) => legs.startOf(i)),
  );
  const end = Math.max(...slid.map(({ time }) => time));
  const times = [
    ...hits,
    ...hits.map((time) => time - 1e-7),
    ...Array.from({ length: 41 }, (_, i) => (end * i) / 40),
  ];
  let [last, gain, overlap] = [Infinity, -Infinity, -Infinity];
  for (const time of times.filter((each) => each >= 0).sort((a, b) => a - b)) {
    const all = slid.map(({ legs }) => legs.motionAt(time));
    const energy = all.reduce(
      (sum, { x, y, vx, vy }) => sum + (vx * vx + vy * vy) / 2 + G * heightAt(x, y),
      0,
    );
    [last, gain] = [energy, Math.max(gain, energy - last)];
    const on = all.filter((_, i) => slid[i].fate === "rest" || time < slid[i].time);
    on.forEach((a, i) =>
      on
        .slice(0, i)
        .forEach((b) => (overlap = Math.max(overlap, D - Math.hypot(a.x - b.x, a.y - b.y)))),
    );
  }
  expect(gain).toBeLessThan(1e-9);
  expect(overlap).toBeLessThan(1e-9);
  return slid;
}

const TABLES = [
  { crown: 0 },
  {},
  { mu: 0.0144, muSlope: 0.0138, crown: inches(0.037), tilt: -0.0037 },
  { survey: readSurvey(readFileSync(fixture("survey.csv"))) },
  patched({}, [{ x: 4.5, y: 0, factor: 2 }]),
];

test("any cluster, at any speed and restitution, ends with no overlap and no gain of energy", () => {
  const link = fc.record({
    turn: fc.constantFrom(0, 0, 0.3, -0.5, Math.PI / 3, -Math.PI / 3),
    gap: fc.constantFrom(0, 0, 1e-10, 1e-7, 0.01),
  });
  let struck = 0;
  const property = fc.property(
    fc.constantFrom(...TABLES),
    fc.array(link, { maxLength: 5 }),
    fc.constantFrom(2.4, 2.6, 3, 10),
    fc.constantFrom(0, 0, 0.01, -0.03),
    fc.constantFrom(0, 0.3, 0.9, 1),
    (table, links, speed, offset, restitution) => {
      const weights = [{ x: 4, y: 0 }];
      for (const { turn, gap } of links) {
        const { x, y } = weights.at(-1);
        const next = { x: x + (D + gap) * Math.cos(turn), y: y + (D + gap) * Math.sin(turn) };
        if (Math.abs(next.y) < 0.25) weights.push(next);
      }
      if (expectSound(table, { speed, offset }, weights, restitution)[0].wasStruck) struck++;
    },
  );
  const numRuns = quickOr(48, 120);
  fc.assert(property, { seed: 6, numRuns });
  expect(struck).toBeGreaterThan((2 / 3) * numRuns);
});

test.each([0, 0.9])("a rack of 31 breaks soundly at e = %d", (restitution) => {
  const rack = [1, 2, 3, 4, 5, 6, 5, 4, 1].flatMap((count, row) =>
    Array.from({ length: count }, (_, i) => ({
      x: 4 + (row * D * Math.sqrt(3)) / 2,
      y: (i - (count - 1) / 2) * D,
    })),
  );
  expect(
    expectSound({}, { speed: 10 }, rack, restitution).filter(({ wasStruck }) => wasStruck).length,
  ).toBeGreaterThan(9);
});

test("a weight that slides down a steep dish onto another jams there", () => {
  const slid = expectSound(
    { crown: inches(0.25), mu: 0.005 },
    { start: 1, offset: 0.07, speed: 0 },
    [{ x: 1, y: -0.02 }],
    0,
  );
  expect(slid.map(({ fate }) => fate)).toEqual(["rest", "rest"]);
});

function spyOnRestarts() {
  const spy = vi.spyOn(Legs.prototype, "add");
  onTestFinished(() => spy.mockRestore());
  return spy.mock;
}

test("a leg that is traced again starts as its contact left it, and ends where the next starts", () => {
  const { calls, contexts } = spyOnRestarts();
  const setup = setUp({ crown: inches(0.25), mu: 0.005, restitution: 0 });
  const [{ legs }] = openPlay(setup)({ start: 1, offset: 0.07, speed: 0 }, [{ x: 1, y: -0.02 }]);
  const restarts = calls.filter((_, i) => contexts[i] === legs).flat();
  expect(restarts.length).toBeGreaterThan(100);
  for (const { from, x, y, vx, vy } of restarts.slice(0, -1).reverse()) {
    const [before, after] = [legs.motionAt(from - 1e-12), legs.motionAt(from)];
    near(Math.hypot(before.x - x, before.y - y), 0);
    near(Math.hypot(after.x - x, after.y - y, after.vx - vx, after.vy - vy), 0);
  }
});

test("a shot is played once, whatever is asked of it", () => {
  const { calls } = spyOnRestarts();
  const shot = { ...FLAT, distance: 4, weights: [{ x: 3, y: 0.01 }] };
  const column = { twice: "2*x" };
  for (const ask of [
    () => simulate(shot),
    () => solveShot({ shot }),
    () => solveShot({ shot, column }),
    () => simulate({ ...shot, column }),
    () => shotPath({ ...shot, column }),
  ]) {
    const before = calls.length;
    ask();
    // Its one hit restarts two weights.
    expect(calls.length - before).toBe(2);
  }
});

test("the command takes weights in order, the same on both engines, and refuses impossible ones", async () => {
  const line = "shot --json --crown 0 --speed 4 --weight 100,9 --weight 200,0 --restitution 1";
  const result = await json(line);
  expect(result.weights.map(({ fate }) => fate)).toEqual(["rest", "off-end"]);
  near(result.x_m, inches(200) - D);
  expect((await json(`${line} --engine reference`)).digest).toBe(result.digest);
  expect(await refusal("shot --weight 7,0")).toMatch(/--weight: .* overlaps/);
  expect(await refusal("shot --weight 100,11")).toMatch(/off the plank/);
  expect(await refusal("shot --weight 100")).toMatch(/expected X,Y/);
  expect(await refusal("shot --restitution 1.1")).toMatch(/--restitution: expected 0 to 1/);
  const many = Array.from({ length: 32 }, (_, i) => ({ x: 1 + 0.1 * i, y: 0 }));
  expect(() => simulate({ weights: many })).toThrow(/limit is 32/);
});

test.each([0, 0.9])(
  "at restitution %d, a cluster ends on a formula as on the plain dish that it spells out",
  (restitution) => {
    const weights = [0, 1, 2].map((i) => ({ x: 3 + i * inches(2.3125), y: 0.1 }));
    const shot = { offset: 0.105, speed: 2.6, restitution, weights };
    const [plain, spelt] = [
      simulate(shot),
      simulate({ ...shot, surface: "crown*(y/half_width)^2" }),
    ];
    [spelt, ...spelt.weights].forEach(({ x_m, y_m, fate }, i) => {
      const expected = [plain, ...plain.weights][i];
      expect(fate).toBe(expected.fate);
      expect(Math.hypot(x_m - expected.x_m, y_m - expected.y_m)).toBeLessThan(1e-7);
    });
  },
);

test("a weight that is braked by a narrow strip is still hit by the one behind it", () => {
  // Both leave the first hit at about 1 m/s, and the leader meets the strip first.
  const shot = { crown: 0, start: 0.5, speed: 2.1, restitution: 0.02, weights: [{ x: 0.8, y: 0 }] };
  const { x_m, weights } = simulate({ ...shot, friction: "abs(x - 1.2m) < 0.25in ? 3 : mu" });
  expect(weights[0].x_m - x_m).toBeGreaterThan(inches(2.3125) - 1e-9);
  expect(x_m).toBeGreaterThan(1.13);
});
