import { BoostwoodError, quoteList } from "../error.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { countAtMost } from "../numeric/sorted.ts";
import { ColumnNames } from "./names.ts";
import { ColumnBuilder, type RawColumn, type RawTable, tableOf } from "./raw-table.ts";
import { joinSparseRows, type SparseCells } from "./sparse-table.ts";
import { respell } from "./words.ts";

/** Gathers tables that have the same columns, in any order, into one. */
export class TableJoiner {
  #first?: Omit<RawTable, "read">;
  /** For each column, its piece of every table. */
  readonly #pieces: RawColumn[][] = [];
  readonly #places: RawTable["place"][] = [];
  readonly #starts: number[] = [];
  readonly #sparse: SparseCells[] = [];
  #rows = 0;

  /** Appends the rows of a table that came from `file`. */
  add(table: RawTable, file: string): void {
    const { rows, decimal, place, layout, names } = table;
    this.#first ??= { rows, decimal, place, layout, names };
    const index = new ColumnNames(names);
    const positions = this.#first.names.map((name) => index.find(name));
    if (
      positions.includes(-1) ||
      new Set(positions).size !== names.length ||
      positions.length !== names.length
    ) {
      throw new BoostwoodError(
        `${file} has the columns ${quoteList(names)}, but the first file has ${quoteList(this.#first.names)}.`,
      );
    }
    for (const [at, column] of table.read(positions).entries()) {
      this.#pieces[at] ??= [];
      this.#pieces[at].push(
        decimal === this.#first.decimal
          ? column
          : {
              ...column,
              words: column.words.map((word) => respell(word, decimal, (this.#first as RawTable).decimal)),
            },
      );
    }
    if (table.sparse) this.#sparse.push(table.sparse);
    this.#places.push(place);
    if (this.#sparse.length > 0 && this.#sparse.length < this.#places.length)
      throw new BoostwoodError(`${file} and the first file are not both CSV or both LibSVM.`);
    this.#starts.push(this.#rows);
    this.#rows += rows;
  }

  /** The whole table. Each column's pieces are let go as soon as they are copied. */
  *finish(engine: Engine): Steps<RawTable> {
    if (!this.#first) throw new BoostwoodError("No file was given.");
    const starts = Float64Array.from(this.#starts);
    const columns: RawColumn[] = [];
    for (const [position, name] of this.#first.names.entries()) {
      const pieces = this.#pieces[position].splice(0);
      const all = pieces.some(({ stride }) => stride > 0)
        ? engine.allocate(Float64Array, this.#rows)
        : undefined;
      const builder = new ColumnBuilder(name, this.#rows, all);
      for (const [at, { numbers, stride, ids, words }] of pieces.entries()) {
        if (stride > 0) all?.set(numbers, starts[at]);
        else all?.fill(NaN, starts[at], starts[at + 1]);
        if (ids) builder.copyWords(starts[at], ids, words);
        yield* engine.pause();
      }
      columns.push(builder.column);
    }
    const places = this.#places;
    const place = (row: number) => {
      const at = countAtMost(starts, row) - 1;
      return places[at](row - starts[at]);
    };
    const table = tableOf(
      { rows: this.#rows, decimal: this.#first.decimal, place },
      this.#first.layout,
      columns,
    );
    return this.#sparse.length > 0 ? { ...table, sparse: joinSparseRows(this.#sparse) } : table;
  }
}
