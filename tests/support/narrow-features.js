// Narrow features in a plank or its wax, each set down at random on the path of a shot, with its slope and
// friction worked out separately for the slow solver.

import { shotPath } from "../../dist/index.js";
import { dishPlus, randomRelease } from "./formula-planks.js";

const { abs, exp, hypot, sign } = Math;
const DISH = "crown*(y/half_width)^2";
const noSlope = () => [0, 0];

/** The distance past a line through the place, and the distance from the place, squared. */
function measures({ x0, y0, cos, sin }) {
  return {
    past: (x, y) => (x - x0) * cos + (y - y0) * sin,
    PAST: `((x - ${x0}m)*${cos} + (y - (${y0}m))*(${sin}))`,
    squared: (x, y) => (x - x0) ** 2 + (y - y0) ** 2,
    SQUARED: `((x - ${x0}m)^2 + (y - (${y0}m))^2)`,
  };
}

const patch = (test, isIn, { wax }) => ({
  shot: { friction: `${test} ? ${wax} : mu` },
  slope: dishPlus(noSlope),
  pieceAt: isIn,
  mu: (_x, _y, { mu }, piece) => (piece ? wax : mu),
});
const shape = (text, slope, pieceAt) => ({
  shot: { surface: `${DISH} + ${text}` },
  slope: dishPlus(slope),
  pieceAt,
});
const along = ({ cos, sin }, slope) => [slope * cos, slope * sin];
const outward = ({ x0, y0 }, x, y, perSquare) => [
  2 * (x - x0) * perSquare,
  2 * (y - y0) * perSquare,
];

/** Each takes its place, its half width `w`, and its `depth` or its `wax`. */
const FEATURES = {
  strips: [
    (f, { past, PAST }) => patch(`abs${PAST} < ${f.w}m`, (x, y) => abs(past(x, y)) < f.w, f),
    (f, { past, PAST }) =>
      patch(`${PAST} > -${f.w}m && ${PAST} < ${f.w}m`, (x, y) => abs(past(x, y)) < f.w, f),
    (f, { past, PAST }) => patch(`${PAST}^2 < (${f.w}m)^2`, (x, y) => abs(past(x, y)) < f.w, f),
    (f, { past, PAST }) => ({
      shot: { friction: `mu + ${f.wax}*exp(-(${PAST}/${f.w}m)^2)` },
      slope: dishPlus(noSlope),
      mu: (x, y, { mu }) => mu + f.wax * exp(-((past(x, y) / f.w) ** 2)),
    }),
    (f, { past, PAST }) => ({
      shot: {
        friction: `mu + ${f.wax}*(1/(1 + exp(4*${PAST}/${f.w}m - 4)) - 1/(1 + exp(4*${PAST}/${f.w}m + 4)))`,
      },
      slope: dishPlus(noSlope),
      mu: (x, y, { mu }) =>
        mu +
        (f.wax / 2) *
          (Math.tanh((2 * past(x, y)) / f.w + 2) - Math.tanh((2 * past(x, y)) / f.w - 2)),
    }),
  ],
  spots: [
    (f, { squared, SQUARED }) =>
      patch(`${SQUARED} < (${f.w}m)^2`, (x, y) => squared(x, y) < f.w ** 2, f),
    (f, { squared, SQUARED }) =>
      patch(`sqrt${SQUARED} < ${f.w}m`, (x, y) => squared(x, y) < f.w ** 2, f),
    (f, { squared, SQUARED }) =>
      patch(`exp(-${SQUARED}/(${f.w}m)^2) > exp(-1)`, (x, y) => squared(x, y) < f.w ** 2, f),
    (f, { squared, SQUARED }) => ({
      shot: { friction: `mu + ${f.wax}/(1 + (${SQUARED}/(${f.w}m)^2)^4)` },
      slope: dishPlus(noSlope),
      mu: (x, y, { mu }) => mu + f.wax / (1 + (squared(x, y) / f.w ** 2) ** 4),
    }),
  ],
  seams: [
    (f, { past, PAST }) =>
      shape(
        `${f.depth}m*max(0, 1 - abs${PAST}/${f.w}m)`,
        (_x, _y, side) => along(f, (-side * f.depth) / f.w),
        (x, y) => (abs(past(x, y)) < f.w ? sign(past(x, y)) : 0),
      ),
    (f, { past, PAST }) =>
      shape(`${f.depth}m*exp(-(${PAST}/${f.w}m)^2)`, (x, y) =>
        along(f, ((-2 * f.depth * past(x, y)) / f.w ** 2) * exp(-((past(x, y) / f.w) ** 2))),
      ),
    (f, { past, PAST }) =>
      shape(`${f.depth}m*atan(${PAST}/${f.w}m)`, (x, y) =>
        along(f, (f.depth * f.w) / (f.w ** 2 + past(x, y) ** 2)),
      ),
  ],
  dents: [
    (f, { squared, SQUARED }) =>
      shape(`${f.depth}m*exp(-${SQUARED}/(${f.w}m)^2)`, (x, y) =>
        outward(f, x, y, (-f.depth / f.w ** 2) * exp(-squared(x, y) / f.w ** 2)),
      ),
    (f, { squared, SQUARED }) =>
      shape(
        `${f.depth}m*max(0, 1 - ${SQUARED}/(${f.w}m)^2)`,
        (x, y, isIn) => outward(f, x, y, isIn ? -f.depth / f.w ** 2 : 0),
        (x, y) => squared(x, y) < f.w ** 2,
      ),
    (f, { squared, SQUARED }) =>
      shape(`${f.depth}m/(1 + ${SQUARED}/(${f.w}m)^2)`, (x, y) =>
        outward(f, x, y, (-f.depth * f.w ** 2) / (f.w ** 2 + squared(x, y)) ** 2),
      ),
  ],
  "slanting kinks": [
    (f, { past, PAST }) =>
      shape(
        `${10 * f.depth}*abs${PAST}`,
        (_x, _y, side) => along(f, 10 * f.depth * side),
        (x, y) => sign(past(x, y)),
      ),
    (f, { past, PAST }) =>
      shape(
        `(${PAST} > 0 ? ${10 * f.depth}*${PAST} : 0)`,
        (_x, _y, isPast) => along(f, isPast ? 10 * f.depth : 0),
        (x, y) => past(x, y) > 0,
      ),
  ],
};

export const FEATURE_KINDS = Object.keys(FEATURES);

/** A release, and a plank with a feature in its way that is from 1/16 in to 1 in wide. */
export function narrowFeature(kind, random, index) {
  const release = randomRelease(random, index);
  const { x_m, y_m } = shotPath(release)[Math.floor(random.between(5, 170))];
  const w = 0.0127 * 16 ** -random.next();
  // A line lies square to the plank, at any slant, or nearly along it.
  const turn = [0, random.between(-1.5, 1.5), Math.PI / 2 + random.between(-0.05, 0.05)][index % 3];
  const feature = {
    ...{
      x0: x_m,
      y0: y_m + w * random.between(-0.9, 0.9),
      cos: Math.cos(turn),
      sin: Math.sin(turn),
      w,
    },
    depth: w * random.between(-0.012, 0.012),
    wax: random.between(0.01, 0.4),
  };
  const measure = measures(feature);
  const distance = (x, y) =>
    ["spots", "dents"].includes(kind)
      ? hypot(x - feature.x0, y - feature.y0)
      : abs(measure.past(x, y));
  const make = FEATURES[kind][Math.floor(random.between(0, FEATURES[kind].length))];
  const stride = (x, y) => Math.min(0.02, Math.max(w / 8, distance(x, y) / 4));
  return { release, plank: { ...make(feature, measure), stride } };
}
