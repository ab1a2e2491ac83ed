import { once } from "node:events";
import { statSync } from "node:fs";
import { hostname } from "node:os";
import { resolve } from "node:path";
import {
  BoostwoodError,
  checkOptions,
  Dataset,
  RUN_OPTIONS,
  type RunOptions,
  toolkit,
} from "@boostwood/core";
import { runTrialJob } from "@boostwood/estimators";
import { type Job, WaitingError, Worker } from "bullmq";
import { type DataRecipe, openCopy } from "./data.ts";
import { pack, portable, RELEASE, unpack } from "./messages.ts";
import { connect, MESSAGE_OPTIONS, NAME } from "./server.ts";

/** The options of `runWorker`. Its threads, backend and memory hold for every job. */
export interface WorkerOptions extends RunOptions {
  /** Where the data files are. Jobs can name no others. Unset: the current folder. */
  folder?: string;
  /** A job whose worker has been silent for so many seconds goes to another. Unset: 30. */
  stallAfter?: number;
  /** Is told of each job, and of trouble with the server. */
  onMessage?: (message: string) => void;
}

const OPTIONS = {
  ...RUN_OPTIONS,
  ...MESSAGE_OPTIONS,
  folder: {
    ...toolkit.satisfying(
      (path) => typeof path === "string" && Boolean(statSync(path, { throwIfNoEntry: false })?.isDirectory()),
      "the path of a folder",
    ),
    help: "Where the data files are.",
  },
  stallAfter: { ...toolkit.between(0.1, 86_400), help: "Seconds of silence after which a job is run again." },
};

/** A job that ends so many workers is taken to be the cause, and fails. */
const MOST_STALLS = 5;

const RUNNERS = new Map<string, (data: never, job: never) => Promise<unknown>>([
  ["trial", runTrialJob],
  ["fold", toolkit.runFoldJob],
  ["windows", async (panel, job) => (await import("@boostwood/timeseries")).runWindowsJob(panel, job)],
]);

/** Runs a worker. */
export async function runWorker(url: string, given: WorkerOptions): Promise<void> {
  const { folder = ".", stallAfter = 30, onMessage, ...run } = checkOptions(given, OPTIONS);
  const { signal = new AbortController().signal } = run;
  const { redis, address, explain } = await connect(url, { maxRetriesPerRequest: null });
  let held: { key: string; data: object } | undefined;

  function release(): void {
    if (held?.data instanceof Dataset) held.data.dispose();
    held = undefined;
  }

  async function perform(payload: string): Promise<string> {
    const {
      release: wanted,
      data,
      job,
    } = unpack<{ release: string; data: DataRecipe; job: toolkit.QueuedJob }>(payload);
    const runner = RUNNERS.get(job.kind);
    if (wanted !== RELEASE || !runner)
      throw new BoostwoodError(
        `It has Boostwood ${RELEASE}, and the caller ${wanted}. Install the same on both.`,
      );
    const key = pack(data);
    if (held?.key !== key) {
      release();
      held = { key, data: await openCopy(data, resolve(folder), run) };
    }
    // Forecasts hold their series in memory, and take no budget.
    const { memory: _memory, spill: _spill, onProgress: _onProgress, ...unlimited } = run;
    const options = { ...portable(job.options), ...(data.kind === "panel" ? unlimited : run) };
    return pack(await runner(held.data as never, { ...job, options } as never));
  }

  async function take(job: Job<string, string>, token?: string): Promise<string> {
    const title = `${job.name} ${job.id?.slice(0, 8)}`;
    onMessage?.(`${title} started`);
    try {
      const result = await perform(job.data);
      onMessage?.(`${title} done`);
      return result;
    } catch (error) {
      if (signal.aborted) {
        await job.moveToWait(token);
        throw new WaitingError();
      }
      const message = `The worker on ${hostname()} cannot run ${title}. ${(error as Error).message}`;
      onMessage?.(message);
      throw new BoostwoodError(message);
    }
  }

  const lockDuration = Math.ceil(1000 * stallAfter);
  const worker = new Worker(NAME, take, {
    connection: redis,
    lockDuration,
    stalledInterval: Math.ceil(lockDuration / 3),
    maxStalledCount: MOST_STALLS,
  });
  let nextComplaint = 0;
  worker.on("error", (error) => {
    if (performance.now() < nextComplaint) return;
    nextComplaint = performance.now() + 10_000;
    onMessage?.(explain(error).message);
  });
  onMessage?.(`Waiting for jobs from ${address}, on the files under ${resolve(folder)}.`);
  if (!signal.aborted) await once(signal, "abort");
  await worker.close(redis.status !== "ready");
  redis.disconnect();
  release();
}
