// benchmarks/src/record-fixtures.js records what the peers do on the same seeded data.
import { expect, test } from "vitest";
import { rolesOf, tableOf } from "../../../../benchmarks/src/inputs.js";
import {
  EXACT_CASES,
  meanLoss,
  ownLoss,
  PARITY_CASES,
  readFixture,
} from "../../../../benchmarks/src/parity-cases.js";
import * as boostwood from "../../src/index.ts";

const losses = readFixture("losses");

test.each(PARITY_CASES.filter(({ local }) => local))(
  "$name loses at most $limit times what the peer does",
  (own) => {
    const loss = meanLoss(own, undefined, (data, options) => ownLoss(boostwood, data, options));
    expect(loss).toBeLessThan(own.limit * losses[own.name].loss);
  },
);

function cellsOf({ x, indices, indptr }, columns, row) {
  if (!indptr) return x.subarray(row * columns, (row + 1) * columns);
  const cells = new Float32Array(columns).fill(NaN);
  for (let at = indptr[row]; at < indptr[row + 1]; at++) cells[indices[at]] = x[at];
  return cells;
}

test.each(Object.entries(EXACT_CASES))(
  "exact picks XGBoost's splits: %s",
  (name, { data: load, options }) => {
    const data = load();
    const dataset = boostwood.Dataset.from(tableOf(data.train, data.columns), rolesOf(data));
    const { trees, schema } = boostwood
      .trainSync(dataset, { preset: "plain", treeMethod: "exact", rounds: 5, ...options })
      .toJSON();
    const side = (value, threshold, missingLeft) =>
      Number.isNaN(value) ? missingLeft : value < Number(threshold);
    let [same, ties] = [0, 0];
    function compare(tree, node, theirs, rows) {
      expect(node >= tree.feature.length).toBe(typeof theirs === "number");
      if (typeof theirs === "number")
        return expect(tree.value[node - tree.feature.length]).toBeCloseTo(theirs, 4);
      const [column, threshold, missingLeft, gain, left, right] = theirs;
      const own = Number(schema.features[tree.feature[node]].name);
      const goesLeft = rows.map((cells) => side(cells[own], tree.test[node], tree.missingLeft[node] === 1));
      const agreeing = rows.filter(
        (cells, at) => side(cells[column], Math.fround(threshold), missingLeft) === goesLeft[at],
      ).length;
      // XGBoost sums in float32, and subtracts scores that are far larger than the gain.
      expect(Math.abs(tree.gain[node] - gain)).toBeLessThan(1e-6 * tree.gain[0] + 1e-4 * gain);
      if (agreeing % rows.length !== 0) return ties++;
      same++;
      if (own === column && agreeing > 0 && tree.test[node] !== "-Infinity")
        expect(tree.test[node] / threshold).toBeCloseTo(1, 6);
      compare(
        tree,
        tree.left[node],
        agreeing > 0 ? left : right,
        rows.filter((_, at) => goesLeft[at]),
      );
      compare(
        tree,
        tree.right[node],
        agreeing > 0 ? right : left,
        rows.filter((_, at) => !goesLeft[at]),
      );
    }
    const rows = Array.from(data.train.y, (_, row) => cellsOf(data.train, data.columns, row));
    for (const [at, theirs] of readFixture("trees")[name].entries()) compare(trees[at], 0, theirs, rows);
    expect([same > 20, ties]).toEqual([true, 0]);
  },
);
