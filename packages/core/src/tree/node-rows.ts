import type { Binning } from "../data/binning.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { HISTOGRAM_JOB, type Quantized } from "../kernels/histogram.ts";
import { type Histograms, MEMBER } from "../kernels/layouts.ts";
import { PARTITION_JOB } from "../kernels/partition.ts";
import { encodeRule } from "../model/forest.ts";
import type { GrowingNode, Split } from "./node.ts";
import { Scratch } from "./scratch.ts";
import type { PageTask, WorkPage } from "./workspace.ts";

const NO_SETS = new Uint32Array(0);

/** The passes over the rows of a batch of nodes, page by page. */
export class NodeRows {
  readonly #engine: Engine;
  readonly #binning: Binning;
  readonly #pages: WorkPage[];
  readonly #jobs = new Scratch(Uint32Array);
  readonly #middles = new Scratch(Uint32Array);

  constructor(engine: Engine, binning: Binning, pages: WorkPage[]) {
    this.#engine = engine;
    this.#binning = binning;
    this.#pages = pages;
  }

  /** Gives the root every row that takes part. */
  *gather(root: GrowingNode, tasks: PageTask[]): Steps<void> {
    for (const [at, { front }] of this.#pages.entries()) {
      addSpan(root, 0, yield* this.#engine.run("listRows", front.length, tasks[at].weights, front));
    }
  }

  /** Shares each parent's rows between its children. */
  *partition(parents: GrowingNode[]): Steps<void> {
    const jobs = this.#jobs.of(parents.length * PARTITION_JOB.size);
    const middles = this.#middles.of(parents.length);
    const words: number[] = [];
    for (let at = 0; at < parents.length; at++) {
      encodeRule(
        this.#binning,
        parents[at].split as Split,
        jobs,
        at * PARTITION_JOB.size + PARTITION_JOB.rule,
        words,
      );
    }
    const sets = words.length === 0 ? NO_SETS : new Uint32Array(words);
    for (let page = 0; page < this.#pages.length; page++) {
      const { planes, rows } = this.#pages[page];
      const count = writeSpans(parents, page, jobs, PARTITION_JOB.size);
      for (let job = 0; job < jobs.length; job += PARTITION_JOB.size) {
        jobs[job + PARTITION_JOB.target] =
          jobs[job] + (parents[job / PARTITION_JOB.size].depth % 2 ? -planes.rows : planes.rows);
      }
      yield* this.#engine.run("partition", 2 * count, planes, jobs, sets, rows, middles);
      for (let at = 0; at < parents.length; at++) {
        const { spans, children } = parents[at];
        const [left, right] = children as [GrowingNode, GrowingNode];
        const target = jobs[at * PARTITION_JOB.size + PARTITION_JOB.target];
        addSpan(left, target, middles[at]);
        addSpan(right, middles[at], target + spans[2 * page + 1] - spans[2 * page]);
      }
    }
  }

  /** Builds each node's histogram in its slot. */
  *accumulate(nodes: GrowingNode[], pairs: Quantized[], histograms: Histograms): Steps<void> {
    const jobs = this.#jobs.of(nodes.length * HISTOGRAM_JOB.size);
    for (let at = 0; at < nodes.length; at++)
      jobs[at * HISTOGRAM_JOB.size + HISTOGRAM_JOB.slot] = nodes[at].slot;
    for (let page = 0; page < this.#pages.length; page++) {
      const { planes, tiles, rows } = this.#pages[page];
      const cells =
        writeSpans(nodes, page, jobs, HISTOGRAM_JOB.size) * (1 + tiles.members.length / MEMBER.size);
      const cost = 0.4 * (cells + nodes.length * histograms.slotSize);
      yield* this.#engine.run(
        "accumulate",
        cost,
        planes,
        tiles,
        pairs[page],
        rows,
        jobs,
        histograms,
        page === 0,
      );
    }
  }
}

function addSpan(node: GrowingNode, begin: number, end: number): void {
  node.spans.push(begin, end);
  node.rows += end - begin;
}

/** Starts each job with its node's range in this page, and returns how many rows that makes. */
function writeSpans(nodes: GrowingNode[], page: number, jobs: Uint32Array, jobSize: number): number {
  let rows = 0;
  for (let at = 0; at < nodes.length; at++) {
    jobs[at * jobSize] = nodes[at].spans[2 * page];
    jobs[at * jobSize + 1] = nodes[at].spans[2 * page + 1];
    rows += jobs[at * jobSize + 1] - jobs[at * jobSize];
  }
  return rows;
}
