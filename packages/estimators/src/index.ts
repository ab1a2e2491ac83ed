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
export { auc, precisionRecallCurve, rocCurve } from "./metrics/curves.ts";
export * from "./metrics/probabilities.ts";
export * from "./metrics/regression.ts";
export * from "./metrics/report.ts";
export { getScorer, makeScorer, type Scorer, type ScorerName, type Scoring } from "./metrics/scorers.ts";
export {
  type Distribution,
  type Grid,
  linspace,
  logspace,
  loguniform,
  randint,
  type Space,
  uniform,
} from "./selection/candidates.ts";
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
export type { BoostwoodParams } from "./trees/boostwood.ts";
