// Shares out trials between this thread and workers. Each claims the next number, so no result depends on how many there are.

import { nameOf } from "../contract/catalogue.ts";
import type { Estimator } from "../contract/estimator.ts";
import { decode, encode } from "../contract/storage.ts";
import { threadsFor, withThreads } from "../contract/threads.ts";
import { BoostwoodError, nextTurn } from "../core.ts";
import { storedCells } from "../data/content.ts";
import type { Examples } from "../data/examples.ts";
import { Frame, type FrameParts } from "../data/frame.ts";
import { times } from "../data/lists.ts";
import { CAN_START_WORKERS, startWorker } from "../host/workers.ts";
import type { Split } from "./splitter.ts";
import { type Brief, type Plan, type Trial, trialsOf } from "./trial.ts";

/** A plan as it crosses to a worker. */
export interface Order extends Omit<Examples, "frame" | "signal"> {
  parts: FrameParts;
  splits: Split[];
  brief: Uint8Array;
  /** The number of the next trial, which all the threads share. */
  next: Int32Array;
  threads: number;
}

/** What comes back for each trial. */
type Report = [number: number, trial: Uint8Array];

/** How trials are run. */
export interface Running {
  nJobs: number | null;
  verbose: number | boolean;
}

/** Less work than this is done before a worker has started and warmed up. */
const LEAST_SHARED_SECONDS = 0.4;

/** Each worker has its own copy of the table, and all have at most so many cells. A larger table fills the cores by itself. */
const MOST_COPIED_CELLS = 2 ** 26;

/** A value as bytes, unless it holds a function or an object of the user's, which no other thread could run. */
function portable(value: unknown): Uint8Array | undefined {
  try {
    return encode(value, "thread");
  } catch (error) {
    if (error instanceof BoostwoodError) return undefined;
    throw error;
  }
}

const unpack = <Value>(bytes: Uint8Array) => decode(bytes, "A trial") as Value;

async function claimAll(
  next: Int32Array,
  all: number,
  threads: number,
  work: (number: number) => Promise<void>,
): Promise<void> {
  await withThreads(threads, async () => {
    for (let number = Atomics.add(next, 0, 1); number < all; number = Atomics.add(next, 0, 1))
      await work(number);
  });
}

/** A worker's whole job. */
export function serve(
  { parts, splits, brief, next, threads, ...rest }: Order,
  post: (report: Report) => void,
): Promise<void> {
  const plan = { ...unpack<Brief>(brief), splits, examples: { ...rest, frame: new Frame(parts) } };
  const attempt = trialsOf(plan);
  return claimAll(next, plan.estimators.length * splits.length, threads, async (number) =>
    post([number, encode(await attempt(number), "thread")]),
  );
}

class Run {
  readonly trials = new Map<number, Trial>();
  readonly all: number;
  readonly #plan: Plan;
  readonly #verbose: boolean;
  readonly #attempt: (number: number) => Promise<Trial>;
  readonly #finished = Promise.withResolvers<void>();

  constructor(plan: Plan, verbose: boolean) {
    this.#plan = plan;
    this.#verbose = verbose;
    this.#attempt = trialsOf(plan);
    this.all = plan.estimators.length * plan.splits.length;
  }

  /** Carries out a trial on this thread. */
  async attempt(number: number): Promise<void> {
    await nextTurn();
    this.#plan.examples.signal?.throwIfAborted();
    const trial = await this.#attempt(number);
    // An estimator is copied as a worker's would be, so that it shares nothing and is saved as the same bytes.
    const bytes = trial.estimator && portable(trial.estimator);
    this.#record(number, bytes ? { ...trial, estimator: unpack<Estimator>(bytes) } : trial);
  }

  /** Carries out the trials from `first` on. It leaves out any that a worker failed at. */
  async share(first: number, brief: Uint8Array, lanes: number, threads: number): Promise<void> {
    const { splits, examples } = this.#plan;
    const { frame, signal, y, sampleWeight, groups } = examples;
    const next = new Int32Array(new SharedArrayBuffer(4)).fill(first);
    const order: Order = { parts: frame.parts, y, sampleWeight, groups, splits, brief, next, threads };
    const workers = times(lanes - 1, () =>
      startWorker(order, ([number, bytes]: Report) => this.#record(number, unpack(bytes))),
    );
    const wake = () => this.#finished.resolve();
    signal?.addEventListener("abort", wake);
    try {
      await claimAll(next, this.all, threads, (number) => this.attempt(number));
      await Promise.race([this.#finished.promise, Promise.all(workers.map(({ ended }) => ended))]);
    } finally {
      signal?.removeEventListener("abort", wake);
      for (const worker of workers) worker.stop();
    }
  }

  #record(number: number, trial: Trial): void {
    const { estimators, splits } = this.#plan;
    if (this.trials.set(number, trial).size === this.all) this.#finished.resolve();
    if (!this.#verbose) return;
    const [own, split] = [number % estimators.length, Math.floor(number / estimators.length)];
    const outcome = trial.failure ?? trial.test?.map((score) => score.toFixed(4)).join(", ") ?? "fitted";
    console.error(
      `${nameOf(estimators[own])} ${own + 1} of ${estimators.length}, split ${split + 1} of ${splits.length}: ${outcome} (${trial.fitTime.toFixed(2)} s)`,
    );
  }
}

/** For each estimator, its trial on every split. */
export async function runTrials(plan: Plan, { nJobs, verbose }: Running): Promise<Trial[][]> {
  const { examples, splits, ...brief } = plan;
  const run = new Run(plan, Boolean(verbose));
  const threads = threadsFor(nJobs);
  const bytes = CAN_START_WORKERS && threads > 1 && portable(brief);
  const most = Math.min(
    threads,
    1 + Math.floor(MOST_COPIED_CELLS / storedCells(examples.frame.parts.content)),
  );
  const start = performance.now();
  for (let number = 0, isShared = false; number < run.all; number++) {
    const lanes = Math.min(most, run.all - number);
    const secondsLeft = ((performance.now() - start) / 1000 / number) * (run.all - number);
    if (bytes && !isShared && number > 0 && lanes > 1 && secondsLeft > LEAST_SHARED_SECONDS) {
      isShared = true;
      await run.share(number, bytes, lanes, Math.floor(threads / lanes));
    }
    if (!run.trials.has(number)) await withThreads(threads, () => run.attempt(number));
  }
  const { length } = plan.estimators;
  return times(length, (own) => splits.map((_, split) => run.trials.get(split * length + own) as Trial));
}
