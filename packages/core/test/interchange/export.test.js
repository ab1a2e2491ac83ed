import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Dataset, trainSync } from "../../src/index.ts";
import { RECIPES } from "../support/recipes.js";
import { fitRecords, repeated, scratchFolder, times } from "../support/samples.js";
import { importModule, modelOf, ODD_NAMES, oddModel, randomModel, rowOf, treeOf } from "./export-models.js";
import { fieldsOf, READERS, readLightGBM, readOnnx, readXGBoost } from "./export-readers.js";

const FORMATS = Object.keys(READERS);
const textOf = ({ bytes }) => new TextDecoder().decode(bytes);
const stump = (threshold, feature, more) =>
  modelOf([{ name: "x", ...feature }], [treeOf([0, threshold, true, 1, 2])], more);

function expectClose(found, expected) {
  expect(found.length).toBe(expected.length);
  const errors = found.map((value, at) => Math.abs(value - expected[at]) / (1 + Math.abs(expected[at])));
  expect(Math.max(...errors)).toBeLessThan(1e-5);
}

test.each(FORMATS)("%s reaches the same leaves on thresholds, infinities and unknown categories", (format) =>
  fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const { model, records } = randomModel(seed);
      const { bytes, columns, precision } = await model.export({ format });
      const predict = READERS[format](bytes);
      expect(precision).toBe(format === "lightgbm" ? "float64" : "float32");
      expect(records.flatMap((record) => predict(rowOf(record, model, columns)))).toEqual([
        ...model.predict(records),
      ]);
    }),
  ),
);

const REFUSED = {
  forest: { xgboost: /class shares.*onnx or js.*"raw"/, lightgbm: /class shares/ },
  squaredLog: { xgboost: /squaredLog.*less 1/, lightgbm: /less 1/ },
  quantiles: { lightgbm: /sorts each row's quantiles/ },
  linear: { xgboost: /missing values of column "gappy"/, lightgbm: /no linear booster/ },
  "sparse linear": { xgboost: /missing values of column/, lightgbm: /no linear booster/ },
};
const KINDS = RECIPES.filter(([name]) => !/exact|approx|extra|bins|goss|constraints|long|outlier/.test(name));

test.each(KINDS)("a model of %s gives its predictions in every format, or is refused", async (...recipe) => {
  const [name, table, roles, options] = recipe;
  const model = trainSync(Dataset.from(table, roles), { ...options, threads: 1 });
  const absent = roles.absent ? NaN : 0;
  const inputs = times(25, (row) => {
    if (!table.indptr) return { ...table[row], a: Math.fround(table[row].a), b: Math.fround(table[row].b) };
    const cells = new Array(table.columns).fill(absent);
    for (let at = table.indptr[row]; at < table.indptr[row + 1]; at++)
      cells[table.indices[at]] = table.data[at];
    return cells;
  });
  for (const format of FORMATS) {
    const refusal = REFUSED[name]?.[format];
    if (refusal) await expect(model.export({ format })).rejects.toThrow(refusal);
    if (refusal && model.booster === "linear") continue;
    const { bytes, columns } = await model.export({ format, raw: Boolean(refusal) });
    const predict = READERS[format](bytes);
    const found = inputs.flatMap((row) => predict(table.indptr ? row : rowOf(row, model, columns)));
    expectClose(found, refusal ? model.predictRaw(inputs) : model.predict(inputs));
  }
  const module = importModule(await model.export({ format: "js" }));
  expect(module.predictRaw(inputs)).toEqual(model.predictRaw(inputs));
  for (const [at, value] of model.predict(inputs).entries())
    expect(Math.abs(module.predict(inputs)[at] - value)).toBeLessThanOrEqual(1e-14 * Math.abs(value));
});

describe("float32", () => {
  const seconds = () => fitRecords(repeated(times(10, (at) => [1_700_000_000 + at, at < 5 ? 0 : 10])));

  test("epoch seconds are refused by XGBoost, and held as doubles by the others", async () => {
    const model = seconds();
    await expect(model.export({ format: "xgboost" })).rejects.toThrow(/column "x".*lightgbm or onnx or js/);
    for (const format of ["lightgbm", "onnx"]) {
      const { bytes, precision } = await model.export({ format });
      const rows = [[1_700_000_004], [1_700_000_005]];
      expect(precision).toBe("float64");
      expectClose(
        rows.flatMap((row) => READERS[format](bytes)(row)),
        model.predict(rows),
      );
    }
  });

  test.each(["xgboost", "onnx"])("%s merges them if allowed, and says so", async (format) => {
    const model = seconds();
    const { bytes, notes } = await model.export({ format, precision: "float32" });
    const rows = [[1_700_000_000], [1_700_000_128]];
    expectClose(
      rows.flatMap((row) => READERS[format](bytes)(row)),
      model.predict(rows),
    );
    expect(notes.join()).toMatch(/float32 merges values of column "x"/);
  });

  test.each([
    ["days", (at) => new Date(Date.UTC(2024, 0, at)), "float32"],
    ["hours", (at) => new Date(Date.UTC(2024, 0, 1, at)), "float32"],
    ["postal codes", (at) => 941_000 + at, "float32"],
    ["neighbouring float32 values", (at) => 1 + at * 2 ** -23, "float32"],
    ["prices in the millions", (at) => 2e7 + 1e5 * at, "float32"],
    ["minutes", (at) => new Date(Date.UTC(2024, 0, 1, 0, at)), "float64"],
    ["epoch seconds some minutes apart", (at) => 1.7e9 + 1001 * at, "float64"],
    ["days as 20240103", (at) => 20_240_101 + at, "float64"],
    ["values past its range", (at) => 1e300 * at, "float64"],
  ])("for %s, ONNX takes the narrowest type that keeps them apart", async (_, make, precision) => {
    const model = fitRecords(
      repeated(
        times(20, (at) => [make(at), at % 2]),
        5,
      ),
      { preset: "plain", rounds: 9 },
    );
    expect((await model.export({ format: "onnx" })).precision).toBe(precision);
  });

  test("scores that it cannot hold, and a precision that a format lacks, are refused", async () => {
    for (const format of ["xgboost", "onnx"])
      await expect(stump(1, {}, { baseScores: [1e60] }).export({ format })).rejects.toThrow(
        /range of float32/,
      );
    await expect(stump(1).export({ format: "xgboost", precision: "float64" })).rejects.toThrow(
      /only float32/,
    );
    await expect(stump(1e-40).export({ format: "lightgbm" })).rejects.toThrow(/"x".*within 1e-35/);
  });
});

test("an ordinary model is one ONNX operator, with its columns and classes in the metadata", async () => {
  expect(readOnnx((await stump(1).export({ format: "onnx" })).bytes).operators).toEqual([
    "TreeEnsembleRegressor",
  ]);
  const model = stump(1, {}, { objective: "binary", schema: { classes: ["alert", "calm"], positive: 0 } });
  const { bytes, notes } = await model.export({ format: "onnx" });
  expect(readOnnx(bytes).metadata).toEqual({
    columns: [{ name: "x", position: 0, type: "number" }],
    classes: ["alert", "calm"],
    positive: "alert",
  });
  expect(notes).toContain('It scores the class "alert" against "calm".');
});

test("an offset is XGBoost's base margin and an input of ONNX, and LightGBM has none", async () => {
  const model = stump(1, {}, { objective: "poisson", schema: { offset: ["exposure"] } });
  for (const format of ["xgboost", "onnx"])
    expectClose(READERS[format]((await model.export({ format })).bytes)([0], 0.25), [Math.exp(1.75)]);
  await expect(model.export({ format: "lightgbm" })).rejects.toThrow(/offset/);
  expect(readLightGBM((await model.export({ format: "lightgbm", raw: true })).bytes)([0])).toEqual([1.5]);
});

test("a base score too near certainty for XGBoost's float32 probability is kept", async () => {
  const more = { objective: "binary", baseScores: [15], schema: { classes: [0, 1], positive: 1 } };
  const model = modelOf([{ name: "x" }], [treeOf([0, 1, true, -15, 0])], more);
  expectClose(readXGBoost((await model.export({ format: "xgboost" })).bytes)([0]), [0.5]);
});

test("a path too long for ONNX Runtime's stack is refused", async () => {
  const [categories, left] = [times(30_000, String), times(15_000, Number)];
  await expect(stump(left, { categories }).export({ format: "onnx" })).rejects.toThrow(/10000 comparisons/);
});

test("a forest is refused only if its mean can leave its bounds", async () => {
  const forest = (base) => stump(1, {}, { objective: "poisson", booster: "forest", baseScores: [base] });
  expect(readLightGBM((await forest(-1).export({ format: "lightgbm" })).bytes)([1])).toEqual([1]);
  await expect(forest(-1.5).export({ format: "lightgbm" })).rejects.toThrow(/at 0 or more/);
});

describe("another library's rules", () => {
  const rows = [-1, 0, 1e-36, 0.5, 1, 1.5, 2, 3, 9, NaN].map((value) => [Math.fround(value)]);
  const levels = (rule) => ({ categories: ["0", "2", "other"], other: 2, codes: { rule, named: false } });
  test.each([
    ["zero as missing", stump(-0.75, { missingRange: [-1e-35, 1e-35] }), { xgboost: /counts 0 as missing/ }],
    ["9 as missing", stump(1, { missingRange: [9, 9] }), { xgboost: /counts 9/, lightgbm: /counts 9/ }],
    [
      "unknown categories",
      stump([0], levels("xgboost")),
      { lightgbm: /tells unknown categories from missing/ },
    ],
    ["codes", stump([1], { categories: ["a", "b"], codes: { rule: "lightgbm", named: true } }), {}],
    [
      "XGBoost's splits at 0",
      stump(-(2 ** -150), {}, { schema: { imported: { library: "xgboost", named: true } } }),
      {},
    ],
    ["a scaled sigmoid", stump(1, {}, { link: { name: "sigmoid", scale: 0.5 } }), {}],
  ])("%s are kept or refused", async (_, model, refusals) => {
    for (const format of FORMATS) {
      if (refusals[format]) await expect(model.export({ format })).rejects.toThrow(refusals[format]);
      else {
        const predict = READERS[format]((await model.export({ format })).bytes);
        expectClose(
          rows.flatMap((row) => predict(row)),
          model.predict(rows),
        );
      }
    }
    expectClose(importModule(await model.export({ format: "js" })).predict(rows), model.predict(rows));
  });
});

describe("names", () => {
  test("are made legal and stay unique in XGBoost, whose levels are sorted by signed bytes", async () => {
    const exported = await oddModel().export({ format: "xgboost" });
    const names = JSON.parse(textOf(exported)).learner.feature_names;
    expect(names).toEqual(exported.columns.map(({ name }) => name));
    expect(new Set(names).size).toBe(ODD_NAMES.length);
    expect(names.join()).not.toMatch(/[[\]<]/);
    expect(textOf(exported)).not.toContain("\\u");
    // What XGBoost 3.4.2 itself saves for these levels.
    const categories = ["x", "xa", "xé", "zz", "é", "日本"];
    const { learner } = JSON.parse(textOf(await stump([0], { categories }).export({ format: "xgboost" })));
    expect(learner.gradient_booster.model.cats).toMatchObject({
      enc: [{ offsets: [0, 1, 3, 6, 8, 10, 16] }],
      feature_segments: [0, 6],
      sorted_idx: [4, 5, 0, 2, 1, 3],
    });
  });

  test("stay on their lines in LightGBM", async () => {
    const exported = await oddModel().export({ format: "lightgbm" });
    const text = textOf(exported);
    const names = fieldsOf(text).feature_names;
    expect(names).toEqual(exported.columns.map(({ name }) => name));
    expect(new Set(names).size).toBe(ODD_NAMES.length);
    expect(JSON.parse(/\npandas_categorical:(.*)\n$/.exec(text)[1])).toEqual([ODD_NAMES]);
    expect(exported.notes.join()).toContain('"size [m²], a:b" is "size__m²___a_b"');
  });
});

describe("files", () => {
  test("take their format from an unambiguous name, and a module gets its types", async () => {
    const folder = scratchFolder();
    for (const name of ["m.onnx", "m.mjs", "m.cjs", "m.js"]) {
      const { bytes, paths } = await stump(1).export({}, join(folder, name));
      expect(new Uint8Array(readFileSync(paths[0]))).toEqual(bytes);
    }
    await expect(stump(1).export({}, join(folder, "m.json"))).rejects.toThrow(/"format"/);
    expect(readdirSync(folder).sort().join(" ")).toBe("m.cjs m.d.cts m.d.mts m.d.ts m.js m.mjs m.onnx");
  });

  test.each([
    ["m.mjs", "m.d.mts"],
    ["m.d.mts", "m.mjs"],
  ])("leave the old %s alone if %s cannot be written", async (old, blocked) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, old), "old");
    mkdirSync(join(folder, blocked));
    await expect(stump(1).export({}, join(folder, "m.mjs"))).rejects.toThrow(blocked);
    expect(readFileSync(join(folder, old), "utf8")).toBe("old");
    expect(readdirSync(folder)).toHaveLength(2);
  });
});
