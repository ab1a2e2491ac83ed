import { thresholdBetween } from "../data/cuts.ts";
import { type Bag, CART_NODE, type Ranks } from "../kernels/cart.ts";
import { CRITERION, type CutLimits } from "../kernels/impurity.ts";
import { COLUMN } from "../kernels/layouts.ts";
import { MISSING } from "../kernels/split-scan.ts";
import { floatAtLeast, leastRoundingTo, nextUp } from "../numeric/float32.ts";
import type { CartNodes } from "./nodes.ts";

/** A classification or regression tree, numbered as a booster's is: breadth first, all the splits and then the leaves. */
export interface CartTree {
  output: number;
  /** For each split. Values below `test` go left, and `gain` is the fall in the tree's mean impurity. */
  feature: Uint32Array;
  test: Float64Array;
  missingLeft: Uint8Array;
  left: Uint32Array;
  right: Uint32Array;
  gain: Float64Array;
  /** For each leaf: its mean target or the share of every class, and its weight. */
  value: Float64Array;
  cover: Float64Array;
}

/** Undoes each subtree whose splits gain, on average, no more than its tree's `costs`. */
export function prune({ records, count }: CartNodes, costs: number[]): void {
  const profits = new Float64Array(count);
  for (let node = count - 1; node >= 0; node--) {
    const at = node * CART_NODE.size;
    const child = records[at + CART_NODE.child];
    if (child === 0) continue;
    const own = records[at + CART_NODE.gain] - costs[records[at + CART_NODE.tree]];
    profits[node] = Math.max(0, own + profits[child] + profits[child + 1]);
    if (profits[node] === 0) records[at + CART_NODE.child] = 0;
  }
}

/** Parts values as scikit-learn does, which rounds them to float32 first, unless that would merge these two. */
function thresholdFor(low: number, high: number): number {
  const below = Math.fround(low);
  const above = Math.fround(high);
  if (below === above || !Number.isFinite(above - below)) return thresholdBetween(low, high);
  return leastRoundingTo(floatAtLeast(nextUp(below / 2 + above / 2)));
}

function testOf(records: Float64Array, at: number, { columns, marks }: Ranks, randomized: boolean): number {
  const code = records[at + CART_NODE.code];
  const operand = records[at + CART_NODE.operand];
  if (code === columns[records[at + CART_NODE.feature] * COLUMN.size + COLUMN.firstCode]) return -Infinity;
  return randomized ? operand : thresholdFor(marks[code], marks[operand]);
}

function valueLeaf(
  { value, cover }: CartTree,
  leaf: number,
  { targets, weights }: Bag,
  begin: number,
  end: number,
  { criterion, lanes }: CutLimits,
): void {
  const forClasses = criterion >= CRITERION.gini;
  const origin = forClasses ? 0 : targets[begin];
  const first = leaf * lanes;
  for (let at = begin; at < end; at++) {
    cover[leaf] += weights[at];
    if (forClasses) value[first + targets[at]] += weights[at];
    else value[first] += weights[at] * (targets[at] - origin);
  }
  for (let lane = first; lane < first + lanes; lane++) value[lane] = origin + value[lane] / cover[leaf];
}

/** The tree below a root. `unit` turns its gains into falls in mean impurity. */
export function settleTree(
  nodes: CartNodes,
  root: number,
  ranks: Ranks,
  limits: CutLimits,
  unit: number,
): CartTree {
  const { records, bag } = nodes;
  const order = [root];
  for (let at = 0; at < order.length; at++) {
    const child = records[order[at] * CART_NODE.size + CART_NODE.child] | 0;
    if (child > 0) order.push(child, child + 1);
  }
  const splits = order.length >> 1;
  const tree: CartTree = {
    output: 0,
    feature: new Uint32Array(splits),
    test: new Float64Array(splits),
    missingLeft: new Uint8Array(splits),
    left: new Uint32Array(splits),
    right: new Uint32Array(splits),
    gain: new Float64Array(splits),
    value: new Float64Array((splits + 1) * limits.lanes),
    cover: new Float64Array(splits + 1),
  };
  for (let place = 0, split = 0, leaf = 0; place < order.length; place++) {
    const at = order[place] * CART_NODE.size;
    const child = records[at + CART_NODE.child] | 0;
    if (place > 0)
      (place % 2 === 1 ? tree.left : tree.right)[(place - 1) >> 1] = child > 0 ? split : splits + leaf;
    if (child === 0) {
      valueLeaf(
        tree,
        leaf++,
        bag,
        records[at + CART_NODE.begin] | 0,
        records[at + CART_NODE.end] | 0,
        limits,
      );
      continue;
    }
    const missing = records[at + CART_NODE.missing];
    // With no missing value to learn from, one follows the greater part of the rows.
    const missingLeft =
      missing === MISSING.noneSeen ? nodes.rowsOf(child) > nodes.rowsOf(child + 1) : missing === MISSING.left;
    tree.feature[split] = records[at + CART_NODE.feature];
    tree.test[split] = testOf(records, at, ranks, limits.randomized);
    tree.missingLeft[split] = Number(missingLeft);
    tree.gain[split++] = records[at + CART_NODE.gain] / unit;
  }
  return tree;
}
