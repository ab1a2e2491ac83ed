import type { Schema } from "../../data/schema.ts";
import { quote } from "../../error.ts";
import { type ModelData, roundSize, roundsOf } from "../../model/model-data.ts";
import type { Tree } from "../../model/tree.ts";
import { floatAtLeast } from "../../numeric/float32.ts";
import { byPosition, type ExportedColumn, type Layout, layoutOf, levelsByCode } from "./columns.ts";
import { float32Fault, rangeFault } from "./float32.ts";
import { unboundedLink } from "./link.ts";
import { matrixNotes } from "./notes.ts";
import { breadthFirst, exportTrees, inCodes, nodeMeans, testedFeatures, withBaseScores } from "./trees.ts";
import { onlyPrecision, refusal, type Writer } from "./writer.ts";
import { type BaseForm, xgboostObjective } from "./xgboost-objective.ts";

/** XGBoost's Python package refuses these marks, and its JSON reader does not decode `\u` escapes. */
const FORBIDDEN = /[[\]<\p{Cc}\p{Cs}]/gu;
const NO_PARENT = 2 ** 31 - 1;
/** XGBoost's tag for categories that are 64-bit integers. */
const INT64 = 15;

/** XGBoost refuses a float that is spelled as an integer, and reads one that overflows as infinite. */
function floatText(value: number): string {
  const float = Math.fround(value);
  if (!Number.isFinite(float)) return float > 0 ? "1E39" : "-1E39";
  return float.toExponential(8).replace(/\.?0*e\+?/, "E");
}

const floats = (values: number[]) => `[${values.map(floatText)}]`;

/** A JSON object with fields that are plain values, and others that are already text. */
function objectText(fields: object, texts: Record<string, string>): string {
  const more = Object.entries(texts).map(([key, text]) => `,"${key}":${text}`);
  return `${JSON.stringify(fields).slice(0, -1)}${more.join("")}}`;
}

/** XGBoost takes a right child to follow the left one, and sends the listed categories right. */
function treeText(coded: Tree, id: number, { columns, width }: Layout): string {
  // It refuses an empty list, which does what the lowest threshold does.
  const test = coded.test.map((own) => (Array.isArray(own) && own.length === 0 ? -Infinity : own));
  const tree = { ...coded, test };
  const splits = tree.feature.length;
  const isSet = (node: number) => Array.isArray(tree.test[node]);
  const order = breadthFirst(tree, isSet);
  const { covers, means } = nodeMeans(tree);
  const parents = [NO_PARENT];
  const lefts = order.map((node, at) => (node < splits ? parents.push(at, at) - 2 : -1));
  const setNodes = [...order.keys()].filter((at) => isSet(order[at]));
  const sets = setNodes.map((at) => tree.test[order[at]] as number[]);
  let listed = 0;
  const condition = (node: number) =>
    node >= splits ? tree.value[node - splits] : isSet(node) ? 0 : floatAtLeast(tree.test[node] as number);
  return objectText(
    {
      id,
      tree_param: {
        num_deleted: "0",
        num_feature: String(width),
        num_nodes: String(order.length),
        size_leaf_vector: "1",
      },
      parents,
      left_children: lefts,
      right_children: lefts.map((left) => (left < 0 ? -1 : left + 1)),
      split_indices: order.map((node) => (node < splits ? columns[tree.feature[node]].position : 0)),
      split_type: order.map((node) => Number(isSet(node))),
      default_left: order.map((node) => Number(node < splits && tree.missingLeft[node] !== isSet(node))),
      categories: sets.flat(),
      categories_nodes: setNodes,
      categories_segments: sets.map(({ length }) => {
        listed += length;
        return listed - length;
      }),
      categories_sizes: sets.map(({ length }) => length),
    },
    {
      split_conditions: floats(order.map(condition)),
      base_weights: floats(order.map((node) => means[node])),
      loss_changes: floats(order.map((node) => tree.gain[node] ?? 0)),
      sum_hessian: floats(order.map((node) => covers[node])),
    },
  );
}

/** XGBoost compares names by their bytes, as signed numbers. */
function byBytes(a: Int8Array, b: Int8Array): number {
  for (let at = 0; at < a.length && at < b.length; at++) if (a[at] !== b[at]) return a[at] - b[at];
  return a.length - b.length;
}

/** One column's levels as XGBoost stores them, and the order in which it searches them. */
function encodeLevels(column?: ExportedColumn): { stored: object; sorted: number[] } {
  const levels = column ? levelsByCode(column) : [];
  const codes = [...levels.keys()];
  if (levels.length > 0 && levels.every((level) => typeof level === "number"))
    return { stored: { type: INT64, values: levels }, sorted: codes.sort((a, b) => levels[a] - levels[b]) };
  const encoder = new TextEncoder();
  const names = levels.map((level) => new Int8Array(encoder.encode(String(level))));
  const values: number[] = [];
  const ends = names.map((name) => {
    for (const byte of name) values.push(byte);
    return values.length;
  });
  return {
    stored: { offsets: ends.length > 0 ? [0, ...ends] : [], values },
    sorted: codes.sort((a, b) => byBytes(names[a], names[b])),
  };
}

/** The names of the categories, by which XGBoost recodes a data frame. */
function categoryNames({ features }: Schema, layout: Layout): object | undefined {
  if (!features.some(({ categories, codes }) => categories && codes?.named !== false)) return undefined;
  const encoded = byPosition(layout, encodeLevels);
  const feature_segments = [0];
  for (const [at, { sorted }] of encoded.entries())
    feature_segments.push(feature_segments[at] + sorted.length);
  return {
    enc: encoded.map(({ stored }) => stored),
    feature_segments,
    sorted_idx: encoded.flatMap(({ sorted }) => sorted),
  };
}

function treeBooster(data: ModelData, trees: Tree[], layout: Layout): string[] {
  const size = trees.length % roundSize(data) === 0 ? roundSize(data) : trees.length;
  const model = {
    cats: categoryNames(data.schema, layout),
    gbtree_model_param: {
      num_parallel_tree: String(roundSize(data) / data.baseScores.length),
      num_trees: String(trees.length),
    },
    iteration_indptr: Array.from({ length: trees.length / size + 1 }, (_, round) => round * size),
    tree_info: trees.map(({ output }) => output),
  };
  return [
    `{"name":"gbtree","model":${JSON.stringify(model).slice(0, -1)},"trees":[`,
    ...trees.map(
      (tree, id) =>
        (id > 0 ? "," : "") + treeText(inCodes(tree, data.schema.features, layout.columns), id, layout),
    ),
    "]}}",
  ];
}

/** XGBoost's linear booster has a weight for each column and output, and then the intercepts. */
function linearBooster(data: ModelData, weights: number[][], intercepts: number[], layout: Layout): string {
  const all = new Array<number>(layout.width * weights.length).fill(0);
  for (const [place, { name, categories }] of data.schema.features.entries()) {
    if (categories || weights.some((own) => own[2 * place] !== 0)) {
      const lacking = categories ? "categories" : "missing values";
      const reason = `its linear booster has no weights for the ${lacking} of column ${quote(name)}`;
      throw refusal("xgboost", reason, ["onnx", "js"]);
    }
    for (const [output, own] of weights.entries())
      all[layout.columns[place].position * weights.length + output] = own[2 * place + 1];
  }
  const model = objectText({ boosted_rounds: roundsOf(data) }, { weights: floats([...all, ...intercepts]) });
  return objectText({ name: "gblinear" }, { model });
}

/** Whether the base scores can be stored as XGBoost's own. Otherwise they join the first trees, or the intercepts. */
function keepsBase({ schema, linear }: ModelData, scores: number[], trees: Tree[], base: BaseForm): boolean {
  const cameFromIt = schema.imported?.library === "xgboost";
  // A row's base margin replaces the base score. A list of them needs XGBoost 3.1, whose linear booster reads only the first.
  if (schema.offset || (scores.length > 1 && (linear || !cameFromIt))) return false;
  const least = scores.map(Math.abs);
  for (const { output, value } of trees)
    least[output] += value.reduce((low, leaf) => Math.min(low, Math.abs(leaf)), Infinity);
  // What XGBoost stored itself was rounded already, and is stored as the same number again.
  const slack = (output: number) => (cameFromIt ? 1e-3 : 1e-6 * least[output]);
  return scores.every((score, output) => Math.abs(base.read(base.store(score)) - score) <= slack(output));
}

/** XGBoost's file never holds the value that stands for missing: its caller passes that with the data. */
function missingNote({ features, imported }: Schema, tested: Set<number>): string | undefined {
  const marked = features.find(({ missingRange }, place) => missingRange && tested.has(place));
  if (!marked?.missingRange) return undefined;
  const [low, high] = marked.missingRange;
  const value = floatText(low / 2 + high / 2);
  if (imported?.library === "xgboost") return `Pass missing=${Number(value)}, as to the original model.`;
  const reason = `column ${quote(marked.name)} counts ${Number(value)} as missing, which its files cannot say`;
  throw refusal("xgboost", reason, ["onnx", "js"]);
}

/** Writes XGBoost's JSON. */
export const writeXGBoost: Writer = (data, options) => {
  const { schema, linear } = data;
  const precision = onlyPrecision("xgboost", "float32", options);
  const layout = layoutOf(schema, FORBIDDEN);
  const link = unboundedLink(data, options.raw);
  const { objective, base } = xgboostObjective(data, link);
  const scaled = (values: number[]) => values.map((value) => value * link.scale);
  const scores = scaled(data.baseScores);
  const trees = linear ? [] : exportTrees(data).map((tree) => ({ ...tree, value: scaled(tree.value) }));

  const outOfRange = rangeFault([scores, ...(linear?.weights ?? trees.map(({ value }) => value))]);
  if (outOfRange) throw refusal("xgboost", outOfRange, linear ? ["js"] : ["lightgbm", "js"]);
  const merged = float32Fault(schema, trees);
  if (merged && !options.precision)
    throw refusal(
      "xgboost",
      merged,
      ["lightgbm", "onnx", "js"],
      `accept that with option "precision" float32`,
    );
  const notes = matrixNotes(data, layout, [
    missingNote(schema, linear ? new Set(schema.features.keys()) : testedFeatures(trees)),
    schema.sparse?.absent === "zero" && "XGBoost reads such cells as missing, so give it dense rows.",
    schema.offset && "Give each row's offset as base_margin.",
    link.name === "sorted" && "It needs XGBoost 3.4 or later, which sorts each row's quantiles.",
    link.scale !== 1 && `Its margins are the raw scores times ${link.scale}.`,
    merged && `As allowed, ${merged}.`,
  ]);

  const kept = keepsBase(data, scores, trees, base);
  const added = kept ? scores.map(() => 0) : scores;
  const stored = (kept ? scores : [0]).map(base.store);
  const isClasses = link.name === "softmax";
  const hasCategories = layout.columns.some(({ categories }) => categories);
  const learner = {
    attributes: {},
    feature_names: layout.named ? layout.columns.map(({ name }) => name) : [],
    feature_types: hasCategories ? byPosition(layout, (column) => (column?.categories ? "c" : "float")) : [],
    learner_model_param: {
      base_score: stored.length > 1 ? floats(stored) : floatText(stored[0]),
      boost_from_average: "0",
      num_class: String(isClasses ? scores.length : 0),
      num_feature: String(layout.width),
      num_target: String(isClasses ? 1 : scores.length),
    },
    objective,
  };
  const booster = linear
    ? [linearBooster(data, linear.weights.map(scaled), added, layout)]
    : treeBooster(data, withBaseScores(trees, added), layout);
  const parts = [
    '{"learner":{"gradient_booster":',
    ...booster,
    `,${JSON.stringify(learner).slice(1)},"version":[3,4,0]}`,
  ];
  return { parts, precision, columns: layout.columns, notes };
};
