import type { ArrayType } from "../storage/ranges.ts";
import { type Budget, Store } from "../storage/store.ts";
import type { Backend, KernelName, Kernels } from "./backend.ts";

/**
 * Work that is written once and run either blocking or not. It yields a promise to wait for, or nothing
 * to let the event loop turn.
 */
export type Steps<Result> = Generator<Promise<unknown> | undefined, Result, unknown>;

/** The event loop gets a turn after this much work. */
const SLICE_MS = 3;

/** How far a job has come with a phase before its rounds. */
export interface Progress {
  phase: "reading" | "checking" | "sketching" | "binning";
  /** Bytes of the input while reading, and then cells. */
  done: number;
  /** Unknown for a stream. */
  total?: number;
}

/** Runs steps to the end without giving up the thread. They must wait for nothing. */
export function finishSync<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** A backend, with the threads it may use for one job. */
export class Engine {
  readonly backend: Backend;
  readonly threads: number;
  onProgress?: (progress: Progress) => void;
  /** Shorter kernels run inline. Handing one over leaves three threads on two cores for about a millisecond. */
  inlineMs = 6;
  #store?: Store;
  /** The global is a getter, which costs more than reading the time. */
  readonly #clock = performance;
  #blocking = true;
  #sliceStart = 0;

  constructor(backend: Backend, threads: number) {
    this.backend = backend;
    this.threads = threads;
  }

  /** The job's memory and files. */
  get store(): Store {
    this.#store ??= new Store(this.backend.allocate);
    return this.#store;
  }

  /** Holds the job to a budget. Its store must then be closed. */
  limit(budget: Budget): void {
    this.#store = new Store(this.backend.allocate, budget);
  }

  /** Runs a kernel at once. Only this form may be given the caller's own memory. */
  call<Name extends KernelName>(name: Name, ...args: Parameters<Kernels[Name]>): ReturnType<Kernels[Name]> {
    return this.backend.call(name, this.threads, args) as ReturnType<Kernels[Name]>;
  }

  /** Whether `run` would hand a kernel of this cost to another thread. */
  defers(cost: number): boolean {
    return !this.#blocking && cost >= this.inlineMs * 1e6 * this.threads && this.backend.start !== undefined;
  }

  /** Runs a kernel, in the background if its rough cost in nanoseconds would hold the event loop. */
  *run<Name extends KernelName>(
    name: Name,
    cost: number,
    ...args: Parameters<Kernels[Name]>
  ): Steps<ReturnType<Kernels[Name]>> {
    if (!this.backend.start || !this.defers(cost)) {
      if (this.#due()) yield;
      return this.backend.call(name, this.threads, args) as ReturnType<Kernels[Name]>;
    }
    return (yield this.backend.start(name, this.threads, args)) as ReturnType<Kernels[Name]>;
  }

  /** Lets the event loop turn if it has waited long enough. */
  *pause(): Steps<void> {
    if (this.#due()) yield;
  }

  /** Runs a TypeScript loop over `count` items in slices, between which the event loop may turn. */
  *slices(count: number, step: number, body: (begin: number, end: number) => void): Steps<void> {
    for (let begin = 0; begin < count; begin += step) {
      body(begin, Math.min(count, begin + step));
      if (this.#due()) yield;
    }
  }

  /** A zeroed array for kernels to work in. */
  allocate<T>(type: ArrayType<T>, length: number): T {
    const bytes = this.backend.allocate(length * type.BYTES_PER_ELEMENT);
    return new type(bytes.buffer, bytes.byteOffset, length);
  }

  /** Runs `steps` to the end without giving up the thread. */
  finishSync<Result>(steps: Steps<Result>): Result {
    return finishSync(steps);
  }

  /** Runs `steps` to the end, awaiting `nextTurn` between slices of work and stopping on `signal`. */
  async finish<Result>(
    steps: Steps<Result>,
    nextTurn: () => Promise<unknown>,
    signal?: AbortSignal,
  ): Promise<Result> {
    this.#blocking = false;
    for (let answer: unknown; ; ) {
      signal?.throwIfAborted();
      this.#sliceStart = this.#clock.now();
      const step = steps.next(answer);
      if (step.done) return step.value;
      answer = await (step.value ?? nextTurn());
    }
  }

  #due(): boolean {
    return !this.#blocking && this.#clock.now() - this.#sliceStart > SLICE_MS;
  }
}
