import type { BinnedData } from "../data/pages.ts";
import { pickMembers } from "../data/tiling.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { HISTOGRAM_JOB } from "../kernels/histogram.ts";
import type { Tiles } from "../kernels/layouts.ts";
import { type Histograms, MEMBER, type Quantized } from "../kernels/layouts.ts";
import { PARTITION_JOB } from "../kernels/partition.ts";
import { encodeForest, encodeRule } from "../model/forest.ts";
import { widen } from "../storage/ranges.ts";
import { edit, heldOf, read, type Values, write } from "../storage/values.ts";
import type { GrowingNode, Pair, Split } from "./node.ts";
import { NO_WORDS, Partitioner, writeSpans } from "./partitioner.ts";
import { Scratch } from "./scratch.ts";
import type { Layout, LeafFinder } from "./search.ts";
import { frontOf } from "./workspace.ts";

/** The passes over the rows of a batch of nodes, page by page. */
export class NodeRows {
  readonly #engine: Engine;
  readonly #data: BinnedData;
  readonly #lists: Values<Uint32Array>;
  /** The features that histograms take from planes instead of tiles. */
  readonly #wide: number[];
  readonly #partitioner: Partitioner;
  readonly #jobs = new Scratch(Uint32Array);
  #labels?: Uint32Array;
  /** The features of the present tree, and the members of each page's tiles that it needs. */
  #drawn?: { features: number[]; members: Uint32Array[] };
  /** The leaves share their memory with the lists. */
  #overwritten = false;

  /** `lists` has room for two lists of each page's rows. */
  constructor(engine: Engine, data: BinnedData, lists: Values<Uint32Array>) {
    this.#engine = engine;
    this.#data = data;
    this.#lists = lists;
    this.#wide = [...data.binning.cuts.keys()].filter((feature) => data.binning.isWide(feature));
    this.#partitioner = new Partitioner(engine);
  }

  /** Gives the root every row that takes part. */
  *gather(root: GrowingNode, weights: Values): Steps<void> {
    this.#overwritten = false;
    for (const range of this.#data.pages) {
      const front = write(this.#lists, frontOf(range));
      root.addSpan(0, yield* this.#engine.run("listRows", front.length, read(weights, range), front));
    }
  }

  /** Shares each parent's rows between its children. */
  *partition(parents: GrowingNode[]): Steps<void> {
    const jobs = this.#partitioner.jobs(parents.length);
    const words: number[] = [];
    const features = parents.map(({ split }, at) => {
      encodeRule(
        this.#data.binning,
        split as Split,
        jobs,
        at * PARTITION_JOB.size + PARTITION_JOB.rule,
        words,
      );
      return (split as Split).feature;
    });
    const sets = words.length === 0 ? NO_WORDS : new Uint32Array(words);
    const { pages } = this.#data;
    for (let page = 0; page < pages.length; page++) {
      const list = { rows: edit(this.#lists, widen(pages[page], 2)), codes: NO_WORDS };
      yield* this.#partitioner.run(parents, page, jobs, this.#data.planes(page, features), sets, list);
    }
  }

  /**
   * A small tree on bytes routes a vector of rows at a time. Any other is slower than making its last
   * partitions, if the lists hold every row and lie in memory.
   */
  leafFinder(layout: Layout): LeafFinder {
    const { splits, shape } = layout;
    const isSlow =
      splits.length >= 256 ||
      shape.feature.some(
        (feature, at) => typeof shape.test[at] !== "number" && this.#data.binning.isWide(feature),
      );
    const [first, end] = heldOf(this.#lists);
    const labels =
      isSlow && 2 * splits[0].size === end - first && !this.#overwritten && !this.#engine.store.paging;
    this.#overwritten = true;
    if (labels) return (page, leaves) => this.#label(layout, page, leaves);
    const forest = encodeForest(this.#data.binning, [shape]);
    const rowCost = Math.min(40, 1 + splits.length / 64);
    return (page, leaves) =>
      this.#engine.run(
        "findLeaves",
        leaves.length * rowCost,
        this.#data.planes(page, shape.feature),
        forest,
        leaves,
      );
  }

  /** Builds each node's histogram in its slot. Only the `drawn` features need be right, if any are named. */
  *accumulate(
    nodes: GrowingNode[],
    pairs: Values<Quantized>,
    histograms: Histograms,
    drawn?: number[],
  ): Steps<void> {
    const jobs = this.#jobs.of(nodes.length * HISTOGRAM_JOB.size);
    for (let at = 0; at < nodes.length; at++)
      jobs[at * HISTOGRAM_JOB.size + HISTOGRAM_JOB.slot] = nodes[at].slot;
    const { pages } = this.#data;
    for (let page = 0; page < pages.length; page++) {
      const tiles = this.#narrow(page, drawn);
      const both = widen(pages[page], 2);
      const cells =
        writeSpans(nodes, page, jobs, HISTOGRAM_JOB.size) * (1 + tiles.members.length / MEMBER.size);
      yield* this.#engine.run(
        "accumulate",
        0.4 * (cells + nodes.length * histograms.slotSize),
        this.#data.planes(page, this.#wide),
        tiles,
        read(pairs, both),
        read(this.#lists, both),
        jobs,
        histograms,
        page === 0,
      );
    }
  }

  #narrow(page: number, drawn?: number[]): Tiles {
    const tiles = this.#data.tiles(page);
    if (!drawn) return tiles;
    if (this.#drawn?.features !== drawn) this.#drawn = { features: drawn, members: [] };
    this.#drawn.members[page] ??= pickMembers(tiles, drawn);
    return { ...tiles, members: this.#drawn.members[page] };
  }

  *#label({ splits, leaves }: Layout, page: number, out: Uint32Array): Steps<void> {
    if (page === 0)
      yield* this.partition(splits.filter(({ children }) => (children as Pair)[0].spans.length === 0));
    this.#labels ??= this.#engine.allocate(Uint32Array, out.length);
    const labels = this.#labels.subarray(0, out.length);
    const ranges = new Uint32Array(2 * leaves.length);
    const cost = 2 * writeSpans(leaves, page, ranges, 2);
    yield* this.#engine.run(
      "labelRows",
      cost,
      read(this.#lists, widen(this.#data.pages[page], 2)),
      ranges,
      labels,
    );
    out.set(labels);
  }
}
