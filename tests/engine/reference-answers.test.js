import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { degrees, inches, readSurvey, simulate } from "../../analysis/index.ts";
import { fixture, fixtureRows } from "../support/files.js";

function expectToMeet(result, row, accuracy) {
  expect(result.fate).toBe(row.fate);
  for (const field of ["x_m", "y_m", "drift_m"])
    expect(Math.abs(result[field] - row[field]), field).toBeLessThan(accuracy);
  expect(Math.abs(result.time_s - row.time_s)).toBeLessThan(1e-6);
}

const release = (row) => ({
  mu: row.mu,
  offset: inches(row.offset),
  angle: degrees(row.angle),
  distance: inches(row.distance),
});

describe.each(["wasm", "reference"])("the %s engine", (engine) => {
  test.each(fixtureRows("shots.csv"))(
    "meets a plain plank's answer: crown $crown, μ $mu, offset $offset, angle $angle",
    (row) => {
      const plank = {
        crown: inches(row.crown),
        tilt: row.tilt,
        grade: row.grade,
        muSlope: row["mu-slope"],
      };
      expectToMeet(simulate({ engine, ...plank, ...release(row) }), row, 1e-9);
    },
  );

  test.each(fixtureRows("survey-shots.csv"))(
    "meets a survey's answer: μ $mu, offset $offset",
    (row) => {
      expectToMeet(
        simulate({
          engine,
          survey: readSurvey(readFileSync(fixture("survey.csv"))),
          ...release(row),
        }),
        row,
        1e-7,
      );
    },
  );
});
