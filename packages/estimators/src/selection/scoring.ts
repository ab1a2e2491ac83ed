// Trials that are scored, as cross-validation, curves and searches run them.

import { type Estimator, warn } from "../contract/estimator.ts";
import { either, type ParamsOf, param, RUN_PARAMS, VERBOSE } from "../contract/params.ts";
import { BoostwoodError, choice, satisfying } from "../core.ts";
import type { Examples } from "../data/examples.ts";
import { type Scoring, type Scorings, scoringsOf } from "../metrics/scorers.ts";
import { cv } from "./cv.ts";
import { runTrials } from "./run-trials.ts";
import type { Split } from "./splitter.ts";
import type { Trial } from "./trial.ts";

/** The options of anything that fits on splits. */
export const SPLITTING = { cv, nJobs: RUN_PARAMS.nJobs, ...VERBOSE };

/** Those of anything that also scores. A fit that fails gets `errorScore`, unless that is `raise`. */
export const SCORING = {
  ...SPLITTING,
  errorScore: param(
    either(
      choice("raise"),
      satisfying<number>((value) => typeof value === "number", "a number"),
    ),
    NaN,
  ),
};

/** The values of those, and what else is wanted. */
export interface Scored extends ParamsOf<typeof SCORING> {
  scoring: Scoring | Scorings | null;
  returnTrainScore?: boolean;
  returnEstimator?: boolean;
}

/** A trial with its scores, in the order of the scorings. */
export type ScoredTrial = Trial & Record<keyof Split, number[]>;

/** For each estimator, its trial on every split. If all fail, that is an error. */
export async function scoreTrials(
  estimators: Estimator[],
  examples: Examples,
  splits: Split[],
  options: Scored,
): Promise<ScoredTrial[][]> {
  const { errorScore, returnTrainScore: scoresTraining, returnEstimator: keeps } = options;
  const scorings = Object.values(scoringsOf(options.scoring));
  const plan = {
    estimators,
    examples,
    splits,
    scorings,
    scoresTraining,
    keeps,
    forgives: errorScore !== "raise",
  };
  const trials = await runTrials(plan, options);
  const failures = trials.flat().flatMap(({ failure }) => failure ?? []);
  const all = estimators.length * splits.length;
  if (failures.length === all) throw new BoostwoodError(`All ${all} fits failed. ${failures[0]}`);
  if (failures.length > 0)
    warn(`${failures.length} of ${all} fits failed, and score ${errorScore}. ${failures[0]}`);
  const failed = scorings.map(() => errorScore as number);
  return trials.map((own) =>
    own.map((trial) => ({ ...trial, test: trial.test ?? failed, train: trial.train ?? failed })),
  );
}

/** The key of a result, such as `meanTestRocAuc` for `mean`, `test` and `roc_auc`. */
export function resultKey(...words: string[]): string {
  return words.join("_").replace(/_(.)/g, (_, letter) => letter.toUpperCase());
}
