// The ways to say which columns are meant.

import { isPlain } from "../contract/params.ts";
import { BoostwoodError, ColumnNames, isList, quote, satisfying } from "../core.ts";
import { holdsCategories, isMixed } from "../data/content.ts";
import type { Frame } from "../data/frame.ts";
import { where } from "../data/lists.ts";

/** Names, positions (from the end if negative), a flag for each column, or all those that hold numbers or that hold categories. */
export type Columns =
  | string
  | number
  | ArrayLike<string>
  | ArrayLike<number>
  | ArrayLike<boolean>
  | { type: "number" | "category" };

const isOne = (value: unknown) => typeof value === "string" || Number.isInteger(value);

/** A parameter that is one of those. */
export const columns = satisfying<Columns>(
  (value) =>
    isOne(value) ||
    (isList(value) &&
      [isOne, (own: unknown) => typeof own === "boolean"].some((test) => Array.from(value).every(test))) ||
    (isPlain(value) && (value.type === "number" || value.type === "category")),
  `a name or a position, a list of those, a list of flags, or { type: "number" } or { type: "category" }`,
);

/** The positions of the columns that `owner` wants. */
export function placesOf(wanted: Columns, frame: Frame, owner: string): number[] {
  const { width, parts } = frame;
  const { content, names } = parts;
  if (typeof wanted === "object" && "type" in wanted)
    return where(
      width,
      (at) =>
        (isMixed(content) && holdsCategories(content.cells[at], frame.rows)) === (wanted.type === "category"),
    );
  const list = typeof wanted === "object" ? Array.from<string | number | boolean>(wanted) : [wanted];
  if (typeof list[0] === "boolean") {
    if (list.length === width) return where(width, (at) => list[at] === true);
    throw new BoostwoodError(`${owner} has ${list.length} flags, but the table has ${width} columns.`);
  }
  const index = names && new ColumnNames(names);
  return list.map((own) => {
    if (typeof own === "string" && index) return index.require(own, owner);
    if (typeof own === "number" && own >= -width && own < width) return (own + width) % width;
    throw new BoostwoodError(
      `${owner} needs column ${quote(own)}, but the table has ${width} columns${names ? "" : " without names"}.`,
    );
  });
}
