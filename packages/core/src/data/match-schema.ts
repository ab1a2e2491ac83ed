import { BoostwoodError, quote } from "../error.ts";
import { FeatureBlocks } from "./blocks.ts";
import { ColumnReader } from "./column-reader.ts";
import type { Inputs } from "./inputs.ts";
import { ColumnNames } from "./names.ts";
import { ColumnBuilder, type RawTable } from "./raw-table.ts";
import { absentValue, type Schema } from "./schema.ts";
import { SparseFeatures } from "./sparse-features.ts";
import { applySparseRules } from "./sparse-rules.ts";
import type { SparseCells } from "./sparse-table.ts";
import type { LongTable } from "./stored-table.ts";
import { namesByOrder } from "./unnamed-columns.ts";

function widthError(width: number, expected: number): BoostwoodError {
  return new BoostwoodError(`The table has ${width} columns, but the model takes ${expected}.`);
}

/** A table with no names must be as wide as the features, or the training table with or without its target. */
function namesByWidth(schema: Schema, width: number): string[] {
  const layouts = [
    schema.features.map((feature) => feature.name),
    schema.columns,
    schema.columns.filter((name) => name !== schema.target && !schema.targets?.includes(name)),
  ];
  const names = layouts.find((layout) => layout.length === width);
  if (!names) throw widthError(width, schema.features.length);
  return names;
}

/** The names that a table's columns have for the schema. */
export function columnNames(schema: Schema, table: LongTable): string[] {
  const { layout, names, sparse } = table;
  if (schema.imported?.named === false && !sparse) return namesByOrder(schema, table);
  if (layout !== "positions" || sparse) return names;
  if (!schema.sparse) return namesByWidth(schema, names.length);
  if (names.length !== (schema.sparse.width ?? names.length))
    throw widthError(names.length, schema.sparse.width as number);
  return names;
}

function findSparseFeatures(schema: Schema, { width }: Pick<SparseCells, "width">): number[] {
  const { features, sparse } = schema;
  if (width === undefined && schema.imported && !sparse) return [...features.keys()];
  if (width !== undefined && !sparse) {
    const names = new ColumnNames(namesByWidth(schema, width));
    return features.map(({ name }) => names.find(name));
  }
  if (width !== undefined && width !== (sparse?.width ?? width))
    throw widthError(width, sparse?.width as number);
  const named = features.find(({ name }) => !/^\d+$/.test(name));
  if (named)
    throw new BoostwoodError(
      `The model needs the column ${quote(named.name)}, but sparse columns have only numbers.`,
    );
  return features.map(({ name }) => Number(name));
}

/** The features among some sparse cells. */
export function sparseFeaturesOf(schema: Schema, cells: SparseCells): SparseFeatures {
  return new SparseFeatures(cells, findSparseFeatures(schema, cells), absentValue(schema));
}

function matchSparse(schema: Schema, table: RawTable, cells: SparseCells): Inputs {
  const { features } = schema;
  const sparse = sparseFeaturesOf(schema, cells);
  // Only trees that are walked take categories from sparse rows; training and linear models need them dense.
  const staysSparse = !sparse.crowded && (schema.imported || features.every(({ categories }) => !categories));
  const ruled = staysSparse && applySparseRules(features, sparse);
  if (ruled) return ruled;
  const columns = sparse.spread(features.map(({ name }) => name));
  return new FeatureBlocks(
    table.rows,
    columns.map((column, at) =>
      ColumnReader.of(table, column, features[at].type === "date" ? { type: "number" } : features[at]),
    ),
  );
}

/** The position of each feature, or -1 for one that records may leave out. */
export function findFeatures(schema: Schema, table: LongTable): number[] {
  const names = columnNames(schema, table);
  const index = new ColumnNames(names);
  return schema.features.map(({ name, missing }) => {
    const position = index.find(name);
    // A column that differs only in case may be another of the training table's, and must not stand in.
    const taken = position >= 0 && names[position] !== name && schema.columns.includes(names[position]);
    if (position >= 0 && !taken) return position;
    if (table.layout === "records" && missing) return -1;
    const others = taken ? new ColumnNames(names.filter((other) => !schema.columns.includes(other))) : index;
    return others.require(name, "the model");
  });
}

/** Finds a model's features in a table and checks their cells. */
export function matchSchema(schema: Schema, table: RawTable): Inputs {
  if (table.sparse) return matchSparse(schema, table, table.sparse);
  if (table.rows === 0 && table.names.length === 0) return new FeatureBlocks(0, []);
  const positions = findFeatures(schema, table);
  const found = table.read(positions.filter((position) => position >= 0));
  let next = 0;
  const readers = schema.features.map((feature, at) => {
    const column = positions[at] >= 0 ? found[next++] : new ColumnBuilder(feature.name, table.rows).column;
    if (column.firstAbsent !== undefined && !feature.missing) {
      const why = schema.imported ? "is not known to have been" : "was never";
      throw new BoostwoodError(
        `Column ${quote(feature.name)} is absent from ${table.place(column.firstAbsent)}, and ${why} missing in training. Give it a value, or null.`,
      );
    }
    return ColumnReader.of(table, column, feature);
  });
  return new FeatureBlocks(table.rows, readers);
}
