export type { ColumnRates } from "../data/column-rates.ts";
export type { LeftOut } from "../data/features.ts";
export type { Feature, Label } from "../data/schema.ts";
export type { SparseMatrix } from "../data/sparse-table.ts";
export type { Cell, Matrix, Table } from "../data/tables.ts";
export { BoostwoodError } from "../error.ts";
export type { TreeNode } from "../explain/structure.ts";
export type { BackendInfo } from "../kernels/backend.ts";
export type { Progress } from "../kernels/engine.ts";
export type { ThresholdMetric } from "../metrics/threshold.ts";
export type { Coefficients } from "../model/coefficients.ts";
export type { Interval } from "../model/intervals.ts";
export type { Ingredient, Recipe } from "../model/model-data.ts";
export { checkOptions, suggestOption } from "../options/check.ts";
export {
  CACHE_OPTIONS,
  CLUSTER_OPTIONS,
  COMPARE_OPTIONS,
  DATA_OPTIONS,
  EVALUATE_OPTIONS,
  EVALUATE_ROLES,
  INSPECT_OPTIONS,
  INTERVAL_OPTIONS,
  KEEP_OPTIONS,
  PREDICT_OPTIONS,
} from "../options/data-table.ts";
export { EXPLAIN_OPTIONS } from "../options/explain-table.ts";
export { EXPORT_OPTIONS, type ExportOptions } from "../options/export-table.ts";
export { FILE_OPTIONS } from "../options/file-table.ts";
export { fromLightGBMParams } from "../options/from-lightgbm.ts";
export { fromXGBoostParams } from "../options/from-xgboost.ts";
export { LOAD_OPTIONS, type LoadOptions } from "../options/load-table.ts";
export type {
  CustomMetric,
  MetricFunction,
  MetricName,
  ObjectiveFunction,
  Scores,
} from "../options/loss-table.ts";
export type { Kind, OptionSpec } from "../options/spec.ts";
export {
  type Confusion,
  CROSS_VALIDATION_OPTIONS,
  FOLD_OPTIONS,
  type RoundReport,
  RUN_OPTIONS,
  TRAIN_OPTIONS,
} from "../options/table.ts";
export { formatSize } from "../storage/sizes.ts";
export {
  type CompareFileOptions,
  type CompareOptions,
  type Comparison,
  columnRates,
  compare,
  compareFile,
  type MetricComparison,
} from "./compare.ts";
export { type CrossValidation, type CrossValidationOptions, crossValidate } from "./cross-validate.ts";
export { Dataset, type DatasetOptions, type FromFileOptions } from "./dataset.ts";
export type { EvaluateFileOptions, EvaluateOptions, Evaluation } from "./evaluate.ts";
export type { Exported } from "./export.ts";
export { writeFileAtomically } from "./files.ts";
export { holdBack } from "./hold-back.ts";
export type { Importance, ImportanceOptions, Interaction } from "./importance.ts";
export { type FileSummary, type InspectOptions, inspectFile } from "./inspect.ts";
export type { JobQueue } from "./job-queue.ts";
export { type MeasureOptions, measure } from "./measure.ts";
export {
  type ClassPrediction,
  type ExplainOptions,
  Model,
  type TrainingReport,
} from "./model.ts";
export type { ModelSource } from "./open-model.ts";
export type { FoldedRows } from "./out-of-fold.ts";
export type { ExplainedRows, PredictedRows, PredictFileOptions } from "./predict-file.ts";
export type { PredictOptions } from "./predictor.ts";
export { type Column, type ReadTableOptions, readTable } from "./read-table.ts";
export { backendInfo, type RunOptions } from "./runtime.ts";
export { type FileOptions, type Input, listSources, type Source } from "./sources.ts";
export * as toolkit from "./toolkit.ts";
export { type TrainOptions, train, trainSync } from "./train.ts";
