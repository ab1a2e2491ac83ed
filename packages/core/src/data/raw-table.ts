import { BoostwoodError, quote } from "../error.ts";
import type { FloatArray } from "../kernels/layouts.ts";
import type { SparseCells } from "./sparse-table.ts";
import type { Decimal } from "./words.ts";

/** A cell that is neither a JavaScript number nor blank. */
export type Word = string | boolean | bigint;

/** A column as it was given, before anything has decided its type. */
export interface RawColumn {
  name: string;
  /** Row `r` is `numbers[offset + r * stride]`, or NaN if it is blank or a word. */
  numbers: FloatArray;
  offset: number;
  /** 0 if the column holds no numbers: one NaN then stands for every row. */
  stride: number;
  /** Each row's place in `words`, counted from 1, or 0. Absent if there are no words. */
  ids?: Uint32Array;
  /** The words, every one of which occurs. Only a stored block may list one twice. */
  words: Word[];
  /** How many rows hold each word, once that has been asked. */
  wordCounts?: Uint32Array;
  /** The numbers were `Date` objects. */
  dates?: boolean;
  /** `numbers` is the caller's own array. */
  borrowed?: boolean;
  /** The first record that lacks this key. */
  firstAbsent?: number;
}

/** What is known about a table's rows, apart from their cells. */
export interface RowSource {
  rows: number;
  /** The decimal mark of numbers that are spelled as words. */
  decimal: Decimal;
  /** Says where a row is, such as `row 3` or `line 5 of a.csv`. */
  place(row: number): string;
  /** For rows of a text file, the line of each. Their places are then `line 5 of a.csv`, and otherwise `row 3 of a.parquet`. */
  lines?: ArrayLike<number>;
}

/** A table of any origin. */
export interface RawTable extends RowSource {
  names: string[];
  /** `positions` if the names are only positions; `records` if a row may lack a column. */
  layout: "columns" | "positions" | "records";
  /** The features of a sparse table. Its named columns, if any, are not features. */
  sparse?: SparseCells;
  /** How its file was read, such as `{ format: "csv", separator: ";" }`. */
  dialect?: Record<string, string | number | boolean>;
  /** The columns at these positions. Others may never be looked at. */
  read(positions: number[]): RawColumn[];
}

/** The number in a row, or NaN. */
export function numberAt(column: RawColumn, row: number): number {
  return column.numbers[column.offset + row * column.stride];
}

/** The word or number in a row. */
export function cellAt(column: RawColumn, row: number): Word | number {
  const id = column.ids?.[row] ?? 0;
  return id === 0 ? numberAt(column, row) : column.words[id - 1];
}

/** The first row that holds `words[index]`. */
export function firstRowOf(column: RawColumn, index: number): number {
  return column.ids?.indexOf(index + 1) ?? -1;
}

/** How many of a column's rows must be read to meet all its numbers. */
export function numberRows(column: RawColumn, rows: number): number {
  return column.stride === 0 ? 0 : rows;
}

/** The first row that holds a number, or -1. */
export function firstNumberRow(column: RawColumn, rows: number): number {
  for (let row = 0; row < numberRows(column, rows); row++)
    if (!Number.isNaN(numberAt(column, row))) return row;
  return -1;
}

/** Builds a column of a known length. */
export class ColumnBuilder {
  readonly column: RawColumn;
  readonly #known = new Map<Word, number>();
  readonly #rows: number;

  /** `numbers` has one for each row. Without it, the column holds only words and blanks. */
  constructor(name: string, rows: number, numbers?: Float64Array) {
    this.#rows = rows;
    this.column = {
      name,
      numbers: numbers ?? Float64Array.of(NaN),
      offset: 0,
      stride: numbers ? 1 : 0,
      words: [],
    };
  }

  /** Puts a word in a row. */
  setWord(row: number, word: Word): void {
    this.column.numbers[row] = NaN;
    this.#ids()[row] = this.#idOf(word);
  }

  /** Gives the rows from `firstRow` on the words that `ids` pick from another column's list. */
  copyWords(firstRow: number, ids: Uint32Array, words: Word[]): void {
    const target = this.#ids();
    const renumbered = new Uint32Array(words.length + 1);
    for (let row = 0; row < ids.length; row++) {
      const id = ids[row];
      if (id !== 0 && renumbered[id] === 0) renumbered[id] = this.#idOf(words[id - 1]);
      target[firstRow + row] = renumbered[id];
    }
  }

  #ids(): Uint32Array {
    this.column.ids ??= new Uint32Array(this.#rows);
    return this.column.ids;
  }

  #idOf(word: Word): number {
    let id = this.#known.get(word);
    if (id === undefined) {
      id = this.column.words.push(word);
      this.#known.set(word, id);
    }
    return id;
  }
}

/** A copy of some rows of a column. */
export function selectRows(column: RawColumn, rows: Uint32Array): RawColumn {
  const numbers = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) numbers[at] = numberAt(column, rows[at]);
  const builder = new ColumnBuilder(column.name, rows.length, numbers);
  const { ids, dates } = column;
  if (ids)
    builder.copyWords(
      0,
      rows.map((row) => ids[row]),
      column.words,
    );
  return { ...builder.column, dates };
}

/** Consecutive rows of a column, whose numbers are not copied. */
export function sliceRows(column: RawColumn, begin: number, end: number): RawColumn {
  const { name, numbers, offset, stride, ids, words, dates } = column;
  const builder = new ColumnBuilder(name, end - begin);
  if (ids) builder.copyWords(0, ids.subarray(begin, end), words);
  return { ...builder.column, numbers, offset: offset + begin * stride, stride, dates };
}

/** A table whose columns are already read. */
export function tableOf(source: RowSource, layout: RawTable["layout"], columns: RawColumn[]): RawTable {
  const { rows, decimal, place, lines } = source;
  const names = columns.map((column) => column.name);
  return {
    rows,
    decimal,
    place,
    lines,
    layout,
    names,
    read: (positions) => positions.map((position) => columns[position]),
  };
}

/** All the columns of a table. */
export function readAll(table: RawTable): RawColumn[] {
  return table.read(table.names.map((_, position) => position));
}

/** The error for a column that holds both dates and plain numbers. */
export function mixedDatesError(name: string): BoostwoodError {
  return new BoostwoodError(`Column ${quote(name)} mixes dates and numbers. Use one or the other.`);
}
