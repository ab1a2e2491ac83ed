import type { Steps } from "../kernels/engine.ts";
import type { Typed } from "../storage/ranges.ts";
import type { Values } from "../storage/values.ts";
import { ColumnReader, readNumbers } from "./column-reader.ts";
import { type ColumnType, type TypeHints, TypeSurvey } from "./column-type.ts";
import { cellAt, type RawColumn, type RowSource, type Word } from "./raw-table.ts";
import type { Feature } from "./schema.ts";

/** Some consecutive rows of a column, counted from 0. */
export interface Piece {
  source: RowSource;
  column: RawColumn;
  firstRow: number;
}

/** A column that may be longer than memory. */
export interface LongColumn {
  name: string;
  rows: number;
  /** Whether it holds nothing but numbers and blanks. */
  plain: boolean;
  place(row: number): string;
  /** Its pieces, from the one that holds `firstRow` on. */
  pieces(firstRow?: number): Iterable<Piece>;
  /** Joins what `read` makes of each piece. */
  gather<T extends Typed>(read: (piece: Piece) => T): Values<T>;
}

/** A column that is all in one piece. */
export function wholeColumn(source: RowSource, column: RawColumn): LongColumn {
  const piece = { source, column, firstRow: 0 };
  return {
    name: column.name,
    rows: source.rows,
    plain: column.words.length === 0 && !column.dates,
    place: source.place,
    pieces: () => [piece],
    gather: (read) => read(piece),
  };
}

/** The word or number in a row. */
export function cellOf(long: LongColumn, row: number): Word | number {
  const [{ column, firstRow }] = long.pieces(row);
  return cellAt(column, row - firstRow);
}

/** A whole column as numbers. */
export function numbersOf(long: LongColumn, type?: ColumnType): Values {
  return long.gather(({ source, column }) => readNumbers(source, column, type));
}

/** The same in memory, with categories as their places. */
export function* gatherNumbers(long: LongColumn, type?: Omit<Feature, "name">): Steps<Float64Array> {
  const values = new Float64Array(long.rows);
  for (const { source, column, firstRow } of long.pieces()) {
    ColumnReader.of(source, column, type ?? { type: "number" }).read(
      0,
      values.subarray(firstRow, firstRow + source.rows),
    );
    yield;
  }
  return values;
}

/** Looks at every cell of a column, or at its first `rows`. */
export function* survey(long: LongColumn, hints?: TypeHints, rows = long.rows): Steps<TypeSurvey> {
  const found = new TypeSurvey(hints);
  for (const { source, column, firstRow } of long.pieces()) {
    if (firstRow >= rows) break;
    found.add(source, column);
    yield;
  }
  return found;
}

/** Decides a column's type, or says why that cannot be done safely. */
export function* typeOf(long: LongColumn, hints?: TypeHints): Steps<ColumnType> {
  return long.plain ? { type: "number" } : (yield* survey(long, hints)).finish();
}
