import { describe, expect, test } from "vitest";
import { Model } from "../../src/index.ts";
import { importModule } from "./export-models.js";
import { casesOf } from "./import-fixtures/recorded.js";

/** A model's split features and thresholds, whatever the order of its nodes. */
function splitsOf(model) {
  const { trees } = model.toJSON();
  return trees.map(({ feature, test }) =>
    feature.map((own, at) => `${own} ${Array.isArray(test[at]) || test[at]}`).sort(),
  );
}

function rowsOf(table) {
  if (Array.isArray(table)) return table;
  const columns = Object.entries(table);
  return columns[0][1].map((_, row) =>
    Object.fromEntries(columns.map(([name, cells]) => [name, cells[row]])),
  );
}

describe.each([
  ["xgboost", "xgboost-3.4.2"],
  ["lightgbm", "lightgbm-4.7.0"],
])("a model from %s", (format, release) => {
  test.each(casesOf(release))("$name goes back to it unchanged, and into a module", async (recorded) => {
    const { bytes, table, options } = recorded;
    const model = await Model.load(bytes, options);
    const back = await Model.load((await model.export({ format })).bytes, options);
    expect(splitsOf(back)).toEqual(splitsOf(model));
    expect(back.features.map(({ name, categories }) => [name, categories])).toEqual(
      model.features.map(({ name, categories }) => [name, categories]),
    );
    const expected = model.predict(table);
    const gap = (found) => Math.max(...found.map((value, at) => Math.abs(value / expected[at] - 1) || 0));
    // Dropout's weights and a linear model's base score are folded in, and then rounded to float32.
    if (/dart|linear/.test(recorded.name) && format === "xgboost")
      expect(gap(back.predict(table))).toBeLessThan(1e-5);
    else expect(back.predict(table)).toEqual(expected);

    const module = importModule(await model.export({ format: "js" }));
    expect(module.predictRaw(rowsOf(table))).toEqual(model.predictRaw(table));
    expect(gap(module.predict(rowsOf(table)))).toBeLessThan(1e-14);
    if (format === "xgboost") expect((await model.export({ format: "onnx" })).precision).toBe("float32");
  });
});
