// A busy page takes several keys between two frames. Here that is certain, because each run of keys
// is sent within one task.

import { expect, test } from "vitest";
import { enter, findingOf, useSite, valueOf } from "../support/site.js";

const open = useSite();

/** Enters one text and begins another, with no frame between. Returns what the field then holds. */
const enterThenType = (field, entered, begun) =>
  field.evaluate(
    async (input, texts) => {
      const send = async (type, value) => {
        input.value = value;
        input.dispatchEvent(new Event(type, { bubbles: true }));
        for (let render = 0; render < 100; render++) await Promise.resolve();
      };
      input.focus();
      await send("input", texts.entered);
      await send("change", texts.entered);
      await send("input", texts.begun);
      return input.value;
    },
    { entered, begun },
  );

test("a key that follows Enter within a frame is kept, and so is the next step's focus", async () => {
  const page = await open("#/hanger?step=score&guess=1");
  for (const label of ["Your answer", "Mass"]) {
    const field = page.getByRole("textbox", { name: label, exact: true });
    expect(await enterThenType(field, "99", "3"), label).toBe("3");
  }
  const focused = await page.getByText("Next step").evaluate(async (button) => {
    button.click();
    for (let render = 0; render < 100; render++) await Promise.resolve();
    return document.activeElement.textContent;
  });
  expect(focused).toMatch(/^2 of 8/);
});

test("a value from elsewhere replaces a refused text, but not one that is being typed", async () => {
  const page = await open("#/hanger?overhang=0.1");
  const arrive = async (overhang) => {
    await page.evaluate((value) => (location.hash = `#/hanger?overhang=${value}`), overhang);
    await findingOf(page).toContain(`At ${overhang} in`);
  };
  await enter(page, "Overhang", "far");
  await arrive(0.2);
  await valueOf(page, "Overhang").toBe("0.2");
  await page.keyboard.type("5");
  await arrive(0.3);
  await page.keyboard.press("Enter");
  await findingOf(page).toContain("At 0.25 in");
});
