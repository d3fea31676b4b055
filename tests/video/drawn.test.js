import { expect, test } from "vitest";
import { openFilm } from "../../analysis/features/video/ffmpeg.ts";
import { openLab, readObservations, trackFilm } from "../../analysis/index.ts";
import { drawFilm, slides, TABLE } from "../support/drawn-film.js";
import { scratch } from "../support/files.js";
import { clicked, errorsOf, POOR_SCENE, SCENES } from "../support/film-scenes.js";
import { expectTrueTable } from "../support/throws-film.js";

const { length } = TABLE;

async function fitted(tracks) {
  const lab = openLab();
  try {
    return await lab.fit({ tracks, shot: { length } });
  } finally {
    await lab.close();
  }
}

test.each(Object.keys(SCENES))(
  "[long] a drawn film gives its weights and its table: %s",
  async (name) => {
    const [scene, path] = [SCENES[name], scratch()("film.mp4")];
    const { corners, placesAt } = await drawFilm(path, scene);
    const tracks = await trackFilm(await openFilm(path), { corners: clicked(corners), length });
    const { weights, along, across, covered } = errorsOf(tracks, placesAt);
    expect(weights.toSorted()).toEqual([...scene.weights.keys()]);
    expect(covered).toBeGreaterThan(0.97);
    expect(along).toBeLessThan(0.4);
    expect(across).toBeLessThan(0.08);
    expectTrueTable(await fitted(tracks), TABLE);
  },
  600_000,
);

test("[long] a glossy, soft and coarsely coded film gives each weight once, and intervals that hold", async () => {
  const path = scratch()("film.mp4");
  const { corners, placesAt } = await drawFilm(path, POOR_SCENE);
  const tracks = await trackFilm(await openFilm(path), { corners: clicked(corners), length });
  expect(errorsOf(tracks, placesAt).weights).toEqual([0, 1, 2, 3, 4, 5]);
  const { parameters } = await fitted(tracks);
  for (const name of ["mu", "crown", "tilt"]) {
    expect(parameters[name].ci[0], name).toBeLessThan(TABLE[name]);
    expect(parameters[name].ci[1], name).toBeGreaterThan(TABLE[name]);
  }
});

test("a tracker's pixels are corrected for a weight's height, given the picture's size", async () => {
  const { corners, project } = await drawFilm(scratch()("film.mp4"), {
    weights: [],
    seconds: 0.03,
  });
  const placesAt = slides(SCENES.steady.weights, 6);
  const truth = [2, 3, 4, 5].map((t) => ({ t, ...placesAt(t)[0] }));
  for (const flip of [(v) => v, (v) => 640 - v]) {
    const rows = truth.map(({ t, x, y }) => {
      const [u, v] = project(x, y, 0.375 * 0.0254);
      return [t, u, flip(v)].join();
    });
    const worst = (picture) => {
      const options = { length, picture, corners: corners.map(([u, v]) => [u, flip(v)]) };
      const [{ x, y }] = readObservations(["t,x,y", ...rows].join("\n"), options).tracks;
      return Math.max(...truth.map((at, i) => Math.hypot(x[i] - at.x, y[i] - at.y)));
    };
    expect(worst(undefined)).toBeGreaterThan(0.02);
    expect(worst("360x640")).toBeLessThan(2e-4);
  }
});
