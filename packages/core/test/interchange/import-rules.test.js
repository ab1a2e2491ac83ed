import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Model } from "../../src/index.ts";
import { leastRoundingTo, nextUp } from "../../src/numeric/float32.ts";
import { caseOf } from "./import-fixtures/recorded.js";
import { lightgbmFile, lightgbmStump, xgboostFile, xgboostStump } from "./import-fixtures/written.js";

async function predictions(bytes, cells, options) {
  const model = await Model.load(bytes, options);
  return [...model.predict(cells.map((cell) => [cell]))];
}

function neighbour(value, step) {
  return new Float64Array(
    new BigInt64Array(Float64Array.of(value).buffer).map((bits) => bits + BigInt(step)).buffer,
  )[0];
}

describe("XGBoost", () => {
  test("rounds both the value and the threshold to float32", async () => {
    const file = xgboostFile([xgboostStump(0.671)]);
    expect(await predictions(file, [0.671, 0.67099999999, 0.6709999, null])).toEqual([1, 1, -1, 1]);
  });

  test("has thresholds that part doubles just where rounding would", () => {
    const edges = [
      0,
      -0,
      2 ** -149,
      -(2 ** -149),
      1,
      -1,
      3.4028234663852886e38,
      -3.4028234663852886e38,
      Infinity,
    ];
    const check = (threshold) => {
      const least = leastRoundingTo(threshold);
      expect(Math.fround(least) >= threshold).toBe(true);
      expect(Math.fround(neighbour(least, -Math.sign(least))) < threshold).toBe(true);
    };
    edges.forEach(check);
    fc.assert(fc.property(fc.float({ noNaN: true, noDefaultInfinity: true }), check), { numRuns: 2000 });
  });

  test.each(["[2E-1]", "2E-1"])("takes the base score %s as a probability", async (base_score) => {
    const tree = xgboostStump(0, { split_conditions: [0, 0, 0] });
    const [found] = await predictions(
      xgboostFile([tree], { objective: "binary:logistic", parameters: { base_score } }),
      [1],
    );
    expect(found).toBeCloseTo(0.2, 7);
  });

  test("takes the base scores of classes as raw scores", async () => {
    const parameters = { base_score: "[-1E0,2.5E-1,7.5E-1]", num_class: "3" };
    const model = await Model.load(xgboostFile([], { objective: "multi:softprob", parameters }));
    expect([...model.predictRaw([[0]])]).toEqual([-1, 0.25, 0.75]);
  });

  test("reads NaN and Infinity as numbers, but not inside names", async () => {
    const tree = xgboostStump("@Infinity", { loss_changes: ["@NaN", "@-Infinity", 0] });
    const text = String(xgboostFile([tree], { learner: { feature_names: ['a\\":NaN'] } })).replace(
      /"@([-\w]+)"/g,
      "$1",
    );
    const model = await Model.load(Buffer.from(text));
    expect([...model.predict([{ 'a\\":NaN': 3e38 }, { 'a\\":NaN': 1e39 }])]).toEqual([-1, 1]);
  });

  test("follows nodes that were used again after pruning, and keeps gains and covers", async () => {
    const tree = xgboostStump(0, {
      tree_param: { num_nodes: "7" },
      left_children: [5, -1, -1, -1, -1, 1, -1],
      right_children: [6, -1, -1, -1, -1, 2, -1],
      split_indices: [0, 0, 0, 2147483647, 2147483647, 0, 0],
      split_conditions: [2, 10, 20, 0, 0, 1, 60],
      default_left: [0, 0, 0, 1, 1, 0, 0],
      loss_changes: [8, 0, 0, 0, 0, 4, 0],
      sum_hessian: [7, 1, 2, 0, 0, 3, 4],
    });
    const model = await Model.load(xgboostFile([tree]));
    expect([...model.predictLeaves([[0], [1], [2]])]).toEqual([0, 1, 2]);
    expect(model.toJSON().trees[0]).toMatchObject({
      value: [10, 20, 60],
      gain: [8, 4],
      cover: [7, 3, 1, 2, 4],
    });
  });

  test("stops at the best iteration, unless all rounds are asked for", async () => {
    const trees = [0, 1, 2].map(() => xgboostStump(0));
    const file = xgboostFile(trees, { learner: { attributes: { best_iteration: "1", best_score: "0.5" } } });
    expect(await predictions(file, [1])).toEqual([2]);
    expect(await predictions(file, [1], { allRounds: true })).toEqual([3]);
  });

  test("keeps unknown categories apart from missing ones, by name too", async () => {
    const lists = { categories: [1], categories_nodes: [0], categories_segments: [0], categories_sizes: [1] };
    const file = xgboostFile([xgboostStump(0, { split_type: [1, 0, 0], ...lists })]);
    const cells = ["a", "b", "z", "(other)", null, "NA", 1, "1", 7];
    expect(await predictions(file, cells, { categories: { 0: ["a", "b"] } })).toEqual([
      -1, 1, -1, -1, 1, 1, 1, 1, -1,
    ]);
    await expect(predictions(file, ["b"])).rejects.toThrow(/"b".* only codes.*option "categories"/);
    await expect(Model.load(file, { categories: { 0: ["a"] } })).rejects.toThrow(
      /a name of its own for each/,
    );
  });

  test("does not trust the names that versions before 3.4 garbled", async () => {
    // What 3.2 saved for "zz", "éé" and "日本".
    const cats = { enc: [{ offsets: [0, 2, 4, 6], values: [122, 122, -61, -87, -61, -87] }] };
    const file = xgboostFile([], { model: { cats }, version: [3, 2, 0] });
    await expect(Model.load(file)).rejects.toThrow(/not ASCII/);
    const model = await Model.load(file, { categories: { 0: ["zz", "éé", "日本"] } });
    expect(model.features[0].categories).toEqual(["zz", "éé", "日本"]);
  });
});

describe("LightGBM", () => {
  test("compares doubles, and sends a value on the threshold left", async () => {
    const limit = 1700000004.5;
    const cells = [neighbour(limit, -1), limit, neighbour(limit, 1)];
    expect(await predictions(lightgbmFile([lightgbmStump(limit)]), cells)).toEqual([-1, -1, 1]);
    const doubles = fc.double({ noNaN: true, noDefaultInfinity: true }).filter(Boolean);
    const examples = [[1 + (2 ** 32 - 1) * 2 ** -52], [-1]];
    fc.assert(
      fc.property(doubles, (value) => nextUp(value) === neighbour(value, Math.sign(value))),
      { examples },
    );
  });

  test("sends every value left of the threshold inf", async () => {
    const file = lightgbmFile([lightgbmStump("inf", { decision_type: 8 })]);
    expect(await predictions(file, [-Infinity, 0, Number.MAX_VALUE, Infinity, null])).toEqual([
      -1, -1, -1, -1, 1,
    ]);
  });

  test("takes NaN for 0 if training met no missing values", async () => {
    const tree = lightgbmStump("-1.0000000180025095e-35 1.0000000180025095e-35", {
      num_leaves: 3,
      split_feature: "0 0",
      decision_type: "2 2",
      left_child: "-1 -2",
      right_child: "1 -3",
      leaf_value: "0 10 20",
    });
    expect(await predictions(lightgbmFile([tree]), [-1, 0, 1, null])).toEqual([0, 10, 20, 10]);
  });

  test("sends 0 and NaN the default way if zero is missing", async () => {
    const file = lightgbmFile([lightgbmStump(5, { decision_type: 4 })]);
    expect(await predictions(file, [0, "0", 1e-36, null, 1e-34, -1])).toEqual([1, 1, 1, 1, -1, -1]);
  });

  test("splits an ordered category by its codes, of which 0 may be missing", async () => {
    const options = {
      header: { feature_infos: "[0:2]" },
      footer: '\npandas_categorical:[["S", "M", "L"]]\n',
    };
    const file = (decision_type) => lightgbmFile([lightgbmStump(1.5, { decision_type })], options);
    expect(await predictions(file(8), ["S", "M", "L", "XL"])).toEqual([-1, -1, 1, 1]);
    expect(await predictions(file(4), ["S", "M", "L", "XL"])).toEqual([1, -1, 1, 1]);
  });

  test("reads CRLF line ends and a byte-order mark", async () => {
    const { model, table, leaves } = caseOf("lightgbm-4.7.0", "names");
    const saved = await Model.load(Buffer.from(`\ufeff${model.replaceAll("\n", "\r\n")}`));
    expect([...saved.predictLeaves(table)]).toEqual(leaves);
    expect(saved.toJSON()).toEqual((await Model.load(Buffer.from(model))).toJSON());
  });

  test("finds the column whose spaces it replaced", async () => {
    const model = await Model.load(lightgbmFile([lightgbmStump(5)], { names: ["unit_price"] }));
    expect([model.predictOne({ "unit price": 9 }), model.predictOne({ unit_price: 1 })]).toEqual([1, -1]);
  });

  test("keeps each node's weight and count", async () => {
    const nodes = {
      split_gain: 3,
      internal_weight: 0,
      leaf_weight: "1.5 2",
      internal_count: 9,
      leaf_count: "4 5",
    };
    const model = await Model.load(lightgbmFile([lightgbmStump(5, nodes)]));
    expect(model.toJSON().trees[0]).toMatchObject({ gain: [3], cover: [3.5, 1.5, 2], count: [9, 4, 5] });
  });

  test("does not guess which column some numbered categories belong to", async () => {
    const tree = lightgbmStump(0, { decision_type: 1, cat_boundaries: "0 1", cat_threshold: 2 });
    const file = (lists) =>
      lightgbmFile([tree], {
        names: ["a", "b"],
        header: { feature_infos: "-1:0:1 -1:0:1" },
        footer: `\npandas_categorical:${lists}\n`,
      });
    await expect(Model.load(file("[[10, 20]]"))).rejects.toThrow(/which column has the categories 10, 20/);
    const named = await Model.load(file("[[10, 20]]"), { categoryCodes: true, categories: { a: [10, 20] } });
    expect([...named.predict({ a: [10, 20, 1], b: [0, 0, 0] })]).toEqual([1, -1, 1]);
    const coded = await Model.load(file('[["x", "y"]]'));
    expect(() => coded.predictOne({ a: "y", b: 0 })).toThrow(/only codes/);
  });

  test("tells apart names that differ only in spacing or case", async () => {
    const tree = lightgbmStump(0, { decision_type: 1, cat_boundaries: "0 1", cat_threshold: 2 });
    const categories = { 0: ["a", " a", "A"] };
    expect(await predictions(lightgbmFile([tree]), categories[0], { categories })).toEqual([1, -1, 1]);
  });
});
