import type { BinnedData } from "../data/pages.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { Settings } from "../options/settings.ts";
import { HistogramPool } from "./histogram-pool.ts";
import type { GrowingNode, Pair } from "./node.ts";
import { NodeRows } from "./node-rows.ts";
import { Scratch } from "./scratch.ts";
import type { Growth, Layout, LeafFinder, SplitSearch } from "./search.ts";
import { type BinMeanings, SplitFinder } from "./split-finder.ts";
import type { Workspace } from "./workspace.ts";

/** Searches the histograms of a dense table. */
export class HistogramSearch implements SplitSearch {
  readonly batchSize: number;
  readonly fillsBatches: boolean;
  readonly #engine: Engine;
  readonly #meanings: BinMeanings;
  readonly #pool: HistogramPool;
  readonly #rows: NodeRows;
  readonly #kernel: "findSplits" | "findSharedSplit";
  readonly #finder = new SplitFinder();
  /** How many more rows go left than right. */
  readonly #excess = new Scratch(Float64Array);

  constructor(engine: Engine, data: BinnedData, workspace: Workspace, settings: Settings) {
    this.#engine = engine;
    this.#meanings = data.binning;
    this.#pool = new HistogramPool(engine, data, workspace.share, settings);
    this.#rows = new NodeRows(engine, data, workspace.lists);
    this.#kernel = settings.growPolicy === "symmetric" ? "findSharedSplit" : "findSplits";
    this.batchSize = this.#pool.batchSize;
    this.fillsBatches = workspace.share.cluster.any([engine.store.paging])[0];
  }

  *searchRoot(root: GrowingNode, growth: Growth): Steps<void> {
    yield* this.#rows.gather(root, growth.task.weights);
    if (growth.penalties.limits.minRows > 0)
      root.sums.count = growth.task.share.cluster.sum(Float64Array.of(root.size))[0];
    this.#pool.reset();
    this.#pool.lend(root);
    yield* this.#search([root], [root], [root.slot, -1], growth);
  }

  /** Builds the smaller child's histogram from its rows; the larger's is its parent's less that. */
  *searchChildren(parents: GrowingNode[], growth: Growth): Steps<void> {
    yield* this.#rows.partition(parents);
    const built: GrowingNode[] = [];
    const searched: GrowingNode[] = [];
    const places: number[] = [];
    const excess = this.#excess.of(parents.length);
    for (let at = 0; at < parents.length; at++) {
      const [left, right] = parents[at].children as Pair;
      excess[at] = left.size - right.size;
    }
    growth.task.share.cluster.sum(excess);
    for (let at = 0; at < parents.length; at++) {
      const parent = parents[at];
      const [left, right] = parent.children as Pair;
      const smaller = excess[at] <= 0 ? left : right;
      const larger = smaller === left ? right : left;
      this.#pool.lend(smaller);
      built.push(smaller);
      larger.slot = parent.slot;
      if (parent.slot < 0) {
        this.#pool.lend(larger);
        built.push(larger);
      }
      for (const child of [smaller, larger]) {
        if (!growth.canSplit(child)) continue;
        searched.push(child);
        places.push(child.slot, child === larger && parent.slot >= 0 ? smaller.slot : -1);
      }
    }
    yield* this.#search(built, searched, places, growth);
    for (const parent of parents) {
      for (const child of parent.children as Pair)
        if (!child.split || this.#pool.crowded) this.#pool.release(child);
    }
  }

  leafFinder(layout: Layout): LeafFinder {
    return this.#rows.leafFinder(layout);
  }

  release(node: GrowingNode): void {
    this.#pool.release(node);
  }

  *#search(built: GrowingNode[], searched: GrowingNode[], places: number[], growth: Growth): Steps<void> {
    const { histograms } = this.#pool;
    yield* this.#rows.accumulate(built, growth.pairs, histograms, growth.columns.drawn);
    this.#pool.reduce(built);
    const searches = this.#finder.prepare(searched, places, growth);
    yield* this.#engine.run(
      this.#kernel,
      searched.length * histograms.slotSize,
      histograms,
      searches,
      growth.penalties.limits,
    );
    this.#finder.collect(searched, searches, growth, this.#meanings);
  }
}
