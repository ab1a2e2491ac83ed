import { BoostwoodError } from "../error.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { Block, FloatArray } from "../kernels/layouts.ts";
import { exponentOf, powerOfTwo } from "../numeric/portable-math.ts";
import type { Range } from "../storage/ranges.ts";
import type { RawColumn } from "./raw-table.ts";

/** The rows in a block. Summaries are merged block by block, so this may depend only on the columns. */
export function blockRowsFor(columns: number): number {
  return Math.min(16384, Math.max(1024, powerOfTwo(20 - exponentOf(Math.max(1, columns)))));
}

/** Gives one feature's values. */
export interface FeatureReader {
  /** Fills `out` with the rows from `firstRow` on. */
  read(firstRow: number, out: Float64Array): Float64Array;
  /** The column that they come from, if that is all in memory, and whether its numbers are the values. */
  readonly column?: RawColumn;
  readonly direct?: boolean;
}

/** A private copy of a table's features, one whole column after another. */
export interface DenseColumns {
  values: FloatArray;
  rows: number;
  count: number;
}

/** The features of a table, handed to kernels a block at a time. */
export class FeatureBlocks {
  readonly rows: number;
  readonly readers: FeatureReader[];
  readonly blockRows: number;
  /** Whether its blocks are views of the table's own numbers, which may be the caller's. */
  readonly inPlace: boolean;
  /** The readers' row at which these rows start. */
  readonly #origin: number;
  #copy?: Float64Array;

  constructor(rows: number, readers: FeatureReader[], blockRows = blockRowsFor(readers.length), origin = 0) {
    this.rows = rows;
    this.readers = readers;
    this.blockRows = blockRows;
    this.#origin = origin;
    const first = readers[0]?.column;
    this.inPlace =
      first !== undefined &&
      readers.every(
        ({ direct, column }) => direct && column?.numbers === first.numbers && column.stride === first.stride,
      );
  }

  /** The same rows of some of the features. */
  pick(features: number[], blockRows?: number): FeatureBlocks {
    return new FeatureBlocks(
      this.rows,
      features.map((feature) => this.readers[feature]),
      blockRows,
      this.#origin,
    );
  }

  /** Some of the rows. */
  slice([begin, end]: Range): FeatureBlocks {
    return new FeatureBlocks(end - begin, this.readers, this.blockRows, this.#origin + begin);
  }

  /** The block that starts at `firstRow`. It is valid until the next is asked for. */
  block(firstRow: number, mostRows = this.blockRows): Block {
    const rows = Math.min(mostRows, this.rows - firstRow);
    const starts = new Uint32Array(this.readers.length);
    for (let at = 0; at < starts.length; at++) {
      const { column } = this.readers[at];
      if (column && column.numbers.length <= column.offset + (this.#origin + this.rows - 1) * column.stride)
        throw changedError();
      starts[at] = this.inPlace ? (column as RawColumn).offset : at * rows;
    }
    if (this.inPlace) {
      const { numbers, stride } = this.readers[0].column as RawColumn;
      return { values: numbers.subarray((this.#origin + firstRow) * stride), starts, stride, rows };
    }
    this.#copy ??= new Float64Array(Math.min(this.blockRows, this.rows) * starts.length);
    for (let at = 0; at < starts.length; at++)
      this.readers[at].read(this.#origin + firstRow, this.#copy.subarray(at * rows, (at + 1) * rows));
    return { values: this.#copy, starts, stride: 1, rows };
  }

  /** Copies all the values. Float32 ones stay float32. */
  *copy(engine: Engine): Steps<DenseColumns> {
    const { rows, readers } = this;
    const narrow = readers.every(({ direct, column }) => direct && column?.numbers instanceof Float32Array);
    const length = rows * readers.length;
    if (length >= 2 ** 32)
      throw new BoostwoodError(
        `A table of ${length} cells needs option "booster" to be a tree and option "treeMethod" to be hist.`,
      );
    const values: FloatArray = narrow
      ? engine.allocate(Float32Array, length)
      : engine.allocate(Float64Array, length);
    for (let firstRow = 0; firstRow < rows; firstRow += this.blockRows) {
      const block = this.block(firstRow);
      // A run of rows stays in the cache while its columns are taken.
      yield* engine.slices(block.rows, 256, (begin, end) =>
        copyRun(block, begin, end, values.subarray(firstRow), rows),
      );
    }
    return { values, rows, count: readers.length };
  }

  /** A checksum of the arrays that the caller could still change. */
  fingerprint(engine: Engine): string {
    const borrowed = new Set(
      this.readers.flatMap(({ column }) => (column?.borrowed ? [column.numbers] : [])),
    );
    return Array.from(borrowed, ({ buffer, byteOffset, byteLength }) =>
      byteLength === 0 ? "" : engine.call("fingerprint", new Uint32Array(buffer, byteOffset, byteLength / 4)),
    ).join();
  }

  /** Runs `steps`, and throws if the caller changed those arrays between two of them. */
  *guard<Result>(
    engine: Engine,
    steps: Steps<Result>,
    fingerprint = this.fingerprint(engine),
  ): Steps<Result> {
    const result = yield* steps;
    yield* engine.pause();
    if (this.fingerprint(engine) !== fingerprint) throw changedError();
    return result;
  }
}

function copyRun(
  { values, starts, stride }: Block,
  begin: number,
  end: number,
  out: FloatArray,
  rows: number,
): void {
  for (let column = 0; column < starts.length; column++) {
    for (let row = begin, from = starts[column] + begin * stride; row < end; row++, from += stride)
      out[column * rows + row] = values[from];
  }
}

function changedError(): BoostwoodError {
  return new BoostwoodError(
    "A typed array of the table was changed or transferred while it was in use. Wait for the result, or pass a copy.",
  );
}
