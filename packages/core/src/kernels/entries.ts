import { weightOf } from "../numeric/mean.ts";
import type { Entries } from "./layouts.ts";

/** Sorts each column's values, which hold no NaN or -0, together with their rising rows. Ties keep their order. */
export function sortColumns(starts: Uint32Array, values: Float64Array, rows: Uint32Array): void {
  for (let column = 0; column + 1 < starts.length; column++) {
    const own = values.subarray(starts[column], starts[column + 1]);
    const ownRows = rows.subarray(starts[column], starts[column + 1]);
    const order = ownRows.map((_, at) => at).sort((a, b) => own[a] - own[b] || a - b);
    ownRows.set(order.map((at) => ownRows[at]));
    own.sort();
  }
}

/** Copies the entries of rows with weight, and returns their number. Codes go through `recode`, unless it is empty. */
export function selectEntries(
  { rows, codes }: Entries,
  weights: Float64Array,
  recode: Uint32Array,
  out: Entries,
): number {
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    if (!(weightOf(weights, rows[at]) > 0)) continue;
    out.rows[count] = rows[at];
    out.codes[count++] = recode.length === 0 ? codes[at] : recode[codes[at]];
  }
  return count;
}
