import { type ModelData, scoringTrees } from "../model/model-data.ts";
import type { Tree } from "../model/tree.ts";

/** A tree, with how the training rows flow through it. */
export interface WeighedTree extends Tree {
  /** For each node: its share of its parent's rows, its share of all of them, and the mean value of its leaves. */
  shares: Float64Array;
  reach: Float64Array;
  means: Float64Array;
}

function weigh(tree: Tree, masses: number[]): WeighedTree {
  const { left, right, value } = tree;
  const [shares, reach, means] = [1, 1, 0].map((first) => new Float64Array(masses.length).fill(first));
  for (let split = 0; split < left.length; split++) {
    const [first, second] = [Math.max(0, masses[left[split]]), Math.max(0, masses[right[split]])];
    shares[left[split]] = first + second > 0 ? first / (first + second) : 0.5;
    shares[right[split]] = first + second > 0 ? second / (first + second) : 0.5;
    for (const child of [left[split], right[split]]) reach[child] = reach[split] * shares[child];
  }
  means.set(value, left.length);
  for (let split = left.length - 1; split >= 0; split--)
    means[split] = shares[left[split]] * means[left[split]] + shares[right[split]] * means[right[split]];
  return { ...tree, shares, reach, means };
}

/** A model's trees in turn. Rows count by their hessians, as in XGBoost, but in a model from LightGBM by their number, as they do there. */
export function* weighedTrees(model: ModelData): Generator<WeighedTree> {
  const byCount = model.schema.imported?.library === "lightgbm";
  for (const tree of scoringTrees(model)) yield weigh(tree, byCount ? tree.count : tree.cover);
}
