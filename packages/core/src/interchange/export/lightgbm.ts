import type { Feature } from "../../data/schema.ts";
import { quote } from "../../error.ts";
import type { ModelData } from "../../model/model-data.ts";
import type { Tree } from "../../model/tree.ts";
import { doubleBelow, floatAtLeast } from "../../numeric/float32.ts";
import { byPosition, type ExportedColumn, type Layout, layoutOf, levelsByCode } from "./columns.ts";
import { asciiOnly } from "./js-literal.ts";
import { type ExportLink, lackOf, unboundedLink } from "./link.ts";
import { matrixNotes } from "./notes.ts";
import { emptyTree, exportTrees, inCodes, nodeMeans, sumsOver, swap, withBaseScores } from "./trees.ts";
import { onlyPrecision, refusal, type Writer } from "./writer.ts";

/** Spaces part the names on their line, an equals sign parts them from its key, and LightGBM refuses JSON's marks. */
const FORBIDDEN = /[\s",:[\]{}\\\p{Cc}\p{Cs}]|^=|=$/gu;
/** LightGBM reads every value up to this size as 0. */
const ZERO = Math.fround(1e-35);
/** The bits of a split's decision type. */
const DECISION = { category: 1, missingLeft: 2, zeroIsMissing: 4, nanIsMissing: 8 };
/** LightGBM counts rows in 32 bits. */
const MAX_COUNT = 2 ** 30;

const PLAIN: Partial<Record<ModelData["objective"], string>> = {
  absolute: "regression_l1",
  huber: "huber",
  quantile: "quantile",
  mape: "mape",
  lambdarank: "lambdarank",
};

/** The objective line's value. Without one, LightGBM gives every output's score as it is. */
function objectiveLine(data: ModelData, link: ExportLink): string | undefined {
  const { objective, baseScores } = data;
  const { name, scale } = link;
  const single = baseScores.length === 1;
  const classes = `num_class:${baseScores.length}`;
  if (name === "sigmoid" && scale > 0) {
    if (!single) return `multiclassova ${classes} sigmoid:${scale}`;
    return objective === "crossEntropy" && scale === 1 ? "cross_entropy" : `binary sigmoid:${scale}`;
  }
  if (scale === 1) {
    const plain = PLAIN[objective] ?? "regression";
    if (name === "identity") return single ? plain : undefined;
    if (name === "softmax") return `multiclass ${classes}`;
    if (name === "exponential" && single)
      return ["gamma", "tweedie"].includes(objective) ? objective : "poisson";
    if (name === "softplus" && single) return "cross_entropy_lambda";
    if (name === "signedSquare" && single)
      return `${["huber", "lambdarank"].includes(objective) ? "regression" : plain} sqrt`;
  }
  const { reason, remedy } = lackOf(link, data);
  throw refusal("lightgbm", reason, ["onnx", "js"], remedy);
}

function refuseColumn({ name }: Feature, reason: string): never {
  throw refusal("lightgbm", `column ${quote(name)} ${reason}`, ["onnx", "js"]);
}

function missingType(feature: Feature): number {
  if (!feature.missingRange) return DECISION.nanIsMissing;
  const [low, high] = feature.missingRange;
  if (feature.categories || low < -ZERO || low > 0 || high < 0 || high > ZERO)
    refuseColumn(feature, `counts ${Math.fround(low / 2 + high / 2)} as missing, which its files cannot say`);
  return DECISION.zeroIsMissing;
}

/** The threshold that sends the same values left under LightGBM's `<=`. */
function thresholdText(threshold: number, feature: Feature): string {
  if (floatAtLeast(threshold) === 0) return String(-ZERO);
  const below = doubleBelow(threshold);
  if (below > -ZERO && below < ZERO && below !== 0 && threshold !== -ZERO && threshold !== ZERO)
    refuseColumn(feature, `is split at ${threshold}, but LightGBM reads all values within 1e-35 of 0 as 0`);
  return below === -Infinity ? "-inf" : String(below);
}

/** Category codes as 32-bit words. */
function bitset(codes: number[]): Uint32Array {
  const words = new Uint32Array(((codes.at(-1) ?? 0) >>> 5) + 1);
  for (const code of codes) words[code >>> 5] |= 1 << (code & 31);
  return words;
}

/** The rows of each node, by which LightGBM weighs SHAP values. Where they are unknown, the covers stand in. */
function rowCounts(tree: Tree, covers: number[]): number[] {
  const known = tree.count[0] > 0 && tree.count[0] <= MAX_COUNT;
  return sumsOver(tree, (_, node) =>
    Math.max(1, Math.round(known ? tree.count[node] : (MAX_COUNT * covers[node]) / covers[0])),
  );
}

function treeText(own: Tree, id: number, features: Feature[], { columns }: Layout): string {
  const tree = inCodes(own, features, columns);
  const splits = tree.feature.length;
  const sets: Uint32Array[] = [];
  const thresholds = tree.test.map((test, split) => {
    const feature = features[tree.feature[split]];
    if (typeof test !== "number") {
      if (tree.missingLeft[split])
        refuseColumn(feature, "tells unknown categories from missing values, and LightGBM does not");
      return sets.push(bitset(test)) - 1;
    }
    if (test > -Infinity) return thresholdText(test, feature);
    // No threshold sends every value right, but one sends them all left.
    swap(tree, split, Infinity);
    return "inf";
  });
  const { covers, means } = nodeMeans(tree);
  const counts = rowCounts(tree, covers);
  const child = (node: number) => (node < splits ? node : ~(node - splits));
  const boundaries = [0];
  for (const [at, { length }] of sets.entries()) boundaries.push(boundaries[at] + length);
  const lines = {
    num_leaves: [splits + 1],
    num_cat: [sets.length],
    split_feature: tree.feature.map((feature) => columns[feature].position),
    split_gain: tree.gain.map(brief),
    threshold: thresholds,
    decision_type: tree.test.map(
      (test, split) =>
        missingType(features[tree.feature[split]]) +
        (Array.isArray(test) ? DECISION.category : tree.missingLeft[split] ? DECISION.missingLeft : 0),
    ),
    left_child: tree.left.map(child),
    right_child: tree.right.map(child),
    leaf_value: tree.value,
    leaf_weight: covers.slice(splits),
    leaf_count: counts.slice(splits),
    internal_value: means.slice(0, splits).map(brief),
    internal_weight: covers.slice(0, splits).map(brief),
    internal_count: counts.slice(0, splits),
    ...(sets.length > 0 && {
      cat_boundaries: boundaries,
      cat_threshold: sets.map((words) => words.join(" ")),
    }),
    is_linear: [0],
    shrinkage: [1],
  };
  const text = Object.entries(lines).map(([key, values]) => `${key}=${values.join(" ")}\n`);
  return `Tree=${id}\n${text.join("")}\n\n`;
}

/** A statistic that no prediction depends on. */
function brief(value: number): number {
  return Number(value.toPrecision(7));
}

/** LightGBM knows a tree's output by its place, so each round has one for every output. */
function inRounds(trees: Tree[], outputs: number): Tree[] {
  const own = Array.from({ length: outputs }, (): Tree[] => []);
  for (const tree of trees) own[tree.output].push(tree);
  const rounds = own.reduce((most, { length }) => Math.max(most, length), 0);
  return Array.from(
    { length: rounds * outputs },
    (_, at) => own[at % outputs][Math.floor(at / outputs)] ?? emptyTree(at % outputs),
  );
}

/** The range of a number, which the model does not keep, or the codes of a category. */
function featureInfo(column?: ExportedColumn): string {
  return column?.codes ? [-1, ...column.codes].join(":") : column ? "[-inf:inf]" : "none";
}

/** The levels by which LightGBM's Python package codes a data frame's categories, as one line of ASCII. */
function pandasLevels(features: Feature[], { columns }: Layout): string {
  const named = features.some(({ categories, codes }) => categories && codes?.named !== false);
  const lists = columns
    .filter(({ categories }) => categories)
    .map((column) => {
      const levels = levelsByCode(column);
      const isFlags = levels.every((level) => level === "true" || level === "false");
      return isFlags ? levels.map((level) => level === "true") : levels;
    });
  return asciiOnly(JSON.stringify(named ? lists : null));
}

/** Writes LightGBM's text. */
export const writeLightGBM: Writer = (data, options) => {
  const { schema, baseScores } = data;
  const precision = onlyPrecision("lightgbm", "float64", options);
  if (data.linear) throw refusal("lightgbm", "it has no linear booster", ["onnx", "js"]);
  if (schema.offset && !options.raw) {
    const reason = "the model takes an offset, and LightGBM's predictions take none";
    throw refusal(
      "lightgbm",
      reason,
      ["xgboost", "onnx", "js"],
      `set option "raw" and add the offset yourself`,
    );
  }
  const layout = layoutOf(schema, FORBIDDEN);
  const objective = objectiveLine(data, unboundedLink(data, options.raw));
  const trees = inRounds(withBaseScores(exportTrees(data), baseScores), baseScores.length).map((tree, id) =>
    treeText(tree, id, schema.features, layout),
  );
  const names = byPosition(layout, (column, at) => (layout.named && column?.name) || `Column_${at}`);
  const header = [
    "tree",
    "version=v4",
    `num_class=${baseScores.length}`,
    `num_tree_per_iteration=${baseScores.length}`,
    "label_index=0",
    `max_feature_idx=${layout.width - 1}`,
    ...(objective ? [`objective=${objective}`] : []),
    `feature_names=${names.join(" ")}`,
    `feature_infos=${byPosition(layout, featureInfo).join(" ")}`,
    `tree_sizes=${trees.map(({ length }) => length).join(" ")}`,
  ];
  const ending = `end of trees\n\npandas_categorical:${pandasLevels(schema.features, layout)}\n`;
  const notes = matrixNotes(data, layout, [
    schema.sparse?.absent === "missing" && "LightGBM reads such cells as 0, so store them as NaN.",
    schema.offset && "Its scores lack each row's offset.",
  ]);
  return { parts: [`${header.join("\n")}\n\n`, ...trees, ending], precision, columns: layout.columns, notes };
};
