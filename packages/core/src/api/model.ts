import type { Feature, Label } from "../data/schema.ts";
import { type Cell, openTable, type Table } from "../data/tables.ts";
import { BoostwoodError, quote } from "../error.ts";
import { type TreeNode, treeAt } from "../explain/structure.ts";
import { modelToBinary } from "../formats/model-binary.ts";
import { modelFromJson, modelToJson } from "../formats/model-json.ts";
import type { BackendInfo } from "../kernels/backend.ts";
import { requireTwoClasses } from "../metrics/threshold.ts";
import { type Coefficients, coefficientsOf } from "../model/coefficients.ts";
import { boundsAt, type Interval } from "../model/intervals.ts";
import { type ModelData, type Recipe, roundsOf } from "../model/model-data.ts";
import { linkOf, type ObjectiveName } from "../objectives/index.ts";
import { identity, type Link } from "../objectives/links.ts";
import type { Task } from "../objectives/objective.ts";
import { taskOf } from "../objectives/problem.ts";
import { checkOptions } from "../options/check.ts";
import { INTERVAL_OPTIONS, KEEP_OPTIONS, LEVEL, PREDICT_OPTIONS } from "../options/data-table.ts";
import { EXPLAIN_OPTIONS } from "../options/explain-table.ts";
import type { ExportOptions } from "../options/export-table.ts";
import { FILE_OPTIONS } from "../options/file-table.ts";
import type { LoadOptions } from "../options/load-table.ts";
import type { Scores } from "../options/loss-table.ts";
import { RUN_OPTIONS, THRESHOLD } from "../options/table.ts";
import { Answers, type ClassPrediction, outputNames } from "./answers.ts";
import type { AnyRow, Dataset } from "./dataset.ts";
import {
  type EvaluateFileOptions,
  type EvaluateOptions,
  type Evaluation,
  evaluate,
  evaluateFile,
} from "./evaluate.ts";
import { type Exported, exportModel } from "./export.ts";
import {
  type Importance,
  type ImportanceOptions,
  type Interaction,
  importance,
  interactionStrength,
} from "./importance.ts";
import { type ModelSource, openModel, saveModel } from "./open-model.ts";
import {
  type ExplainedRows,
  type PredictedRows,
  type PredictFileOptions,
  predictFile,
} from "./predict-file.ts";
import { type PredictOptions, Predictor } from "./predictor.ts";
import { createEngine, finish, type RunOptions } from "./runtime.ts";
import type { Input } from "./sources.ts";

/** How a model was trained in this process. It is not saved. */
export interface TrainingReport {
  backend: BackendInfo;
  threads: number;
  seconds: number;
  /** Whether the fit was too large for its budget, and was paged. */
  outOfCore: boolean;
  /** The scores of each validation set. */
  validation: Scores[];
  /** The scores of the rows that the preset held out, before the refit on all rows. */
  heldOut?: Scores;
  /** If a feature is a date and there is no `time`, the scores of the latest rows after training on the earlier ones. */
  latest?: { column: string; scores: Scores };
  /** For a fit that was large, out of core or on several ranks, and has neither of those, its loss on the training rows. */
  fitted?: Scores;
  /** Whether `timeLimit` cut it short. */
  timedOut: boolean;
}

/** A row to predict. It need not hold the target, and may be missing values. */
export type InputRow<Row> = string extends keyof Row ? object : { [Name in keyof Row]?: Row[Name] | Cell };

/** The options of `explain`. */
export type ExplainOptions = Omit<PredictOptions, "rounds">;

const PREDICTING = { ...PREDICT_OPTIONS, ...RUN_OPTIONS };
const EXPLAINING = { ...EXPLAIN_OPTIONS, ...RUN_OPTIONS };
const contents = new WeakMap<object, ModelData>();

export type { ClassPrediction };

/** What a model holds. `role` names it in the error if it is not one. */
export function dataOf(model: unknown, role: string): ModelData {
  const found = contents.get(model as object);
  if (found) return found;
  throw new BoostwoodError(`${role} must be a Model, not ${quote(model)}. Open one with await Model.load.`);
}

/**
 * A trained model.
 *
 * @example
 * const model = await Model.load("model.json");
 * model.predictOne({ amount: 1200, purpose: "car" });
 */
export class Model<Row extends object = AnyRow> {
  /** Present on a model that `train` returned. */
  readonly training?: TrainingReport;
  readonly #data: ModelData;
  readonly #predictor: Predictor;
  readonly #link: Link;
  readonly #answers: Answers;

  /** Use `train`, `Model.load` or `Model.fromJSON`. */
  constructor(data: ModelData, training?: TrainingReport) {
    this.#data = data;
    this.#predictor = new Predictor(data);
    this.#link = linkOf(data);
    this.#answers = new Answers(data);
    this.training = training;
    contents.set(this, data);
  }

  /** Opens a model of Boostwood, XGBoost or LightGBM, from a file or from its bytes. */
  static async load<Row extends object = AnyRow>(
    source: ModelSource,
    options: LoadOptions = {},
  ): Promise<Model<Row>> {
    return new Model(await openModel(source, options));
  }

  /** Rebuilds a model from what `toJSON` returned. */
  static fromJSON<Row extends object = AnyRow>(json: unknown): Model<Row> {
    return new Model(structuredClone(modelFromJson(json, "The object")));
  }

  /** The contents of the model's file. */
  toJSON(): object {
    return structuredClone(modelToJson(this.#data));
  }

  /** The model in the compact binary form, which `Model.load` takes. */
  toBytes(): Uint8Array {
    return modelToBinary(this.#data);
  }

  /** Saves it as JSON, or in binary if the name ends in `.bin`. If that fails, any file at `path` is left as it was. */
  save(path: string): Promise<void> {
    return saveModel(this.#data, path);
  }

  /** The model in another format, which is also written to `path` if that is given. */
  export(options: ExportOptions, path?: string): Promise<Exported> {
    return exportModel(this.#data, options, path);
  }

  /** The loss that it was trained on. */
  get objective(): ObjectiveName {
    return this.#data.objective;
  }

  /** What kind of thing it predicts. */
  get task(): Task {
    return taskOf({ ...this.#data.schema, objective: this.#data.objective });
  }

  /** What kind of model it is. */
  get booster(): ModelData["booster"] {
    return this.#data.booster;
  }

  /** With several targets or quantiles, their names, in the order of each row's predictions. */
  get outputs(): string[] | undefined {
    return outputNames(this.#data);
  }

  /** A linear model's weights, for each output. */
  get coefficients(): Coefficients[] | undefined {
    return coefficientsOf(this.#data);
  }

  /** If it was trained with offsets, the columns that held them. */
  get offset(): string[] | undefined {
    return this.#data.schema.offset?.slice();
  }

  /** Its inputs, in the order that a table without names must have. */
  get features(): Feature[] {
    return structuredClone(this.#data.schema.features);
  }

  /** The name of the column that it predicts, if that had one. */
  get target(): string | undefined {
    return this.#data.schema.target;
  }

  /** The names of its targets, if there are several. */
  get targets(): string[] | undefined {
    return this.#data.schema.targets?.slice();
  }

  /** A classifier's classes, in the order of its probabilities. */
  get classes(): Label[] | undefined {
    return this.#data.schema.classes?.slice();
  }

  /** Of two classes, the one of interest. */
  get positive(): Label | undefined {
    const { classes, positive } = this.#data.schema;
    return positive === undefined ? undefined : classes?.[positive];
  }

  /** Of two classes, the positive one is predicted above this probability. */
  get threshold(): number | undefined {
    return this.task === "binary" ? (this.#data.threshold ?? 0.5) : undefined;
  }

  /** The same model with another threshold, which is saved with it. Its probabilities do not change. */
  withThreshold(threshold: number): Model<Row> {
    checkOptions({ threshold: threshold ?? null }, { threshold: THRESHOLD });
    requireTwoClasses(this.task);
    return new Model({ ...this.#data, threshold }, this.training);
  }

  /** The boosting rounds that it holds. */
  get rounds(): number {
    return roundsOf(this.#data);
  }

  /** The round that early stopping chose, if it ran. The model holds no later one. */
  get bestRound(): number | undefined {
    return this.#data.bestRound;
  }

  /** What the `auto` or `best` preset chose. */
  get recipe(): Recipe | undefined {
    return structuredClone(this.#data.recipe);
  }

  /** Each row's value or probability of the positive class; or, row by row, one for every class or output. */
  predict(table: Table<InputRow<Row>>, options: PredictOptions = {}): Float64Array {
    return this.#predictor.predict(table, checkOptions(options, PREDICTING), this.#link);
  }

  /**
   * A regression's predictions, with bounds that hold `level` percent of the targets.
   *
   * @example
   * const { predictions, lower, upper } = model.predictInterval(rows, { level: 90 });
   */
  predictInterval(
    table: Table<InputRow<Row>>,
    options: Omit<PredictOptions, "rounds"> & { level?: number } = {},
  ): Interval & { predictions: Float64Array } {
    const { level = 90, ...rest } = checkOptions(options, {
      ...PREDICTING,
      level: { ...INTERVAL_OPTIONS.level, ...LEVEL },
    });
    const [bound] = this.#bounds({ ...rest, level });
    const predictions = this.#predictor.predict(table, rest, this.#link);
    return { predictions, ...bound(predictions) };
  }

  /** Like `predict`, but before scores are turned into probabilities or amounts. */
  predictRaw(table: Table<InputRow<Row>>, options: PredictOptions = {}): Float64Array {
    return this.#predictor.predict(table, checkOptions(options, PREDICTING), identity);
  }

  /** Like `predict`, but leaves the event loop free. */
  async predictAsync(table: Table<InputRow<Row>>, options: PredictOptions = {}): Promise<Float64Array> {
    return this.#predictor.predictAsync(table, checkOptions(options, PREDICTING), this.#link);
  }

  /** Each row's likeliest class, or of two the one that `threshold` gives, as the training data gave it. */
  predictClass(table: Table<InputRow<Row>>, options: PredictOptions = {}): Label[] {
    if (this.task === "multilabel")
      throw new BoostwoodError("This model has several labels for each row. Use predictLabels.");
    if (!this.#data.schema.classes)
      throw new BoostwoodError("This model predicts numbers, not classes. Use predict.");
    return this.#answers.labels(this.predict(table, options));
  }

  /** For a multi-label model, the targets of each row whose probability is above one half. */
  predictLabels(table: Table<InputRow<Row>>, options: PredictOptions = {}): string[][] {
    const { targets = [] } = this.#data.schema;
    if (this.task !== "multilabel")
      throw new BoostwoodError("This model is not multi-label. Use predict or predictClass.");
    const all = this.predict(table, options);
    return Array.from({ length: all.length / targets.length }, (_, row) =>
      targets.filter((_, at) => all[row * targets.length + at] > 0.5),
    );
  }

  /** The number of the leaf that each row reaches in every tree, row by row. */
  predictLeaves(table: Table<InputRow<Row>>, options: Omit<PredictOptions, "offset"> = {}): Uint32Array {
    return this.#predictor.findLeaves(
      openTable(table),
      checkOptions(options, { rounds: PREDICT_OPTIONS.rounds, ...RUN_OPTIONS }),
    );
  }

  /** One row's value, its values by the names of `outputs`, or a classifier's class and probabilities. */
  predictOne(
    row: InputRow<Row> | ArrayLike<Cell>,
    options?: PredictOptions,
  ): number | Record<string, number> | ClassPrediction {
    const predictions = this.#predictor.predictRow(
      row,
      options && checkOptions(options, PREDICTING),
      this.#link,
    );
    return this.#answers.ofRow(predictions);
  }

  /** Predicts files or streams a block of rows at a time, so that they need not fit in memory. */
  predictFile(input: Input, options: PredictFileOptions = {}): AsyncGenerator<PredictedRows> {
    const { features, classes } = this.#data.schema;
    return predictFile(input, options, features, async (table) => {
      const bounds = this.#bounds(options);
      const scores = await this.#predictor.scoreAsync(table, options, this.#link);
      return classes
        ? { predictions: this.#answers.labels(scores), probabilities: this.#answers.byClass(scores) }
        : {
            predictions: scores,
            ...(bounds.length > 0 && { intervals: bounds.map((bound) => bound(scores)) }),
          };
    });
  }

  /**
   * Exact SHAP values. For each row and output there is one for every feature and then the bias, which add up to the raw score.
   *
   * @example
   * const [amount, purpose, bias] = model.explain([{ amount: 1200, purpose: "car" }]);
   */
  explain(table: Table<InputRow<Row>>, options: ExplainOptions = {}): Float64Array {
    return this.#explain(table, options, "values");
  }

  /** For each row and output, a square of SHAP interaction values, whose lines add up to what `explain` gives. */
  explainInteractions(table: Table<InputRow<Row>>, options: ExplainOptions = {}): Float64Array {
    return this.#explain(table, options, "interactions");
  }

  /** Explains files or streams a block of rows at a time, leaving the event loop free. */
  explainFile(
    input: Input,
    options: Omit<PredictFileOptions, "level" | "rounds"> = {},
  ): AsyncGenerator<ExplainedRows> {
    return predictFile(input, options, this.#data.schema.features, async (table) => {
      const engine = createEngine(checkOptions(options, { ...EXPLAINING, ...KEEP_OPTIONS, ...FILE_OPTIONS }));
      return {
        values: await finish(engine, this.#predictor.explain(engine, table, options, "values"), options),
      };
    });
  }

  /** Every feature's importance, the greatest first. */
  importance(options: ImportanceOptions = {}): Importance[] {
    return importance({ model: this.#data, predictor: this.#predictor }, options);
  }

  /** The pairs of features that interact, the strongest first, by the mean size of their SHAP interaction on some rows. */
  interactionStrength(data: Dataset<object>, options: RunOptions = {}): Interaction[] {
    return interactionStrength({ model: this.#data, predictor: this.#predictor }, data, options);
  }

  /** The root of one of its trees, which are numbered from 0: round by round, and output by output. */
  tree(index: number): TreeNode {
    const root = Number.isInteger(index) && index >= 0 && treeAt(this.#data, index);
    if (root) return root;
    throw new BoostwoodError(
      `There is no tree ${quote(index)} among the model's ${this.#data.trees.length}.`,
    );
  }

  /** Measures the model on a data set: by its own loss and the task's usual metrics, or by the chosen ones. */
  evaluate(data: Dataset<object>, options: EvaluateOptions = {}): Scores {
    return evaluate(this.#data, this.#predictor, data, options);
  }

  /** Measures the model on files or streams, in constant memory. The target is its own unless another is named. */
  evaluateFile(input: Input, options: EvaluateFileOptions = {}): Promise<Evaluation> {
    return evaluateFile(this.#data, this.#predictor, input, options);
  }

  #explain(table: unknown, given: ExplainOptions, kind: "values" | "interactions"): Float64Array {
    const options = checkOptions(given, EXPLAINING);
    const engine = createEngine(options);
    return engine.finishSync(this.#predictor.explain(engine, openTable(table), options, kind));
  }

  #bounds({ level = [], rounds }: Pick<PredictFileOptions, "level" | "rounds">) {
    return [...new Set([level].flat())].map((own) => {
      if (rounds === undefined) return boundsAt(this.#data.spreads, own);
      throw new BoostwoodError(
        `Option "level" does not work with option "rounds": the errors are those of the whole model.`,
      );
    });
  }
}
