import type { Engine, Steps } from "../kernels/engine.ts";
import { unsharedError } from "../storage/cluster.ts";
import { Collector } from "../storage/collector.ts";
import type { Typed } from "../storage/ranges.ts";
import { Share } from "../storage/share.ts";
import type { Shelf } from "../storage/shelf.ts";
import type { Values } from "../storage/values.ts";
import type { FeatureReader } from "./blocks.ts";
import { decodeBlock, decodeNumbers, encodeBlock } from "./column-block.ts";
import { readNumbers } from "./column-reader.ts";
import { type LongColumn, type Piece, wholeColumn } from "./long-column.ts";
import { ColumnBuilder, type RawColumn, type RawTable, type RowSource, tableOf } from "./raw-table.ts";
import type { Feature } from "./schema.ts";
import type { SparseCells } from "./sparse-table.ts";
import type { Decimal } from "./words.ts";

/** One column of a stored table. */
export interface ColumnEntry {
  name: string;
  /** For each block, its ticket on the shelf, or -1 if it is blank. Absent if the column was not read. */
  tickets?: number[];
  plain: boolean;
  hasNumbers: boolean;
  /** Set if each rank has only the blocks of its own rows. */
  spread?: boolean;
}

/** The ticket of a block that is on another rank. */
export const ELSEWHERE = -2;

/** Rows that follow one another in one source. */
interface Run {
  firstRow: number;
  source: number;
  /** The first row's line or number, unless `ticket` lists those of all. */
  first: number;
  ticket?: number;
}

/** Everything about a stored table but its cells. It is plain JSON. */
export interface Catalog {
  rows: number;
  blockRows: number;
  layout: RawTable["layout"];
  decimal: Decimal;
  columns: ColumnEntry[];
  sources: { name: string; unit: "line" | "row"; dialect: RawTable["dialect"] }[];
  runs: Run[];
  /** Set for a sparse table: the tickets of each part's starts, columns and values. */
  sparse?: { parts: number[][]; cells: number; width?: number };
}

/** Where stored tables keep their blocks, and what packs and unpacks those. */
export interface Keeper {
  shelf: Shelf;
  engine: Engine;
  /** Set for a table whose rows are spread over ranks. */
  share?: Share;
}

const NO_BYTES = new Uint8Array(0);

/** Reads numbers from blocks that hold nothing else. */
function blockReader({ shelf, engine }: Keeper, blockRows: number, tickets: number[] = []): FeatureReader {
  return {
    read(firstRow, out) {
      for (let done = 0; done < out.length; ) {
        const begin = (firstRow + done) % blockRows;
        const part = out.subarray(done, done + blockRows - begin);
        const ticket = tickets[Math.floor((firstRow + done) / blockRows)] ?? -1;
        if (ticket === ELSEWHERE)
          throw unsharedError("Anything but training, cross-validation and evaluation");
        if (ticket < 0) part.fill(NaN);
        else decodeNumbers(engine, shelf.get(ticket, true), begin, part);
        done += part.length;
      }
      return out;
    },
  };
}

/** A table that has been read once into blocks of fixed rows, which lie in memory or on disk. */
export class StoredTable implements Keeper {
  readonly catalog: Catalog;
  readonly shelf: Shelf;
  readonly engine: Engine;
  readonly share: Share;
  readonly names: string[];
  readonly place: (row: number) => string;
  /** The columns that have been read as some type. Views of a table share them. */
  readonly #typed: Map<string, number[]>;

  constructor(
    catalog: Catalog,
    { shelf, engine, share = Share.alone(catalog.rows) }: Keeper,
    place?: StoredTable["place"],
    typed = new Map<string, number[]>(),
  ) {
    this.catalog = catalog;
    this.shelf = shelf;
    this.engine = engine;
    this.share = share;
    this.names = catalog.columns.map(({ name }) => name);
    this.place = place ?? ((row) => this.#place(row));
    this.#typed = typed;
  }

  /** The number of rows. */
  get rows(): number {
    return this.catalog.rows;
  }

  /** How its columns are known. */
  get layout(): RawTable["layout"] {
    return this.catalog.layout;
  }

  /** Set if its features are sparse. */
  get sparse(): Catalog["sparse"] {
    return this.catalog.sparse;
  }

  /** Whether any of its numbers were text with a spelling of its own. */
  get isFromCsv(): boolean {
    return this.catalog.sources.some(({ dialect }) => dialect?.format === "csv");
  }

  /** The same rows with only these columns. */
  narrow(positions: number[]): StoredTable {
    const columns = positions.map((position) => this.catalog.columns[position]);
    return new StoredTable({ ...this.catalog, columns }, this, this.place, this.#typed);
  }

  /** One of its columns. */
  column(position: number): LongColumn {
    const { name, plain } = this.catalog.columns[position];
    const pieces = (firstRow = 0) => this.#pieces(position, firstRow);
    const gather = <T extends Typed>(read: (piece: Piece) => T): Values<T> => {
      const collector = new Collector<T>(this.shelf.store, this.rows);
      for (const piece of pieces()) collector.add(read(piece));
      return collector.finish();
    };
    return { name, rows: this.rows, plain, place: this.place, pieces, gather };
  }

  /** Its named columns, a block of this rank's rows at a time. Each is valid until the next. */
  *blocks(): Generator<RawTable> {
    const rooms = this.names.map(() => new Float64Array(Math.min(this.rows, this.catalog.blockRows)));
    for (const [firstRow] of this.share.cut(this.catalog.blockRows)) {
      const block = firstRow / this.catalog.blockRows;
      const source = this.#sourceOf(block);
      const read = (positions: number[]) =>
        positions.map((position) =>
          this.#decode(this.catalog.columns[position], block, { room: rooms[position] }),
        );
      yield { ...tableOf(source, this.layout, []), names: this.names, read };
    }
  }

  /** Its sparse cells, some rows at a time. */
  *sparseParts(): Generator<SparseCells> {
    for (const tickets of this.sparse?.parts ?? []) {
      const [starts, columns, values] = tickets.map((ticket) => this.shelf.get(ticket));
      yield {
        starts: new Uint32Array(starts.buffer, starts.byteOffset, starts.length / 4),
        columns: new Uint32Array(columns.buffer, columns.byteOffset, columns.length / 4),
        values: new Float64Array(values.buffer, values.byteOffset, values.length / 8),
        width: this.sparse?.width,
      };
    }
  }

  /**
   * Checks a column against a feature's type, and gives its values. Words are turned into numbers once.
   * A feature that is `foreign` was typed on other data, so what the file shows of its dates comes first.
   */
  *reader(position: number, feature: Omit<Feature, "name">, foreign: boolean): Steps<FeatureReader> {
    const entry = this.catalog.columns[position];
    let { tickets } = entry;
    if (!entry.plain || feature.type !== "number") {
      const dialect = foreign && feature.type === "date" ? this.catalog.sources[0].dialect : undefined;
      const { type, dayFirst, categories, other, codes, missingRange } = feature;
      const key = JSON.stringify([
        entry.name,
        dialect,
        type,
        dayFirst,
        categories,
        other,
        codes,
        missingRange,
      ]);
      tickets = this.#typed.get(key) ?? [];
      const { blockRows } = this.catalog;
      for (let block = tickets.length; block * blockRows < this.rows; block++) {
        const source = { ...this.#sourceOf(block), dialect } as RowSource;
        const numbers =
          this.share.holds(block * blockRows) && readNumbers(source, this.#decode(entry, block), feature);
        tickets.push(numbers ? this.shelf.put(encodeBlock(this.engine, numbers)) : ELSEWHERE);
        yield;
      }
      this.#typed.set(key, tickets);
    }
    return blockReader(this, this.catalog.blockRows, tickets);
  }

  /** Every rank sees all of them, so that each comes to the same type and the same levels. */
  *#pieces(position: number, firstRow: number): Generator<Piece> {
    const { blockRows, columns } = this.catalog;
    for (let block = Math.floor(firstRow / blockRows); block * blockRows < this.rows; block++)
      yield {
        source: this.#sourceOf(block),
        column: this.#decode(columns[position], block, { fromOwner: columns[position].spread }),
        firstRow: block * blockRows,
      };
  }

  #sourceOf(block: number): RowSource {
    const { blockRows, decimal, sources } = this.catalog;
    return {
      rows: Math.min(blockRows, this.rows - block * blockRows),
      decimal,
      place: (row) => this.place(block * blockRows + row),
      lines: sources[0]?.unit === "line" ? [] : undefined,
    };
  }

  #decode(
    { name, tickets }: ColumnEntry,
    block: number,
    { fromOwner, room }: { fromOwner?: boolean; room?: Float64Array } = {},
  ): RawColumn {
    const firstRow = block * this.catalog.blockRows;
    const rows = Math.min(this.catalog.blockRows, this.rows - firstRow);
    const ticket = tickets?.[block] ?? -1;
    const fetch = () => (ticket < 0 ? NO_BYTES : this.shelf.get(ticket, true));
    const bytes = fromOwner
      ? this.share.cluster.arrayFrom<Uint8Array>(this.share.ownerOf(firstRow), Uint8Array, fetch)
      : fetch();
    return bytes.length === 0
      ? new ColumnBuilder(name, rows).column
      : decodeBlock(this.engine, bytes, name, rows, room);
  }

  #place(row: number): string {
    const { firstRow, source, first, ticket } = this.catalog.runs.findLast(
      (run) => run.firstRow <= row,
    ) as Run;
    const { name, unit } = this.catalog.sources[source];
    const listed = ticket === undefined ? undefined : this.shelf.get(ticket);
    const number = listed
      ? new Float64Array(listed.buffer, listed.byteOffset, row - firstRow + 1)[row - firstRow]
      : first + row - firstRow;
    return `${unit} ${number} of ${name}`;
  }
}

/** A table that is all in memory as its caller gave it, or one that has been read into blocks. */
export type LongTable = RawTable | StoredTable;

/** The columns of either at these positions. */
export function columnsOf(table: LongTable, positions = [...table.names.keys()]): LongColumn[] {
  return table instanceof StoredTable
    ? positions.map((position) => table.column(position))
    : table.read(positions).map((column) => wholeColumn(table, column));
}
