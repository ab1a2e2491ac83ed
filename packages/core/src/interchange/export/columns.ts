import { type Feature, MAX_LEVELS, type Schema } from "../../data/schema.ts";
import { BoostwoodError } from "../../error.ts";

/** Where an exported model takes a feature, and how. */
export interface ExportedColumn {
  /** Its name in the exported model. */
  name: string;
  /** Its place in a row, counted from 0. */
  position: number;
  type: Feature["type"];
  /** A category's levels. */
  categories?: string[];
  /** The number that stands for each of those in a matrix. */
  codes?: number[];
}

/** The matrix that an exported model takes. */
export interface Layout {
  /** One for each of the model's features. */
  columns: ExportedColumn[];
  width: number;
  /** Whether the columns have names other than their positions. */
  named: boolean;
}

/** The libraries keep something for every column, occupied or not. */
const MAX_WIDTH = 2 ** 24;

/** Whether a level is a whole number, spelled as JavaScript would. */
function isWhole(level: string): boolean {
  return Number.isSafeInteger(Number(level)) && String(Number(level)) === level;
}

/**
 * Levels that are small whole numbers stand for themselves, so that the matrix which suits Boostwood suits the
 * export. An imported model keeps its library's codes.
 */
function levelsOf(
  { categories: all, other, codes }: Feature,
  isImported: boolean,
): Pick<ExportedColumn, "categories" | "codes"> {
  if (!all) return {};
  const categories = all.slice(0, other);
  const isCode = (level: string) => isWhole(level) && Number(level) >= 0 && Number(level) <= MAX_LEVELS;
  const ownCodes = codes ? !codes.named : !isImported && categories.every(isCode);
  return { categories, codes: categories.map((level, place) => (ownCodes ? Number(level) : place)) };
}

/** A model's features as columns. Those of a sparse table keep their positions, with the empty ones between. */
export function columnsOf({ features, sparse, imported }: Schema): ExportedColumn[] {
  return features.map((feature, place) => ({
    name: feature.name,
    position: sparse ? Number(feature.name) : place,
    type: feature.type,
    ...levelsOf(feature, Boolean(imported)),
  }));
}

/** The number of columns in a row. */
export function widthOf({ sparse }: Schema, columns: ExportedColumn[]): number {
  return columns.reduce((most, { position }) => Math.max(most, position + 1), sparse?.width ?? 0);
}

/** Replaces what a format forbids in a name by underscores, and adds more of them until the name is unique. */
function rename(columns: ExportedColumn[], forbidden: RegExp): void {
  const taken = new Set(columns.map(({ name }) => name));
  for (const column of columns) {
    let name = column.name.replace(forbidden, "_") || "_";
    if (name === column.name) continue;
    while (taken.has(name)) name += "_";
    taken.add(name);
    column.name = name;
  }
}

/** Lays a model's features out as a matrix. `forbidden` matches each character that a name may not hold. */
export function layoutOf(schema: Schema, forbidden?: RegExp): Layout {
  const columns = columnsOf(schema);
  const width = widthOf(schema, columns);
  if (!(width <= MAX_WIDTH)) {
    throw new BoostwoodError(
      `Cannot export a model of ${width} columns in this format, whose limit is ${MAX_WIDTH}. Use the format js.`,
    );
  }
  const named = schema.imported?.named ?? columns.some(({ name, position }) => name !== String(position));
  if (forbidden) rename(columns, forbidden);
  return { columns, width, named };
}

/** Something for each position of a row, from its column if it has one. */
export function byPosition<Item>(
  { columns, width }: Layout,
  item: (column: ExportedColumn | undefined, position: number) => Item,
): Item[] {
  const occupied = new Map(columns.map((column) => [column.position, column]));
  return Array.from({ length: width }, (_, position) => item(occupied.get(position), position));
}

/** A category's levels in the order of their codes, as pandas would hold them: numbers if all are whole. */
export function levelsByCode({ categories = [], codes = [] }: ExportedColumn): string[] | number[] {
  if (!categories.every(isWhole)) return categories;
  const levels = categories.map(Number);
  if (levels.some((level, place) => level !== codes[place])) return levels;
  return Array.from(
    { length: levels.reduce((most, code) => Math.max(most, code + 1), 0) },
    (_, code) => code,
  );
}
