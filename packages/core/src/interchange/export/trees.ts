import type { Feature } from "../../data/schema.ts";
import { type ModelData, scoringTrees } from "../../model/model-data.ts";
import { complement, type Tree } from "../../model/tree.ts";
import type { ExportedColumn } from "./columns.ts";

/** A tree of one leaf, which adds nothing. */
export function emptyTree(output: number): Tree {
  const splits = { feature: [], test: [], missingLeft: [], left: [], right: [], gain: [] };
  return { output, ...splits, value: [0], cover: [1], count: [1] };
}

/** A model's trees, ready to add up, with at least one for each output. */
export function exportTrees(data: ModelData): Tree[] {
  const trees = scoringTrees(data);
  const served = new Set(trees.map(({ output }) => output));
  return [...trees, ...[...data.baseScores.keys()].filter((output) => !served.has(output)).map(emptyTree)];
}

/** Adds each output's base score to every leaf of its first tree. */
export function withBaseScores(trees: Tree[], baseScores: number[]): Tree[] {
  const waiting = new Set(baseScores.keys());
  return trees.map((tree) =>
    waiting.delete(tree.output)
      ? { ...tree, value: tree.value.map((value) => baseScores[tree.output] + value) }
      : tree,
  );
}

/** The places of the features that some tree tests. */
export function testedFeatures(trees: Tree[]): Set<number> {
  const tested = new Set<number>();
  for (const tree of trees) for (const feature of tree.feature) tested.add(feature);
  return tested;
}

/** A copy of a tree, to `swap` the sides of its splits in. */
function copyTree(tree: Tree): Tree {
  const { test, missingLeft, left, right } = tree;
  return { ...tree, test: [...test], missingLeft: [...missingLeft], left: [...left], right: [...right] };
}

/** Exchanges a split's children, and gives it the test that leads every row to the same one as before. */
export function swap(tree: Tree, split: number, test: number | number[]): void {
  [tree.left[split], tree.right[split]] = [tree.right[split], tree.left[split]];
  tree.missingLeft[split] = !tree.missingLeft[split];
  tree.test[split] = test;
}

/** The same tree with codes in its category tests, turned so that a code which no test lists always goes right. */
export function inCodes(own: Tree, features: Feature[], columns: ExportedColumn[]): Tree {
  const tree = copyTree(own);
  own.test.forEach((test, split) => {
    if (typeof test === "number") return;
    const { other } = features[own.feature[split]];
    const { codes = [] } = columns[own.feature[split]];
    const unknownLeft = other === undefined ? own.missingLeft[split] : test.includes(other);
    const places = unknownLeft ? complement(test, codes.length) : test;
    const listed = places.map((place) => codes[place]).sort((a, b) => a - b);
    if (unknownLeft) swap(tree, split, listed);
    else tree.test[split] = listed;
  });
  return tree;
}

/** A tree's nodes from the root down, with the two children of each split side by side, in the order given. */
export function breadthFirst(tree: Tree, isRightFirst: (split: number) => boolean): number[] {
  const order = [0];
  for (const node of order) {
    if (node >= tree.feature.length) continue;
    const children = [tree.left[node], tree.right[node]];
    order.push(...(isRightFirst(node) ? children.reverse() : children));
  }
  return order;
}

/** For each node, the sum of its leaves' amounts. */
export function sumsOver(tree: Tree, ofLeaf: (leaf: number, node: number) => number): number[] {
  const splits = tree.feature.length;
  const sums = new Array<number>(2 * splits + 1).fill(0);
  for (let node = 2 * splits; node >= 0; node--)
    sums[node] = node < splits ? sums[tree.left[node]] + sums[tree.right[node]] : ofLeaf(node - splits, node);
  return sums;
}

/** Each node's cover and mean value. No cover is 0, because the libraries divide by them for SHAP values. */
export function nodeMeans(tree: Tree): { covers: number[]; means: number[] } {
  const covers = sumsOver(tree, (_, node) => Math.min(Math.max(tree.cover[node], 1e-16), 1e30));
  const sums = sumsOver(tree, (leaf, node) => tree.value[leaf] * covers[node]);
  return { covers, means: sums.map((sum, node) => sum / covers[node]) };
}
