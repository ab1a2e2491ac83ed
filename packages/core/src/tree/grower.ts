import type { Steps } from "../kernels/engine.ts";
import { hash, stream } from "../numeric/random.ts";
import { ColumnSampler } from "./column-sampler.ts";
import { createFrontier } from "./frontier.ts";
import { GrowingNode, type Pair, type Split } from "./node.ts";
import { Penalties } from "./penalties.ts";
import type { QuantizedTask } from "./precision.ts";
import { sumSquaredGradients } from "./precision.ts";
import type { TreeRules } from "./rules.ts";
import type { SplitSearch } from "./search.ts";
import type { TreeTask } from "./workspace.ts";

/** Grows the shape of a tree greedily, and returns its root. */
export function* growTree(
  search: SplitSearch,
  rules: TreeRules,
  task: TreeTask,
  { pairs, scales, total }: QuantizedTask,
  key: number,
): Steps<GrowingNode> {
  const { settings } = rules;
  // The exact method grows past a weak split to find a strong one below it, and is pruned afterwards.
  const penalties = new Penalties(rules, scales, settings.treeMethod === "exact" ? 0 : settings.gamma);
  if (rules.shrinksCategories)
    penalties.limits.noise =
      (settings.categoryShrinkage * sumSquaredGradients(pairs, task)) / Math.max(1, total.hessian);
  const maxDepth = settings.maxDepth || Infinity;
  const canSplit = (node: GrowingNode) => node.depth < maxDepth && penalties.allowsTwo(node.sums);
  const growth = { task, pairs, penalties, columns: new ColumnSampler(rules, key), canSplit };
  const frontier = createFrontier(settings);
  let splitsLeft = (settings.maxLeaves || Infinity) - 1;

  const root = new GrowingNode(stream(key, "nodes"), total);
  root.upper = settings.maxDeltaStep || Infinity;
  root.lower = -root.upper;
  yield* search.searchRoot(root, growth);
  if (root.split) frontier.add(root);

  while (splitsLeft > 0) {
    const batch = frontier.take(Math.min(splitsLeft, search.batchSize));
    if (batch.length === 0) break;
    splitsLeft -= batch.length;
    const fresh = batch.filter((node) => !node.children);
    // The leaves that are likely to come next share the pass. Each still becomes a split only in its turn.
    const likely =
      search.fillsBatches && fresh.length > 0
        ? frontier.peek(Math.min(splitsLeft, search.batchSize - fresh.length))
        : [];
    // Rows are shared out only for children that could be split in turn.
    const parents: GrowingNode[] = [];
    for (const node of fresh.concat(likely.filter((node) => !node.children))) {
      const [left, right] = divide(node, penalties);
      if (splitsLeft > 0 && (canSplit(left) || canSplit(right))) parents.push(node);
      else search.release(node);
    }
    if (parents.length > 0) yield* search.searchChildren(parents, growth);
    for (const node of batch) {
      for (const child of node.children as Pair) {
        if (child.split) frontier.add(child);
        else search.release(child);
      }
    }
  }
  for (const node of search.fillsBatches ? frontier.peek(Infinity) : []) node.children = undefined;
  return root;
}

function divide(node: GrowingNode, penalties: Penalties): Pair {
  const { key, sums } = node;
  const { left: own, feature, test } = node.split as Split;
  const rest = {
    hessian: sums.hessian - own.hessian,
    gradient: sums.gradient - own.gradient,
    count: sums.count - own.count,
  };
  const left = new GrowingNode(hash(key, 0), own, node);
  const right = new GrowingNode(hash(key, 1), rest, node);
  const { directions } = penalties.limits;
  // Every leaf on one side of a monotone split stays below every leaf on the other.
  if (directions.length > 0 && directions[feature] !== 0 && test !== -Infinity) {
    const middle = penalties.leafValue(left) / 2 + penalties.leafValue(right) / 2;
    const [low, high] = directions[feature] > 0 ? [left, right] : [right, left];
    low.upper = high.lower = middle;
  }
  node.children = [left, right];
  return node.children;
}
