import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { pngFacts } from "../support/figures.js";
import { click, downloaded, drawn, enter, useSite, valueOf } from "../support/site.js";

const open = useSite();

async function openExport(options) {
  const page = await open("#/shot", options);
  await drawn(page);
  await click(page, "Export");
  return page;
}

function streamsIn(pdf) {
  return [...pdf.matchAll(/FlateDecode\s*>>\s*stream\n(.*?)\nendstream/gs)]
    .map(([, raw]) => inflateSync(Buffer.from(raw, "latin1")).toString("latin1"))
    .join("\n");
}

/** The characters that a PDF's fonts map their glyphs to. */
function charactersIn(pdf) {
  const codes = [...streamsIn(pdf).matchAll(/^<[\da-f]{4}><([\da-f]{4})>$/gm)];
  return String.fromCharCode(...codes.map(([, code]) => parseInt(code, 16)));
}

test("PDF downloads as one vector page with its fonts, which load only then", async () => {
  const fetched = [];
  const page = await openExport({
    prepare: (fresh) => fresh.on("request", (request) => fetched.push(request.url())),
  });
  await page.getByLabel("Title").fill("ÉÅ μ−");
  await page.getByLabel("Size").selectOption("column");
  expect(fetched.join()).not.toMatch(/pdf|Arimo/);
  const pdf = readFileSync(await downloaded(page, "PDF"), "latin1");
  expect(fetched.join()).toMatch(/Arimo/);
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
  expect(Number(/MediaBox \[0 0 ([\d.]+)/.exec(pdf)[1])).toBeCloseTo((85 / 25.4) * 72, 2);
  expect(pdf.match(/\/FontFile2/g)).toHaveLength(2);
  expect(pdf).not.toMatch(/\/Subtype \/Image/);
  expect([...charactersIn(pdf)]).toEqual(expect.arrayContaining([..."ÉÅμ−"]));
});

test("[long] the PDF keeps the exponents of a log axis, at seven tenths of the size of their tens", async () => {
  const page = await open("#/hanger?view=explore&overhang=0.75&stiffness=3e10");
  await click(page, "Export");
  const pdf = readFileSync(await downloaded(page, "PDF"), "latin1");
  const sizes = [...streamsIn(pdf).matchAll(/^\/F\d+ (\S+) Tf$/gm)].map(([, size]) => Number(size));
  const first = sizes.indexOf(Math.min(...sizes));
  expect(sizes[first] / sizes[first - 1]).toBeCloseTo(0.7, 2);
});

test("a character that the PDF's font lacks is named, not dropped", async () => {
  const page = await openExport();
  await page.getByLabel("Title").fill("Drift 漂");
  await click(page, "PDF");
  await expect.poll(() => page.getByRole("alert").textContent()).toMatch(/font has no "漂"/);
});

test("[long] title, size and dpi outlast the data table and a reload", async () => {
  const page = await openExport();
  await page.getByLabel("Title").fill("Mine");
  await page.getByLabel("Size").selectOption("column");
  await enter(page, "PNG resolution", "254");
  for (const leave of [() => click(page, "Data table"), () => page.reload()]) {
    await leave();
    await drawn(page);
    await click(page, "Export");
    await valueOf(page, "Title").toBe("Mine");
    await valueOf(page, "Size").toBe("column");
    await valueOf(page, "PNG resolution").toBe("254");
  }
});

test("the click on PNG that ends the correction of a bad dpi is not lost", async () => {
  const page = await openExport();
  await page.getByLabel("Size").selectOption("column");
  await enter(page, "PNG resolution", "5");
  await page.getByText(/expected a whole number from 30/).waitFor();
  await page.getByLabel("PNG resolution").fill("254");
  expect(pngFacts(readFileSync(await downloaded(page, "PNG")))).toEqual({ width: 850, dpi: 254 });
});
