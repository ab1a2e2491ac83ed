import { installHost } from "./api/runtime.ts";
import { nodeHost } from "./host/node/index.ts";

installHost(nodeHost);

export { Dataset, type DatasetOptions } from "./api/dataset.ts";
export { type FileOptions, writeFileAtomically } from "./api/files.ts";
export { type FileSummary, type InspectOptions, inspectFile } from "./api/inspect.ts";
export { type ClassPrediction, Model, type PredictedRows, type TrainingReport } from "./api/model.ts";
export { backendInfo, type RunOptions } from "./api/runtime.ts";
export { type TrainOptions, train, trainSync } from "./api/train.ts";
export type { Feature, Label } from "./data/schema.ts";
export type { Cell, Matrix, Table } from "./data/tables.ts";
export { BoostwoodError } from "./error.ts";
export type { BackendInfo } from "./kernels/backend.ts";
export { checkOptions, suggestOption } from "./options/check.ts";
export { DATA_OPTIONS, FILE_OPTIONS, KEEP_OPTIONS } from "./options/data-table.ts";
export {
  type MetricName,
  type OptionSpec,
  type RoundReport,
  RUN_OPTIONS,
  type Scores,
  TRAIN_OPTIONS,
} from "./options/table.ts";
