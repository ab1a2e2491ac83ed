import { BoostwoodError, quote } from "../error.ts";
import { readNumbers } from "./column-reader.ts";
import type { ColumnNames, ColumnReference } from "./names.ts";
import type { RawColumn, RawTable, RowSource } from "./raw-table.ts";
import { columnOf, isList, openTable } from "./tables.ts";

/** How an option gives a role: as columns, as a value or an array for each row, or as an object of columns. */
export type RoleSource = ColumnReference | ArrayLike<unknown> | Record<string, ArrayLike<unknown>>;

/** The columns that an option names, or nothing if it gives the values themselves. */
export function namedColumns(option: string, given: RoleSource): ColumnReference[] | undefined {
  if (typeof given !== "object") return [given];
  const isNames =
    option === "target" ||
    (option === "offset" &&
      Array.isArray(given) &&
      given.length > 0 &&
      given.every((item) => typeof item === "string" && Number.isNaN(Number(item))));
  return isNames ? (given as ColumnReference[]) : undefined;
}

/** Reads the one or more columns of a role. */
export function readRole(
  table: RawTable,
  names: ColumnNames,
  option: string,
  given: RoleSource,
): RawColumn[] {
  const named = namedColumns(option, given);
  if (named) {
    if (table.sparse && table.names.length === 0)
      throw new BoostwoodError(
        `A sparse matrix holds only features. Give option "${option === "target" ? "labels" : option}" a value for each row.`,
      );
    return table.read(named.map((reference) => names.require(reference, `option "${option}"`)));
  }
  const own = isList(given) && !isList(given[0]) ? undefined : openTable(given);
  const rows = own?.rows ?? (given as ArrayLike<unknown>).length;
  if (rows !== table.rows)
    throw new BoostwoodError(`Option "${option}" has ${rows} values, but the table has ${table.rows} rows.`);
  if (own?.names.length === 0) throw new BoostwoodError(`Option "${option}" has no column.`);
  return own ? own.read([...own.names.keys()]) : [columnOf(option, given as ArrayLike<unknown>)];
}

/** Offsets, one whole column after another. */
export function readOffsets(source: RowSource, columns: RawColumn[]): Float64Array {
  const offsets = new Float64Array(source.rows * columns.length);
  for (const [at, column] of columns.entries()) {
    const values = readNumbers(source, column);
    const row = values.findIndex((value) => !(Math.abs(value) <= 1e100));
    if (row >= 0)
      throw new BoostwoodError(
        `The offset ${quote(column.name)} is ${Number.isNaN(values[row]) ? "missing" : values[row]} at ${source.place(row)}. Every row needs a finite one.`,
      );
    offsets.set(values, at * source.rows);
  }
  return offsets;
}
