import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { readSurvey } from "../../analysis/index.ts";
import { output } from "../support/command.js";
import { blocks, PAGES, textOf, WORKED_PROBLEMS } from "../support/docs.js";
import { inProject } from "../support/files.js";

const anchorsIn = (page) =>
  [...textOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );

test.each(PAGES)("every link in %s leads somewhere", (page) => {
  const links = [...textOf(page).matchAll(/\]\((?!http)([^)#]*)(?:#([^)]+))?\)/g)];
  const broken = links.filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(inProject(target)) || (anchor && !anchorsIn(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the README lists every page", () => {
  expect(PAGES.slice(1).filter((page) => !textOf("README.md").includes(`](${page})`))).toEqual([]);
});

test("the example matrix is a survey", () => {
  expect(readSurvey(blocks("docs/files.md", "csv")[0]).measured).toBe("gaps");
});

// tests/cli/questions.test.js checks such answers against the slow solver.
test("the tutorial has ten worked problems", () => {
  expect(WORKED_PROBLEMS).toHaveLength(10);
});

test.each(WORKED_PROBLEMS)("%s", async (_, command, answer) => {
  const printed = await output(command.replaceAll('"', ""));
  expect(printed.split("\n")).toEqual(expect.arrayContaining(answer.split("\n")));
});
