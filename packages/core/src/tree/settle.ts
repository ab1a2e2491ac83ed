import type { Engine, Steps } from "../kernels/engine.ts";
import type { Scales } from "../kernels/layouts.ts";
import type { Tree } from "../model/tree.ts";
import { write } from "../storage/values.ts";
import type { GrowingNode, Pair, Split } from "./node.ts";
import { Penalties } from "./penalties.ts";
import type { TreeRules } from "./rules.ts";
import type { Layout, SplitSearch } from "./search.ts";
import { frontOf, gradientsOf, type TreeTask, type Workspace } from "./workspace.ts";

/** Numbers nodes breadth first, so that the result does not depend on the order in which they grew. */
function layOut(root: GrowingNode, output: number): Layout {
  const nodes = [root];
  for (const { children } of nodes) if (children) nodes.push(children[0], children[1]);
  const splitCount = (nodes.length - 1) / 2;
  const layout: Layout = {
    splits: [],
    leaves: [],
    shape: { output, feature: [], test: [], missingLeft: [], left: [], right: [] },
  };
  const { splits, leaves, shape } = layout;
  for (let at = 0; at < nodes.length; at++) {
    const node = nodes[at];
    const number = node.children ? splits.push(node) - 1 : splitCount + leaves.push(node) - 1;
    if (at > 0) (at % 2 === 1 ? shape.left : shape.right).push(number);
    if (!node.children) continue;
    const { feature, test, missingLeft } = node.split as Split;
    shape.feature.push(feature);
    shape.test.push(test);
    shape.missingLeft.push(missingLeft);
  }
  return layout;
}

/** Sums from the leaves up, and undoes the splits that gain too little. Says if any were. */
function sumAndPrune({ splits, leaves }: Layout, sums: Float64Array, penalties: Penalties): boolean {
  for (let at = 0; at < leaves.length; at++)
    leaves[at].sums = { hessian: sums[3 * at], gradient: sums[3 * at + 1], count: sums[3 * at + 2] };
  let pruned = false;
  for (let at = splits.length - 1; at >= 0; at--) {
    const node = splits[at];
    const [left, right] = node.children as Pair;
    node.sums = {
      hessian: left.sums.hessian + right.sums.hessian,
      gradient: left.sums.gradient + right.sums.gradient,
      count: left.sums.count + right.sums.count,
    };
    const score = penalties.score(node);
    const gain = penalties.score(left) + penalties.score(right) - score;
    (node.split as Split).gain = gain;
    if (left.children || right.children || penalties.accepts(gain, score)) continue;
    node.children = undefined;
    pruned = true;
  }
  return pruned;
}

/** Each leaf's value. With `smoothing`, every step down from the root counts only as far as its rows bear it out. */
function valueLeaves({ splits, leaves }: Layout, penalties: Penalties, smoothing: number): number[] {
  const [root] = splits;
  if (smoothing === 0 || !root) return leaves.map((leaf) => penalties.leafValue(leaf));
  const prior = (smoothing * root.sums.hessian) / root.sums.count;
  root.value = penalties.leafValue(root);
  for (const parent of splits) {
    const above = penalties.leafValue(parent);
    for (const child of parent.children as Pair) {
      const trust = child.sums.hessian / (child.sums.hessian + prior);
      child.value = parent.value + (penalties.leafValue(child) - above) * trust;
    }
  }
  return leaves.map(({ value, lower, upper }) => Math.min(Math.max(value, lower), upper) + 0);
}

/** What `settleTree` works with. */
export interface SettleContext {
  engine: Engine;
  search: SplitSearch;
  rules: TreeRules;
  /** Gets each row's leaf. */
  workspace: Workspace;
}

/** Gives a grown tree its leaf values, before any learning rate, from sums at full precision. */
export function* settleTree(
  context: SettleContext,
  root: GrowingNode,
  task: TreeTask,
  scales: Scales,
): Steps<Tree> {
  const { engine, search, rules } = context;
  const penalties = new Penalties(rules, scales);
  const layout = layOut(root, task.output);
  const { splits, leaves, shape } = layout;
  const sums = new Float64Array(3 * leaves.length);
  const findLeaves = search.leafFinder(layout);
  for (const [page, range] of task.pages.entries()) {
    const own = write(context.workspace.lists, frontOf(range));
    yield* findLeaves(page, own);
    yield* engine.run("sumLeaves", 2 * own.length, own, gradientsOf(task, range), scales, sums);
  }
  if (sumAndPrune(layout, task.share.cluster.sum(sums), penalties))
    return yield* settleTree(context, root, task, scales);

  const nodes = splits.concat(leaves);
  return {
    ...shape,
    gain: splits.map((node) => penalties.realGain((node.split as Split).gain)),
    value: valueLeaves(layout, penalties, rules.settings.leafSmoothing),
    cover: nodes.map((node) => node.sums.hessian / scales.hessian),
    count: nodes.map((node) => node.sums.count),
  };
}
