import { BoostwoodError, quote } from "../error.ts";
import type { FloatArray } from "../kernels/layouts.ts";
import { type ArrowTable, fromArrow, isArrowTable } from "./arrow-table.ts";
import { CellCollector, type Place, rowNumber } from "./cell-collector.ts";
import { type RawColumn, type RawTable, type RowSource, tableOf } from "./raw-table.ts";
import { numberCopier } from "./record-code.ts";
import { readSparseMatrix, type SparseMatrix } from "./sparse-table.ts";

/** One value of a table. `null`, `undefined`, NaN and blank text are missing. */
export type Cell = number | string | boolean | bigint | Date | null | undefined;

/** Numbers stored row after row. They are read where they are, and never copied whole or changed. */
export interface Matrix {
  data: Float32Array | Float64Array;
  rows: number;
  columns: number;
}

/** An array of records, an array of arrays, an object of columns, an Arrow table, or a dense or sparse matrix. */
export type Table<Row extends object = object> =
  | readonly Row[]
  | readonly ArrayLike<Cell>[]
  | { readonly [Name in keyof Row]: ArrayLike<Row[Name]> }
  | ArrowTable
  | Matrix
  | SparseMatrix;

/** Rows are read a run at a time, so that each stays in the cache while its columns are taken. */
const RUN_ROWS = 256;

/** Whether a value is an array or a typed array. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

function isFloats(value: unknown): value is FloatArray {
  const type = ArrayBuffer.isView(value) && (value as FloatArray)[Symbol.toStringTag];
  return type === "Float32Array" || type === "Float64Array";
}

/** Whether a table is a dense matrix with nothing wrong about it. */
export function isMatrix(table: unknown): table is Matrix {
  const { data, rows, columns } = Object(table) as Matrix;
  const isCount = (count: number) => Number.isInteger(count) && count >= 0;
  return (
    isFloats(data) &&
    isCount(rows) &&
    isCount(columns) &&
    data.length === rows * columns &&
    !("indptr" in (table as object))
  );
}

/** Rows that are known by their numbers. */
export function rowSource(rows: number): RowSource {
  return { rows, decimal: ".", place: rowNumber };
}

/** The names of columns that have none. */
export function positionNames(count: number): string[] {
  return Array.from({ length: count }, (_, position) => String(position));
}

/** Reads a list of cells as a column. */
export function columnOf(name: string, cells: ArrayLike<unknown>, place = rowNumber): RawColumn {
  if (isFloats(cells)) return { name, numbers: cells, offset: 0, stride: 1, words: [], borrowed: true };
  const collector = new CellCollector(name, new Float64Array(cells.length), place);
  for (let row = 0; row < cells.length; row++) collector.set(row, cells[row]);
  return collector.finish();
}

/** So many rows repay the compiling of code for their keys. */
const COMPILED_ROWS = 4096;

function readRows(rows: readonly object[], keys: (string | number)[], place: Place): RawColumn[] {
  // One allocation for all columns: for a few rows, allocating costs more than reading.
  const numbers = new Float64Array(rows.length * keys.length);
  const collectors = keys.map(
    (key, at) =>
      new CellCollector(String(key), numbers.subarray(at * rows.length, (at + 1) * rows.length), place),
  );
  const copyNumbers = rows.length >= COMPILED_ROWS ? numberCopier(rows, keys, numbers) : undefined;
  for (let begin = 0; begin < rows.length; begin += RUN_ROWS) {
    const end = Math.min(rows.length, begin + RUN_ROWS);
    const isCopied = copyNumbers?.(begin, end);
    collectors.forEach((collector, at) => {
      if (isCopied?.[at]) return;
      const key = keys[at];
      // Every record seems to have a "constructor", and a few other keys.
      const inherited = key in Object.prototype;
      for (let row = begin; row < end; row++) {
        const cell = (rows[row] as Record<string, unknown>)[key];
        const absent = inherited ? !Object.hasOwn(rows[row], key) : cell === undefined && !(key in rows[row]);
        if (absent) collector.column.firstAbsent ??= row;
        collector.set(row, absent ? undefined : cell);
      }
    });
  }
  return collectors.map((collector) => collector.finish());
}

function subject(place: string): string {
  return place.replace(/^r/, "R");
}

function fromArrays(rows: readonly ArrayLike<unknown>[], place: Place): RawTable {
  const width = rows[0].length;
  const ragged = rows.findIndex((row) => !isList(row) || row.length !== width);
  if (ragged >= 0) {
    const found = isList(rows[ragged]) ? `has ${rows[ragged].length} values` : `is ${quote(rows[ragged])}`;
    throw new BoostwoodError(
      `${subject(place(ragged))} ${found}, but ${place(0)} is an array of ${width} values.`,
    );
  }
  return {
    ...rowSource(rows.length),
    layout: "positions",
    names: positionNames(width),
    read: (positions) => readRows(rows, positions, place),
  };
}

function fromRecords(records: readonly unknown[], place: Place): RawTable {
  const found = new Set<string>();
  let previous: string[] = [];
  for (let row = 0; row < records.length; row++) {
    const record = records[row];
    if (typeof record !== "object" || record === null || isList(record)) {
      throw new BoostwoodError(
        `${subject(place(row))} is ${quote(record)}. Rows must be all records or all arrays.`,
      );
    }
    const keys = Object.keys(record);
    for (let at = 0; at < keys.length; at++) if (keys[at] !== previous[at]) found.add(keys[at]);
    previous = keys;
  }
  const names = [...found];
  const read = (positions: number[]) =>
    readRows(
      records as object[],
      positions.map((position) => names[position]),
      place,
    );
  return { ...rowSource(records.length), layout: "records", names, read };
}

function fromColumns(table: object, place: Place): RawTable {
  const entries = Object.entries(table);
  for (const [name, cells] of entries) {
    if (!isList(cells)) {
      throw new BoostwoodError(
        `Column ${quote(name)} is ${quote(cells)}, not an array. To pass one record, put it in an array.`,
      );
    }
    if (cells.length !== entries[0][1].length) {
      throw new BoostwoodError(
        `Column ${quote(name)} has ${cells.length} values, but column ${quote(entries[0][0])} has ${entries[0][1].length}.`,
      );
    }
  }
  const read = (positions: number[]) => positions.map((position) => columnOf(...entries[position], place));
  return { ...rowSource(entries[0]?.[1].length ?? 0), layout: "columns", names: Object.keys(table), read };
}

function fromMatrix({ data, rows, columns }: Matrix): RawTable {
  if (!isFloats(data))
    throw new BoostwoodError(`A matrix's "data" must be a Float32Array or a Float64Array.`);
  if (!isMatrix({ data, rows, columns })) {
    throw new BoostwoodError(
      `A matrix of ${quote(rows)} rows and ${quote(columns)} columns cannot hold ${data.length} values.`,
    );
  }
  const views = positionNames(columns).map((name, offset) => ({
    name,
    numbers: data,
    offset,
    stride: columns,
    words: [],
    borrowed: true,
  }));
  return tableOf(rowSource(rows), "positions", views);
}

/** Recognises the form of a table. Its cells are read later, and only those that are needed. `place` words the errors about its rows. */
export function openTable(table: unknown, place = rowNumber): RawTable {
  if (Array.isArray(table)) return isList(table[0]) ? fromArrays(table, place) : fromRecords(table, place);
  if (isArrowTable(table)) return fromArrow(table, place);
  if (typeof table !== "object" || table === null || Symbol.iterator in table || "then" in table) {
    throw new BoostwoodError(
      `A table is an array of records, an array of arrays, an object of columns, an Arrow table, a matrix { data, rows, columns } or a sparse matrix { data, indices, indptr, columns }, not ${quote(table)}.`,
    );
  }
  if ("indptr" in table && "indices" in table) {
    const sparse = readSparseMatrix(table as SparseMatrix);
    return { ...tableOf(rowSource(sparse.starts.length - 1), "positions", []), sparse };
  }
  const isMeant =
    "data" in table && ["rows", "columns"].some((key) => typeof Reflect.get(table, key) === "number");
  return isMeant ? fromMatrix(table as Matrix) : fromColumns(table, place);
}
