import { readNumbers } from "../data/column-reader.ts";
import type { ColumnType } from "../data/column-type.ts";
import { describeColumn } from "../data/features.ts";
import type { Reason } from "../data/levels.ts";
import { type LongColumn, typeOf } from "../data/long-column.ts";
import { ColumnNames } from "../data/names.ts";
import type { RawTable } from "../data/raw-table.ts";
import { countCells } from "../data/schema.ts";
import { columnsOf, type StoredTable } from "../data/stored-table.ts";
import { listOccupied } from "../data/training-set.ts";
import type { Steps } from "../kernels/engine.ts";
import { total } from "../numeric/mean.ts";
import { checkOptions } from "../options/check.ts";
import { INSPECT_OPTIONS } from "../options/data-table.ts";
import { FILE_OPTIONS } from "../options/file-table.ts";
import type { OptionsOf } from "../options/spec.ts";
import { RUN_OPTIONS } from "../options/table.ts";
import { wishesOf } from "./ingest.ts";
import { budgetOf, limitedEngine } from "./job.ts";
import { loadTable } from "./prepared.ts";
import { finish } from "./runtime.ts";
import type { FileOptions, Input } from "./sources.ts";

/** How a file was read. */
export interface FileSummary {
  rows: number;
  /** `leftOut` is set for a column that would be no feature. */
  columns: { name: string; type: ColumnType["type"]; missing: number; leftOut?: Reason }[];
  /** For a LibSVM file, how many numbered columns hold anything, and how many values they store. */
  sparse?: { columns: number; values: number };
  /** With `dialects`, the format of each file and how it is written. */
  dialects?: ({ file: string } & RawTable["dialect"])[];
}

/** The options of `inspectFile`. */
export type InspectOptions = FileOptions & OptionsOf<typeof INSPECT_OPTIONS>;

function* countMissing(long: LongColumn, type: ColumnType): Steps<number> {
  let missing = 0;
  for (const { source, column } of long.pieces()) {
    if (type.type === "category")
      missing += source.rows - total([...countCells(column, source.rows).values()]);
    else for (const value of readNumbers(source, column, type)) missing += Number(Number.isNaN(value));
    yield;
  }
  return missing;
}

function* summarize(table: StoredTable, options: InspectOptions): Steps<FileSummary> {
  const names = new ColumnNames(table.names);
  const namesOf = (option: "categorical" | "include" | "ignore") =>
    new Set(
      (options[option] ?? []).map((reference) => table.names[names.require(reference, `option "${option}"`)]),
    );
  const declared = {
    categorical: namesOf("categorical"),
    included: namesOf("include"),
    dateOrder: options.dateOrder,
  };
  const summary: FileSummary = { rows: table.rows, columns: [] };
  namesOf("ignore");
  for (const long of columnsOf(table).filter((_, at) => table.catalog.columns[at].tickets)) {
    const found = yield* describeColumn(long, declared);
    const type =
      "type" in found ? { type: found.type, dayFirst: found.dayFirst } : yield* typeOf(long, declared);
    const column = { name: long.name, type: type.type, missing: yield* countMissing(long, type) };
    summary.columns.push("reason" in found ? { ...column, leftOut: found.reason } : column);
  }
  if (table.sparse) summary.sparse = { columns: listOccupied(table).length, values: table.sparse.cells };
  if (options.dialects)
    summary.dialects = table.catalog.sources.map(({ name, dialect }) => ({ file: name, ...dialect }));
  return summary;
}

/** Reads files, and gives what `use` makes of their table. */
export async function withTable<Result>(
  input: Input,
  options: InspectOptions,
  use: (table: StoredTable) => Steps<Result>,
): Promise<Result> {
  const engine = limitedEngine(options, budgetOf(options));
  try {
    const { table } = await loadTable(engine, input, { ...wishesOf(options), check: undefined }, options);
    return await finish(engine, use(table), options);
  } finally {
    engine.store.close();
  }
}

/** Reads files as training would, and reports each column's type and missing values. */
export async function inspectFile(input: Input, given: InspectOptions = {}): Promise<FileSummary> {
  const options = checkOptions(given, { ...INSPECT_OPTIONS, ...FILE_OPTIONS, ...RUN_OPTIONS });
  return withTable(input, options, (table) => summarize(table, options));
}
