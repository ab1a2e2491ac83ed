import type { Steps } from "../kernels/engine.ts";
import { readNumbers } from "./column-reader.ts";
import type { TypeHints } from "./column-type.ts";
import { LEAST_CELLS, listLevels, type Reason } from "./levels.ts";
import { type LongColumn, survey, typeOf } from "./long-column.ts";
import type { Feature } from "./schema.ts";

/** A column that was left out of the features, and why. */
export interface LeftOut {
  name: string;
  /** It is `new` if the model or data set of option `like` had no such column. */
  reason: Reason | "new";
}

/** What the caller has said about the columns. */
export interface Declared extends TypeHints {
  /** The names of those that are categories, and of those that are features whatever they look like. */
  categorical: Set<string>;
  included: Set<string>;
}

/** Such names as `id`, `Order ID`, `row_number` and `PassengerId`. */
const IDENTIFIER_NAMES = [
  /^(index|idx|key|row([ _-]?(id|no|num|number))?)$|(^|[^a-z])id$|^id[^a-z]/i,
  /[a-z]I[dD]$/,
];

/** A numbered column is judged by so many first rows, and a column of text is first asked after so many. */
const JUDGED_ROWS = { numbers: 1 << 20, text: 1 << 18 };

/** Whether a column of numbers is named as an identifier, and its numbers are whole and all different. */
function numbersRows(long: LongColumn): boolean {
  if (long.rows < LEAST_CELLS || !IDENTIFIER_NAMES.some((pattern) => pattern.test(long.name))) return false;
  const first = new Float64Array(Math.min(long.rows, JUDGED_ROWS.numbers));
  for (const { source, column, firstRow } of long.pieces()) {
    if (firstRow >= first.length) break;
    first.set(readNumbers(source, column).subarray(0, first.length - firstRow), firstRow);
  }
  return first.sort().every((value, at) => Number.isInteger(value) && value !== first[at - 1]);
}

/** Makes a feature of a column, unless it only tells the rows apart. */
export function* describeColumn(
  long: LongColumn,
  declared: Declared,
): Steps<Feature | (LeftOut & { reason: Reason })> {
  const { name } = long;
  const isCategory = declared.categorical.has(name);
  const mayDrop = !isCategory && !declared.included.has(name);
  // A long column of identifiers is known by its start, and the rest is never looked at.
  const startsAsText =
    mayDrop &&
    !long.plain &&
    long.rows > 2 * JUDGED_ROWS.text &&
    (yield* survey(long, declared, JUDGED_ROWS.text)).isText;
  const early = startsAsText ? yield* listLevels(long, true) : undefined;
  if (typeof early === "string") return { name, reason: early };
  const type = isCategory ? ({ type: "category" } as const) : yield* typeOf(long, declared);
  if (type.type !== "category")
    return mayDrop && type.type === "number" && numbersRows(long)
      ? { name, reason: "identifier" }
      : { name, ...type };
  const levels = early ?? (yield* listLevels(long, mayDrop));
  return typeof levels === "string" ? { name, reason: levels } : { name, ...type, categories: levels };
}
