import TinyQueue from "tinyqueue";
import { CART_NODE, type Ranks } from "../kernels/cart.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { CRITERION, type CutLimits } from "../kernels/impurity.ts";
import { COLUMN } from "../kernels/layouts.ts";
import { CartNodes, type Draw } from "./nodes.ts";
import { type CartTree, prune, settleTree } from "./settle.ts";

/** How classification and regression trees grow. */
export interface CartRules extends Omit<CutLimits, "criterion"> {
  criterion: keyof typeof CRITERION;
  /** Either may be Infinity. */
  maxDepth: number;
  maxLeaves: number;
  minSplitRows: number;
  /** The least share of a tree's weight in a leaf. */
  minWeightShare: number;
  /** The fall in a tree's mean impurity that a split needs to be made, and that each must average to survive pruning. */
  minDecrease: number;
  leafCost: number;
}

/** What one row of one feature costs to search, in nanoseconds. */
const CELL_COST = 12;

/** The nodes of the trees that each job grew last. */
const spent = new WeakMap<Engine, CartNodes>();

/** Gives the nodes to split next, once it has been shown those that have become fit for it. */
type Picker = (fit: number[]) => number[];

/** Each tree splits its best leaf, until it has as many as it may. */
function bestFirst(nodes: CartNodes, maxLeaves: number): Picker {
  const gainOf = (node: number) => nodes.records[node * CART_NODE.size + CART_NODE.gain];
  const queues = nodes.masses.map(() => new TinyQueue<number>([], (a, b) => gainOf(b) - gainOf(a) || a - b));
  let leaves = 1;
  return (fit) => {
    for (const node of fit) queues[nodes.records[node * CART_NODE.size + CART_NODE.tree]].push(node);
    return leaves++ < maxLeaves ? queues.flatMap((queue) => queue.pop() ?? []) : [];
  };
}

/** Grows a tree for each draw. They grow side by side, so that small ones fill the threads, and none depends on the others. */
export function* growTrees(engine: Engine, ranks: Ranks, draws: Draw[], rules: CartRules): Steps<CartTree[]> {
  const { maxDepth, maxLeaves, minSplitRows, minDecrease, leafCost } = rules;
  const limits = { ...rules, criterion: CRITERION[rules.criterion] };
  const width = ranks.columns.length / COLUMN.size;
  const keepsOrder = rules.drawn >= width && !rules.randomized && ranks.starts.length === 0 && maxDepth > 4;
  const nodes = new CartNodes(draws, rules.minWeightShare, keepsOrder ? width : 0, spent.get(engine));
  spent.set(engine, nodes);
  // Entropy is reported in bits.
  const units = nodes.masses.map((mass) => (rules.criterion === "entropy" ? mass * Math.LN2 : mass));
  const pick: Picker = maxLeaves < Infinity ? bestFirst(nodes, maxLeaves) : (fit) => fit;
  for (let searched = 0; ; ) {
    const { records, bag, count } = nodes;
    const open: number[] = [];
    let rows = 0;
    for (; searched < count; searched++) {
      if (
        nodes.rowsOf(searched) < minSplitRows ||
        records[searched * CART_NODE.size + CART_NODE.depth] >= maxDepth
      )
        continue;
      open.push(searched);
      rows += nodes.rowsOf(searched);
    }
    const cost = CELL_COST * rows * limits.drawn;
    yield* engine.run("searchNodes", cost, ranks, bag, records, new Uint32Array(open), limits);
    const isFit = (node: number) => {
      const at = node * CART_NODE.size;
      return records[at + CART_NODE.gain] / units[records[at + CART_NODE.tree]] >= minDecrease;
    };
    const parents = new Uint32Array(pick(open.filter(isFit)));
    if (parents.length === 0) break;
    yield* engine.run("divideNodes", (keepsOrder ? 5 + 2 * width : 5) * rows, ranks, bag, records, parents);
    nodes.addChildren(parents);
  }
  if (leafCost > 0)
    prune(
      nodes,
      units.map((unit) => leafCost * unit),
    );
  const trees: CartTree[] = [];
  yield* engine.slices(draws.length, 1, (tree) =>
    trees.push(settleTree(nodes, tree, ranks, limits, units[tree])),
  );
  return trees;
}
