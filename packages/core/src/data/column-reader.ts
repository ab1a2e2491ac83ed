import { BoostwoodError, quote } from "../error.ts";
import { describeWord, findDayFirst } from "./column-type.ts";
import { LevelIndex } from "./level-index.ts";
import { firstNumberRow, type RawColumn, type RowSource } from "./raw-table.ts";
import type { Feature, Label } from "./schema.ts";
import { readWord } from "./words.ts";

/** Gives a raw column's cells as numbers: values, milliseconds or places among levels. NaN is missing. */
export class ColumnReader {
  readonly column: RawColumn;
  readonly #wordValues: number[];
  readonly #levels?: LevelIndex;

  private constructor(column: RawColumn, wordValues: number[], levels?: LevelIndex) {
    this.column = column;
    this.#wordValues = wordValues;
    this.#levels = levels;
  }

  /** Reads cells as places among `levels`. */
  static ofLevels(source: RowSource, column: RawColumn, levels: readonly Label[]): ColumnReader {
    const index = LevelIndex.of(levels);
    return new ColumnReader(
      column,
      column.words.map((word) => index.find(word, source.decimal)),
      index,
    );
  }

  /** Reads cells as a feature's type, and refuses any that do not fit it. */
  static of(source: RowSource, column: RawColumn, feature: Omit<Feature, "name">): ColumnReader {
    if (feature.categories) return ColumnReader.ofLevels(source, column, feature.categories);
    const readings = column.words.map((word) => readWord(word, source.decimal));
    const dayFirst = feature.type === "date" && (feature.dayFirst ?? findDayFirst(source, column, readings));
    const values = readings.map((reading, index) => {
      if (reading.kind === "blank" || reading.kind === "missing") return NaN;
      if (feature.type === "number" && "value" in reading) return reading.value;
      if (feature.type === "date" && reading.kind === "date") {
        const time = dayFirst ? reading.dayFirst : reading.monthFirst;
        if (!Number.isNaN(time)) return time;
        throw new BoostwoodError(
          `${describeWord(source, column, index)}, which is no date with the ${dayFirst ? "day" : "month"} first, as in training. Write it as year-month-day.`,
        );
      }
      const cause = reading.kind === "decorated" ? `: it has ${reading.cause}` : "";
      throw new BoostwoodError(
        `${describeWord(source, column, index)}, which is not a plain ${feature.type}${cause}.`,
      );
    });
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
    return new ColumnReader(column, values);
  }

  /** Whether the column's numbers can be used as they lie. */
  get direct(): boolean {
    return !this.column.ids && !this.#levels;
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
    if (stride > 0) this.#levels?.findNumbers(out);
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
