import { BoostwoodError, quote } from "../error.ts";
import { applyRule, hasOwnRules, levelRule, numberRule } from "./cell-rules.ts";
import { describeWord, SET_DATE_ORDER, SET_DECIMAL, surveyColumn, UNCLEAR_NUMBER } from "./column-type.ts";
import { shownOrder } from "./dates.ts";
import { LevelIndex } from "./level-index.ts";
import { firstNumberRow, type RawColumn, type RawTable, type RowSource } from "./raw-table.ts";
import type { Feature, Label } from "./schema.ts";
import { type Reading, readWord } from "./words.ts";

/** NaN for a word that stands for no value. Any other does not belong in a column of this type. */
function missingValue(
  source: RowSource,
  column: RawColumn,
  index: number,
  { kind }: Reading,
  type: string,
): number {
  if (kind === "blank" || kind === "missing") return NaN;
  const isUnclear = kind === "unclear" && type === "number";
  const remedy = isUnclear ? SET_DECIMAL : `If it stands for no value, list it under option "missing"`;
  throw new BoostwoodError(
    `${describeWord(source, column, index)}, which is ${isUnclear ? UNCLEAR_NUMBER : `not a plain ${type}`}.${source.lines ? ` ${remedy}.` : ""}`,
  );
}

function numberValues(source: RowSource, column: RawColumn): number[] {
  let hasUnits = false;
  const values = column.words.map((word, index) => {
    const reading = readWord(word, source.decimal);
    if (!("value" in reading)) return missingValue(source, column, index, reading, "number");
    hasUnits ||= reading.unit !== undefined;
    return reading.value;
  });
  if (hasUnits) surveyColumn(source, column).checkUnits();
  return values;
}

/**
 * Whether the day comes first. A file's own order, which its first rows settle for all its blocks, outranks
 * that of training. Only a table that is no block of a file is asked for the order that it shows.
 */
function isDayFirst(source: RowSource, column: RawColumn, trained?: boolean): boolean | undefined {
  const { dialect } = source as Partial<RawTable>;
  if (dialect?.dateOrder) return dialect.dateOrder === "day-first";
  if (dialect || trained !== undefined) return trained;
  const readings = column.words.map((word) => readWord(word, source.decimal));
  const order = shownOrder(readings.filter((reading) => reading.kind === "date"));
  return order && order === "day-first";
}

function dateValues(source: RowSource, column: RawColumn, feature: Omit<Feature, "name">): number[] {
  let dayFirst: boolean | undefined;
  return column.words.map((word, index) => {
    const reading = readWord(word, source.decimal);
    if (reading.kind !== "date") return missingValue(source, column, index, reading, "date");
    if (reading.dayFirst === reading.monthFirst) return reading.dayFirst;
    dayFirst ??= isDayFirst(source, column, feature.dayFirst);
    const time = dayFirst === undefined ? NaN : dayFirst ? reading.dayFirst : reading.monthFirst;
    if (!Number.isNaN(time)) return time;
    const problem =
      Number.isNaN(reading.dayFirst) && Number.isNaN(reading.monthFirst)
        ? "which is not a date in the calendar"
        : dayFirst === undefined
          ? `and nothing settles whether the day or the month comes first. ${SET_DATE_ORDER}, or write year-month-day`
          : `which is no date with the ${dayFirst ? "day" : "month"} first, as ${dayFirst === feature.dayFirst ? "in training" : "in the other rows"}. ${SET_DATE_ORDER}, or write year-month-day`;
    throw new BoostwoodError(`${describeWord(source, column, index)}, ${problem}.`);
  });
}

function levelValues(source: RowSource, column: RawColumn, feature: Omit<Feature, "name">): number[] {
  const placeOf = levelRule(feature);
  return column.words.map((word, index) => {
    const place = placeOf(word, source.decimal);
    if (place !== undefined) return place;
    throw new BoostwoodError(
      `${describeWord(source, column, index)}, but the model's file has only codes for its categories. Give the codes, or load the model with their names in option "categories".`,
    );
  });
}

/** Gives a raw column's cells as numbers: values, milliseconds or places among levels. NaN is missing. */
export class ColumnReader {
  readonly column: RawColumn;
  readonly #wordValues: number[];
  /** Turns the column's numbers into values, in place. */
  readonly #convert?: (numbers: Float64Array) => void;

  private constructor(column: RawColumn, wordValues: number[], convert?: (numbers: Float64Array) => void) {
    this.column = column;
    this.#wordValues = wordValues;
    this.#convert = convert;
  }

  /** Reads cells as places among `levels`. */
  static ofLevels(source: RowSource, column: RawColumn, levels: readonly Label[]): ColumnReader {
    const index = LevelIndex.of(levels);
    return new ColumnReader(
      column,
      column.words.map((word) => index.find(word, source.decimal)),
      (numbers) => index.findNumbers(numbers),
    );
  }

  /** Reads cells as a feature's type, and refuses any that do not fit it. */
  static of(source: RowSource, column: RawColumn, feature: Omit<Feature, "name">): ColumnReader {
    if (feature.categories && !hasOwnRules(feature))
      return ColumnReader.ofLevels(source, column, feature.categories);
    const rule = numberRule(feature);
    const convert = rule && ((numbers: Float64Array) => applyRule(rule, numbers));
    if (feature.categories) return new ColumnReader(column, levelValues(source, column, feature), convert);
    const values =
      feature.type === "date" ? dateValues(source, column, feature) : numberValues(source, column);
    // A typed array has no other way to hold a date than as milliseconds.
    const row =
      (feature.type === "date") !== Boolean(column.dates) && !column.borrowed
        ? firstNumberRow(column, source.rows)
        : -1;
    if (row >= 0) {
      throw new BoostwoodError(
        `Column ${quote(column.name)} holds a ${column.dates ? "date" : "number"} at ${source.place(row)}, where a ${feature.type} is expected.`,
      );
    }
    return new ColumnReader(column, rule ? values.map(rule) : values, convert);
  }

  /** Whether the column's numbers can be used as they lie. */
  get direct(): boolean {
    return !this.column.ids && !this.#convert;
  }

  /** Fills `out` with the rows from `firstRow` on. */
  read(firstRow: number, out: Float64Array): Float64Array {
    const { numbers, stride, ids } = this.column;
    const start = this.column.offset + firstRow * stride;
    if (this.direct && stride === 1) {
      out.set(numbers.subarray(start, start + out.length));
      return out;
    }
    for (let row = 0; row < out.length; row++) out[row] = numbers[start + row * stride];
    if (stride > 0) this.#convert?.(out);
    for (let row = 0; ids && row < out.length; row++) {
      const id = ids[firstRow + row];
      if (id !== 0) out[row] = this.#wordValues[id - 1];
    }
    return out;
  }
}

/** A whole column as numbers. */
export function readNumbers(
  source: RowSource,
  column: RawColumn,
  type: Omit<Feature, "name"> = { type: "number" },
): Float64Array {
  return ColumnReader.of(source, column, type).read(0, new Float64Array(source.rows));
}
