// Models that are put together from their saved form, and rows for them.
import { Model } from "../../src/index.ts";
import { seeded, times } from "../support/samples.js";

/** A tree from nested `[feature, test, missingLeft, left, right]` lists, whose leaves are numbers. */
export function treeOf(root, output = 0) {
  const splits = [root].filter(Array.isArray);
  for (const split of splits) splits.push(...split.slice(3).filter(Array.isArray));
  const value = splits.length > 0 ? [] : [root];
  let next = 1;
  const children = splits.map((split) =>
    split.slice(3).map((child) => (Array.isArray(child) ? next++ : splits.length + value.push(child) - 1)),
  );
  const ones = times(2 * splits.length + 1, () => 1);
  return {
    output,
    feature: splits.map(([feature]) => feature),
    test: splits.map(([, test]) => (Math.abs(test) === Infinity ? String(test) : test)),
    missingLeft: splits.map((split) => Number(split[2])),
    left: children.map(([left]) => left),
    right: children.map(([, right]) => right),
    gain: splits.map(() => 1),
    value,
    cover: ones,
    count: ones,
  };
}

export function modelOf(features, trees, { schema, ...more } = {}) {
  return Model.fromJSON({
    format: "boostwood",
    version: 1,
    objective: "squared",
    schema: {
      columns: features.map(({ name }) => name),
      features: features.map((own) => ({
        type: own.categories ? "category" : "number",
        missing: true,
        ...own,
      })),
      ...schema,
    },
    baseScores: [0.5],
    trees,
    ...more,
  });
}

const THRESHOLDS = [-Infinity, -3.4028234663852886e38, -2.5, 0, 0.1, 1, 7.25, 1e9, Infinity].map(Math.fround);
const NUMBERS = [...THRESHOLDS, NaN, -0, 3.4028234663852886e38, 0.99999994, 1.0000001, -1e-30, 0.099999994];

/** A model with every kind of split, whose leaves are whole so that sums are exact, and records on its thresholds. */
export function randomModel(seed) {
  const random = seeded(seed);
  const choose = (list) => list[Math.floor(random() * list.length)];
  const features = [
    { name: "x" },
    { name: "y" },
    { name: "word", categories: times(choose([1, 3, 70]), (at) => `w${at}`).sort() },
    { name: "code", categories: ["0", "31", "32", "7"] },
  ];
  function grow(depth) {
    if (depth === 0 || random() < 0.15) return Math.floor(random() * 1e5);
    const feature = choose([0, 1, 2, 3]);
    const share = random();
    const test =
      features[feature].categories?.flatMap((_, at) => (random() < share ? at : [])) ?? choose(THRESHOLDS);
    return [feature, test, test === -Infinity || random() < 0.5, grow(depth - 1), grow(depth - 1)];
  }
  const records = times(40, () => ({
    x: Math.fround(choose(NUMBERS)),
    y: Math.fround(choose(NUMBERS)),
    word: choose([null, "unknown", choose(features[2].categories), choose(features[2].categories)]),
    code: choose([null, 0, 31, 32, 7, 8, 33, -1]),
  }));
  const trees = times(choose([0, 1, 5, 5]), () => treeOf(grow(4)));
  return { model: modelOf(features, trees), records };
}

/** A record as a row of an exported model's matrix. An unknown category gets a code that no level has. */
export function rowOf(record, model, columns) {
  return model.features.map(({ name }, place) => {
    const { categories, codes } = columns[place];
    const cell = record[name] ?? NaN;
    if (!categories || Number.isNaN(cell)) return Number(cell);
    return codes[categories.indexOf(String(cell))] ?? (typeof cell === "number" ? cell : codes.length);
  });
}

/** Runs an exported module. */
export function importModule({ bytes }) {
  const source = new TextDecoder().decode(bytes).replace(/\nexport (\{.*\});\n$/, "\nreturn $1;");
  return new Function(`"use strict";${source}`)();
}

export const ODD_NAMES = [
  "__proto__",
  "constructor",
  'a "b"',
  "a 'b'",
  "a_'b'",
  `\`\${throw}\``,
  "*/ throw 1; /*",
  "two\nlines\r",
  "line\u2028\u2029end",
  "</script><!--",
  "back\\",
  "size [m²], a:b",
  "=x=",
  "Tree=1",
  "half \ud83d",
];

/** A classifier whose features, categories and classes all have those names. */
export function oddModel() {
  const features = ODD_NAMES.map((name, at) => (at === 2 ? { name, categories: ODD_NAMES } : { name }));
  const trees = ODD_NAMES.map((_, at) => treeOf([at, at === 2 ? [0, 6, 9] : 0.5, false, at, -at], at));
  const baseScores = ODD_NAMES.map(() => 0);
  return modelOf(features, trees, { objective: "multiclass", baseScores, schema: { classes: ODD_NAMES } });
}
