// Classification and regression trees, against a search that tries every cut.
import { describe, expect, test } from "vitest";
import { backends } from "../support/backends.js";
import { asMatrix, asSparse, cartRows, grow } from "../support/cart.js";
import { seeded } from "../support/samples.js";

const sum = (list, of) => list.reduce((total, item) => total + of(item), 0);
const massOf = (items) => sum(items, ({ weight }) => weight);
const meanOf = (items) => sum(items, ({ weight, target }) => weight * target) / massOf(items);
const sharesOf = (items) =>
  [...Map.groupBy(items, ({ target }) => target).values()].map((own) => massOf(own) / massOf(items));

/** Each gives the impurity of some rows, times their weight. */
const IMPURITIES = {
  squared: (items, mean = meanOf(items)) => sum(items, ({ weight, target }) => weight * (target - mean) ** 2),
  poisson: (items, mean = meanOf(items)) =>
    sum(items, ({ weight, target }) => weight * target * Math.log(target / mean)),
  gini: (items) => massOf(items) * (1 - sum(sharesOf(items), (share) => share * share)),
  entropy: (items) => -massOf(items) * sum(sharesOf(items), (share) => share * Math.log2(share)),
};

function divide(items, feature, test, missingLeft) {
  const goesLeft = ({ row }) => (Number.isNaN(row[feature]) ? missingLeft : row[feature] < test);
  return [items.filter(goesLeft), items.filter((item) => !goesLeft(item))];
}

function bestFall(items, impurity, minRows) {
  const falls = items[0].row.flatMap((_, feature) =>
    items.flatMap(({ row }) =>
      [true, false]
        .map((missingLeft) => divide(items, feature, row[feature], missingLeft))
        .filter((sides) => sides.every(({ length }) => length >= minRows))
        .map((sides) => impurity(items) - sum(sides, (side) => impurity(side))),
    ),
  );
  return Math.max(...falls);
}

describe.each(backends)("%s", (_, backend) => {
  test.each([
    ["squared", 1],
    ["poisson", 1],
    ["gini", 3],
    ["entropy", 3],
  ])("each %s split is the best there is", (criterion, lanes) => {
    const random = seeded(lanes);
    const rows = cartRows(70, 4, 1);
    const items = rows.map((row) => ({
      row,
      weight: 0.1 + random(),
      target: lanes > 1 ? Math.floor(lanes * random()) : 0.1 + random(),
    }));
    const [targets, weights] = ["target", "weight"].map((field) =>
      Float64Array.from(items, (item) => item[field]),
    );
    const impurity = IMPURITIES[criterion];
    for (const table of [asMatrix(rows), asSparse(rows)]) {
      const [tree] = grow(backend, table, [{ targets, weights, key: 1 }], {
        criterion,
        lanes,
        maxDepth: 5,
        minRows: 2,
      });
      const splits = tree.feature.length;
      expect(splits).toBeGreaterThan(2);
      const check = (node, own) => {
        if (node >= splits) return expect(tree.cover[node - splits]).toBeCloseTo(massOf(own), 10);
        const sides = divide(own, tree.feature[node], tree.test[node], tree.missingLeft[node] === 1);
        const fall = impurity(own) - sum(sides, (side) => impurity(side));
        expect(fall).toBeCloseTo(bestFall(own, impurity, 2), 10);
        expect(tree.gain[node]).toBeCloseTo(fall / massOf(items), 10);
        check(tree.left[node], sides[0]);
        check(tree.right[node], sides[1]);
      };
      check(0, items);
    }
  });
});
