// Finds an installed Chrome, Chromium or Edge.

import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

export const HOW_TO_GET_A_BROWSER =
  "Install Chrome, Chromium or Edge, or run `npx playwright-core install chromium`. If one is installed in an unusual place, set CHROME_PATH to it.";

const COMMANDS = [
  "google-chrome-stable",
  "google-chrome",
  "chromium",
  "chromium-browser",
  "microsoft-edge-stable",
  "microsoft-edge",
];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_PROGRAMS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

function usualPlaces(): string[] {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  const under = (folders: (string | undefined)[], names: string[]): string[] =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));
  return [
    ...under(PATH.split(delimiter), COMMANDS),
    ...under(
      ["/Applications", join(homedir(), "Applications")],
      MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`),
    ),
    ...under([PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA], WINDOWS_PROGRAMS),
  ];
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

export async function findBrowser(): Promise<string | undefined> {
  const named = process.env.CHROME_PATH;
  if (named && !isFile(named))
    throw new Error(`CHROME_PATH is ${named}, where there is no browser. ${HOW_TO_GET_A_BROWSER}`);
  const found = named || usualPlaces().find(isFile);
  if (found) return found;
  const { chromium } = await import("playwright-core");
  return [chromium.executablePath()].find(isFile);
}
