// Tracking a film of 1080p, beside ffmpeg's decoding of it to raw frames.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { bestSeconds, MAIN, print, rounded } from "./measure.js";
import { REPORT_MEMORY } from "./memory.js";

const FILM = fileURLToPath(new URL("../fixtures/inputs/throws.mp4", import.meta.url));
const CORNERS = "613,309 430,309 48,1629 868,1629";

const ffmpeg = (...args) => void execFileSync("ffmpeg", ["-v", "error", "-y", ...args]);

export async function benchVideo() {
  const folder = mkdtempSync(join(tmpdir(), "shufflelab-bench-"));
  const [phone, long, clean] = ["phone", "long", "clean"].map((name) =>
    join(folder, `${name}.mp4`),
  );
  // A phone's 1080p has a sensor's noise, in about 15 Mbit/s.
  const larger = "scale=1080:1920";
  ffmpeg(
    "-i",
    FILM,
    "-vf",
    `${larger},noise=alls=6:allf=t`,
    "-preset",
    "veryfast",
    "-b:v",
    "15M",
    phone,
  );
  ffmpeg("-stream_loop", "3", "-i", phone, "-c", "copy", long);
  ffmpeg("-i", FILM, "-vf", larger, "-preset", "veryfast", clean);
  const rows = [];
  for (const [name, path] of [
    ["35 s at 15 Mbit/s", phone],
    ["139 s at 15 Mbit/s", long],
    ["35 s with no noise", clean],
  ]) {
    let peak;
    const track = () => {
      const args = [MAIN, "track", path, "--length", "176", "--corners", CORNERS];
      const { status, stderr } = spawnSync(process.execPath, ["--import", REPORT_MEMORY, ...args], {
        encoding: "utf8",
      });
      if (status !== 0) throw new Error(stderr);
      peak = Number(stderr.trim().split("\n").at(-1)) / 1024;
    };
    const decode = () => ffmpeg("-i", path, "-f", "rawvideo", devNull);
    const [ours, theirs] = await bestSeconds([track, decode], 1);
    rows.push([name, rounded(ours), rounded(theirs), rounded(ours / theirs), rounded(peak)]);
  }
  print("The track command on 1080p, in seconds", [
    ["", "track", "ffmpeg alone", "ratio", "peak MB, less ffmpeg's"],
    ...rows,
  ]);
  rmSync(folder, { recursive: true });
}
