import type { Engine } from "../kernels/engine.ts";
import { ALONE } from "../storage/cluster.ts";
import { parseSize } from "../storage/sizes.ts";
import type { Budget } from "../storage/store.ts";
import { createEngine, host, type RunOptions } from "./runtime.ts";

/** The options that limit memory. */
export type MemoryOptions = Pick<RunOptions, "memory" | "spill">;

/** However much its data holds already, a job keeps this share of its budget. */
const LEAST_SHARE = 1 / 4;

/** The budget that some options give, of which data has taken `held` bytes. */
export function budgetOf({ memory, spill }: MemoryOptions, held = 0, cluster = ALONE): Budget {
  const { disk } = host;
  const folders = spill === undefined ? undefined : [spill].flat();
  if (memory === undefined) {
    const free = Math.max(disk.freeMemory() / cluster.means.neighbours, 1 << 24);
    return { disk, folders, bytes: free / 2, ceiling: free };
  }
  const bytes = Math.max(parseSize(memory) - held, LEAST_SHARE * parseSize(memory));
  return { disk, folders, bytes, ceiling: bytes };
}

/** An engine that keeps to a budget and reports its progress. Its store must be closed, or handed on. */
export function limitedEngine(options: RunOptions, budget: Budget): Engine {
  const engine = createEngine(options);
  engine.limit(budget);
  engine.onProgress = options.onProgress;
  return engine;
}
