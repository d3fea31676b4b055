// Linear algebra for the many small systems of a fit. They are plain arrays, because making a
// Matrix or a typed array costs more than solving a system of four.

import { EigenvalueDecomposition, Matrix } from "ml-matrix";

export type Vector = readonly number[];

/** What the residuals say less about than this, they say nothing about. */
const MIN_INFORMATION = 1e-7;
/** A pivot under this, or under this share of its diagonal, marks a matrix as all but singular. */
const MIN_PIVOT = { size: 1e-4, share: 1e-9 };

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** The dot product of each of `rows` with each of `columns`. */
export function products(rows: readonly Vector[], columns: readonly Vector[]): number[][] {
  return rows.map((row) => columns.map((column) => dot(row, column)));
}

export function addTo(sum: number[], part: Vector, times = 1): number[] {
  for (let i = 0; i < sum.length; i++) sum[i] += times * part[i];
  return sum;
}

/** A column less its parts along some orthonormal ones. */
export function withoutParts(column: Vector, basis: readonly Vector[]): number[] {
  const left = column.slice();
  for (const unit of basis) addTo(left, unit, -dot(left, unit));
  return left;
}

/** By Gram and Schmidt. A column that adds nothing to those before it is left out. */
export function orthonormal(columns: readonly Vector[]): number[][] {
  const basis: number[][] = [];
  for (const column of columns) {
    const left = withoutParts(column, basis);
    const size = Math.sqrt(dot(left, left));
    if (size > 1e-8 * Math.sqrt(dot(column, column))) basis.push(left.map((each) => each / size));
  }
  return basis;
}

/** A symmetric matrix with each of its eigenvalues changed. */
export function withEigenvalues(matrix: number[][], change: (value: number) => number): number[][] {
  if (matrix.length === 0) return [];
  const { eigenvectorMatrix: vectors, realEigenvalues } = new EigenvalueDecomposition(
    new Matrix(matrix),
    { assumeSymmetric: true },
  );
  const sizes = realEigenvalues.map(change);
  return vectors.clone().mulRowVector(sizes).mmul(vectors.transpose()).to2DArray();
}

/** The inverse of a symmetric matrix, large and finite where the matrix is singular. */
export function inverse(matrix: number[][]): number[][] {
  return withEigenvalues(matrix, (value) => 1 / Math.max(MIN_INFORMATION, value));
}

/** A covariance, widened in any direction where it is narrower than another. */
export function atLeast(covariance: number[][], least: number[][]): number[][] {
  const root = withEigenvalues(least, (value) => Math.sqrt(Math.max(Number.MIN_VALUE, value)));
  const shrink = withEigenvalues(root, (value) => 1 / value);
  const between = (outer: number[][], inner: number[][]): number[][] =>
    products(products(outer, inner), outer);
  return between(
    root,
    withEigenvalues(between(shrink, covariance), (value) => Math.max(1, value)),
  );
}

/** Multiplies by that inverse, through Cholesky's factor unless the matrix is all but singular. */
export function solver(matrix: number[][]): (right: Vector) => number[] {
  const size = matrix.length;
  const lower = matrix.map((row) => row.slice());
  for (let i = 0; i < size; i++) {
    const row = lower[i];
    for (let j = 0; j <= i; j++) {
      for (let k = 0; k < j; k++) row[j] -= row[k] * lower[j][k];
      if (j < i) row[j] /= lower[j][j];
    }
    if (!(row[i] > Math.max(MIN_PIVOT.size, MIN_PIVOT.share * matrix[i][i]))) {
      const inverted = inverse(matrix);
      return (right) => inverted.map((each) => dot(each, right));
    }
    row[i] = Math.sqrt(row[i]);
  }
  return (right) => {
    const answer = right.slice();
    for (let i = 0; i < size; i++) {
      for (let k = 0; k < i; k++) answer[i] -= lower[i][k] * answer[k];
      answer[i] /= lower[i][i];
    }
    for (let i = size - 1; i >= 0; i--) {
      for (let k = i + 1; k < size; k++) answer[i] -= lower[k][i] * answer[k];
      answer[i] /= lower[i][i];
    }
    return answer;
  };
}
