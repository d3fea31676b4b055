import { afterAll, expect, test } from "vitest";
import { bandAt } from "../../analysis/model/equipment/bands.ts";
import { inches, openLab, simulate } from "../../analysis/index.ts";
import { chanceSymbol } from "../../analysis/model/shot/records/outputs.ts";
import { besselJ } from "../support/bessel.js";

const lab = openLab({ workers: 2 });
afterAll(() => lab.close());

const INPUTS = [
  { name: "crown", low: inches(0.002), high: inches(0.014) },
  { name: "mu", low: 0.04, high: 0.12 },
  { name: "offset", low: inches(1), high: inches(8) },
];
const mean = (values) => values.reduce((a, b) => a + b) / values.length;
const variance = (values) => mean(values.map((value) => value ** 2)) - mean(values) ** 2;

test("drift's indices agree within 0.01 with a quadrature of the Bessel law", async () => {
  const nodes = Array.from({ length: 30 }, (_, i) => i);
  const [crowns, mus, offsets] = INPUTS.map(({ low, high }) =>
    nodes.map((i) => low + ((high - low) * (i + 0.5)) / nodes.length),
  );
  const loss = crowns.map((crown) =>
    mus.map((mu) => 1 - besselJ(0, 2 * Math.sqrt((crown * 6) / (mu * 0.254 ** 2)))),
  );
  const { indices } = await lab.sensitivity({ shot: { distance: 6 }, inputs: INPUTS });
  INPUTS.forEach(({ name }, input) => {
    const driftAt = (own, others) => {
      const [crown, mu, offset] = others.toSpliced(input, 0, own);
      return offsets[offset] * loss[crown][mu];
    };
    const pairs = nodes.flatMap((a) => nodes.map((b) => [a, b]));
    const whole = variance(pairs.flatMap((others) => nodes.map((own) => driftAt(own, others))));
    const first =
      variance(nodes.map((own) => mean(pairs.map((others) => driftAt(own, others))))) / whole;
    const total =
      mean(pairs.map((others) => variance(nodes.map((own) => driftAt(own, others))))) / whole;
    expect(Math.abs(indices[name].first - first)).toBeLessThan(0.01);
    expect(Math.abs(indices[name].total - total)).toBeLessThan(0.01);
  });
});

test("results depend on the seed, 0 included, and not on the workers", async () => {
  const other = openLab({ workers: 3 });
  const run = async (where, seed) => ({
    ...(await where.sensitivity({ inputs: INPUTS, samples: 9001, seed })),
    seconds: 0,
  });
  expect(await run(other, 0)).toEqual(await run(lab, 0));
  expect((await run(lab, 1)).digest).not.toBe((await run(lab, 0)).digest);
  expect((await other.scatter({ samples: 3001 })).chances).toEqual(
    (await lab.scatter({ samples: 3001 })).chances,
  );
  await other.close();
});

test("shots that leave the plank are counted", async () => {
  // The centre passes the end once the slide is longer than 6.1468 m.
  const { not_at_rest, shots } = await lab.sensitivity({
    shot: { crown: 0 },
    inputs: [{ name: "distance", low: 5.3968, high: 6.3968 }],
    samples: 4096,
  });
  expect(not_at_rest / shots).toBeCloseTo(0.25, 3);
});

test.each([
  ["on the centre line", {}, INPUTS.slice(0, 2)],
  [
    "when the input does not matter",
    { offset: 0.1, distance: 5 },
    [{ name: "start", low: 0.1, high: 0.5 }],
  ],
])("drift has no variance %s", async (_, shot, inputs) => {
  expect(await lab.sensitivity({ shot, inputs, samples: 256 })).toMatchObject({
    has_variance: false,
    indices: {},
  });
});

test("elasticities are the Bessel law's, and a zero input gets a derivative", async () => {
  const { local } = await lab.sensitivity({ shot: { offset: inches(1), distance: inches(240) } });
  const of = Object.fromEntries(local.map((effect) => [effect.name, effect]));
  const root = Math.sqrt((0.008 * 240) / (0.07 * 100));
  const inQ = (root * besselJ(1, 2 * root)) / (1 - besselJ(0, 2 * root));
  for (const [name, elasticity, closedForm] of [
    ["crown", inQ, 1],
    ["offset", 1, 1],
    ["distance", inQ, 1],
    ["mu", -inQ, -1],
  ]) {
    expect(of[name].elasticity).toBeCloseTo(elasticity, 3);
    expect(of[name].closed_form).toBe(closedForm);
  }
  expect(of.angle.elasticity).toBeNull();
  expect(of.angle.derivative).toBeCloseTo(inches(240) * (1 - besselJ(1, 2 * root) / root), 3);
});

test("at a fixed speed drift goes as 1/μ², and a release on the edge still has derivatives", async () => {
  const { local } = await lab.sensitivity({
    shot: { crown: inches(0.0001), offset: inches(10), speed: 2 },
  });
  expect(local.find(({ name }) => name === "mu")).toMatchObject({
    closed_form: -2,
    elasticity: expect.closeTo(-2, 2),
  });
  expect(local.find(({ name }) => name === "offset").elasticity).toBeCloseTo(1, 3);
});

test("on a flat plank a hand's chances are those of the normal distribution", async () => {
  const spread = { speed: 0.05, angle: 0, offset: 0 };
  const { chances, by_wax } = await lab.scatter({
    shot: { crown: 0, distance: 6 },
    spread,
    samples: 40_000,
  });
  const between = (mu, near, far) => {
    const [low, high] = [near, far].map(
      (x) =>
        (Math.sqrt(2 * mu * 9.80665) * (Math.sqrt(inches(x - 6)) - Math.sqrt(6))) / spread.speed,
    );
    const steps = Array.from({ length: 999 }, (_, i) => low + ((high - low) * (i + 0.5)) / 999);
    return (high - low) * mean(steps.map((z) => Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI)));
  };
  expect(chances.hanger).toBeCloseTo(between(0.07, 246.84375, 248), 2);
  expect(chances.two).toBeCloseTo(between(0.07, 237.15625, 243.15625), 2);
  for (const wax of by_wax)
    expect(Math.abs(wax.chances.three - between(wax.mu, 243.15625, 246.84375))).toBeLessThan(0.007);
  expect(Object.values(chances).reduce((a, b) => a + b)).toBeCloseTo(1, 12);
});

test.each([
  [248, 246.84375, "three", "hanger"],
  [248, 243.15625, "two", "three"],
  [248, 237.15625, "one", "two"],
  [248, 73.15625, "foul", "one"],
  [152, 77.15625, "foul", "one"],
])("on a %d in plank, the band changes at %d in from %s to %s", (length, x, before, after) => {
  expect([-1e-12, 1e-12].map((side) => bandAt(inches(x) + side, inches(length)))).toEqual([
    before,
    after,
  ]);
});

test.each([
  [{ offset: inches(7), short: inches(4) }, { hand: "novice" }],
  [{ table: "court", offset: inches(5) }, { hand: "club" }],
  [{ offset: inches(5), muSlope: 0.05, distance: 6 }, { hand: "club" }],
])("a scatter's chances are those of a sweep with the same hand: %j", async (shot, hand) => {
  const sampling = { ...hand, samples: 500, seed: 3 };
  const { chances, by_wax } = await lab.scatter({ shot, ...sampling });
  for (const wax of [{ chances }, ...by_wax]) {
    const row = simulate({ ...shot, mu: wax.mu, ...sampling });
    for (const [outcome, chance] of Object.entries(wax.chances))
      expect(chance, outcome).toBeCloseTo(row[chanceSymbol(outcome)], 12);
  }
});

test("a sample that is still creeping counts where it lies, in a scatter as in a sweep", async () => {
  const shot = { crown: 0, grade: -0.07 - 1e-10, muSlope: 1, speed: 0 };
  const sampling = { spread: { speed: 0, angle: 0, offset: 0 }, samples: 16 };
  expect(simulate({ ...shot, ...sampling })).toMatchObject({ fate: "unsettled", chance_foul: 1 });
  expect((await lab.scatter({ shot, ...sampling })).chances).toMatchObject({ foul: 1, off: 0 });
});
