// The queue's libraries take a while to load, so they wait until it is used.

import type { Queue, QueueOptions } from "./caller.ts";
import type { WorkerOptions } from "./worker.ts";

export type { Queue, QueueOptions, WorkerOptions };

/**
 * Connects to Redis or Valkey, for option `queue` of `tuneBooster`, `crossValidate` and `backtest`.
 *
 * @example
 * await using queue = await connectQueue("redis://localhost:6379");
 * const { mean } = await crossValidate(await queue.dataset("loans.csv", { target: "default" }), { queue });
 */
export async function connectQueue(url: string, options: QueueOptions = {}): Promise<Queue> {
  return (await import("./caller.ts")).connectQueue(url, options);
}

/** Runs a queue's jobs, one at a time, until its `signal` is aborted. The job in hand then goes back to the queue. */
export async function runWorker(url: string, options: WorkerOptions = {}): Promise<void> {
  return (await import("./worker.ts")).runWorker(url, options);
}
