import { BoostwoodError, quote } from "../error.ts";
import { ColumnBuilder, mixedDatesError, type RawColumn, type RowSource } from "./raw-table.ts";

/** Says where a row is. */
export type Place = RowSource["place"];

/** The place of a row of a table in memory. */
export const rowNumber: Place = (row) => `row ${row}`;

/** The error for a cell that is no single value. `what` describes it. */
export function unfitCell(name: string, what: string, place: string): BoostwoodError {
  return new BoostwoodError(
    `Column ${quote(name)} holds ${what} at ${place}. Use a number, text, a boolean or a valid Date, or leave the column out with "ignore" (--ignore).`,
  );
}

/** Collects JavaScript values into a column. */
export class CellCollector extends ColumnBuilder {
  readonly #place: Place;
  #dates = 0;

  constructor(name: string, numbers: Float64Array, place: Place) {
    super(name, numbers.length, numbers);
    this.#place = place;
  }

  set(row: number, cell: unknown): void {
    const { column } = this;
    if (typeof cell === "number") column.numbers[row] = cell;
    else if (cell === null || cell === undefined || cell === "") column.numbers[row] = NaN;
    else if (typeof cell === "string" || typeof cell === "boolean" || typeof cell === "bigint")
      this.setWord(row, cell);
    else if (Object.prototype.toString.call(cell) === "[object Date]" && !Number.isNaN(Number(cell))) {
      column.numbers[row] = Number(cell);
      this.#dates++;
    } else throw unfitCell(column.name, quote(cell), this.#place(row));
  }

  finish(): RawColumn {
    const { column } = this;
    if (this.#dates === 0) return column;
    if (column.numbers.filter((value) => !Number.isNaN(value)).length > this.#dates) {
      throw mixedDatesError(column.name);
    }
    return { ...column, dates: true };
  }
}
