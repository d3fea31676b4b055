// Runs inside Chromium, on its own Wasm engine and Web Workers.

import { afterAll, expect, test } from "vitest";
import { openLab, readSurvey, simulate } from "../../analysis/index.ts";
import { PINNED, PINNED_FORMULAS, PINNED_QUESTION } from "../support/pinned.js";

const lab = openLab({ workers: 3 });
afterAll(() => lab.close());

test.each(["wasm", "reference"])(
  "the pinned digest holds in the browser, on the %s engine",
  async (engine) => {
    const { digest } = await lab.sweep({ ...PINNED.sweep, shot: { ...PINNED.sweep.shot, engine } });
    expect(digest).toBe(PINNED.digest);
  },
);

test("so do the pinned digests of formula planks, and of a question", async () => {
  for (const { sweep, digest } of [PINNED_FORMULAS, PINNED_QUESTION])
    expect((await lab.sweep(sweep)).digest).toBe(digest);
});

test("every check of verify passes in the browser", async () => {
  const { checks } = await lab.verify({ shots: 301 });
  expect(checks.filter(({ ok }) => !ok)).toEqual([]);
  expect(checks.length).toBeGreaterThanOrEqual(23);
});

test("a run can be cancelled, and the next one works", async () => {
  const controller = new AbortController();
  const endless = { axes: [{ name: "offset", from: -0.2, to: 0.2, count: 1e9 }] };
  await expect(
    lab.summarise(endless, { signal: controller.signal, onProgress: () => controller.abort() }),
  ).rejects.toMatchObject({ name: "AbortError" });
  expect((await lab.batch({ rows: [{ offset: 0.1 }] })).results.drift_m[0]).toBe(
    simulate({ offset: 0.1 }).drift_m,
  );
});

test("a survey is read in the browser", () => {
  expect(readSurvey(new TextEncoder().encode("x;y;gap (thou)\n0;-9;0\n0;9;2,5\n")).values).toEqual([
    0, -0.0000635,
  ]);
});
