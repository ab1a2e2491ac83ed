import { satisfying } from "../options/spec.ts";
import type { RunOptions } from "./runtime.ts";

/** Work on some data, as plain data. Its `signal` cancels it, and each worker has its own threads and memory. */
export interface QueuedJob {
  kind: string;
  options: RunOptions;
}

/** What has workers run jobs. `connectQueue` of `boostwood/distributed` gives one. */
export interface JobQueue {
  /** Runs a job on a worker's copy of a data set or panel, and gives its result. */
  run<Job extends QueuedJob, Result>(data: object, job: Job): Promise<Result>;
}

/** The option of whatever can share its work among workers. */
export const QUEUE_OPTIONS = {
  queue: {
    ...satisfying<JobQueue>(
      (value) => typeof Object(value).run === "function",
      "what connectQueue of boostwood/distributed gives",
    ),
    help: "The queue whose workers do the work. Unset: this process does.",
  },
};
