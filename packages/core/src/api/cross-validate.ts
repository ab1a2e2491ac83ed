import type { FoldOptions, Folds } from "../boosting/folds.ts";
import { Selection } from "../boosting/selection.ts";
import type { TrainingSet } from "../data/training-set.ts";
import { BoostwoodError } from "../error.ts";
import type { Steps } from "../kernels/engine.ts";
import { total } from "../numeric/mean.ts";
import { checkOptions } from "../options/check.ts";
import type { Scores } from "../options/loss-table.ts";
import type { GivenOptions } from "../options/settings.ts";
import { CROSS_VALIDATION_OPTIONS, type RoundReport, TRAIN_OPTIONS } from "../options/table.ts";
import { Store } from "../storage/store.ts";
import { read } from "../storage/values.ts";
import { type Dataset, type Job, startJob } from "./dataset.ts";
import { checkpointFile } from "./fit.ts";
import { FoldPlan } from "./fold-plan.ts";
import { budgetOf } from "./job.ts";
import { type JobQueue, QUEUE_OPTIONS } from "./job-queue.ts";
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
  FoldOptions & { onRound?: (report: RoundReport & { fold: number }) => void; queue?: JobQueue };

/** One fold, for a worker. */
export interface FoldJob {
  kind: "fold";
  fold: number;
  options: CrossValidationOptions;
}

/** What a worker found of it. A model's bytes lack its training report, which thus goes beside it. */
interface FoldResult<Row extends object> {
  model: Model<Row>;
  training: Model["training"];
  scores: Scores;
  predictions: Float64Array;
}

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

interface Planned {
  options: GivenOptions;
  training: TrainingSet;
  plan: FoldPlan;
}

function* planFolds(
  { engine, sets: [data] }: Job,
  { folds, split, onRound: _, ...given }: CrossValidationOptions,
): Steps<Planned> {
  const options = withObjectiveOf(data, given);
  const training = yield* data.renewed();
  return { options, training, plan: new FoldPlan(engine, training, options, { folds, split }) };
}

/** Trains and scores one fold of a cross-validation. */
export async function runFoldJob(
  data: Dataset<object>,
  { fold, options: given }: FoldJob,
): Promise<FoldResult<object>> {
  const checked = checkOptions(given, CROSS_VALIDATION_OPTIONS);
  const job = startJob([[data, "The data"]], checked, true);
  function* steps(): Steps<FoldResult<object>> {
    const { plan, options } = yield* planFolds(job, checked);
    const { model, scores, predictions } = yield* plan.fit<object>(fold, options);
    const copy = Float64Array.from(read(predictions, [0, predictions.length]));
    return { model, training: model.training, scores, predictions: copy };
  }
  return finish(job.engine, steps(), checked).finally(job.end);
}

/** There may be only one worker, so each fold gets its share of the time. */
function sendFolds<Row extends object>(
  queue: JobQueue,
  data: Dataset<Row>,
  count: number,
  given: CrossValidationOptions,
) {
  const options = { ...given, timeLimit: given.timeLimit && given.timeLimit / count };
  return Promise.all(
    Array.from({ length: count }, (_, fold) =>
      queue.run<FoldJob, FoldResult<Row>>(data, { kind: "fold", fold, options }),
    ),
  );
}

/** Fits the folds, unless workers have `done` so, and gathers what they found. */
function* foldSteps<Row extends object>(
  { engine: { store }, limits, cluster }: Job,
  { options, training, plan }: Planned,
  {
    started,
    onRound,
    done,
  }: Pick<CrossValidationOptions, "onRound"> & { started: number; done?: FoldResult<Row>[] },
): Steps<CrossValidation<Row>> {
  const { count, foldOf } = plan.folds;
  const outOfFold = new OutOfFold(
    new Store(store.allocateBytes, budgetOf(limits)),
    foldOf,
    plan.assignment.lesson.outputs,
    training.examples.kept,
  );
  const begun = cluster.now();
  const scores: Scores[] = [];
  const models: Model<Row>[] = [];

  function* runFold(fold: number): Steps<void> {
    const timeLimit =
      options.timeLimit && (options.timeLimit - (cluster.now() - begun) / 1000) / (count - fold);
    const own = { ...options, timeLimit, onRound: (report: RoundReport) => onRound?.({ ...report, fold }) };
    const checkpoint =
      options.checkpoint === undefined
        ? undefined
        : checkpointFile(`${options.checkpoint}.fold-${fold}`, started);
    const fitted = done
      ? {
          ...done[fold],
          model: Object.assign(done[fold].model, { training: done[fold].training }),
          held: new Selection(plan.assignment.lesson, foldOf, [fold]),
        }
      : yield* plan.fit<Row>(fold, own, { checkpoint });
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
  const { queue, ...checked } = checkOptions(options, { ...CROSS_VALIDATION_OPTIONS, ...QUEUE_OPTIONS });
  if (queue && checked.checkpoint !== undefined)
    throw new BoostwoodError(
      `Option "checkpoint" does not work with option "queue", which itself keeps the finished folds.`,
    );
  const started = performance.now();
  const job = startJob([[data, "The data"]], checked, true);
  async function run(): Promise<CrossValidation<Row>> {
    const planned = await finish(job.engine, planFolds(job, checked), checked);
    const done = queue && (await sendFolds(queue, data, planned.plan.folds.count, checked));
    return finish(job.engine, foldSteps(job, planned, { started, onRound: checked.onRound, done }), checked);
  }
  return job.cluster.together(run).finally(job.end);
}
