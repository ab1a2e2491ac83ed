import type { Binning } from "../data/binning.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { Scales } from "../kernels/layouts.ts";
import { encodeForest } from "../model/forest.ts";
import type { Tree, TreeShape } from "../model/tree.ts";
import type { Settings } from "../options/settings.ts";
import type { GrowingNode, Split } from "./node.ts";
import { Penalties } from "./penalties.ts";
import type { PageTask, WorkPage } from "./workspace.ts";

type Pair = [GrowingNode, GrowingNode];

interface Layout {
  splits: GrowingNode[];
  leaves: GrowingNode[];
  shape: TreeShape;
}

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

/** Sums from the leaves up, and undoes the splits whose gain was only rounding noise. Says if any were. */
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
    const score = penalties.score(node.sums);
    const gain = penalties.score(left.sums) + penalties.score(right.sums) - score;
    (node.split as Split).gain = gain;
    if (left.children || right.children || penalties.accepts(gain, score)) continue;
    node.children = undefined;
    pruned = true;
  }
  return pruned;
}

/** What `settleTree` works with throughout a fit. */
export interface SettleContext {
  engine: Engine;
  binning: Binning;
  pages: WorkPage[];
  settings: Settings;
}

/** Gives a grown tree its leaf values, from sums at full precision, and adds them to every row's score. */
export function* settleTree(
  context: SettleContext,
  root: GrowingNode,
  output: number,
  tasks: PageTask[],
  scales: Scales,
): Steps<Tree> {
  const { engine, binning, pages, settings } = context;
  const penalties = new Penalties(settings, scales);
  const layout = layOut(root, output);
  const { splits, leaves, shape } = layout;
  const forest = encodeForest(binning, [shape]);
  const sums = new Float64Array(3 * leaves.length);
  for (const [at, { planes, front }] of pages.entries()) {
    yield* engine.run(
      "findLeaves",
      planes.rows * Math.min(40, 1 + splits.length / 64),
      planes,
      forest,
      front,
    );
    yield* engine.run("sumLeaves", 2 * planes.rows, front, tasks[at], scales, sums);
  }
  if (sumAndPrune(layout, sums, penalties)) return yield* settleTree(context, root, output, tasks, scales);

  const value = leaves.map((leaf) => settings.learningRate * penalties.leafValue(leaf.sums));
  const values = new Float64Array(value);
  for (const [at, { front }] of pages.entries())
    yield* engine.run("addLeaves", front.length, front, values, tasks[at].scores);
  const nodes = splits.concat(leaves);
  return {
    ...shape,
    gain: splits.map((node) => penalties.realGain((node.split as Split).gain)),
    value,
    cover: nodes.map((node) => node.sums.hessian / scales.hessian),
    count: nodes.map((node) => node.sums.count),
  };
}
