import type { SortedColumns } from "../data/sorted-columns.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { roundNarrow } from "./precision.ts";
import type { TreeTask } from "./workspace.ts";

/** Proposes one tree's cuts: the quantiles of every column, weighted by that tree's hessians. */
export class CutProposer {
  /** For every code, the last one before the next cut. */
  readonly lastCodes: Uint32Array;
  readonly #engine: Engine;
  readonly #sorted: SortedColumns;
  readonly #epsilon: number;
  readonly #pairs: Int32Array;
  #fingerprint = -1;

  constructor(engine: Engine, sorted: SortedColumns, rows: number, epsilon: number) {
    this.lastCodes = engine.allocate(Uint32Array, sorted.codeCount);
    this.#engine = engine;
    this.#sorted = sorted;
    this.#epsilon = epsilon;
    this.#pairs = engine.allocate(Int32Array, 2 * rows);
  }

  /** Proposes again unless the hessians are those of the last tree, and says whether it did. */
  *update(task: TreeTask): Steps<boolean> {
    const { buffer, byteOffset, length } = task.hessians;
    const fingerprint = this.#engine.call("fingerprint", new Uint32Array(buffer, byteOffset, 2 * length));
    if (fingerprint === this.#fingerprint) return false;
    this.#fingerprint = fingerprint;
    // Every tree rounds with one key, so that the cuts depend on nothing but the hessians.
    const { totals } = yield* roundNarrow(this.#engine, task, 0, this.#pairs);
    const { entries, columns } = this.#sorted;
    yield* this.#engine.run(
      "proposeCuts",
      3 * entries.rows.length,
      entries,
      columns,
      this.#pairs,
      totals[0],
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
