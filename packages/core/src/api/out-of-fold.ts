import type { Selection } from "../boosting/selection.ts";
import type { KeptRows } from "../data/kept-rows.ts";
import { countAtMost } from "../numeric/sorted.ts";
import { cutRows, type Range, widen } from "../storage/ranges.ts";
import type { Store } from "../storage/store.ts";
import { CHUNK_ROWS, edit, read, type Values } from "../storage/values.ts";

/** Some consecutive rows of a table, as cross-validation left them. */
export interface FoldedRows {
  /** What `predict` gives with the model that held each row out, or NaN if none did. */
  predictions: Float64Array;
  /** The fold that held each row out, or -1. */
  folds: Int32Array;
}

/** Each row's prediction by the model that held it out. It has a store of its own, which outlasts the job. */
export class OutOfFold {
  readonly #outputs: number;
  readonly #rows: number;
  readonly #predictions: Values;
  readonly #folds: Values<Int32Array>;
  readonly #kept?: KeptRows;

  constructor(store: Store, foldOf: Values<Int32Array>, outputs: number, kept?: KeptRows) {
    const copy = <T extends Int32Array | Uint32Array>(values: Values<T>) =>
      store.tabulate(values.length, (range) => read(values, range).slice() as T);
    this.#outputs = outputs;
    this.#rows = kept?.of ?? foldOf.length;
    this.#folds = copy(foldOf);
    this.#kept = kept && { rows: copy(kept.rows), of: kept.of };
    this.#predictions = store.tabulate(
      foldOf.length,
      ([begin, end]) => new Float64Array((end - begin) * outputs).fill(NaN),
      outputs,
    );
  }

  /** Notes the predictions for some rows. */
  add(selection: Selection, predictions: Values): void {
    const outputs = this.#outputs;
    for (const part of selection.parts) {
      const { page, among } = part;
      const rows = selection.rowsOf(part);
      const [all, own] = [
        edit(this.#predictions, widen(page, outputs)),
        read(predictions, widen(among, outputs)),
      ];
      for (let at = 0; at < own.length; at++)
        all[rows[Math.floor(at / outputs)] * outputs + (at % outputs)] = own[at];
    }
  }

  /** The rows of the caller's table, which may also hold some of weight 0, `step` at a time. */
  *blocks(step = Math.ceil(CHUNK_ROWS / this.#outputs)): Generator<FoldedRows> {
    const outputs = this.#outputs;
    let next = 0;
    for (const [begin, end] of cutRows(this.#rows, step)) {
      const listed =
        this.#kept && read(this.#kept.rows, [next, Math.min(this.#folds.length, next + end - begin)]);
      const range: Range = [next, next + (listed ? countAtMost(listed, end - 1) : end - begin)];
      const [folds, predictions] = [read(this.#folds, range), read(this.#predictions, widen(range, outputs))];
      const out = {
        predictions: new Float64Array((end - begin) * outputs).fill(NaN),
        folds: new Int32Array(end - begin).fill(-1),
      };
      for (let at = 0; at < folds.length; at++) {
        const row = listed ? listed[at] - begin : at;
        out.folds[row] = folds[at];
        for (let output = 0; output < outputs; output++)
          out.predictions[row * outputs + output] = predictions[at * outputs + output];
      }
      next = range[1];
      yield out;
    }
  }
}
