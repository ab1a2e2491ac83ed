import * as fc from "fast-check";
import { expect, test } from "vitest";
import { BoostwoodError, Model } from "../../src/index.ts";
import { importModel } from "../../src/interchange/import.ts";
import { caseOf } from "./import-fixtures/recorded.js";
import { lightgbmFile, lightgbmStump, xgboostFile, xgboostStump } from "./import-fixtures/written.js";

const SAMPLES = [
  ["xgboost-3.4.2", "names"],
  ["xgboost-3.4.2", "names.ubj"],
  ["xgboost-3.4.2", "vector leaves"],
  ["xgboost-2.1.4", "dart"],
  ["xgboost-1.0.2", "linear classes"],
  ["lightgbm-4.7.0", "names"],
  ["lightgbm-3.3.5", "multiclassova"],
];

/** What `work` gives, or nothing if it is refused in the proper way. */
function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof BoostwoodError) return undefined;
    throw error;
  }
}

const open = (bytes) => unlessRefused(() => new Model(importModel(bytes, "The file", {})));

test.each(SAMPLES.slice(1))("%s, %s: no cut gives a shorter model", (release, name) => {
  const { bytes } = caseOf(release, name);
  const { rounds } = open(bytes);
  const treesEnd = release.startsWith("lightgbm") ? bytes.indexOf("end of trees") + 12 : bytes.length;
  const opened = [];
  for (let end = 0; end < bytes.length; end += end < treesEnd ? 1 : 37) {
    const model = open(bytes.subarray(0, end));
    if (model && (end < treesEnd || model.rounds !== rounds)) opened.push(end);
  }
  expect(opened).toEqual([]);
});

test.each(SAMPLES)("%s, %s: a changed file is refused, or is a whole and sound model", (release, name) => {
  const { bytes, table } = caseOf(release, name);
  const text = bytes.toString("latin1");
  const end = release.startsWith("lightgbm") ? text.indexOf("end of trees") : text.length;
  const numbers = [...text.matchAll(/-?\d+(\.\d+)?(e-?\d+)?/gi)].filter(({ index }) => index < end);
  const words = [
    "-1",
    "0",
    "1",
    "7",
    "0.5",
    "-7",
    "4294967296",
    "1e999",
    "999999999",
    "NaN",
    "inf",
    "",
    "null",
    "{}",
    '"',
  ];
  const place = fc.noBias(fc.nat(end - 1));
  const change = fc.oneof(
    fc.tuple(
      place,
      fc.constant(1),
      fc.nat(255).map((byte) => String.fromCharCode(byte)),
    ),
    fc.tuple(place, fc.nat(400), fc.constant("")),
    fc
      .tuple(fc.noBias(fc.constantFrom(...numbers)), fc.constantFrom(...words))
      .map(([found, word]) => [found.index, found[0].length, word]),
  );
  const { rounds } = open(bytes);
  let opened = 0;
  const property = fc.property(change, ([at, length, insert]) => {
    const model = open(Buffer.from(text.slice(0, at) + insert + text.slice(at + length), "latin1"));
    if (!model) return;
    opened++;
    expect(model.rounds).toBe(rounds);
    const reopened = Model.fromJSON(JSON.parse(JSON.stringify(model)));
    expect(unlessRefused(() => reopened.predictRaw(table))).toEqual(
      unlessRefused(() => model.predictRaw(table)),
    );
  });
  fc.assert(property, { numRuns: 4 * fc.readConfigureGlobal().numRuns });
  expect(opened).toBeGreaterThan(0);
});

const stump = (fields, rest) => xgboostFile([xgboostStump(0, fields)], rest);
const leafy = (fields, rest) => lightgbmFile([lightgbmStump(0, fields)], rest);
const latin = (text) => Buffer.from(text, "latin1");
const listing = (code) => ({
  split_type: [1, 0, 0],
  categories: [code],
  categories_nodes: [0],
  categories_segments: [0],
  categories_sizes: [1],
});

test.each([
  ["an empty file", latin(""), /is empty/],
  ["a child out of range", stump({ left_children: [3, -1, -1] }), /tree 0 has a child/],
  ["a cycle", stump({ left_children: [1, 0, -1], right_children: [2, 2, -1] }), /tree 0 has a child/],
  ["a cycle in LightGBM", leafy({ left_child: 0 }), /tree 0 has a child/],
  ["a leaf out of range", leafy({ left_child: -3 }), /tree 0 has a child/],
  ["a feature too large", stump({ split_indices: [1, 0, 0] }), /tests feature 1/],
  ["a feature too large in LightGBM", leafy({ split_feature: 1 }), /tests feature 1/],
  ["a leaf that is no number", stump({ split_conditions: [0, null, 1] }), /not a finite number/],
  ["a code too large", stump(listing(2 ** 31)), /categories that are out of range/],
  ["a newer XGBoost", stump({}, { version: [4, 0, 0] }), /XGBoost 4.0/],
  ["a newer LightGBM", leafy({}, { header: { version: "v5" } }), /version "v5"/],
  ["a lost tree", leafy({}, { header: { tree_sizes: "90 90" } }), /the 2 trees/],
  ["lost parameters", leafy({}, { footer: "\nparameters:\n[boosting: gb" }), /cut short/],
  ["countless classes", stump({}, { parameters: { num_class: "2000000000" } }), /more than 100000 classes/],
  ["countless features", stump({}, { parameters: { num_feature: "99999999999" } }), /declares 99999999999/],
  ["countless leaves", leafy({ num_leaves: 2e9 }), /num_leaves/],
  ["a countless array", latin("{i\x01a[$d#L\0\0\0\x7f\0\0\0\0"), /cut short/],
  ["endless nesting", latin(`{i\x01a${"[".repeat(1e5)}`), /nests too deeply/],
  ["an unknown objective", stump({}, { objective: "reg:novel" }), /objective "reg:novel"/],
  [
    "several expectiles",
    xgboostFile([], { objective: "reg:expectileerror", parameters: { num_target: "2" } }),
    /expectiles/,
  ],
  ["linear trees", leafy({ is_linear: 1 }), /linear trees/],
  [
    "mixed rules for 0",
    lightgbmFile([4, 8].map((decision_type) => lightgbmStump(5, { decision_type }))),
    /only some splits/,
  ],
  [
    "the old binary format",
    latin(`${"\0".repeat(136)}\x10${"\0".repeat(7)}reg:squarederror\x06${"\0".repeat(7)}gbtree`),
    /old binary format/,
  ],
  ["a pickle", latin("\x80\x04\x95"), /pickle.*save_model/],
  ["a text dump", latin("booster[0]:\n0:[f0<1] yes=1"), /text dump of XGBoost/],
  ["a JSON dump", latin('[{"nodeid":0}]'), /JSON dump of XGBoost/],
  ["a configuration", latin('{"learner":{"learner_train_param":{}}}'), /only XGBoost's configuration/],
  ["a JSON dump of LightGBM", latin('{"name":"tree","tree_info":[]}'), /JSON dump of LightGBM/],
  ["CatBoost", latin("CBM1"), /CatBoost/],
  ["ONNX", latin("\b\b\x12\x07pytorch"), /ONNX/],
  ["a table", latin("a,b\n1,2\n"), /not a Boostwood model, nor/],
])("%s is refused by name", async (_, bytes, message) => {
  await expect(Model.load(bytes)).rejects.toThrow(message);
});

test("billions of features and a large code cost only what the trees use", async () => {
  const model = await Model.load(
    stump(
      { ...listing(16777215), split_indices: [2e9, 0, 0], default_left: [1, 0, 0] },
      { parameters: { num_feature: "2100000000" } },
    ),
  );
  expect(model.features).toMatchObject([{ name: "2000000000", categories: ["16777215"] }]);
  const rows = {
    data: Float64Array.of(16777215, 5),
    indices: [2e9, 2e9],
    indptr: [0, 1, 2, 2],
    columns: 2.1e9,
  };
  expect([...model.predict(rows)]).toEqual([1, -1, -1]);
});
