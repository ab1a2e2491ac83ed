import { BoostwoodError, quote } from "../error.ts";
import type { DateOrder, DateReading } from "./dates.ts";
import { DistinctCount } from "./distinct-count.ts";
import {
  firstRowOf,
  mixedDatesError,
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

/** What the caller knows about a column that its cells may not show. */
export interface TypeHints {
  dateOrder?: DateOrder;
}

/** A few numbers among words, as in "1", "2", "more", are categories too. */
const FEW_NUMBERS = 16;

/** What is said of a number such as `1,234`. */
export const UNCLEAR_NUMBER = "a number with a thousands separator or another decimal mark";
/** What settles such a number. */
export const SET_DECIMAL = `Set option "decimal" to the file's decimal mark`;
/** What settles a date such as `3/4/2024`. */
export const SET_DATE_ORDER = `Set option "dateOrder" to day-first or month-first`;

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

/** The kinds of cell whose first one a message may have to name. */
type Sign =
  | "text"
  | "unclear"
  | "code"
  | "boolean"
  | "percent"
  | "otherCurrency"
  | "date"
  | "clock"
  | "impossible"
  | "lookalike"
  | "onlyDayFirst"
  | "onlyMonthFirst"
  | "eitherOrder"
  | "dotted";

/** Where a kind of cell was first met. */
interface Sighting {
  row: number;
  said: string;
  inFile: boolean;
}

function dateSign({ dayFirst, monthFirst, form }: DateReading): Sign | undefined {
  if (dayFirst === monthFirst) return form === "dotted" ? "dotted" : undefined;
  if (Number.isNaN(dayFirst) && Number.isNaN(monthFirst))
    return form && form !== "dotted" ? "lookalike" : "impossible";
  if (form === "unsure") return "eitherOrder";
  return Number.isNaN(monthFirst)
    ? "onlyDayFirst"
    : Number.isNaN(dayFirst)
      ? "onlyMonthFirst"
      : "eitherOrder";
}

/** Decides a column's type from its consecutive pieces, in bounded memory and wherever they are cut. */
export class TypeSurvey {
  readonly #dateOrder?: DateOrder;
  readonly #first: Partial<Record<Sign, Sighting>> = {};
  readonly #distinctNumbers = new DistinctCount();
  readonly #distinctTexts = new DistinctCount();
  /** How many cells there are of each kind. `parsed` numbers and `instants` did not come as words. */
  readonly #cells = {
    parsed: 0,
    instants: 0,
    number: 0,
    code: 0,
    boolean: 0,
    text: 0,
    date: 0,
    unclear: 0,
    blank: 0,
    missing: 0,
  };
  #name = "";
  #measures = 0;
  #looseDates = 0;
  #rows = 0;
  #allWhole = true;
  /** Whether any number but 0 has no percent sign. */
  #bare = false;
  #currency?: string;

  constructor(hints: TypeHints = {}) {
    this.#dateOrder = hints.dateOrder;
  }

  /** Takes in the next piece, and keeps no reference to it. */
  add(source: RowSource, column: RawColumn): void {
    this.#addNumbers(column, numberRows(column, source.rows));
    if (column.words.length > 0) this.#addWords(source, column);
    this.#rows += source.rows;
  }

  /** Whether text fills at least half of the cells so far that hold anything. */
  get isText(): boolean {
    const { parsed, instants, number, code, boolean, text, date, unclear } = this.#cells;
    // One 2019-20 shows that 2010-11 is a season too.
    const loose = this.#first.lookalike ? this.#looseDates : 0;
    return (
      text + loose > 0 && text + loose + boolean >= parsed + instants + number + code + unclear + date - loose
    );
  }

  /** Whether the column looks like categories, yet holds numbers whose spelling was not kept. */
  get lostSpelling(): boolean {
    return this.#cells.parsed > 0 && (this.isText || (this.#cells.code > 0 && this.#allWhole));
  }

  /** The type, or an error that says why none is safe. */
  finish(): ColumnType {
    const { text, lookalike, unclear, date, clock, code } = this.#first;
    const cells = this.#cells;
    const numbers = cells.parsed + cells.number + cells.code;
    const stray = text ?? lookalike;
    if (stray) {
      const texts = this.#distinctTexts.count;
      if (!this.isText || this.#distinctNumbers.count > Math.max(FEW_NUMBERS, texts)) {
        const among = cells.instants + cells.date > numbers + cells.unclear ? "dates" : "numbers";
        refuse(stray, `among ${among}`, `If it stands for no value, list it under option "missing"`, true);
      }
      if (this.#measures === cells.text && cells.text > 0 && texts > 2 * FEW_NUMBERS)
        refuse(stray, "a number with a unit or a mark, like all its text");
      return { type: "category" };
    }
    if (unclear) refuse(unclear, UNCLEAR_NUMBER, SET_DECIMAL, true);
    if (date || clock || cells.instants > 0) return this.#finishDates(numbers);
    this.checkUnits();
    return { type: code && this.#allWhole ? "category" : "number" };
  }

  /** Refuses numbers that are not all in one unit. */
  checkUnits(): void {
    const { percent, otherCurrency } = this.#first;
    if (percent && this.#bare) refuse(percent, "but other numbers in it have no percent sign");
    if (otherCurrency) refuse(otherCurrency, "but earlier amounts have another currency sign");
  }

  #finishDates(numbers: number): ColumnType {
    const { date, clock, boolean, impossible, onlyDayFirst, onlyMonthFirst, eitherOrder, dotted } =
      this.#first;
    const spelled = date ?? clock;
    if (boolean) refuse(boolean, "among dates");
    if (numbers > 0) {
      if (spelled) refuse(spelled, "among numbers");
      throw mixedDatesError(this.#name);
    }
    if (clock && (date || this.#cells.instants > 0)) refuse(clock, "a time of day among dates");
    if (impossible) refuse(impossible, "which is not a date in the calendar");
    if (onlyDayFirst && onlyMonthFirst) {
      const later = onlyDayFirst.row > onlyMonthFirst.row ? onlyDayFirst : onlyMonthFirst;
      refuse(later, "but earlier dates put the day and month the other way round");
    }
    if (this.#dateOrder) {
      const dayFirst = this.#dateOrder === "day-first";
      const contrary = dayFirst ? onlyMonthFirst : (onlyDayFirst ?? dotted);
      if (contrary) refuse(contrary, `which is not ${this.#dateOrder}, as option "dateOrder" says`);
      return { type: "date", dayFirst };
    }
    if (onlyDayFirst || onlyMonthFirst) return { type: "date", dayFirst: Boolean(onlyDayFirst) };
    if (eitherOrder)
      refuse(eitherOrder, "and no date in it shows whether the day or the month comes first", SET_DATE_ORDER);
    return { type: "date" };
  }

  #addNumbers(column: RawColumn, rows: number): void {
    const { numbers, offset, stride } = column;
    const distinct = this.#distinctNumbers;
    this.#name = column.name;
    let cells = 0;
    let row = 0;
    // Nothing but the count is left to learn once the numbers are many and not all whole.
    for (; row < rows && !(distinct.full && !this.#allWhole && this.#bare); row++) {
      const value = numberAt(column, row);
      if (Number.isNaN(value)) continue;
      cells++;
      this.#addNumber(value, true);
    }
    for (let at = offset + row * stride; row < rows; row++, at += stride)
      if (!Number.isNaN(numbers[at])) cells++;
    this.#cells[column.dates ? "instants" : "parsed"] += cells;
  }

  #addNumber(value: number, bare: boolean): void {
    if (!this.#distinctNumbers.full) this.#distinctNumbers.addNumber(value);
    if (!Number.isInteger(value)) this.#allWhole = false;
    if (bare && value !== 0) this.#bare = true;
  }

  #addWords(source: RowSource, column: RawColumn): void {
    const { words } = column;
    const counts = countWords(column);
    let index = 0;
    const note = (sign: Sign) => {
      this.#first[sign] ??= {
        row: this.#rows + firstRowOf(column, index),
        said: describeWord(source, column, index),
        inFile: source.place(0).startsWith("line"),
      };
    };
    for (; index < words.length; index++) {
      const reading = readWord(words[index], source.decimal);
      this.#cells[reading.kind] += counts[index];
      this.#addReading(reading, String(words[index]), counts[index], note);
    }
  }

  #addReading(reading: Reading, word: string, cells: number, note: (sign: Sign) => void): void {
    if (reading.kind === "date") {
      note(reading.form === "clock" ? "clock" : "date");
      const sign = dateSign(reading);
      if (sign) note(sign);
      if (!reading.form || reading.form === "dotted") return;
      this.#looseDates += cells;
      if (sign === "lookalike") this.#distinctTexts.addText(word.trim());
    } else if (reading.kind === "text") {
      note("text");
      this.#distinctTexts.addText(word.trim());
      if (reading.measure) this.#measures += cells;
    } else if (reading.kind === "number" || reading.kind === "code") {
      const { kind, value, unit } = reading;
      this.#addNumber(value, unit !== "%");
      if (kind === "code") note("code");
      if (unit === "%") note("percent");
      else if (unit) this.#currency ??= unit;
      if (unit && unit !== "%" && unit !== this.#currency) note("otherCurrency");
    } else if (reading.kind === "boolean" || reading.kind === "unclear") note(reading.kind);
  }
}

function refuse({ said, inFile }: Sighting, problem: string, remedy?: string, onlyInFiles = false): never {
  const first = remedy && (inFile || !onlyInFiles) ? `${remedy}. Otherwise correct` : "Correct";
  throw new BoostwoodError(
    `${said}, ${problem}. ${first} it, or list the column under "categorical" (--categorical) or "ignore" (--ignore).`,
  );
}

/** The survey of a column that is all in one piece. */
export function surveyColumn(source: RowSource, column: RawColumn): TypeSurvey {
  const survey = new TypeSurvey();
  survey.add(source, column);
  return survey;
}
