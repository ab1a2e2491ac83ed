import { toolkit } from "../../src/index.ts";
import { Engine } from "../../src/kernels/engine.ts";
import { seeded, times } from "./samples.js";

/** Rules that hold no tree back. */
export const FREE = {
  criterion: "squared",
  lanes: 1,
  minRows: 1,
  leastImpurity: 0,
  randomized: false,
  maxDepth: Infinity,
  maxLeaves: Infinity,
  minSplitRows: 2,
  minWeightShare: 0,
  minDecrease: 0,
  leafCost: 0,
};

/** Rows of columns that are in turn continuous, few-valued, mostly zero and often missing. */
export function cartRows(count, width, seed) {
  const random = seeded(seed);
  const kinds = [
    () => random() - 0.5,
    () => Math.floor(4 * random()),
    () => (random() < 0.8 ? 0 : random() - 0.5),
    () => (random() < 0.3 ? NaN : random()),
  ];
  return times(count, () => times(width, (column) => Math.fround(kinds[column % 4]())));
}

export const asMatrix = (rows) => ({
  data: Float64Array.from(rows.flat()),
  rows: rows.length,
  columns: rows[0].length,
});

export function asSparse(rows) {
  const [data, indices, indptr] = [[], [], [0]];
  for (const row of rows) {
    for (const [column, value] of row.entries()) if (value !== 0) indices[data.push(value) - 1] = column;
    indptr.push(data.length);
  }
  return { data, indices, indptr, columns: rows[0].length };
}

/** The trees that a backend grows on a table. */
export function grow(backend, table, draws, rules, threads = 3) {
  const engine = new Engine(backend, threads);
  const features = toolkit.numberFeatures(table.columns);
  const { ranks } = engine.finishSync(
    toolkit.rankTable(engine, toolkit.treeInputs(table, features), features),
  );
  return engine.finishSync(
    toolkit.growTrees(engine, ranks, draws, { ...FREE, drawn: table.columns, ...rules }),
  );
}
