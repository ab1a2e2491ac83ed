import { positionNames } from "../data/tables.ts";
import { readWord } from "../data/words.ts";
import { BoostwoodError, quote } from "../error.ts";
import type { CsvSettings } from "./csv-layout.ts";
import { isValue, type Row, type Sample, TOP_ROWS } from "./csv-sample.ts";

/** Where a table starts among a file's first rows. */
export interface TableStart {
  names: string[];
  /** The row of names, if there is one. */
  header?: Row;
  /** The rows of data. */
  rows: Row[];
  /** The lines before them. */
  skippedLines: number;
}

/** Fewer rows say too little about a column that they leave empty. */
const TELLING_ROWS = 10;
/** These first columns are enough to tell names from data. */
const TELLING_COLUMNS = 200;

const isText = (cell = "") => readWord(cell, ".").kind === "text";
const isSetApart = (rows: Row[], at: number) => rows[at + 1]?.startLine > rows[at].endLine;
const isRule = ({ cells }: Row) => cells.every((cell) => /^(?:[-=:+ ]{3,})?$/.test(cell));

/** The columns in which the sample's last rows are mostly numbers or dates. */
function valueColumns({ rows, width }: Sample): number[] {
  const last = rows
    .slice(rows.length >> 1)
    .filter(({ cells }) => cells.length === width)
    .slice(-9);
  return Array.from({ length: Math.min(width, TELLING_COLUMNS) }, (_, at) => at).filter(
    (at) => last.filter(({ cells }) => isValue(cells[at])).length > last.length / 2,
  );
}

/** A title is a row above the header that fills far fewer cells than the table has columns. */
function findHeader(sample: Sample): number {
  const { rows, width } = sample;
  const used = Math.min(width, Math.max(...rows.map(({ filled }) => filled)));
  // A saved index has no name.
  const named = ({ cells, filled }: Row) => filled + Number(cells[0] === "" && cells.length === width);
  const isTitle = (row: Row, at: number) => {
    const setApart = row.cells.length !== width && (row.cells[0].startsWith("#") || isSetApart(rows, at));
    return used > 1 && (named(row) <= 1 || named(row) < used / 2 || setApart);
  };
  const first = Math.max(
    0,
    rows.findIndex((row, at) => !isTitle(row, at)),
  );
  const values = valueColumns(sample);
  const isFull = (row: Row) => row.cells.length === width && named(row) >= used;
  const isData = ({ cells }: Row) =>
    cells.length === width && values.filter((at) => isValue(cells[at])).length > values.length / 2;

  // Details of an export and names of groups fill more cells. The names follow them, just above the data.
  const data = rows.slice(0, TOP_ROWS).findIndex((row, at) => at > first && isData(row));
  const names = rows[data - 1];
  if (data <= first + 1 || !isFull(names) || !values.every((at) => isText(names.cells[at]))) return first;
  const above = rows.slice(first, data - 1);
  const areSparse = !above.some(isFull) && (values.length > 1 || rows[first].cells.length !== width);
  return !above.some(isData) && (areSparse || (isSetApart(rows, data - 2) && !isSetApart(rows, data - 1)))
    ? data - 1
    : first;
}

/** With no header to go by, a title is only what cannot be a row of data. */
function findFirstData(sample: Sample): number {
  const { rows, width } = sample;
  const values = valueColumns(sample);
  const isTitle = ({ cells, filled }: Row, at: number) => {
    const setApart = isSetApart(rows, at);
    if (width === 1 || !isText(cells[0])) return false;
    if (cells.length === width) return filled === 1 && (setApart || values[0] === 0);
    return filled === 1 || setApart || cells[0].startsWith("#");
  };
  return Math.max(
    0,
    rows.findIndex((row, at) => !isTitle(row, at)),
  );
}

function looksLikeData({ cells, filled }: Row, rows: Row[]): boolean {
  if (cells.every((cell, position) => cell === String(position))) return false;
  const kindOf = (cell = "") => readWord(cell, ".").kind;
  const numbers = cells.filter(
    (cell) => kindOf(cell) !== "date" && (isValue(cell) || kindOf(cell) === "boolean"),
  );
  // Dates name the columns of a wide table, but not a column of dates.
  const dated = cells.some((cell, at) => kindOf(cell) === "date" && kindOf(rows[0]?.cells[at]) === "date");
  const repeats = (cell: string, at: number) => isText(cell) && rows.some((row) => row.cells[at] === cell);
  return (
    dated ||
    numbers.length === filled ||
    (numbers.length > 0 && cells.some(repeats)) ||
    (numbers.length >= filled - 1 && numbers.some((cell) => /[.,]/.test(cell)))
  );
}

/** Whether a row has words, and no number, where the others have numbers. */
function looksLikeUnits({ cells }: Row, sample: Sample): boolean {
  const found = valueColumns(sample).map((at) => cells[at]);
  return found.length > 1 && found.some(isText) && !found.some(isValue);
}

function headerNames(file: string, header: Row, rows: Row[]): string[] {
  const used = header.cells.findLastIndex((cell, at) => cell !== "" || rows.some((row) => row.cells[at])) + 1;
  const names = header.cells.slice(0, used).map((cell, position) => cell || `Unnamed: ${position}`);
  const seen = new Set<string>();
  for (const name of names) {
    if (seen.has(name.normalize()))
      throw new BoostwoodError(`Two columns of ${file} are named ${quote(name)}. Rename one.`);
    seen.add(name.normalize());
  }
  return names;
}

/** Whether a row says the names again, as where files were joined. `cell` gives its cells by position. */
export function repeatsNames(header: string[], cell: (position: number) => unknown): boolean {
  return header.length > 1 && header.every((name, position) => String(cell(position)).trim() === name);
}

function withoutHeader(sample: Sample, { skipRows, fields }: CsvSettings): TableStart {
  const rows = sample.rows.slice(skipRows === undefined ? findFirstData(sample) : 0);
  const filled = Math.max(...rows.map(({ cells }) => cells.findLastIndex((cell) => cell !== "") + 1));
  const width = fields ?? (rows.length < TELLING_ROWS ? sample.width : Math.min(sample.width, filled));
  return { names: positionNames(width), rows, skippedLines: rows[0].startLine };
}

/** Finds a table's names and its first row of data, or says which option must. */
export function findTableStart(file: string, sample: Sample, settings: CsvSettings): TableStart {
  if (settings.header === false) return withoutHeader(sample, settings);
  const { skipRows, headerRows } = settings;
  const at = skipRows === undefined ? findHeader(sample) : 0;
  const header = sample.rows[at];
  let last = Math.min(at + (headerRows ?? 1), sample.rows.length) - 1;
  if (headerRows === undefined && sample.rows[last + 1] && isRule(sample.rows[last + 1])) last++;
  const rows = sample.rows
    .slice(last + 1)
    .filter(({ cells }) => !repeatsNames(header.cells, (at) => cells[at]));
  const lineOf = ({ startLine }: Row) => `Line ${(skipRows ?? 0) + startLine + 1} of ${file}`;
  if (headerRows === undefined && looksLikeData(header, rows)) {
    throw new BoostwoodError(
      `${lineOf(header)} looks like data, not column names. If the file has no header, set "header" to false (--no-header). If these are the names, set option "headerRows" to 1.`,
    );
  }
  if (headerRows === undefined && rows.length > 2 && looksLikeUnits(rows[0], sample)) {
    throw new BoostwoodError(
      `${lineOf(rows[0])} has words where the other rows have numbers. If it holds units, set option "headerRows" to 2; if it holds the names, set option "skipRows" to ${(skipRows ?? 0) + rows[0].startLine}; if it is data, set option "headerRows" to 1.`,
    );
  }
  return { names: headerNames(file, header, rows), header, rows, skippedLines: sample.rows[last].endLine };
}
