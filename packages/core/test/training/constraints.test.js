import { describe, expect, test } from "vitest";
import { fitRecords, seeded, times } from "../support/samples.js";

const random = seeded(1);
const records = times(3000, () => {
  const [x, before, after] = [20 * random(), "abcde"[Math.floor(random() * 5)], random()];
  const y = x * Math.sin(x) + x + 4 * random() + (before === "b" ? 30 - 3 * x : 0) + 5 * after;
  return {
    before,
    x: random() < 0.1 ? null : x,
    after: random() < 0.2 ? null : after,
    kind: `k${Math.floor(y / 9)}`,
    y,
  };
});

describe.each([1, -1])("a constraint of %i", (direction) => {
  test.each([
    {},
    { objective: "absolute" },
    { objective: "quantile", quantiles: 0.9 },
    { objective: "quantile", quantiles: [0.2, 0.8] },
    { treeMethod: "exact" },
    { treeMethod: "approx", proposal: "local" },
    { booster: "dart", dropRate: 0.3 },
    { booster: "forest" },
    { maxLeaves: 40, maxDepth: 0, growPolicy: "lossguide", subsample: 0.5, maxDeltaStep: 3, alpha: 1 },
  ])("holds for any value of the other features under %j", (options) => {
    const table = records.map((record) => ({ ...record, y: direction * record.y }));
    const model = fitRecords(table, { preset: "plain", rounds: 30, monotone: { x: direction }, ...options });
    const outputs = model.outputs?.length ?? 1;
    let rise = 0;
    for (const others of [...records.slice(0, 12), { before: null, after: null, kind: "new" }]) {
      const line = model
        .predict(times(1000, (at) => ({ ...others, x: at / 50 })))
        .map((value) => direction * value);
      expect(line.findIndex((value, at) => value < line[at - outputs])).toBe(-1);
      rise += line.at(-1) - line[outputs - 1];
    }
    expect(rise).toBeGreaterThan(1);
  });
});

test.each([50, -50])("missing values of a monotone feature may lie anywhere, such as at %i", (y) => {
  const table = times(
    300,
    (row) =>
      [
        { x: 0, y: 0 },
        { x: 1, y: 10 },
        { x: null, y },
      ][row % 3],
  );
  const model = fitRecords(table, { preset: "plain", monotone: [1] });
  expect([...model.predict(table.slice(0, 3))].map(Math.round).map((value) => value + 0)).toEqual([0, 10, y]);
});

test("a path uses only features that one list holds", () => {
  const table = times(2000, () => {
    const [a, b, c, d] = times(4, random);
    return { a, b, c, d, y: a * b * c * d };
  });
  const { trees } = fitRecords(table, {
    preset: "plain",
    rounds: 30,
    interactions: [
      ["a", "b"],
      ["b", 2],
    ],
  }).toJSON();
  const paths = (tree, node, above) =>
    node >= tree.feature.length
      ? [[...new Set(above)].sort().join("")]
      : [tree.left[node], tree.right[node]].flatMap((child) =>
          paths(tree, child, [...above, "abcd"[tree.feature[node]]]),
        );
  const found = new Set(trees.flatMap((tree) => paths(tree, 0, [])));
  for (const single of "abc") found.delete(single);
  expect([...found].sort()).toEqual(["ab", "bc", "d"]);
});

test("maxDeltaStep caps every leaf before the learning rate", () => {
  const values = fitRecords(records, { preset: "plain", rounds: 3, maxDeltaStep: 2, learningRate: 0.5 })
    .toJSON()
    .trees.flatMap((tree) => tree.value);
  expect([Math.min(...values), Math.max(...values)]).toEqual([-1, 1]);
});

test.each([
  [{ monotone: { kind: 1 } }, /"monotone" names "kind", a category/],
  [{ monotone: { xx: 1 } }, /no column "xx", which option "monotone"/],
  [{ monotone: [1, 0] }, /2 directions, but there are 4/],
  [{ interactions: [["x", "y"]] }, /no column "y", which option "interactions"/],
])("%j is refused", (options, message) => {
  expect(() => fitRecords(records, options)).toThrow(message);
});
