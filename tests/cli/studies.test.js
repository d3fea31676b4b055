import { readFileSync, writeFileSync } from "node:fs";
import { parquetReadObjects } from "hyparquet";
import { expect, test } from "vitest";
import { json, output, refusal, shufflelab } from "../support/command.js";
import { csvRows, fixture, scratch } from "../support/files.js";

test.each(["shot", "sweep", "sensitivity", "scatter"])(
  "a %s study in format version 1 opens, and agrees",
  async (kind) => {
    expect((await json("run --json --summary", fixture(`studies/v1-${kind}.json`))).repeat.ok).toBe(
      true,
    );
  },
);

test("run gives what the study's own command gave, grids included", async () => {
  const file = scratch()("study.json");
  const first = await output(
    "sweep --mu 0.04:0.12:5:log --offset -5,5 --survey",
    fixture("survey.csv"),
    "--save",
    file,
  );
  expect(await shufflelab("run", file)).toMatchObject({
    status: 0,
    stdout: first,
    stderr: expect.stringMatching(/The bits match/),
  });
});

function edited(change) {
  const study = JSON.parse(readFileSync(fixture("studies/v1-sweep.json")));
  const file = scratch()("study.json");
  change(study);
  writeFileSync(file, `\ufeff${JSON.stringify(study)}`);
  return file;
}

test("a study from another engine is compared on its sample, within the promised accuracy", async () => {
  const fromAnother = (error) =>
    edited((study) => {
      Object.assign(study, { engine_version: 99, digest: "0".repeat(64) });
      study.sample[3].y_m += error;
    });
  expect(await shufflelab("run --summary", fromAnother(5e-10))).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/engine version 99.*agree within/),
  });
  expect(await shufflelab("run --summary", fromAnother(5e-9))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/1 of its 32 sampled shots differ/),
  });
});

test("an edited study does not match", async () => {
  expect(
    (
      await shufflelab(
        "run --summary",
        edited((study) => (study.study.shot.offset = 0.1)),
      )
    ).status,
  ).toBe(1);
});

test.each([
  [(study) => (study.version = 4), /format version 4, and this shufflelab reads up to version 3/],
  [(study) => delete study.format, /expected a saved study/],
  [(study) => (study.study.shot.offset = "5"), /damaged at study.shot.offset/],
  [(study) => (study.study.shot.offset = 5), /study.json: offset: .* off the plank/],
])("a study that cannot be run is refused: %s", async (change, message) => {
  expect(await refusal("run", edited(change))).toMatch(message);
});

test("sensitivity names its indices as the options are spelt", async () => {
  const { indices, local, shots } = await json(
    "sensitivity --mu-slope 0:0.02 --offset -8:8 --samples 256 --seed 0 --json",
  );
  expect(Object.keys(indices)).toEqual(["mu-slope", "offset"]);
  expect(indices.offset).toMatchObject({
    total: expect.closeTo(1, 1),
    first_ci: [expect.any(Number), expect.any(Number)],
  });
  expect([shots, local["mu-slope"].value]).toEqual([1024, 0.01]);
  expect(await output("sensitivity --crown 0:0.01 --samples 64")).toMatch(/no variance/);
  expect(await output("sensitivity --hand expert --samples 500")).toMatch(/reconstructed/);
  expect(await refusal("sensitivity --crown 0.01:0")).toMatch(/--crown: expected LOW:HIGH/);
});

test("Parquet holds the same rows as CSV, across row groups", async () => {
  const file = scratch()("sweep.parquet");
  const sweep = "sweep --distance 200:260:27 --offset -5:5:5001";
  await output(`${sweep} --out`, file);
  const rows = await parquetReadObjects({ file: new Uint8Array(readFileSync(file)).buffer });
  const lines = (await output(sweep)).trimEnd().split("\n");
  expect(rows).toHaveLength(lines.length - 1);
  for (const row of [0, 131_071, 131_072, rows.length - 1]) {
    const [expected] = csvRows(`${lines[0]}\n${lines[row + 1]}`);
    expect(rows[row]).toEqual(
      Object.fromEntries(
        Object.entries(expected).map(([name, cell]) => [name, cell === "" ? null : cell]),
      ),
    );
  }
});
