// Where the kernel cannot run, its twin takes over, and nothing claims to have compared the two.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PAGES } from "../../web/app/pages.ts";
import { someOf } from "../support/cases.js";
import { MAIN, output } from "../support/command.js";
import { move, turnsOn, usePlay } from "../support/play.js";
import { downloaded, drawn, useSite } from "../support/site.js";
import { LOG, paste } from "../support/table-page.js";

const open = useSite();
const openPlay = usePlay();

const REFUSE_WASM = `
WebAssembly.validate = () => false;
WebAssembly.Module = function () { throw new WebAssembly.CompileError("no SIMD"); };
`;

async function prepare(page) {
  await page.addInitScript(REFUSE_WASM);
  await page.context().route("**/assets/worker-*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: REFUSE_WASM + (await response.text()) });
  });
}

test.each(
  someOf(
    PAGES.map(({ name }) => name),
    1,
  ),
)("the %s page opens, and says why it is slow", async (name) => {
  const page = await open(`#/${name}`, { prepare, viewport: { width: 420, height: 700 } });
  await page.locator("main h1").waitFor();
  if (name !== "play" && name !== "numbers") await drawn(page);
  await page.getByText("shots run on the kernel's TypeScript twin").waitFor();
  expect(await page.getByRole("alert").allTextContents()).toEqual([]);
});

test("[long] Play makes the same moves, the computer's too", async () => {
  const games = [];
  for (const options of [{}, { prepare }]) {
    const page = await openPlay("seed=1&opponent=expert", options);
    while ((await turnsOn(page)).length < 2) {
      await page.locator(".situation:not([data-phase=think])").waitFor();
      await move(page);
    }
    games.push((await turnsOn(page)).slice(0, 2));
  }
  expect(games[1]).toEqual(games[0]);
});

test("[long] My table fits a log to the same values", async () => {
  const fits = [];
  for (const options of [{}, { prepare }]) {
    const page = await open("#/table?view=fit", options);
    await paste(page, readFileSync(LOG, "utf8"), "tracks or a log");
    await page.locator(".tiles").waitFor();
    fits.push(await page.locator(".tiles").textContent());
  }
  expect(fits[1]).toBe(fits[0]);
});

test("a sweep downloads the same file", async () => {
  const page = await open("#/sweep?crown=0:0.016:5&offset=5", { prepare });
  expect(readFileSync(await downloaded(page, "Download CSV"), "utf8")).toBe(
    await output("sweep --crown 0:0.016:5 --offset 5"),
  );
});

test("[long] the centre line's page shows one engine, and does not pass the comparison", async () => {
  const page = await open("#/centre-line", { prepare });
  const twin = page.locator(".checks li", { hasText: "Wasm equals" }).first();
  expect(await twin.textContent()).toMatch(/^fail.*cannot be checked/);
  expect(await page.locator(".bit-finding").textContent()).toMatch(/64 bits is zero\.$/);
  expect(await page.getByText("engines agree").count()).toBe(0);
});

test("under a Node with no WebAssembly, the command writes the same rows", async () => {
  const line = "sweep --crown 0:0.016:5 --offset 5";
  const { stdout, stderr } = spawnSync(process.execPath, ["--jitless", MAIN, ...line.split(" ")], {
    encoding: "utf8",
  });
  expect(stdout, stderr).toBe(await output(line));
});
