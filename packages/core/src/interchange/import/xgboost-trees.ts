import * as v from "valibot";
import { listOf } from "../../formats/model-json.ts";
import { leastRoundingTo } from "../../numeric/float32.ts";
import type { DraftTree, ModelFile } from "./draft.ts";
import { layOut, TANGLED } from "./nodes.ts";

/** XGBoost writes its parameters as text. */
export const count = v.pipe(
  v.string(),
  v.regex(/^\d{1,15}$/, "Expected a whole number"),
  v.transform(Number),
);

/** A list of whole numbers. */
export const wholes = listOf<number>(Number.isInteger, "whole numbers");

/** A list of float32 values, in which JSON's NaN is null. */
export const floats = listOf<number | null>((item) => typeof item === "number" || item === null, "numbers");

const flags = listOf<number | boolean>(
  (item) => item === 0 || item === 1 || typeof item === "boolean",
  "0 or 1",
);

/** The fields of one tree. Those that only some versions write are optional. */
export const treeFields = v.object({
  tree_param: v.object({ num_nodes: count, size_leaf_vector: v.optional(count, "0") }),
  left_children: wholes,
  right_children: wholes,
  split_indices: wholes,
  split_conditions: floats,
  default_left: flags,
  split_type: v.optional(flags),
  categories: v.optional(wholes, []),
  categories_nodes: v.optional(wholes, []),
  categories_segments: v.optional(wholes, []),
  categories_sizes: v.optional(wholes, []),
  loss_changes: v.optional(floats, []),
  sum_hessian: v.optional(floats, []),
  base_weights: v.optional(floats, []),
  leaf_weights: v.optional(floats),
});

type StoredTree = v.InferOutput<typeof treeFields>;

/** The float32 that a number of the file stands for, or NaN. */
export function float32(value: number | null | undefined): number {
  return Math.fround(value ?? NaN);
}

/** XGBoost takes no code from here on, since float32 could not tell them apart. */
const CODE_LIMIT = 2 ** 24;

/** By node, the rising codes that go right. Nothing if the lists overlap or overrun. */
function readCodes(tree: StoredTree): Map<number, number[]> | undefined {
  const lists = new Map<number, number[]>();
  let end = 0;
  for (const [at, node] of tree.categories_nodes.entries()) {
    const begin = tree.categories_segments[at];
    if (!(begin >= end)) return undefined;
    end = begin + tree.categories_sizes[at];
    if (!(end >= begin && end <= tree.categories.length)) return undefined;
    const codes = [...new Set(tree.categories.slice(begin, end))].sort((a, b) => a - b);
    if (codes.some((code) => code < 0 || code >= CODE_LIMIT)) return undefined;
    lists.set(node, codes);
  }
  return lists;
}

/** For each output, the values of the leaves. Newer files keep them apart, and give a leaf's place as its right child. */
function readVectors(tree: StoredTree, leaves: number[], size: number): number[][] | undefined {
  const values = tree.leaf_weights ?? tree.base_weights;
  if (leaves.length * size > values.length) return undefined;
  const places = tree.leaf_weights ? leaves.map((node) => tree.right_children[node]) : leaves;
  return Array.from({ length: size }, (_, output) =>
    places.map((place) => float32(values[place * size + output])),
  );
}

/** Converts the tree at place `at`. Its values are multiplied by dropout's `weight`. */
export function readXGBoostTree(
  tree: StoredTree,
  { at, output, weight }: { at: number; output: number; weight?: number },
  file: ModelFile,
): DraftTree {
  const fault = (words: string) => file.damaged(`tree ${at} ${words}`);
  const { left_children: left, right_children: right, split_conditions: conditions } = tree;
  const { num_nodes: nodes, size_leaf_vector: size } = tree.tree_param;
  const lists = [left, right, conditions, tree.split_indices, tree.default_left, tree.split_type ?? left];
  if (nodes === 0 || lists.some(({ length }) => length !== nodes))
    throw fault("has lists of different lengths");
  const codes = readCodes(tree);
  if (!codes) throw fault("has categories that are out of range");

  const laidOut = layOut({
    left,
    right,
    split(node) {
      const feature = tree.split_indices[node];
      const missingLeft = Boolean(tree.default_left[node]);
      const listed = tree.split_type?.[node] ? codes.get(node) : undefined;
      if (listed) return { feature, test: listed, missingLeft: !missingLeft, swapped: true };
      const threshold = float32(conditions[node]);
      if (tree.split_type?.[node] || Number.isNaN(threshold)) throw fault(`has no test at node ${node}`);
      // XGBoost takes no infinite input, so the least double serves for -Infinity.
      const test = Math.max(leastRoundingTo(threshold), -Number.MAX_VALUE);
      return { feature, test, missingLeft, swapped: false };
    },
    gain: (node) => float32(tree.loss_changes[node]),
    cover: (node) => float32(tree.sum_hessian[node]),
    count: () => 0,
  });
  if (!laidOut) throw fault(TANGLED);
  const { shape, leaves } = laidOut;
  if (size <= 1 && leaves.some((node) => right[node] >= 0)) throw fault("has a node with one child");
  const vectors =
    size > 1 ? readVectors(tree, leaves, size) : [leaves.map((node) => float32(conditions[node]))];
  if (!vectors) throw fault("has too few leaf values");
  const scaled =
    weight === undefined ? vectors : vectors.map((values) => values.map((value) => value * weight));
  return { output, ...shape, value: scaled[0], weight, vectors: size > 1 ? scaled : undefined };
}
