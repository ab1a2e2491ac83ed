import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Dataset, Model, trainSync } from "../../src/index.ts";
import { fitRecords, mixedRecords, mixedRoles, seeded, times } from "../support/samples.js";

const thresholdsOf = ({ test: tests }) => [...new Set(tests)].sort((a, b) => a - b);
const deep = {
  preset: "plain",
  objective: "squared",
  rounds: 1,
  maxDepth: 0,
  lambda: 0,
  minChildWeight: 0,
  learningRate: 1,
};

test("every method finds the same splits when each value has its own bin", () => {
  const records = mixedRecords(1500, 1).map((record) => ({
    ...record,
    a: Math.round(50 * record.a),
    b: Math.round(50 * record.b),
  }));
  const data = Dataset.from(records, mixedRoles("value"));
  const learn = (options) =>
    trainSync(data, { preset: "plain", rounds: 2, maxDepth: 4, minLeafRows: 20, ...options }).predict(
      records,
    );
  for (const options of [
    { treeMethod: "exact" },
    { treeMethod: "approx" },
    { treeMethod: "approx", proposal: "local" },
  ]) {
    const hist = learn({});
    expect(Math.max(...learn(options).map((value, row) => Math.abs(value - hist[row])))).toBeLessThan(1e-9);
  }
});

test("global cuts leave at most epsilon of the hessian between them, however it is skewed", () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.constantFrom(0.02, 0.1, 0.3),
      fc.constantFrom(0, 2, 6),
      (seed, sketchEpsilon, skew) => {
        const random = seeded(seed);
        const x = times(600, (row) => row);
        const hessians = x.map((row) => Math.exp(skew * (row / 600 + random() / 4)));
        const objective = () => ({ gradients: x.map((row) => -row * hessians[row]), hessians });
        const [tree] = trainSync(Dataset.from({ x }, { labels: x }), {
          ...deep,
          objective,
          treeMethod: "approx",
          sketchEpsilon,
        }).toJSON().trees;
        const cuts = [-1, ...thresholdsOf(tree), 600];
        const sum = (values) => values.reduce((a, b) => a + b, 0);
        expect(cuts.length - 2).toBeLessThanOrEqual(1 / sketchEpsilon);
        for (let at = 1; at < cuts.length; at++)
          expect(
            sum(hessians.slice(Math.ceil(Math.max(0, cuts[at - 1])), Math.ceil(cuts[at]) - 1)),
          ).toBeLessThan(1.001 * sketchEpsilon * sum(hessians));
      },
    ),
  );
});

test("local proposals, more bins and exact splits each resolve more of a smooth curve", () => {
  const records = times(5000, (x) => ({ x, y: x }));
  const count = (options) =>
    thresholdsOf(fitRecords(records, { ...deep, ...options }).toJSON().trees[0]).length;
  expect(count({ treeMethod: "approx", sketchEpsilon: 0.1 })).toBe(9);
  expect(count({ treeMethod: "approx", sketchEpsilon: 0.1, proposal: "local" })).toBeGreaterThan(4000);
  expect([count({}), count({ maxBins: 1024 }), count({ treeMethod: "exact" })]).toEqual([254, 1022, 4999]);
});

test("a model with more thresholds than two bytes can number is saved and scored", () => {
  const x = Float64Array.from({ length: 70_000 }, (_, row) => row);
  const labels = x.map(seeded(1));
  const model = trainSync(Dataset.from({ x }, { labels }), {
    ...deep,
    treeMethod: "exact",
    extraTrees: true,
  });
  const found = Model.fromJSON(JSON.parse(JSON.stringify(model))).predict({ x });
  expect(model.toJSON().trees[0].test.length).toBeGreaterThan(65_536);
  expect(found.filter((value, row) => Math.abs(value - labels[row]) > 1e-4)).toHaveLength(0);
});

test.each(["hist", "exact"])("extra trees draw thresholds evenly under %s", (treeMethod) => {
  const records = times(200, (x) => ({ x, y: Number(x >= 100) }));
  const options = { ...deep, treeMethod, extraTrees: true, maxDepth: 1, rounds: 400, learningRate: 1e-6 };
  const drawn = fitRecords(records, options)
    .toJSON()
    .trees.map((tree) => tree.test[0]);
  for (const quarter of [0, 1, 2, 3])
    expect(Math.abs(drawn.filter((test) => Math.floor(test / 50) === quarter).length - 100)).toBeLessThan(30);
});

test("goss keeps every large gradient and a share of the rest, with unbiased sums", () => {
  const records = times(20_000, (row) => ({ x: Number(row % 10 === 0), y: row % 10 === 0 ? 90 : -10 }));
  const options = {
    ...deep,
    rounds: 2,
    learningRate: [1, 1],
    lambda: 1e5,
    sampling: "goss",
    topRate: 0.1,
    otherRate: 0.2,
  };
  const { count, cover } = fitRecords(records, options).toJSON().trees[1];
  expect([count[2], cover[2]]).toEqual([2000, 2000]);
  expect(count[1] / 4000).toBeCloseTo(1, 1);
  expect(cover[1] / 18_000).toBeCloseTo(1, 1);
});

test("tens of thousands of levels are learned if they matter, and left alone if they do not", () => {
  const random = seeded(5);
  const effects = times(20_000, () => 4 * random() - 2);
  const draw = (rows) =>
    times(rows, () => {
      const [x, shop, idle] = [random(), Math.floor(20_000 * random()), Math.floor(30_000 * random())];
      return {
        x,
        shop: `s${shop}`,
        idle: `i${idle}`,
        y: Math.sin(6 * x) + effects[shop] + Math.sqrt(12) * (random() - 0.5),
      };
    });
  const [records, fresh] = [draw(150_000), draw(20_000)];
  const rmse = (ignore) => {
    const model = fitRecords(records, { learningRate: 0.3, earlyStopping: 5 }, { ignore });
    return model.evaluate(Dataset.from(fresh, { target: "y", like: model })).rmse;
  };
  // The noise alone is 1, and 1.53 without the shops. Their best estimate from so few rows leaves about 1.07.
  expect(rmse([])).toBeLessThan(1.13);
  expect(rmse(["shop"]) / rmse(["shop", "idle"])).toBeLessThan(1.003);
});
