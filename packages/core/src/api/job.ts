import type { Engine } from "../kernels/engine.ts";
import { parseSize } from "../storage/sizes.ts";
import type { Budget } from "../storage/store.ts";
import { createEngine, host, type RunOptions } from "./runtime.ts";

/** The options that limit memory. */
export type MemoryOptions = Pick<RunOptions, "memory" | "spill">;

/** However much its data holds already, a job keeps this share of its budget. */
const LEAST_SHARE = 1 / 4;

/** What reading may leave behind without taking from the budget. It is part of the margin beside that. */
const GARBAGE_BYTES = 32 << 20;

/** The budget that some options give, of which data `held` some. Paging also makes up for what the process has `grown`. */
export function budgetOf({ memory, spill }: MemoryOptions, held = 0, grown = 0): Budget {
  const { disk } = host;
  const folders = spill === undefined ? undefined : [spill].flat();
  if (memory === undefined) {
    const free = Math.max(disk.freeMemory(), 1 << 24);
    return { disk, folders, bytes: free / 2, ceiling: free };
  }
  const without = (taken: number) => Math.max(parseSize(memory) - taken, LEAST_SHARE * parseSize(memory));
  return { disk, folders, bytes: without(Math.max(held, grown - GARBAGE_BYTES)), ceiling: without(held) };
}

/** An engine that keeps to a budget and reports its progress. Its store must be closed, or handed on. */
export function limitedEngine(options: RunOptions, budget: Budget): Engine {
  const engine = createEngine(options);
  engine.limit(budget);
  engine.onProgress = options.onProgress;
  return engine;
}
