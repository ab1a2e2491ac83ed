import { type ColumnType, countWords } from "./column-type.ts";
import { numberAt, numberRows, type RawColumn, type Word } from "./raw-table.ts";

/** A class, as the training data gave it. */
export type Label = Word | number;

/** The libraries whose models can be imported. */
export const LIBRARIES = ["xgboost", "lightgbm"] as const;

/** One of those. */
export type Library = (typeof LIBRARIES)[number];

/** One input of a model. */
export interface Feature extends ColumnType {
  name: string;
  /** A category column's levels: sorted, or in an imported model's own order. Any other value counts as missing. */
  categories?: string[];
  /** Whether training met missing values in it. */
  missing?: boolean;
  /** Numbers from the first of these to the second count as missing. */
  missingRange?: [number, number];
  /** The place of a level that stands for all unknown values, which then do not count as missing. */
  other?: number;
  /**
   * Set if numbers are another library's codes, and are made whole by its rule. A code is a level's place
   * if the levels are `named`. Otherwise the levels are the codes themselves, and text is refused.
   */
  codes?: { rule: Library; named: boolean };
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
  /**
   * Set if the features are those of an imported model. A sparse table then holds them by position, and its absent
   * cells mean what they do in that library. Unless the features are `named`, so may a table with any header.
   */
  imported?: { library: Library; named: boolean };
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

/** What an absent cell of a sparse table means to a model: 0 or NaN. */
export function absentValue({ sparse, imported }: Schema): number {
  return (sparse ? sparse.absent === "missing" : imported?.library === "xgboost") ? NaN : 0;
}

/** The names of the features that are categories. */
export function categoryNames(features: Feature[]): string[] {
  return features.filter((feature) => feature.categories).map((feature) => feature.name);
}
