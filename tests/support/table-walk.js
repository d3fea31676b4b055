// A seeded walk through links, tabs, Back, Play and the views of My table. It keeps its own note of
// the user's table, changed only when it asks. Each screen shows that table, or says that it does not.

import fc from "fast-check";
import { readFileSync } from "node:fs";
import { expect, vi } from "vitest";
import { fixture } from "./files.js";
import { addressOf, click, goTo, secondTab } from "./site.js";
import { fitLog, picker, saveAs } from "./table-page.js";
import { PATIENCE_MS } from "./browser.js";

const PAGES = ["Sweep", "Shot", "Sensitivity", "Centre line", "My table", "Play"];
const LINKS = [
  "#/shot?table=14ft&offset=2",
  "#/shot?offset=-1",
  "#/sweep?offset=-4:4:5&tilt=0.003",
  "#/sensitivity?offset=3&table=18ft&mu=0.1",
  "#/table?table=20ft&tilt=0.0005&view=fit",
  "#/play?table=18ft&opponent=person",
];
const VIEWS = ["Survey", "Try a change", "Fit to shots", "A warped plank"];
/** Of the playing surface, in inches. A table is 16 in longer. */
const lengthOf = (size = "22ft") => 12 * parseInt(size) - 16;

/** What an address says of its table. It leaves out what it varies, and shots but on My table. */
function tableAt(address) {
  const link = Object.fromEntries(new URLSearchParams(address.split("?")[1]));
  const { length = lengthOf(link.table), tilt = 0, mu = "0.07", shots = "none" } = link;
  return {
    length: Number(length),
    tilt: Number(tilt),
    ...(!/[,:]/.test(mu) && (link.mu || !address.includes("#/sweep")) && { mu: Number(mu) }),
    ...(address.includes("#/table") && { shots }),
  };
}

/** Home has shots and their fit, Pub has neither, and a game on a tilted plank is in its second frame. */
async function furnish(page) {
  await page.evaluate(
    (game) => (localStorage["shufflelab.game"] = game),
    readFileSync(fixture("engine-3/games/house.json"), "utf8"),
  );
  await page.goto(new URL("#/table?table=20ft&tilt=0.001&mu=0.09", page.url()).href);
  await saveAs(page, "Pub");
  const Pub = tableAt(await addressOf(page));
  await page.goto(new URL("#/table?view=fit&free=mu", page.url()).href);
  await fitLog(page);
  await saveAs(page, "Home");
  return { Pub, Home: tableAt(await addressOf(page)) };
}

export async function tableWalk(firstTab, seed, steps) {
  const draws = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 4 * steps });
  const pick = (choices) => choices[draws.pop() % choices.length];
  let page = firstTab;
  const agree = (tab) => tab.on("dialog", (dialog) => dialog.accept());
  agree(page);
  const saved = await furnish(page);
  let mine = saved.Home;
  let here = mine;
  const isMine = () => Object.keys(here).every((key) => here[key] === mine[key]);
  const visit = (link) => page.goto(new URL(link, page.url()).href);
  const unfoldAll = () =>
    page.evaluate(() => document.querySelectorAll("details").forEach((it) => (it.open = true)));
  const menu = (title) => goTo(page, title).then(() => ({ isMine: true }));

  /** Each acts, and says what must then be on screen. */
  const moves = {
    menu: () => menu(pick(PAGES)),
    async link() {
      const link = pick(LINKS);
      await visit(link);
      return { table: tableAt(link) };
    },
    async tab() {
      const [old, link] = [page, pick(LINKS)];
      page = agree(await secondTab(old, link));
      await old.close();
      return { table: tableAt(link) };
    },
    async back() {
      if (!(await page.evaluate(() => navigation.canGoBack))) return moves.menu();
      await page.goBack();
      return {};
    },
    reload: () => page.reload().then(() => ({ table: here })),
    async playedShot() {
      await goTo(page, "Play");
      await page.locator("summary", { hasText: "Frame 2" }).click();
      await page.getByLabel("Open on the Shot page: frame 2, shot 1").click();
      return { table: { tilt: -0.0004 } };
    },
    async view() {
      await goTo(page, "My table");
      const view = pick(VIEWS);
      if (view === "A warped plank") await click(page, "Survey");
      await click(page, view);
      // A fit that gave the table its values would do so as it finished.
      if (view === "Fit to shots") await page.locator(".tiles").waitFor();
      return { isMine: true };
    },
    async edit() {
      const tilt = pick([0.0002, -0.0006, 0.0008]);
      await page.getByLabel("Table", { exact: true }).waitFor({ state: "attached" });
      await unfoldAll();
      const field = page.getByRole("textbox", { name: "Tilt", exact: true });
      // A fit that frees the tilt has no field for it, and nor has a survey.
      if ((await field.count()) === 0) return moves.menu();
      if (isMine()) mine = { ...mine, tilt };
      await field.fill(`${1000 * tilt}mm/m`);
      await field.press("Enter");
      return { table: { ...here, tilt } };
    },
    async pickSaved() {
      const name = pick(Object.keys(saved));
      await unfoldAll();
      await picker(page).selectOption({ label: name });
      mine = saved[name];
      return { isMine: true };
    },
    async settle() {
      if (isMine() || here.mu === undefined) return moves.menu();
      const isAdopted = pick([true, false]);
      const label = isAdopted ? "Make it my table" : "Show mine";
      await page.getByLabel("Another table").getByRole("button", { name: label }).click();
      if (isAdopted) mine = { shots: "none", ...here };
      return { isMine: true };
    },
  };

  const trail = [];
  let names = [];
  for (let step = 0; step <= steps; step++) {
    // Every move comes once before any comes again. The last step looks at the table itself.
    if (names.length === 0) names = [...Object.keys(moves), "menu", "view"];
    const [name] = names.splice(draws.pop() % names.length, 1);
    const expected = await (step < steps ? moves[name]() : menu("My table"));
    trail.push(`${name} ${new URL(await addressOf(page)).hash}`);
    const message = `seed ${seed}, after\n${trail.slice(-12).join("\n")}`;
    const check = async () => {
      const address = await addressOf(page);
      const title = address.includes("#/table") ? "my-table" : /#\/([\w-]*)/.exec(address)[1];
      expect((await page.title()).toLowerCase().replace(" ", "-")).toContain(title);
      here = tableAt(address);
      expect(here, message).toMatchObject(expected.table ?? {});
      if (expected.isMine) expect(mine, message).toMatchObject(here);
      expect(await page.getByLabel("Another table").count(), message).toBe(isMine() ? 0 : 1);
    };
    await vi.waitFor(check, { timeout: PATIENCE_MS });
  }
}
