/** Some rows of some columns, or all of them, stored row by row. */
export function interleave(columns: ArrayLike<number>[], rows?: Uint32Array): Float64Array {
  const count = (rows ?? columns[0]).length;
  const out = new Float64Array(count * columns.length);
  for (const [place, column] of columns.entries()) {
    for (let at = 0; at < count; at++) out[at * columns.length + place] = column[rows ? rows[at] : at];
  }
  return out;
}

/** Some rows of columns that are stored one after another, stored in the same way. No columns stay none. */
export function pickRows(all: ArrayLike<number>, rowCount: number, rows: Uint32Array): Float64Array {
  const out = new Float64Array((all.length / rowCount) * rows.length);
  for (let first = 0, at = 0; first < all.length; first += rowCount) {
    for (let index = 0; index < rows.length; index++) out[at++] = all[first + rows[index]];
  }
  return out;
}
