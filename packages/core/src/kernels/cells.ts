// A sparse table's histogram is a cell for each code: its hessian, its gradient and perhaps its count.

import { weightOf } from "../numeric/mean.ts";
import type { CodedRows, Entries, Quantized } from "./layouts.ts";

function addRow(
  cells: Float64Array,
  lanes: number,
  code: number,
  pairs: Quantized,
  row: number,
  sign: number,
): void {
  cells[code * lanes] += sign * pairs[2 * row];
  cells[code * lanes + 1] += sign * pairs[2 * row + 1];
  if (lanes === 3) cells[code * lanes + 2] += sign;
}

/** Fills the cells, given where each code's `rows` start. Rows of weight 0 have no derivatives, and are not counted. */
export function sumEntries(
  starts: Uint32Array,
  rows: Uint32Array,
  quantized: Quantized,
  weights: Float64Array,
  lanes: number,
  cells: Float64Array,
): void {
  cells.fill(0);
  for (let code = 0; code + 1 < starts.length; code++) {
    for (let at = starts[code]; at < starts[code + 1]; at++)
      if (weightOf(weights, rows[at]) > 0) addRow(cells, lanes, code, quantized, rows[at], 1);
  }
}

/** Takes some rows out of the cells `from`. Unless `into` is empty, it becomes their own cells. */
export function moveRows(
  { starts, codes }: CodedRows,
  rows: Uint32Array,
  quantized: Quantized,
  lanes: number,
  from: Float64Array,
  into: Float64Array,
): void {
  into.fill(0);
  for (const row of rows) {
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      addRow(from, lanes, codes[at], quantized, row, -1);
      if (into.length > 0) addRow(into, lanes, codes[at], quantized, row, 1);
    }
  }
}

/** Lists the entries of some rising rows in order of code and then of row, and returns their number. */
export function listEntries({ starts, codes }: CodedRows, rows: Uint32Array, out: Entries): number {
  const found: { row: number; code: number }[] = [];
  for (const row of rows) {
    for (let at = starts[row]; at < starts[row + 1]; at++) found.push({ row, code: codes[at] });
  }
  for (const [at, { row, code }] of found.sort((a, b) => a.code - b.code).entries()) {
    out.rows[at] = row;
    out.codes[at] = code;
  }
  return found.length;
}
