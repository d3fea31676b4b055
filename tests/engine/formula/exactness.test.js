import { afterAll, expect, test } from "vitest";
import { GALLERY, inches, openLab, resultAt, shotPath, simulate } from "../../../analysis/index.ts";
import { PINNED_FORMULAS } from "../../support/pinned.js";

const labs = [1, 3].map((workers) => openLab({ workers }));
afterAll(() => Promise.all(labs.map((lab) => lab.close())));

test("a shot has the same bits alone and in a sweep, on any workers and either engine", async () => {
  const shot = {
    surface: "crown*abs(y/half_width)^n",
    ...GALLERY["thinning-wax"].shot,
    let: { n: 2 },
  };
  const axes = [
    { name: "offset", from: -0.2, to: 0.2, count: 131 },
    { name: "angle", values: [0, 0.7] },
    { name: "mu", values: [0.04, 0.1] },
    { name: "n", values: [1.25, 2, 2.5, 6] },
  ];
  const [one, three] = await Promise.all(labs.map((lab) => lab.sweep({ shot, axes })));
  expect(three.digest).toBe(one.digest);
  for (let row = 0; row < one.shots; row += 101) {
    const [offset, angle, mu, n] = [16, 8, 4, 1].map((repeats, i) => {
      const { values } = one.axes[i];
      return values[Math.floor(row / repeats) % values.length];
    });
    for (const engine of ["wasm", "reference"]) {
      const alone = { ...shot, offset, angle, mu, let: { n }, engine };
      const end = simulate(alone);
      expect(end).toMatchObject(resultAt(one.results, row));
      expect(shotPath(alone).at(-1)).toMatchObject({ x_m: end.x_m, y_m: end.y_m, t_s: end.time_s });
    }
  }
});

test("the pinned digest of formula planks holds", async () => {
  expect((await labs[0].sweep(PINNED_FORMULAS.sweep)).digest).toBe(PINNED_FORMULAS.digest);
});

const EVEN = [
  { surface: "crown*abs(y/half_width)^2.5" },
  { surface: "-crown*abs(y/half_width)" },
  { surface: "-1thou*cos(y/2in)*(1 + x/length) + 0.001*x" },
  { surface: "crown*(y/half_width)^4", friction: "mu*(1 + 0.1*j0(y/5in)*sin(x/1m))" },
  // Their symmetry is hidden by the order of a sum, by a branch, or by measuring from an edge.
  { surface: "x/777 + 3thou*exp(-((y - 3in)/4in)^2) + 0.3thou + 3thou*exp(-((y + 3in)/4in)^2)" },
  { surface: "y > 0 ? -0.001*y : 0.001*y" },
  { surface: "-0.001*max(y, -y)" },
  { surface: "0.001*(abs(x/20 + y) + max(x/20, y) + (abs(x/20 - y) + max(x/20, -y)))" },
  { surface: "-crown*sin(pi*(y + half_width)/width)" },
  { surface: "crown*(y/half_width)^n", let: { n: 4 } },
  { friction: "mu*(1 + 0.3*sin(pi*(y + half_width)/width)*exp(-speed/(1m/s)))" },
  { friction: "(y + half_width)/width < 0.4 || (y + half_width)/width > 0.6 ? 0.09 : mu" },
  { friction: "mu*(1 + 0.3*sin(pi*(y + half_width)/width))" },
];

test.each(EVEN)("there is no drift at all on the centre line of %o", (plank) => {
  for (const distance of [0.3, 4.4, 7])
    expect(simulate({ ...plank, distance })).toMatchObject({ drift_m: 0, y_m: 0 });
});

test.each(EVEN)("mirrored shots end on mirrored bits on %o", (plank) => {
  const [left, right] = [1, -1].map((side) =>
    simulate({ ...plank, offset: side * inches(3), angle: side * -0.02 }),
  );
  expect(left.drift_m).not.toBe(0);
  expect([right.x_m, -right.y_m, -right.drift_m]).toEqual([left.x_m, left.y_m, left.drift_m]);
});

test("even and lopsided planks in one block keep the bits that each has alone", async () => {
  const shot = { surface: "-crown*sin(pi*(y + half_width)/width) + lean*y", let: { lean: 0 } };
  const [offsets, leans] = [
    [-0.1, 0, 0.1],
    [0.001, 0, -0.001],
  ];
  const axes = [
    { name: "offset", values: offsets },
    { name: "lean", values: leans },
  ];
  const { results } = await labs[0].sweep({ shot, axes });
  const alone = offsets.flatMap((offset) =>
    leans.map((lean) => simulate({ ...shot, offset, let: { lean } })),
  );
  expect([...results.y_m]).toEqual(alone.map(({ y_m }) => y_m));
  expect([results.y_m[1], results.y_m[4]]).toEqual([-results.y_m[7], 0]);
});

test("a plank that is only nearly even does drift", () => {
  expect(simulate({ surface: "crown*((y - 1um)/half_width)^2" }).drift_m).toBeLessThan(-1e-7);
});
