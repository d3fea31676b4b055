import { expect, test } from "vitest";
import { heightField } from "../../analysis/engine/engine.ts";
import { boardOf, turnedRound } from "../../analysis/features/games/board.ts";
import { RULES } from "../../analysis/features/games/rules/rules.ts";
import { judgeAll } from "../../analysis/features/games/rules/score.ts";
import { termsOf } from "../../analysis/features/games/terms.ts";
import { seating, tossChoice } from "../../analysis/features/games/toss.ts";
import { inches, score, simulate } from "../../analysis/index.ts";
import { setUp } from "../../analysis/model/shot/setup.ts";
import * as games from "../../analysis/features/games/game.ts";
import { json, output, refusal } from "../support/command.js";

const R = 1.15625;
const HAIR = 1e-9;
const at = (x, y = 0) => ({ x: inches(x), y: inches(y) });
const worth = (x, more = {}) => score({ red: [at(x)], ...more }).red;
/** What a weight is worth with its back edge just short of a line, on it, and just past. */
const around = (line, more) => [-HAIR, 0, HAIR].map((by) => worth(line + R + by, more));
const points = (red, blue, more) => {
  const result = score({
    red: red.map((x) => at(x, 3)),
    blue: blue.map((x) => at(x, -3)),
    ...more,
  });
  return [result.red, result.blue];
};

const start = (terms = {}, leader = 0) =>
  games.newGame(termsOf({ table: { crown: 0 }, ...terms }), ["person", "person"], leader, 0);
const speedTo = (x) => Math.sqrt(2 * 0.07 * 9.80665 * inches(x - 6));
const shoot = (game, x, offset = 0, seconds = 0) =>
  games.playTurn(game, { offset: inches(offset), angle: 0, spin: 0, speed: speedTo(x) }, seconds);
/** Plays a frame in which the weights stop at these places, in separate lanes, and the rest fall short. */
const frame = (game, ...stops) =>
  Array.from({ length: 8 }).reduce((now, _, i) => shoot(now, stops[i] ?? 20, 2.4 * i - 8.4), game);

test("7.1.2: the whole weight must be past the 2-line, and the 3-line", () => {
  expect(around(236)).toEqual([1, 1, 2]);
  expect(around(242)).toEqual([2, 2, 3]);
});

test("9.33: a weight must wholly pass the foul line, short or long", () => {
  expect(around(72)).toEqual([0, 0, 1]);
  expect(around(176, { foulLine: "long" })).toEqual([0, 0, 1]);
});

test("shorter tables: up to 14 ft there is one foul line, at the centre", () => {
  for (const foulLine of ["short", "long"])
    expect(around(76, { table: { table: "14ft" }, foulLine })).toEqual([0, 0, 1]);
  expect(around(72, { table: { table: "16ft" } })).toEqual([0, 0, 1]);
  expect(around(104, { table: { table: "16ft" }, foulLine: "long" })).toEqual([0, 0, 1]);
  expect(around(86, { table: { table: "9ft" } })).toEqual([2, 2, 3]);
});

test("6.4.3: a weight knocked back over the foul line is removed", () => {
  const before = [{ side: 1, ...at(74) }];
  const slid = [at(100), at(73)].map((place) => ({ ...place, fate: "rest", wasStruck: true }));
  const { after, calls } = games.settle(boardOf(termsOf({}), 0), before, 0, slid);
  expect(after).toEqual([{ side: 0, ...at(100) }]);
  expect(calls).toEqual([{ side: 1, points: 0, reason: expect.stringMatching(/foul line/) }]);
});

test("6.8.1.4, 7.1.3: any overhang of the end is a hanger, worth 4", () => {
  expect(around(248 - 2 * R)).toEqual([3, 3, 4]);
});

test("9.6: a weight that leaves the surface is dead, and stands in nobody's way", () => {
  expect(around(248 - R)).toEqual([4, 4, 0]);
  expect([10, 10 + HAIR].map((y) => score({ red: [at(244, -y)] }).red)).toEqual([3, 0]);
  expect(points([249], [200])).toEqual([0, 1]);
  expect(games.piecesIn(shoot(start(), 260))).toEqual([]);
});

test("9.17: overhanging a side is no hanger", () => {
  expect(score({ red: [at(244, 9.5)] }).red).toBe(3);
});

test("6.8, 6.8.1, 9.26: only the furthest side scores, for each weight beyond the other's best", () => {
  expect(points([244, 238, 200, 150], [190, 100])).toEqual([6, 0]);
  expect(points([244], [247.5, 240])).toEqual([0, 4]);
  expect(points([], [])).toEqual([0, 0]);
});

test("7.1.1.1: in a dead heat neither scores, and only weights ahead of them may", () => {
  const close = 0.5 / 25.4;
  expect(points([240 + close - HAIR, 200], [240])).toEqual([0, 0]);
  expect(points([240 + close + HAIR, 200], [240])).toEqual([2, 0]);
  expect(points([240], [245, 240, 238])).toEqual([0, 3]);
  expect(score({ red: [at(240, 3)], blue: [at(240)] }).weights[1].reason).toMatch(/dead heat/);
});

test("6.4.6, 9.3, 9.5: a blast on a clean board costs a point", () => {
  const blast = 6 + 242 * 1.5 ** 2;
  expect([blast - 0.001, blast + 0.001].map((x) => games.totalsIn(shoot(start(), x))[0])).toEqual([
    0, -1,
  ]);
  expect(games.totalsIn(shoot(shoot(start(), 200), 900))).toEqual([0, 0]);
});

test("6.4.3.2.3: a hanger that falls unstruck is put back, and cannot be out-distanced", () => {
  const board = boardOf(termsOf({}), 0);
  const hanger = { side: 0, ...at(247.2) };
  const shot = { ...at(247.9, 5), fate: "rest", wasStruck: false };
  const fall = (wasStruck) =>
    games.settle(board, [hanger], 1, [shot, { ...at(248), fate: "off-end", wasStruck }]).after;
  expect(fall(false)[1]).toEqual({ ...hanger, isProtected: true });
  expect(judgeAll(board, fall(false)).points).toEqual([4, 0]);
  expect(judgeAll(board, fall(true)).points).toEqual([0, 4]);
});

test("6.4.2: under the shot clock, a weight not played in 20 seconds is forfeit", () => {
  const left = (hasClock, seconds) =>
    games.piecesIn(shoot(start({ hasClock }), 200, 0, seconds)).length;
  expect([left(true, 20), left(true, 20.001), left(false, 99)]).toEqual([1, 0, 1]);
  expect(games.piecesLeft(shoot(start({ hasClock: true }), 200, 0, 21), 0)).toBe(3);
});

test("four weights a side are shot alternately, and the side without the hammer leads", () => {
  const game = frame(start({}, 1));
  expect(games.frameOf(game).turns.map(({ side }) => side)).toEqual([1, 0, 1, 0, 1, 0, 1, 0]);
  expect(games.hammerIn(game)).toBe(0);
  expect(() => shoot(game, 200)).toThrow(/frame is over/);
});

test("6.3, 9.15: the side that scores leads; after a scoreless frame the hammer changes sides", () => {
  const leaderAfter = (...stops) => games.frameOf(games.nextFrame(frame(start(), ...stops))).leader;
  expect([leaderAfter(240, 200), leaderAfter(200, 240), leaderAfter()]).toEqual([0, 1, 1]);
});

test("5.1, 6.1, 6.10: play is to 15 or an agreed number, and overshooting wins", () => {
  const twelve = frame(start(), 244, 20, 244, 20, 244, 20, 244);
  expect(games.winnerOf(twelve)).toBeUndefined();
  const more = (x) => games.winnerOf(frame(games.nextFrame(twelve), x));
  expect([more(240), more(244), more(247.5)]).toEqual([undefined, 0, 0]);
  expect(games.winnerOf(frame(start({ target: 2 }), 20, 244))).toBe(1);
});

test.each([false, true])(
  "ends change each frame, and a tilted plank is turned round (doubles: %s)",
  (isDoubles) => {
    const first = start({ table: { crown: 0, tilt: 0.001 }, isDoubles });
    const second = games.nextFrame(frame(first));
    const third = games.nextFrame(frame(second));
    const drifts = [first, second, third].map((game) => games.piecesIn(shoot(game, 200))[0].y);
    expect(drifts[0]).toBe(simulate({ crown: 0, tilt: 0.001, speed: speedTo(200) }).y_m);
    expect(drifts).toEqual([drifts[0], -drifts[0], drifts[0]]);
  },
);

test("a survey turned round is the same surface from the other end", () => {
  const survey = {
    x: [0.1, 2, 5, 6],
    y: [-0.2, 0, 0.25],
    values: [3, 0, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5].map((thou) => inches(thou / 1000)),
  };
  const [head, foot] = [{ survey }, turnedRound({ survey })].map((table) =>
    heightField(setUp(table)),
  );
  for (const [x, y] of [
    [0, 0.1],
    [3.3, -0.24],
  ])
    expect(foot(inches(248) - x, -y)).toBeCloseTo(head(x, y), 15);
});

test("the toss winner picks hammer or colour", () => {
  const rules = RULES["knock-off"];
  expect(tossChoice(rules, { winner: 1, picks: [] })).toEqual({
    player: 1,
    choices: ["hammer", "red", "blue"],
  });
  expect(seating(rules, { winner: 1, picks: ["hammer", "blue"] })).toEqual({
    firstColour: 1,
    leader: 1,
  });
  expect(seating(rules, { winner: 1, picks: ["blue"] })).toEqual({ firstColour: 0, leader: 1 });
});

test("house: the toss winner picks the order, and the loser the colour", () => {
  expect(tossChoice(RULES.house, { winner: 0, picks: [] }).choices).toEqual(["hammer", "lead"]);
  expect(tossChoice(RULES.house, { winner: 0, picks: ["lead"] })).toEqual({
    player: 1,
    choices: ["red", "blue"],
  });
  expect(seating(RULES.house, { winner: 0, picks: ["lead", "red"] })).toEqual({
    firstColour: 1,
    leader: 1,
  });
});

test("house: a hanger is 5, and a blast is free", () => {
  expect(around(248 - 2 * R, { rules: "house" })).toEqual([3, 3, 5]);
  expect(games.totalsIn(shoot(start({ rules: "house" }), 900))).toEqual([0, 0]);
});

test.each(["knock-off", "house"])(
  "handicap, in %s: the weaker side scores one more for each scoring weight",
  (rules) => {
    expect(points([244, 238, 100], [150], { rules, handicap: "blue" })).toEqual([7, 0]);
    expect(points([244, 238, 100], [150], { rules, handicap: "red" })).toEqual([5, 0]);
  },
);

test("the command scores, gives reasons, and refuses what it cannot score", async () => {
  const result = await json(
    "score --rules house --red 247.5,0 --blue 240,3 --red 241,-3 --handicap blue --json",
  );
  expect(result).toMatchObject({
    red: 9,
    blue: 0,
    weights: [{ points: 6 }, { points: 3 }, { side: "blue", points: 0 }],
  });
  expect(await output("score --red 247,0,protected --blue 248,4")).toMatch(
    /^red 4, blue 0\n.*protected hanger/,
  );
  expect(await refusal("score --yellow 360,0")).toMatch(
    /--yellow: knock-off is played by red and blue/,
  );
  expect(await refusal("score --rules curling")).toMatch(/--rules: expected knock-off/);
  expect(await refusal("score --red 100,0,protected")).toMatch(/only a hanger/);
});
