import Papa from "papaparse";

/** A file's punctuation, as byte values. */
export interface CsvDialect {
  separator: number;
  newline: number;
  decimal: number;
}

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

/** How parsing ended. */
export const CSV_STATUS = { done: 0, openQuote: 1, strayQuote: 2, wrongWidth: 3 } as const;

/** Numbers that need no judgement. Other spellings are passed on as words. */
function plainNumber(decimal: string): RegExp {
  return new RegExp(`^-?(0|[1-9]\\d{0,14})([${decimal}]\\d{1,30})?([eE][+-]?\\d{1,2})?$`);
}

function trim(text: string): string {
  const isSpace = (at: number) => " \t\r\n".includes(text[at]);
  let begin = 0;
  let end = text.length;
  while (begin < end && isSpace(begin)) begin++;
  while (begin < end && isSpace(end - 1)) end--;
  return text.slice(begin, end);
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
  const [delimiter, newline, decimal] = String.fromCharCode(
    dialect.separator,
    dialect.newline,
    dialect.decimal,
  );
  // The blank first line keeps both libraries from dropping a byte-order mark that starts a block.
  const source = newline + new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  const { data, errors } = Papa.parse<string[]>(source, { delimiter, newline: newline as "\n" | "\r" });
  const pattern = plainNumber(decimal);
  const words = new Map<string, number>();
  let rows = 0;
  let lines = 0;
  cells.wordCells.fill(0);

  // The final newline leaves one empty record behind it.
  for (const raw of data.slice(1, errors[0]?.row ?? -1)) {
    const record = raw.map(trim);
    const filled = record.findLastIndex((text) => text !== "") + 1;
    const width = Math.max(filled, Math.min(record.length, verbatim.length));
    if (filled > 0 && width !== verbatim.length) {
      cells.report.set([CSV_STATUS.wrongWidth, 0, lines, 0, 0, width]);
      return;
    }
    for (let column = 0; filled > 0 && column < width; column++) {
      const text = record[column];
      const cell = column * cells.capacity + rows;
      const plain = !verbatim[column] && pattern.test(text);
      cells.numbers[cell] = plain ? Number(decimal === "." ? text : text.replace(decimal, ".")) : NaN;
      cells.ids[cell] = 0;
      if (plain || text === "") continue;
      if (!words.has(text)) words.set(text, words.size + 1);
      cells.ids[cell] = words.get(text) as number;
      cells.wordCells[column]++;
    }
    if (filled > 0) cells.lines[rows++] = lines;
    lines += raw.reduce(
      (count, text) => (text.includes(newline) ? count + text.split(newline).length - 1 : count),
      1,
    );
  }
  if (errors.length > 0) {
    const status = errors[0].code === "MissingQuotes" ? CSV_STATUS.openQuote : CSV_STATUS.strayQuote;
    cells.report.set([status, 0, lines, 0, 0, 0]);
    return;
  }
  const { written } = new TextEncoder().encodeInto([...words.keys(), ""].join("\0"), cells.words);
  cells.report.set([CSV_STATUS.done, rows, lines, words.size, written, 0]);
}
