// The reader's three rules: nothing is dropped in silence, no unit is guessed against the evidence,
// and ordinary files read.

import { expect, test } from "vitest";
import { INCH, inches, readObservations, readSurvey, readWaxMap } from "../../analysis/index.ts";
import { seededRandom } from "../../analysis/maths/statistics/random.ts";
import { output, refusal, shufflelab } from "../support/command.js";
import { csvRows } from "../support/files.js";

function notesOf(read, text, options) {
  const notes = [];
  read(text, { ...options, onNote: (note) => notes.push(note) });
  return notes;
}

const ROWS = ["0,-9,0.2", "0,9,0.3", "240,-9,0.1", "240,9,0.4"];
const survey = (header, extra = "") => [header, ...ROWS.map((row) => row + extra), ""].join("\n");
const IN_MM = readSurvey(survey("x (in),y (in),height (mm)"));
const drifts = async (input, flags = "") =>
  csvRows(await output(`batch - ${flags}`.trim(), { input })).map(({ drift_m }) => drift_m);

test("every column that is not used is named, and a clean file has no notes", () => {
  expect(notesOf(readSurvey, survey("x,y,height,who,", ",me,3"))).toEqual([
    'not used: "who" and column 5',
  ]);
  expect(notesOf(readSurvey, "gap (thou),-9,9,remark\n0,1,1,a\n240,1,1,\n")).toEqual([
    'not used: "remark"',
  ]);
  expect(notesOf(readWaxMap, survey("x,y,mu,day", ",1"))).toEqual(['not used: "day"']);
  expect(notesOf(readObservations, "offset,x,y,watch\n1,200,1,4.1")).toEqual([
    'not used: "watch"',
    "no column was read as the time; --columns can name one",
  ]);
  expect(notesOf(readSurvey, survey("x,y,height"))).toEqual([]);
});

test("every empty cell that took a default is counted", async () => {
  expect(notesOf(readObservations, "offset,x,y,t\n1,200,1,NA\n2,200,1,4\n3,200,1,")).toEqual([
    "there is no time on lines 2 and 4",
  ]);
  const input = `offset,mu,speed,distance\n${"1,NA,,200\n".repeat(5)}1,0.1,2,\n`;
  expect((await shufflelab("batch -", { input })).stderr.trim()).toBe(
    `shufflelab: standard input: "mu" is empty on lines 2, 3, 4 and 2 more, so the option's value or the default is used`,
  );
});

test("a near miss is asked about, and either answer is taken", async () => {
  const input = "shot,crown,ofset (in)\n1,0.01,5\n";
  expect(await refusal("batch -", { input })).toMatch(
    /column 3: is "ofset \(in\)" meant to be offset/,
  );
  expect(await drifts(input, "--columns offset=ofset")).toEqual(
    await drifts("crown,offset\n0.01,5"),
  );
  expect(await drifts(input, "--columns offset=")).toEqual([0]);
  expect(() => readSurvey(survey("x,y,hieght"))).toThrow(/"hieght" meant to be height/);
  expect(() => readSurvey(survey("x,y,gap,levle", ",0"))).toThrow(/"levle" meant to be level/);
});

test.each([
  ["the title", `Club table, heights in millimetres\n${survey("x (in),y (in),height")}`],
  ["a comment", `${survey("x (in),y (in),z")}# z: mm`],
  ["R's heading", survey('"x..in.","y..in.","height..mm."')],
])("a unit stated in %s is used", (_, text) => {
  expect(readSurvey(text)).toEqual(IN_MM);
});

test.each([
  [`${survey("x,y,height")}# all in mm`, /line 6 says "# all in mm"/],
  [survey("x,y,height,unit", ",mm"), /column 4 says "units: mm"/],
  [survey("x,y,height,error (mm)", ",0.01"), /column 4 says "error \(mm\)"/],
  ["Deviation mm,-9,9\n0,0.1,0.2\n240,0.1,0.2", /the corner says "Deviation mm"/],
  [`heights in cm\n${survey("x,y,height")}# heights in mm`, /expected one unit for height/],
])("a unit that may apply is asked about: %#", (text, message) => {
  expect(() => readSurvey(text)).toThrow(message);
});

test("a size in a comment is noted, and changes nothing", () => {
  const text = `${survey("x,y,height")}# a 3 mm chip here`;
  expect(readSurvey(text)).toEqual(readSurvey(survey("x,y,height")));
  expect(notesOf(readSurvey, text)).toEqual([expect.stringMatching(/in inches, though line 6/)]);
});

test("a batch's units are held to the same evidence", async () => {
  expect(await drifts("# offsets in mm\noffset\n127")).toEqual(await drifts("offset\n5"));
  for (const input of [
    "crown (mm),offset\n0.2,5",
    "offset\n5mm\n4",
    "offset\n5\n# mm",
    `offset\n${"1.25000000000000000000000000000000000000000000000000\n".repeat(7000)}# in mm\n`,
  ]) {
    const { status, stderr } = await shufflelab("batch -", { input });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/offset has no unit/)]);
  }
  const { stderr } = await shufflelab("batch -", { input: "crown,offset (mm)\n0.012,100" });
  expect(stderr).toMatch(/read crown in inches/);
});

test.each([
  ["R's write.table", '"crown" "offset"\n"1" 0.01 5\n"2" 0.02 -3\n', ""],
  ["R's write.csv2", '"";"crown";"offset"\n"1";0,01;5\n"2";0,02;-3\n', ""],
  ["NumPy with commas", "# crown,offset\n1.0e-02,5.0e+00\n2.0e-02,-3.0e+00\n", ""],
  ["NumPy with no header", "1.0e-02 5.0e+00\n2.0e-02 -3.0e+00\n", "--columns crown=1,offset=2"],
  ["a row of dashes for units", "crown,offset\n-,-\n0.01,5\n0.02,-3\n", ""],
  ["a column headed #", "# crown offset\n7 0.01 5\n8 0.02 -3\n", ""],
])("a batch from %s", async (_, input, flags) => {
  expect(await drifts(input, flags)).toEqual(await drifts("crown,offset\n0.01,5\n0.02,-3"));
});

test.each(["4.16", "0:04.16", "00:00:04.160", '"0:04,16"'])("a stopwatch's %s", (time) => {
  expect(readObservations(`offset,x,y,time\n1,200,1,${time}`).log[0].time).toBe(4.16);
});

test.each([
  "height (mm),0,240\n-9,0.2,0.1\n9,0.3,0.4",
  "y (in) \\ x (ft) \\ height (mm),0,20\n-9,0.2,0.1\n9,0.3,0.4",
])("a matrix may have x across the top: %#", (text) => {
  expect(readSurvey(text, { lengthUnit: "in" })).toEqual(IN_MM);
});

test("positions placed by hand are moved onto lines, and a hole among them is still a hole", () => {
  const random = seededRandom(3);
  const rows = [0, 80, 160, 240].flatMap((x) =>
    [-9, -3, 3, 9].map((y) =>
      [x + random.between(-0.1, 0.1), y + random.between(-0.03, 0.03), y].join(),
    ),
  );
  const text = (some) => ["x,y,height (thou)", ...some].join("\n");
  const { x, values } = readSurvey(text(rows));
  expect(x.map((at) => Math.round(at / INCH) + 0)).toEqual([0, 80, 160, 240]);
  expect(values.slice(4, 8)).toEqual([-0.009, -0.003, 0.003, 0.009].map(inches));
  expect(notesOf(readSurvey, text(rows))).toEqual([expect.stringMatching(/onto 4 by 4 lines/)]);
  expect(() => readSurvey(text(rows.toSpliced(5, 1)))).toThrow(/is missing/);
});

test.each([
  [
    "a dish whose crown changes",
    40,
    (x, y) => (8 + x / 40) * (y / 10) ** 2 + 0.4 * y + x / 100,
    0.001,
  ],
  ["a wavy plank", 400, (x, y) => 8 * (y / 10) ** 4 + 3 * Math.sin(x / 40), 0.5],
])("scattered readings give %s", (_, count, thouAt, allowed) => {
  const random = seededRandom(4);
  const rows = Array.from({ length: count }, () => [
    random.between(0, 248),
    random.between(-10, 10),
  ]);
  const text = ["x,y,height (thou)", ...rows.map(([x, y]) => [x, y, thouAt(x, y)].join())].join(
    "\n",
  );
  const { x, y, values } = readSurvey(text);
  const misses = x.flatMap((along, i) =>
    y.map(
      (across, j) => (1000 * values[i * y.length + j]) / INCH - thouAt(along / INCH, across / INCH),
    ),
  );
  expect(Math.hypot(...misses) / Math.sqrt(misses.length)).toBeLessThan(allowed);
  expect(notesOf(readSurvey, text)).toEqual([expect.stringMatching(/lie on no grid/)]);
});

test("readings along one diagonal are no survey", () => {
  const rows = Array.from({ length: 20 }, (_, i) => [12 * i, i - 9.5, 0].join());
  expect(() => readSurvey(["x,y,height", ...rows].join("\n"))).toThrow(/none is near x =/);
});

test("a stated unit of time, speed or slope is used too", async () => {
  expect(await drifts("# speed in cm/s\noffset,speed\n5,150")).toEqual(
    await drifts("offset,speed\n5,1.5"),
  );
  expect(readObservations("offset,x,y,t\n1,200,1,4160\n# times in ms").log[0].time).toBe(4.16);
  const { tracks } = readObservations("# t in ms\nt,x,y\n0,6,1\n100,50,1\n200,90,1\n300,99,1");
  expect(tracks[0].t).toEqual([0, 0.1, 0.2, 0.3]);
  expect(readSurvey(`${survey("x,y,gap,level", ",2")}# level in mm/m`)).toEqual(
    readSurvey(survey("x,y,gap,level (mm/m)", ",2")),
  );
});

test("a heading may show a clock's form or spell out per, and the word in is not always a unit", () => {
  expect(readObservations("offset,x,y,Time (mm:ss)\n1,200,1,0:04.1").log[0].time).toBe(4.1);
  expect(readSurvey(survey("x,y,gap,level_mm_per_m", ",2"))).toEqual(
    readSurvey(survey("x,y,gap,level (mm/m)", ",2")),
  );
  const text = `Heights (in the morning)\n${survey("x (in),y (in),height")}`;
  expect(readSurvey(text, { lengthUnit: "mm" })).toEqual(IN_MM);
});

test.each([
  ["a column of units with no heading", survey("x,y,height,", ",mm")],
  ["a column of units under any heading", survey("x,y,height,UoM", ",mm")],
  ["a note", survey("x,y,height,note", ",dial reads mm")],
  ["a note beside the header", survey("x,y,height,,all in mm")],
  ["a note beside a matrix", "height,-9,9,mm\n0,0.2,0.3\n240,0.1,0.4"],
  ["a German title", `Höhen in Millimeter\n${survey("x,y,height")}`],
  ["a Spanish title", `alturas en milímetros\n${survey("x,y,height")}`],
  ["a metric gauge", `Metric dial\n${survey("x,y,height")}`],
])("inches are not assumed against %s", (_, text) => {
  expect(() => readSurvey(text)).toThrow(/has no unit, and .* says/);
});

test("a column's own unit is read from its neighbour or after a slash, and initials are none", () => {
  expect(readSurvey(survey("x (in),y (in),height,height unit", ",mm"))).toEqual(IN_MM);
  expect(readSurvey(survey("x/in,y/in,height/mm"))).toEqual(IN_MM);
  expect(readSurvey(survey("x,y,height,who", ",MM"))).toEqual(readSurvey(survey("x,y,height")));
});

test("a matrix that has been through R is read, unless R only numbered its columns", () => {
  const matrix = (header) => `${header}\n0,0.1,0,0.3\n240,0.2,0,0.4`;
  const fromR = matrix('"height","X.9.5","X0","X9.5"');
  expect(readSurvey(fromR)).toEqual(readSurvey(matrix("height,-9.5,0,9.5")));
  expect(notesOf(readSurvey, fromR)).toEqual([`read "X.9.5" as R's name for -9.5`]);
  expect(() => readSurvey(matrix('"height","X1","X2","X3"'))).toThrow(/no header/);
});
