import { nameOf } from "../contract/catalogue.ts";
import type { Estimator } from "../contract/estimator.ts";
import { BoostwoodError, total } from "../core.ts";
import type { Layout } from "../data/frame.ts";
import { isFraction, type Targets } from "../data/labels.ts";
import { range, times } from "../data/lists.ts";
import { BoostwoodClassifier, BoostwoodRegressor } from "../trees/boostwood.ts";

/** A fitted estimator's importance for each column: a booster's gain, any `featureImportances`, or the sizes of `coef`. */
export function importancesBy(estimator: Estimator, { width, names }: Layout): number[] {
  if (estimator instanceof BoostwoodClassifier || estimator instanceof BoostwoodRegressor) {
    const gains = new Map(
      estimator.model.importance().map(({ feature, importance }) => [feature, importance]),
    );
    return (names ?? range(0, width).map(String)).map((name) => gains.get(name) ?? 0);
  }
  const { featureImportances, coef } = estimator as {
    featureImportances?: number[];
    coef?: number[] | number[][];
  };
  const lines = (Array.isArray(coef?.[0]) ? coef : [coef ?? []]) as number[][];
  const found =
    featureImportances ?? times(lines[0].length, (at) => total(lines.map((line) => Math.abs(line[at]))));
  if (found.length === width) return Array.from(found);
  throw new BoostwoodError(
    `This ${nameOf(estimator)} has no featureImportances or coef for each of ${width} columns.`,
  );
}

/** The given estimator, or else a small booster: for classes if the targets are not numbers or have two values. */
export function judgeFor(given: Estimator | null, y: Targets): Estimator {
  if (given) return given;
  const values = new Set(Array.from(y));
  const options = {
    preset: "plain",
    rounds: 60,
    learningRate: 0.15,
    maxDepth: 4,
    subsample: 0.7,
    colsampleByNode: 0.7,
  } as const;
  const isClass = typeof y[0] !== "number" || (values.size <= 2 && ![...values].some(isFraction));
  return new (isClass ? BoostwoodClassifier : BoostwoodRegressor)(options);
}
