// What the release with engine version 3 kept in a browser, linked to and exported.

import { readFileSync } from "node:fs";
import { expect, inject, test } from "vitest";
import { compareStudy, openLab, readFigure, readStudy } from "../../analysis/index.ts";
import { fixture } from "../support/files.js";
import { statusOn, storedGame, usePlay } from "../support/play.js";
import { click, downloaded, valueOf } from "../support/site.js";

const open = usePlay();
const read = (name) => readFileSync(fixture(`engine-3/${name}.json`));
const STORED = JSON.parse(read("browser"));
const visit = (page, link) => page.goto(new URL(link, page.url()).href);

async function expectStudy(page, name) {
  const saved = readStudy(read(`linked/${name}`));
  const lab = openLab({ workers: 1 });
  const result = await lab.run(saved.study).finally(() => lab.close());
  expect(compareStudy(saved, result).ok, name).toBe(true);
  await page.getByText(`digest ${result.digest.slice(0, 12)}`).waitFor();
}

async function expectAllKept(page) {
  await visit(page, "#/play");
  await expect.poll(() => statusOn(page)).toBe(STORED.situation);
  expect((await storedGame(page)).frames).toEqual(JSON.parse(read("games/house")).frames);

  await visit(page, "#/figure");
  const figure = readFileSync(await downloaded(page, "Save figure"));
  expect(readFigure(figure)).toEqual(readFigure(read("linked/figure")));

  await visit(page, "#/hanger");
  await valueOf(page, "Overhang").toBe("0.6");

  await visit(page, STORED.links[1].link);
  await expectStudy(page, "batch");

  await visit(page, "#/shot?offset=5");
  await page.getByLabel("Table", { exact: true }).selectOption({ label: "The Crown & Anchor" });
  await expectStudy(page, "shot-surveyed");

  await visit(page, STORED.fit);
  await expect
    .poll(() => page.getByLabel("Paste tracks or a log").inputValue())
    .toBe(readFileSync(fixture("released/inputs/stopwatch.csv"), "utf8"));
  await expect.poll(() => page.locator(".table-values").textContent()).toMatch(/0\.070/);
}

function store({ localStorage: items, indexedDB: { name, version, store: shelf, records } }) {
  Object.assign(localStorage, items);
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    const values = opening.result.createObjectStore(shelf);
    for (const [key, value] of Object.entries(records)) values.put(value, key);
  };
  return new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
}

test("its storage and its links open whole", async () => {
  const page = await open("", {
    async prepare(blank) {
      await blank.route("**/blank", (route) => route.fulfill({ contentType: "text/html" }));
      await blank.goto(new URL("blank", inject("siteUrl")).href);
      await blank.evaluate(store, STORED);
    },
  });
  await expectAllKept(page);
  for (const { link, study } of STORED.links) {
    await visit(page, link);
    await expectStudy(page, study);
  }
  await visit(page, STORED.figure);
  const figure = readFileSync(await downloaded(page, "Save figure"));
  expect(readFigure(figure)).toEqual(readFigure(read("linked/figure")));
});

// workspace.test.js imports an older release's.
test("[long] its workspace imports whole", async () => {
  const page = await open("");
  page.on("dialog", (dialog) => dialog.accept());
  await visit(page, "#/numbers");
  await click(page, "Workspace");
  await page
    .locator("#workspace input[type=file]")
    .setInputFiles(fixture("engine-3/workspace.json"));
  await page.getByText("Imported 1 saved table").waitFor();
  await page.reload();
  await expectAllKept(page);
});
