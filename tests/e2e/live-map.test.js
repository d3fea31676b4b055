// While a slider moves, a map's new values are painted over Plotly's drawing of the old ones.

import { expect, test } from "vitest";
import { drawn, findingOf, useSite } from "../support/site.js";

const open = useSite();
const MAP = "#/sweep?view=map&mu=0.03:0.12:20&crown=0:0.016:20&offset=5";

/** In the page: moves the slider, and says what the first redrawing shows. */
async function moveTo(offset) {
  const plot = document.querySelector(".plot");
  const slider = document.querySelector('[aria-label="Offset slider"]');
  await new Promise((resolve) => {
    new MutationObserver(resolve).observe(plot, { attributeFilter: ["data-draws"] });
    slider.value = String(offset);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  });
  const [bands, bar] = plot.querySelectorAll("canvas");
  if (!bands) return null;
  const colourAt = (canvas, x, y) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];
  const [ours, theirs] = [bands, plot.querySelector(".nsewdrag")].map((each) =>
    each.getBoundingClientRect(),
  );
  const foot = bar.height - (bar.height - bands.height) / 2;
  return {
    misfit: Math.max(
      ...["left", "right", "top", "bottom"].map((side) => Math.abs(ours[side] - theirs[side])),
    ),
    corners: [colourAt(bands, 0, 0), colourAt(bands, bands.width - 1, bands.height - 1)],
    barEnds: [colourAt(bar, 2, bar.height - foot + 2), colourAt(bar, 2, foot - 2)],
  };
}

const scaleOn = (page) =>
  page.evaluate(() => {
    const [{ type, zmin, zmax }] = document.querySelector(".js-plotly-plot").data;
    return [type, zmin, zmax + 0];
  });

async function openMap() {
  const page = await open(MAP);
  await drawn(page);
  await expect.poll(() => scaleOn(page)).toEqual(["contour", 0, 5]);
  return page;
}

test("new values cover the old map with their own scale, and then become its contours", async () => {
  const page = await openMap();
  const { misfit, corners, barEnds } = await page.evaluate(moveTo, -3.2);
  expect(misfit).toBeLessThan(1);
  // No drift is at the top left, and the most at the bottom right, which is now negative and blue.
  expect(corners).toEqual(barEnds);
  const [red, , blue] = corners[1];
  expect(blue).toBeGreaterThan(2 * red);

  await drawn(page);
  expect(await scaleOn(page)).toEqual(["contour", -3, 0]);
  expect(await page.locator(".plot canvas").count()).toBe(0);
});

test("a zoomed map is not painted over, since its axes are about to change", async () => {
  const page = await openMap();
  await page.evaluate(() =>
    window.Plotly.relayout(document.querySelector(".js-plotly-plot"), { "xaxis.range[1]": 0.008 }),
  );
  expect(await page.evaluate(moveTo, -3.2)).toBeNull();
  expect((await scaleOn(page)).slice(1)).toEqual([-3, 0]);
});

test("a drag that outruns the workers ends on its last value", async () => {
  const page = await openMap();
  await page.getByLabel("Offset slider").evaluate(async (slider) => {
    for (const offset of [4, 3, 2, 1, -3.2]) {
      slider.value = String(offset);
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      // The page renders in microtasks, and no worker can answer between those.
      for (let turn = 0; turn < 10; turn++) await Promise.resolve();
    }
  });
  await findingOf(page).toMatch(/^Drift reaches −2\.94\sin/);
  await expect.poll(() => scaleOn(page)).toEqual(["contour", -3, 0]);
});
