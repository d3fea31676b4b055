// Using the My table page.

import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { fixture } from "./files.js";
import { downloaded, enter } from "./site.js";

export { goTo } from "./site.js";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const click = (page, name) => button(page, name).click();
export const picker = (page) => page.getByLabel("Table", { exact: true });
export const nameOf = (page) =>
  expect.poll(() => page.getByLabel("Name", { exact: true }).inputValue());
export const valuesOf = (page) => expect.poll(() => page.locator(".table-values").textContent());
export const fileOf = async (page) =>
  JSON.parse(readFileSync(await downloaded(page, "Download table")));

export const LOG = fixture("released/inputs/stopwatch.csv");
export const gaps = (thou) => `gap (thou)\t-10\t0\t10\n0\t0\t${thou}\t0\n248\t0\t${thou}\t0`;
export const tooDished = (page, thou) =>
  page.getByText(`Too dished: raise the centre by ${thou} thousandths.`).first().waitFor();

export async function paste(page, text, what = "a survey") {
  await page.getByLabel(`Paste ${what}`).fill(text);
  await click(page, "Read what is pasted");
}

export async function saveAs(page, name) {
  await enter(page, "Name", name);
  await click(page, "Save table");
  await button(page, `Forget ${name}`).waitFor();
}

/** Gives the answers in turn, then says no. Returns the questions as they come. */
export function answering(page, ...answers) {
  const questions = [];
  page.on("dialog", (dialog) => {
    questions.push(dialog.message());
    return answers.shift() ? dialog.accept() : dialog.dismiss();
  });
  return questions;
}

export const fitLog = async (page) => {
  await paste(page, readFileSync(LOG, "utf8"), "tracks or a log");
  await page.getByText(/table (has|does not have) these values/).waitFor();
};
