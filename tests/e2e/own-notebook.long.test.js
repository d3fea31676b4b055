import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../support/files.js";
import { installInto } from "../support/install.js";
import { sharedBrowser } from "../support/browser.js";

test("the installed package makes a notebook of one's own, which runs and follows an edit", async () => {
  const at = scratch();
  installInto(at("app"));
  const main = "node_modules/shufflelab/dist/cli/main.js";
  const child = spawn(process.execPath, [main, "notebook", "../my notes"], {
    cwd: at("app"),
    env: { ...process.env, BROWSER: "none", NODE_ENV: "development" },
    stdio: ["ignore", "pipe", "inherit"],
    detached: true,
  });
  onTestFinished(() => process.kill(-child.pid));
  let printed = "";
  child.stdout.on("data", (text) => (printed += stripVTControlCharacters(String(text))));
  const address = () => /http:\/\/127\.0\.0\.1:\d+\//.exec(printed)?.[0];
  await expect.poll(address, { timeout: 300_000 }).toBeDefined();

  const browser = await sharedBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(`${address()}notebooks/mine.html`);
  await page.locator(".plot[data-draws]").waitFor();
  await page.getByText("the drift is 1.27").waitFor();
  const file = at("my notes/notebooks/mine.html");
  writeFileSync(file, readFileSync(file, "utf8").replace("# My notebook", "# Changed"));
  await page.getByRole("heading", { name: "Changed" }).waitFor();
}, 600_000);
