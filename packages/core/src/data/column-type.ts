import { BoostwoodError, quote } from "../error.ts";
import {
  firstNumberRow,
  firstRowOf,
  numberAt,
  numberRows,
  type RawColumn,
  type RowSource,
} from "./raw-table.ts";
import { type Reading, readWord } from "./words.ts";

/** How a column's cells are understood. */
export interface ColumnType {
  type: "number" | "category" | "date";
  /** For dates such as 03/04/2024, whether the day comes first. */
  dayFirst?: boolean;
}

/** A few numbers among words, as in "1", "2", "more", are categories too. */
const FEW_NUMBERS = 16;

/** How many rows hold each word. */
export function countWords(column: RawColumn): Uint32Array {
  if (!column.wordCounts) {
    const counts = new Uint32Array(column.words.length + 1);
    const { ids = new Uint32Array(0) } = column;
    for (let row = 0; row < ids.length; row++) counts[ids[row]]++;
    column.wordCounts = counts.subarray(1);
  }
  return column.wordCounts;
}

/** The start of a message about one word of a column. */
export function describeWord(source: RowSource, column: RawColumn, index: number): string {
  return `Column ${quote(column.name)} holds ${quote(column.words[index])} at ${source.place(firstRowOf(column, index))}`;
}

function refuse(source: RowSource, column: RawColumn, index: number, problem: string): never {
  throw new BoostwoodError(
    `${describeWord(source, column, index)}, ${problem}. Correct it, or list the column under "categorical" (--categorical) or "ignore" (--ignore).`,
  );
}

/** The cells of a column that are numbers, however they are spelled. */
function surveyNumbers(source: RowSource, column: RawColumn, readings: Reading[], counts: Uint32Array) {
  // Counting stops once the numbers outnumber the words, which is all that the caller asks.
  const distinct = new Set<number>();
  const survey = { cells: 0, distinct, allWhole: true };
  const add = (value: number, cells: number) => {
    survey.cells += cells;
    survey.allWhole &&= Number.isInteger(value);
    if (distinct.size <= readings.length + FEW_NUMBERS) distinct.add(value);
  };
  for (let row = 0; row < numberRows(column, source.rows); row++) {
    const value = numberAt(column, row);
    if (!Number.isNaN(value)) add(value, 1);
  }
  readings.forEach((reading, index) => {
    if (reading.kind === "number" || reading.kind === "code") add(reading.value, counts[index]);
  });
  return survey;
}

/** Whether a column's dates put the day first, or nothing if the order makes no difference. */
export function findDayFirst(source: RowSource, column: RawColumn, readings: Reading[]): boolean | undefined {
  const find = (test: (dayFirst: number, monthFirst: number) => boolean) =>
    readings.findIndex((reading) => reading.kind === "date" && test(reading.dayFirst, reading.monthFirst));
  const impossible = find((dayFirst, monthFirst) => Number.isNaN(dayFirst) && Number.isNaN(monthFirst));
  if (impossible >= 0) refuse(source, column, impossible, "which is not a date in the calendar");
  const notDayFirst = find((dayFirst) => Number.isNaN(dayFirst));
  const notMonthFirst = find((_, monthFirst) => Number.isNaN(monthFirst));
  if (notDayFirst >= 0 && notMonthFirst >= 0) {
    refuse(
      source,
      column,
      Math.max(notDayFirst, notMonthFirst),
      "but earlier dates put the day and month the other way round",
    );
  }
  if (notDayFirst >= 0 || notMonthFirst >= 0) return notMonthFirst >= 0;
  const unsettled = find((dayFirst, monthFirst) => dayFirst !== monthFirst);
  if (unsettled >= 0)
    refuse(
      source,
      column,
      unsettled,
      "and no date in it shows whether the day or the month comes first; year-month-day would",
    );
  return undefined;
}

/** Decides a column's type from all its cells, or says why that cannot be done safely. */
export function inferType(source: RowSource, column: RawColumn): ColumnType {
  if (column.words.length === 0) return { type: column.dates ? "date" : "number" };
  const readings = column.words.map((word) => readWord(word, source.decimal));
  const first = (kind: Reading["kind"]) => readings.findIndex((reading) => reading.kind === kind);
  const has = (kind: Reading["kind"]) => first(kind) >= 0;
  const counts = countWords(column);
  const cellsOf = (...kinds: Reading["kind"][]) =>
    counts.reduce((sum, count, index) => (kinds.includes(readings[index].kind) ? sum + count : sum), 0);

  if (has("text")) {
    const numbers = surveyNumbers(source, column, readings, counts);
    const distinctTexts = readings.filter((reading) => reading.kind === "text").length;
    const mostlyText = cellsOf("text", "boolean") >= numbers.cells + cellsOf("date", "decorated");
    if (mostlyText && numbers.distinct.size <= Math.max(FEW_NUMBERS, distinctTexts))
      return { type: "category" };
    refuse(
      source,
      column,
      first("text"),
      `among ${column.dates || cellsOf("date") > numbers.cells ? "dates" : "numbers"}`,
    );
  }
  const decorated = readings[first("decorated")];
  if (decorated?.kind === "decorated")
    refuse(source, column, first("decorated"), `a number with ${decorated.cause}`);
  if (has("date") || column.dates) {
    const stray = readings.findIndex((reading) => "value" in reading);
    if (stray >= 0) refuse(source, column, stray, "among dates");
    if (!column.dates && firstNumberRow(column, source.rows) >= 0)
      refuse(source, column, first("date"), "among numbers");
    return { type: "date", dayFirst: findDayFirst(source, column, readings) };
  }
  const isCodes = has("code") && surveyNumbers(source, column, readings, counts).allWhole;
  return { type: isCodes ? "category" : "number" };
}

/** Whether a column is mostly text, yet holds numbers whose spelling was not kept. */
export function isTextWithNumbers(source: RowSource, column: RawColumn): boolean {
  if (!column.words.some((word) => readWord(word, source.decimal).kind === "text")) return false;
  let numbers = 0;
  for (let row = 0; row < numberRows(column, source.rows); row++)
    numbers += Number(!Number.isNaN(numberAt(column, row)));
  return numbers > 0 && numbers <= countWords(column).reduce((sum, count) => sum + count);
}
