import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { STUDY_KINDS } from "../../analysis/features/studies.ts";
import { output } from "../support/command.js";
import { fixture, scratch } from "../support/files.js";
import { downloaded, shown, useSite } from "../support/site.js";

const open = useSite();

test("[long] a saved study of every kind opens with its verdict, survives a reload, and is saved the same", async () => {
  const path = scratch();
  writeFileSync(path("rows.csv"), "who,offset\nA,2\nB,4\n");
  writeFileSync(path("log.csv"), "offset,x,y\n2,200,1.6\n5,220,3.9\n-6,240,-4.5\n8,180,6.5\n");
  const commands = {
    sweep: ["sweep --offset 1:5:3"],
    shot: ["shot --offset 3 --solve angle=-3:3 --target y=0"],
    sensitivity: ["sensitivity --of time --offset 3"],
    scatter: ["sensitivity --hand club --samples 100"],
    batch: ["batch --column miss=abs(y)", path("rows.csv")],
    hanger: ["hanger --overhang 0.5"],
    survey: ["survey", fixture("survey.csv")],
    fit: ["fit --free crown", path("log.csv")],
    "centre-line": ["centre-line --tilt 0.0002"],
  };
  expect(Object.keys(commands)).toEqual(STUDY_KINDS);
  const page = await open("#/hanger");
  const links = {};
  for (const [kind, command] of Object.entries(commands)) {
    const file = path(`${kind}.json`);
    await output(...command, ["survey", "fit"].includes(kind) ? "--save-study" : "--save", file);
    await page
      .getByRole("region", { name: "Keep and share" })
      .locator("input[type=file]")
      .setInputFiles(file);
    await page.getByText(`Opened ${kind}.json. The bits match`).waitFor();
    if (kind === "batch" || kind === "fit") await page.reload();
    const { study, digest } = JSON.parse(readFileSync(file));
    await page.getByText(`digest ${digest.slice(0, 12)}`, { exact: true }).waitFor();
    expect(JSON.parse(readFileSync(await downloaded(page, "Save study"))).study).toEqual(study);
    links[kind] = await shown(page, "Link");
  }
  const stranger = await open(links.fit);
  await stranger.getByText(/a link cannot hold a file's readings/).waitFor();
});
