// Sets the collocation step beside the Taylor series, which shares none of its arithmetic.

const G = 9.80665;
const SHOTS = 2048;
/** No grade that a double can feel, but enough to leave a shot to the Taylor series. */
const TRACE_OF_GRADE = 1e-300;

/** A launch row for a shot in or near the step's range, with a tolerance from 1e-12 to 1e-5 m. */
function drawLaunch(uniform) {
  const spread = (low, high) => low * (high / low) ** uniform();
  const signed = (low, high) => (uniform() < 0.5 ? -1 : 1) * spread(low, high);
  const [mu, distance] = [spread(0.005, 1), uniform() < 0.5 ? spread(1e-4, 30) : 6];
  const halfWidth = spread(0.2, 30);
  const curvature = ((uniform() < 0.5 ? signed(1e-3, 5) : 9 * uniform() - 4.5) * mu) / distance;
  const offset = halfWidth * (2 * uniform() - 1);
  const slope = uniform() < 0.1 ? 0 : mu * signed(1e-3, 0.12);
  const angle = uniform() < 0.3 ? 0 : signed(1e-4, Math.PI);
  const speed = Math.sqrt(2 * mu * G * distance);
  const kappa = [0, 0, spread(0.03, 1), 0.1 + 1.3 * uniform()][Math.floor(4 * uniform())];
  const shortening = kappa && 1 - (2 * (kappa - Math.log1p(kappa))) / kappa ** 2;
  const plank = [61, halfWidth, curvature, slope - curvature * offset, 0, mu, (kappa * mu) / speed];
  const release = [
    uniform() < 0.9 ? 30.5 : 61 * uniform(),
    offset,
    Math.cos(angle),
    Math.sin(angle),
  ];
  return [...plank, ...release, 0.4 * spread(1e-12, 1e-5), speed, distance * (1 - shortening)];
}

/** Over the shots that the step kept: how many, the worst errors as shares of the promise, and wrong fates. */
export function compareCollocation(kernel, uniform, blocks) {
  const found = { shots: blocks * SHOTS, kept: 0, length: 0, time: 0, wrongFates: 0 };
  for (let block = 0; block < blocks; block++) {
    const launches = Array.from({ length: SHOTS }, () => drawLaunch(uniform));
    const slide = (rows) =>
      structuredClone(
        kernel.slide(
          rows[0].map((_, field) => Float64Array.from(rows, (row) => row[field])),
          SHOTS,
        ),
      );
    const ends = slide(launches);
    const series = slide(launches.map((row) => row.with(4, TRACE_OF_GRADE)));
    const truth = slide(launches.map((row) => row.with(4, TRACE_OF_GRADE).with(11, 1e-16)));
    launches.forEach((row, i) => {
      if (ends.steps[i] !== 1 || ends.fate[i] !== 0 || ends.time[i] === series.time[i]) return;
      const tolerance = row[11] / 0.4;
      const error = Math.hypot(ends.x[i] - truth.x[i], ends.y[i] - truth.y[i]);
      found.kept++;
      found.length = Math.max(found.length, error / tolerance);
      found.time = Math.max(found.time, Math.abs(ends.time[i] - truth.time[i]) / (1e3 * tolerance));
      if (truth.fate[i] !== 0) found.wrongFates++;
    });
  }
  return found;
}
