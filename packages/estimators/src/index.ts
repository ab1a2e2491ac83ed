import * as classes from "./classes.ts";
import { enlist } from "./contract/catalogue.ts";

enlist(classes);

export * from "./classes.ts";
export type { Columns } from "./compose/columns.ts";
export { makePipeline } from "./compose/pipeline.ts";
export { type CheckOptions, checkEstimator, estimatorChecks } from "./conformance/checks.ts";
export { BaseEstimator } from "./contract/base.ts";
export { type Estimator, type EstimatorType, NotFittedError } from "./contract/estimator.ts";
export type { Settable } from "./contract/nesting.ts";
export { type LoadEstimatorOptions, loadEstimator } from "./contract/storage.ts";
export type { FitOptions } from "./data/examples.ts";
export type { Targets } from "./data/labels.ts";
export { chooseThreshold, correctProbabilities } from "./imbalance/corrections.ts";
export { type AdversarialResult, adversarialValidation } from "./inspection/adversarial.ts";
export { type NullImportance, nullImportance } from "./inspection/null-importance.ts";
export { type PartialDependence, partialDependence } from "./inspection/partial-dependence.ts";
export { type PermutationImportance, permutationImportance } from "./inspection/permutation.ts";
export {
  accuracyScore,
  balancedAccuracyScore,
  confusionMatrix,
  f1Score,
  fbetaScore,
  precisionRecallFscoreSupport,
  precisionScore,
  recallScore,
} from "./metrics/classification.ts";
export { auc, calibrationCurve, precisionRecallCurve, rocCurve } from "./metrics/curves.ts";
export * from "./metrics/probabilities.ts";
export * from "./metrics/regression.ts";
export * from "./metrics/report.ts";
export { getScorer, makeScorer, type Scorer, type ScorerName, type Scoring } from "./metrics/scorers.ts";
export {
  between,
  type Distribution,
  integers,
  linspace,
  logspace,
  loguniform,
  randint,
  uniform,
} from "./random/distributions.ts";
export type { Grid, Space } from "./selection/candidates.ts";
export {
  type CrossValidation,
  crossValidate,
  crossValPredict,
  crossValScore,
} from "./selection/cross-validation.ts";
export { type Curve, learningCurve, validationCurve } from "./selection/curves.ts";
export type { Cv } from "./selection/cv.ts";
export type { CvResults } from "./selection/cv-results.ts";
export type { Split, Splitter } from "./selection/splitter.ts";
export { type TrainTestOptions, takeRows, trainTestSplit } from "./selection/train-test-split.ts";
export * as toolkit from "./toolkit.ts";
export type { BoostwoodParams } from "./trees/boostwood.ts";
export { type TuneBoosterOptions, tuneBooster } from "./tuning/booster.ts";
export { tuneEstimator } from "./tuning/estimator.ts";
export { type Conditional, type SearchSpace, when } from "./tuning/space.ts";
export type { Study, StudyOptions, Trial, TrialRecord } from "./tuning/study.ts";
export { runTrialJob, type TrialJob } from "./tuning/trial-job.ts";
export { tune } from "./tuning/tune.ts";
