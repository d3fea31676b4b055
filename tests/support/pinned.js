// One sweep whose bits every platform must reproduce. It uses the sine, the logarithm and the
// exponential, both edges, and slopes steeper than friction. A new digest needs a new engine version.

export const PINNED = {
  engineVersion: 2,
  digest: "bc31c8b518fc406271ad97722d9b4eb5cf274028ee6125fa66f421327178c429",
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
