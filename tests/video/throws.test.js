import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openFilm } from "../../analysis/features/video/ffmpeg.ts";
import { clockOf } from "../../analysis/features/video/film.ts";
import { json, output, refusal, shufflelab } from "../support/command.js";
import { scratch } from "../support/files.js";
import { CORNERS, expectTrueTable, expectTrueTracks, FILM, TRUTH } from "../support/throws-film.js";

const ffmpeg = (...args) =>
  execFileSync("ffmpeg", ["-v", "error", "-y", ...args], { maxBuffer: 1e8 });
const track = (path, corners = CORNERS, ...more) => [
  "track --length 176",
  path,
  "--corners",
  corners,
  ...more,
];
const turned = (...order) => order.map((i) => CORNERS.split(" ")[i]).join(" ");

/** The film's first seconds, which hold the start of one throw. */
function opening(path, ...options) {
  ffmpeg(
    "-i",
    FILM,
    "-t",
    "2.5",
    "-threads",
    "1",
    "-preset",
    "ultrafast",
    "-crf",
    "16",
    ...options,
    path,
  );
  return path;
}

const folder = mkdtempSync(join(tmpdir(), "shufflelab-"));
const OPENING = join(folder, "a.mp4");
beforeAll(() => void opening(OPENING));
afterAll(() => rmSync(folder, { recursive: true }));

test("six throws are tracked from roughly marked corners, and give the table", async () => {
  const file = scratch();
  const rough = "309,153 213,157 27,812 431,817";
  await output(...track(FILM, rough, "--out", file("tracks.csv")));
  expectTrueTracks(readFileSync(file("tracks.csv"), "utf8"));
  const { stdout, stderr } = await shufflelab(
    "fit --length 176 --json",
    file("tracks.csv"),
    "--save-study",
    file("fit.json"),
  );
  expect(stderr).not.toMatch(/not used/);
  const fit = JSON.parse(stdout);
  expectTrueTable(fit);
  expect(fit.slides.map(({ ends }) => ends)).toEqual(Array(6).fill("rest"));
  expect(fit.mu_scatter / 0.04).toBeLessThan(0.002);
  expect(fit.methods).toMatch(/a smooth error that all share/);

  // The shared error goes wherever the readings go.
  expect((await json("run --json", file("fit.json"))).parameters).toEqual(fit.parameters);
  await output("fit --length 176", file("tracks.csv"), "--out", file("used.csv"));
  expect((await json("fit --length 176 --json", file("used.csv"))).shared_error).toEqual(
    fit.shared_error,
  );
});

test("a shared error widens μ's interval by what stretching the tracks does to μ", async () => {
  const path = scratch()("tracks.csv");
  const fitted = async (along) => {
    const rows = TRUTH.map((row) => [...row, 0, along].join());
    writeFileSync(
      path,
      ["shot,t_s,x_m,y_m,shared_error_across_m,shared_error_along_m", ...rows].join("\n"),
    );
    return (await json("fit --length 176 --free mu,crown,tilt --json", path)).uncertainty
      .covariance[0][0];
  };
  // An error of e at either end stretches the plank, and so μ, by 2 e / length. A bend adds a little.
  const stretch = (0.04 * 2 * 0.01) / (176 * 0.0254);
  const share = Math.sqrt((await fitted(0.01)) - (await fitted(0))) / stretch;
  expect(share).toBeGreaterThan(1);
  expect(share).toBeLessThan(2);
});

test("fit takes films, each with its own corners, and keeps nothing of them but their names", async () => {
  const file = scratch();
  const first = opening(file("a.mp4"), "-metadata", "location=+48.8577+002.2950/");
  const half = opening(file("b.MOV"), "-ss", "6", "-vf", "scale=270:480");
  const halved = CORNERS.replace(/[\d.]+/g, (pixels) => pixels / 2);
  const fit = await json(
    "fit --length 176 --free mu --json",
    first,
    half,
    "--corners",
    CORNERS,
    "--corners",
    halved,
    "--save-study",
    file("fit.json"),
  );
  expect(fit.slides.map(({ shot }) => shot)).toEqual(["a.mp4", "b.MOV"]);
  expect(fit.parameters.mu.value).toBeCloseTo(0.04, 2);
  expect(readFileSync(file("fit.json"), "utf8")).not.toMatch(/48\.85|location/);
});

test("narrow pixels are made square, and damage within a film is named", async () => {
  const path = opening(
    scratch()("a.mp4"),
    "-vf",
    "scale=400:960,setsar=27/20",
    "-movflags",
    "faststart",
  );
  const bytes = readFileSync(path);
  writeFileSync(path, bytes.fill(0, bytes.length - 300, bytes.length - 260));
  const { stdout, stderr } = await shufflelab(...track(path, CORNERS, "--json"));
  expect(stderr).toMatch(/some frames are damaged/);
  const [, , x, y] = TRUTH.find(([, t]) => t === 2);
  const { x_m, y_m } = JSON.parse(stdout).rows.find(({ t_s }) => t_s === 2);
  expect(Math.hypot(x_m - x, y_m - y)).toBeLessThan(0.005);
});

test("--fps gives slow motion its true times", async () => {
  const times = async (...more) =>
    (await json(...track(OPENING, CORNERS, "--json", ...more))).rows.map(({ t_s }) => t_s);
  const [stamped, actual] = [await times(), await times("--fps", "60")];
  expect(stamped.at(-1)).toBeCloseTo(74 / 30, 5);
  expect(actual.at(-1)).toBeCloseTo(74 / 60, 5);
});

test("a capture rate counts only for slow motion, whatever frames were dropped", () => {
  const stamps = [0, 33, 67, 100, 200, 233, 267, 300].map((ms) => ms / 1000);
  expect(clockOf({ stamps, captureRate: 240 })).toBeCloseTo(1 / 8, 3);
  expect(clockOf({ stamps, captureRate: 60 })).toBe(1);
  expect(clockOf({ stamps })).toBe(1);
});

test("--still shows the first frame under a grid, and the plank's outline once it has corners", async () => {
  const file = scratch();
  const pixelsOf = (png) => {
    const bytes = ffmpeg("-i", png, "-f", "rawvideo", "-pix_fmt", "rgb24", "-");
    expect(bytes.length).toBe(540 * 960 * 3);
    return (u, v) => [...bytes.subarray(3 * (540 * v + u), 3 * (540 * v + u) + 3)];
  };
  expect(await output("track", OPENING, "--still", file("plain.png"))).toBe("");
  const plain = pixelsOf(file("plain.png"));
  expect(plain(100, 925)[0] - plain(103, 925)[0]).toBeGreaterThan(60);
  await output(...track(OPENING, CORNERS, "--still", file("marked.png")));
  expect(pixelsOf(file("marked.png"))(225, 814)).toEqual([255, 40, 40]);

  const wrong = ["295,160 227,160 75,800 385,800", "--out", file("tracks.csv")];
  expect(await refusal(...track(OPENING, ...wrong, "--still", file("wrong.png")))).toMatch(
    /wrong.png shows its first frame[^]*no straight edge was found/,
  );
  expect(pixelsOf(file("wrong.png"))(225, 800)).toEqual([255, 40, 40]);
  expect(existsSync(file("tracks.csv"))).toBe(false);
});

test("frames that repeat a time are left out, and counted", async () => {
  const file = scratch();
  const twice = "setts=ts=if(between(N\\,30\\,31)\\,PREV_OUTPTS\\,PTS)";
  ffmpeg("-i", OPENING, "-c", "copy", "-bsf:v", twice, file("a.mkv"));
  const { status, stderr } = await shufflelab(...track(file("a.mkv")));
  expect(status).toBe(0);
  expect(stderr).toMatch(/left out 2 frames with a time no later .*, first at 0.967 s/);
  expect(stderr).not.toMatch(/damaged/);
});

test.each([
  [
    "a last frame that is held",
    "b.mp4",
    ["-bsf:v", "setts=duration=if(eq(N\\,74)\\,3/TB\\,DURATION)"],
  ],
  ["sound that goes on", "b.mkv", ["-f", "lavfi", "-i", "sine=d=6", "-c:a", "flac"]],
])("a film with %s is not cut short", async (_, name, options) => {
  const file = scratch();
  ffmpeg("-i", OPENING, ...options, "-c:v", "copy", file(name));
  expect((await openFilm(file(name))).duration).toBeGreaterThan(5);
  const { rows } = await json(...track(file(name), CORNERS, "--json"));
  expect(rows.at(-1).t_s).toBeCloseTo(74 / 30, 2);
});

test.each([
  [turned(1, 0, 3, 2), /left and right are swapped/],
  [turned(0, 2, 1, 3), /crosses or folds/],
  [turned(1, 2, 3, 0), /no camera sees a plank of 176 in by 20 in like this/],
  [turned(2, 3, 0, 1), /slide toward the shooter/],
  [
    CORNERS.replace("24.1,", "-30,"),
    /scoring right corner lies outside the picture, which is 540 by 960/,
  ],
  ["295,160 227,160 75,800 385,800", /no straight edge was found/],
])("the corners %s are refused", async (corners, message) => {
  expect(await refusal(...track(OPENING, corners))).toMatch(message);
});

test.each([
  ["empty", (path) => writeFileSync(path, ""), /the file is empty/],
  ["missing", () => undefined, /cannot be read/],
  ["text", (path) => writeFileSync(path, "shot,t,x,y\n"), /finds no film in it/],
  [
    "a playlist",
    (path) => writeFileSync(path, `ffconcat version 1.0\nfile ${FILM}\n`),
    /finds no film in it/,
  ],
  ["sound alone", (path) => ffmpeg("-f", "lavfi", "-i", "sine=d=0.1", path), /holds no picture/],
  [
    "cut short",
    (path) => {
      ffmpeg("-i", FILM, "-c", "copy", "-movflags", "faststart", path);
      writeFileSync(path, readFileSync(path).subarray(0, 90_000));
    },
    /should last 34.8 s, and its frames end at/,
  ],
  [
    "too long",
    (path) => ffmpeg("-f", "lavfi", "-i", "color=s=16x16:r=0.01:d=4000", path),
    /66.7 minutes, and the limit is 60/,
  ],
  [
    "too large",
    (path) => ffmpeg("-f", "lavfi", "-i", "color=s=8200x16:d=0.1", path),
    /limit is 8,192 pixels/,
  ],
  ["with no throw", (path) => opening(path, "-t", "0.4"), /no sliding weight was found/],
  [
    "turned away",
    (path) => opening(path, "-vf", "drawbox=t=fill:enable='gt(t,0.3)'"),
    /out of view or hidden in 65 frames/,
  ],
])("a file that is %s is refused", async (_, make, message) => {
  const path = scratch()("a.mp4");
  make(path);
  expect(await refusal(...track(path))).toMatch(message);
});

test("a film needs corners, and ffmpeg", async () => {
  expect(await refusal("fit", FILM)).toMatch(/--corners: a film needs the plank's corners/);
  expect(await refusal(...track(FILM), { env: { PATH: "" } })).toMatch(/apt install ffmpeg/);
});
