import type { FoldOptions, Folds } from "../boosting/folds.ts";
import { BoostwoodError } from "../error.ts";
import type { Steps } from "../kernels/engine.ts";
import { total } from "../numeric/mean.ts";
import { checkOptions } from "../options/check.ts";
import type { Scores } from "../options/loss-table.ts";
import { CROSS_VALIDATION_OPTIONS, type RoundReport, TRAIN_OPTIONS } from "../options/table.ts";
import { Store } from "../storage/store.ts";
import { type Dataset, type Job, startJob } from "./dataset.ts";
import { checkpointFile } from "./fit.ts";
import { FoldPlan } from "./fold-plan.ts";
import { budgetOf } from "./job.ts";
import { withObjectiveOf } from "./like.ts";
import type { Model } from "./model.ts";
import { type FoldedRows, OutOfFold } from "./out-of-fold.ts";
import { finish } from "./runtime.ts";
import type { TrainOptions } from "./train.ts";

/** The options of `crossValidate`. */
export type CrossValidationOptions = Omit<
  TrainOptions,
  "validation" | "initialModel" | "checkpointMode" | "threshold" | "onRound"
> &
  FoldOptions & { onRound?: (report: RoundReport & { fold: number }) => void };

/** What cross-validation found. */
export interface CrossValidation<Row extends object> {
  /** How the rows were shared. */
  split: Folds["split"];
  /** Each metric's mean over the folds, and its standard deviation. */
  mean: Scores;
  deviation: Scores;
  /** Each fold's scores on the rows that it held out. */
  scores: Scores[];
  models: Model<Row>[];
  /** For each row of the table, what `predict` gives with the model that held it out, or NaN if none did. */
  predictions: Float64Array;
  /** For each row of the table, the fold that held it out, or -1. */
  folds: Int32Array;
  /** The same two a block of rows at a time, for a table whose predictions do not fit in memory. */
  blocks(): Iterable<FoldedRows>;
}

function summarize(scores: Scores[], statistic: (values: number[]) => number): Scores {
  return Object.fromEntries(
    Object.keys(scores[0]).map((name) => [name, statistic(scores.map((own) => own[name] as number))]),
  );
}

const meanOf = (values: number[]) => total(values) / values.length;

function deviationOf(values: number[]): number {
  const mean = meanOf(values);
  return Math.sqrt(meanOf(values.map((value) => (value - mean) * (value - mean))));
}

function* foldSteps<Row extends object>(
  { engine, sets: [data], limits }: Job,
  { folds, split, onRound, ...given }: CrossValidationOptions,
): Steps<CrossValidation<Row>> {
  const started = performance.now();
  const { store } = engine;
  const options = withObjectiveOf(data, given);
  const training = yield* data.renewed();
  const plan = new FoldPlan(engine, training, options, { folds, split });
  const { count, foldOf } = plan.folds;
  const outOfFold = new OutOfFold(
    new Store(store.allocateBytes, budgetOf(limits)),
    foldOf,
    plan.assignment.lesson.outputs,
    training.examples.kept,
  );
  const scores: Scores[] = [];
  const models: Model<Row>[] = [];

  function* runFold(fold: number): Steps<void> {
    const timeLimit =
      options.timeLimit && (options.timeLimit - (performance.now() - started) / 1000) / (count - fold);
    const own = { ...options, timeLimit, onRound: (report: RoundReport) => onRound?.({ ...report, fold }) };
    const checkpoint =
      options.checkpoint === undefined
        ? undefined
        : checkpointFile(`${options.checkpoint}.fold-${fold}`, started);
    const fitted = yield* plan.fit<Row>(fold, own, { checkpoint });
    outOfFold.add(fitted.held, fitted.predictions);
    models.push(fitted.model);
    scores.push(fitted.scores);
  }

  for (let fold = 0; fold < count; fold++) yield* store.briefly(runFold(fold));
  let all: FoldedRows | undefined;
  const whole = () => (all ??= outOfFold.blocks(Infinity).next().value as FoldedRows);
  return {
    split: plan.folds.split,
    mean: summarize(scores, meanOf),
    deviation: summarize(scores, deviationOf),
    scores,
    models,
    get predictions() {
      return whole().predictions;
    },
    get folds() {
      return whole().folds;
    },
    blocks: () => outOfFold.blocks(),
  };
}

/**
 * Trains a model for each fold, and scores it on the rows that the fold held out. The folds share one copy
 * of the rows. Early stopping holds out some of a fold's own training rows, never the scored ones.
 *
 * @example
 * const { mean, predictions } = await crossValidate(data, { folds: 5, metric: "auc" });
 */
export async function crossValidate<Row extends object>(
  data: Dataset<Row>,
  options: CrossValidationOptions = {},
): Promise<CrossValidation<Row>> {
  const unfit = Object.entries(options ?? {}).find(
    ([name, value]) =>
      value !== undefined && Object.hasOwn(TRAIN_OPTIONS, name) && !(name in CROSS_VALIDATION_OPTIONS),
  );
  if (unfit)
    throw new BoostwoodError(
      `Option "${unfit[0]}" does not work with option "folds": each fold trains a new model on its own rows.`,
    );
  const checked = checkOptions(options, CROSS_VALIDATION_OPTIONS);
  const job = startJob([[data, "The data"]], checked, true);
  return finish(job.engine, foldSteps<Row>(job, checked), checked).finally(job.end);
}
