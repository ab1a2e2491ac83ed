import { matchSchema } from "../data/match-schema.ts";
import { ColumnNames } from "../data/names.ts";
import { cellAt, type RawTable } from "../data/raw-table.ts";
import { categoryNames, type Feature, type Label } from "../data/schema.ts";
import { type Cell, openTable, type Table } from "../data/tables.ts";
import { BoostwoodError } from "../error.ts";
import { modelFromJson, modelToJson } from "../formats/model-json.ts";
import type { BackendInfo } from "../kernels/backend.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { likeliest } from "../metrics/accuracy.ts";
import { checkMetrics, measureAll, USUAL_METRICS } from "../metrics/index.ts";
import type { ModelData } from "../model/model-data.ts";
import { Scorer } from "../model/scorer.ts";
import { OBJECTIVES, type ObjectiveName } from "../objectives/index.ts";
import { identity, type Link, type Task } from "../objectives/objective.ts";
import { encodeTargets } from "../objectives/problem.ts";
import { checkOptions } from "../options/check.ts";
import { FILE_OPTIONS, KEEP_OPTIONS } from "../options/data-table.ts";
import { type MetricName, RUN_OPTIONS, type Scores, TRAIN_OPTIONS } from "../options/table.ts";
import { type AnyRow, contentsOf, type Dataset } from "./dataset.ts";
import { checkPath, type FileOptions, readBlocks, writeFileAtomically } from "./files.ts";
import { createEngine, finish, host, type RunOptions } from "./runtime.ts";

/** What a classifier says about one row. */
export interface ClassPrediction {
  class: Label;
  /** By label, written as text. */
  probabilities: Record<string, number>;
}

/** The predictions for some rows of a file. */
export interface PredictedRows {
  /** Each row's value, or its likeliest class. */
  predictions: ArrayLike<Label>;
  /** For a classifier, each row's probability of every class. */
  probabilities?: Float64Array;
  /** The text of the columns that `keep` asked for. */
  kept: { name: string; cells: string[] }[];
}

/** How a model was trained in this process. It is not saved. */
export interface TrainingReport {
  backend: BackendInfo;
  threads: number;
  seconds: number;
  /** The scores of each validation set. */
  validation: Scores[];
  /** The scores of the `auto` preset's internal split, before the refit on all rows. */
  heldOut?: Scores;
}

/** A row to predict. It need not hold the target, and may be missing values. */
export type InputRow<Row> = string extends keyof Row ? object : { [Name in keyof Row]?: Row[Name] | Cell };

/** Up to this many rows, walking the trees costs less than preparing them for vectors. */
const FEW_ROWS = 8;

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
  #scorer?: Scorer;

  /** Use `train`, `Model.load` or `Model.fromJSON`. */
  constructor(data: ModelData, training?: TrainingReport) {
    this.#data = data;
    this.training = training;
  }

  /** Opens a saved model. */
  static async load<Row extends object = AnyRow>(path: string): Promise<Model<Row>> {
    const text = await host.readText(checkPath(path));
    let json: unknown;
    try {
      json = JSON.parse(text);
    } catch (cause) {
      throw new BoostwoodError(`${path} is not a whole model file: it is not valid JSON.`, { cause });
    }
    return new Model(modelFromJson(json, path));
  }

  /** Rebuilds a model from what `toJSON` returned. */
  static fromJSON<Row extends object = AnyRow>(json: unknown): Model<Row> {
    return new Model(structuredClone(modelFromJson(json, "The object")));
  }

  /** The contents of the model's file. */
  toJSON(): object {
    return structuredClone(modelToJson(this.#data));
  }

  /** Saves the model. If that fails, any file already at `path` is left as it was. */
  async save(path: string): Promise<void> {
    await writeFileAtomically(path, [JSON.stringify(modelToJson(this.#data)), "\n"]);
  }

  /** The loss that it was trained on. */
  get objective(): ObjectiveName {
    return this.#data.objective;
  }

  /** What kind of thing it predicts. */
  get task(): Task {
    return OBJECTIVES[this.#data.objective].task;
  }

  /** Its inputs, in the order that a table without names must have. */
  get features(): Feature[] {
    return structuredClone(this.#data.schema.features);
  }

  /** The name of the column that it predicts, if that had one. */
  get target(): string | undefined {
    return this.#data.schema.target;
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

  /** The boosting rounds that it holds. */
  get rounds(): number {
    return this.#data.trees.length / this.#data.baseScores.length;
  }

  /** The round that early stopping chose, if it ran. The model holds no later one. */
  get bestRound(): number | undefined {
    return this.#data.bestRound;
  }

  /** Each row's value, its probability of the positive class, or its probability of every class. */
  predict(table: Table<InputRow<Row>>, options: RunOptions = {}): Float64Array {
    return this.#scoreSync(openTable(table), checkOptions(options, RUN_OPTIONS), this.#link);
  }

  /** Like `predict`, but before scores are turned into probabilities. */
  predictRaw(table: Table<InputRow<Row>>, options: RunOptions = {}): Float64Array {
    return this.#scoreSync(openTable(table), checkOptions(options, RUN_OPTIONS), identity);
  }

  /** Like `predict`, but leaves the event loop free. */
  async predictAsync(table: Table<InputRow<Row>>, options: RunOptions = {}): Promise<Float64Array> {
    return this.#scoreAsync(openTable(table), checkOptions(options, RUN_OPTIONS));
  }

  /** Each row's likeliest class, as the training data gave it. */
  predictClass(table: Table<InputRow<Row>>, options: RunOptions = {}): Label[] {
    if (!this.#data.schema.classes)
      throw new BoostwoodError("This model predicts numbers, not classes. Use predict.");
    return this.#labels(this.predict(table, options));
  }

  /** One row's value or, for a classifier, its class and probabilities. */
  predictOne(row: InputRow<Row> | ArrayLike<Cell>): number | ClassPrediction {
    const predictions = this.#scoreSync(openTable([row]), {}, this.#link);
    const { classes } = this.#data.schema;
    if (!classes) return predictions[0];
    const all = this.#byClass(predictions);
    return {
      class: this.#labels(predictions)[0],
      probabilities: Object.fromEntries(classes.map((label, at) => [String(label), all[at]])),
    };
  }

  /** Predicts a CSV file a block of rows at a time, so that it need not fit in memory. */
  async *predictFile(
    path: string,
    options: FileOptions & { keep?: (string | number)[] } = {},
  ): AsyncGenerator<PredictedRows> {
    const { keep = [] } = checkOptions(options, { ...KEEP_OPTIONS, ...FILE_OPTIONS, ...RUN_OPTIONS });
    const { features, classes } = this.#data.schema;
    for await (const table of readBlocks(path, [...categoryNames(features), ...keep], options)) {
      const names = new ColumnNames(table.names);
      const kept = table
        .read(keep.map((reference) => names.require(reference, `option "keep"`)))
        .map((column) => ({
          name: column.name,
          cells: Array.from({ length: table.rows }, (_, row) =>
            column.ids?.[row] ? String(cellAt(column, row)) : "",
          ),
        }));
      const scores = await this.#scoreAsync(table, options);
      yield classes
        ? { predictions: this.#labels(scores), probabilities: this.#byClass(scores), kept }
        : { predictions: scores, kept };
    }
  }

  /** Measures the model on a data set, by the task's usual metrics or the chosen ones. */
  evaluate(data: Dataset<object>, options: RunOptions & { metric?: MetricName | MetricName[] } = {}): Scores {
    const { metric = USUAL_METRICS[this.task] } = checkOptions(options, {
      metric: TRAIN_OPTIONS.metric,
      ...RUN_OPTIONS,
    });
    const metrics = checkMetrics(metric, this.task);
    const { inputs, target, weights } = contentsOf(data, "The data to evaluate").examples;
    const { objective, schema, baseScores } = this.#data;
    const targets = encodeTargets(target, { objective, ...schema });
    return measureAll(metrics, {
      predictions: this.#scoreSync(inputs, options, this.#link),
      outputs: baseScores.length,
      targets,
      weights,
    });
  }

  get #link(): Link {
    return OBJECTIVES[this.#data.objective].link;
  }

  #scoreSync(table: RawTable, options: RunOptions, link: Link): Float64Array {
    options.signal?.throwIfAborted();
    const engine = createEngine(
      table.rows <= FEW_ROWS && !options.backend ? { backend: "typescript" } : options,
    );
    return engine.finishSync(this.#score(engine, table, link, false));
  }

  #scoreAsync(table: RawTable, options: RunOptions): Promise<Float64Array> {
    const engine = createEngine(options);
    return finish(engine, this.#score(engine, table, this.#link, true), options);
  }

  #score(engine: Engine, table: RawTable, link: Link, guarded: boolean): Steps<Float64Array> {
    this.#scorer ??= new Scorer(this.#data);
    const blocks = matchSchema(this.#data.schema, table);
    const steps = this.#scorer.score(engine, blocks, link);
    return guarded ? blocks.guard(engine, steps) : steps;
  }

  #labels(predictions: Float64Array): Label[] {
    const { classes = [], positive } = this.#data.schema;
    const outputs = this.#data.baseScores.length;
    const labels = outputs === 1 && positive === 0 ? classes.toReversed() : classes;
    return Array.from(
      { length: predictions.length / outputs },
      (_, row) => labels[likeliest(predictions, outputs, row)],
    );
  }

  #byClass(predictions: Float64Array): Float64Array {
    if (this.task === "multiclass") return predictions;
    const { positive = 1 } = this.#data.schema;
    const all = new Float64Array(2 * predictions.length);
    predictions.forEach((probability, row) => {
      all[2 * row + positive] = probability;
      all[2 * row + 1 - positive] = 1 - probability;
    });
    return all;
  }
}
