// Planks given by formulas, each with its slope and friction worked out separately for the slow solver.

import { GALLERY } from "../../dist/model/formula/gallery.js";
import { solve } from "./oracle.js";

const [IN, THOU] = [0.0254, 0.0000254];
const [LENGTH, HALF] = [248 * IN, 10 * IN];
const { abs, cos, exp, max, PI, sign, sin } = Math;

const power =
  (n) =>
  (_, y, { crown }) => [0, (crown * n * abs(y / HALF) ** (n - 1) * sign(y)) / HALF];
export const dishPlus = (more) => (x, y, shot, piece) => {
  const [along, across] = more(x, y, piece);
  return [along, across + power(2)(x, y, shot)[1]];
};
const law = (name, factor) => ({
  ...GALLERY[name],
  slope: power(2),
  mu: (_x, _y, { mu }, _piece, speed) => mu * factor(speed),
});

export function powerPlank(n) {
  return { shot: { surface: "crown*abs(y/half_width)^n", let: { n } }, slope: power(n) };
}

export const GALLERY_PLANKS = {
  quartic: { ...GALLERY.quartic, slope: power(4) },
  "flat-bottomed": {
    ...GALLERY["flat-bottomed"],
    slope: (_, y, { crown }) => [0, (8 * crown * max(0, abs(y) - HALF / 2) * sign(y)) / HALF ** 2],
  },
  twisted: {
    ...GALLERY.twisted,
    slope: dishPlus((x, y) => [(0.001 * y) / LENGTH, (0.001 * x) / LENGTH - 0.0005]),
  },
  sagging: {
    ...GALLERY.sagging,
    slope: dishPlus((x) => [((-20 * THOU * PI) / LENGTH) * sin((4 * PI * x) / LENGTH), 0]),
  },
  "worn-lane": {
    ...GALLERY["worn-lane"],
    slope: dishPlus((_, y) => [0, 0.001 * (y / IN - 3) * exp(-((y / IN - 3) ** 2) / 4)]),
  },
  "thinning-wax": {
    ...GALLERY["thinning-wax"],
    slope: power(2),
    mu: (x, _, { mu }) => mu * (1 + 0.3 * exp((x - LENGTH) / (36 * IN))),
  },
  logarithmic: law("logarithmic", (speed) => 1 + 0.2 * Math.log1p(speed)),
  stribeck: law("stribeck", (speed) => 1 + 0.5 * exp(-10 * speed)),
  curling: law("curling", (speed) => 1 + 1 / (50 * speed + 3)),
};

export const HARDER_PLANKS = {
  "both vary both ways": {
    shot: {
      surface: "crown*(y/half_width)^4*(1 + 0.5*cos(x/1m))",
      friction: "mu*(1 + 0.2*cos(y/3in)*sin(x/1m))",
    },
    slope: (x, y, { crown }) => [
      -0.5 * crown * (y / HALF) ** 4 * sin(x),
      (crown * y ** 3 * (4 + 2 * cos(x))) / HALF ** 4,
    ],
    mu: (x, y, { mu }) => mu * (1 + 0.2 * cos(y / (3 * IN)) * sin(x)),
  },
  "a ridge": {
    shot: { surface: "20thou*exp(-(y/4in)^2)" },
    slope: (_, y) => [0, ((-40 * THOU * y) / (4 * IN) ** 2) * exp(-((y / (4 * IN)) ** 2))],
  },
  "a V": {
    ...powerPlank(1),
    pieceAt: (_, y) => sign(y),
    slope: (_x, _y, { crown }, side) => [0, (side * crown) / HALF],
  },
  "a step in friction at a speed": {
    shot: { friction: "speed < 0.4m/s ? 1.5*mu : mu*(speed/(0.4m/s))^-0.1" },
    slope: power(2),
    pieceAt: (_x, _y, speed) => speed < 0.4,
    mu: (_x, _y, { mu }, isSlow, speed) => mu * (isSlow ? 1.5 : (speed / 0.4) ** -0.1),
  },
  "a step in friction": {
    shot: { friction: "x > 15ft ? mu + 0.02 : mu" },
    slope: power(2),
    pieceAt: (x) => x > 180 * IN,
    mu: (_x, _y, { mu }, isPast) => (isPast ? mu + 0.02 : mu),
  },
};

/** A dish with a wave on it, and another in its wax. Each may vary along it, across it, or both. */
export function wavyPlank(random) {
  const wave = (size) => {
    const kind = random.between(0, 3);
    const [along, across] = [
      kind < 2 ? random.between(0, 3) : 0,
      kind > 1 ? random.between(0, 15) : 0,
    ];
    const [height, phase] = [size * random.next() ** 3, random.between(0, 6)];
    const terms = [phase, along && `${along}*x/1m`, across && `${across}*y/1m`].filter(Boolean);
    return {
      along,
      across,
      height,
      text: `${height}*sin(${terms.join(" + ")})`,
      phaseAt: (x, y) => phase + along * x + across * y,
    };
  };
  const [shape, wax] = [wave(10 * THOU), wave(0.3)];
  return {
    shot: {
      surface: `crown*(y/half_width)^2 + 1m*${shape.text}`,
      friction: `mu*(1 + ${wax.text})`,
    },
    slope: dishPlus((x, y) =>
      [shape.along, shape.across].map((rate) => rate * shape.height * cos(shape.phaseAt(x, y))),
    ),
    mu: (x, y, { mu }) => mu * (1 + wax.height * sin(wax.phaseAt(x, y))),
  };
}

/** Mostly long slides, straight or nearly, and every tenth a short one at any angle. */
export function randomRelease(random, index) {
  const mu = random.between(0.03, 0.12);
  const isAcross = index % 10 === 4;
  const angle = index % 2 ? 0 : random.between(-1, 1) * (isAcross ? 1.5 : 0.03);
  const speed = Math.sqrt(2 * 9.80665 * mu * (isAcross ? 0.15 : random.between(4, 6)));
  return {
    crown: random.between(-6, 20) * THOU,
    mu,
    start: 0.15,
    offset: random.between(-0.2, 0.2),
    angle,
    speed,
  };
}

/** How far an end is from the slow solver's. For a shot that leaves, that is measured across its path. */
export function errorOf({ slope, mu, pieceAt, stride }, release, { x_m, y_m }) {
  const plank = {
    ...{ length: LENGTH, width: 2 * HALF, muSlope: 0, pieceAt, stride },
    slope: (x, y, piece) => slope(x, y, release, piece),
    mu: (x, y, piece, speed) => mu?.(x, y, release, piece, speed) ?? release.mu,
  };
  const { x, y, sine } = solve(plank, release);
  return Math.hypot(x - x_m, y - y_m) * sine;
}
