import { Readable } from "node:stream";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { columnRates, compare, compareFile, Dataset, Model, trainSync } from "../../src/index.ts";
import { xgboostFile, xgboostStump } from "../interchange/import-fixtures/written.js";
import {
  fitRecords,
  mixedRecords,
  mixedRoles,
  scratchFile,
  sparseSample,
  times,
  toCsv,
} from "../support/samples.js";

const [past, fresh] = [mixedRecords(1500, 1), mixedRecords(700, 2)].map((records) =>
  records.map((record) => ({ ...record, high: record.high ? "yes" : "no" })),
);
const learn = (target, options, { ignore = [], ...roles } = {}, records = past) =>
  trainSync(
    Dataset.from(records, { target, ignore: [...mixedRoles(target).ignore, ...ignore], ...roles }),
    options,
  );
const stream = (records) => Readable.from([toCsv(records)]);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Log loss and F1 from `predictOne` alone. */
function judge(model, target, positive) {
  const said = fresh.map((record) => ({ ...model.predictOne(record), truth: record[target] }));
  const count = (holds) => said.filter(holds).length;
  const hits = count((row) => row.class === positive && row.truth === positive);
  return {
    logLoss: mean(said.map(({ probabilities, truth }) => -Math.log(probabilities[truth]))),
    f1: (2 * hits) / (count((row) => row.class === positive) + count((row) => row.truth === positive)),
  };
}

describe("comparing two models", () => {
  test.each([
    ["the other positive class", {}, { positive: "no" }],
    ["other features", {}, { ignore: ["b", "shop"] }],
    ["a score for each class", { objective: "multiclass" }, { positive: "no" }],
  ])("judges a baseline with %s by the model's positive class", async (_, options, roles) => {
    const model = learn("high", { rounds: 30 }, { positive: "yes", ignore: ["constant"] });
    const baseline = learn("high", { rounds: 3, ...options }, roles);
    const metric = ["logLoss", "f1"];
    const found = await compareFile(model, baseline, stream(fresh), { metric });
    const [own, other] = [model, baseline].map((each) => judge(each, "high", "yes"));
    for (const name of metric) {
      expect(found.metrics[name]).toEqual({
        model: expect.closeTo(own[name], 10),
        baseline: expect.closeTo(other[name], 10),
        difference: expect.closeTo(own[name] - other[name], 10),
        better: "model",
      });
    }
    expect(compare(model, baseline, Dataset.from(fresh, mixedRoles("high")), { metric })).toEqual(found);
    const reversed = await compareFile(baseline, model, stream(fresh));
    expect([reversed.better, reversed.metrics.logLoss.baseline]).toEqual([
      "baseline",
      expect.closeTo(own.logLoss, 10),
    ]);
  });

  test("follows classes and targets by name, in any order", async () => {
    const model = learn("grade", { rounds: 3 });
    const json = model.toJSON();
    json.schema.classes.reverse();
    json.baseScores.reverse();
    json.trees = times(3, (round) =>
      json.trees
        .slice(4 * round, 4 * round + 4)
        .reverse()
        .map((tree, output) => ({ ...tree, output })),
    ).flat();
    const { metrics } = await compareFile(model, Model.fromJSON(json), stream(fresh));
    expect(metrics.logLoss.difference).toBeCloseTo(0, 12);
    const [one, other] = [
      ["a", "value"],
      ["value", "a"],
    ].map((target) => trainSync(Dataset.from(past, { target }), { preset: "plain", rounds: 3 }));
    expect((await compareFile(one, other, stream(fresh))).metrics.rmse.difference).toBeCloseTo(0, 3);
  });

  test("reads a column as each model's own type, with weights, in a small budget", async () => {
    const model = learn("value", { rounds: 5 }, { categorical: ["gappy"] });
    const baseline = learn("value", { rounds: 5, objective: "absolute" });
    const many = mixedRecords(30_000, 3).map((record, row) => ({ ...record, weight: row % 3 }));
    const path = scratchFile(toCsv(many));
    const { rows, metrics, columns } = await compareFile(model, baseline, path, {
      weight: "weight",
      memory: "1MB",
    });
    const alone = await Promise.all(
      [model, baseline].map((each) => each.evaluateFile(path, { weight: "weight" })),
    );
    expect([rows, Object.keys(metrics)]).toEqual([20_000, ["rmse", "mae"]]);
    expect([metrics.mae.model, metrics.mae.baseline]).toEqual(alone.map(({ scores }) => scores.mae));
    expect([columns.model, columns.baseline]).toEqual(alone.map((each) => each.columns));
  });

  test("gives each model its own offset, or none", async () => {
    const [plain, shifted] = [{}, { offset: "a" }].map((roles) => learn("value", { rounds: 3 }, roles));
    const rmse = (model) =>
      Math.sqrt(mean(Array.from(model.predict(fresh), (value, row) => (value - fresh[row].value) ** 2)));
    for (const [model, baseline] of [
      [plain, shifted],
      [shifted, plain],
    ]) {
      expect((await compareFile(model, baseline, stream(fresh))).metrics.rmse).toMatchObject({
        model: expect.closeTo(rmse(model), 10),
        baseline: expect.closeTo(rmse(baseline), 10),
      });
    }
  });

  test("calls neither better within the tolerance, and cuts only the model to `rounds`", () => {
    const model = learn("value", { rounds: 20 });
    const data = Dataset.from(fresh, { like: model });
    const loss = model.evaluate(data, { rounds: 15 }).rmse / model.evaluate(data).rmse - 1;
    const better = (options) => compare(model, model, data, options).better;
    expect(better({})).toBe("neither");
    expect([0.99, 1.01].map((share) => better({ rounds: 15, tolerance: share * loss }))).toEqual([
      "baseline",
      "neither",
    ]);
  });

  test.each([
    ["task is regression, and the baseline's is binary", ["value", {}], ["high", {}]],
    [`classes are "no", "yes", and the baseline's are "a"`, ["high", {}], ["grade", {}]],
    [
      "the quantiles 0.9, and the baseline a central value",
      ["value", { objective: "quantile", quantiles: 0.9 }],
      ["value", {}],
    ],
    [`predicts "value", and the baseline "weight"`, ["value", {}], ["weight", {}]],
  ])("refuses them if the model's %s", async (reason, ...pair) => {
    const [model, baseline] = pair.map(([target, options]) => learn(target, { rounds: 1, ...options }));
    await expect(compareFile(model, baseline, stream(fresh))).rejects.toThrow(reason);
  });

  test("takes an imported model without names, on either side", async () => {
    const imported = await Model.load(xgboostFile([xgboostStump(3)]));
    const records = times(60, (row) => ({ y: row % 6 < 3 ? -1 : 2, size: row % 6 }));
    const own = fitRecords(records, { objective: "squared" });
    const mae = async (...pair) => (await compareFile(...pair, stream(records))).metrics.mae;
    expect(await mae(own, imported)).toMatchObject({ baseline: 0.5, better: "model" });
    expect(await mae(imported, own)).toMatchObject({ model: 0.5, better: "baseline" });
  });

  test("says if it is the baseline that lacks a column", async () => {
    const [model, baseline] = [["b"], []].map((ignore) => learn("value", { rounds: 1 }, { ignore }));
    const rows = fresh.map(({ b: _, ...rest }) => rest);
    await expect(compareFile(model, baseline, stream(rows))).rejects.toThrow(
      /^For the baseline: There is no column "b"/,
    );
  });
});

describe("the rates of missing values and unseen categories", () => {
  const model = fitRecords(
    times(60, (row) => ({ size: row, town: ["Bonn", "7", null][row % 3], day: "2024-01-31", y: row })),
    { rounds: 1 },
  );

  test("are those that counting the cells gives, in records and in a file", async () => {
    const cells = {
      size: { fine: [1, "2.5"], missing: [null, "NA", " "], unseen: [] },
      town: { fine: ["Bonn", "BONN ", 7, "7.0"], missing: [null, ""], unseen: [8, "Köln", "NA"] },
      day: { fine: ["2024-02-01"], missing: [null, "n/a"], unseen: [] },
    };
    const columns = Object.entries(cells).map(([name, kinds]) => [
      name,
      fc.constantFrom(...Object.values(kinds).flat()),
    ]);
    const tables = fc.array(
      fc.record({ ...Object.fromEntries(columns), y: fc.nat(9) }, { noNullPrototype: true }),
      { minLength: 1, size: "medium" },
    );
    await fc.assert(
      fc.asyncProperty(tables, async (records) => {
        const expected = Object.entries(cells).map(([name, kinds]) => {
          const [missing, unseen] = [kinds.missing, kinds.unseen].map((kind) =>
            records.map((record) => record[name]).filter((cell) => kind.includes(cell)),
          );
          return {
            name,
            missing: missing.length,
            missingRate: missing.length / records.length,
            newlyMissing: name !== "town" && missing.length > 0,
            unseen: unseen.length,
            unseenRate: unseen.length / records.length,
            unseenExamples: [...new Set(unseen.map(String))].sort(),
          };
        });
        expect(columnRates(model, Dataset.from(records, { like: model }))).toEqual(expected);
        expect((await model.evaluateFile(stream(records), { headerRows: 1 })).columns).toEqual(expected);
      }),
    );
  });

  test("name only five categories, however many are unseen", async () => {
    const records = times(900, (row) => ({ size: 1, town: `t${999 - row}`, day: "2024-01-31", y: 1 }));
    expect((await model.evaluateFile(stream(records))).columns[1]).toMatchObject({
      unseenRate: 1,
      unseenExamples: ["t100", "t101", "t102", "t103", "t104"],
    });
  });

  test.each(["zero", "missing"])("count the cells of a sparse table whose absent ones are %s", (absent) => {
    const { matrix, labels } = sparseSample(300, 40, 3, 1);
    const data = Dataset.from(matrix, { labels, absent });
    const rates = columnRates(trainSync(data, { rounds: 1 }), data);
    const stored = (name) => matrix.data.filter((_, at) => matrix.indices[at] === Number(name));
    const count = (values) =>
      values.filter(Number.isNaN).length + (absent === "zero" ? 0 : 300 - values.length);
    expect(rates.map(({ missing }) => missing)).toEqual(data.features.map(({ name }) => count(stored(name))));
  });
});
