import { finishSync } from "../kernels/engine.ts";
import { bytesOf, type Range } from "../storage/ranges.ts";
import { load, read, type Values, valueAt } from "../storage/values.ts";
import { joinShares } from "./join-shares.ts";
import { type RawTable, selectRows } from "./raw-table.ts";
import { selectSparseRows } from "./sparse-table.ts";
import { type LongTable, StoredTable } from "./stored-table.ts";
import { TableWriter } from "./table-writer.ts";

/** The rows of a table that are left once those of weight 0 are dropped. */
export interface KeptRows {
  /** The table's number for each of them. */
  rows: Values<Uint32Array>;
  /** How many rows the table had. */
  of: number;
}

/** The rising positions of the weights that are not 0, counted from `first`. */
export function listWeighted(weights: Float64Array, first = 0): Uint32Array {
  const rows = new Uint32Array(weights.length);
  let count = 0;
  for (let row = 0; row < weights.length; row++) if (weights[row] !== 0) rows[count++] = first + row;
  return rows.subarray(0, count);
}

/** Some rows of a table that is in memory. */
export function selectTableRows(table: RawTable, rows: Uint32Array): RawTable {
  return {
    ...table,
    rows: rows.length,
    place: (row) => table.place(rows[row]),
    sparse: table.sparse && selectSparseRows(table.sparse, rows),
    read: (positions) => table.read(positions).map((column) => selectRows(column, rows)),
  };
}

/** A table without its rows of weight 0. */
export function dropWeightless(table: LongTable, weights: Values, kept: KeptRows): LongTable {
  if (!(table instanceof StoredTable)) return selectTableRows(table, load(kept.rows));
  const { columns, sources } = table.catalog;
  const { cluster, own: held } = table.share;
  const wanted = () => (position: number) => Boolean(columns[position].tickets);
  const writer = new TableWriter(table, wanted);
  let [first] = held;
  const next = (rows: number): Range => {
    first += rows;
    return [first - rows, first];
  };
  writer.startSource("");
  for (const block of table.blocks())
    writer.add(selectTableRows(block, listWeighted(read(weights, next(block.rows)))));
  const local = writer.finish();
  const common = () => (position: number) => !columns[position].spread;
  const joined = cluster.size > 1 ? finishSync(joinShares(cluster, local, wanted, common)) : local;
  const { catalog } = joined;
  catalog.sources = sources;
  first = 0;
  catalog.sparse = table.sparse && { ...table.sparse, parts: [] };
  for (const part of table.sparseParts()) {
    const own = selectSparseRows(part, listWeighted(read(weights, next(part.starts.length - 1))));
    catalog.sparse?.parts.push(
      [own.starts, own.columns, own.values].map((array) => table.shelf.put(bytesOf(array))),
    );
  }
  return new StoredTable(catalog, joined, (row) => table.place(valueAt(kept.rows, row)));
}
