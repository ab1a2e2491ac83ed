// What any list of fitted trees can tell about new rows.

import {
  type CartTree,
  type Engine,
  numberFeatures,
  type Steps,
  type TreeScorer,
  treeScorer,
} from "../core.ts";
import type { Frame } from "../data/frame.ts";
import { addScaled, greatest, nest, normalize, times } from "../data/lists.ts";
import { inputsOf } from "./ranking.ts";

/** Leaves are found for so many trees at a time, which bounds their memory. */
const BATCH_TREES = 16;

const scorers = new WeakMap<CartTree[], TreeScorer[]>();

/** The scorer of all the trees, or of one batch. */
function scorerOf(trees: CartTree[], width: number, batch = -1): TreeScorer {
  const own = scorers.get(trees) ?? [];
  scorers.set(trees, own);
  own[batch + 1] ??= treeScorer(
    numberFeatures(width),
    batch < 0 ? trees : trees.slice(batch * BATCH_TREES, (batch + 1) * BATCH_TREES),
  );
  return own[batch + 1];
}

/** Adds the values of trees with one for each leaf to scores that are stored output by output. */
export function addTrees(engine: Engine, trees: CartTree[], frame: Frame, scores: Float64Array): Steps<void> {
  return scorerOf(trees, frame.width).addTo(engine, inputsOf(frame), scores);
}

/** Shows `visit` each tree, in order. The leaf of a row is at `leaves[row * stride]`. */
export function* eachTree(
  engine: Engine,
  trees: CartTree[],
  frame: Frame,
  visit: (tree: number, leaves: Uint32Array, stride: number) => void,
): Steps<void> {
  const room = new Uint32Array(frame.rows * Math.min(trees.length, BATCH_TREES));
  for (let first = 0; first < trees.length && frame.rows > 0; first += BATCH_TREES) {
    const count = Math.min(BATCH_TREES, trees.length - first);
    const leaves = room.subarray(0, frame.rows * count);
    yield* scorerOf(trees, frame.width, first / BATCH_TREES).findLeaves(engine, inputsOf(frame), leaves);
    yield* engine.slices(count, 1, (at) => visit(first + at, leaves.subarray(at), count));
  }
}

/** Adds a tree's values to sums that are stored row by row, except for the rows that have a weight in `seen`. */
export function addLeaves(
  { value, cover }: CartTree,
  leaves: Uint32Array,
  stride: number,
  sums: Float64Array,
  seen?: Float64Array,
): void {
  const lanes = value.length / cover.length;
  for (let row = 0, rows = sums.length / lanes; row < rows; row++) {
    if (seen !== undefined && seen[row] > 0) continue;
    for (let lane = 0, from = leaves[row * stride] * lanes; lane < lanes; lane++)
      sums[row * lanes + lane] += value[from + lane];
  }
}

/** The mean of some trees' values, row by row. */
export function meanOfTrees(engine: Engine, trees: CartTree[], frame: Frame): Float64Array {
  const lanes = trees[0].value.length / trees[0].cover.length;
  const sums = new Float64Array(frame.rows * lanes);
  engine.finishSync(
    lanes === 1
      ? addTrees(engine, trees, frame, sums)
      : eachTree(engine, trees, frame, (tree, leaves, stride) =>
          addLeaves(trees[tree], leaves, stride, sums),
        ),
  );
  for (let at = 0; at < sums.length; at++) sums[at] /= trees.length;
  return sums;
}

/** For each row, its leaf in every tree. */
export function leavesOf(engine: Engine, trees: CartTree[], frame: Frame): number[][] {
  const all = new Uint32Array(frame.rows * trees.length);
  engine.finishSync(
    eachTree(engine, trees, frame, (tree, leaves, stride) => {
      for (let row = 0; row < frame.rows; row++) all[row * trees.length + tree] = leaves[row * stride];
    }),
  );
  return nest(all, trees.length);
}

/** Each feature's share of the fall in impurity. If `alike`, every tree counts the same. */
export function importancesOf(trees: CartTree[], width: number, alike: boolean): number[] {
  const sums = new Float64Array(width);
  for (const { feature, gain } of trees) {
    const own = new Float64Array(width);
    for (let split = 0; split < feature.length; split++) own[feature[split]] += gain[split];
    addScaled(sums, 1, alike ? normalize(own) : own);
  }
  return Array.from(normalize(sums));
}

/** The most splits on the way to a leaf. */
export function depthOf({ left, right, cover }: CartTree): number {
  const depths = times(left.length + cover.length, () => 0);
  for (let split = 0; split < left.length; split++)
    depths[left[split]] = depths[right[split]] = depths[split] + 1;
  return greatest(depths);
}
