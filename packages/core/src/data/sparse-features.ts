import type { Engine, Steps } from "../kernels/engine.ts";
import type { SparseRows } from "../kernels/layouts.ts";
import { countAtMost } from "../numeric/sorted.ts";
import type { RawColumn } from "./raw-table.ts";
import type { SparseCells } from "./sparse-table.ts";

/** With one cell in this many stored, a table is faster as dense columns, and at most this much larger. */
const DENSE_CELLS = 8;

/** Whether so many of a table's cells are stored that dense columns serve better. */
export function isCrowded(stored: number, cells: number): boolean {
  return DENSE_CELLS * stored >= cells;
}

/** Columns are looked up in an array while it stays within a few times the stored cells. */
function fitsArray(last: number, { columns }: SparseCells): boolean {
  return last < 4 * columns.length + 1024;
}

/** The columns that hold anything, rising. */
export function occupiedColumns(cells: SparseCells): number[] {
  const { starts, columns } = cells;
  let last = 0;
  for (let row = 1; row < starts.length; row++) last = Math.max(last, columns[starts[row] - 1] ?? 0);
  if (!fitsArray(last, cells))
    return [
      ...columns
        .slice()
        .sort()
        .filter((column, at, all) => column !== all[at - 1]),
    ];
  const seen = new Uint8Array(last + 1);
  for (let at = 0; at < columns.length; at++) seen[columns[at]] = 1;
  const occupied: number[] = [];
  for (let column = 0; column <= last; column++) if (seen[column]) occupied.push(column);
  return occupied;
}

/** Gives a column's place in `wanted`, or -1. */
function placeFinder(wanted: number[], cells: SparseCells): (column: number) => number {
  const last = wanted.reduce((most, column) => Math.max(most, column), 0);
  if (fitsArray(last, cells)) {
    const places = new Int32Array(last + 1).fill(-1);
    for (let place = 0; place < wanted.length; place++) places[wanted[place]] = place;
    return (column) => (column <= last ? places[column] : -1);
  }
  const order = Uint32Array.from(wanted.keys()).sort((a, b) => wanted[a] - wanted[b]);
  const sorted = order.map((place) => wanted[place]);
  return (column) => {
    const at = countAtMost(sorted, column) - 1;
    return sorted[at] === column ? order[at] : -1;
  };
}

/** Stored cells column by column, in rising rows. Feature `f` has two runs: its NaNs at `2f`, then its numbers. */
export interface ColumnRuns {
  starts: Uint32Array;
  rows: Uint32Array;
  values: Float64Array;
  /** What a cell that is in neither run means: 0 or NaN. */
  absent: number;
}

/** Moves a column's NaNs to its front, as zeros, and returns where its numbers start. Both parts keep their order. */
function moveMissingFirst(rows: Uint32Array, values: Float64Array, begin: number, end: number): number {
  const missing: number[] = [];
  for (let at = end - 1; at >= begin; at--) {
    if (Number.isNaN(values[at])) missing.push(rows[at]);
    else {
      rows[at + missing.length] = rows[at];
      values[at + missing.length] = values[at];
    }
  }
  rows.set(missing.reverse(), begin);
  values.fill(0, begin, begin + missing.length);
  return begin + missing.length;
}

/** The features of a sparse table. Its columns are their places, and no stored cell means the same as an absent one. */
export class SparseFeatures {
  readonly table: SparseRows;
  readonly rows: number;
  readonly count: number;

  /** `wanted` lists the column of each feature. */
  constructor(cells: SparseCells, wanted: number[], absent: number) {
    const placeOf = placeFinder(wanted, cells);
    const starts = new Uint32Array(cells.starts.length);
    const columns = new Uint32Array(cells.columns.length);
    let { values } = cells;
    let kept = 0;
    for (let row = 0, at = 0; row + 1 < starts.length; starts[++row] = kept) {
      for (const end = cells.starts[row + 1]; at < end; at++) {
        const place = placeOf(cells.columns[at]);
        const value = cells.values[at];
        if (place >= 0 && (absent === 0 ? value !== 0 : !Number.isNaN(value))) {
          if (kept < at) values[kept] = value;
          columns[kept++] = place;
        } else if (kept === at) values = values.slice();
      }
    }
    this.table = { starts, columns: columns.subarray(0, kept), values: values.subarray(0, kept), absent };
    this.rows = starts.length - 1;
    this.count = wanted.length;
  }

  /** Whether so many cells are stored that dense columns serve better. */
  get crowded(): boolean {
    return isCrowded(this.table.columns.length, this.rows * this.count);
  }

  /** The same values as dense columns with these names. */
  spread(names: string[]): RawColumn[] {
    const { rows } = this;
    const { starts, columns, values, absent } = this.table;
    const numbers = new (values instanceof Float32Array ? Float32Array : Float64Array)(
      rows * this.count,
    ).fill(absent);
    for (let row = 0; row < rows; row++) {
      for (let at = starts[row]; at < starts[row + 1]; at++) numbers[columns[at] * rows + row] = values[at];
    }
    return names.map((name, place) => ({ name, numbers, offset: place * rows, stride: 1, words: [] }));
  }

  /** The same cells by column. */
  *byColumn(engine: Engine): Steps<ColumnRuns> {
    const { table } = this;
    const edges = new Uint32Array(this.count + 1);
    const rows = engine.allocate(Uint32Array, table.columns.length);
    const values = engine.allocate(Float64Array, rows.length);
    yield* engine.run(
      "transpose",
      6 * rows.length,
      table.starts,
      table.columns,
      table.values,
      edges,
      rows,
      values,
    );
    const starts = new Uint32Array(2 * this.count + 1).map((_, run) => edges[run >>> 1]);
    if (table.values.includes(NaN)) {
      yield* engine.slices(this.count, 1, (feature) => {
        starts[2 * feature + 1] = moveMissingFirst(rows, values, edges[feature], edges[feature + 1]);
      });
    }
    return { starts, rows, values, absent: table.absent };
  }
}
