// Fits the booster, or any other regressor, to a matrix of features.

import { Dataset, Model, TRAIN_OPTIONS, type TrainOptions, train } from "@boostwood/core";
import { BoostwoodRegressor, type Estimator } from "@boostwood/estimators";
import { BoostwoodError, type Matrix, tabulate } from "../core.ts";
import type { Job } from "../forecasting/method.ts";
import { meanOf } from "../numbers.ts";
import { LOSSES } from "../scoring/losses.ts";
import type { Column } from "./features.ts";
import type { RegressionParams } from "./params.ts";

/** Rows to learn. `ages` is how long before its series' end each target lies, as a negative number. */
export interface Lesson {
  table: Matrix;
  labels: Float64Array;
  ages: Float64Array;
}

/** A fitted regressor of another kind, with the mean that stands in for each column's gaps. */
interface Plugged {
  estimator: Estimator;
  means: Float64Array;
}

/** Either. */
export type Learner = Model | Plugged;

/** Other regressors get a column for each category, up to so many; and past that the category's number. */
const MOST_LEVELS = 32;

/** The rows as any regressor can take them: arrays of numbers, with no gaps. */
function plainRows({ data, rows }: Matrix, columns: Column[], means: Float64Array): number[][] {
  return Array.from({ length: rows }, (_, row) => {
    const cells: number[] = [];
    for (const [at, { levels = Infinity }] of columns.entries()) {
      const value = data[row * columns.length + at];
      if (levels > MOST_LEVELS) cells.push(Number.isNaN(value) ? means[at] : value);
      else for (let level = 0; level < levels; level++) cells.push(Number(value === level));
    }
    return cells;
  });
}

/** Unless it is told otherwise, the booster has the metric's loss, and stops early on the latest fifth of the rows. */
async function fitBooster(
  { table, labels, ages }: Lesson,
  columns: Column[],
  given: TrainOptions,
  job: Job,
): Promise<Model> {
  const isPaced = given.preset !== undefined || given.rounds !== undefined || given.booster !== undefined;
  const objective =
    LOSSES[job.metric].power === 1 && (given.booster ?? "tree") === "tree" && !given.preset
      ? "absolute"
      : "squared";
  const options: TrainOptions = {
    objective,
    seed: job.seed,
    ...(!isPaced && { earlyStopping: 30 }),
    ...given,
    ...job.run,
  };
  const holdsOut = options.preset !== "plain" || options.earlyStopping;
  using data = Dataset.from(table, {
    labels,
    time: holdsOut ? ages : undefined,
    categorical: [...columns.keys()].filter((at) => columns[at].levels),
  });
  return await train(data, options);
}

/** Fits a copy of the regressor. */
export async function fitLearner(
  lesson: Lesson,
  columns: Column[],
  { regressor, booster }: RegressionParams,
  job: Job,
): Promise<Learner> {
  if (!regressor || regressor instanceof BoostwoodRegressor) {
    const own = Object.entries(regressor?.params ?? {}).filter(
      ([name, value]) => name in TRAIN_OPTIONS && value !== undefined,
    );
    return fitBooster(lesson, columns, { ...Object.fromEntries(own), ...booster }, job);
  }
  const { table, labels } = lesson;
  const [estimator, means] = [
    regressor.clone(),
    tabulate(columns.length, (at) => meanOf(table.data, at, table.data.length, columns.length) || 0),
  ];
  await estimator.fit(plainRows(table, columns, means), Array.from(labels), { signal: job.run.signal });
  return { estimator, means };
}

/** One value for each row. */
export async function predictBy(
  learner: Learner,
  table: Matrix,
  columns: Column[],
  { run }: Job,
): Promise<ArrayLike<number>> {
  const found =
    learner instanceof Model
      ? learner.predict(table, { threads: run.threads, backend: run.backend })
      : await learner.estimator.predict?.(plainRows(table, columns, learner.means));
  if (found?.length === table.rows && typeof found[0] === "number") return found as ArrayLike<number>;
  throw new BoostwoodError("The regressor must predict one number for each row.");
}
