// Finds and starts an installed Chrome, Chromium or Edge.

import { homedir } from "node:os";
import type { Browser } from "playwright-core";
import which from "which";
import { messageOf } from "../model/input-error.ts";

export const HOW_TO_GET_A_BROWSER =
  "Install Chrome, Chromium or Edge, or run `npx playwright-core install chromium`. If one is installed in an unusual place, set CHROME_PATH to it.";

/**
 * Even when headless, Chromium loads its address bar as two web pages for each window, which costs
 * as much as a small figure. The switch replaces Playwright's own, so the last three are from its list.
 */
export const LEAN_BROWSER = `--disable-features=${[
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "SpareRendererForSitePerProcess",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "PaintHolding",
].join()}`;

const { PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": PROGRAMFILES_X86 } = process.env;

/** Listed here because chrome-launcher misses Edge, and Chromium on a Mac or on Windows. */
const PROGRAMS = [
  "google-chrome-stable",
  "google-chrome",
  "chromium",
  "chromium-browser",
  "microsoft-edge-stable",
  "microsoft-edge",
  ...["Google Chrome", "Chromium", "Microsoft Edge"].flatMap((app) =>
    ["", homedir()].map((root) => `${root}/Applications/${app}.app/Contents/MacOS/${app}`),
  ),
  ...[
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
  ].flatMap((program) =>
    [PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA].flatMap((root) =>
      root ? [`${root}/${program}`] : [],
    ),
  ),
];

const installed = (programs: string[]): string[] =>
  programs.flatMap((program) => which.sync(program, { nothrow: true }) ?? []);

/** The best first. CHROME_PATH is a choice, so it stands alone. */
async function findBrowsers(): Promise<string[]> {
  const named = process.env.CHROME_PATH;
  const programs = named
    ? [named]
    : [...PROGRAMS, (await import("playwright-core")).chromium.executablePath()];
  const found = installed(programs);
  if (named && found.length === 0)
    throw new Error(`CHROME_PATH is ${named}, where there is no browser. ${HOW_TO_GET_A_BROWSER}`);
  return [...new Set(found)];
}

export async function findBrowser(): Promise<string | undefined> {
  return (await findBrowsers()).at(0);
}

/** The first that will start. Some do not: Ubuntu's chromium-browser may be only a note about a snap. */
export async function launchBrowser(): Promise<Browser> {
  const { chromium } = await import("playwright-core");
  const failures = [];
  for (const executablePath of await findBrowsers()) {
    try {
      return await chromium.launch({ executablePath, args: [LEAN_BROWSER] });
    } catch (error) {
      failures.push(`${executablePath} would not start (${messageOf(error).split("\n")[0]}).`);
    }
  }
  throw new Error(
    failures.length > 0
      ? `${failures.join(" ")} ${HOW_TO_GET_A_BROWSER}`
      : `SVG, PNG and PDF are drawn by a browser, and none was found. ${HOW_TO_GET_A_BROWSER} HTML, JSON and CSV need none.`,
  );
}
