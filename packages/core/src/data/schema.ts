import { type ColumnType, countWords } from "./column-type.ts";
import { numberAt, numberRows, type RawColumn, type Word } from "./raw-table.ts";

/** A class, as the training data gave it. */
export type Label = Word | number;

/** One input of a model. */
export interface Feature extends ColumnType {
  name: string;
  /** A category column's levels, sorted. Any other value counts as missing. */
  categories?: string[];
  /** Whether training met missing values in it. */
  missing?: boolean;
}

/** What a model knows about its data. */
export interface Schema {
  /** Every column of the training table, in order. */
  columns: string[];
  features: Feature[];
  /** The column that held the target, if one did. */
  target?: string;
  /** The names of the targets, if there were several. */
  targets?: string[];
  /** Set if training rows had offsets: the columns that held them, or none if they were given as values. */
  offset?: string[];
  /** Set if the training table was sparse. The features are then its occupied columns, named by position. */
  sparse?: { absent: "zero" | "missing"; width?: number };
  /** A classifier's classes, in the order of its probabilities. */
  classes?: Label[];
  /** With two classes, the place in `classes` of the positive one. */
  positive?: number;
}

/** The most levels that a category column keeps: with missing, they fill two bytes. */
export const MAX_LEVELS = 65535;

/** Most classes and numbered categories are whole numbers below this, which an array finds faster than a map. */
export const SMALL_CODES = 1024;

/** Whether a number is such a code. */
export function isSmallCode(value: number): boolean {
  return value >= 0 && (value & (SMALL_CODES - 1)) === value;
}

/** How many rows hold each distinct cell: the words, then the numbers. */
export function countCells(column: RawColumn, rows: number, limit = Infinity): Map<Label, number> {
  const counts = countWords(column);
  const cells = new Map<Label, number>();
  column.words.forEach((word, index) => {
    cells.set(word, (cells.get(word) ?? 0) + counts[index]);
  });
  const codes = new Uint32Array(SMALL_CODES);
  for (let row = 0; row < numberRows(column, rows); row++) {
    const value = numberAt(column, row);
    if (isSmallCode(value)) codes[value | 0]++;
    else if (!Number.isNaN(value) && cells.set(value, (cells.get(value) ?? 0) + 1).size > limit) break;
  }
  for (let code = 0; code < SMALL_CODES; code++) if (codes[code] > 0) cells.set(code, codes[code]);
  return cells;
}

/** The names of the features that are categories. */
export function categoryNames(features: Feature[]): string[] {
  return features.filter((feature) => feature.categories).map((feature) => feature.name);
}
