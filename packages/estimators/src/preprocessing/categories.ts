// What the encoders share: each column's categories, and each cell's place among them.

import { either, label, listOf, optional, param } from "../contract/params.ts";
import {
  BoostwoodError,
  cellAt,
  choice,
  countCells,
  type Label,
  LevelIndex,
  quote,
  type RawColumn,
  total,
} from "../core.ts";
import { toColumns } from "../data/content.ts";
import type { Frame } from "../data/frame.ts";
import { compareLabels } from "../data/labels.ts";

/** One column's categories. Null stands for a missing cell. */
export type Categories = (Label | null)[];

/** The parameter that gives them, or has them found. */
export const CATEGORIES = {
  categories: param(either(choice("auto"), listOf(listOf(optional(label)))), "auto"),
};

function categoryAt(column: RawColumn, row: number): Label | null {
  const cell = cellAt(column, row);
  return Number.isNaN(cell) ? null : cell;
}

function categoriesIn(column: RawColumn, rows: number): Categories {
  const counts = countCells(column, rows);
  return [...[...counts.keys()].sort(compareLabels), ...(total([...counts.values()]) < rows ? [null] : [])];
}

/** Those of every column: as they are given, or else in rising order with any missing one last. */
export function categoriesOf(frame: Frame, given: "auto" | ArrayLike<ArrayLike<Label | null>>): Categories[] {
  if (given === "auto")
    return toColumns(frame.parts.content).map((column) => categoriesIn(column, frame.rows));
  const lists = Array.from(given, (own) => Array.from(own, (value) => (Number.isNaN(value) ? null : value)));
  if (lists.length !== frame.width || lists.some((own) => new Set(own).size < own.length))
    throw new BoostwoodError(
      `Option "categories" must have a list for each of ${frame.width} columns, with no category twice.`,
    );
  return lists;
}

/** Finds a category's place, or -1. One that is spelled otherwise, such as "7" for 7, is found too. */
function finderOf(categories: Categories): (category: Label | null) => number {
  const places = new Map(categories.map((category, place) => [category, place]));
  const present = categories.filter((category) => category !== null);
  let index: ReturnType<typeof LevelIndex.of> | undefined;
  return (category) => {
    const place = places.get(category);
    if (place !== undefined || category === null) return place ?? -1;
    index ??= LevelIndex.of(present);
    return places.get(present[index.find(category)]) ?? -1;
  };
}

const finders = new WeakMap<Categories, ReturnType<typeof finderOf>>();

/** Row by row, each cell's place among its column's categories. `unknown` gives that of any other, or refuses it. */
export function placeCells(
  frame: Frame,
  all: Categories[],
  unknown: (category: Label | null) => number | undefined,
  advice: string,
): Float64Array {
  const { rows, width } = frame;
  const places = new Float64Array(rows * width);
  for (const [at, column] of toColumns(frame.parts.content).entries()) {
    const find = finders.get(all[at]) ?? finderOf(all[at]);
    finders.set(all[at], find);
    for (let row = 0; row < rows; row++) {
      const category = categoryAt(column, row);
      const found = find(category);
      const place = found < 0 ? unknown(category) : found;
      if (place === undefined) {
        const problem = category === null ? "has no value" : `has the unknown category ${quote(category)}`;
        throw new BoostwoodError(
          `${frame.columnName(at)} ${problem} at ${frame.place(row)}. Set option "handleUnknown" to ${advice}.`,
        );
      }
      places[row * width + at] = place;
    }
  }
  return places;
}
