import { createEngine, defaultThreads, type Engine } from "../core.ts";
import type { RunParams } from "./params.ts";

/** While fits run side by side, each is held to its share of the cores. No result depends on it. */
const limits: number[] = [];

/** Does some work, during which no estimator on this thread uses more than `threads`. */
export async function withThreads<Result>(threads: number, work: () => Promise<Result>): Promise<Result> {
  limits.push(threads);
  try {
    return await work();
  } finally {
    limits.splice(limits.indexOf(threads), 1);
  }
}

/** An engine for one call. */
export function engineOf({ nJobs, backend }: Partial<RunParams>): Engine {
  return createEngine({ backend, threads: threadsFor(nJobs) });
}

/** The threads that a job may use. A negative `nJobs` counts back from all the cores. */
export function threadsFor(nJobs?: number | null): number {
  return Math.max(1, Math.min(nJobs && nJobs > 0 ? nJobs : defaultThreads() + 1 + (nJobs ?? -1), ...limits));
}
