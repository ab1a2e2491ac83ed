import { readWord } from "../data/words.ts";
import { CSV_STATUS, RecordReader } from "../kernels/csv-records.ts";
import { MAX_COLUMNS, SEPARATORS } from "../options/csv-table.ts";

const SAMPLE_ROWS = 200;
/** Titles and names are looked for in this many rows. */
export const TOP_ROWS = 30;

/** One of a file's first rows that hold anything. */
export interface Row {
  cells: string[];
  filled: number;
  /** The lines before this row, and up to its end. */
  startLine: number;
  endLine: number;
}

/** A file's first rows, as one separator splits them. */
export interface Sample {
  /** One mark, or one or two spaces for runs of at least that many. */
  separator: string;
  rows: Row[];
  /** The commonest number of cells in a row, and how many rows have it. */
  width: number;
  agreeing: number;
  /** The lines before a quote that the text does not close. */
  openLine?: number;
}

/** Whether a cell is a number or a date under some convention, which is all that can be asked this early. */
export function isValue(cell = ""): boolean {
  return /\d/.test(cell) && !["text", "missing"].includes(readWord(cell, ".").kind);
}

/** A separator as the parser takes it. */
export function separatorCodes(separator: string): { separator: number; gap: number } {
  return { separator: separator.charCodeAt(0), gap: separator.length };
}

function sampleWith(text: string, separator: string): Sample {
  const records = new RecordReader(text, separatorCodes(separator));
  const rows: Row[] = [];
  const widths = new Map<number, number>();
  let openLine: number | undefined;
  while (!records.done && rows.length < SAMPLE_ROWS) {
    const startLine = records.lines;
    const cells = records.next(MAX_COLUMNS + 1).map((cell) => cell.trim());
    if (records.status === CSV_STATUS.openQuote) {
      openLine = startLine;
      break;
    }
    const filled = cells.filter((cell) => cell !== "").length;
    const row = { cells, filled, startLine, endLine: records.lines };
    if (cells.length > MAX_COLUMNS + 1)
      return { separator, rows: [row], width: cells.length, agreeing: rows.length + 1 };
    if (filled === 0) continue;
    rows.push(row);
    widths.set(cells.length, (widths.get(cells.length) ?? 0) + 1);
  }
  const [width, agreeing] = [...widths].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [0, 0];
  return { separator, rows, width, agreeing, openLine };
}

/** A share and not a count, because the wrong separator makes many rows of one with a quoted line end. */
function agreement({ agreeing, rows }: Sample): number {
  return agreeing / rows.length;
}

/** The share of the last rows' cells that are numbers or dates. */
function valueShare({ rows }: Sample): number {
  const cells = rows.slice(-20).flatMap((row) => row.cells.slice(0, 50).filter((cell) => cell !== ""));
  return cells.filter(isValue).length / Math.max(1, cells.length);
}

/** Spaces are also found inside values, so they separate only where the result looks like a table. */
function isSpacedTable(sample: Sample, marked: Sample | undefined): boolean {
  const { rows, width, agreeing, separator } = sample;
  const top = rows.slice(0, TOP_ROWS).filter(({ cells }) => cells.length === width);
  const followsWord = width === 2 && rows[0].cells.length === 1;
  if (top[0] !== rows[0] && (followsWord || !top.some(({ cells }) => !cells.some(isValue)))) return false;
  if (marked) {
    // The other separator may be a mark inside numbers, or inside values under a header that lacks it.
    const cells = rows.slice(-20).flatMap((row) => row.cells);
    const inNumbers = cells.every((cell) => !cell.includes(marked.separator) || isValue(cell));
    const isUnanimous = agreeing === rows.length && marked.rows[0].cells.length === 1;
    return (
      (inNumbers || isUnanimous) &&
      agreement(sample) >= agreement(marked) &&
      valueShare(sample) > valueShare(marked)
    );
  }
  const isOneDate = ({ cells }: Row) => readWord(cells.join(" "), ".").kind === "date";
  if (rows.slice(-3).some(isOneDate)) return false;
  return (
    agreeing >= rows.length / 2 &&
    (separator.length > 1 || valueShare(sample) > 0 || (agreeing === rows.length && width > 2))
  );
}

/** Whether commas split only the numbers under one name, and so are their decimal marks. */
function isOneColumn({ separator, rows: [header, ...rows] }: Sample): boolean {
  const isNumber = ({ cells }: Row) => cells.length <= 2 && cells.every((cell) => /^-?[\d.]+$/.test(cell));
  return separator === "," && header.cells.length === 1 && !isNumber(header) && rows.every(isNumber);
}

/** Splits a file's first lines with the given separator, or with the one under which most rows agree. */
export function takeSample(text: string, given: string | undefined, hasHeader: boolean): Sample {
  const stated = given ?? /^"?sep=([\t,;|:~^])/i.exec(text)?.[1];
  if (stated) return sampleWith(text, SEPARATORS[stated as keyof typeof SEPARATORS] ?? stated);
  const samples = Object.values(SEPARATORS)
    .filter((separator) => separator === "," || text.includes(separator))
    .map((separator) => sampleWith(text, separator));
  // The sort is stable, and a comma is the likeliest mark to turn up inside the cells of another dialect.
  const splitting = samples.filter(({ width }) => width > 1).sort((a, b) => agreement(b) - agreement(a));
  const isMark = ({ separator }: Sample) => separator[0] !== " ";
  const marked = splitting.find(isMark);
  if (hasHeader && marked && isOneColumn(marked)) return sampleWith(text, ";");
  return (
    splitting.find((sample) => !isMark(sample) && isSpacedTable(sample, marked)) ??
    marked ??
    samples.find((sample) => isMark(sample) && sample.rows[0]?.cells.length > 1) ??
    (samples.find(({ separator }) => separator === ",") as Sample)
  );
}
