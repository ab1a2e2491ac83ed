import type { Steps } from "../kernels/engine.ts";
import { FeatureBlocks, type FeatureReader } from "./blocks.ts";
import { applyRule, numberRule } from "./cell-rules.ts";
import type { Inputs } from "./inputs.ts";
import { findFeatures, matchSchema, sparseFeaturesOf } from "./match-schema.ts";
import { tableOf } from "./raw-table.ts";
import type { Feature, Schema } from "./schema.ts";
import { isCrowded } from "./sparse-features.ts";
import { joinSparseRows } from "./sparse-table.ts";
import { type LongTable, StoredTable } from "./stored-table.ts";
import { TableWriter } from "./table-writer.ts";
import { rowSource } from "./tables.ts";

/** A sparse cell's column and value, as they are read, joined and then renumbered. */
const BYTES_PER_SPARSE_CELL = 28;

const BLANK: FeatureReader = { read: (_, out) => out.fill(NaN) };

/** Spreads a sparse table into dense blocks, if enough of its cells are stored. */
function* spreadIfCrowded(schema: Schema, table: StoredTable): Steps<StoredTable | undefined> {
  const names = schema.features.map(({ name }) => name);
  let stored = 0;
  for (const part of table.sparseParts()) {
    stored += sparseFeaturesOf(schema, part).table.columns.length;
    yield;
  }
  if (!isCrowded(stored, table.rows * names.length)) return undefined;
  const writer = new TableWriter(table);
  writer.startSource("");
  for (const part of table.sparseParts()) {
    const sparse = sparseFeaturesOf(schema, part);
    writer.add(tableOf(rowSource(sparse.rows), "columns", sparse.spread(names)));
    yield;
  }
  return writer.finish(table.place);
}

function* matchSparse(
  schema: Schema,
  table: StoredTable,
  { cells, width }: { cells: number; width?: number },
): Steps<Inputs> {
  const { store } = table.shelf;
  const all = table.rows * schema.features.length;
  const dense =
    8 * all > store.budget / 4 && isCrowded(cells, all) && (yield* spreadIfCrowded(schema, table));
  if (dense) return yield* matchLong({ ...schema, columns: dense.names }, dense);
  store.requireMemory(
    BYTES_PER_SPARSE_CELL * cells,
    "Sparse data with fewer than one cell in eight stored",
    "use fewer rows",
  );
  const sparse = { ...joinSparseRows([...table.sparseParts()]), width };
  return matchSchema(schema, {
    ...tableOf({ ...rowSource(table.rows), place: table.place }, "columns", []),
    sparse,
  });
}

/** A table keeps its columns of numbers as they are for every model, so one model's rule is applied on the way out. */
function* storedReader(table: StoredTable, position: number, feature: Feature): Steps<FeatureReader> {
  const rule = !feature.categories && numberRule(feature);
  if (!rule) return yield* table.reader(position, feature, true);
  const plain = yield* table.reader(position, { ...feature, missingRange: undefined }, true);
  return { read: (firstRow, out) => applyRule(rule, plain.read(firstRow, out)) };
}

/** Finds a schema's features in a table of any length, and checks their cells. */
export function* matchLong(schema: Schema, table: LongTable): Steps<Inputs> {
  if (!(table instanceof StoredTable)) return matchSchema(schema, table);
  if (table.sparse) return yield* matchSparse(schema, table, table.sparse);
  const readers: FeatureReader[] = [];
  for (const [at, position] of findFeatures(schema, table).entries())
    readers.push(position < 0 ? BLANK : yield* storedReader(table, position, schema.features[at]));
  return new FeatureBlocks(table.rows, readers);
}
