// One sweep whose bits every platform must reproduce. It uses the sine, the logarithm and the
// exponential, both edges, and slopes steeper than friction. A new digest needs a new engine version.

export const PINNED = {
  engineVersion: 2,
  digest: "400fd6c163e72694f2b133abc3e9e069a2ea00efe2ed60b2d9dd4ce643fb30e0",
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
