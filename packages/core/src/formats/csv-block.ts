import { ColumnBuilder, cellAt, type RawColumn, selectRows } from "../data/raw-table.ts";
import { BoostwoodError } from "../error.ts";
import { CSV_REPORT, type CsvCells } from "../kernels/csv.ts";
import { CSV_STATUS, type CsvDialect } from "../kernels/csv-records.ts";
import type { Engine } from "../kernels/engine.ts";
import { notTextError } from "./csv-bytes.ts";
import { repeatsNames } from "./csv-header.ts";
import type { CsvLayout } from "./csv-layout.ts";
import { separatorCodes } from "./csv-sample.ts";

/** The rows of one block of a file. */
export interface ParsedBlock {
  columns: RawColumn[];
  /** Each row's line in the file, counted from 1. */
  lines: Float64Array;
}

/** Drops the rows that say the header again. */
function withoutHeaders(block: ParsedBlock, header: string[] = []): ParsedBlock {
  const { columns, lines } = block;
  const named = header.findIndex((name) => /\p{L}/u.test(name));
  if (!columns[named]?.words.some((word) => (word as string).trim() === header[named])) return block;
  const written = (cell: unknown) => (Number.isNaN(cell) ? "" : cell);
  const kept = Uint32Array.from(lines.keys()).filter(
    (row) => !repeatsNames(header, (position) => written(cellAt(columns[position], row))),
  );
  if (kept.length === lines.length) return block;
  return {
    columns: columns.map((column) => selectRows(column, kept)),
    lines: Float64Array.from(kept, (row) => lines[row]),
  };
}

/** Parses blocks of one file, one at a time, in memory that it reuses. */
export class BlockParser {
  readonly #engine: Engine;
  readonly #file: string;
  readonly #layout: CsvLayout;
  readonly #dialect: CsvDialect;
  readonly #verbatim: Uint8Array;
  #room = new Uint8Array(0);
  #bytes: Uint8Array = this.#room;
  #cells: CsvCells;
  #isText = true;

  constructor(engine: Engine, file: string, layout: CsvLayout) {
    this.#engine = engine;
    this.#file = file;
    this.#layout = layout;
    this.#dialect = { ...separatorCodes(layout.separator), decimal: layout.decimal.charCodeAt(0) };
    this.#verbatim = Uint8Array.from(layout.verbatim, Number);
    this.#cells = this.#allocate(0);
  }

  /** Memory for the text of the next block. */
  room(bytes: number): Uint8Array {
    if (this.#room.length < bytes) this.#room = new Uint8Array(Math.ceil(bytes * 1.125));
    return this.#room.subarray(0, bytes);
  }

  /** Parses whole lines, off this thread if the backend can. */
  async parse(bytes: Uint8Array): Promise<void> {
    const { backend } = this.#engine;
    this.#bytes = bytes;
    // A row takes at least one byte for each column, and most take about as many as the first ones.
    const most = Math.floor(bytes.length / this.#verbatim.length) + 2;
    let rows = Math.min(most, Math.ceil((1.25 * bytes.length) / this.#layout.lineBytes) + 2);
    if (this.#cells.words.length < bytes.length || this.#cells.capacity < rows / 2)
      this.#cells = this.#allocate(rows);
    for (;;) {
      const args = [bytes, this.#dialect, this.#verbatim, this.#cells];
      try {
        await (backend.start ?? backend.call)("parseCsv", 1, args);
      } catch (error) {
        if (!(error instanceof TypeError)) throw error;
        this.#isText = false;
        this.#cells.report.fill(0);
      }
      if (this.#status !== CSV_STATUS.full) return;
      rows = Math.min(most, 2 * this.#cells.capacity);
      this.#cells = this.#allocate(rows);
    }
  }

  /** The lines that were read: all, or those before the row at fault. */
  get lines(): number {
    return this.#cells.report[CSV_REPORT.lines];
  }

  /** Whether the block ended inside a quoted cell. */
  get endedInQuotes(): boolean {
    return this.#status === CSV_STATUS.openQuote;
  }

  /** The parsed rows, until the next are parsed; or it throws what is wrong with them. `before` lines precede the block. */
  collect(before: number): ParsedBlock {
    const { capacity, numbers, ids, lines, wordCells, report } = this.#cells;
    const { names, missing, header } = this.#layout;
    this.#check(before);
    const words = this.#words(before);
    const rows = report[CSV_REPORT.rows];
    const places = new Uint32Array(words.length + 1);
    const columns = names.map((name, position) => {
      const start = position * capacity;
      const values = this.#verbatim[position] ? undefined : numbers.subarray(start, start + rows);
      for (const mark of missing.numbers)
        for (let row = 0; values && row < rows; row++) if (values[row] === mark) values[row] = NaN;
      const { column } = new ColumnBuilder(name, rows, values);
      if (wordCells[position] > 0) setWords(column, ids.subarray(start, start + rows), words, places);
      return column;
    });
    const rowLines = new Float64Array(rows);
    for (let row = 0; row < rows; row++) rowLines[row] = before + lines[row] + 1;
    return withoutHeaders({ columns, lines: rowLines }, header);
  }

  get #status(): number {
    return this.#cells.report[CSV_REPORT.status];
  }

  #check(before: number): void {
    const where = `Line ${before + this.lines + 1} of ${this.#file}`;
    if (this.#status === CSV_STATUS.strayQuote)
      throw new BoostwoodError(
        `${where} has text after a closing quote. Inside a quoted value, write a quote as two.`,
      );
    if (this.#status !== CSV_STATUS.wrongWidth) return;
    const { names, header, separator, dialect } = this.#layout;
    const width = this.#cells.report[CSV_REPORT.width];
    const remedy =
      width < names.length
        ? `If it is part of a note or totals below the table, set option "skipFooter" to the number of such lines.`
        : `Put a value that holds the separator in quotes${header ? "" : `, or set option "fields" to the number of columns`}.`;
    throw new BoostwoodError(
      `${where} has ${width} values, but there are ${names.length} columns. ${remedy} The table was taken to start at line ${dialect?.headerLine || this.#layout.skippedLines + 1} (option "skipRows"), with ${separator.trim() ? `"${separator}"` : dialect?.separator} as its separator (option "separator").`,
    );
  }

  /** The block's distinct words. Those that stand for no value are empty. */
  #words(before: number): string[] {
    const { words: bytes, report } = this.#cells;
    const { missing } = this.#layout;
    let words: string[] = [];
    try {
      const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
      words = decoder.decode(bytes.subarray(0, report[CSV_REPORT.wordBytes])).split("\0");
    } catch {
      this.#isText = false;
    }
    if (!this.#isText || words.length !== report[CSV_REPORT.words] + 1)
      throw notTextError(this.#file, this.#bytes, before);
    for (let at = 0; at < words.length; at++) if (missing.has(words[at])) words[at] = "";
    return words;
  }

  #allocate(capacity: number): CsvCells {
    const columns = this.#verbatim.length;
    return {
      capacity,
      numbers: new Float64Array(capacity * columns),
      ids: new Uint32Array(capacity * columns),
      lines: new Uint32Array(capacity),
      wordCells: new Uint32Array(columns),
      words: new Uint8Array(this.#room.length),
      report: new Uint32Array(CSV_REPORT.size),
    };
  }
}

/** Gives a column the words that `ids` pick from a block's list. `places` is all zeros, and is left so. */
function setWords(column: RawColumn, ids: Uint32Array, words: string[], places: Uint32Array): void {
  const own = new Uint32Array(ids.length);
  for (let row = 0; row < ids.length; row++) {
    const id = ids[row];
    if (id !== 0 && places[id] === 0 && words[id - 1] !== "") places[id] = column.words.push(words[id - 1]);
    own[row] = places[id];
  }
  for (let row = 0; row < ids.length; row++) places[ids[row]] = 0;
  if (column.words.length > 0) column.ids = own;
}
