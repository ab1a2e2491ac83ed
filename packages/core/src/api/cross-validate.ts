import { settleAssignment } from "../boosting/assignment.ts";
import { chooseFolds, type FoldOptions, type Folds } from "../boosting/folds.ts";
import { listFlagged } from "../boosting/holdout.ts";
import { judgeRows } from "../boosting/trainer.ts";
import type { Examples } from "../data/examples.ts";
import { BoostwoodError } from "../error.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { pickRows } from "../numeric/interleave.ts";
import { total } from "../numeric/mean.ts";
import { stream } from "../numeric/random.ts";
import { checkOptions } from "../options/check.ts";
import type { Scores } from "../options/loss-table.ts";
import { CROSS_VALIDATION_OPTIONS, type RoundReport, TRAIN_OPTIONS } from "../options/table.ts";
import { contentsOf, type Dataset } from "./dataset.ts";
import type { Model } from "./model.ts";
import { createEngine, finish } from "./runtime.ts";
import { fitSteps, type TrainOptions } from "./train.ts";

/** The options of `crossValidate`. */
export type CrossValidationOptions = Omit<
  TrainOptions,
  "validation" | "initialModel" | "checkpoint" | "checkpointEvery" | "onRound"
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

/** A row's number in the caller's table, which may also hold rows of weight 0. */
function tableRow({ kept }: Examples, row: number): number {
  return kept ? kept.rows[row] : row;
}

function* foldSteps<Row extends object>(
  engine: Engine,
  data: Dataset<Row>,
  { folds, split, onRound, ...options }: CrossValidationOptions,
): Steps<CrossValidation<Row>> {
  const started = performance.now();
  const training = contentsOf(data, "The data");
  const { examples } = training;
  const { problem, objective, lesson, settings } = settleAssignment(training, options, "internal");
  const { rows, outputs } = lesson;
  const plan = chooseFolds(
    examples,
    problem.classes && lesson.targets[0],
    { folds, split },
    stream(settings.seed, "folds"),
  );
  const tableRows = examples.kept?.of ?? rows;
  const result = {
    scores: [] as Scores[],
    models: [] as Model<Row>[],
    predictions: new Float64Array(tableRows * outputs).fill(NaN),
    folds: new Int32Array(tableRows).fill(-1),
  };
  for (let fold = 0; fold < plan.count; fold++) {
    const barred = new Uint8Array(rows).map((_, row) =>
      Number(plan.split === "time" ? plan.foldOf[row] >= fold : plan.foldOf[row] === fold),
    );
    const timeLimit =
      options.timeLimit && (options.timeLimit - (performance.now() - started) / 1000) / (plan.count - fold);
    const own = { ...options, timeLimit, onRound: (report: RoundReport) => onRound?.({ ...report, fold }) };
    const [model, { scores, panel }] = yield* fitSteps<Row>(engine, training, [], own, { barred });
    const held = listFlagged(plan.foldOf, fold);
    const predictions = objective.link(engine, pickRows(scores, rows, held), outputs);
    for (const [at, row] of held.entries()) {
      result.folds[tableRow(examples, row)] = fold;
      for (let output = 0; output < outputs; output++)
        result.predictions[tableRow(examples, row) * outputs + output] = predictions[at * outputs + output];
    }
    result.models.push(model);
    result.scores.push(judgeRows(panel, lesson, held)(predictions));
  }
  return {
    split: plan.split,
    mean: summarize(result.scores, meanOf),
    deviation: summarize(result.scores, deviationOf),
    ...result,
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
  const engine = createEngine(checked);
  return finish(engine, foldSteps(engine, data, checked), checked);
}
