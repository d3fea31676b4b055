// How well a table fitted to the other throws predicts each throw, and whether one model does clearly better.

import { mean, rmsOf } from "../../../maths/lists.ts";
import { studentT95 } from "../../../maths/least-squares.ts";
import { MIN_SCATTER, type Estimate, type Sizes } from "./estimate.ts";
import { residualsAfter, type Throw } from "./throws.ts";
import { byKind, type ResidualKind } from "./trials.ts";

/** Two throws give one difference, which says next to nothing of their scatter. */
export const MIN_THROWS = 3;

/** Each throw's root mean squares in SI, after its own step. NaN for a kind that it lacks. */
export function errorsAfter(
  throws: readonly Throw[],
  steps: readonly number[][],
  { residuals, scatter }: Pick<Estimate, "residuals" | "scatter">,
): Sizes[] {
  return throws.map((each, i) => {
    const all = residualsAfter(each, steps[i]);
    return byKind((kind) => rmsOf(all.splice(0, residuals[i][kind].length)) * scatter[kind]);
  });
}

/** The mean of some values, and the half-width of its 95% interval. */
export function meanOf(values: readonly number[]): { mean: number; halfWidth: number } {
  const [middle, freedoms] = [mean(values), values.length - 1];
  const spread = rmsOf(values.map((value) => value - middle));
  return { mean: middle, halfWidth: (studentT95(freedoms) * spread) / Math.sqrt(freedoms) };
}

/**
 * How much more `errors` are than `others`, throw by throw, as a share of the usual one of `others`.
 * Each kind of residual counts alike, whatever its size.
 */
export function pairedExcess(
  errors: readonly Sizes[],
  others: readonly Sizes[],
  kinds: readonly ResidualKind[],
): ReturnType<typeof meanOf> {
  const shares = kinds.flatMap((kind) => {
    const known = others.map((each) => each[kind]).filter(Number.isFinite);
    const usual = Math.max(MIN_SCATTER[kind], mean(known));
    return known.length > 0
      ? [errors.map((each, i) => (each[kind] - others[i][kind]) / usual)]
      : [];
  });
  return meanOf(errors.map((_, i) => mean(shares.map((own) => own[i] || 0))));
}
