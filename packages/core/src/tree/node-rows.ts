import type { BinnedData, TiledPage } from "../data/pages.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { HISTOGRAM_JOB } from "../kernels/histogram.ts";
import { type Entries, type Histograms, MEMBER, type Quantized } from "../kernels/layouts.ts";
import { PARTITION_JOB } from "../kernels/partition.ts";
import { type Range, rowsOf } from "../kernels/ranges.ts";
import { binSpace, encodeForest, encodeRule, type RuleSpace } from "../model/forest.ts";
import type { GrowingNode, Pair, Split } from "./node.ts";
import { NO_WORDS, Partitioner, writeSpans } from "./partitioner.ts";
import { Scratch } from "./scratch.ts";
import type { Layout } from "./search.ts";

/** The passes over the rows of a batch of nodes, page by page. */
export class NodeRows {
  readonly #engine: Engine;
  readonly #space: RuleSpace;
  readonly #pages: (TiledPage & { range: Range; list: Entries; front: Uint32Array })[];
  readonly #partitioner: Partitioner;
  readonly #jobs = new Scratch(Uint32Array);
  #labels?: Uint32Array;
  /** The leaves share their memory with the lists. */
  #overwritten = false;

  /** `lists` has room for two lists of all the rows. */
  constructor(engine: Engine, { binning, pages }: BinnedData, lists: Uint32Array) {
    this.#engine = engine;
    this.#space = binSpace(binning);
    this.#partitioner = new Partitioner(engine);
    this.#pages = pages.map((page) => {
      const range: Range = [page.firstRow, page.firstRow + page.planes.rows];
      const rows = rowsOf(lists, range, 2);
      return { ...page, range, list: { rows, codes: NO_WORDS }, front: rows.subarray(0, page.planes.rows) };
    });
  }

  /** Gives the root every row that takes part. */
  *gather(root: GrowingNode, weights: Float64Array): Steps<void> {
    this.#overwritten = false;
    for (const { front, range } of this.#pages)
      root.addSpan(0, yield* this.#engine.run("listRows", front.length, rowsOf(weights, range), front));
  }

  /** Shares each parent's rows between its children. */
  *partition(parents: GrowingNode[]): Steps<void> {
    const jobs = this.#partitioner.jobs(parents.length);
    const words: number[] = [];
    for (let at = 0; at < parents.length; at++)
      encodeRule(
        this.#space,
        parents[at].split as Split,
        jobs,
        at * PARTITION_JOB.size + PARTITION_JOB.rule,
        words,
      );
    const sets = words.length === 0 ? NO_WORDS : new Uint32Array(words);
    for (let page = 0; page < this.#pages.length; page++)
      yield* this.#partitioner.run(
        parents,
        page,
        jobs,
        this.#pages[page].planes,
        sets,
        this.#pages[page].list,
      );
  }

  /**
   * Writes each row's leaf. A small tree on bytes routes a vector of rows at a time. Any other is slower
   * than making its last partitions, if the lists hold every row.
   */
  *findLeaves({ splits, leaves, shape }: Layout, out: Uint32Array): Steps<void> {
    const isSlow =
      splits.length >= 256 ||
      shape.feature.some((feature, at) => typeof shape.test[at] !== "number" && this.#space.wide(feature));
    if (!isSlow || splits[0].size < out.length || this.#overwritten) {
      const forest = encodeForest(this.#space, [shape]);
      const rowCost = Math.min(40, 1 + splits.length / 64);
      for (const { planes, range } of this.#pages)
        yield* this.#engine.run("findLeaves", planes.rows * rowCost, planes, forest, rowsOf(out, range));
    } else {
      yield* this.partition(splits.filter(({ children }) => (children as Pair)[0].spans.length === 0));
      this.#labels ??= this.#engine.allocate(Uint32Array, out.length);
      const ranges = new Uint32Array(2 * leaves.length);
      for (const [page, { list, range }] of this.#pages.entries())
        yield* this.#engine.run(
          "labelRows",
          2 * writeSpans(leaves, page, ranges, 2),
          list.rows,
          ranges,
          rowsOf(this.#labels, range),
        );
      out.set(this.#labels);
    }
    this.#overwritten = true;
  }

  /** Builds each node's histogram in its slot. */
  *accumulate(nodes: GrowingNode[], pairs: Quantized, histograms: Histograms): Steps<void> {
    const jobs = this.#jobs.of(nodes.length * HISTOGRAM_JOB.size);
    for (let at = 0; at < nodes.length; at++)
      jobs[at * HISTOGRAM_JOB.size + HISTOGRAM_JOB.slot] = nodes[at].slot;
    for (let page = 0; page < this.#pages.length; page++) {
      const { planes, tiles, list, range } = this.#pages[page];
      const cells =
        writeSpans(nodes, page, jobs, HISTOGRAM_JOB.size) * (1 + tiles.members.length / MEMBER.size);
      const cost = 0.4 * (cells + nodes.length * histograms.slotSize);
      yield* this.#engine.run(
        "accumulate",
        cost,
        planes,
        tiles,
        rowsOf(pairs, range, 2),
        list.rows,
        jobs,
        histograms,
        page === 0,
      );
    }
  }
}
