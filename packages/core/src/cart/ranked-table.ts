import { type Inputs, type OwnInputs, ownInputs } from "../data/inputs.ts";
import type { Feature } from "../data/schema.ts";
import { type SortedColumns, sortFeatures } from "../data/sorted-columns.ts";
import { SparseFeatures } from "../data/sparse-features.ts";
import type { Ranks } from "../kernels/cart.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { countAtMost } from "../numeric/sorted.ts";

/** A table of numbers, sorted once for any number of trees. */
export interface RankedTable {
  inputs: OwnInputs;
  ranks: Ranks;
}

const NONE = new Uint32Array(0);

function* denseCodes(
  engine: Engine,
  sorted: SortedColumns,
  rowCount: number,
  width: number,
): Steps<Uint32Array> {
  const { rows, codes } = sorted.entries;
  const all = engine.allocate(Uint32Array, rowCount * width);
  const column = new Uint32Array(rowCount);
  yield* engine.slices(width, 1, (feature) => {
    const missing = sorted.field(feature, "firstCode");
    const end = countAtMost(codes, missing + sorted.field(feature, "bins") - 1);
    // Rows come in the order of their values. Placing them in one column first keeps those writes in the cache.
    column.fill(missing);
    for (let at = countAtMost(codes, missing); at < end; at++) column[rows[at]] = codes[at];
    for (let row = 0; row < rowCount; row++) all[row * width + feature] = column[row];
  });
  return all;
}

/** Ranks each feature's values. The result borrows nothing from the caller. */
export function* rankTable(engine: Engine, given: Inputs, features: Feature[]): Steps<RankedTable> {
  const inputs = yield* ownInputs(engine, given);
  const sorted = yield* sortFeatures(engine, inputs, features, new Float64Array(0));
  const { columns, marks } = sorted;
  if (!(inputs instanceof SparseFeatures)) {
    const codes = yield* denseCodes(engine, sorted, inputs.rows, features.length);
    return { inputs, ranks: { codes, starts: NONE, features: NONE, columns, marks } };
  }
  const { byRow } = yield* sorted.index(engine, inputs.rows);
  return { inputs, ranks: { ...byRow, features: inputs.table.columns, columns, marks } };
}
