import { readNumbers } from "../data/column-reader.ts";
import { type ColumnType, inferType } from "../data/column-type.ts";
import { ColumnNames } from "../data/names.ts";
import { readAll } from "../data/raw-table.ts";
import { countCells } from "../data/schema.ts";
import { occupiedColumns } from "../data/sparse-features.ts";
import { checkOptions } from "../options/check.ts";
import { DATA_OPTIONS } from "../options/data-table.ts";
import { FILE_OPTIONS } from "../options/file-table.ts";
import { RUN_OPTIONS } from "../options/table.ts";
import { readFiles } from "./files.ts";
import type { FileOptions } from "./sources.ts";

/** How a file was read. */
export interface FileSummary {
  rows: number;
  columns: { name: string; type: ColumnType["type"]; missing: number }[];
  /** For a LibSVM file, how many numbered columns hold anything, and how many values they store. */
  sparse?: { columns: number; values: number };
}

/** The options of `inspectFile`. */
export type InspectOptions = FileOptions & { categorical?: (string | number)[] };

/** Reads a file as training would, and reports each column's type and missing values. */
export async function inspectFile(path: string, options: InspectOptions = {}): Promise<FileSummary> {
  const { categorical = [] } = checkOptions(options, {
    categorical: DATA_OPTIONS.categorical,
    ...FILE_OPTIONS,
    ...RUN_OPTIONS,
  });
  const table = await readFiles(path, categorical, options);
  const names = new ColumnNames(table.names);
  const declared = categorical.map((reference) => names.require(reference, `option "categorical"`));
  const columns = readAll(table).map((column, position) => {
    const type: ColumnType = declared.includes(position) ? { type: "category" } : inferType(table, column);
    const missing =
      type.type === "category"
        ? [...countCells(column, table.rows).values()].reduce((rest, count) => rest - count, table.rows)
        : readNumbers(table, column, type).reduce((count, value) => count + Number(Number.isNaN(value)), 0);
    return { name: column.name, type: type.type, missing };
  });
  if (!table.sparse) return { rows: table.rows, columns };
  return {
    rows: table.rows,
    columns,
    sparse: { columns: occupiedColumns(table.sparse).length, values: table.sparse.values.length },
  };
}
