// Draws a film of a table by casting rays, and encodes it as a phone would. It shares no code with the
// tracker, and the weights move by a solver of its own. Lengths are in metres.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";

const INCH = 0.0254;
const [RADIUS, TALL] = [(2.3125 / 2) * INCH, 0.75 * INCH];
export const TABLE = {
  length: 176 * INCH,
  width: 20 * INCH,
  mu: 0.05,
  crown: 0.015 * INCH,
  tilt: 5e-4,
};
export const CAPS = {
  red: [205, 35, 40],
  blue: [35, 60, 190],
  green: [50, 140, 80],
  grey: [135, 135, 138],
  black: [28, 28, 30],
};
const STEEL = [152, 152, 155];
const TICK = 1 / 6000;
/** s. A weight lies in the hand, and is then pushed for so long. */
const [HELD, PUSH] = [0.3, 0.2];

/**
 * Each weight is `{ at, y, run, aim, cap, until }`, let go at a time with the speed to run so far,
 * or `{ x, y, cap }`, lying there from the start. Gives where they are at any time.
 */
export function slides(weights, seconds, { mu, crown, tilt, width, length } = TABLE) {
  const brake = mu * 9.80665;
  const all = weights.map(({ at = -Infinity, x = 0.35, y, run = 0, aim = 0, until = Infinity }) => {
    const speed = Math.sqrt(2 * brake * run);
    return { at, until, x, y, vx: speed, vy: aim * speed, path: [] };
  });
  for (let tick = 0; tick * TICK <= seconds + 0.1; tick++) {
    const t = tick * TICK;
    const free = all.filter(({ at, until }) => t >= at && t < until);
    for (const weight of all) {
      const early = Math.min(PUSH, weight.at - t);
      const back = early > 0 ? early - (early * early) / (2 * PUSH) : 0;
      const isSeen = t > weight.at - HELD - PUSH && t < weight.until;
      weight.path.push(
        isSeen && { x: weight.x - back * weight.vx, y: weight.y - back * weight.vy },
      );
    }
    for (const [i, a] of free.entries()) {
      const speed = Math.hypot(a.vx, a.vy);
      if (speed < brake * TICK) a.vx = a.vy = 0;
      else {
        const slope = (8 * crown * a.y) / width ** 2 + tilt;
        const [ax, ay] = [(-brake * a.vx) / speed, (-brake * a.vy) / speed - 9.80665 * slope];
        a.x += (a.vx + (ax * TICK) / 2) * TICK;
        a.y += (a.vy + (ay * TICK) / 2) * TICK;
        a.vx += ax * TICK;
        a.vy += ay * TICK;
      }
      if (a.x > length || Math.abs(a.y) > width / 2) a.until = t;
      for (const b of free.slice(0, i)) {
        const gap = Math.hypot(a.x - b.x, a.y - b.y);
        const [nx, ny] = [(a.x - b.x) / gap, (a.y - b.y) / gap];
        const push = -0.9 * ((a.vx - b.vx) * nx + (a.vy - b.vy) * ny);
        if (gap > 2 * RADIUS || push <= 0) continue;
        [a.vx, a.vy, b.vx, b.vy] = [
          a.vx + push * nx,
          a.vy + push * ny,
          b.vx - push * nx,
          b.vy - push * ny,
        ];
      }
    }
  }
  return (t) => all.map(({ path }) => path[Math.max(0, Math.round(t / TICK))]);
}

function hash(a, b) {
  const mixed = Math.imul(Math.imul(a, 374761393) ^ Math.imul(b + 77, 668265263), 1274126177);
  return ((mixed ^ (mixed >>> 15)) >>> 8) / 2 ** 24;
}

function blotch(x, y) {
  const i = Math.floor(x);
  const j = Math.floor(y);
  const row = (k) => hash(i, k) + (x - i) * (hash(i + 1, k) - hash(i, k));
  return row(j) + (y - j) * (row(j + 1) - row(j));
}

/** Painted strokes, as a 2 and a 3 are: [from the scoring end, y, half-length, half-width], in inches. */
const STROKES = [1.5, 3, 4.5, 7.5, 9, 10.5]
  .map((x) => [x, 0, 0.25, 1.1])
  .concat([
    [3, -0.9, 1.5, 0.25],
    [9.7, -0.9, 0.8, 0.25],
    [8.3, 0.9, 0.8, 0.25],
  ]);

function paint(colour, as, shade = 1) {
  for (let i = 0; i < 3; i++) colour[i] = as[i] * shade;
}

const [WOOD, INK, CARPET, RAIL, FLOOR, SKIN] = [
  [226, 194, 148],
  [40, 36, 34],
  [42, 66, 44],
  [120, 78, 48],
  [84, 80, 92],
  [205, 150, 120],
];

function paintTable(colour, x, y, blotches) {
  const { length, width } = TABLE;
  const out = Math.max(-x, x - length, Math.abs(y) - width / 2) / INCH;
  if (out > 7) return paint(colour, FLOOR, 0.8 + 0.4 * hash(Math.floor(x * 2), Math.floor(y * 2)));
  if (out > 0) return paint(colour, out > 4.5 ? RAIL : CARPET);
  const end = Math.min(x, length - x) / INCH;
  const across = y / INCH;
  const isLine = Math.min(Math.abs(end - 6), Math.abs(end - 12), Math.abs(end - 72)) < 0.15;
  const isStroke = (at) => Math.abs(end - at[0]) < at[2] && Math.abs(across - at[1]) < at[3];
  if (isLine || (end < 12 && Math.abs(across) < 2 && STROKES.some(isStroke)))
    return paint(colour, INK);
  paint(colour, WOOD, 0.9 + 0.1 * hash(Math.floor(across / 0.8), 3));
  const wax = blotches * Math.max(0, blotch(x * 9, y * 22) - 0.4);
  for (let i = 0; i < 3; i++) colour[i] += wax * (250 - colour[i]);
}

/** A real weight is widest at half its height, and its cap is smaller than its top. */
const radiusAt = (level, isTapered) => RADIUS * (isTapered ? 1 - 0.2 * Math.abs(level - 0.5) : 1);

function cameraAt(t, { size: [width, height], shake, lens, from, pitch, turn, zoom }) {
  const sway = (rate, phase) =>
    shake * (Math.sin(rate * t + phase) - Math.sin(phase) + 0.15 * Math.sin(7.3 * rate * t));
  const [yaw, dip, roll] = [
    turn + 0.025 * sway(1.1, 1),
    pitch + 0.02 * sway(1.7, 2),
    0.02 * sway(0.9, 4),
  ];
  const ahead = [-Math.cos(yaw) * Math.cos(dip), -Math.sin(yaw) * Math.cos(dip), -Math.sin(dip)];
  const level = [-Math.sin(yaw), Math.cos(yaw), 0];
  const under = [Math.cos(yaw) * Math.sin(dip), Math.sin(yaw) * Math.sin(dip), -Math.cos(dip)];
  const right = level.map((each, i) => Math.cos(roll) * each + Math.sin(roll) * under[i]);
  const down = under.map((each, i) => Math.cos(roll) * each - Math.sin(roll) * level[i]);
  const place = from.map((each, i) => each + 0.012 * sway(0.7 + 0.3 * i, i));
  const focal = zoom * Math.max(width, height);
  // The lens is Fitzgibbon's division model, which is not the one that the tracker fits.
  const bend = (4 * lens) / (width ** 2 + height ** 2);
  return {
    place,
    ray(u, v, into) {
      const du = u - width / 2;
      const dv = v - height / 2;
      const depth = focal * (1 + bend * (du * du + dv * dv));
      for (let i = 0; i < 3; i++) into[i] = depth * ahead[i] + du * right[i] + dv * down[i];
    },
    project(...point) {
      const [u, v, depth] = [right, down, ahead].map((axis) =>
        axis.reduce((sum, each, i) => sum + each * (point[i] - place[i]), 0),
      );
      const stretch = 2 / (1 + Math.sqrt(1 - 4 * bend * (u * u + v * v) * (focal / depth) ** 2));
      return [
        width / 2 + (stretch * focal * u) / depth,
        height / 2 + (stretch * focal * v) / depth,
      ];
    },
  };
}

/** Paints the weight that a ray meets first, if any. It lands at x, y, and runs dx, dy for each metre of its fall. */
function paintWeight(colour, x, y, dx, dy, things, isTapered) {
  for (let level = 1; level >= 0; level -= 1 / 12)
    for (const thing of things) {
      const ay = y - dy * level * TALL - thing.y;
      const share =
        ((x - dx * level * TALL - thing.x) ** 2 + ay * ay) / radiusAt(level, isTapered) ** 2;
      if (share > 1) continue;
      const isCap = level === 1 && (!isTapered || share < 0.72);
      paint(
        colour,
        isCap ? thing.cap : STEEL,
        isTapered && !isCap ? 0.6 + 0.7 * level + 8 * ay : 1,
      );
      return true;
    }
  return false;
}

/** A hand lies behind each weight until it is let go, and comes over one that is to be taken off. */
function handsAt(t, weights, placesAt) {
  return weights.flatMap(({ at = -9, until = 1e9 }, i) => {
    const isThrowing = t > at - HELD - PUSH && t < at + 0.3;
    const place = placesAt(Math.min(t, isThrowing ? at : until - 0.01))[i];
    if (!place || !(isThrowing || Math.abs(t - until) < 0.5)) return [];
    return isThrowing
      ? { x: place.x - 0.16, y: place.y }
      : { x: place.x + 0.03, y: place.y + Math.abs(t - until) };
  });
}

/** `held` is the bare table as it was last drawn, which serves again for a steady camera. */
function drawFrame(t, scene, placesAt, held) {
  const { size, weights, blotches, shadow, gloss, isTapered, shutter, hasHands } = scene;
  const [width, height] = size;
  const camera = cameraAt(t, scene);
  const [[cx, cy, cz], ray, colour] = [camera.place, new Float64Array(3), new Float64Array(3)];
  // The stretch of bare wood that the last ray met, or 0. A line may be too thin for any ray to meet it.
  let zone;
  const mirrored = new Float64Array(3);
  function shade(u, v, things, hands) {
    zone = 0;
    camera.ray(u, v, ray);
    if (ray[2] > -1e-3) return paint(colour, FLOOR);
    const dx = -ray[0] / ray[2];
    const dy = -ray[1] / ray[2];
    const x = cx + dx * cz;
    const y = cy + dy * cz;
    for (const hand of hands)
      if (((x - dx * 0.035 - hand.x) / 0.11) ** 2 + ((y - dy * 0.035 - hand.y) / 0.05) ** 2 < 1)
        return paint(colour, SKIN);
    if (things.length > 0 && paintWeight(colour, x, y, dx, dy, things, isTapered)) return;
    paintTable(colour, x, y, blotches);
    const end = Math.min(x, TABLE.length - x) / INCH;
    if (colour[0] > 150) zone = 1 + (end > 6) + (end > 12) + (end > 72);
    mirrored.set(colour);
    if (gloss > 0 && things.length > 0 && paintWeight(mirrored, x, y, -dx, -dy, things, true))
      for (let i = 0; i < 3; i++) colour[i] += gloss * (0.6 * mirrored[i] - colour[i]);
    for (const thing of things) {
      const apart = Math.sqrt((x - thing.x - 0.012) ** 2 + (y - thing.y - 0.01) ** 2) / RADIUS;
      paint(colour, colour, 1 - shadow * Math.min(1, Math.max(0, 3 * (1.2 - apart))));
    }
  }
  /** The mean of a Fibonacci lattice of samples, which are spread over the shutter's moments too. */
  function drawPixel(pixels, u, v, moments, hands) {
    const sum = [0, 0, 0];
    for (let k = 0; k < 13; k++) {
      shade(
        u + (k + 0.5) / 13,
        v + (((8 * k) % 13) + 0.5) / 13,
        moments[k % moments.length],
        hands,
      );
      for (let i = 0; i < 3; i++) sum[i] += colour[i] / 13;
    }
    pixels.set(sum, 3 * (v * width + u));
  }
  const none = [];
  const table = held ?? new Uint8ClampedArray(3 * width * height);
  if (!held) {
    const zones = new Uint8Array(width * (height + 1));
    for (let at = 0; at < width * height; at++) {
      shade((at % width) + 0.5, Math.floor(at / width) + 0.5, none, none);
      zones[at] = zone;
      for (let i = 0; i < 3; i++) table[3 * at + i] = colour[i];
    }
    for (let at = width; at < width * height; at++) {
      const own = zones[at];
      if (
        zones[at - 1] !== own ||
        zones[at + 1] !== own ||
        zones[at - width] !== own ||
        zones[at + width] !== own
      )
        drawPixel(table, at % width, Math.floor(at / width), [none], none);
    }
  }
  const pixels = table.slice();
  const inGutter = { x: TABLE.length - 0.5, y: TABLE.width / 2 + 0.06, cap: CAPS.red };
  const moments = [0, -1, 1].map((k) => [
    ...placesAt(t + (k * shutter) / 3).flatMap((at, i) =>
      at ? { ...at, cap: CAPS[weights[i].cap] } : [],
    ),
    inGutter,
  ]);
  const hands = hasHands ? handsAt(t, weights, placesAt) : [];
  for (const place of [...moments[0], ...hands]) {
    const [long, wide, tall] = place.cap ? [0.052, 0.047, TALL] : [0.11, 0.05, 0.035];
    const seen = [-long, long].flatMap((a) =>
      [-wide, wide].flatMap((b) =>
        [gloss > 0 ? -tall : 0, tall].map((z) => camera.project(place.x + a, place.y + b, z)),
      ),
    );
    const [us, vs] = [0, 1].map((axis) => seen.map((at) => Math.floor(at[axis])));
    const isNear = ({ x, y }) => Math.abs(x - place.x) < 0.4 && Math.abs(y - place.y) < 0.13;
    const near = moments.map((things) => things.filter(isNear));
    for (let v = Math.max(0, Math.min(...vs)); v <= Math.min(height - 1, Math.max(...vs)); v++)
      for (let u = Math.max(0, Math.min(...us)); u <= Math.min(width - 1, Math.max(...us)); u++)
        drawPixel(pixels, u, v, near, hands);
  }
  return { table, pixels };
}

const USUAL = {
  ...{ size: [360, 640], rate: 30, seconds: 6, from: [TABLE.length + 0.45, 0.04, 0.9] },
  ...{ pitch: 0.62, turn: 0.01, zoom: 0.8, shake: 0, lens: 0, shutter: 0, flicker: 0, noise: 4 },
  ...{ blotches: 0, shadow: 0, gloss: 0, softness: 0, isTapered: false, hasHands: false },
  ...{
    dropped: 0,
    slowed: 1,
    isSideways: false,
    codec: ["-c:v", "libx264", "-preset", "veryfast", "-crf", "21"],
  },
};

/** `dropped` is the share of frames left out, and `slowed` how much slower than life the rest are stamped. */
export async function drawFilm(path, given) {
  const scene = { ...USUAL, ...given };
  const { size, rate, seconds, weights, dropped, slowed, isSideways, noise, codec } = scene;
  const placesAt = slides(weights, seconds);
  const filters = [
    `select='eq(n,0)+gte(mod(n*n*0.618,1),${dropped})'`,
    `format=yuv420p,eq=contrast='1+${scene.flicker}*sin(1.3*t)':brightness='${scene.flicker / 2}*sin(1.3*t)':eval=frame`,
    `gblur=sigma=${scene.softness}`,
    `noise=alls=${noise}:allf=t`,
    ...(isSideways ? ["transpose=cclock"] : []),
  ];
  const tags =
    slowed > 1
      ? ["-movflags", "use_metadata_tags", "-metadata", `com.android.capture.fps=${rate}`]
      : [];
  const ffmpeg = spawn(
    "ffmpeg",
    [
      ...["-v", "error", "-y", "-f", "rawvideo", "-pix_fmt", "rgb24", "-s", size.join("x")],
      ...[
        "-r",
        String(rate / slowed),
        "-i",
        "-",
        "-vf",
        filters.join(),
        "-fps_mode",
        "passthrough",
      ],
      ...[...codec, "-threads", "1", ...tags, path],
    ],
    { stdio: ["pipe", "inherit", "inherit"] },
  );
  for (let frame = 0, held; frame < seconds * rate; frame++) {
    const { table, pixels } = drawFrame(frame / rate, scene, placesAt, held);
    if (!scene.shake) held = table;
    if (!ffmpeg.stdin.write(Buffer.from(pixels.buffer))) await once(ffmpeg.stdin, "drain");
  }
  ffmpeg.stdin.end();
  await once(ffmpeg, "close");
  if (isSideways) markSideways(path);
  const camera = cameraAt(0, scene);
  const [length, half] = [TABLE.length, TABLE.width / 2];
  const corners = [
    [0, half],
    [0, -half],
    [length, -half],
    [length, half],
  ].map(([x, y]) => camera.project(x, y, 0));
  return { corners, placesAt, project: camera.project };
}

/** Writes a quarter turn clockwise into the track's header, as a phone does. ISO 14496-12, `tkhd`. */
function markSideways(path) {
  const bytes = readFileSync(path);
  const matrix = bytes.lastIndexOf("tkhd") + 44;
  [0, 1, 0, -1, 0].forEach((each, i) => bytes.writeInt32BE(each * 0x10000, matrix + 4 * i));
  writeFileSync(path, bytes);
}
