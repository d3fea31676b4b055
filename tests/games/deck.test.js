import { expect, test } from "vitest";
import * as games from "../../analysis/features/games/game.ts";
import { RULES } from "../../analysis/features/games/rules/rules.ts";
import { termsOf } from "../../analysis/features/games/terms.ts";
import { inches, score } from "../../analysis/index.ts";
import { seededRandom } from "../../analysis/maths/statistics/random.ts";
import { quickOr } from "../support/cases.js";
import { json, output, refusal } from "../support/command.js";
import { csvRows } from "../support/files.js";

const BOTH = ["deck", "deck-house"];
/** A disc's radius and half a line. */
const REACH = 3.5;
const SLANT_REACH = (REACH * Math.sqrt(10)) / 3;
const HAIR = 1e-8;
const call = (rules, x, y) => score({ rules, yellow: [{ x: inches(x), y: inches(y) }] }).weights[0];

/** What it is worth just inside a border, and just touching it under each rule set. */
const BORDERS = [
  ["the 10's back line", [378 - REACH, 0], [1, 0], 10, 0],
  ["the 10's slanted border", [366, 8 - SLANT_REACH], [0, 1], 10, 0],
  ["the 10's tip", [342 + 3 * SLANT_REACH, 0], [-1, 0], 10, 0],
  ["the 8's front line", [378 + REACH, 6], [-1, 0], 8, 0],
  ["the 8's back line", [414 - REACH, 10], [1, 0], 8, 0],
  ["the 8's centre line", [400, REACH], [0, -1], 8, 0],
  ["the 8's slanted border", [402, 20 - SLANT_REACH], [0, 1], 8, 0],
  ["the 7's front line", [414 + REACH, 10], [-1, 0], 7, 0],
  ["the 7's centre line", [430, REACH], [0, -1], 7, 0],
  ["the 7's slanted border", [432, 30 - SLANT_REACH], [0, 1], 7, 0],
  ["the 7's back line", [450 - REACH, 15], [1, 0], 7, -5],
  ["the 10 OFF's front line", [450 + REACH, 15], [-1, 0], -10, -5],
  ["the baseline", [468 - REACH, 15], [1, 0], -10, -5],
  ["the 10 OFF's slanted border", [459, 33 - SLANT_REACH], [0, 1], -10, -5],
];

test.each(BORDERS)(
  "a disc scores only clear of %s",
  (_, [x, y], [dx, dy], inside, houseTouching) => {
    for (const side of [1, -1]) {
      const worth = (rules, by) => call(rules, x + by * dx, side * (y + by * dy)).points;
      expect([worth("deck", -HAIR), worth("deck", HAIR)]).toEqual([inside, 0]);
      expect([worth("deck-house", -HAIR), worth("deck-house", HAIR)]).toEqual([
        inside,
        houseTouching,
      ]);
    }
  },
);

test.each(BOTH)(
  "%s: the dividing triangle is ignored, and a centre off the court is dead",
  (rules) => {
    for (const y of [-4, 0, 1.5, 4.6]) expect(call(rules, 460, y).points).toBe(-10);
    expect(call(rules, 468, 0).reason).toMatch(/border/);
    expect(call(rules, 468 + HAIR, 0)).toMatchObject({
      points: 0,
      reason: expect.stringMatching(/dead/),
    });
    expect(call(rules, 460, 36 + HAIR).reason).toMatch(/left the court/);
  },
);

test("a disc stays in play on reaching the dead line, or by house rules only wholly past it", () => {
  const stays = (rules, x) =>
    [-HAIR, HAIR].map((by) => !/dead line/.test(call(rules, x + by, 0).reason));
  expect(stays("deck", 306 - REACH)).toEqual([false, true]);
  expect(stays("deck-house", 306 + REACH)).toEqual([false, true]);
});

/** Names the area under a point, straight from the table of the court's sizes. */
function areaUnder(x, y) {
  if (x > 450 && x < 468) return Math.abs(y) < 30 + (x - 450) / 3 ? "off" : "";
  if (x < 342 || x > 450 || Math.abs(y) > (x - 342) / 3) return "";
  return x < 378 ? "10" : `${x < 414 ? 8 : 7}${y > 0 ? "L" : "R"}`;
}

/** Walks round a circle: a disc is inside an area if every point of that circle is. */
function byWalking(rules, x, y, radius) {
  const under = Array.from({ length: 720 }, (_, i) =>
    areaUnder(
      x + radius * Math.cos((i * Math.PI) / 360),
      y + radius * Math.sin((i * Math.PI) / 360),
    ),
  );
  const areas = new Set(under);
  if (areas.size === 1) return under[0] === "off" ? -10 : parseInt(under[0]) || 0;
  return rules === "deck-house" && areas.has("off") ? -5 : 0;
}

test.each(BOTH)("%s agrees with a separate check on seeded positions", (rules) => {
  const random = seededRandom(7);
  const seen = new Set();
  for (let i = 0; i < quickOr(600, 3000); i++) {
    const [x, y] = [random.between(335, 468), random.between(-36, 36)];
    const [tight, loose] = [REACH - 0.02, REACH + 0.02].map((radius) =>
      byWalking(rules, x, y, radius),
    );
    if (tight !== loose) continue;
    expect(call(rules, x, y).points, `${x}, ${y}`).toBe(tight);
    seen.add(tight);
  }
  expect(seen.size).toBe(rules === "deck" ? 5 : 6);
});

const start = (rules, target) =>
  games.newGame(termsOf({ rules, target }), ["person", "person"], 0, 0);

/** Plays a frame in which each colour's first discs stop at these distances, and the rest fall short. */
function frame(start, yellow = [], black = []) {
  let game = games.frameOf(start).result ? games.nextFrame(start) : start;
  while (!games.frameOf(game).result) {
    const side = games.sideToPlay(game);
    const shot = 4 - games.piecesLeft(game, side);
    const board = games.boardIn(game);
    const offset = Math.sign(board.rules.lane(side, board)[0]) * inches(6 + 7 * shot);
    const speed = Math.sqrt(2 * 0.04 * 9.80665 * inches(([yellow, black][side][shot] ?? 100) - 9));
    game = games.playTurn(game, { offset, angle: 0, speed, spin: 0 });
  }
  return game;
}

const leaders = ({ frames }) => frames.map(({ leader }) => leader);

test("deck: the lead goes yellow, black, black, yellow, whoever scores", () => {
  const game = Array.from({ length: 8 }).reduce((now) => frame(now, [400]), start("deck", 500));
  expect(leaders(game)).toEqual([0, 1, 1, 0, 0, 1, 1, 0]);
});

test("deck-house: whoever scored more leads, and a tie leaves it", () => {
  const scores = [
    [[430], [400]],
    [[400], [400]],
    [[], [459]],
    [[], []],
    [[], []],
  ];
  expect(
    leaders(
      scores.reduce((now, [yellow, black]) => frame(now, yellow, black), start("deck-house")),
    ),
  ).toEqual([0, 1, 1, 0, 0]);
});

test("yellow plays from the right at the head and the left at the foot; by house rules, the left", () => {
  const sides = (rules) => [0, 1].map((end) => Math.sign(RULES[rules].lane(0, { end })[0]));
  expect([sides("deck"), sides("deck-house")]).toEqual([
    [-1, 1],
    [1, 1],
  ]);
  expect(() =>
    games.playTurn(start("deck"), { offset: inches(10), angle: 0, speed: 2, spin: 0 }),
  ).toThrow(/offset: is outside/);
});

test.each(BOTH)(
  "%s: the frame is finished at 75, the higher total wins, and a tie plays on",
  (rules) => {
    const level = Array.from({ length: 4 }).reduce(
      (now) => frame(now, [400, 405], [400, 405]),
      start(rules),
    );
    expect(games.totalsIn(level)).toEqual([64, 64]);
    const both = frame(level, [430, 430], [400, 405]);
    expect([games.totalsIn(both), games.winnerOf(both)]).toEqual([[78, 80], 1]);
    expect(games.winnerOf(games.gameAt(both, 4, 7))).toBeUndefined();
    const tied = frame(level, [400, 405], [400, 405]);
    expect(games.winnerOf(tied)).toBeUndefined();
    expect(games.winnerOf(frame(tied, [430]))).toBe(0);
    expect(games.winnerOf(frame(level, [400, 405, 459]))).toBeUndefined();
  },
);

test.each(BOTH)("%s: both sides score in a frame, and a total can be negative", (rules) => {
  expect(games.totalsIn(frame(start(rules), [459, 459], [400, 459]))).toEqual([-20, -2]);
});

test("the court works in score, shot, sweep and sensitivity", async () => {
  expect(
    await json("score --rules deck-house --yellow 366,0 --black 450,10 --black 400,-10 --json"),
  ).toMatchObject({ yellow: 10, black: 3 });
  expect(await refusal("score --rules deck --table 22ft")).toMatch(/played on a court/);
  const shot = await json("shot --table court --wax fast --short 0 --json");
  expect([shot.mu, shot.x_m]).toEqual([0.012, expect.closeTo(inches(465), 9)]);
  // On a gentle cross slope, drift is distance × tilt / μ / 2.
  const [, sloped] = csvRows(await output("sweep --table court --tilt 0,0.001 --distance 300"));
  expect(sloped.drift_m / inches((300 * 0.001) / 0.04 / 2)).toBeCloseTo(1, 2);
  expect(
    (await json("sensitivity --table court --tilt 0:0.002 --mu 0.039:0.041 --samples 256 --json"))
      .indices.tilt.total,
  ).toBeGreaterThan(0.95);
  expect(
    (await json("sensitivity --table court --hand expert --samples 256 --json")).chances.ten,
  ).toBeGreaterThan(0.5);
});
