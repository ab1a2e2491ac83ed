import { BoostwoodError, quote } from "../error.ts";
import type { Steps } from "../kernels/engine.ts";
import { findRow, load, type Values, valueAt } from "../storage/values.ts";
import type { ColumnType, TypeHints } from "./column-type.ts";
import type { KeptRows } from "./kept-rows.ts";
import { type LongColumn, numbersOf, typeOf, wholeColumn } from "./long-column.ts";
import type { ColumnNames, ColumnReference } from "./names.ts";
import { readAll, selectRows } from "./raw-table.ts";
import { columnsOf, type LongTable } from "./stored-table.ts";
import { columnOf, isList, openTable, rowSource } from "./tables.ts";

/** Weights outside this range could overflow or vanish in the gain formula. */
const WEIGHT_RANGE = [1e-50, 1e50];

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

/** The one or more columns of a role. `kept` says which rows of the values that it gives the table still has. */
export function readRole(
  table: LongTable,
  names: ColumnNames,
  option: string,
  given: RoleSource,
  kept?: KeptRows,
): LongColumn[] {
  const named = namedColumns(option, given);
  if (named) {
    if (table.sparse && table.names.length === 0)
      throw new BoostwoodError(
        `A sparse matrix holds only features. Give option "${option === "target" ? "labels" : option}" a value for each row.`,
      );
    return columnsOf(
      table,
      named.map((reference) => names.require(reference, `option "${option}"`)),
    );
  }
  const own = isList(given) && !isList(given[0]) ? undefined : openTable(given);
  const rows = own?.rows ?? (given as ArrayLike<unknown>).length;
  if (rows !== (kept?.of ?? table.rows))
    throw new BoostwoodError(
      `Option "${option}" has ${rows} values, but the table has ${kept?.of ?? table.rows} rows.`,
    );
  if (own?.names.length === 0) throw new BoostwoodError(`Option "${option}" has no column.`);
  const source = { ...rowSource(table.rows), place: table.place };
  return (own ? readAll(own) : [columnOf(option, given as ArrayLike<unknown>)]).map((column) =>
    wholeColumn(source, kept ? selectRows(column, load(kept.rows)) : column),
  );
}

/** A column as numbers, none of which may be faulty. */
function readChecked(
  long: LongColumn,
  role: string,
  isFaulty: (value: number) => boolean,
  advice: string,
  type?: ColumnType,
): Values {
  const values = numbersOf(long, type);
  const row = findRow(values, isFaulty);
  if (row < 0) return values;
  const value = valueAt(values, row);
  const shown = Number.isNaN(value) && role !== "weight" ? "missing" : value;
  throw new BoostwoodError(`The ${role} ${quote(long.name)} is ${shown} at ${long.place(row)}.${advice}`);
}

/** A column as offsets. */
export function readOffsets(long: LongColumn): Values {
  return readChecked(
    long,
    "offset",
    (value) => !(Math.abs(value) <= 1e100),
    " Every row needs a finite one.",
  );
}

/** A column as weights. */
export function readWeights(long: LongColumn): Values {
  const [least, most] = WEIGHT_RANGE;
  const isFaulty = (weight: number) => weight !== 0 && !(weight >= least && weight <= most);
  const weights = readChecked(long, "weight", isFaulty, ` A weight must be 0, or from ${least} to ${most}.`);
  if (findRow(weights, Boolean) < 0)
    throw new BoostwoodError(`The weight ${quote(long.name)} is 0 in every row.`);
  return weights;
}

/** A column of numbers or dates as times. */
export function* readTimes(long: LongColumn, hints: TypeHints): Steps<Values> {
  const type = yield* typeOf(long, hints);
  return readChecked(long, "time", Number.isNaN, "", type.type === "date" ? type : undefined);
}
