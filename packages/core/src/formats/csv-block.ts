import { ColumnBuilder, type RawColumn } from "../data/raw-table.ts";
import { BoostwoodError } from "../error.ts";
import { CSV_REPORT, CSV_STATUS, type CsvCells, type CsvDialect } from "../kernels/csv.ts";
import type { Engine } from "../kernels/engine.ts";
import type { CsvLayout } from "./csv-layout.ts";

/** The rows of one block of a file. */
export interface ParsedBlock {
  columns: RawColumn[];
  /** Each row's line in the file, counted from 1. */
  lines: Float64Array;
}

/** The error for a file whose bytes are not text that can be read. */
export function notTextError(file: string): BoostwoodError {
  return new BoostwoodError(
    `${file} is not UTF-8 text, or holds a zero byte. Save it as "CSV UTF-8", or convert it with a tool such as iconv.`,
  );
}

/** Parses blocks of one file, one at a time, in memory that it reuses. */
export class BlockParser {
  readonly #engine: Engine;
  readonly #file: string;
  readonly #names: string[];
  readonly #dialect: CsvDialect;
  readonly #verbatim: Uint8Array;
  #cells: CsvCells;

  constructor(engine: Engine, file: string, { separator, newline, decimal, names, verbatim }: CsvLayout) {
    this.#engine = engine;
    this.#file = file;
    this.#names = names;
    // Decimal commas in a comma-separated file are quoted, and reach their column as words.
    const mark = decimal === separator ? "." : decimal;
    this.#dialect = {
      separator: separator.charCodeAt(0),
      newline: newline.charCodeAt(0),
      decimal: mark.charCodeAt(0),
    };
    this.#verbatim = Uint8Array.from(verbatim, Number);
    this.#cells = this.#allocate(0);
  }

  /** Parses whole lines, off this thread if the backend can. */
  async parse(bytes: Uint8Array): Promise<void> {
    if (this.#cells.words.length < bytes.length) this.#cells = this.#allocate(Math.ceil(bytes.length * 1.25));
    const args = [bytes, this.#dialect, this.#verbatim, this.#cells];
    const { backend } = this.#engine;
    await this.#decoding(() => (backend.start ?? backend.call)("parseCsv", 1, args));
  }

  /** The lines that were read: all, or those before the row at fault. */
  get lines(): number {
    return this.#cells.report[CSV_REPORT.lines];
  }

  /** Whether the block ended inside a quoted cell. */
  get endedInQuotes(): boolean {
    return this.#cells.report[CSV_REPORT.status] === CSV_STATUS.openQuote;
  }

  /** Copies out the parsed rows, or throws what is wrong with them. `before` lines precede the block. */
  collect(before: number): ParsedBlock {
    const { capacity, numbers, ids, lines, wordCells, report } = this.#cells;
    const where = `Line ${before + this.lines + 1} of ${this.#file}`;
    if (report[CSV_REPORT.status] === CSV_STATUS.wrongWidth) {
      throw new BoostwoodError(
        `${where} has ${report[CSV_REPORT.width]} values, but there are ${this.#names.length} columns.`,
      );
    }
    if (report[CSV_REPORT.status] === CSV_STATUS.strayQuote) {
      throw new BoostwoodError(
        `${where} has text after a closing quote. Inside a quoted value, write a quote as two.`,
      );
    }
    const wordBytes = this.#cells.words.subarray(0, report[CSV_REPORT.wordBytes]);
    const words = this.#decoding(() => new TextDecoder("utf-8", { fatal: true }).decode(wordBytes)).split(
      "\0",
    );
    if (words.length !== report[CSV_REPORT.words] + 1) throw notTextError(this.#file);
    const rows = report[CSV_REPORT.rows];
    const columns = this.#names.map((name, position) => {
      const start = position * capacity;
      const builder = new ColumnBuilder(
        name,
        rows,
        this.#verbatim[position] ? undefined : numbers.slice(start, start + rows),
      );
      if (wordCells[position] > 0) builder.copyWords(0, ids.subarray(start, start + rows), words);
      return builder.column;
    });
    const rowLines = new Float64Array(rows);
    for (let row = 0; row < rows; row++) rowLines[row] = before + lines[row] + 1;
    return { columns, lines: rowLines };
  }

  #decoding<Result>(decode: () => Result): Result {
    try {
      return decode();
    } catch (error) {
      throw error instanceof TypeError ? notTextError(this.#file) : error;
    }
  }

  // A row takes at least one byte for each column.
  #allocate(bytes: number): CsvCells {
    const columns = this.#names.length;
    const capacity = Math.floor(bytes / columns) + 2;
    return {
      capacity,
      numbers: new Float64Array(capacity * columns),
      ids: new Uint32Array(capacity * columns),
      lines: new Uint32Array(capacity),
      wordCells: new Uint32Array(columns),
      words: new Uint8Array(bytes),
      report: new Uint32Array(CSV_REPORT.size),
    };
  }
}
