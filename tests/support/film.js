// Throws as a camera and a tracker would record them. It shares no code with the engine.

import { seededRandom } from "../../dist/maths/statistics/random.js";
import { slide, speedFor } from "./tracks.js";

const IN = 0.0254;
const DIAMETER = 2.3125 * IN;
const FPS = 30;
/** Paths have a point each millisecond. */
const at = (path, seconds) =>
  path[Math.min(path.length - 1, Math.max(0, Math.round(1000 * seconds)))];

/** A table such as people own. */
export function someTable(seed) {
  const random = seededRandom(1e6 + seed);
  return {
    length: 248 * IN,
    mu: random.between(0.03, 0.09),
    muSlope: random.between(0.003, 0.012),
    crown: random.between(0, 0.02) * IN,
    tilt: random.between(-0.0008, 0.0008),
  };
}

/** Where two weights go once the one on `path` hits a resting one, `seconds` after its release. */
function blow(table, path, seconds, random) {
  const [[, x, y], [, nextX, nextY]] = [at(path, seconds), at(path, seconds + 0.001)];
  const [u, v] = [1000 * (nextX - x), 1000 * (nextY - y)];
  const angle = Math.atan2(v, u) + Math.asin(random.between(-0.95, 0.95));
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const passed = 0.9 * (u * cos + v * sin);
  return [
    slide(table, [x, y, u - passed * cos, v - passed * sin]),
    slide(table, [x + DIAMETER * cos, y + DIAMETER * sin, passed * cos, passed * sin]),
  ];
}

/**
 * Each throw waits, is pushed, slides on wax of its own and lies still. Some hit a resting weight,
 * which is tracked only half the time. Noise grows with distance, and frames are lost or wild.
 * `smooth` is the size of a further error, correlated at 0.97 from frame to frame.
 * `truth` has the times between which each throw slid freely.
 */
export function filmedThrows(
  table,
  seed,
  { throws = 10, wax = 0.04, hits = 0.3, glitches = 0.015, smooth = 0 } = {},
) {
  const random = seededRandom(seed);
  const [tracks, truth] = [[], []];
  const film = (name, from, to, place) => {
    const track = { name, t: [], x: [], y: [] };
    let wander = [0, 0];
    for (let frame = Math.ceil(from * FPS); frame < to * FPS; frame++) {
      const kept = track.t.length === 0 ? 0 : 0.97;
      if (smooth > 0)
        wander = wander.map(
          (old) => kept * old + smooth * Math.sqrt(1 - kept ** 2) * random.normal(),
        );
      if (random.next() < 0.03) continue;
      const [, x, y] = place(frame / FPS);
      const wild = random.next() < glitches ? random.between(0.02, 0.3) : 0;
      const far = Math.max(0, x) / table.length;
      track.t.push(frame / FPS);
      track.x.push(x + wander[0] + (0.002 + 0.006 * far * far + wild) * random.normal());
      track.y.push(y + wander[1] + (0.001 + 0.0015 * far + wild / 3) * random.normal());
    }
    tracks.push(track);
  };
  for (let shot = 1, clock = 0; shot <= throws; shot++) {
    const own = { ...table, mu: table.mu * (1 + wax * random.normal()) };
    const speed = speedFor(table, random.between(0.6, 0.87) * table.length);
    const y = (shot % 2 === 0 ? 1 : -1) * random.between(1, 7) * IN;
    const aim = random.between(-0.005, 0.005);
    const push = random.between(0.2, 0.35);
    const [start, release] = [0.1 + (speed * push) / 2, clock + random.between(0.4, 1) + push];
    const path = slide(own, [start, y, speed, speed * aim]);
    const fall = path.find(([, x, left]) => x > table.length || Math.abs(left) > 10 * IN)?.[0];
    const lasts = fall ?? path.at(-1)[0];
    const hit = random.next() < hits ? random.between(0.5, 0.85) * lasts : undefined;
    const [after, struck] = hit === undefined ? [] : blow(own, path, hit, random);
    const end = release + path.at(-1)[0] + random.between(0.7, 1.5);
    film(String(shot), clock, end, (t) => {
      const since = t - release;
      if (since >= 0) return since > hit ? at(after, since - hit) : at(path, since);
      const behind = (speed * (push * push - Math.max(0, push + since) ** 2)) / (2 * push);
      return [t, start - behind, y - behind * aim];
    });
    if (struck && random.next() < 0.5)
      film(String(1e5 + shot), clock, end, (t) => at(struck, t - release - hit));
    const ends = hit === undefined ? (fall === undefined ? "rest" : "edge") : "collision";
    truth.push({ shot: String(shot), from: release, to: release + (hit ?? lasts), ends });
    clock = end + 1;
  }
  return { tracks, truth };
}
