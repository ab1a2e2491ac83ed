import type { BinnedData } from "../data/pages.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { Quantized } from "../kernels/histogram.ts";
import { hash, stream } from "../numeric/random.ts";
import type { Settings } from "../options/settings.ts";
import { ColumnSampler } from "./column-sampler.ts";
import { createFrontier } from "./frontier.ts";
import { HistogramPool } from "./histogram-pool.ts";
import { GrowingNode, type Split } from "./node.ts";
import { NodeRows } from "./node-rows.ts";
import { Penalties } from "./penalties.ts";
import type { QuantizedTask } from "./precision.ts";
import { SplitFinder } from "./split-finder.ts";
import type { PageTask, WorkPage } from "./workspace.ts";

/** What stays the same while one tree grows. */
interface Growth {
  pairs: Quantized[];
  penalties: Penalties;
  columns: ColumnSampler;
}

/** Grows the shape of a tree greedily, from histograms. */
export class Grower {
  readonly #settings: Settings;
  readonly #featureCount: number;
  readonly #pool: HistogramPool;
  readonly #rows: NodeRows;
  readonly #finder: SplitFinder;

  constructor(engine: Engine, data: BinnedData, pages: WorkPage[], settings: Settings) {
    this.#settings = settings;
    this.#featureCount = data.features.length;
    this.#pool = new HistogramPool(engine, data, settings);
    this.#rows = new NodeRows(engine, data.binning, pages);
    this.#finder = new SplitFinder(engine, data.binning, this.#pool.histograms);
  }

  /** Returns the root. */
  *grow(tasks: PageTask[], { pairs, scales, total }: QuantizedTask, key: number): Steps<GrowingNode> {
    const settings = this.#settings;
    const penalties = new Penalties(settings, scales);
    const growth = { pairs, penalties, columns: new ColumnSampler(this.#featureCount, settings, key) };
    const maxDepth = settings.maxDepth || Infinity;
    const canSplit = (node: GrowingNode) => node.depth < maxDepth && penalties.allowsTwo(node.sums);
    const frontier = createFrontier(settings);
    let splitsLeft = (settings.maxLeaves || Infinity) - 1;

    const root = new GrowingNode(stream(key, "nodes"), 0, total);
    yield* this.#rows.gather(root, tasks);
    if (penalties.limits.minRows > 0) total.count = root.rows;
    this.#pool.reset();
    this.#pool.lend(root);
    yield* this.#rows.accumulate([root], pairs, this.#pool.histograms);
    yield* this.#finder.find([root], [-1], growth.columns.allowed([root]), penalties);
    if (root.split) frontier.add(root);

    while (splitsLeft > 0) {
      const batch = frontier.take(Math.min(splitsLeft, this.#pool.batchSize));
      if (batch.length === 0) break;
      splitsLeft -= batch.length;
      // Rows and histograms are worked out only for children that could be split in turn.
      const parents: GrowingNode[] = [];
      for (const node of batch) {
        const [left, right] = divide(node);
        if (splitsLeft > 0 && (canSplit(left) || canSplit(right))) parents.push(node);
        else this.#pool.release(node);
      }
      if (parents.length === 0) continue;
      yield* this.#rows.partition(parents);
      for (const child of yield* this.#searchChildren(parents, growth, canSplit)) {
        if (child.split) frontier.add(child);
        if (!child.split || this.#pool.crowded) this.#pool.release(child);
      }
    }
    return root;
  }

  /** Builds the smaller child's histogram from its rows; the larger's is its parent's less that. */
  *#searchChildren(
    parents: GrowingNode[],
    growth: Growth,
    canSplit: (node: GrowingNode) => boolean,
  ): Steps<GrowingNode[]> {
    const children: GrowingNode[] = [];
    const built: GrowingNode[] = [];
    const searched: GrowingNode[] = [];
    const siblings: number[] = [];
    for (const parent of parents) {
      const [left, right] = parent.children as [GrowingNode, GrowingNode];
      const smaller = left.rows <= right.rows ? left : right;
      const larger = smaller === left ? right : left;
      this.#pool.lend(smaller);
      built.push(smaller);
      larger.slot = parent.slot;
      if (parent.slot < 0) {
        this.#pool.lend(larger);
        built.push(larger);
      }
      for (const child of [smaller, larger]) {
        if (!canSplit(child)) continue;
        searched.push(child);
        siblings.push(child === larger && parent.slot >= 0 ? smaller.slot : -1);
      }
      children.push(left, right);
    }
    yield* this.#rows.accumulate(built, growth.pairs, this.#pool.histograms);
    yield* this.#finder.find(searched, siblings, growth.columns.allowed(searched), growth.penalties);
    return children;
  }
}

function divide(node: GrowingNode): [GrowingNode, GrowingNode] {
  const { key, depth, sums } = node;
  const { left } = node.split as Split;
  const right = {
    hessian: sums.hessian - left.hessian,
    gradient: sums.gradient - left.gradient,
    count: sums.count - left.count,
  };
  node.children = [
    new GrowingNode(hash(key, 0), depth + 1, left),
    new GrowingNode(hash(key, 1), depth + 1, right),
  ];
  return node.children;
}
