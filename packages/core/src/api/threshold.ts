import { settleAssignment } from "../boosting/assignment.ts";
import type { TrainingSet } from "../data/training-set.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { Truth } from "../metrics/panel.ts";
import { requireTwoClasses, type ThresholdMetric, ThresholdTally } from "../metrics/threshold.ts";
import type { ModelData } from "../model/model-data.ts";
import { weightOf } from "../numeric/mean.ts";
import { objectiveOf } from "../objectives/index.ts";
import { encodeTargets, taskOf } from "../objectives/problem.ts";
import { conflict } from "../options/conflicts.ts";
import type { GivenOptions } from "../options/settings.ts";
import { cutRows } from "../storage/ranges.ts";
import { CHUNK_ROWS, read, type Values } from "../storage/values.ts";
import { FoldPlan } from "./fold-plan.ts";
import { dataOf, type Model } from "./model.ts";
import { Predictor } from "./predictor.ts";

interface Fit {
  engine: Engine;
  training: TrainingSet;
  validation?: TrainingSet;
  options: GivenOptions;
  initial?: ModelData;
}

function addRows(tally: ThresholdTally, predictions: Values, { targets, weights }: Truth): void {
  for (const range of cutRows(predictions.length, CHUNK_ROWS)) {
    const [shares, truth, own] = [read(predictions, range), read(targets[0], range), read(weights, range)];
    for (let row = 0; row < shares.length; row++) tally.add(shares[row], truth[row], weightOf(own, row));
  }
}

/** Tallies the out-of-fold predictions. It gives the options that are left for the fit on all the rows, which shares any time limit. */
function* tallyFolds(
  tally: ThresholdTally,
  { engine, training, options, initial }: Fit,
): Steps<GivenOptions> {
  if (initial)
    throw conflict(
      "threshold",
      "initialModel",
      `that model may have seen any row that is held out, so give "validation" too`,
    );
  const plan = new FoldPlan(engine, training, options, {});
  const own = {
    ...options,
    ...(options.timeLimit && { timeLimit: options.timeLimit / (plan.folds.count + 1) }),
  };
  function* addFold(fold: number): Steps<void> {
    const { predictions, truth } = yield* plan.fit(fold, own);
    addRows(tally, predictions, truth);
  }
  for (let fold = 0; fold < plan.folds.count; fold++) yield* engine.store.briefly(addFold(fold));
  return own;
}

/** Trains by `learn`, and gives the model a threshold: as it is, or the best for a metric on rows that were not learned. */
export function* fitWithThreshold<Row extends object>(
  fit: Fit,
  threshold: number | ThresholdMetric,
  learn: (options: GivenOptions) => Steps<Model<Row>>,
): Steps<Model<Row>> {
  const { engine, training, validation, options, initial } = fit;
  const { problem } = settleAssignment(
    engine.store,
    training,
    options,
    validation ? "given" : "none",
    initial,
  );
  requireTwoClasses(taskOf(problem));
  if (typeof threshold === "number") return (yield* learn(options)).withThreshold(threshold);
  const tally = new ThresholdTally();
  const model = yield* learn(validation ? options : yield* tallyFolds(tally, fit));
  if (validation) {
    const [data, { examples }] = [dataOf(model, "The model"), validation];
    const inputs = yield* validation.inputsFor(data.schema);
    const predictions = new Predictor(data).scoreAll(
      engine,
      inputs,
      examples.offsets,
      {},
      objectiveOf(data).link,
      validation.share,
    );
    addRows(tally, predictions, { ...examples, targets: encodeTargets(examples, problem, []) });
  }
  return model.withThreshold(tally.best(threshold).threshold);
}
