import { expect, test } from "vitest";
import {
  designColumn,
  groupSums,
  sobolIndices,
} from "../../analysis/maths/statistics/sobol-indices.ts";
import { sobolCoordinate } from "../../analysis/maths/statistics/sobol-sequence.ts";

test("point 777 of the sequence is SciPy's, in all 32 dimensions", () => {
  // prettier-ignore
  const scipy = [
    709, 959, 167, 281, 651, 365, 195, 781, 357, 331, 763, 713, 393, 485, 583, 527,
    413, 885, 379, 771, 243, 279, 969, 493, 353, 149, 61, 799, 65, 113, 555, 921,
  ];
  expect(scipy.map((_, dimension) => 1024 * sobolCoordinate(dimension)(777))).toEqual(scipy);
});

test.each([0, 1, 2])(
  "the Ishigami indices come out within 0.01, and inside their intervals (seed %d)",
  (seed) => {
    const [x, y, z] = [0, 1, 2].map((input) => {
      const column = new Float64Array(16_384 * 5);
      designColumn(3, input, seed)(column, 0);
      return column.map((share) => Math.PI * (2 * share - 1));
    });
    const values = x.map(
      (_, i) => Math.sin(x[i]) * (1 + 0.1 * z[i] ** 4) + 7 * Math.sin(y[i]) ** 2,
    );
    const { indices } = sobolIndices(groupSums(values, 3, 128, 0), 3, seed);
    const exact = { first: [0.313905, 0.442411, 0], total: [0.557589, 0.442411, 0.243684] };
    for (const [order, truths] of Object.entries(exact)) {
      truths.forEach((truth, input) => {
        const [low, high] = indices[input][`${order}_ci`];
        expect(Math.abs(indices[input][order] - truth)).toBeLessThan(0.01);
        expect(low < truth && truth < high && high - low < 0.1).toBe(true);
      });
    }
  },
);
