import Papa from "papaparse";
import { positionNames } from "../data/tables.ts";
import { readWord } from "../data/words.ts";
import { BoostwoodError, quote } from "../error.ts";

/** How a file is written, as decided from its first rows. */
export interface CsvLayout {
  separator: string;
  newline: "\n" | "\r";
  decimal: "." | ",";
  names: string[];
  /** Which columns hold text or codes, so that numbers in them must keep their spelling. */
  verbatim: boolean[];
  /** The lines before the first row of data. */
  skippedLines: number;
}

/** The most columns in a file. */
const MAX_COLUMNS = 100_000;

/** In order of preference: a comma is the likeliest to turn up inside the cells of another dialect. */
const SEPARATORS = ["\t", ";", "|", ","];
const SAMPLE_ROWS = 200;

interface Row {
  cells: string[];
  filled: number;
  /** The lines up to the end of this row. */
  endLine: number;
}

interface Sample {
  separator: string;
  rows: Row[];
  /** The commonest number of cells in a row, and how many rows have it. */
  width: number;
  agreeing: number;
}

function sampleWith(text: string, separator: string, newline: "\n" | "\r", complete: boolean): Sample {
  const { data } = Papa.parse<string[]>(text, { delimiter: separator, newline, preview: SAMPLE_ROWS });
  if (!complete && data.length > 1) data.pop();
  const rows: Row[] = [];
  const widths = new Map<number, number>();
  let endLine = 0;
  for (const record of data) {
    endLine += record.join("").split(newline).length;
    const cells = record.map((cell) => cell.trim());
    const filled = cells.filter((cell) => cell !== "").length;
    if (filled === 0) continue;
    rows.push({ cells, filled, endLine });
    widths.set(cells.length, (widths.get(cells.length) ?? 0) + 1);
  }
  const [width, agreeing] = [...widths].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [0, 0];
  return { separator, rows, width, agreeing };
}

function chooseSample(text: string, newline: "\n" | "\r", complete: boolean): Sample {
  const samples = SEPARATORS.map((separator) => sampleWith(text, separator, newline, complete));
  const splitting = samples.filter(({ width }) => width > 1).sort((a, b) => b.agreeing - a.agreeing);
  return splitting[0] ?? samples.find(({ rows }) => rows[0]?.cells.length > 1) ?? samples[samples.length - 1];
}

/** A title is a row above the header that fills far fewer cells than the table has columns. */
function findHeader({ rows, width }: Sample): number {
  const used = Math.min(width, Math.max(...rows.map(({ filled }) => filled)));
  const isTitle = ({ cells, filled, endLine }: Row, at: number) => {
    const named = filled + Number(cells[0] === "" && cells.length === width);
    const setApart =
      cells.length !== width && (cells[0].startsWith("#") || rows[at + 1]?.endLine > endLine + 1);
    return used > 1 && (named <= 1 || named < used / 2 || setApart);
  };
  return Math.max(
    0,
    rows.findIndex((row, at) => !isTitle(row, at)),
  );
}

function chooseDecimal(separator: string, rows: Row[]): "." | "," {
  const cells = rows.flatMap((row) => row.cells);
  const count = (pattern: RegExp) => cells.filter((cell) => pattern.test(cell)).length;
  // One to three digits and then exactly three more could be thousands under either mark.
  const points = count(/^(?!-?[1-9]\d{0,2}\.\d{3}$)-?\d*\.\d+([eE][+-]?\d+)?$/);
  const commas = count(/^(?!-?[1-9]\d{0,2},\d{3}$)-?\d*,\d+([eE][+-]?\d+)?$/);
  if (separator === ";") return points > commas ? "." : ",";
  return points === 0 && commas > Math.max(1, rows.length / 4) ? "," : ".";
}

function headerNames(file: string, header: Row, rows: Row[], decimal: "." | ","): string[] {
  const isNumber = (cell: string) => "value" in readWord(cell, decimal);
  const positions = header.cells.every((cell, position) => cell === String(position));
  const numbers = header.cells.filter(isNumber).length;
  const fractions = header.cells.some((cell) => isNumber(cell) && cell.includes(decimal));
  const repeatsData =
    numbers > 0 &&
    header.cells.some(
      (cell, at) => !isNumber(cell) && cell !== "" && rows.some((row) => row.cells[at] === cell),
    );
  if (
    !positions &&
    (numbers === header.filled || repeatsData || (fractions && numbers >= header.filled - 1))
  ) {
    throw new BoostwoodError(
      `Line ${header.endLine} of ${file} looks like data, not column names. If the file has no header, set "header" to false (--no-header).`,
    );
  }
  const used = header.cells.findLastIndex((cell, at) => cell !== "" || rows.some((row) => row.cells[at])) + 1;
  const names = header.cells.slice(0, used).map((cell, position) => cell || `Unnamed: ${position}`);
  const seen = new Set<string>();
  for (const name of names) {
    if (seen.has(name))
      throw new BoostwoodError(`Two columns of ${file} are named ${quote(name)}. Rename one.`);
    seen.add(name);
  }
  return names;
}

/** Works out a file's layout from its first text. `complete` says that there is no more. */
export function detectLayout(file: string, text: string, complete: boolean, hasHeader: boolean): CsvLayout {
  const newline = /\r\n|\n|\r(?!\r*\n)/.exec(text)?.[0] === "\r" ? "\r" : "\n";
  const sample = chooseSample(text, newline, complete);
  if (sample.rows.length === 0) throw new BoostwoodError(`${file} is empty.`);
  if (sample.width > MAX_COLUMNS) throw new BoostwoodError(`${file} has more than ${MAX_COLUMNS} columns.`);
  const headerAt = hasHeader ? findHeader(sample) : -1;
  const rows = sample.rows.slice(headerAt + 1);
  const decimal = chooseDecimal(sample.separator, rows);
  const names = hasHeader
    ? headerNames(file, sample.rows[headerAt], rows, decimal)
    : positionNames(sample.width);
  const isText = (cell = "") => ["text", "code"].includes(readWord(cell, decimal).kind);
  const verbatim = names.map((_, position) => rows.some(({ cells }) => isText(cells[position])));
  return {
    separator: sample.separator,
    newline,
    decimal,
    names,
    verbatim,
    skippedLines: sample.rows[headerAt]?.endLine ?? 0,
  };
}
