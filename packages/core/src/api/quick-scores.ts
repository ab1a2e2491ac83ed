import { RowReader } from "../data/row-reader.ts";
import type { Schema } from "../data/schema.ts";
import { isList, isMatrix, type Matrix } from "../data/tables.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { startScores } from "../model/forest.ts";
import type { TreeScorer } from "../model/tree-scorer.ts";
import type { Link } from "../objectives/links.ts";

/** Rows are read about so many cells at a time. A matrix with more is not copied, and gains nothing here. */
const RUN_CELLS = 1 << 17;

/**
 * Scores the tables that a service is given, without first taking them apart into columns. Each method gives nothing for
 * a table that needs that.
 */
export class QuickScores {
  readonly #reader: RowReader;
  readonly #baseScores: number[];
  readonly #width: number;
  /** One row's values and scores, which every call uses again. */
  readonly #values: Float64Array;
  readonly #scores: Float64Array;

  constructor(schema: Schema, baseScores: number[]) {
    this.#reader = new RowReader(schema);
    this.#baseScores = baseScores;
    this.#width = schema.features.length;
    this.#values = new Float64Array(this.#width);
    this.#scores = new Float64Array(baseScores.length);
  }

  /** One row's scores, which last until the next call. */
  ofRow(engine: () => Engine, trees: TreeScorer, row: unknown): Float64Array | undefined {
    const scores = this.#scores;
    if (!this.#reader.read(row, this.#values, 0)) return undefined;
    for (let output = 0; output < scores.length; output++) scores[output] = this.#baseScores[output];
    trees.addRow(engine, this.#values, scores);
    return scores;
  }

  /** The predictions for an array of rows or a small matrix. `waits` says that the caller goes on meanwhile. */
  *ofTable(
    engine: Engine,
    trees: TreeScorer,
    table: unknown,
    link: Link,
    waits: boolean,
  ): Steps<Float64Array | undefined> {
    if (Array.isArray(table)) return yield* this.#ofRows(engine, trees, table, link);
    const matrix = isMatrix(table) && table.data.length <= RUN_CELLS && this.#reader.readMatrix(table, waits);
    return matrix ? yield* this.#ofMatrix(engine, trees, matrix, link) : undefined;
  }

  *#ofRows(engine: Engine, trees: TreeScorer, all: unknown[], link: Link): Steps<Float64Array | undefined> {
    const columns = this.#width;
    const step = Math.min(all.length, Math.max(1, 2 ** Math.round(Math.log2(RUN_CELLS / (columns + 1)))));
    const data = new Float64Array(step * columns);
    let predictions: Float64Array | undefined;
    for (let first = 0; first < all.length; first += step) {
      const rows = Math.min(step, all.length - first);
      if (!this.#readRun(all, first, rows, data)) return undefined;
      const part = yield* this.#ofMatrix(engine, trees, { data, rows, columns }, link);
      if (rows === all.length) return part;
      predictions ??= new Float64Array(all.length * this.#baseScores.length);
      predictions.set(part, first * this.#baseScores.length);
      yield* engine.pause();
    }
    return predictions;
  }

  #readRun(all: unknown[], first: number, rows: number, out: Float64Array): boolean {
    const areLists = isList(all[0]);
    for (let row = 0; row < rows; row++) {
      const own = all[first + row];
      if (isList(own) !== areLists || !this.#reader.read(own, out, row * this.#width)) return false;
    }
    return true;
  }

  *#ofMatrix(engine: Engine, trees: TreeScorer, matrix: Matrix, link: Link): Steps<Float64Array> {
    const outputs = this.#baseScores.length;
    const scores = startScores(new Float64Array(matrix.rows * outputs), this.#baseScores, []);
    yield* trees.addTo(engine, matrix, scores);
    return link(engine, scores, outputs, true);
  }
}
