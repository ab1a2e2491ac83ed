import { hash } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import {
  BoostwoodError,
  checkOptions,
  type Dataset,
  type Input,
  type JobQueue,
  type toolkit,
} from "@boostwood/core";
import type { Panel } from "@boostwood/timeseries";
import { Queue as BullQueue } from "bullmq";
import { type DataRecipe, describeData, readData } from "./data.ts";
import { checkSendable, pack, portable, RELEASE, unpack } from "./messages.ts";
import { connect, MESSAGE_OPTIONS, NAME } from "./server.ts";

/** The options of `connectQueue`. */
export interface QueueOptions {
  /** Is told when jobs wait and there is no worker. Unset: that is a process warning. */
  onMessage?: (message: string) => void;
}

/** A connection to a queue. Its jobs work on data that was read through it. */
export interface Queue extends JobQueue, AsyncDisposable {
  /** `Dataset.fromFile`, which also notes the files and their checksums for the workers. */
  dataset: typeof Dataset.fromFile;
  /** The same for `Panel.fromFile`. */
  panel: typeof Panel.fromFile;
  /** Removes this connection's jobs and results from the server. Call it once the result is safe. */
  forget(): Promise<void>;
  /** Disconnects. Finished jobs stay, for a later run to find. */
  close(): Promise<void>;
}

/** What is not forgotten goes when another job ends after this many seconds. */
const KEPT = { age: 24 * 3600 };

/** A job is asked after at this share of its age, within these milliseconds. Unlike an event, a state cannot be missed. */
const POLL = { share: 0.03, least: 2, most: 250, forWorkers: 1000 };

/** Connects a caller. */
export async function connectQueue(url: string, given: QueueOptions): Promise<Queue> {
  const { onMessage = (message: string) => process.emitWarning(message) } = checkOptions(
    given,
    MESSAGE_OPTIONS,
  );
  const { redis, address, explain } = await connect(url, {
    maxRetriesPerRequest: 40,
    commandTimeout: 60_000,
  });
  // Events hold copies of the results, and nothing here reads them.
  const bull = new BullQueue<string, string>(NAME, { connection: redis, streams: { events: { maxLen: 1 } } });
  bull.on("error", () => {});
  const [recipes, sent, closed] = [
    new WeakMap<object, DataRecipe>(),
    new Set<string>(),
    new AbortController(),
  ];
  let [isAlone, nextLook] = [false, 0];

  async function read(kind: DataRecipe["kind"], input: Input, options: object = {}): Promise<never> {
    const recipe = await describeData(kind, input, options);
    const data = await readData(kind, input, options);
    recipes.set(data, recipe);
    return data as never;
  }

  async function lookForWorkers(): Promise<void> {
    if (performance.now() < nextLook) return;
    nextLook = performance.now() + POLL.forWorkers;
    // A server may forbid listing its clients.
    const isEmpty = (await bull.getWorkersCount().catch(() => 1)) === 0;
    if (isEmpty && !isAlone)
      onMessage(`Waiting for a worker. Start one with: boostwood worker --queue ${address}`);
    isAlone = isEmpty;
  }

  async function resultOf(
    kind: string,
    payload: string,
    jobId: string,
    signal: AbortSignal,
  ): Promise<string> {
    const started = performance.now();
    for (let isFirst = true; ; isFirst = false) {
      signal.throwIfAborted();
      const state = await bull.getJobState(jobId);
      const age = performance.now() - started;
      if (state === "unknown")
        await bull.add(kind, payload, { jobId, removeOnComplete: KEPT, removeOnFail: KEPT });
      else if (state === "completed" || state === "failed") {
        const job = await bull.getJob(jobId);
        if (state === "completed" && job?.returnvalue) return job.returnvalue;
        await bull.remove(jobId);
        // The cause of an earlier run's failure may have been mended.
        if (job && state === "failed" && !isFirst) throw new BoostwoodError(job.failedReason);
      } else if (age > POLL.forWorkers) await lookForWorkers();
      await setTimeout(Math.min(POLL.most, Math.max(POLL.least, age * POLL.share)));
    }
  }

  async function run<Result>(data: object, job: toolkit.QueuedJob): Promise<Result> {
    const recipe = recipes.get(data);
    if (!recipe)
      throw new BoostwoodError(
        "Workers must know the data's files. Read it with the queue's own dataset() or panel().",
      );
    const options = portable(job.options);
    checkSendable(options);
    const payload = pack({ release: RELEASE, data: recipe, job: { ...job, options } });
    const id = hash("sha256", payload);
    const signal = AbortSignal.any([closed.signal, job.options.signal ?? []].flat());
    sent.add(id);
    try {
      return unpack(await resultOf(job.kind, payload, id, signal));
    } catch (error) {
      // A cancelled job is withdrawn, unless a worker has begun it.
      if (job.options.signal?.aborted && (await bull.getJobState(id).catch(() => {})) === "waiting")
        await bull.remove(id);
      signal.throwIfAborted();
      throw error instanceof BoostwoodError ? error : explain(error);
    }
  }

  async function forget(): Promise<void> {
    try {
      await Promise.all([...sent].map((id) => bull.remove(id)));
      await redis.del(bull.toKey("events"));
    } catch (error) {
      throw explain(error);
    }
    sent.clear();
  }

  async function close(): Promise<void> {
    closed.abort(new BoostwoodError("The queue has been closed."));
    await bull.close();
    redis.disconnect();
  }

  return {
    dataset: (input, options) => read("dataset", input, options),
    panel: (input, options) => read("panel", input, options),
    run,
    forget,
    close,
    [Symbol.asyncDispose]: close,
  };
}
