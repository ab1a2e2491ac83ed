import type { ColumnType } from "../data/column-type.ts";
import { gatherNumbers, type LongColumn, typeOf } from "../data/long-column.ts";
import { ColumnNames } from "../data/names.ts";
import { cellAt, type Word } from "../data/raw-table.ts";
import { columnsOf, type StoredTable } from "../data/stored-table.ts";
import { BoostwoodError } from "../error.ts";
import type { Steps } from "../kernels/engine.ts";
import { checkOptions } from "../options/check.ts";
import { TABLE_OPTIONS } from "../options/data-table.ts";
import { FILE_OPTIONS } from "../options/file-table.ts";
import type { OptionsOf } from "../options/spec.ts";
import { RUN_OPTIONS } from "../options/table.ts";
import { withTable } from "./inspect.ts";
import type { FileOptions, Input } from "./sources.ts";

/** Numbers, categories or dates. A missing number is NaN, and any other missing cell null. */
export type Column = Float64Array | (Word | null)[] | (Date | null)[];

/** The options of `readTable`. */
export type ReadTableOptions = FileOptions & OptionsOf<typeof TABLE_OPTIONS>;

function* readCategories(long: LongColumn): Steps<Column> {
  const cells = new Array<Word | null>(long.rows);
  for (const { source, column, firstRow } of long.pieces()) {
    for (let row = 0; row < source.rows; row++) {
      const cell = cellAt(column, row);
      cells[firstRow + row] = typeof cell !== "number" ? cell : Number.isNaN(cell) ? null : String(cell);
    }
    yield;
  }
  return cells;
}

function* readValues(long: LongColumn, type: ColumnType): Steps<Column> {
  const values = yield* gatherNumbers(long, type);
  return type.type === "date"
    ? Array.from(values, (time) => (Number.isNaN(time) ? null : new Date(time)))
    : values;
}

function* readColumns(table: StoredTable, options: ReadTableOptions): Steps<Record<string, Column>> {
  if (table.sparse)
    throw new BoostwoodError(
      "A LibSVM file is sparse, and has no table of columns. Read it with Dataset.fromFile.",
    );
  const names = new ColumnNames(table.names);
  const [categorical, ignored] = (["categorical", "ignore"] as const).map((option) =>
    (options[option] ?? []).map((reference) => names.require(reference, `option "${option}"`)),
  );
  const entries: [string, Column][] = [];
  for (const [at, long] of columnsOf(table).entries()) {
    if (ignored.includes(at)) continue;
    const type = categorical.includes(at) ? undefined : yield* typeOf(long, options);
    entries.push([
      long.name,
      yield* type && type.type !== "category" ? readValues(long, type) : readCategories(long),
    ]);
  }
  return Object.fromEntries(entries);
}

/**
 * Reads files into memory as an object of columns, with the types that training would give them.
 *
 * @example
 * const { price, ...X } = await readTable("houses.csv");
 */
export async function readTable(input: Input, given: ReadTableOptions = {}): Promise<Record<string, Column>> {
  const options = checkOptions(given, { ...TABLE_OPTIONS, ...FILE_OPTIONS, ...RUN_OPTIONS });
  return withTable(input, options, (table) => readColumns(table, options));
}
