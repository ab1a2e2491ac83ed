import { LevelIndex } from "../../data/level-index.ts";
import { absentValue, type Feature } from "../../data/schema.ts";
import { readWord } from "../../data/words.ts";
import { type ModelData, scoringTrees } from "../../model/model-data.ts";
import type { Tree } from "../../model/tree.ts";
import { doubleBelow } from "../../numeric/float32.ts";
import { columnsOf, widthOf } from "./columns.ts";
import { keyLiteral, literal } from "./js-literal.ts";
import { DATES, LEVELS, linkSource, ROWS, SCORING, TERMS, TREES } from "./js-runtime.ts";
import { type Answer, moduleTypes } from "./js-types.ts";
import { exportLink } from "./link.ts";
import { breadthFirst, testedFeatures } from "./trees.ts";
import { onlyPrecision, type Writer } from "./writer.ts";

const declare = (name: string, value: unknown) => `const ${name} = ${literal(value)};\n`;

/** A constant of packed little-endian numbers, in base 64. */
function packed(name: string, values: number[], bytesEach: 2 | 4 | 8): string[] {
  const view = new DataView(new ArrayBuffer(values.length * bytesEach));
  const set = ({ 2: view.setUint16, 4: view.setUint32, 8: view.setFloat64 } as const)[bytesEach];
  for (let at = 0; at < values.length; at++) set.call(view, at * bytesEach, values[at], true);
  const bytes = new Uint8Array(view.buffer);
  const parts = [`const ${name} = "`];
  // Runs of a multiple of three bytes need no padding.
  const run = 3 << 12;
  for (let at = 0; at < bytes.length; at += run)
    parts.push(btoa(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + run))));
  return [...parts, '";\n'];
}

/**
 * A split as the module's walk tests it: on a slot, which is never at least anything if it is missing. Where
 * missing values go right, the slot is the negated cell and the children are exchanged.
 */
function testOf(
  { test: tests, missingLeft }: Tree,
  split: number,
  input: number,
): [number, number | number[]] {
  const test = tests[split];
  if (typeof test !== "number")
    return [2 * input, [...(missingLeft[split] ? [0] : []), ...test.map((place) => place + 1)]];
  if (missingLeft[split]) return [2 * input, test];
  return [2 * input + 1, test === -Infinity ? NaN : -doubleBelow(test)];
}

/** `used` lists the features that the module reads. */
function treeSource(trees: Tree[], used: number[]): string[] {
  const inputs = new Map(used.map((feature, input) => [feature, input]));
  const places = new Map<string, number>();
  const nodes: number[] = [];
  const leaves: number[] = [];
  for (const tree of trees) {
    const splits = tree.feature.length;
    for (const node of breadthFirst(
      tree,
      (split) => Array.isArray(tree.test[split]) || !tree.missingLeft[split],
    )) {
      if (node >= splits) {
        nodes.push(0);
        leaves.push(tree.value[node - splits]);
        continue;
      }
      const test = literal(testOf(tree, node, inputs.get(tree.feature[node]) as number));
      if (!places.has(test)) places.set(test, places.size + 1);
      nodes.push(places.get(test) as number);
    }
  }
  const nodeBytes = places.size < 2 ** 16 ? 2 : 4;
  return [
    `const tests = [${[...places.keys()]}];\n`,
    `const treeOutputs = new Int32Array(${literal(trees.map(({ output }) => output))});\n`,
    declare("nodeBytes", nodeBytes),
    ...packed("packedNodes", nodes, nodeBytes),
    ...packed("packedLeaves", leaves, 8),
    TREES,
  ];
}

/** The numbers that find a level, each with its place. */
function levelValues(categories: string[]): [number, number][] {
  const index = LevelIndex.of(categories);
  return categories.flatMap((level, place): [number, number][] => {
    const reading = readWord(level, ".");
    return "value" in reading && index.find(reading.value) === place ? [[reading.value, place]] : [];
  });
}

function readerSource(features: Feature[]): string[] {
  const has = (type: Feature["type"]) => features.some((feature) => feature.type === type);
  const level = has("category") ? "input.categories ? levelReader(input) : " : "";
  const date = has("date") ? 'input.type === "date" ? readDate : ' : "";
  return [
    ROWS,
    date && DATES,
    level && LEVELS,
    `\nconst readers = inputs.map((input) => ${level}${date}readNumber);\n\n`,
  ];
}

function answerOf({ schema, loss, baseScores }: ModelData, raw = false): Answer {
  const { classes, targets } = schema;
  if (classes && !raw) return { names: classes.map(String), classes };
  return baseScores.length > 1 ? { names: (classes ?? targets ?? [loss.quantiles].flat()).map(String) } : {};
}

/** The function that turns one row's predictions into its answer. */
function describeSource(
  { schema, baseScores, threshold = 0.5 }: ModelData,
  { names, classes }: Answer,
): string {
  if (!names) return "const describe = () => scores[0];\n";
  const { positive = 1 } = schema;
  const isPair = baseScores.length === 1;
  const value = (at: number) => (isPair ? `${at === positive ? "" : "1 - "}scores[0]` : `scores[${at}]`);
  const numbers = `{ ${names.map((name, at) => `${keyLiteral(name)}: ${value(at)}`).join(", ")} }`;
  if (!classes) return `const describe = () => (${numbers});\n`;
  const likeliest = isPair
    ? `scores[0] > ${threshold} ? ${positive} : ${1 - positive}`
    : "scores.reduce((best, share, at) => (share > scores[best] ? at : best), 0)";
  return `${declare("classes", classes)}const describe = () => ({ class: classes[${likeliest}], probabilities: ${numbers} });\n`;
}

/** Writes a JavaScript module that imports nothing, and its types. */
export const writeJs: Writer = (data, options) => {
  const { schema, linear } = data;
  const { features, sparse } = schema;
  const precision = onlyPrecision("js", "float64", options);
  const columns = columnsOf(schema);
  const trees = scoringTrees(data);
  // A sparse table has many columns, of which trees test few.
  const used = sparse && !linear ? [...testedFeatures(trees)].sort((a, b) => a - b) : [...features.keys()];
  const inputs = used.map((place) => {
    const { categories } = features[place];
    return {
      ...features[place],
      position: columns[place].position,
      values: categories && levelValues(categories),
    };
  });
  const answer = answerOf(data, options.raw);
  const names = `predictOne, predict, predictRaw, features${answer.classes ? ", classes" : ""}`;
  const parts = [
    `// A model that was exported by Boostwood. It imports nothing.\n${options.commonJs ? '"use strict";\n' : ""}\n`,
    declare("inputs", inputs),
    "const features = inputs.map(({ name, type, categories }) => (categories ? { name, type, categories: [...categories] } : { name, type }));\n",
    declare("columns", sparse ? [] : schema.columns),
    declare("unnamed", schema.imported?.named === false),
    declare("width", widthOf(schema, columns)),
    declare("absent", sparse && absentValue(schema)),
    declare("offsets", schema.offset),
    declare("baseScores", data.baseScores),
    ...readerSource(inputs),
    ...(linear ? [declare("weights", linear.weights), TERMS] : treeSource(trees, used)),
    linkSource(exportLink(data, options.raw)),
    SCORING,
    describeSource(data, answer),
    options.commonJs ? `\nmodule.exports = { ${names} };\n` : `\nexport { ${names} };\n`,
  ];
  return {
    parts,
    types: moduleTypes(schema, answer),
    precision,
    columns: columns.map(({ codes: _, ...column }) => column),
    notes: [`It is ${options.commonJs ? "a CommonJS" : "an ES"} module that exports ${names}.`],
  };
};
