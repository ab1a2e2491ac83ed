import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { scratchFolder, times } from "../support/samples.js";
import { importModule, modelOf, ODD_NAMES, oddModel, randomModel, treeOf } from "./export-models.js";

const moduleOf = async (model, options) => importModule(await model.export({ format: "js", ...options }));

test("gives the very numbers of the model on thresholds, infinities and unknown categories", () =>
  fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const { model, records } = randomModel(seed);
      expect((await moduleOf(model)).predict(records)).toEqual(model.predict(records));
    }),
  ));

test("parts neighbouring doubles, whichever way missing values go", () =>
  fc.assert(
    fc.asyncProperty(
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      fc.boolean(),
      async (value, left) => {
        const model = modelOf([{ name: "x" }], [treeOf([0, value, left, 1, 2])]);
        const rows = [value, value * (1 - 2 ** -53), value * (1 + 2 ** -52), -value, 0, NaN].map((x) => [x]);
        expect((await moduleOf(model)).predict(rows)).toEqual(model.predict(rows));
      },
    ),
  ));

const LEVELS = ["007", "1", "1.5", "7", "Café", "NA", "red", "RED", "Tall", "true"].sort();
const echo = (feature) => modelOf([{ name: "x", ...feature }], [], linear(feature));
const linear = ({ categories }) => ({
  booster: "linear",
  baseScores: [0],
  linear: { rounds: 1, weights: [[-12345, ...(categories?.keys() ?? [1])]] },
});
const BLANKS = [null, undefined, NaN, "", " ", "NA", "n/a", "null", "-"];
const WORDS = [...LEVELS, " red ", "Red", "TALL", "Cafe\u0301", "07", "7.0", "1.50", "TRUE", "false", "blue"];
const NUMBERS = [0, 1, 1.5, 2, 7, -1, true, false, 7n, "1e3", " 12.50", "+.5"];
const DATES = [
  new Date(1.7e12),
  "2024-02-29",
  "0099-1-2",
  "2024/03/01",
  "2024-03-01 10:20",
  "2024-03-01T10:20:30Z",
  "2024-03-01T10:20:30.12345+05:30",
  "2024-03-01 23:59:59.9996-0800",
  "2024-03-01 10:20:30+02",
  "03/04/2024",
  "3/4/2024 7:05",
];

test.each([
  ["a number", {}, NUMBERS],
  ["a number with a missing range", { missingRange: [1, 2] }, NUMBERS],
  ["a category", { categories: LEVELS }, [...NUMBERS, ...WORDS]],
  [
    "a named code",
    { categories: LEVELS, other: 9, codes: { rule: "xgboost", named: true } },
    [...NUMBERS, ...WORDS],
  ],
  ["a bare code", { categories: ["1", "7", "12"], codes: { rule: "lightgbm", named: false } }, NUMBERS],
  ["a day-first date", { type: "date", dayFirst: true }, DATES],
  ["a month-first date", { type: "date", dayFirst: false }, DATES],
])("reads %s as the model does", async (_, feature, cells) => {
  const model = echo(feature);
  const { predictOne } = await moduleOf(model);
  for (const x of [...BLANKS, ...cells]) expect([x, predictOne({ x })]).toEqual([x, model.predictOne({ x })]);
});

test.each([
  [{}, ["12abc", "0x10", "$5", new Date(), {}]],
  [{ type: "date" }, ["2023-02-30", "03/04/2024", "2024-01-01T25:00", "2024-01-2024", 5, new Date(NaN)]],
  [{ categories: ["1"], codes: { rule: "xgboost", named: false } }, ["red", []]],
])("names the column of a cell that it cannot read as %j", async (feature, cells) => {
  const { predictOne } = await moduleOf(echo(feature));
  for (const x of cells) expect(() => predictOne({ x })).toThrow(/Column "x"/);
});

test("finds columns as the model does, and refuses rows that lack them", async () => {
  const features = [{ name: "unit price", missing: false }, { name: "age" }];
  const model = modelOf(features, [treeOf([0, 5, true, [1, 5, true, 1, 2], [1, 5, false, 3, 4]])]);
  const { predictOne, predict } = await moduleOf(model);
  for (const row of [{ Unit_Price: 9, AGE: 1 }, { "unit price": 9 }, { "unit price": null, id: 3 }, [1, 9]])
    expect(predictOne(row)).toBe(model.predictOne(row));
  expect(() => predictOne({ age: 1 })).toThrow(/"unit price" is absent/);
  expect(() => predictOne([1])).toThrow(/has 1 values/);
  expect(() => predict({ age: 1 })).toThrow(/predictOne/);
});

test("takes the libraries' placeholders for a model without names, and no other keys", async () => {
  const schema = { imported: { library: "lightgbm", named: false } };
  const { predictOne } = await moduleOf(modelOf([{ name: "0" }], [treeOf([0, 5, true, 1, 2])], { schema }));
  expect([{ 0: 9 }, { f0: 9 }, { Column_0: 9 }, {}].map((row) => predictOne(row))).toEqual([
    2.5, 2.5, 2.5, 1.5,
  ]);
  expect(() => predictOne({ age: 9 })).toThrow(/no feature names/);
});

test("answers with classes as they were given, also when the first is positive", async () => {
  const schema = { classes: [{ bigint: "1" }, { bigint: "2" }], positive: 0 };
  const model = modelOf([{ name: "x" }], [treeOf([0, 1, true, -0.5, 800])], { objective: "binary", schema });
  const { predictOne } = await moduleOf(model);
  expect([predictOne([0]), predictOne([1])]).toEqual([model.predictOne([0]), model.predictOne([1])]);
  expect((await moduleOf(model, { raw: true })).predictOne([1])).toBe(800.5);
});

test("takes an offset from its column or its option", async () => {
  const model = modelOf([{ name: "x" }], [treeOf(1)], { schema: { offset: ["exposure"] } });
  const { predictOne, predict } = await moduleOf(model);
  expect(predictOne({ x: 0, exposure: "2" })).toBe(3.5);
  expect(predictOne({ x: 0 }, { offset: false })).toBe(1.5);
  expect([...predict([[0], [0]], { offset: [1, 2] })]).toEqual([2.5, 3.5]);
  expect(() => predictOne({ x: 0 })).toThrow(/offset/);
});

test("walks a tree 70,000 splits deep, and 3,000 trees", async () => {
  let chain = -1;
  for (let depth = 70_000; depth > 0; depth--) chain = [0, depth, false, depth, chain];
  const model = modelOf(
    [{ name: "x" }],
    [treeOf(chain), ...times(3000, (at) => treeOf([0, at, true, 0, 1]))],
  );
  expect([...(await moduleOf(model)).predict([[10], [69_998], [NaN]])]).toEqual([22.5, 72_999.5, -0.5]);
});

test("keeps names as text in its code", async () => {
  const model = oddModel();
  const exported = await model.export({ format: "js" });
  for (const text of [new TextDecoder().decode(exported.bytes), exported.types])
    expect(text).not.toMatch(/<\/script|<!--|[^\n -~]/);
  const module = importModule(exported);
  expect(module.classes).toEqual(ODD_NAMES);
  expect(module.features.map(({ name }) => name)).toEqual(ODD_NAMES);
  for (const level of ODD_NAMES) {
    const full = Object.fromEntries(ODD_NAMES.map((name, at) => [name, at === 2 ? level : at % 2]));
    for (const row of [full, { [ODD_NAMES[2]]: level }]) {
      expect(module.predictRaw([row])).toEqual(model.predictRaw([row]));
      expect(module.predictOne(row).class).toBe(model.predictOne(row).class);
      expect(Object.keys(module.predictOne(row).probabilities)).toEqual(ODD_NAMES);
    }
  }
});

test("has types that accept right uses and reject wrong ones", async () => {
  const folder = scratchFolder();
  const features = [
    { name: "day", type: "date", missing: false },
    { name: "shop", categories: ["a", "b"] },
  ];
  await modelOf(features, [treeOf(1)]).export({}, join(folder, "plain.cjs"));
  await oddModel().export({}, join(folder, "odd.mjs"));
  const uses = `
    import * as odd from "./odd.mjs";
    import { predict, predictOne } from "./plain.cjs";
    export const value: number = predictOne({ day: new Date(), shop: "unknown" });
    export const values: Float64Array = predict([{ day: "2024-01-01" }, [null, "a"]]);
    export const share: number = odd.predictOne({ "</script><!--": 1 }).probabilities["*/ throw 1; /*"];
    // @ts-expect-error
    predictOne({ shop: "a" });
    // @ts-expect-error
    predictOne({ day: 5 });
    // @ts-expect-error
    odd.predictOne([]).class === "no such class";`;
  writeFileSync(join(folder, "uses.mts"), uses);
  const require = createRequire(import.meta.url);
  const compiler = join(require.resolve("typescript/package.json"), "../bin/tsc");
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--lib", "es5", "uses.mts"];
  const checked = spawnSync(process.execPath, [compiler, ...flags], { cwd: folder, encoding: "utf8" });
  expect(checked).toMatchObject({ stdout: "", status: 0 });
  expect(require(join(folder, "plain.cjs")).predictOne({ day: null })).toBe(1.5);
});
