import type { BinnedData, TiledPage } from "../data/pages.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { HISTOGRAM_JOB } from "../kernels/histogram.ts";
import { type Entries, type Histograms, MEMBER, type Quantized } from "../kernels/layouts.ts";
import { PARTITION_JOB } from "../kernels/partition.ts";
import { type Range, rowsOf } from "../kernels/ranges.ts";
import { binSpace, encodeRule, type RuleSpace } from "../model/forest.ts";
import type { GrowingNode, Split } from "./node.ts";
import { NO_WORDS, Partitioner, writeSpans } from "./partitioner.ts";
import { Scratch } from "./scratch.ts";

/** The passes over the rows of a batch of nodes, page by page. */
export class NodeRows {
  readonly #engine: Engine;
  readonly #space: RuleSpace;
  readonly #pages: (TiledPage & { range: Range; list: Entries; front: Uint32Array })[];
  readonly #partitioner: Partitioner;
  readonly #jobs = new Scratch(Uint32Array);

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
