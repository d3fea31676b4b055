import { expect, test } from "vitest";
import { drawn, goTo, useSite } from "../support/site.js";

const open = useSite();

test("at 360 px the menu is one row, a map has room, and a slider is in view with its chart", async () => {
  const page = await open("#/sweep?view=map&crown=0:0.016:9&mu=0.03:0.12:9&offset=5", {
    viewport: { width: 360, height: 740 },
  });
  await drawn(page);
  const boxOf = (selector) => page.locator(selector).first().boundingBox();
  expect((await boxOf("nav")).height).toBeLessThan(48);
  expect((await boxOf(".nsewdrag")).height).toBeGreaterThan(150);

  for (const title of ["Sweep", "Shot"]) {
    await goTo(page, title);
    await drawn(page);
    const slider = page.getByRole("slider", { name: "Angle slider" });
    await slider.evaluate((it) => it.scrollIntoView({ block: "center" }));
    await expect.poll(async () => (await boxOf(".plot")).y).toBe(0);
    const [plot, { y }] = [await boxOf(".plot"), await slider.boundingBox()];
    expect([plot.height > 200, plot.height < y, y < 740]).toEqual([true, true, true]);
  }
});
