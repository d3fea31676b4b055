// The release with engine version 3 wrote these files. They must open whole, for good: never write them again.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readGame, writeGame } from "../../analysis/features/games/saved-game.ts";
import { readSavedTable } from "../../analysis/tables/saved-table.ts";
import { readFigure, readStudy, STUDY_KINDS, writeFigure } from "../../analysis/index.ts";
import { output } from "../support/command.js";
import { csvRows, fixture, scratch } from "../support/files.js";
import { withinPromise } from "../support/released.js";

const filesIn = (folder) =>
  readdirSync(fixture(`engine-3/${folder}`))
    .filter((name) => name.endsWith(".json"))
    .map((name) => {
      const path = fixture(`engine-3/${folder}/${name}`);
      return [name, readFileSync(path), JSON.parse(readFileSync(path)), path];
    });

test("there is a study of each kind but the fit, which has tests of its own", () => {
  const kinds = new Set(filesIn("studies").map(([, , { study }]) => study.kind));
  const RELEASED = "batch centre-line hanger scatter sensitivity shot survey sweep".split(" ");
  expect([...kinds]).toEqual(expect.arrayContaining(RELEASED));
  expect(STUDY_KINDS).toEqual(expect.arrayContaining(RELEASED));
});

test.each(filesIn("studies"))(
  "the study %s opens whole, and repeats",
  async (_, bytes, stored, path) => {
    const { study, digest, figure, units = "inches" } = readStudy(bytes);
    expect(study).toMatchObject(stored.study);
    expect([digest, figure, units]).toEqual([
      stored.digest,
      stored.figure,
      stored.units ?? "inches",
    ]);
    // `run` exits with 1 unless the results agree with the saved ones.
    await output("run", path);
  },
);

test.each(filesIn("tables"))("the table %s opens whole", (_, bytes, { name, table, origins }) => {
  expect(readSavedTable(bytes)).toMatchObject({ name, table, origins });
});

test.each(filesIn("games"))("the game %s opens whole, and saves again", (_, bytes, stored) => {
  const game = readGame(bytes);
  const { terms, players, names, firstPlayer, seed, frames } = stored;
  expect(frames[0].turns.length).toBeGreaterThan(1);
  expect(game).toMatchObject({ terms, players, names, firstPlayer, seed, frames });
  expect(readGame(writeGame(game))).toEqual(game);
});

test.each(filesIn("figures"))(
  "the figure %s opens whole, and has the same data",
  async (name, bytes, { panels }, path) => {
    const figure = readFigure(bytes);
    expect(figure).toMatchObject({ panels });
    expect(readFigure(writeFigure(figure))).toEqual(figure);
    const at = scratch();
    await output("render --format csv --out-dir", at(), path);
    const [now, then] = [at(name), path].map((file) =>
      csvRows(readFileSync(file.replace(/json$/, "csv"), "utf8")),
    );
    expect(now).toMatchObject(withinPromise(then, 1e-9));
  },
);
