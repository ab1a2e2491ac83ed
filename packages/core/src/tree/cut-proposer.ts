import type { SortedColumns } from "../data/sorted-columns.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { Quantized } from "../kernels/layouts.ts";
import { hash } from "../numeric/random.ts";
import { roundNarrow } from "./precision.ts";
import { gradientsOf, type TreeTask } from "./workspace.ts";

/** Gives the pair of each row that some entries name, whose first is its weight as a whole number; and their total. */
export type Weigher = (task: TreeTask) => Steps<{ pairs: Quantized; hessian: number }>;

/** Weighs entries that are the table's own cells. */
export function rowWeigher(engine: Engine, rows: number): Weigher {
  const pairs = engine.allocate(Int32Array, 2 * rows);
  return function* (task) {
    // Every tree rounds with one key, so that the cuts depend on nothing but the hessians.
    const { totals } = yield* roundNarrow(engine, task, 0, pairs);
    return { pairs, hessian: totals[0] };
  };
}

/** Proposes one tree's cuts: the quantiles of every column, weighted by that tree's hessians. */
export class CutProposer {
  /** For every code, the last one before the next cut. */
  readonly lastCodes: Uint32Array;
  readonly #engine: Engine;
  readonly #sorted: SortedColumns;
  readonly #epsilon: number;
  readonly #weigh: Weigher;
  #fingerprint = -1;

  constructor(engine: Engine, sorted: SortedColumns, epsilon: number, weigh: Weigher) {
    this.lastCodes = engine.allocate(Uint32Array, sorted.codeCount);
    this.#engine = engine;
    this.#sorted = sorted;
    this.#epsilon = epsilon;
    this.#weigh = weigh;
  }

  /** Proposes again unless the hessians are those of the last tree, and says whether it did. */
  *update(task: TreeTask): Steps<boolean> {
    const fingerprint = task.pages.reduce((sum, page) => {
      const { buffer, byteOffset, length } = gradientsOf(task, page).hessians;
      return hash(sum, this.#engine.call("fingerprint", new Uint32Array(buffer, byteOffset, 2 * length)));
    }, 0);
    if (!task.share.cluster.any([fingerprint !== this.#fingerprint])[0]) return false;
    this.#fingerprint = fingerprint;
    const { pairs, hessian } = yield* this.#weigh(task);
    const { entries, columns } = this.#sorted;
    yield* this.#engine.run(
      "proposeCuts",
      3 * entries.rows.length,
      entries,
      columns,
      pairs,
      hessian,
      this.#epsilon,
      this.lastCodes,
    );
    return true;
  }

  /** A feature's cuts, as thresholds. */
  cuts(feature: number): number[] {
    const firstCode = this.#sorted.field(feature, "firstCode");
    const lastBin = this.#sorted.field(feature, "bins") - 1;
    const cuts: number[] = [];
    for (let bin = 1; bin < lastBin; bin++) {
      bin = this.lastCodes[firstCode + bin] - firstCode;
      if (bin < lastBin) cuts.push(this.#sorted.threshold(feature, bin));
    }
    return cuts;
  }
}
