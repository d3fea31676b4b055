import { fileURLToPath } from "node:url";
import { playwright } from "@vitest/browser-playwright";
import { defineConfig } from "vitest/config";
import { findBrowser, LEAN_BROWSER } from "./analysis/cli/browser.ts";

/** `npm run validate` sets this: see tests/support/cases.js. */
const isValidating = process.env.SHUFFLELAB_VALIDATE === "1";
/** Only a guard against hangs: no test measures time. */
const testTimeout = isValidating ? 600_000 : 120_000;
const tooLong = isValidating ? [] : ["**/*.long.test.js"];

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const underNode = {
  alias: { "#platform": inProject("tests/support/setup/platform.js") },
  globalSetup: ["tests/support/setup/worker.js", "tests/support/setup/site.js"],
  setupFiles: ["tests/support/setup/each-file.js"],
  isolate: false,
  hookTimeout: testTimeout,
  expect: { poll: { timeout: testTimeout / 2 } },
};

export default defineConfig({
  test: {
    maxWorkers: 2,
    testNamePattern: isValidating ? undefined : /^(?!.*\[long\])/,
    coverage: { include: ["analysis/**/*.ts"], reporter: ["text-summary", "html"] },
    projects: [
      {
        test: {
          ...underNode,
          name: "node",
          include: ["tests/**/*.test.js"],
          exclude: ["tests/{browser,e2e,released,video}/**", ...tooLong],
          testTimeout,
        },
      },
      // The pages, the package, films and what releases stored, which would triple the time of `npm test`.
      {
        test: {
          ...underNode,
          name: "e2e",
          include: ["tests/{e2e,released,video}/*.test.js"],
          exclude: tooLong,
          testTimeout: 5 * testTimeout,
        },
      },
      {
        resolve: {
          alias: { "#platform": inProject("analysis/workers/platform-browser.ts") },
        },
        // Found late, these would reload the page in the middle of a test.
        optimizeDeps: {
          include: [
            "comlink",
            "@noble/hashes/sha2.js",
            "@noble/hashes/utils.js",
            "d3-interpolate",
            "ensure-string",
            "jstat",
            "csv-parse/browser/esm/sync",
            "damerau-levenshtein",
            "zod",
            "ml-matrix",
          ],
        },
        test: {
          name: "browser",
          include: ["tests/browser/**/*.test.js"],
          testTimeout,
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            provider: playwright({
              launchOptions: { executablePath: await findBrowser(), args: [LEAN_BROWSER] },
            }),
            instances: [{ browser: "chromium" }],
          },
        },
      },
    ],
  },
});
