import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { Dataset, Model, trainSync } from "../../src/index.ts";
import { caseOf, sparseOf } from "./import-fixtures/recorded.js";
import { lightgbmFile, lightgbmStump, xgboostFile, xgboostStump } from "./import-fixtures/written.js";

const folder = mkdtempSync(join(tmpdir(), "boostwood-import-"));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function predictFile(model, name, text, options) {
  const found = [];
  for await (const { predictions } of model.predictFile(write(name, text), options))
    found.push(...predictions);
  return found;
}

/** Gives -1 if the second of two features is below 5, and otherwise, also if that is missing, 1. */
const second = (learner) =>
  xgboostFile([xgboostStump(5, { split_indices: [1, 0, 0] })], { parameters: { num_feature: "2" }, learner });

describe("a model with no feature names", () => {
  test.each([
    ["a header", "a,b\n9,1\n1,9\n", {}],
    ["no header", "9,1\n1,9\n", { header: false }],
    ["row numbers", ",a,b\n0,9,1\n1,1,9\n", {}],
    ["XGBoost's names in another order", "f1,id,f0\n1,x,9\n9,y,1\n", {}],
    ["LibSVM rows", "0 0:9 1:1\n0 0:1\n", { format: "libsvm" }],
  ])("reads a file with %s", async (_, text, options) => {
    expect(await predictFile(await Model.load(second()), "rows.csv", text, options)).toEqual([-1, 1]);
  });

  test("asks for names where the order cannot be known", async () => {
    const model = await Model.load(second());
    expect(() => model.predictOne({ a: 9, b: 1 })).toThrow(/Records have no order.*"featureNames"/);
    expect(() => model.predict({ id: [0], a: [9], b: [1] })).toThrow(
      /takes 2 columns.*has 3.*"featureNames"/,
    );
    expect(() => model.predict([[1, 2, 3]])).toThrow(/takes 2 columns.*has 3/);
    expect(model.predictOne({ Column_1: 1, Column_0: 9 })).toBe(-1);
    expect((await Model.load(second(), { featureNames: ["a", "b"] })).predictOne({ b: 1, id: 0, a: 9 })).toBe(
      -1,
    );
    await expect(Model.load(second(), { featureNames: ["a"] })).rejects.toThrow(
      /1 names, but the model has 2/,
    );
    await expect(Model.load(second(), { featureNames: ["a", "a"] })).rejects.toThrow(/Two features/);
  });

  test("is evaluated on the columns that have no role", async () => {
    const model = await Model.load(second());
    const data = await Dataset.fromFile(write("truth.csv", "y,a,b\n2,9,1\n1,1,9\n"), { target: "y" });
    expect(model.evaluate(data, { metric: "mae" })).toEqual({ mae: 1.5 });
  });
});

test("an absent sparse cell is missing for XGBoost and 0 for LightGBM, also with names", async () => {
  const xgboost = await Model.load(second({ feature_names: ["a", "b"] }));
  const lightgbm = await Model.load(
    lightgbmFile([lightgbmStump(5, { split_feature: 1, decision_type: 8 })], { names: ["a", "b"] }),
  );
  const rows = "0 0:1\n0 1:0\n0 1:9\n";
  expect(await predictFile(xgboost, "rows.libsvm", rows)).toEqual([1, -1, 1]);
  expect(await predictFile(lightgbm, "rows.libsvm", rows)).toEqual([-1, -1, 1]);
});

test("zero as missing holds in rows that stay sparse", async () => {
  const names = Array.from({ length: 40 }, (_, at) => `Column_${at}`);
  const model = await Model.load(lightgbmFile([lightgbmStump(5, { decision_type: 4 })], { names }));
  const rows = [0, 1e-36, 1, 9].map((cell) => names.map((_, at) => (at === 0 ? cell : 0)));
  expect([...model.predict(sparseOf(rows, (cell) => cell === 0))]).toEqual([1, 1, -1, 1]);
});

test("codes hold in rows that stay sparse", async () => {
  const names = Array.from({ length: 40 }, (_, at) => `Column_${at}`);
  const codes = lightgbmStump(0, {
    split_feature: 1,
    decision_type: 1,
    cat_boundaries: "0 1",
    cat_threshold: 5,
  });
  const model = await Model.load(
    lightgbmFile([codes, lightgbmStump(5, { decision_type: 4, leaf_value: "0 10" })], { names }),
  );
  const rows = [
    [0, 0],
    [1, 1],
    [1, 2.5],
    [9, NaN],
  ].map((cells) => names.map((_, at) => cells[at] ?? 0));
  expect([...model.predict(sparseOf(rows, (cell) => cell === 0))]).toEqual([9, 1, -1, 11]);
});

test("a record may leave out only what is known to have been missing", async () => {
  const trees = [lightgbmStump(5, { decision_type: 8 })];
  const model = await Model.load(lightgbmFile(trees, { names: ["a", "b"] }));
  expect(model.predictOne({ b: 1 })).toBe(1);
  expect(() => model.predict([{ a: 1, b: 1 }, { a: 1 }])).toThrow(
    /"b" is absent.*not known to have been missing/,
  );
});

test("stored category names are read from a file, and codes serve as well", async () => {
  const { bytes, table, leaves } = caseOf("xgboost-3.4.2", "names");
  const model = await Model.load(bytes);
  const lines = table.shop.map((_, row) => Object.values(table).map((cells) => cells[row] ?? ""));
  const text = [Object.keys(table), ...lines].join("\n");
  expect(await predictFile(model, "names.csv", text)).toEqual([...model.predict(table)]);
  const codes = lines.map((cells) =>
    cells.map((cell, at) =>
      cell === "" ? null : (model.features[at].categories?.indexOf(String(cell)) ?? cell),
    ),
  );
  expect([...(await Model.load(bytes, { categoryCodes: true })).predictLeaves(codes)]).toEqual(leaves);
});

test("classes take the labels that are given", async () => {
  const { bytes, table, predictions } = caseOf("xgboost-3.4.2", "multi:softmax");
  const classes = ["low", "mid", "high"];
  const labels = predictions.map((place) => classes[place]);
  const model = await Model.load(bytes, { classes });
  expect(model.predictClass(table)).toEqual(labels);
  expect(model.evaluate(Dataset.from(table, { labels })).accuracy).toBe(1);
  await expect(Model.load(bytes, { classes: ["no", "yes"] })).rejects.toThrow(/3 different labels/);
});

test.each(["model.json", "model.bin"])("every rule survives in %s", async (name) => {
  for (const [release, kind] of [
    ["xgboost-3.4.2", "codes"],
    ["xgboost-3.4.2", "forest"],
    ["lightgbm-4.7.0", "zero as missing"],
    ["lightgbm-4.7.0", "multiclassova"],
  ]) {
    const { bytes, table } = caseOf(release, kind);
    const model = await Model.load(bytes);
    await model.save(join(folder, name));
    expect((await Model.load(join(folder, name))).predict(table)).toEqual(model.predict(table));
  }
});

describe("as an initial model", () => {
  test.each([
    ["xgboost-3.4.2", "codes", {}],
    ["xgboost-3.4.2", "names", {}],
    ["xgboost-2.1.4", "dart", { booster: "tree" }],
    ["lightgbm-4.7.0", "codes", {}],
    ["lightgbm-4.7.0", "names", {}],
  ])("%s, %s goes on from its own scores", async (release, name, options) => {
    const { bytes, table } = caseOf(release, name);
    const initialModel = await Model.load(bytes);
    // Every residual is 3, so a full step gives 3 more whatever its tree is.
    const labels = initialModel.predict(table).map((value) => value + 3);
    const step = { preset: "plain", rounds: 1, learningRate: 1, lambda: 0, ...options };
    const model = trainSync(Dataset.from(table, { labels }), { ...step, initialModel });
    expect(model.rounds).toBe(initialModel.rounds + 1);
    expect([...model.predict(table)]).toEqual([...labels].map((label) => expect.closeTo(label, 6)));
  });

  test.each([
    ["xgboost-3.4.2", "forest with early stopping", /several trees for each output/],
    ["xgboost-3.4.2", "survival:cox", /does not train with its objective/],
    ["lightgbm-4.7.0", "forest", /way to average/],
    ["lightgbm-4.7.0", "zero as missing", /some numbers as missing/],
  ])("%s, %s is refused", async (release, name, message) => {
    const { bytes, table, predictions } = caseOf(release, name);
    const initialModel = await Model.load(bytes);
    expect(() => trainSync(Dataset.from(table, { labels: predictions }), { initialModel })).toThrow(message);
  });
});
