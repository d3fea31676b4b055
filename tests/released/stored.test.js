// Version 0.1.0 wrote these files. They must open whole, for good: never write them again.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readGame, writeGame } from "../../analysis/features/games/saved-game.ts";
import { readStudy, writeStudy } from "../../analysis/features/saved-study.ts";
import { readSavedTable, writeTable } from "../../analysis/tables/saved-table.ts";
import { gameAt, playTurn } from "../../analysis/features/games/game.ts";
import { fixture } from "../support/files.js";
import { withinPromise } from "../support/released.js";

const filesIn = (folder) =>
  readdirSync(fixture(`released/${folder}`)).map((name) => {
    const bytes = readFileSync(fixture(`released/${folder}/${name}`));
    return [name, bytes, JSON.parse(bytes)];
  });

test.each(filesIn("studies"))("the study %s opens whole, and saves again", (_, bytes, stored) => {
  const { study, digest, figure, sample } = readStudy(bytes);
  expect(study).toMatchObject(stored.study);
  expect([digest, figure, sample]).toEqual([stored.digest, stored.figure, stored.sample]);
  // Saving computes the sample afresh.
  expect(readStudy(writeStudy(study, { digest }, { figure }))).toMatchObject({
    study,
    digest,
    sample: sample.map(({ accuracy_m, ...shot }) =>
      // Friction between a wax map's readings has been corrected, and a disc was good only to 1e-6 m.
      study.shot.waxMap
        ? { index: shot.index }
        : withinPromise(shot, study.shot.spinModel === "coupled" ? 1e-6 : accuracy_m),
    ),
  });
});

test("a coupled study opens with its centre of mass at its base, as it was run", () => {
  const { study } = readStudy(readFileSync(fixture("released/studies/shot-coupled.json")));
  expect(study.shot).toMatchObject({ spinModel: "coupled", centreHeight: 0 });
  const saved = writeStudy(
    { kind: "shot", shot: { spinModel: "coupled" } },
    { digest: "0".repeat(64) },
  );
  expect(readStudy(saved).study.shot).toEqual({ spinModel: "coupled" });
});

test.each(filesIn("tables"))("the table %s opens whole, and saves again", (_, bytes, stored) => {
  const saved = readSavedTable(bytes);
  expect(saved).toMatchObject({ name: stored.name, table: stored.table });
  const values = Object.keys(stored.table).filter((key) => key !== "table");
  expect(saved.origins).toEqual(Object.fromEntries(values.map((key) => [key, "unknown"])));
  expect(readSavedTable(writeTable(saved.name, saved.table, saved))).toEqual(saved);
});

test.each(filesIn("games"))("the game %s opens whole, and saves again", (_, bytes, stored) => {
  const game = readGame(bytes);
  const { terms, players, seed, frames } = stored;
  expect(game).toMatchObject({ terms, players, seed, frames });
  expect(readGame(writeGame(game))).toEqual(game);
});

// A game keeps where its weights lay, so one on a wax map opens as it was although that friction has been corrected.
const REPLAYED = filesIn("games").filter(([, , { terms }]) => !terms.table.waxMap);

test.each(REPLAYED)("each turn of %s plays out as it did", (_, bytes, stored) => {
  const game = readGame(bytes);
  const LATE_SECONDS = 60;
  // A collision magnifies what the engines differ by, so each turn starts from the stored layout.
  const AFTER_COLLISIONS = 1e-7;
  stored.frames.forEach(({ turns }, frame) =>
    turns.forEach(({ release }, turn) => {
      const played = playTurn(gameAt(game, frame, turn), release, release ? 0 : LATE_SECONDS);
      const expected = gameAt(game, frame, turn + 1).frames[frame];
      expect(played.frames[frame]).toMatchObject(withinPromise(expected, AFTER_COLLISIONS));
    }),
  );
});
