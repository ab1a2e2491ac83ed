import { BoostwoodError, choice, type Label, satisfying, type Table } from "../core.ts";
import type { FitOptions } from "../data/examples.ts";
import type { Targets } from "../data/labels.ts";

/** What an estimator does. */
export type EstimatorType = "classifier" | "regressor" | "transformer" | "sampler";

/** A number for each row, or a list of them. */
export type Decisions = ArrayLike<number> | ArrayLike<ArrayLike<number>>;

/** The rows that a sampler gives. */
export interface Resampled extends Pick<FitOptions, "sampleWeight" | "groups"> {
  X: Table;
  y: Targets;
}

/** What pipelines, searches and ensembles ask of an estimator. Extending `BaseEstimator` gives `clone` and the parameters. */
export interface Estimator {
  /** Learns from the rows, and forgets any earlier fit. It may return a promise. */
  fit(X: Table, y?: Targets, options?: FitOptions): unknown;
  /** An estimator with the same parameters that has learned nothing. */
  clone(): Estimator;
  /** Unset, it is a classifier if it has `predictProba` or `decisionFunction`. */
  readonly estimatorType?: EstimatorType;
  /** A fitted classifier's classes, in the order of its probabilities. */
  readonly classes?: readonly Label[];
  predict?(X: Table): Targets;
  predictProba?(X: Table): ArrayLike<ArrayLike<number>>;
  decisionFunction?(X: Table): Decisions;
  transform?(X: Table): Table;
  /** Fits, and transforms the training rows. It may return a promise. */
  fitTransform?(X: Table, y?: Targets, options?: FitOptions): unknown;
  /** A sampler gives other training rows in place of these. It may return a promise. */
  fitResample?(X: Table, y: Targets, options?: FitOptions): Resampled | Promise<Resampled>;
  score?(X: Table, y: Targets, options?: Pick<FitOptions, "sampleWeight">): number;
  getFeatureNamesOut?(inputFeatures: string[]): string[];
  getParams?(): object;
  setParams?(changes: never): unknown;
  /** Whether a method that it has works with its present parameters. */
  offers?(method: Method): boolean;
}

/** The methods that predict. */
export type Response = "predict" | "predictProba" | "decisionFunction";

/** A parameter that names one. */
export const response = choice("predict", "predict_proba", "decision_function");

/** The method of each of its values. */
export const RESPONSES = {
  predict: "predict",
  predict_proba: "predictProba",
  decision_function: "decisionFunction",
} as const;

/** The methods that answer for new rows. */
export type Method = Response | "transform";

/** The error of an estimator that is used before it has been fitted. */
export class NotFittedError extends BoostwoodError {
  override name = "NotFittedError";
}

/** Whether a value can be fitted. */
export function isEstimator(value: unknown): value is Estimator {
  return typeof (value as Estimator | null)?.fit === "function";
}

/** A parameter that is an estimator. */
export const anEstimator = satisfying<Estimator>(
  (value) => isEstimator(value) && typeof value.clone === "function",
  "an estimator, which has the methods fit and clone",
);

/** Whether an estimator can answer by a method. */
export function offers(estimator: Estimator, method: Method): boolean {
  return typeof estimator[method] === "function" && (estimator.offers?.(method) ?? true);
}

/** What an estimator does. */
export function typeOf(estimator: Estimator): EstimatorType {
  if (estimator.estimatorType) return estimator.estimatorType;
  if (estimator.predictProba || estimator.decisionFunction) return "classifier";
  return estimator.predict ? "regressor" : estimator.fitResample ? "sampler" : "transformer";
}

/** Tells of a result that may not be the one that was wanted. */
export function warn(message: string): void {
  console.warn(`Boostwood: ${message}`);
}
