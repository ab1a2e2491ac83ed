import { BoostwoodError, quote } from "../error.ts";
import type { SparseRows } from "../kernels/layouts.ts";

/**
 * A matrix in compressed sparse rows. Row `r` holds `data[i]` in column `indices[i]`, for each `i` from
 * `indptr[r]` up to `indptr[r + 1]`.
 */
export interface SparseMatrix {
  data: ArrayLike<number>;
  indices: ArrayLike<number>;
  indptr: ArrayLike<number>;
  columns: number;
  rows?: number;
}

/** The stored cells of a sparse table, checked and in rising columns. The arrays are the library's own. */
export interface SparseCells extends Omit<SparseRows, "absent"> {
  /** The number of columns, unless the source does not say. */
  width?: number;
}

/** The most columns, and the most stored cells, of a sparse table. */
export const MAX_SPARSE = 2 ** 31 - 1;

/** Puts each row's cells in order of column, and refuses a column that is given twice. */
export function orderCells({ starts, columns, values }: SparseCells, place: (row: number) => string): void {
  for (let row = 0; row + 1 < starts.length; row++) {
    const end = starts[row + 1];
    let at = starts[row] + 1;
    while (at < end && columns[at - 1] < columns[at]) at++;
    if (at >= end) continue;
    const cells = Array.from(columns.subarray(starts[row], end), (column, index) => [
      column,
      values[starts[row] + index],
    ]);
    for (const [index, [column, value]] of cells.sort((a, b) => a[0] - b[0]).entries()) {
      if (index > 0 && column === cells[index - 1][0])
        throw new BoostwoodError(`Column ${column} is given twice at ${place(row)}.`);
      columns[starts[row] + index] = column;
      values[starts[row] + index] = value;
    }
  }
}

function requireNumbers(matrix: SparseMatrix, name: "data" | "indices" | "indptr"): void {
  const list: unknown = matrix[name];
  const isTyped = ArrayBuffer.isView(list) && "length" in list && typeof matrix[name][0] !== "bigint";
  if (!isTyped && !(Array.isArray(list) && list.findIndex((item) => typeof item !== "number") < 0))
    throw new BoostwoodError(`A sparse matrix's "${name}" must be an array or a typed array of numbers.`);
}

/** Checks and copies a caller's matrix. */
export function readSparseMatrix(matrix: SparseMatrix): SparseCells {
  for (const name of ["data", "indices", "indptr"] as const) requireNumbers(matrix, name);
  const { data, indices, indptr, columns: width, rows = indptr.length - 1 } = matrix;
  if (!Number.isInteger(width) || width < 0 || Math.max(width, data.length) > MAX_SPARSE)
    throw new BoostwoodError(
      `A sparse matrix needs "columns", not ${quote(width)}. It may have up to ${MAX_SPARSE} columns and values.`,
    );
  if (
    indptr.length !== rows + 1 ||
    indptr[0] !== 0 ||
    indptr[rows] !== data.length ||
    indices.length !== data.length
  ) {
    throw new BoostwoodError(
      `A sparse matrix of ${quote(rows)} rows and ${data.length} values needs ${data.length} "indices", and an "indptr" that is one longer than the rows and runs from 0 to ${data.length}.`,
    );
  }
  const starts = new Uint32Array(indptr);
  const columns = new Uint32Array(indices);
  for (let row = 0; row < rows; row++) {
    if (starts[row + 1] !== indptr[row + 1] || starts[row + 1] < starts[row] || starts[row + 1] > data.length)
      throw new BoostwoodError(
        `A sparse matrix's "indptr" must be whole numbers that never fall, but row ${row} ends at ${indptr[row + 1]}.`,
      );
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      if (columns[at] !== indices[at] || columns[at] >= width)
        throw new BoostwoodError(
          `Row ${row} has a value in column ${indices[at]}, but the matrix has ${width} columns, counted from 0.`,
        );
    }
  }
  const cells = {
    starts,
    columns,
    values: data instanceof Float32Array ? data.slice() : new Float64Array(data),
    width,
  };
  orderCells(cells, (row) => `row ${row}`);
  return cells;
}

/** A copy of some rows. */
export function selectSparseRows(cells: SparseCells, rows: Uint32Array): SparseCells {
  const starts = new Uint32Array(rows.length + 1);
  for (const [at, row] of rows.entries())
    starts[at + 1] = starts[at] + cells.starts[row + 1] - cells.starts[row];
  const [columns, values] = [new Uint32Array(starts[rows.length]), new Float64Array(starts[rows.length])];
  for (const [at, row] of rows.entries()) {
    columns.set(cells.columns.subarray(cells.starts[row], cells.starts[row + 1]), starts[at]);
    values.set(cells.values.subarray(cells.starts[row], cells.starts[row + 1]), starts[at]);
  }
  return { starts, columns, values, width: cells.width };
}

/** The rows of several tables, one after another. */
export function joinSparseRows(parts: SparseCells[]): SparseCells {
  const count = parts.reduce((sum, part) => sum + part.columns.length, 0);
  if (count > MAX_SPARSE) throw new BoostwoodError(`A sparse table may hold up to ${MAX_SPARSE} values.`);
  const starts = new Uint32Array(parts.reduce((sum, part) => sum + part.starts.length - 1, 1));
  const joined = { starts, columns: new Uint32Array(count), values: new Float64Array(count) };
  let row = 0;
  for (const part of parts) {
    const first = starts[row];
    joined.columns.set(part.columns, first);
    joined.values.set(part.values, first);
    for (const end of part.starts.subarray(1)) starts[++row] = first + end;
  }
  return joined;
}
