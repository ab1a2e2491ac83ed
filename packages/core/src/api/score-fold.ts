import type { FoldOptions } from "../boosting/folds.ts";
import type { Steps } from "../kernels/engine.ts";
import { checkOptions } from "../options/check.ts";
import type { Scores } from "../options/loss-table.ts";
import { CROSS_VALIDATION_OPTIONS } from "../options/table.ts";
import { type Dataset, startJob } from "./dataset.ts";
import { FoldPlan } from "./fold-plan.ts";
import { withObjectiveOf } from "./like.ts";
import type { Model } from "./model.ts";
import { finish } from "./runtime.ts";
import type { TrainOptions } from "./train.ts";

/** How one fit did on the rows that its fold held out. */
export interface FoldScore {
  model: Model;
  scores: Scores;
  /** How many folds there are, and whether more of the first metric is better. */
  folds: number;
  higherIsBetter: boolean;
}

/**
 * Trains on the rest of a data set with one fold as the validation set, which also decides early stopping. The score is
 * thus a little too good, but serves to compare settings. The folds are numbered on through any number of repeats.
 */
export async function scoreFold(
  data: Dataset<object>,
  number: number,
  given: TrainOptions & FoldOptions,
): Promise<FoldScore> {
  const { folds, split, ...rest } = checkOptions(given, CROSS_VALIDATION_OPTIONS);
  const {
    engine,
    sets: [set],
    end,
  } = startJob([[data, "The data"]], rest, true);
  function* steps(): Steps<FoldScore> {
    const options = withObjectiveOf(set, rest);
    const repeat = typeof folds === "object" ? 0 : Math.floor(number / (folds ?? 5));
    const plan = new FoldPlan(engine, yield* set.renewed(), options, { folds, split }, repeat);
    const { count } = plan.folds;
    // The last fold comes first, because over time it is the one that learns from the most rows.
    const { model, scores } = yield* plan.fit<Record<string, unknown>>(
      count - 1 - (number % count),
      options,
      { watches: true },
    );
    return {
      model,
      scores,
      folds: count,
      higherIsBetter: plan.assignment.panel.prefersHigher(Object.keys(scores)[0]),
    };
  }
  return finish(engine, steps(), rest).finally(end);
}
