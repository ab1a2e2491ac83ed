// What the trees alone say about the features.

import type { ModelData } from "../model/model-data.ts";
import { total } from "../numeric/mean.ts";
import { type WeighedTree, weighedTrees } from "./covers.ts";

function sumOverSplits(model: ModelData, term: (tree: WeighedTree, split: number) => number): Float64Array {
  const sums = new Float64Array(model.schema.features.length);
  for (const tree of weighedTrees(model))
    for (const [split, feature] of tree.feature.entries()) sums[feature] += term(tree, split);
  return sums;
}

const splits = (model: ModelData) => sumOverSplits(model, () => 1);
const totalGain = (model: ModelData) => sumOverSplits(model, ({ gain }, split) => gain[split]);
const totalCover = (model: ModelData) => sumOverSplits(model, ({ cover }, split) => cover[split]);

function perSplit(sumsOf: typeof splits): typeof splits {
  return (model) => {
    const counts = splits(model);
    return sumsOf(model).map((sum, at) => sum / Math.max(1, counts[at]));
  };
}

/** Each split adds the variance that it puts into the training rows' scores. The features' sums are scaled to 100. */
function predictionChange(model: ModelData): Float64Array {
  const sums = sumOverSplits(model, ({ left, right, shares, reach, means }, split) => {
    const gap = means[left[split]] - means[right[split]];
    return reach[split] * shares[left[split]] * shares[right[split]] * gap * gap;
  });
  const all = total(sums) || 1;
  return sums.map((sum) => (100 * sum) / all);
}

/** The importances that need no rows, by name. */
export const BY_STRUCTURE = {
  totalGain,
  gain: perSplit(totalGain),
  totalCover,
  cover: perSplit(totalCover),
  splits,
  predictionChange,
};

/** A node of a tree, as people read it. */
export interface TreeNode {
  /** A leaf's value, or the mean of the leaves below a split. */
  value: number;
  /** The share of the training rows that reach it. */
  share: number;
  split?: {
    feature: string;
    /** Numbers or milliseconds below `threshold` go left, or else these `categories` do. */
    threshold?: number;
    categories?: string[];
    missingLeft: boolean;
    gain: number;
    left: TreeNode;
    right: TreeNode;
  };
}

/** The root of one of a model's trees, if it has so many. */
export function treeAt(model: ModelData, index: number): TreeNode | undefined {
  const [tree] = weighedTrees(model).drop(index);
  if (!tree) return undefined;
  const nodes: TreeNode[] = Array.from(tree.means, (value, node) => ({ value, share: tree.reach[node] }));
  for (const [split, test] of tree.test.entries()) {
    const { name, categories = [] } = model.schema.features[tree.feature[split]];
    nodes[split].split = {
      feature: name,
      ...(typeof test === "number"
        ? { threshold: test }
        : { categories: test.map((place) => categories[place]) }),
      missingLeft: tree.missingLeft[split],
      gain: tree.gain[split],
      left: nodes[tree.left[split]],
      right: nodes[tree.right[split]],
    };
  }
  return nodes[0];
}
