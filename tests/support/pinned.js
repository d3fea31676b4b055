// One sweep whose bits every platform must reproduce. It uses the sine, the logarithm and the
// exponential, both edges, and slopes steeper than friction. A new digest needs a new engine version.

export const PINNED = {
  engineVersion: 5,
  digest: "03d20bb80cceb4d4ed9dc43a5699b3ce82254ae0136917eed27ac6a4abd291d9",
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
  digest: "eeab7a3f48b500f551d10b121aaccb72450a274b4e8b18e2fc057d2aa59f3b6b",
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
  digest: "ca3af08fef6071b25730fd44d1be06819a436dd3eff5394ce8f8d5536504ef45",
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
