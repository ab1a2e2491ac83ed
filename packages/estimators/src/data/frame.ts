import type { Cell } from "@boostwood/core";
import {
  BoostwoodError,
  ColumnNames,
  cellAt,
  createEngine,
  type Matrix,
  openTable,
  quote,
  type RawColumn,
  readNumbers,
  rowSource,
  type Table,
} from "../core.ts";
import {
  type Content,
  copyOf,
  fromColumns,
  isMixed,
  isSparse,
  type Numbers,
  pickColumns,
  sparseOf,
  takeRows,
  toColumns,
  toDense,
  zeros,
} from "./content.ts";
import { nest, type Rows, range, take, times } from "./lists.ts";

/** The columns that an estimator was fitted on. */
export interface Layout {
  width: number;
  names?: string[];
  /** The only ones that it reads, if it needs no others. */
  used?: number[];
}

/** The form in which a caller gave a table. Sparse cells stay sparse in any. */
type Form = "records" | "arrays" | "columns" | "matrix";

/** All that a frame is, as plain data. */
export interface FrameParts {
  content: Content;
  form: Form;
  names?: string[];
  /** Each row's number in the caller's table, if that is another. */
  origin?: Rows;
}

/** Greater features could overflow when they are squared and summed. */
const MOST_VALUE = 1e150;

/** A column's cells as JavaScript values. A missing one is NaN among numbers, and otherwise null. */
export function cellsOf(column: RawColumn, rows: number): Cell[] {
  return times(rows, (row) => {
    const cell = cellAt(column, row);
    if (Number.isNaN(cell)) return column.ids || column.dates ? null : NaN;
    return column.dates && typeof cell === "number" ? new Date(cell) : cell;
  });
}

/** Where the fitted columns lie among some others, unless they are those already. */
function locate({ width, names, used }: Layout, given: Layout, owner: string): number[] | undefined {
  if (names && given.names) {
    const own = given.names;
    if (own.length === width && names.every((name, at) => name === own[at])) return used;
    // A column that differs only in case may be another of the fitted ones, and must not stand in.
    const fitted = new Set(names);
    const spare = own.filter((name) => !fitted.has(name));
    const [places, others] = [new Map(own.map((name, at) => [name, at])), new ColumnNames(spare)];
    return (used ? take(names, used) : names).map(
      (name) => places.get(name) ?? (places.get(spare[others.require(name, owner)]) as number),
    );
  }
  if (given.names)
    throw new BoostwoodError(
      `${owner} was fitted on columns without names, so it cannot tell where ${quote(given.names[0])} belongs. Give it arrays or a matrix.`,
    );
  if (given.width !== width)
    throw new BoostwoodError(`The table has ${given.width} columns, but ${owner} was fitted on ${width}.`);
  return used;
}

/** A table that has been read. Estimators pass frames to one another, so that nothing is read or sorted twice. */
export class Frame {
  readonly parts: FrameParts;
  #numbers?: { numbers: Numbers; hasMissing: boolean };

  constructor(parts: FrameParts) {
    this.parts = parts;
  }

  /** Reads a table. With `keep`, it borrows nothing that the caller could change. */
  static of(X: Table | Frame, keep = false): Frame {
    return X instanceof Frame ? X : Frame.#read(X, keep, () => undefined);
  }

  /** Reads only the columns that `owner` was fitted on: by name if both have names, and otherwise by position. */
  static like(X: Table | Frame, layout: Layout, owner: string): Frame {
    if (Array.isArray(X) && X.length === 0) {
      const empty = new Frame({ content: zeros(0, layout.width), form: "arrays", names: layout.names });
      return layout.used ? empty.pick(layout.used) : empty;
    }
    const find = (given: Layout) => locate(layout, given, owner);
    if (!(X instanceof Frame)) return Frame.#read(X, false, find);
    const places = find(X.layout);
    return places ? X.pick(places) : X;
  }

  static #read(X: Table, keep: boolean, find: (given: Layout) => number[] | undefined): Frame {
    const table = openTable(X);
    const { rows, sparse, layout } = table;
    const names = layout === "positions" ? undefined : table.names;
    const width = sparse?.width ?? table.names.length;
    const places = find({ width, names });
    if (sparse || (!names && !Array.isArray(X))) {
      const { data } = X as Matrix;
      const content = sparse ? sparseOf(sparse) : { data: keep ? copyOf(data) : data, rows, columns: width };
      return new Frame({ content: places ? pickColumns(content, places) : content, form: "matrix" });
    }
    const cells = table
      .read(places ?? range(0, width))
      .map((column) => (keep && column.borrowed ? { ...column, numbers: column.numbers.slice() } : column));
    const form = layout === "positions" ? "arrays" : layout;
    return new Frame({
      content: fromColumns(cells, rows),
      form,
      names: names && (places ? take(names, places) : names),
    });
  }

  get rows(): number {
    return this.parts.content.rows;
  }

  get width(): number {
    return this.parts.content.columns;
  }

  get layout(): Layout {
    return { width: this.width, names: this.parts.names };
  }

  /** A copy of some rows. */
  take(rows: Rows): Frame {
    const { content, origin } = this.parts;
    return new Frame({
      ...this.parts,
      content: takeRows(content, rows),
      origin: origin ? take(origin, rows) : rows,
    });
  }

  /** The same cells, in memory that the caller cannot change. */
  copy(): Frame {
    return this.take(range(0, this.rows));
  }

  /** Some columns. */
  pick(columns: Rows): Frame {
    const { content, names } = this.parts;
    return new Frame({
      ...this.parts,
      content: pickColumns(content, columns),
      names: names && take(names, columns),
    });
  }

  /** The same rows, with some columns replaced by what `change` makes of them. */
  replace(places: number[], change: (column: RawColumn, at: number) => RawColumn): Frame {
    const columns = toColumns(this.parts.content).slice();
    for (const [at, place] of places.entries()) columns[place] = change(columns[place], at);
    return new Frame({ ...this.parts, content: fromColumns(columns, this.rows) });
  }

  /** The same cells under other names, or none. */
  renamed(names?: string[]): Frame {
    return new Frame({ ...this.parts, names });
  }

  /** Other cells for the same rows. */
  derive(content: Content, names?: string[]): Frame {
    const { form, origin } = this.parts;
    return new Frame({ content, form: form === "matrix" ? form : "arrays", names, origin });
  }

  /** Says where a row is in the caller's table. */
  place(row: number): string {
    return `row ${this.parts.origin?.[row] ?? row}`;
  }

  /** Says which column this is. */
  columnName(column: number): string {
    return `Column ${quote(this.parts.names?.[column] ?? column)}`;
  }

  /** The cells as finite numbers. They may be missing unless `strict` names an estimator that needs them all. */
  numbers(strict?: string): Numbers {
    this.#numbers ??= this.#checkNumbers();
    const { numbers, hasMissing } = this.#numbers;
    if (strict && hasMissing)
      throw this.#fault(
        numbers,
        numbers.data.findIndex(Number.isNaN),
        "has no value",
        `${strict} needs one in every cell: put a SimpleImputer before it.`,
      );
    return numbers;
  }

  /** The same, with any zeros written out. */
  dense(strict?: string): Matrix {
    return toDense(this.numbers(strict));
  }

  /** A plain table, which may share the frame's memory. */
  toTable(form = this.parts.form): Table {
    const { content, names } = this.parts;
    const { rows, columns } = content;
    if (isSparse(content)) return content;
    const named = names !== undefined && (form === "records" || form === "columns");
    if (!named && !isMixed(content)) return form === "matrix" ? content : nest(content.data, columns, rows);
    const lists = toColumns(content).map((column) => cellsOf(column, rows));
    if (!named) return times(rows, (row) => lists.map((list) => list[row]));
    if (form === "columns") return Object.fromEntries(names.map((name, at) => [name, lists[at]]));
    return times(rows, (row) => Object.fromEntries(names.map((name, at) => [name, lists[at][row]])));
  }

  #checkNumbers(): { numbers: Numbers; hasMissing: boolean } {
    const { content } = this.parts;
    const numbers = isMixed(content) ? this.#parse(content.cells) : content;
    const { data } = numbers;
    const grade = createEngine({}).call("gradeValues", data, MOST_VALUE);
    if (grade < 2) return { numbers, hasMissing: grade === 1 };
    const at = data.findIndex((value) => Math.abs(value) > MOST_VALUE);
    throw this.#fault(numbers, at, `is ${data[at]}`, `Features must lie within ±${MOST_VALUE}.`);
  }

  #parse(cells: RawColumn[]): Matrix {
    const source = { ...rowSource(this.rows), place: (row: number) => this.place(row) };
    const parsed = cells.map((column, at) => {
      const name = this.parts.names?.[at] ?? String(at);
      try {
        return { name, numbers: readNumbers(source, { ...column, name }), offset: 0, stride: 1, words: [] };
      } catch (error) {
        throw new BoostwoodError(
          `${(error as Error).message} Turn categories into numbers with OneHotEncoder or OrdinalEncoder, or use a Boostwood estimator.`,
        );
      }
    });
    return fromColumns(parsed, this.rows) as Matrix;
  }

  #fault(numbers: Numbers, at: number, problem: string, advice: string): BoostwoodError {
    const [row, column] = isSparse(numbers)
      ? [numbers.indptr.findIndex((start) => start > at) - 1, numbers.indices[at]]
      : [Math.floor(at / numbers.columns), at % numbers.columns];
    return new BoostwoodError(`${this.columnName(column)} ${problem} at ${this.place(row)}. ${advice}`);
  }
}
