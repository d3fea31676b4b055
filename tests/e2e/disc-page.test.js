import { expect, test } from "vitest";
import { addressOf, findingOf, useSite } from "../support/site.js";

const open = useSite();
const field = (page, name) => page.getByRole("textbox", { name, exact: true });

test("choosing the disc changes no other input, and the weight curls and turns", async () => {
  const page = await open("#/shot?offset=5&speed=2.8&spin=2");
  await page.getByText(/spin was not allowed to steer/i).waitFor();
  await page.getByText("More settings").click();
  await page.getByRole("combobox", { name: "Spin model" }).selectOption("coupled");
  await findingOf(page).toMatch(
    /drifts 1\.6\d\sin to the shooter's right.* 5\.\d turns anticlockwise/,
  );
  expect(await addressOf(page)).toMatch(/shot\?offset=5&speed=2\.8&spin=2&spin-model=coupled&v=2$/);
  expect(await field(page, "Crown").inputValue()).toBe("0.008");
  await page.getByText("Each quarter turn").waitFor();
  await page.reload();
  await expect.poll(() => field(page, "Centre height").inputValue()).toBe("0.375");
});

test("a coupled link, or a page kept by the last release, opens with no curl", async () => {
  const options = [
    ["crown", "0"],
    ["spin", "2"],
    ["spin-model", "coupled"],
  ];
  const page = await open(`#/shot?${new URLSearchParams(options)}&v=1`);
  await findingOf(page).toMatch(/no drift at all/);
  expect(await field(page, "Centre height").inputValue()).toBe("0");

  const bare = new URL("./#/shot", await addressOf(page)).href;
  await page.evaluate(async (kept) => {
    const opening = indexedDB.open("shufflelab");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction("records", "readwrite").objectStore("records");
    store.clear();
    store.put({ options: kept }, "shufflelab.page.v1.shot");
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  }, options);
  await page.goto("about:blank");
  await page.goto(bare);
  await expect.poll(() => field(page, "Centre height").inputValue()).toBe("0");
});
