// A game as a tracker records it, on a slick plank filmed from past its scoring end. Every weight is
// in every frame, in pixels: in the hand, sliding, struck, at rest and in the gutter. Frames are lost,
// ids jump, and the wax differs between throws and along each. It shares no code with the engine.

import { seededRandom } from "../../dist/maths/statistics/random.js";

const G = 9.80665;
const IN = 0.0254;
const DIAMETER = 2.3125 * IN;
const FPS = 30;
const STEPS = 20;

export const SLICK_TABLE = {
  length: 176 * IN,
  mu: 0.014,
  muSlope: 0.013,
  crown: 0.04 * IN,
  tilt: -0.003,
};

/** A pinhole camera 1.1 m above the plank and 0.9 m past its end. At the far end a pixel is about half an inch. */
function cameraOver({ length }) {
  const [cos, sin] = [Math.cos(0.45), Math.sin(0.45)];
  return (x, y) => {
    const ahead = length + 0.9 - x;
    const depth = ahead * cos + 1.1 * sin;
    return [540 + (1700 * y) / depth, 960 + (1700 * (1.1 * cos - ahead * sin)) / depth];
  };
}

function step(weight, table, dt, random, rough) {
  const speed = Math.hypot(weight.u, weight.v);
  if (speed === 0) return;
  // The wax and the slope that it meets change over about half a metre.
  const kept = Math.exp((-speed * dt) / 0.5);
  weight.patch = weight.patch.map((old) => kept * old + Math.sqrt(1 - kept ** 2) * random.normal());
  const own = weight.wax * (1 + rough * 0.08 * weight.patch[0]);
  const braking = G * (weight.isSpinning ? 0.008 : table.mu * own + table.muSlope * speed);
  const slope = (2 * table.crown * weight.y) / (10 * IN) ** 2 + table.tilt;
  const sideways = weight.isSpinning ? 0 : G * (slope + rough * 0.0012 * weight.patch[1]);
  if (speed < 2 * braking * dt) return Object.assign(weight, { u: 0, v: 0 });
  const [du, dv] = [(-braking * weight.u) / speed, (-braking * weight.v) / speed - sideways];
  weight.x += dt * (weight.u + (dt * du) / 2);
  weight.y += dt * (weight.v + (dt * dv) / 2);
  weight.u += dt * du;
  weight.v += dt * dv;
}

/**
 * `slides` has the times between which each throw and each struck weight slid freely, with where it
 * began, `hits` the time and closing speed of each collision, and `unfree` the id and frame of each
 * reading of a weight that moved in the hand, or after it had hit another.
 */
export function filmedMatch(table, seed, { throws = 9, wax = 0.04, rough = 1, pixels = 0.3 } = {}) {
  const random = seededRandom(seed);
  const see = cameraOver(table);
  const [rows, slides, hits, unfree] = [[], [], [], new Set()];
  let [weights, ids, frame] = [[], 0, 0];
  const end = (weight, t, ends) => {
    if (weight.slide) Object.assign(weight.slide, { to: t, ends });
    weight.slide = undefined;
  };
  const begin = (weight, from, isStruck) => {
    weight.slide = {
      from,
      isStruck,
      x: weight.x,
      y: weight.y,
      speed: Math.hypot(weight.u, weight.v),
    };
    Object.assign(weight, { wax: 1 + wax * random.normal(), isSpinning: false });
    slides.push(weight.slide);
  };
  const collide = (a, b, t) => {
    const gap = Math.hypot(b.x - a.x, b.y - a.y);
    const [cos, sin] = [(b.x - a.x) / gap, (b.y - a.y) / gap];
    const closing = (a.u - b.u) * cos + (a.v - b.v) * sin;
    if (gap > DIAMETER || closing <= 0) return;
    const passed = ((1 + 0.75) / 2) * closing;
    const wasStill = b.u === 0 && b.v === 0;
    [a.u, a.v, b.u, b.v] = [
      a.u - passed * cos,
      a.v - passed * sin,
      b.u + passed * cos,
      b.v + passed * sin,
    ];
    for (const each of [a, b]) end(each, t, "collision");
    a.isSpinning = Math.hypot(a.u, a.v) < 0.25;
    if (wasStill) begin(b, t, true);
    hits.push({ t, closing });
  };
  const film = (isDone, hand) => {
    for (; !isDone(frame / FPS); frame++) {
      for (const weight of weights) {
        if (random.next() < 0.002) weight.lost = Math.ceil(random.between(2, 10));
        if (weight.lost > 0 && --weight.lost === 0 && random.next() < 0.4) weight.id = ++ids;
        if (weight.lost > 0 || random.next() < 0.02) continue;
        const wild = random.next() < 0.003 ? 15 : pixels;
        const place = see(weight.x, weight.y).map((each) =>
          (each + wild * random.normal()).toFixed(1),
        );
        rows.push([frame, weight.id, ...place].join());
        if (!weight.slide && (weight.u !== 0 || weight.v !== 0))
          unfree.add(`${weight.id} ${frame}`);
      }
      for (let k = 1; k <= STEPS; k++) {
        const [t, dt] = [(frame + k / STEPS) / FPS, 1 / FPS / STEPS];
        hand?.(t, dt);
        const free = weights.filter(({ isHeld, isOff }) => !isHeld && !isOff);
        for (const weight of free) {
          step(weight, table, dt, random, rough);
          if (weight.u === 0 && weight.v === 0) end(weight, t, "rest");
          for (const other of free)
            if (other !== weight && weight.u !== 0) collide(weight, other, t);
          if (weight.x < table.length && Math.abs(weight.y) < 10 * IN) continue;
          end(weight, t, "edge");
          weight.x += Math.sign(weight.u) * (weight.x < table.length ? 0.02 : 0.06);
          if (Math.abs(weight.y) >= 10 * IN) weight.y = Math.sign(weight.y) * 12 * IN;
          Object.assign(weight, { u: 0, v: 0, isOff: true });
        }
      }
    }
  };
  for (let shot = 0; shot < throws; shot++) {
    if (shot % 8 === 0) weights = [];
    const aimed = weights.findLast(({ isOff }) => !isOff);
    const isBlast = aimed && random.next() < 0.7;
    const flat = (isBlast ? random.between(1.05, 1.4) : random.between(0.6, 0.88)) * table.length;
    const slid = (v) => v ** 2 / (2 * G * (table.mu + 0.62 * table.muSlope * v));
    let speed = 0;
    while (slid(speed) < flat) speed += 0.002;
    const y = random.between(-3, 7) * IN;
    const weight = { id: ++ids, x: 0.08, y, u: 0, v: 0, patch: [0, 0], isHeld: true, wax: 1 };
    const reaches = (aim) => {
      const tried = { ...weight, x: 0.3, u: speed, v: speed * aim };
      while (tried.u > 0 && tried.x < aimed.x) step(tried, table, 0.005, { normal: () => 0 }, 0);
      return Math.abs(tried.y - aimed.y);
    };
    const aims = Array.from({ length: 61 }, (_, i) => (i - 30) * 0.003);
    const aim = isBlast
      ? aims.reduce((a, b) => (reaches(b) < reaches(a) ? b : a))
      : random.between(-0.01, 0.01);
    const push = random.between(0.25, 0.5);
    const release = frame / FPS + random.between(0.5, 1.5) + push;
    weights.push(weight);
    film(
      (t) => t > release && weights.every(({ u, v, isHeld }) => u === 0 && v === 0 && !isHeld),
      (t, dt) => {
        if (!weight.isHeld || t < release - push) return;
        weight.u = speed * Math.sin((Math.PI / 2) * Math.min(1, 1 - (release - t) / push));
        weight.v = weight.u * aim;
        [weight.x, weight.y] = [weight.x + dt * weight.u, weight.y + dt * weight.v];
        weight.isHeld = t < release;
        if (!weight.isHeld) begin(weight, t, false);
      },
    );
    const until = frame / FPS + random.between(1, 3);
    film((t) => t > until);
  }
  const corners = [
    [0, 10 * IN],
    [0, -10 * IN],
    [table.length, -10 * IN],
    [table.length, 10 * IN],
  ].map((corner) => see(...corner));
  const options = {
    columns: "shot=id,t=frame,x=u,y=v",
    fps: FPS,
    corners: corners.join(" "),
    length: table.length,
  };
  return { text: ["frame,id,u,v", ...rows].join("\n"), options, slides, hits, unfree };
}
