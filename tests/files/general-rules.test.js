// Rules that hold for any tracker's file, and for any batch or survey.

import { tableFromIPC } from "@uwdata/flechette";
import { parquetReadObjects } from "hyparquet";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readObservations, readSurvey } from "../../analysis/index.ts";
import { seededRandom } from "../../analysis/maths/statistics/random.ts";
import { quickOr } from "../support/cases.js";
import { output, shufflelab } from "../support/command.js";
import { csvRows, scratch } from "../support/files.js";

const FRAMES = [0, 1, 2, 3, 4, 5];
const TRACK = {
  t: [0, 0.1, 0.2, 0.3, 0.4, 0.5],
  x: [1, 1.4, 1.8, 2.2, 2.6, 3],
  y: [0, 0.01, 0.02, 0.03, 0.04, 0.05],
};
/** Its rows are written from the frame's number, and from x and y in centimetres. */
const table = (header, write) =>
  [header, ...FRAMES.map((f) => write(f, 100 + 40 * f, f))].join("\n");
const tracksOf = (text, options) =>
  readObservations(text, options).tracks.map(({ t, x, y }) => ({ t, x, y }));
const CM = { lengthUnit: "cm" };

test.each([
  "t,red_x,red_y,blue_x,blue_y",
  "t,x1,y1,x2,y2",
  "Time (s),X Red (cm),Y Red (cm),X Blue (cm),Y Blue (cm)",
  "t,x_{mass A},y_{mass A},x_{mass B},y_{mass B}",
  "t,cap.x_cm,cap.y_cm,rim.x_cm,rim.y_cm",
  "Video:Time(s),Video:X(cm),Video:Y(cm),Video:X Blue(cm),Video:Y Blue(cm)",
])("%s has two weights", (header) => {
  const text = table(`${header},X Velocity,Y Velocity`, (f, x, y) => [f / 10, x, y, x, y, 4, 0]);
  expect(tracksOf(text, CM)).toEqual([TRACK, TRACK]);
});

test("a box's two corners are not taken for two weights", () => {
  const text = table("id,t,x1,y1,x2,y2", (f, x, y) => [7, f / 10, x - 3, y - 3, x + 3, y + 3]);
  expect(() => tracksOf(text, CM)).toThrow(/--columns to say which/);
  expect(tracksOf(text, { ...CM, columns: "x=(x1+x2)/2,y=(y1+y2)/2" })).toEqual([TRACK]);
});

test.each([
  ["t,Left (cm),y (cm),bb_width (cm)", "x=left+bb_width/2", (f, x, y) => [f / 10, x - 3, y, 6]],
  ["t,Box left (cm),y (cm),Box", "x=box left+box/2", (f, x, y) => [f / 10, x - 3, y, 6]],
  ["t,x (cm),y (cm)", "y=-y", (f, x, y) => [f / 10, x, -y]],
  ["frame,u (px),y (cm)", "t=frame/10,x_m=max(u,0)/200", (f, x, y) => [f, 2 * x, y]],
  ["t,a,b,y\ns,cm,cm,cm", "x=a+b", (f, x, y) => [f / 10, x - 1, 1, y]],
  ["t,a,b,y (cm)", "x=$2+$3", (f, x, y) => [f / 10, `${x - 1} cm`, "1 cm", y]],
])("%s takes --columns %s", (header, columns, write) => {
  expect(tracksOf(table(header, write), { columns })).toEqual([TRACK]);
});

test.each([
  ["x=a+c", /--columns names "a\+c", but line 1 has only/],
  ["x=a+", /^columns: /],
  ["x=a+b", /mixes cm and mm/],
  ["x=a/(t-0.2)", /line 4.*#NUM!/],
])("--columns %s is refused", (columns, message) => {
  const text = table("t,a (cm),b (mm),y (cm)", (f, x, y) => [f / 10, x, 0, y]);
  expect(() => tracksOf(text, { columns })).toThrow(message);
});

test("a batch's column may be a formula too", async () => {
  const input = "left,right\n1,3\n4,8\n";
  expect(await output("batch - --columns offset=(left+right)/2 --only drift_m", { input })).toBe(
    await output("sweep --offset 2,6 --only drift_m"),
  );
});

test.each([
  (f) => `2024-05-01 12:00:01.${f}`,
  (f) => (f < 2 ? `2024-12-31T23:59:59.${8 + f}00Z` : `2025-01-01T00:00:00.${f - 2}00Z`),
  (f) => `2024-05-01T12:00:01.${f}00000+02:00`,
  (f) => `0 days 00:00:00.${f}00000`,
  (f) => `5/1/2024 1:00:00.${f} PM`,
  (f) => (f < 2 ? `31.12.2024 23:59:59,${8 + f}` : `01.01.2025 00:00:00,${f - 2}`),
  (f) => `1714564801.${f}`,
])("times may be dates: %s", (write) => {
  const [{ t }] = tracksOf(
    table("timestamp;x;y", (f, x, y) => `${write(f)};${x};${y}`),
    CM,
  );
  expect(t.map((time) => time - t[0])).toEqual(TRACK.t.map((time) => expect.closeTo(time, 9)));
});

test("the table may start below hundreds of lines of settings", () => {
  const settings = Array.from({ length: 300 }, (_, i) => `setting ${i},${i}\n`).join("");
  expect(tracksOf(settings + table("t,x,y", (f, x, y) => [f / 10, x, y]), CM)).toEqual([TRACK]);
});

test.each(["mu\n0.05\n", "mu offset\n0.05 5\n"])(
  "a legend far below %j is not its header",
  async (top) => {
    const input = `${top}${top.split("\n")[1].concat("\n").repeat(99)}#,mu,offset,crown\n`;
    expect(csvRows(await output("batch - --only drift_m", { input }))).toHaveLength(100);
  },
);

test("the first of many stacked tracks is kept, though its header ends another way", () => {
  const tables = ["t,x,y", ...Array(4).fill("t,x,y,")].map((header) =>
    table(header, (f, x, y) => [f / 10, x, y]),
  );
  expect(tracksOf(tables.join("\n"), CM)).toEqual(Array(5).fill(TRACK));
});

test("a named point may have its own times", () => {
  const header = "t Red (s),x Red,y Red,t Blue (ms),x Blue,y Blue";
  expect(
    tracksOf(
      table(header, (f, x, y) => [f / 10, x, y, 100 * f, x, y]),
      CM,
    ),
  ).toEqual([TRACK, TRACK]);
});

test("marked points above the tracks are passed over, though there are more of them", () => {
  const marks = Array.from({ length: 12 }, (_, i) => `mark ${i},0,${i},5\n`).join("");
  const text = `Name,Time,X,Y\n${marks}\n${table("t,x,y", (f, x, y) => [f / 10, x, y])}`;
  expect(tracksOf(text, CM)).toEqual([TRACK]);
});

test("a point with no time is a missing one too, and is named", () => {
  const text = `${table("t,x,y", (f, x, y) => [f / 10, x, y])}\n,5,5\n0.7,5,\n`;
  const notes = [];
  expect(tracksOf(text, { ...CM, onNote: (note) => notes.push(note) })).toEqual([TRACK]);
  expect(notes).toEqual([
    "left out 1 point with no time, on line 8",
    "left out 1 point with no position, on line 9",
  ]);
});

test("two frame columns that differ are asked about", () => {
  const text = table("frame,x,y,frame", (f, x, y) => [f, x, y, f + 1]);
  expect(() => tracksOf(text, { ...CM, fps: 10 })).toThrow(/repeats column 1/);
});

test.each([
  '<?xml version="1.0" encoding="UTF-8"?>\n<object class="org.opensourcephysics.TrackerPanel">',
  "<Document>\n<Version>3.16</Version>\n<ColumnCells>\n0.1\n0.2\n</ColumnCells>",
])("a project file is told to export its table", (text) => {
  expect(() => readObservations(text)).toThrow(/project file.*export its table/);
});

test.each([
  "offset,mu\n-,-\n-5,0.05\n",
  "|offset|mu|\n|:--|--:|\n|-5|0.05|\n",
  "offset mu\n------ ==\n-5 0.05\n",
])("a rule under a batch's header is no shot: %j", async (input) => {
  expect(await output("batch - --only drift_m", { input })).toBe(
    await output("sweep --offset -5 --mu 0.05 --only drift_m"),
  );
});

test.each([
  ["--mu 0.1", "wax\nfast\n", ["--mu has no effect, because every row gives its own"]],
  ["--short 9", "distance\n200\n", ["--short has no effect, because every row gives its own"]],
  ["--mu 0.1", "crown,mu\n0.01,\n0.01,0.05\n", []],
  ["--surface 0.001*y", "crown\n0.01\n", ['"crown" has no effect, because the surface formula']],
  ["--surface crown*(y/width)^2", "crown\n0.01\n", []],
  ["--let a=1", "a\n2\n", ['"a" has no effect, because no formula names a']],
  [
    "--solve angle=-3:3 --target y=0",
    "angle\n1\n",
    ['"angle" has no effect, because angle is solved'],
  ],
  ["--sheet a", "mu\n0.05\n", ["--sheet has no effect"]],
  ["--length-unit mm", "crown (in)\n0.01\n", ["--length-unit has no effect"]],
  ["--table 9ft", "table\n22ft\n", ["--table has no effect"]],
  ["--y-from left", "mu\n0.05\n", ["--y-from has no effect without --survey or --wax-map"]],
])("batch %s on %j names what is idle", async (flags, input, notes) => {
  const { stderr } = await shufflelab(`batch - --offset 5 ${flags}`, { input });
  expect(stderr.split("\n").filter((line) => line.includes("no effect"))).toEqual(
    notes.map((note) => expect.stringContaining(note)),
  );
});

test.each([[2500, 3], [quickOr(2500, 10_000), 0], ...quickOr([], [[7000, 3]])])(
  "%i scattered readings, placed to %i decimals, give their dish",
  (count, decimals) => {
    const random = seededRandom(count);
    const rows = Array.from({ length: count }, () => {
      const [x, y] = [random.between(0, 248), random.between(-10, 10)].map((at) =>
        Number(at.toFixed(decimals)),
      );
      return [x, y, 0.008 * (y / 10) ** 2];
    });
    const { y, values } = readSurvey(["x,y,height", ...rows].join("\n"));
    expect(values.slice(0, y.length)).toEqual(
      y.map((across) => expect.closeTo(0.0002032 * (across / 0.254) ** 2, 8)),
    );
  },
);

test.each([
  ["gap (thou),-9,0,9\n0,0,5,0\n240,0,-2,0\n", 3, 3, /cannot be negative/],
  ["x,y,gap\n0,-9,0\n0,9,-0.001\n240,-9,0\n240,9,0\n", 3, 3, /cannot be negative/],
  ["gap (thou),-9,0,9\n0,0,5,\n240,0,2,0\n", 2, 4, /^the reading is missing/],
  ["gap (thou),-9,0,9\n0,0,5,0\nfar,0,2,0\n", 3, 1, /^expected a number/],
])("a fault in %j is laid to its cell", (text, line, column, problem) => {
  expect(() => readSurvey(text)).toThrow(
    expect.objectContaining({ cell: { line, column, problem: expect.stringMatching(problem) } }),
  );
});

test.each([
  ["csv", (bytes) => csvRows(bytes).map(({ a }) => ({ a: a === "" ? null : a }))],
  ["parquet", (bytes) => parquetReadObjects({ file: new Uint8Array(bytes).buffer })],
  ["arrow", (bytes) => tableFromIPC(new Uint8Array(bytes)).toArray()],
])("an infinite result is empty in %s", async (format, read) => {
  const path = scratch()(`rows.${format}`);
  await output("sweep --let n=0,2 --column a=1/n --only a --out", path);
  expect(await read(readFileSync(path))).toEqual([{ a: null }, { a: 0.5 }]);
});
