// Builds the region where a weight meets the plank, and asks whether it holds the centre of mass.
// It shares no code with analysis/theory.

const SIDES = 720;

function cutBy(polygon, axis, limit, keepsBelow) {
  const isKept = (point) => (keepsBelow ? point[axis] <= limit : point[axis] >= limit);
  const kept = [];
  polygon.forEach((point, i) => {
    const before = polygon.at(i - 1);
    if (isKept(point) !== isKept(before)) {
      const share = (limit - before[axis]) / (point[axis] - before[axis]);
      const crossing = before.map((from, k) => from + share * (point[k] - from));
      crossing[axis] = limit;
      kept.push(crossing);
    }
    if (isKept(point)) kept.push(point);
  });
  return kept;
}

/** An anticlockwise polygon, with the weight's centre as its origin. */
export function supportedRegion(x, y, radius, { length, width }) {
  let region = Array.from({ length: SIDES }, (_, i) => {
    const angle = (2 * Math.PI * (i + 0.37)) / SIDES;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
  region = cutBy(cutBy(region, 0, length - x, true), 0, -x, false);
  return cutBy(cutBy(region, 1, width / 2 - y, true), 1, -width / 2 - y, false);
}

const turns = (region) =>
  region.map(([x, y], i) => region.at(i - 1)[0] * y - region.at(i - 1)[1] * x);

export const holdsCentre = (region) =>
  region.length > 2 && turns(region).every((turn) => turn >= 0);
export const areaOf = (region) => turns(region).reduce((sum, turn) => sum + turn / 2, 0);
