import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { draft } from "../../../web/app/store/drafts.ts";
import { remember } from "../../../web/app/store/page-memory.ts";
import { KEYS, recordAt, recordsUnder, write } from "../../../web/app/store/records.ts";
import { beginStep, change, redo, undo, undoable } from "../../../web/app/store/undo.ts";
import { unusedKeys } from "../../../web/app/store/unused.ts";
import {
  mergeWorkspace,
  readWorkspace,
  writeWorkspace,
} from "../../../web/app/store/workspace-file.ts";
import { fixture } from "../../support/files.js";

/** As in a browser, its items are its own properties. */
class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

function empty() {
  vi.stubGlobal("localStorage", new Storage());
  void write(recordsUnder("").map(([key]) => [key, undefined]));
  beginStep({ label: "a test" });
}
beforeEach(empty);

test("a step is undone and redone whole, and one that changes nothing is not counted", () => {
  undoable("first", [["a", 1]]);
  undoable("second", [["a", 2]]);
  change([
    ["a", 3],
    ["b", 4],
  ]);
  undoable("idle", [["a", 3]]);
  expect(undo().label).toBe("second");
  expect(recordsUnder("")).toEqual([["a", 1]]);
  redo();
  expect(recordsUnder("")).toEqual([
    ["a", 3],
    ["b", 4],
  ]);
  undo();
  undoable("another way", [["a", 5]]);
  expect(redo()).toBeUndefined();
});

test("undo leaves what another tab has changed since", () => {
  undoable("saving", [
    ["a", 1],
    ["b", 1],
  ]);
  void write([["a", 2]]);
  undo();
  expect(recordsUnder("")).toEqual([["a", 2]]);
});

test("typing in one field is one step", () => {
  const [first, second] = ["first", "second"].map((name) => draft("page", name));
  first.value = "kept";
  for (const text of ["a", "ab", "abc"]) second.value = text;
  undo();
  expect([first.value, second.value]).toEqual(["kept", undefined]);
});

test("readings are unused once neither a page nor the link names them", () => {
  void write(["aaa", "bbb", "ccc"].map((id) => [KEYS.grid + id, {}]));
  remember("shot", { options: [["survey", "aaa"]] });
  expect(unusedKeys("#/sweep?survey=bbb")).toEqual([`${KEYS.grid}ccc`]);
});

test("a workspace of version 1 is imported whole, and exported as it came, with nobody else's keys", () => {
  const text = readFileSync(fixture("workspaces/v1.json"), "utf8");
  localStorage.setItem("another-app", "its own");
  expect(mergeWorkspace(readWorkspace(text))).toMatch(/^Imported 2 saved tables/);
  expect(localStorage.getItem("shufflelab.game")).toContain("shufflelab-game");
  const { records, local } = JSON.parse(text);
  expect(JSON.parse(writeWorkspace())).toMatchObject({ format: "shufflelab-workspace" });
  const { "shufflelab.current-table.v1": table, ...others } = records;
  expect(readWorkspace(writeWorkspace())).toEqual({
    records: { ...others, [KEYS.currentTable]: table },
    local,
  });
});

test.each([
  ["the current table takes its shots and name", [["mu", "0.05"]], undefined, 3],
  ["it stays on its own", [["tilt", "0.001"]], "kept", 1],
])("My table was apart in version 1: %s", (_, options, apart, count) => {
  const own = Object.entries({ mu: "0.05", name: "Pub", shots: "0123456789ab" });
  const old = {
    "shufflelab.current-table.v1": { options },
    [`${KEYS.page}table`]: { options: own, table: [] },
  };
  const file = { format: "shufflelab-workspace", version: 1, records: old, local: {} };
  const { records } = readWorkspace(JSON.stringify(file));
  expect(records[KEYS.currentTable].options).toHaveLength(count);
  expect(records[`${KEYS.page}table`]).toEqual({ options: own, apart });
});

test("an import keeps both tables of one name, adds none twice, and can be undone, game and all", () => {
  const key = `${KEYS.savedTable}Pub`;
  void write([[key, { mu: 0.05 }]]);
  localStorage.setItem("shufflelab.game", "mine");
  const file = {
    records: { [key]: { mu: 0.1 }, [`${key} (2)`]: { mu: 0.2 } },
    local: { "shufflelab.game": "theirs" },
  };
  expect(mergeWorkspace(file)).toContain('"Pub (3)"');
  mergeWorkspace(file);
  expect(Object.fromEntries(recordsUnder(key))).toEqual({
    [key]: { mu: 0.05 },
    [`${key} (2)`]: { mu: 0.2 },
    [`${key} (3)`]: { mu: 0.1 },
  });
  undo();
  expect([recordsUnder("").length, recordAt(key), { ...localStorage }]).toEqual([
    1,
    { mu: 0.05 },
    { "shufflelab.game": "mine" },
  ]);
});

test("an import names a table that it cannot offer", () => {
  const records = { [`${KEYS.savedTable}Bad`]: { mu: "slick" }, [`${KEYS.savedTable}Good`]: {} };
  expect(mergeWorkspace({ records, local: {} })).toMatch(
    /^Imported 1 saved table,.*Damaged.*"Bad"/,
  );
});

test.each([
  [{ format: "shufflelab-study" }, /expected a saved workspace/],
  [{ version: 3 }, /format version 3/],
  [{ local: { other: "x" } }, /damaged at local.other/],
  [
    { records: { [`${KEYS.page}shot`]: { options: "offset=5" } } },
    /damaged at records.*shot.options/,
  ],
])("a workspace with %j is refused", (changes, message) => {
  const file = { format: "shufflelab-workspace", version: 1, records: {}, local: {}, ...changes };
  expect(() => readWorkspace(JSON.stringify(file))).toThrow(message);
});
