import { FeatureBlocks } from "../data/blocks.ts";
import { guard, type Inputs, sliceInputs } from "../data/inputs.ts";
import { columnNames, matchSchema } from "../data/match-schema.ts";
import { ColumnNames } from "../data/names.ts";
import type { RawTable } from "../data/raw-table.ts";
import { readOffsets, readRole } from "../data/role-columns.ts";
import { columnsOf } from "../data/stored-table.ts";
import { openTable } from "../data/tables.ts";
import { BoostwoodError, quote } from "../error.ts";
import { Explainer } from "../explain/explainer.ts";
import { typescriptBackend } from "../kernels/backend.ts";
import { Engine, finishSync, type Steps } from "../kernels/engine.ts";
import { startScores } from "../model/forest.ts";
import { type ModelData, roundSize, roundsOf } from "../model/model-data.ts";
import { Scorer } from "../model/scorer.ts";
import type { Link } from "../objectives/links.ts";
import type { PREDICT_OPTIONS } from "../options/data-table.ts";
import type { OptionsOf } from "../options/spec.ts";
import type { Range } from "../storage/ranges.ts";
import { Share } from "../storage/share.ts";
import type { Values } from "../storage/values.ts";
import { QuickScores } from "./quick-scores.ts";
import { createEngine, finish, type RunOptions } from "./runtime.ts";

/** The options of a prediction. */
export type PredictOptions = OptionsOf<typeof PREDICT_OPTIONS> & RunOptions;

/** A prediction that would hold the event loop for longer than this runs on another thread. */
const INLINE_MS = 0.1;

const NO_OPTIONS: PredictOptions = {};

/** A link on one row costs less than a call to the addon. */
const LINK_ENGINE = new Engine(typescriptBackend("it is for one row"), 1);

let oneThread: Engine | undefined;

function rowEngine(): Engine {
  oneThread ??= createEngine({ threads: 1 });
  return oneThread;
}

/** Runs a model on tables. */
export class Predictor {
  readonly #data: ModelData;
  #whole?: Scorer;
  #partial?: { rounds: number; scorer: Scorer };
  #quick?: QuickScores;
  #explainer?: Explainer;

  constructor(data: ModelData) {
    this.#data = data;
  }

  /** Scores a caller's table, blocking. */
  predict(table: unknown, options: PredictOptions, link: Link): Float64Array {
    options.signal?.throwIfAborted();
    return finishSync(this.#predict(createEngine(options), table, options, link, false));
  }

  /** Scores a caller's table, leaving the event loop free. */
  predictAsync(table: unknown, options: PredictOptions, link: Link): Promise<Float64Array> {
    const engine = createEngine(options);
    engine.inlineMs = INLINE_MS;
    // A long array is read a part at a time, and the caller may empty it meanwhile.
    const own = Array.isArray(table) ? table.slice() : table;
    return finish(engine, this.#predict(engine, own, options, link, true), options);
  }

  /** Scores one of a caller's rows. The result lasts until the next call. */
  predictRow(row: unknown, options: PredictOptions | undefined, link: Link): Float64Array {
    const scores =
      !options && this.#quickScores(NO_OPTIONS)?.ofRow(rowEngine, this.#scorer(NO_OPTIONS).trees, row);
    return scores
      ? link(LINK_ENGINE, scores, scores.length, true)
      : this.predict([row], options ?? NO_OPTIONS, link);
  }

  /** Scores a table that is already open, leaving the event loop free. */
  scoreAsync(table: RawTable, options: PredictOptions, link: Link): Promise<Float64Array> {
    const engine = createEngine(options);
    return finish(engine, this.#score(engine, table, options, link, true), options);
  }

  /** Scores inputs of any length, blocking, into the engine's store. */
  scoreAll(
    engine: Engine,
    inputs: Inputs,
    offsets: Values[],
    options: PredictOptions,
    link: Link,
    share = Share.alone(inputs.rows),
  ): Values {
    const { baseScores } = this.#data;
    const outputs = baseScores.length;
    const score = (range: Range) => {
      options.signal?.throwIfAborted();
      const scores = startScores(
        new Float64Array((range[1] - range[0]) * outputs),
        baseScores,
        offsets,
        range,
      );
      engine.finishSync(this.#scorer(options).addTo(engine, sliceInputs(inputs, range), scores));
      return link(engine, scores, outputs);
    };
    return inputs instanceof FeatureBlocks
      ? share.tabulate(engine.store, score, outputs)
      : score([0, inputs.rows]);
  }

  /** Each row's leaf in every tree, row by row. */
  findLeaves(table: RawTable, options: PredictOptions): Uint32Array {
    const { schema, linear } = this.#data;
    if (linear) throw new BoostwoodError("A linear model has no leaves.");
    options.signal?.throwIfAborted();
    const { trees } = this.#scorer(options);
    const engine = createEngine(options);
    const leaves = new Uint32Array(
      table.rows * roundSize(this.#data) * (options.rounds ?? roundsOf(this.#data)),
    );
    engine.finishSync(trees.findLeaves(engine, matchSchema(schema, table), leaves));
    return leaves;
  }

  /** What shares the model's scores out among its features. */
  get explainer(): Explainer {
    this.#explainer ??= new Explainer(this.#data);
    return this.#explainer;
  }

  /** A table's SHAP values or their interactions. Any offset is part of the bias. */
  *explain(
    engine: Engine,
    table: RawTable,
    options: PredictOptions,
    kind: "values" | "interactions",
  ): Steps<Float64Array> {
    const { schema, baseScores } = this.#data;
    options.signal?.throwIfAborted();
    const [outputs, { rows }] = [baseScores.length, table];
    const offsets = startScores(
      new Float64Array(rows * outputs),
      Array(outputs).fill(0),
      this.#offsets(table, options),
    );
    const all = yield* this.explainer[kind](engine, matchSchema(schema, table));
    const size = all.length / offsets.length;
    for (let at = 0; at < offsets.length; at++)
      all[(at + 1) * size - 1] += offsets[(at % outputs) * rows + Math.floor(at / outputs)];
    return all;
  }

  #quickScores({ offset }: PredictOptions): QuickScores | undefined {
    const { schema, baseScores, linear } = this.#data;
    if (linear || (offset ?? schema.offset ?? false) !== false) return undefined;
    this.#quick ??= new QuickScores(schema, baseScores);
    return this.#quick;
  }

  *#predict(
    engine: Engine,
    table: unknown,
    options: PredictOptions,
    link: Link,
    waits: boolean,
  ): Steps<Float64Array> {
    const quick = this.#quickScores(options);
    const predictions =
      quick && (yield* quick.ofTable(engine, this.#scorer(options).trees, table, link, waits));
    return predictions ?? (yield* this.#score(engine, openTable(table), options, link, waits));
  }

  *#score(
    engine: Engine,
    table: RawTable,
    options: PredictOptions,
    link: Link,
    guarded: boolean,
  ): Steps<Float64Array> {
    const { schema, baseScores } = this.#data;
    const offsets = this.#offsets(table, options);
    const inputs = matchSchema(schema, table);
    const scores = startScores(new Float64Array(table.rows * baseScores.length), baseScores, offsets);
    const steps = this.#scorer(options).addTo(engine, inputs, scores);
    yield* guarded ? guard(engine, inputs, steps) : steps;
    return link(engine, scores, baseScores.length, true);
  }

  #scorer({ rounds }: PredictOptions): Scorer {
    const { features } = this.#data.schema;
    const all = roundsOf(this.#data);
    if (rounds === undefined || rounds === all) {
      this.#whole ??= new Scorer(features, this.#data);
      return this.#whole;
    }
    if (this.#data.linear)
      throw new BoostwoodError(`Option "rounds" needs trees. A linear model keeps only its last weights.`);
    if (rounds > all)
      throw new BoostwoodError(`Option "rounds" is ${rounds}, but the model has only ${all}.`);
    if (this.#partial?.rounds !== rounds)
      this.#partial = { rounds, scorer: new Scorer(features, this.#data, rounds) };
    return this.#partial.scorer;
  }

  #offsets(table: RawTable, { offset }: PredictOptions): Values[] {
    const { schema } = this.#data;
    if (offset === false || (offset ?? schema.offset) === undefined || table.rows === 0) return [];
    const names = new ColumnNames(columnNames(schema, table));
    const lacking = schema.offset?.find((name) => names.find(name) < 0);
    if (offset === undefined && (lacking !== undefined || schema.offset?.length === 0)) {
      throw new BoostwoodError(
        `The model was trained with an offset${lacking === undefined ? "" : `, but the table has no column ${quote(lacking)}`}. Give option "offset", or set "offset" to false (--no-offset) for none.`,
      );
    }
    const columns =
      offset !== undefined
        ? readRole(table, names, "offset", offset)
        : columnsOf(
            table,
            (schema.offset ?? []).map((name) => names.find(name)),
          );
    return columns.map(readOffsets);
  }
}
