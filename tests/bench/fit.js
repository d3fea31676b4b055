// Ten tracks of 150 points, beside the least that one pass of the model over them can cost.

import { openLab, shotPath } from "../../dist/index.js";
import { REAL_TABLE, syntheticTracks } from "../support/tracks.js";
import { bestSeconds, print, rounded } from "./measure.js";

export async function benchFit() {
  const tracks = syntheticTracks(REAL_TABLE, 0);
  const [fit, pass] = await bestSeconds([
    async () => {
      const lab = openLab();
      await lab.fit({
        tracks,
        free: ["mu", "mu-slope", "crown", "tilt"],
        shot: { length: REAL_TABLE.length },
      });
      await lab.close();
    },
    () => tracks.forEach(() => shotPath({ ...REAL_TABLE, short: 0.5 })),
  ]);
  print("Ten tracks of 150 points", [
    ["Fitting four parameters, starting the workers included", `${rounded(fit)} s`],
    ["Simulating their paths once", `${rounded(pass)} s`],
  ]);
}
