import { CSV_STATUS, type CsvDialect, RecordReader } from "./csv-records.ts";

/** Room for a parsed block. Row `r` of column `c` is at `c * capacity + r`, with one row to spare. */
export interface CsvCells {
  capacity: number;
  /** Each plain number, and NaN for any other cell. */
  numbers: Float64Array;
  /** The word in each cell, counted from 1, or 0 for a plain number or a blank. */
  ids: Uint32Array;
  /** How many lines come before each row. */
  lines: Uint32Array;
  /** How many cells of each column hold a word. */
  wordCells: Uint32Array;
  /** The distinct words in order of appearance, each followed by a zero byte. */
  words: Uint8Array;
  /** A `CSV_REPORT` record. */
  report: Uint32Array;
}

/** The fields of a report. After a failure, `lines` counts those before the row at fault. */
export const CSV_REPORT = {
  status: 0,
  rows: 1,
  lines: 2,
  words: 3,
  wordBytes: 4,
  width: 5,
  size: 6,
} as const;

/** Numbers that need no judgement. Other spellings are passed on as words. */
function plainNumber(decimal: string): RegExp {
  return new RegExp(`^-?(0|[1-9]\\d{0,14})([${decimal}]\\d{1,30})?([eE][+-]?\\d{1,2})?$`);
}

/** Fills `cells`, and returns the report. */
function fillCells(text: string, dialect: CsvDialect, verbatim: Uint8Array, cells: CsvCells): number[] {
  const records = new RecordReader(text, dialect);
  const decimal = String.fromCharCode(dialect.decimal);
  const pattern = plainNumber(decimal);
  const words = new Map<string, number>();
  let rows = 0;
  cells.wordCells.fill(0);

  while (!records.done) {
    const { lines } = records;
    const record = records.next();
    const fail = (status: number, width = 0) => [status, 0, lines, 0, 0, width];
    if (records.status !== CSV_STATUS.done) return fail(records.status);
    const filled = record.findLastIndex((cell) => cell !== "") + 1;
    if (filled === 0) continue;
    const width = Math.max(filled, Math.min(record.length, verbatim.length));
    if (width !== verbatim.length) return fail(CSV_STATUS.wrongWidth, width);
    for (let column = 0; column < width; column++) {
      const word = record[column];
      const cell = column * cells.capacity + rows;
      const plain = !verbatim[column] && pattern.test(word);
      cells.numbers[cell] = plain ? Number(decimal === "." ? word : word.replace(decimal, ".")) : NaN;
      cells.ids[cell] = 0;
      if (plain || word === "") continue;
      if (!words.has(word)) words.set(word, words.size + 1);
      cells.ids[cell] = words.get(word) as number;
      cells.wordCells[column]++;
    }
    cells.lines[rows++] = lines;
    if (rows === cells.capacity) return fail(CSV_STATUS.full);
  }
  const { written } = new TextEncoder().encodeInto([...words.keys(), ""].join("\0"), cells.words);
  return [CSV_STATUS.done, rows, records.lines, words.size, written, 0];
}

/**
 * Parses UTF-8 text that ends with a newline. Cells are trimmed; blank rows, and blank cells past the last
 * column, are skipped. In a `verbatim` column even numbers are words.
 */
export function parseCsv(
  bytes: Uint8Array,
  dialect: CsvDialect,
  verbatim: Uint8Array,
  cells: CsvCells,
): void {
  const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  cells.report.set(fillCells(text, dialect, verbatim, cells));
}
