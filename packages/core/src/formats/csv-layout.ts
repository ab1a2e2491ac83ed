import { ColumnNames, type ColumnReference } from "../data/names.ts";
import type { RawTable } from "../data/raw-table.ts";
import { type Decimal, readWord } from "../data/words.ts";
import { BoostwoodError } from "../error.ts";
import { type CSV_OPTIONS, MAX_COLUMNS } from "../options/csv-table.ts";
import type { OptionsOf } from "../options/spec.ts";
import { type ByteQueue, skipLines } from "./byte-queue.ts";
import { longLineError, MAX_ROW_BYTES, notTextError } from "./csv-bytes.ts";
import { findTableStart } from "./csv-header.ts";
import { type Row, type Sample, takeSample } from "./csv-sample.ts";
import { chooseDateOrder, chooseDecimal, MissingCells } from "./csv-spelling.ts";

/** How to read a CSV file. */
export interface CsvSettings extends OptionsOf<typeof CSV_OPTIONS> {
  /** Columns in which numbers keep their spelling. */
  verbatim: readonly ColumnReference[];
  /** Bytes parsed in one call. It never changes the result. */
  blockBytes?: number;
}

/** How a file is written, as decided from its first rows. */
export interface CsvLayout {
  /** One mark, or one or two spaces for runs of at least that many. */
  separator: string;
  decimal: Decimal;
  names: string[];
  /** The names as they are written, if they are. */
  header?: string[];
  /** Which columns hold text or codes, so that numbers in them must keep their spelling. */
  verbatim: boolean[];
  missing: MissingCells;
  /** The lines before the first row of data. */
  skippedLines: number;
  /** About how long a line is. */
  lineBytes: number;
  /** All this as it is shown to a user. */
  dialect: RawTable["dialect"];
}

const HEAD_BYTES = 1 << 16;
/** A very wide file needs a longer look to show a header and some rows. */
const HEAD_ROWS = 8;
const DECIMALS = { ".": ".,", point: ".,", ",": ",.", comma: ",." } as const;

/** A quote that is not closed. In a part of a file, it may be that the part was cut in the wrong place. */
export class OpenQuoteError extends BoostwoodError {}

/** The error for a quote that runs to the end of a file, or past the longest row. */
export function openQuoteError(file: string, line: number): BoostwoodError {
  return new OpenQuoteError(
    `Line ${line} of ${file} opens a quote that is not closed, or not within ${MAX_ROW_BYTES >> 20} MB.`,
  );
}

/** Takes whole lines from the start of the queue until they show some rows. */
async function readHead(
  queue: ByteQueue,
  file: string,
  { separator, header = true, skipRows = 0 }: CsvSettings,
) {
  for (let size = HEAD_BYTES; ; size *= 4) {
    const bytes = await queue.takeLines(size, "any", MAX_ROW_BYTES);
    if (!bytes) throw longLineError(file, skipRows + 1);
    let text: string;
    try {
      text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    } catch {
      throw notTextError(file, bytes, skipRows);
    }
    if (text.includes("\0")) throw notTextError(file, bytes, skipRows);
    const sample = takeSample(text, separator, header);
    if (sample.width > MAX_COLUMNS + 1) throw tooWideError(file);
    if (sample.rows.length >= HEAD_ROWS || queue.drained || size >= MAX_ROW_BYTES)
      return { bytes, text, sample };
    queue.putBack(bytes);
  }
}

function tooWideError(file: string): BoostwoodError {
  return new BoostwoodError(`${file} has more than ${MAX_COLUMNS} columns.`);
}

function requireRows(file: string, { rows, openLine }: Sample, before: number, whole: boolean): void {
  if (rows.length > 0) return;
  if (openLine !== undefined) throw openQuoteError(file, before + openLine + 1);
  if (!whole) throw new BoostwoodError(`${file} has no row in its first ${MAX_ROW_BYTES >> 20} MB.`);
  throw new BoostwoodError(`${file} is empty${before > 0 ? ` after line ${before}` : ""}.`);
}

/** Works out a file's layout from its first rows, and leaves the queue at the first row of data. */
export async function readLayout(queue: ByteQueue, file: string, settings: CsvSettings): Promise<CsvLayout> {
  const { bytes, text, sample } = await readHead(queue, file, settings);
  const { separator } = sample;
  const before = settings.skipRows ?? 0;
  requireRows(file, sample, before, queue.drained);
  const { names, header, rows, skippedLines } = findTableStart(file, sample, settings);
  if (names.length > MAX_COLUMNS) throw tooWideError(file);
  queue.putBack(bytes.subarray(skipLines(bytes, skippedLines).offset));

  const lineOf = (row: Row) => before + row.startLine + 1;
  const decimal = settings.decimal
    ? DECIMALS[settings.decimal]
    : chooseDecimal(separator, rows, (row) => `line ${lineOf(row)} of ${file}`);
  const missing = new MissingCells(settings.missing ?? [], decimal);
  const read = (cell = "") => readWord(missing.has(cell) ? "" : cell, decimal);
  const readings = names.map((_, position) =>
    rows.map(({ cells }) => read(cells[position])).filter(({ kind }) => kind !== "number"),
  );
  const verbatim = readings.map((column) => column.some(({ kind }) => kind === "text" || kind === "code"));
  const index = new ColumnNames(names);
  for (const position of settings.verbatim.map((reference) => index.find(reference)))
    if (position >= 0) verbatim[position] = true;

  const dateOrder = settings.dateOrder ?? chooseDateOrder(readings);
  const { lines, offset } = skipLines(bytes, 1000);
  return {
    separator,
    decimal,
    names,
    header: header?.cells.slice(0, names.length),
    verbatim,
    missing,
    skippedLines: before + skippedLines,
    lineBytes: offset / lines,
    dialect: {
      format: "csv",
      encoding: new TextDecoder(settings.encoding).encoding,
      separator: { "\t": "tab", " ": "spaces", "  ": "aligned" }[separator] ?? separator,
      decimal: decimal[0],
      lineEnd: { "\r\n": "CRLF", "\r": "CR" }[/\r\n?|\n/.exec(text)?.[0] ?? ""] ?? "LF",
      headerLine: header ? lineOf(header) : false,
      ...(dateOrder && { dateOrder }),
    },
  };
}
