// Makes sure that the tests have a browser and ffmpeg: finds them, or installs them, or says how to.

import which from "which";
import { canInstallPackages, installPackages, runNode } from "./install.js";

// The build has run by now. Its source gives the types.
/** @type {unknown} */
const built = await import(new URL("../dist/cli/browser.js", import.meta.url).href);
const { findBrowser, HOW_TO_GET_A_BROWSER } =
  /** @type {typeof import("../analysis/cli/browser.ts")} */ (built);

/** @type {[string, () => unknown][]} */
const INSTALLERS = [
  [
    "Playwright's Chromium",
    () => runNode("node_modules/playwright/cli.js", "install", "--no-shell", "chromium"),
  ],
];
if (canInstallPackages()) {
  // As root, the system's package is better: it brings the libraries and fonts that it needs.
  INSTALLERS.unshift(["Debian's chromium", () => installPackages("chromium fonts-liberation")]);
}

try {
  for (const [name, installBrowser] of INSTALLERS) {
    if (await findBrowser()) break;
    console.error(`No browser found. Installing ${name}…`);
    try {
      installBrowser();
    } catch {
      console.error(`Could not install ${name}.`);
    }
  }
  if (!(await findBrowser()))
    throw new Error(`The browser tests cannot run. ${HOW_TO_GET_A_BROWSER}`);
  if (!which.sync("ffmpeg", { nothrow: true })) {
    if (canInstallPackages()) installPackages("--no-install-recommends ffmpeg");
    else console.error("The tests of films will fail until ffmpeg is on the PATH.");
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
