import type { BinnedData } from "../data/pages.ts";
import type { Engine } from "../kernels/engine.ts";
import type { Histograms } from "../kernels/layouts.ts";
import type { Settings } from "../options/settings.ts";
import type { Share } from "../storage/share.ts";
import type { GrowingNode } from "./node.ts";

/** Past this size, waiting nodes give up their histograms, and both their children are built from rows. */
const POOL_BYTES = 256 << 20;
/** The share of a memory budget that waiting nodes may take, and a batch as much again. */
export const POOL_SHARE = 1 / 8;
/** A batch's histograms should still be in the cache when they are scanned, unless each batch is a pass over the disk. */
const BATCH_BYTES = 1 << 19;

/** Lends histogram slots to nodes. */
export class HistogramPool {
  readonly histograms: Histograms;
  /** The most nodes to split at once. */
  readonly batchSize: number;
  readonly #capacity: number;
  readonly #share: Share;
  #message = new Float64Array(0);
  #returned: number[] = [];
  /** The slots from here on have not been lent for this tree. */
  #unused = 0;

  constructor(engine: Engine, { binning }: BinnedData, share: Share, settings: Settings) {
    const { store } = engine;
    const ownBytes = Math.min(POOL_BYTES, store.budget * POOL_SHARE);
    // Every rank must take the same nodes at the same time, whatever its threads and memory.
    const [poolBytes, batchBytes] = share.cluster.least(
      ownBytes,
      store.paging ? ownBytes : Math.min(BATCH_BYTES * engine.threads, ownBytes / 2),
    );
    const lanes = settings.minLeafRows > 1 ? 3 : 2;
    const slotSize = binning.totalBins * lanes;
    const slotsIn = (bytes: number) => Math.floor(bytes / (8 * slotSize));
    // Leaves at the greatest depth need no histogram.
    const mostLeaves = Math.min(
      share.rows,
      settings.maxLeaves || Infinity,
      1 << Math.min(20, (settings.maxDepth || Infinity) - 1),
    );
    // The nodes at one depth of a symmetric tree are searched together.
    const mostAtOnce = settings.growPolicy === "symmetric" ? Infinity : slotsIn(batchBytes / 2);
    this.batchSize = Math.max(1, Math.min(mostLeaves, mostAtOnce));
    // With no limit on leaves the newest nodes go first, and at most one batch waits at each depth.
    const mostWaiting =
      settings.maxLeaves === 0 ? this.batchSize * (settings.maxDepth || Infinity) : Infinity;
    this.#capacity = 2 * this.batchSize + Math.min(mostLeaves, mostWaiting, slotsIn(poolBytes));
    this.#share = share;
    this.histograms = {
      sums: store.allocate(Float64Array, this.#capacity * slotSize),
      features: binning.table,
      lanes,
      slotSize,
    };
  }

  /** Frees every slot. The lowest are lent first, so memory that is never needed is never touched. */
  reset(): void {
    this.#returned = [];
    this.#unused = 0;
  }

  /** Gives a node a slot. */
  lend(node: GrowingNode): void {
    node.slot = this.#returned.pop() ?? this.#unused++;
  }

  /** Takes back a node's slot, if it has one. */
  release(node: GrowingNode): void {
    if (node.slot >= 0) this.#returned.push(node.slot);
    node.slot = -1;
  }

  /** Adds the other ranks' sums to those that have just been built for some nodes. This is the allreduce. */
  reduce(nodes: GrowingNode[]): void {
    const { isSplit, own, cluster } = this.#share;
    if (!isSplit) return;
    const { sums, slotSize } = this.histograms;
    if (this.#message.length < nodes.length * slotSize)
      this.#message = new Float64Array(nodes.length * slotSize);
    const message = this.#message.subarray(0, nodes.length * slotSize);
    const partOf = (all: Float64Array, at: number) => all.subarray(at * slotSize, (at + 1) * slotSize);
    if (own[0] === own[1]) message.fill(0);
    else for (const [at, { slot }] of nodes.entries()) partOf(message, at).set(partOf(sums, slot));
    cluster.sum(message);
    for (const [at, { slot }] of nodes.entries()) partOf(sums, slot).set(partOf(message, at));
  }

  /** Whether the next batch could run short of slots. */
  get crowded(): boolean {
    return this.#returned.length + this.#capacity - this.#unused < 2 * this.batchSize;
  }
}
