// One sweep whose bits every platform must reproduce. It uses the sine, the logarithm and the
// exponential, both edges, and slopes steeper than friction. A new digest needs a new engine version.

export const PINNED = {
  engineVersion: 4,
  digest: "4512faa1cbae5e9f7b1009a5361fb55008e4e91d1ad87966c836c1fae7846faa",
  sweep: {
    shot: { distance: 5.5, tilt: 0.0003 },
    axes: [
      { name: "crown", from: -0.0002, to: 0.003, count: 9 },
      { name: "mu", from: 0.008, to: 0.2, count: 7, log: true },
      { name: "muSlope", values: [0, 0.0138] },
      { name: "angle", from: -0.03, to: 0.03, count: 7 },
      { name: "offset", from: -0.2, to: 0.2, count: 11 },
    ],
  },
};

/** The same for formula planks: most functions of the language. */
export const PINNED_FORMULAS = {
  digest: "02564a9713a5d23d2b4edf39b4f46e7c4c612fe12096bd2b7715d8cc367cb277",
  sweep: {
    shot: {
      surface: "crown*abs(y/half_width)^n + 1thou*(j0(y/9in) + atan(y/1m) - log(2 + tan(y/1m)))",
      friction:
        "mu*(1 + 0.2*exp((x - length)/3ft) + 0.01*sqrt(2 + sin(x/2m) + j1(x/1m)*cos(x/3m)))",
      let: { n: 0 },
    },
    axes: [
      { name: "n", values: [1, 2.5, 6] },
      { name: "mu", values: [0.04, 0.1] },
      { name: "offset", from: -0.2, to: 0.2, count: 11 },
    ],
  },
};

/** The same for a question: an unknown, a hand, and columns, with rows that have no answer. */
export const PINNED_QUESTION = {
  digest: "370da672240067abed03f7743f4f7fad39d2b407a2f1873b293cdc0919760a21",
  sweep: {
    shot: { friction: "mu*(1 + 0.1*sin(x/1m))", let: { goal: "1in" } },
    axes: [
      { name: "mu", values: [0.04, 0.1] },
      { name: "offset", from: -0.2, to: 0.2, count: 9 },
    ],
    spread: { speed: 0.05, angle: 0.005, offset: 0.005 },
    samples: 32,
    seed: 7,
    column: { odd: "log(y/goal + offset/1in)*mean_points", wave: "j0(time/1s)^1.5" },
    solve: [{ name: "angle", low: -0.02, high: 0.02 }],
    target: ["y=goal"],
  },
};
