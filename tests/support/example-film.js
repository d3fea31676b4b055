// Run this to draw the page's example film again.

import { writeFileSync } from "node:fs";
import { drawFilm, TABLE } from "./drawn-film.js";
import { SCENES } from "./film-scenes.js";

const PATH = "web/pages/video/example";
const { corners } = await drawFilm(`${PATH}.webm`, {
  ...{ ...SCENES.steady, shake: 0.4, blotches: 0.5, noise: 0 },
  codec: ["-c:v", "libvpx-vp9", "-crf", "33", "-b:v", "0", "-cpu-used", "4"],
});
const marked = corners.map((corner) => corner.map(Math.round));
writeFileSync(`${PATH}.json`, JSON.stringify({ corners: marked, table: TABLE }));
