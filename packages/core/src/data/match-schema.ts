import { BoostwoodError, quote } from "../error.ts";
import { FeatureBlocks } from "./blocks.ts";
import { ColumnReader } from "./column-reader.ts";
import { ColumnNames } from "./names.ts";
import { ColumnBuilder, type RawTable } from "./raw-table.ts";
import type { Schema } from "./schema.ts";

/** A table with no names must be as wide as the features, or the training table with or without its target. */
function namesByWidth(schema: Schema, width: number): string[] {
  const layouts = [
    schema.features.map((feature) => feature.name),
    schema.columns,
    schema.columns.filter((name) => name !== schema.target),
  ];
  const names = layouts.find((layout) => layout.length === width);
  if (!names)
    throw new BoostwoodError(
      `The table has ${width} columns, but the model takes ${schema.features.length}.`,
    );
  return names;
}

function findFeatures(schema: Schema, table: RawTable): number[] {
  const names = table.layout === "positions" ? namesByWidth(schema, table.names.length) : table.names;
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
export function matchSchema(schema: Schema, table: RawTable): FeatureBlocks {
  if (table.rows === 0 && table.names.length === 0) return new FeatureBlocks(0, []);
  const positions = findFeatures(schema, table);
  const found = table.read(positions.filter((position) => position >= 0));
  let next = 0;
  const readers = schema.features.map((feature, at) => {
    const column = positions[at] >= 0 ? found[next++] : new ColumnBuilder(feature.name, table.rows).column;
    if (column.firstAbsent !== undefined && !feature.missing) {
      throw new BoostwoodError(
        `Column ${quote(feature.name)} is absent from ${table.place(column.firstAbsent)}, and was never missing in training. Give it a value, or null.`,
      );
    }
    return ColumnReader.of(table, column, feature);
  });
  return new FeatureBlocks(table.rows, readers);
}
