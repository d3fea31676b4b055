import { expect, test } from "vitest";
import { selectingOf } from "../../analysis/features/fit/fit.ts";
import { toggled } from "../../analysis/features/fit/selection/overrides.ts";
import { countLeftOut, select as selected } from "../../analysis/features/fit/selection/select.ts";
import { seededRandom } from "../../analysis/maths/statistics/random.ts";
import { joinObserved } from "../../analysis/tables/read/observations.ts";
import { filmedThrows, someTable } from "../support/film.js";

const select = (tracks, keepAll = false, choices = {}) =>
  selected(selectingOf({ tracks, keepAll, ...choices }));

/** Uniform acceleration by stages: [seconds, m/s², a sudden change of [vx, vy] at its start]. */
function track(stages, { fps = 30, noise = 0.002, from = [0.1, 0.05], name = "1" } = {}) {
  const random = seededRandom(7);
  const made = { name, t: [], x: [], y: [] };
  let [[x, y], vx, vy, clock] = [from, 0, 0, 0];
  for (const [seconds, ax, [dx, dy] = [0, 0]] of stages) {
    [vx, vy] = [vx + dx, vy + dy];
    while (made.t.length / fps < clock + seconds) {
      const since = made.t.length / fps - clock;
      made.t.push(clock + since);
      made.x.push(x + vx * since + (ax * since ** 2) / 2 + noise * random.normal());
      made.y.push(y + vy * since + noise * random.normal());
    }
    [x, y] = [x + vx * seconds + (ax * seconds ** 2) / 2, y + vy * seconds];
    [vx, clock] = [vx + ax * seconds, clock + seconds];
  }
  return made;
}
const WAIT_AND_PUSH = [
  [1, 0],
  [0.3, 8],
];
const THROW = [...WAIT_AND_PUSH, [4, -0.6], [2, 0]];

function expectSlide({ t, ends }, first, last, why) {
  expect(ends).toBe(why);
  expect(t[0]).toBeGreaterThanOrEqual(first);
  expect(t[0]).toBeLessThan(first + 0.3);
  expect(t.at(-1)).toBeGreaterThan(last - 0.25);
  expect(t.at(-1)).toBeLessThanOrEqual(why === "rest" ? last + 0.5 : last);
}

test.each([
  [10, 0.002],
  [30, 0],
  [30, 0.005],
  [240, 0.002],
])("at %d frames a second and %d m of noise, a slide runs from release to rest", (fps, noise) => {
  const { slides } = select([track(THROW, { fps, noise })]);
  expect(slides).toHaveLength(1);
  expectSlide(slides[0], 1.3, 5.3, "rest");
});

test.each([
  [
    "a glancing collision",
    [
      [2, -0.6],
      [1, -0.6, [-0.05, -0.25]],
    ],
    3.3,
    "collision",
  ],
  [
    "a collision head on",
    [
      [3, -0.6],
      [2, 0, [-0.6, 0]],
    ],
    4.3,
    "collision",
  ],
  ["the end of the film", [[2, -0.6]], 3.3, "lost"],
  // 0.46 + 2.4 t − 0.1 t² = 6.2992, and the noise gives a centimetre's grace.
  ["the far end", [[4, -0.2]], 1.3 + 2.753, "edge"],
])("%s ends a slide", (_, stages, last, why) => {
  const { slides } = select([track([...WAIT_AND_PUSH, ...stages])]);
  expect(slides).toHaveLength(1);
  expectSlide(slides[0], 1.3, last, why);
});

test("a touch too slight to see ends a slide if it moves another weight, whose slide is free too", () => {
  // Two seconds into its slide the weight is at 4.06 m.
  const struck = track(
    [
      [3.3, 0],
      [1.5, -0.6, [0.9, 0]],
      [1, 0],
    ],
    { from: [4.08, 0.1], name: "2" },
  );
  const { slides } = select([track(THROW), struck]);
  expect(slides).toMatchObject([{ name: "1" }, { name: "2", isStruck: true }]);
  expectSlide(slides[0], 1.3, 3.3, "collision");
  expectSlide(slides[1], 3.3, 4.8, "rest");
});

test("a weight that passes close by another, which stays still, is not cut", () => {
  const beside = track([[7, 0]], { from: [4.08, 0.115], name: "2" });
  const { slides } = select([track(THROW), beside]);
  expect(slides).toHaveLength(1);
  expectSlide(slides[0], 1.3, 5.3, "rest");
});

test("the user's choices overrule the search, and each can be taken back", () => {
  const tracks = [
    track([...WAIT_AND_PUSH, [2, -0.6], [1, -0.6, [-0.05, -0.25]]]),
    track(THROW, { name: "2" }),
  ];
  const found = select(tracks);
  const after = found.omitted.find(({ why }) => why === "collision");
  const included = toggled({}, after);
  expect(select(tracks, false, included).slides[0].t).toEqual([...found.slides[0].t, ...after.t]);
  expect(select(tracks, false, { include: ["1"] }).slides[0].t.at(-1)).toBeGreaterThan(4);
  const excluded = toggled({}, { ...found.slides[1], why: "used" });
  const { slides, omitted } = select(tracks, false, excluded);
  expect(slides).toEqual([found.slides[0]]);
  const gone = omitted.find(({ why }) => why === "excluded");
  expect(toggled(excluded, gone)).toEqual({ include: [], exclude: [] });
});

test("an id that jumps to the next throw gives two slides", () => {
  const [first, second] = [track([...WAIT_AND_PUSH, [2, -0.6]]), track(THROW)];
  const t = [...first.t, ...second.t.map((time) => time + first.t.length / 30)];
  const { slides } = select([
    { name: "1", t, x: [...first.x, ...second.x], y: [...first.y, ...second.y] },
  ]);
  expect(slides.map(({ ends }) => ends)).toEqual(["jump", "rest"]);
});

test("glitches are dropped, alone or three together, and the slide stays whole", () => {
  const wild = track(THROW);
  for (const [frame, by] of [
    [60, 0.5],
    [80, 0.025],
    [100, -0.1],
    [101, -0.1],
    [102, -0.12],
  ])
    wild.y[frame] += by;
  const { slides, omitted } = select([wild]);
  expectSlide(slides[0], 1.3, 5.3, "rest");
  const dropped = omitted.filter(({ why }) => why === "glitch").flatMap(({ t }) => t);
  expect(dropped.map((t) => Math.round(30 * t))).toEqual([60, 80, 100, 101, 102]);
});

test("a weight that is carried back is no slide", () => {
  const carried = track(
    [
      [1, 0],
      [0.5, -2.4],
      [3, 0],
      [0.5, 2.4],
      [1, 0],
    ],
    { from: [5.2, 0], name: "4" },
  );
  const throws = ["1", "2", "3"].map((name) => track(THROW, { name }));
  expect(select([...throws, carried]).slides.map(({ name }) => name)).toEqual(["1", "2", "3"]);
});

test.each([false, true])("a short track is counted, with keepAll %s", (keepAll) => {
  const stub = { name: "2", t: [0, 1, 2], x: [1, 1.5, 1.8], y: [0, 0, 0] };
  const { slides, omitted } = select(
    [track(THROW), stub, { name: "3", t: [], x: [], y: [] }],
    keepAll,
  );
  expect([slides.length, countLeftOut(omitted).too_short]).toEqual([1, 3]);
  expect(slides[0].t.length === track(THROW).t.length).toBe(keepAll);
  expect(() => select([stub], keepAll)).toThrow(/no free slide in 3 readings \(3 too short/);
});

test("in filmed throws every reading is used or counted, and no push is used", () => {
  for (const seed of [1, 2, 3]) {
    const { tracks, truth } = filmedThrows(someTable(seed), seed);
    const { slides, omitted } = select(tracks);
    const times = (all) => all.flatMap(({ name, t }) => t.map((time) => `${name} ${time}`)).sort();
    expect(times([...slides, ...omitted])).toEqual(times(tracks));
    for (const { shot, from } of truth) {
      const late = slides.find(({ name }) => name === shot).t[0] - from;
      expect(late).toBeGreaterThan(0);
      expect(late).toBeLessThan(0.35);
    }
  }
});

const asFiles = (...files) =>
  joinObserved(files.map(([path, ...tracks]) => [path, { tracks }])).tracks;

test("a weight in another file is never struck, whatever its clock says", () => {
  const stages = [
    [3.3, 0],
    [1.5, -0.6, [0.9, 0]],
    [1, 0],
  ];
  const other = track(stages, { from: [4.08, 0.1] });
  const { slides, hits } = select(asFiles(["a.csv", track(THROW)], ["b.csv", other]));
  expect(hits).toEqual([]);
  expect(slides.map(({ isStruck }) => isStruck)).toEqual([undefined, undefined]);
  expectSlide(slides[0], 1.3, 5.3, "rest");
});

test("a slide goes on under a new id only in its own file, even if the next has the same name", () => {
  const whole = track(THROW);
  const [early, late] = [[0, 90], [90]].map((span, i) => {
    const [t, x, y] = [whole.t, whole.x, whole.y].map((column) => column.slice(...span));
    return { name: String(i + 1), t, x, y };
  });
  const endsOf = (tracks) => select(tracks).slides.map(({ name, ends }) => [name, ends]);
  expect(endsOf([early, late])).toEqual([["1", "rest"]]);
  expect(endsOf(asFiles(["monday/a.csv", early], ["friday/a.csv", late]))).toEqual([
    ["a.csv 1", "lost"],
    ["a.csv 2", "rest"],
  ]);
});
