import { expect, test } from "vitest";
import { KEYS, write } from "../../../web/app/store/records.ts";
import { rememberDisplaced, withFreed } from "../../../web/study/displaced.ts";
import { linkedStudy } from "../../../web/study/links.ts";
import { salvage } from "../../../web/study/salvage.ts";
import { movedTo, tableIn } from "../../../web/study/table-options.ts";
import { setCurrentTable, tableOn } from "../../../web/table/current.ts";
import { resized, savedNameOf } from "../../../web/table/saved.ts";

const options = (query) => [...new URLSearchParams(query)];
const query = (pairs) => pairs.map((pair) => pair.join("=")).join("&");

test.each([
  ["offset=3&table=12ft&unknown=1", "crown=0", "offset=3&unknown=1&crown=0"],
  ["mu=0.04,0.1&offset=3", "table=9ft&wax=fast", "mu=0.04,0.1&offset=3&table=9ft"],
  ["crown=0:0.01:9&offset=3", "survey=abc", "offset=-6:6:9&survey=abc"],
  ["offset=3&short=9&weight=200,0", "table=court", "offset=5&table=court"],
  ["surface=min(y,d)&let=d=1in&let=k=2", "crown=0", "let=k=2&crown=0"],
  ["let=n=1:4:4&let=k=2", "surface=n*y&let=n=3", "let=n=1:4:4&let=k=2&surface=n*y"],
  [
    "solve=mu=0.03:0.1&target=x=max(1m,2m)",
    "wax=fast&crown=0",
    "target=x=max(1m,2m)&crown=0&solve=mu=0.03:0.1",
  ],
  ["surface=d&let=d=1in&column=c=y/d", "crown=0", "let=d=1in&column=c=y/d&crown=0"],
])("%s, moved to the table %s, is %s", (page, table, moved) => {
  expect(query(movedTo(options(page), options(table)))).toBe(moved);
});

test("a table has a value for each constant of its formulas, even one that is only ever swept", () => {
  expect(query(tableIn(options("surface=d&let=d=0:2in:5")))).toBe("let=d=1in&surface=d");
  expect(query(tableIn(options("surface=d&let=d=0:2in:5"), options("let=d=3in")))).toBe(
    "let=d=3in&surface=d",
  );
});

test("a parameter that is solved for keeps its value in the current table", () => {
  expect(query(tableIn(options("solve=mu=0.03:0.1"), options("mu=0.05")))).toBe("mu=0.05");
});

test("a page's table takes the values that the page varies from the current one", () => {
  const page = options("mu=0.04,0.1&tilt=0.001&offset=3&friction=n&let=n=2&let=k=1");
  expect(query(tableIn(page, options("wax=fast&crown=0")))).toBe(
    "friction=n&let=n=2&tilt=0.001&wax=fast",
  );
});

test("another size keeps the crown, the wax and an unsaved survey, and a court keeps its own", () => {
  const plank = options("crown=0.004&length=200&mu=0.05");
  setCurrentTable(plank);
  expect(query(resized(plank, "12ft"))).toBe("crown=0.004&mu=0.05&table=12ft");
  expect(query(resized(options("survey=abc"), "9ft"))).toBe("survey=abc&table=9ft");
  const court = resized(plank, "court");
  expect(query(court)).toBe("table=court");
  setCurrentTable(court);
  expect(query(resized(court, "9ft"))).toBe("crown=0.004&mu=0.05&table=9ft");
});

test("the picker names the table that was picked, even where the page varies what tells it apart", () => {
  const table = (mu) => ({
    length: 5.08,
    width: 0.508,
    crown: 0,
    tilt: 0,
    grade: 0,
    mu,
    muSlope: 0,
  });
  void write(
    Object.entries({ A: 0.04, B: 0.1, C: 0.1 }).map(([name, mu]) => [
      KEYS.savedTable + name,
      table(mu),
    ]),
  );
  const spelt = "length=200&width=20&crown=0&tilt=0&grade=0&mu-slope=0";
  for (const [name, mu] of [
    ["C", 0.1],
    ["B", 0.1],
    ["A", 0.04],
  ]) {
    setCurrentTable(options(`${spelt}&mu=${mu}&name=${name}`));
    expect(savedNameOf(tableOn(options(`${spelt}&mu=0.03:0.12:9`)))).toBe(name);
  }
  expect(savedNameOf(options(`${spelt}&mu=0.041`))).toBeUndefined();
});

test("a value that is varied for a while comes back, and so does its rival", () => {
  setCurrentTable(options("wax=fast"));
  const steps = [
    "offset=-3&speed=3&wax=fast",
    "offset=2:8&short=3:24&mu=0.04:0.1",
    "offset=1:2&short=3:24&mu=0.04:0.1",
  ].map(options);
  rememberDisplaced("page", steps[0], steps[1]);
  rememberDisplaced("page", steps[1], steps[2]);
  expect(query(withFreed("page", steps[2], options("angle=1")))).toBe(
    "angle=1&offset=-3&speed=3&wax=fast",
  );
});

test.each([
  ["table=12ft&offset=12&crown=0.004", "table=12ft&crown=0.004"],
  ["mu=0&angle=1&crown=deep&spin=2", "angle=1&spin=2"],
  ["angle=1&colour=red&spin=2", "angle=1&spin=2"],
  ["let=a=1&let=b=much&angle=1", "let=a=1&angle=1"],
  ["offset=12", "offset=5"],
])("of the link %s, %s can be used", (link, good) => {
  const read = (pairs) => linkedStudy("shot", pairs);
  expect(query(salvage(options(link), options("offset=5"), read).options)).toBe(good);
});

test.each(["shot", "sweep", "sensitivity", "scatter"])(
  "a %s link with an impossible plank is refused before it is run",
  (kind) => {
    expect(() => linkedStudy(kind, options("surface=crown*sqrt(y/half_width)"))).toThrow(
      /^surface: the height is not a number/,
    );
  },
);
