import type { Model } from "@boostwood/core";
import type { Estimator } from "../contract/estimator.ts";
import { count, optional, param, readParams, SEED } from "../contract/params.ts";
import { namesOf } from "../contract/transformer.ts";
import { nextTurn, selectRows, type Table } from "../core.ts";
import { readExamples } from "../data/examples.ts";
import type { Targets } from "../data/labels.ts";
import { range, take } from "../data/lists.ts";
import { meanAndDeviation } from "../data/moments.ts";
import { scoreOn, scoring } from "../metrics/scorers.ts";
import { RandomState } from "../random/generator.ts";
import { type CrossOptions, FITTING } from "../selection/cross-validation.ts";
import { asEstimator } from "../trees/boostwood.ts";

const OPTIONS = { scoring: optional(scoring), nRepeats: param(count, 5), ...SEED };

/** For each column, how far the score fell: on every repeat, and as a mean and a standard deviation. */
export interface PermutationImportance {
  features: string[];
  importances: number[][];
  importancesMean: number[];
  importancesStd: number[];
}

/**
 * How much a fitted estimator's or a model's score falls when one column is shuffled. Use rows that it did not learn.
 *
 * @example
 * const { features, importancesMean } = await permutationImportance(model, xTest, yTest, { scoring: "roc_auc" });
 */
export async function permutationImportance(
  fitted: Estimator | Model<object>,
  X: Table,
  y: Targets,
  options?: CrossOptions<typeof OPTIONS>,
): Promise<PermutationImportance> {
  const {
    scoring: scorer,
    nRepeats,
    randomState,
    ...fitting
  } = readParams({ ...OPTIONS, ...FITTING }, options);
  const [estimator, examples] = [asEstimator(fitted), readExamples(X, y, fitting)];
  const { frame } = examples;
  const whole = scoreOn(estimator, scorer, examples);
  const seed = new RandomState(randomState ?? 0).below(2 ** 31);
  const importances = range(0, frame.width).map((): number[] => []);
  const random = new RandomState(seed);
  // As in scikit-learn, every column gets the same shuffles, and each shuffle builds on the last.
  for (
    let repeat = 0, step = range(0, frame.rows), order = Uint32Array.from(step);
    repeat < nRepeats;
    repeat++
  ) {
    order = take(order, random.shuffle(step));
    for (const [place, falls] of importances.entries()) {
      await nextTurn();
      examples.signal?.throwIfAborted();
      falls.push(
        whole -
          scoreOn(estimator, scorer, {
            ...examples,
            frame: frame.replace([place], (column) => selectRows(column, order)),
          }),
      );
    }
  }
  const summaries = importances.map(meanAndDeviation);
  return {
    features: namesOf(frame.layout),
    importances,
    importancesMean: summaries.map(([mean]) => mean),
    importancesStd: summaries.map(([, deviation]) => deviation),
  };
}
