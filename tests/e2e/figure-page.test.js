import { readFileSync, writeFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { figureOptions, linkedFigure, DEFAULTS } from "../../web/pages/figure/link.ts";
import { output } from "../support/command.js";
import { pngFacts } from "../support/figures.js";
import { scratch } from "../support/files.js";
import {
  addressOf,
  click,
  downloaded,
  drawn,
  enter,
  findingOf,
  goTo,
  shown,
  useSite,
  valueOf,
} from "../support/site.js";

const open = useSite();
const POINTS = "crown (in),drift (in),drift ± (in),note\n0.004,0.7,0.1,a\n0.012,1.8,0.1,b\n";

const panelsOf = (page) =>
  expect.poll(() =>
    [...new URLSearchParams(page.url().split("?")[1])]
      .filter(([key]) => /^[a-l]$/.test(key))
      .map(([, text]) => JSON.parse(text))
      .map(({ chart, y }) => chart ?? y),
  );

test("a link holds every setting, and one cut short says so", () => {
  const figure = {
    ...linkedFigure(DEFAULTS),
    ...{ title: "a=b & c", preset: "column", widthMm: 90.5, heightMm: 70, typePt: 8 },
    ...{ dpi: 600, greyscale: true, columns: 1 },
  };
  expect(linkedFigure(figureOptions(figure))).toEqual(figure);
  expect(() => linkedFigure([["a", DEFAULTS[0][1].slice(0, -5)]])).toThrow(/cut short/);
  expect(() => linkedFigure([...DEFAULTS, ["colour", "red"]])).toThrow(/not a setting of a figure/);
});

test("[long] charts from two pages become panels, which can be reordered, undone and left", async () => {
  const page = await open("#/shot?offset=3");
  await click(page, "Edit this figure");
  await panelsOf(page).toEqual(["path"]);
  await goTo(page, "Sweep");
  await click(page, "Edit this figure");
  await panelsOf(page).toEqual(["path", "drift-crown"]);
  await click(page, "Earlier");
  await panelsOf(page).toEqual(["drift-crown", "path"]);
  await click(page, "Choose axes and points");
  await panelsOf(page).toEqual(["drift", "path"]);
  await page.keyboard.press("Control+z");
  await panelsOf(page).toEqual(["drift-crown", "path"]);
  await goTo(page, "Shot");
  await goTo(page, "Figure");
  await page.reload();
  await expect
    .poll(() => shown(page, "Caption"))
    .toMatch(/^\(a\) Drift against crown.*\(b\) .*offset 3\sin/);
});

test("the page, its link and the command make one picture, with points, at true size", async () => {
  const page = await open("#/figure");
  await enter(page, "Title", "Étude");
  await page.getByLabel("Size", { exact: true }).selectOption("column");
  await enter(page, "PNG resolution", "254");
  await enter(page, "y label", "$\\Delta y / y_0$");
  await page
    .getByLabel("Paste points")
    .fill(POINTS.replace("drift (in),drift ± (in)", "time,time ±"));
  await click(page, "Use pasted points");
  await page.getByText(/has no drift column/).waitFor();
  await page.getByLabel("Paste points").fill(POINTS);
  await click(page, "Use pasted points");
  await page.getByText(/^2 points, .*"note"/).waitFor();

  const stranger = await open(await shown(page, "Link"));
  await valueOf(stranger, "Title").toBe("Étude");
  const preview = stranger.locator(".preview img");
  await expect
    .poll(async () => (await preview.boundingBox()).width)
    .toBeCloseTo((85 / 25.4) * 96, 0);
  expect(pngFacts(readFileSync(await downloaded(stranger, "PNG")))).toEqual({
    width: 850,
    dpi: 254,
  });

  const at = scratch();
  const saved = readFileSync(await downloaded(stranger, "Save figure"), "utf8");
  expect(JSON.parse(saved)).toMatchObject({ title: "Étude", preset: "column", dpi: 254 });
  writeFileSync(at("mine.json"), saved);
  await output("render --format svg", at("mine.json"), "--out-dir", at("out"));
  // Plotly's ids are random, and the order of an element's attributes varies.
  const pictureIn = (path) =>
    readFileSync(path, "utf8")
      .replace(/(clip|defs-|legend\d?|trace|cb)[\da-f]{6}/g, "$1")
      .split("<")
      .map((element) => element.match(/[\w:-]+="[^"]*"|[^\s/>]+/g)?.sort());
  expect(pictureIn(await downloaded(stranger, "SVG"))).toEqual(pictureIn(at("out/mine.svg")));

  const third = await open("#/figure");
  await drawn(third);
  await third
    .getByRole("region", { name: "Keep and share" })
    .locator("input")
    .setInputFiles(at("mine.json"));
  await expect.poll(() => shown(third, "Link")).toBe(await shown(page, "Link"));
});

test("a formula changes an axis, and a change that is refused changes nothing", async () => {
  const page = await open("#/figure");
  await page.getByLabel("y", { exact: true }).fill("abs(drift)/offset");
  await panelsOf(page).toEqual(["abs(drift)/offset"]);
  await enter(page, "x range", "0:1");
  const link = await addressOf(page);
  await page.getByLabel("Logarithmic x").click();
  await page.getByText(/log axis, which cannot show 0/).waitFor();
  expect([await addressOf(page), await page.getByLabel("Logarithmic x").isChecked()]).toEqual([
    link,
    false,
  ]);
});

/** Gives the points' field some files, as a drop or a paste does. */
const hand = (page, type, files) =>
  page.getByLabel("Paste points").evaluate(
    (field, [kind, texts]) => {
      const transfer = new DataTransfer();
      for (const [name, text] of texts) transfer.items.add(new File([text], name));
      const init = {
        bubbles: true,
        cancelable: true,
        dataTransfer: transfer,
        clipboardData: transfer,
      };
      field.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, init));
    },
    [type, Object.entries(files)],
  );

test.each(["drop", "paste"])(
  "a %s of a file gives points, and a bad one keeps them",
  async (type) => {
    const page = await open("#/figure");
    await hand(page, type, { "good.csv": POINTS });
    await expect.poll(() => shown(page, "Caption")).toContain("Markers are 2 points");
    const link = page.url();
    await hand(page, type, { "bad.csv": "crown,drift (kg)\n0.01,2\n" });
    await page.getByText(/bad\.csv.*unknown unit "kg"/).waitFor();
    await hand(page, type, { "a.csv": POINTS, "b.csv": POINTS });
    await page.getByText("one file of points, not 2").waitFor();
    expect(page.url()).toBe(link);
  },
);

test("[long] a refused formula is found again, until it is given up", async () => {
  const page = await open("#/figure");
  const field = page.getByLabel("y", { exact: true });
  const isBack = async (text) => {
    await goTo(page, "Shot");
    await goTo(page, "Figure");
    await expect.poll(() => field.inputValue()).toBe(text);
  };
  await field.fill("drift + 1");
  await page.getByText("The last good result is shown.").waitFor();
  await isBack("drift + 1");
  await page.reload();
  await page.getByText("The last good result is shown.").waitFor();
  await expect.poll(() => shown(page, "Caption")).toMatch(/^drift . offset against q/);
  await field.press("Escape");
  await isBack("drift/offset");
});

test("[long] a PDF names a character that its font lacks, and takes the symbols of a formula", async () => {
  const page = await open("#/figure");
  await enter(page, "Title", "漂");
  await page.getByLabel("y", { exact: true }).fill("1-j0(2*sqrt(q^2*pi))");
  await expect.poll(() => shown(page, "Caption")).toContain("1 − J₀(2√(q² × π))");
  await click(page, "PDF");
  await page.getByText(/font has no "漂"\. Save SVG or PNG/).waitFor();
  await enter(page, "Title", "Drift");
  await expect.poll(() => page.url()).toContain("title=Drift");
  expect(readFileSync(await downloaded(page, "PDF"), "latin1")).toMatch(/^%PDF/);
});

test("the centre line's chart becomes a panel", async () => {
  const page = await open("#/centre-line");
  await click(page, "Edit this figure");
  await panelsOf(page).toEqual(["centre-line"]);
});

test("a label's unit follows the units, and a new formula clears the old one's label and range", async () => {
  const page = await open("#/figure");
  const setY = (formula) => page.getByLabel("y", { exact: true }).fill(formula);
  await page.getByLabel("Theory line 1", { exact: true }).fill("");
  await expect.poll(() => page.url()).toContain("a=");
  await setY("drift");
  await panelsOf(page).toEqual(["drift"]);
  await enter(page, "y label", "Drift (in)");
  await enter(page, "y range", "0:1");
  await page.goto(`${await addressOf(page)}&units=metric`);
  await valueOf(page, "y label").toBe("Drift (mm)");
  await setY("time");
  await panelsOf(page).toEqual(["time"]);
  await valueOf(page, "y label").toBe("");
  await valueOf(page, "y range").toBe("");
});

test("the first click on PDF after typing a label gives two panels in regular type", async () => {
  const page = await open("#/figure");
  await click(page, "Duplicate");
  await expect.poll(() => shown(page, "Caption")).toContain("(b)");
  await page.getByLabel("y label").fill("Share $x$ of it");
  const pdf = readFileSync(await downloaded(page, "PDF"), "latin1");
  const [content] = [...pdf.matchAll(/FlateDecode\s*>>\s*stream\n(.*?)\nendstream/gs)].map(
    ([, raw]) => inflateSync(Buffer.from(raw, "latin1")).toString("latin1"),
  );
  const fonts = [...content.matchAll(/^BT\n(\/F\d+) /gm)].map(([, font]) => font);
  // Only the panels' two letters are bold.
  expect(fonts.filter((font) => font !== fonts[0])).toHaveLength(2);
  expect(await addressOf(page)).toContain("Share");
});

test("[long] a named figure is edited in place, and becomes a plot of motion with a slider", async () => {
  const page = await open("#/shot?offset=3");
  await click(page, "Edit this figure");
  await enter(page, "Heading", "$\\boldsymbol{v}_0$");
  await enter(page, "x range", "100:248");
  await expect.poll(() => shown(page, "Caption")).toContain("The axes leave out");
  expect(readFileSync(await downloaded(page, "SVG"), "utf8")).not.toContain("boldsymbol");
  await click(page, "Choose axes and points");
  await page.getByLabel("x", { exact: true }).fill("time");
  await page.getByLabel("y", { exact: true }).fill("speed");
  await expect.poll(() => shown(page, "Caption")).toMatch(/^Speed \(m.s\) against time/);
  await page.getByLabel("Slider", { exact: true }).selectOption("time");
  await page.getByRole("slider").press("Home");
  await page.getByText("0.00 s. The HTML").waitFor();
  expect(readFileSync(await downloaded(page, "HTML"), "utf8")).toContain('<button id="play">');
  expect(readFileSync(await downloaded(page, "LaTeX"), "utf8")).toContain("Speed (m/s)");
});

test("[long] Sensitivity maps the derivatives, and a saved map opens there", async () => {
  const page = await open("#/sensitivity");
  await page.getByText("Map", { exact: true }).click();
  // On a flat plank it is offset × distance ÷ (μ × half-width²).
  await findingOf(page).toMatch(/to 396.4 at μ\s0.03 and crown\s0\sin/);
  const saved = await downloaded(page, "Save study");
  const other = await open("#/shot");
  await other.getByRole("region", { name: "Keep and share" }).locator("input").setInputFiles(saved);
  await findingOf(other).toMatch(/to 396.4 at/);
});

test("a figure that names its table asks for it, or takes the two when they are dropped together", async () => {
  const file = scratch();
  await output("survey --example --out", file("plank.csv"));
  await output("survey", file("plank.csv"), "--wax", "fast", "--save", file("mine.json"));
  const plot = "plot --offset 1:5:3 --x offset --y time --by-name --table";
  await output(plot, file("mine.json"), "--save", file("named.json"));
  await output("plot --panel", file("named.json"), "--save", file("whole.json"));
  const expectWhole = async (page) => {
    await panelsOf(page).toEqual(["time"]);
    const [saved, whole] = [await downloaded(page, "Save figure"), file("whole.json")];
    expect(JSON.parse(readFileSync(saved)).panels).toEqual(JSON.parse(readFileSync(whole)).panels);
  };

  const page = await open("#/figure");
  const picker = page.getByRole("region", { name: "Keep and share" }).locator("input");
  await picker.setInputFiles(file("named.json"));
  await page.getByText("named.json: it needs mine.json too").waitFor();
  await picker.setInputFiles(file("mine.json"));
  await expectWhole(page);

  await page.goBack();
  await panelsOf(page).toEqual([]);
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      for (const [name, text] of files) transfer.items.add(new File([text], name));
      return transfer;
    },
    ["mine.json", "named.json"].map((name) => [name, readFileSync(file(name), "utf8")]),
  );
  await page.locator(".preview").dispatchEvent("drop", { dataTransfer });
  await expectWhole(page);
});
