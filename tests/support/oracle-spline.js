// A not-a-knot spline surface found another way: truncated powers, and Gaussian elimination.

function basisAt(knots, t, isSlope) {
  const span = knots.at(-1) - knots[0];
  const power = (from, n) =>
    isSlope
      ? n === 0
        ? 0
        : (n * ((t - from) / span) ** (n - 1)) / span
      : ((t - from) / span) ** n;
  const plain = [0, 1, 2, 3].slice(0, knots.length).map((n) => power(knots[0], n));
  return [...plain, ...knots.slice(2, -2).map((knot) => (t > knot ? power(knot, 3) : 0))];
}

function coefficients(knots, values) {
  const rows = knots.map((knot, i) => [...basisAt(knots, knot, false), values[i]]);
  for (let i = 0; i < rows.length; i++) {
    const pivot = rows.reduce(
      (best, row, j) => (j > i && Math.abs(row[i]) > Math.abs(rows[best][i]) ? j : best),
      i,
    );
    [rows[i], rows[pivot]] = [rows[pivot], rows[i]];
    rows.forEach((row, j) => {
      if (j !== i) rows[j] = row.map((value, k) => value - (row[i] / rows[i][i]) * rows[i][k]);
    });
  }
  return rows.map((row, i) => row.at(-1) / row[i]);
}

const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

/** Gives the value at (x, y), or its slope in x or in y. */
export function splineSurface({ x, y, values }) {
  const across = x.map((_, i) => coefficients(y, values.slice(i * y.length, (i + 1) * y.length)));
  const both = y.map((_, j) =>
    coefficients(
      x,
      across.map((row) => row[j]),
    ),
  );
  return (atX, atY, slopeIn) => {
    const along = basisAt(x, atX, slopeIn === "x");
    return dot(
      both.map((column) => dot(column, along)),
      basisAt(y, atY, slopeIn === "y"),
    );
  };
}

/** A wax map for the slow solver: the four readings round a point, each weighted by the area opposite it. */
export function bilinearWax({ x, y, values }) {
  const cellOf = (lines, at) =>
    Math.max(
      0,
      lines.slice(0, -1).findLastIndex((line) => line <= at),
    );
  return {
    pieceAt: (atX, atY) => cellOf(x, atX) * y.length + cellOf(y, atY),
    mu(atX, atY, corner) {
      const [i, j] = [Math.floor(corner / y.length), corner % y.length];
      const [u, v] = [(atX - x[i]) / (x[i + 1] - x[i]), (atY - y[j]) / (y[j + 1] - y[j])];
      const areas = [(1 - u) * (1 - v), (1 - u) * v, u * (1 - v), u * v];
      return dot(
        areas,
        [0, 1, y.length, y.length + 1].map((step) => values[corner + step]),
      );
    },
  };
}

/** A standard dish, read with noise at evenly spread places, and its slope for the slow solver. */
export function roughSurvey(random, [stations, across], noise) {
  const lines = (count, from, to) =>
    Array.from({ length: count }, (_, i) => from + ((to - from) * i) / (count - 1));
  const [x, y] = [lines(stations, 0, 6.3), lines(across, -0.254, 0.254)];
  const values = x.flatMap(() => y.map((at) => 2e-4 * (at / 0.254) ** 2 + noise * random.normal()));
  const height = splineSurface({ x, y, values });
  return {
    shot: { survey: { x, y, values } },
    slope: (atX, atY) => [height(atX, atY, "x"), height(atX, atY, "y")],
  };
}
