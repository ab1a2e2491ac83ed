import { BoostwoodError, quoteList } from "../error.ts";
import { MAX_COLUMNS } from "../options/csv-table.ts";
import { bytesOf } from "../storage/ranges.ts";
import { BlockBuilder } from "./block-builder.ts";
import { blockRowsFor } from "./blocks.ts";
import { ColumnNames } from "./names.ts";
import type { RawColumn, RawTable } from "./raw-table.ts";
import type { SparseCells } from "./sparse-table.ts";
import { type Catalog, type Keeper, StoredTable } from "./stored-table.ts";
import { respell } from "./words.ts";

/** Rows are numbered in 32 bits. */
const MAX_ROWS = 2 ** 31 - 1;

/** Says which of some columns are to be read. */
export type Wanted = (names: ColumnNames) => (position: number) => boolean;

/** What says how a table's columns are matched and spelled. */
export type Heading = Pick<RawTable, "names" | "layout" | "decimal" | "sparse">;

/** Refuses more rows than can be numbered. */
export function requireRowCount(rows: number): void {
  if (rows > MAX_ROWS) throw new BoostwoodError(`A data set may have up to ${MAX_ROWS} rows.`);
}

/** Joins tables that have the same columns, in any order, into blocks on a shelf. Where they were cut leaves no trace. */
export class TableWriter {
  readonly #keeper: Keeper;
  readonly #isWanted: Wanted;
  readonly #builders: (BlockBuilder | undefined)[] = [];
  readonly #catalog: Catalog = {
    rows: 0,
    blockRows: 0,
    layout: "columns",
    decimal: ".",
    columns: [],
    sources: [],
    runs: [],
  };
  /** The names that were last seen, and for each of this table's columns its place among them or -1. */
  #matched?: { names: string[]; positions: number[] };
  #sourceRows = 0;
  #nextNumber = NaN;

  /** Columns that are not wanted keep their names, but are never read. */
  constructor({ shelf, engine }: Keeper, isWanted: Wanted = () => () => true) {
    this.#keeper = { shelf, engine };
    this.#isWanted = isWanted;
  }

  /** The rows so far. */
  get rows(): number {
    return this.#catalog.rows;
  }

  /** Says that the tables from here on come from the start of another source. */
  startSource(name: string): void {
    this.#catalog.sources.push({ name, unit: "row", dialect: undefined });
    this.#sourceRows = 0;
    this.#nextNumber = NaN;
  }

  /** Takes note of a table's columns, and gives the place among them of each of its own, or -1. */
  expect(heading: Heading): number[] {
    if (this.#catalog.blockRows === 0) this.#start(heading);
    if (Boolean(heading.sparse) !== Boolean(this.#catalog.sparse))
      throw new BoostwoodError(`${this.#source.name} and the first file are not both LibSVM.`);
    return this.#match(heading);
  }

  /** Appends a table's rows. */
  add(table: RawTable): void {
    const catalog = this.#catalog;
    if (table.rows === 0 && (table.layout === "records" || table.sparse)) return;
    requireRowCount(catalog.rows + table.rows);
    const positions = this.expect(table);
    const present = [...positions.keys()].filter((at) => positions[at] >= 0 && this.#builders[at]);
    const columns = table
      .read(present.map((at) => positions[at]))
      .map(
        (column): RawColumn =>
          table.decimal === catalog.decimal
            ? column
            : { ...column, words: column.words.map((word) => respell(word, table.decimal, catalog.decimal)) },
      );
    this.#notePlaces(table);
    if (table.sparse) this.#addSparse(table.sparse);
    for (let begin = 0; begin < table.rows; ) {
      const filled = catalog.rows % catalog.blockRows;
      const end = Math.min(table.rows, begin + catalog.blockRows - filled);
      for (const [at, column] of columns.entries())
        this.#builders[present[at]]?.add(column, begin, end, filled);
      catalog.rows += end - begin;
      if (catalog.rows % catalog.blockRows === 0) this.#endBlock();
      begin = end;
    }
  }

  /** The whole table. `place` says where a row is, if its sources do not. */
  finish(place?: StoredTable["place"]): StoredTable {
    const catalog = this.#catalog;
    if (catalog.rows % catalog.blockRows > 0) this.#endBlock();
    return new StoredTable(catalog, this.#keeper, place);
  }

  get #source(): Catalog["sources"][number] {
    return this.#catalog.sources[this.#catalog.sources.length - 1];
  }

  #start({ names, layout, decimal, sparse }: Heading): void {
    Object.assign(this.#catalog, { blockRows: blockRowsFor(names.length), layout, decimal });
    if (sparse) this.#catalog.sparse = { parts: [], cells: 0, width: sparse.width };
    this.#addColumns(names);
  }

  #addColumns(names: string[]): void {
    const { columns } = this.#catalog;
    const isWanted = this.#isWanted(new ColumnNames([...columns.map(({ name }) => name), ...names]));
    for (const name of names) {
      const wanted = isWanted(columns.length);
      columns.push({ name, tickets: wanted ? [] : undefined, plain: true, hasNumbers: false });
      this.#builders.push(wanted ? new BlockBuilder() : undefined);
    }
  }

  #match({ names, layout }: Heading): number[] {
    const last = this.#matched?.names;
    if (last?.length === names.length && names.every((name, at) => name === last[at]))
      return this.#matched?.positions ?? [];
    const known = this.#catalog.columns.map(({ name }) => name);
    const index = new ColumnNames(names);
    const exact = new Set(known);
    // A name that the table has already cannot also stand for one that is spelled nearly like it.
    const positions = known.map((name) => {
      const position = index.find(name);
      return names[position] !== name && exact.has(names[position]) ? -1 : position;
    });
    const used = new Set(positions);
    const fresh = [...names.keys()].filter((position) => !used.has(position));
    const loose = layout === "records" && this.#catalog.layout === "records";
    if (
      (used.has(-1) && layout !== "records") ||
      (fresh.length > 0 && !loose) ||
      (!loose && !used.has(-1) && used.size < known.length)
    )
      throw new BoostwoodError(
        `${this.#source.name} has the columns ${quoteList(names)}, but the first file has ${quoteList(known)}.`,
      );
    if (known.length + fresh.length > MAX_COLUMNS && fresh.length > 0)
      throw new BoostwoodError(
        `The records of ${this.#source.name} have more than ${MAX_COLUMNS} different keys.`,
      );
    this.#addColumns(fresh.map((position) => names[position]));
    this.#matched = { names, positions: [...positions, ...fresh] };
    return this.#matched.positions;
  }

  #notePlaces({ rows, lines, dialect }: RawTable): void {
    const { runs, sources, rows: firstRow } = this.#catalog;
    Object.assign(this.#source, { unit: lines ? "line" : "row", dialect });
    if (rows === 0) return;
    const first = lines?.[0] ?? this.#sourceRows;
    const gapless = !lines || lines[rows - 1] === first + rows - 1;
    const ticket = gapless ? undefined : this.#keeper.shelf.put(bytesOf(new Float64Array(lines)));
    if (!gapless || first !== this.#nextNumber)
      runs.push({ firstRow, source: sources.length - 1, first, ticket });
    this.#nextNumber = gapless ? first + rows : NaN;
    this.#sourceRows += rows;
  }

  #addSparse({ starts, columns, values, width }: SparseCells): void {
    const sparse = this.#catalog.sparse as NonNullable<Catalog["sparse"]>;
    if (width !== sparse.width)
      throw new BoostwoodError(
        `${this.#source.name} has a matrix of ${width} columns, but the first has ${sparse.width}.`,
      );
    const doubles = values instanceof Float64Array ? values : new Float64Array(values);
    sparse.parts.push([starts, columns, doubles].map((array) => this.#keeper.shelf.put(bytesOf(array))));
    sparse.cells += columns.length;
  }

  #endBlock(): void {
    const { rows, blockRows, columns } = this.#catalog;
    const block = Math.ceil(rows / blockRows) - 1;
    for (const [at, entry] of columns.entries()) {
      const taken = this.#builders[at]?.take(this.#keeper.engine, rows - block * blockRows);
      if (!taken || !entry.tickets) continue;
      while (entry.tickets.length < block) entry.tickets.push(-1);
      entry.hasNumbers ||= taken.hasNumbers;
      entry.plain &&= taken.plain;
      entry.tickets.push(this.#keeper.shelf.put(taken.bytes));
    }
  }
}
