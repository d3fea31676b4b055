import { expect, test } from "vitest";
import { someOf } from "../support/cases.js";
import { useSite } from "../support/site.js";

const open = useSite();
const NOTEBOOKS = Object.keys(import.meta.glob("../../notebooks/*.html")).map((path) =>
  path.split("/").at(-1),
);

const settled = (page) =>
  page.waitForFunction(
    () =>
      document.querySelector(".observablehq--error") ||
      (/\d/.test(document.querySelector("main").innerText.split("Conclusion").at(-1)) &&
        document.querySelector(".katex") &&
        !document.querySelector(".observablehq--cell:has(figure) .plot:not([data-draws])") &&
        document.querySelector("figure")),
  );

test("the workbench links to every notebook", async () => {
  const page = await open("#/notebooks");
  await page.locator(".card").first().waitFor();
  const links = await page.locator(".card a").evaluateAll((all) => all.map((a) => a.href));
  expect(links.map((link) => link.split("/").at(-1))).toEqual(NOTEBOOKS);
  expect(NOTEBOOKS.length).toBeGreaterThanOrEqual(4);
});

test.each(someOf(NOTEBOOKS, 2))(
  "%s runs offline with no cell error, and answers its inputs",
  async (name) => {
    const page = await open(`notebooks/${name}`);
    await settled(page);
    const before = await page.locator("main").innerText();
    await page.locator("input[type=range]").first().press("End");
    await expect.poll(() => page.locator("main").innerText()).not.toBe(before);
    await settled(page);
    expect(await page.locator(".observablehq--error, .katex-error").allInnerTexts()).toEqual([]);
    expect(before + (await page.locator("main").innerText())).not.toMatch(/NaN|undefined|\$\{/);
  },
);

test("[long] the notebook on dishes speaks of a crossing only where its curves cross", async () => {
  const page = await open("notebooks/5-dished.html");
  await page.getByText(/The curves cross near/).waitFor();
  await page.locator("input[type=range]").first().press("Home");
  await page.getByText(/At no crown here does the expert lose more/).waitFor();
});

test("the fitting notebook takes a pasted log, and says why it cannot use a bad one", async () => {
  const page = await open("notebooks/7-fit.html");
  const paste = async (text) => {
    await page.locator("textarea").fill(text);
    await page.getByRole("button", { name: "Fit", exact: true }).click();
  };
  await paste("offset,x,y,time\n5,far,4,3");
  await page.getByText(/Your log was not used:/).waitFor();
  await paste("offset,x,y,time\n5,200,4,3.8\n-5,200,-4,3.8\n2,255,1.7,4.3");
  await page.getByText(/not used: line 4 stops at 255.in, beyond the end/).waitFor();
  await paste("offset,x,y,time\n5,200,4,3.8\n-5,200,-4,3.8\n2,150,1.7,3.3\n-2,230,-1.5,4.1");
  await page.getByText(/replays your 4 shots/).waitFor();
  await page.getByText("--table table.json").waitFor();
  expect(await page.locator(".observablehq--error, [role=alert]").allInnerTexts()).toEqual([]);
});
