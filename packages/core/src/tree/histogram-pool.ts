import type { BinnedData } from "../data/pages.ts";
import type { Engine } from "../kernels/engine.ts";
import type { Histograms } from "../kernels/layouts.ts";
import type { Settings } from "../options/settings.ts";
import type { GrowingNode } from "./node.ts";

/** Past this size, waiting nodes give up their histograms, and both their children are built from rows. */
const POOL_BYTES = 256 << 20;
/** A batch's histograms should still be in the cache when they are scanned. */
const BATCH_BYTES = 1 << 20;

/** Lends histogram slots to nodes. */
export class HistogramPool {
  readonly histograms: Histograms;
  /** The most nodes to split at once. */
  readonly batchSize: number;
  readonly #capacity: number;
  #free: number[] = [];

  constructor(engine: Engine, { binning, rows }: BinnedData, settings: Settings, poolBytes = POOL_BYTES) {
    const lanes = settings.minLeafRows > 1 ? 3 : 2;
    const slotSize = binning.totalBins * lanes;
    const slotsIn = (bytes: number) => Math.floor(bytes / (8 * slotSize));
    // Leaves at the greatest depth need no histogram.
    const mostLeaves = Math.min(
      rows,
      settings.maxLeaves || Infinity,
      1 << Math.min(20, (settings.maxDepth || Infinity) - 1),
    );
    this.batchSize = Math.max(
      1,
      Math.min(mostLeaves, slotsIn(Math.min(BATCH_BYTES * engine.threads, poolBytes / 2) / 2)),
    );
    this.#capacity = 2 * this.batchSize + Math.min(mostLeaves, slotsIn(poolBytes));
    this.histograms = {
      sums: engine.allocate(Float64Array, this.#capacity * slotSize),
      features: binning.table,
      lanes,
      slotSize,
    };
  }

  /** Frees every slot. The lowest are lent first, so memory that is never needed is never touched. */
  reset(): void {
    this.#free = Array.from({ length: this.#capacity }, (_, at) => this.#capacity - 1 - at);
  }

  /** Gives a node a slot. */
  lend(node: GrowingNode): void {
    node.slot = this.#free.pop() as number;
  }

  /** Takes back a node's slot, if it has one. */
  release(node: GrowingNode): void {
    if (node.slot >= 0) this.#free.push(node.slot);
    node.slot = -1;
  }

  /** Whether the next batch could run short of slots. */
  get crowded(): boolean {
    return this.#free.length < 2 * this.batchSize;
  }
}
