// The three ways in which a frame holds its cells, and how to cut and join them.

import {
  BoostwoodError,
  createEngine,
  type Matrix,
  type RawColumn,
  readNumbers,
  rowSource,
  type SparseCells,
  type SparseMatrix,
  selectRows,
  selectSparseRows,
} from "../core.ts";
import { type Rows, times } from "./lists.ts";

/** Sparse rows, which are also a table that users can be given. */
export interface Sparse extends SparseMatrix {
  data: Matrix["data"];
  indices: Uint32Array;
  indptr: Uint32Array;
  rows: number;
}

/** Columns of which some hold text, booleans or dates. */
export interface Mixed {
  cells: RawColumn[];
  rows: number;
  columns: number;
}

/** Cells that are all numbers. */
export type Numbers = Matrix | Sparse;

/** Any cells. They are never changed. */
export type Content = Numbers | Mixed;

/** The most cells of a dense table that is computed. */
const MOST_CELLS = 2 ** 30;

/** Whether some cells are sparse. */
export function isSparse(content: Content): content is Sparse {
  return "indptr" in content;
}

/** Whether some cells are not all numbers. */
export function isMixed(content: Content): content is Mixed {
  return "cells" in content;
}

/** Whether a column has text that is neither a number nor a mark for a missing one. */
export function holdsCategories(column: RawColumn, rows: number): boolean {
  try {
    readNumbers(rowSource(rows), column);
    return false;
  } catch {
    return true;
  }
}

/** A matrix of zeros, unless it would be too large. */
export function zeros(rows: number, columns: number, like?: Matrix["data"]): Matrix {
  if (rows * columns > MOST_CELLS)
    throw new BoostwoodError(
      `This needs a dense table of ${rows} rows and ${columns} columns, which is over the limit of ${MOST_CELLS} cells.`,
    );
  const engine = createEngine({});
  const data =
    like instanceof Float32Array
      ? engine.allocate(Float32Array, rows * columns)
      : engine.allocate(Float64Array, rows * columns);
  return { data, rows, columns };
}

/** A copy of some numbers. */
export function copyOf(data: Matrix["data"]): Matrix["data"] {
  const copy = zeros(1, data.length, data).data;
  copy.set(data);
  return copy;
}

/** Core's sparse cells as a matrix. */
export function sparseOf({ starts, columns, values, width }: SparseCells): Sparse {
  return {
    data: values,
    indices: columns,
    indptr: starts,
    rows: starts.length - 1,
    columns: width as number,
  };
}

/** Some columns as a matrix if they hold only numbers, and otherwise as they are. */
export function fromColumns(cells: RawColumn[], rows: number): Matrix | Mixed {
  const columns = cells.length;
  if (cells.some(({ ids, dates }) => ids || dates)) return { cells, rows, columns };
  const matrix = zeros(rows, columns);
  const { data } = matrix;
  // A run of rows stays in the cache while its columns are filled in.
  for (let begin = 0; begin < rows; begin += 256) {
    const end = Math.min(rows, begin + 256);
    for (let column = 0; column < columns; column++) {
      const { numbers, offset, stride } = cells[column];
      for (let row = begin; row < end; row++) data[row * columns + column] = numbers[offset + row * stride];
    }
  }
  return matrix;
}

/** Numbers with their zeros written out. */
export function toDense(numbers: Numbers): Matrix {
  if (!isSparse(numbers)) return numbers;
  const { data, indices, indptr, rows, columns } = numbers;
  const matrix = zeros(rows, columns, data);
  for (let row = 0; row < rows; row++)
    for (let at = indptr[row]; at < indptr[row + 1]; at++)
      matrix.data[row * columns + indices[at]] = data[at];
  return matrix;
}

/** Any cells, column by column. */
export function toColumns(content: Content): RawColumn[] {
  if (isMixed(content)) return content.cells;
  const { data: numbers, columns: stride } = toDense(content);
  return times(stride, (offset) => ({ name: String(offset), numbers, offset, stride, words: [] }));
}

/** Calls `visit` with the column and value of each cell of a row, leaving out the zeros. */
export function eachStored(
  numbers: Numbers,
  row: number,
  visit: (column: number, value: number) => void,
): void {
  const { data, columns } = numbers;
  if (isSparse(numbers))
    for (let at = numbers.indptr[row]; at < numbers.indptr[row + 1]; at++)
      visit(numbers.indices[at], data[at]);
  else
    for (let at = 0; at < columns; at++)
      if (data[row * columns + at] !== 0) visit(at, data[row * columns + at]);
}

/** Sparse rows, of at most `most` cells, which `fill` puts in rising columns. */
export function buildSparse(
  rows: number,
  columns: number,
  most: number,
  fill: (row: number, put: (column: number, value: number) => void) => void,
): Sparse {
  const [data, indices, indptr] = [zeros(most, 1).data, new Uint32Array(most), new Uint32Array(rows + 1)];
  let next = 0;
  const put = (column: number, value: number) => {
    indices[next] = column;
    data[next++] = value;
  };
  for (let row = 0; row < rows; indptr[++row] = next) fill(row, put);
  const isFull = next === most;
  return {
    data: isFull ? data : data.slice(0, next),
    indices: isFull ? indices : indices.slice(0, next),
    indptr,
    rows,
    columns,
  };
}

/** A copy of some rows. */
export function takeRows(content: Content, rows: Rows): Content {
  const { columns } = content;
  if (isMixed(content)) {
    const chosen = new Uint32Array(rows);
    return { cells: content.cells.map((column) => selectRows(column, chosen)), rows: rows.length, columns };
  }
  const { data } = content;
  if (isSparse(content)) {
    const cells = { starts: content.indptr, columns: content.indices, values: data, width: columns };
    return sparseOf(selectSparseRows(cells, new Uint32Array(rows)));
  }
  const matrix = zeros(rows.length, columns, data);
  const out = matrix.data;
  for (let row = 0, to = 0; row < rows.length; row++)
    for (let from = rows[row] * columns, end = from + columns; from < end; ) out[to++] = data[from++];
  return matrix;
}

function pickSparse(sparse: Sparse, columns: Rows): Sparse {
  const places = new Map<number, number[]>();
  for (let at = 0; at < columns.length; at++)
    places.set(columns[at], [...(places.get(columns[at]) ?? []), at]);
  const most = sparse.indices.reduce((sum, column) => sum + (places.get(column)?.length ?? 0), 0);
  return buildSparse(sparse.rows, columns.length, most, (row, put) => {
    const cells: [number, number][] = [];
    eachStored(sparse, row, (column, value) => {
      for (const place of places.get(column) ?? []) cells.push([place, value]);
    });
    for (const [place, value] of cells.sort((a, b) => a[0] - b[0])) put(place, value);
  });
}

/** Some columns, in the given order. */
export function pickColumns(content: Content, columns: Rows): Content {
  if (isSparse(content)) return pickSparse(content, columns);
  const all = toColumns(content);
  return fromColumns(
    times(columns.length, (at) => all[columns[at]]),
    content.rows,
  );
}

/** How many cells are stored. */
export function storedCells(content: Content): number {
  return isSparse(content) ? content.data.length : content.rows * content.columns;
}

/** Tables of the same rows, side by side. */
export function joinColumns(parts: Content[], rows: number, sparse: boolean): Content {
  if (!sparse || parts.some(isMixed)) return fromColumns(parts.flatMap(toColumns), rows);
  const firsts = [0];
  for (const [at, part] of parts.entries()) firsts.push(firsts[at] + part.columns);
  const most = parts.reduce((sum, part) => sum + storedCells(part), 0);
  return buildSparse(rows, firsts[parts.length], most, (row, put) => {
    for (let at = 0; at < parts.length; at++)
      eachStored(parts[at] as Numbers, row, (column, value) => put(firsts[at] + column, value));
  });
}
