import type { Backend, KernelName, Kernels } from "./backend.ts";
import type { Range } from "./ranges.ts";

/**
 * Work that is written once and run either blocking or not. It yields a promise to wait for, or nothing
 * to let the event loop turn.
 */
export type Steps<Result> = Generator<Promise<unknown> | undefined, Result, unknown>;

/** The event loop gets a turn after this much work. */
const SLICE_MS = 3;
/** Shorter kernels run inline. Handing one over leaves three threads on two cores for about a millisecond. */
const INLINE_MS = 6;

interface ArrayType<T> {
  BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): T;
}

/** A backend, with the threads it may use for one job. */
export class Engine {
  readonly backend: Backend;
  readonly threads: number;
  #blocking = true;
  #sliceStart = 0;

  constructor(backend: Backend, threads: number) {
    this.backend = backend;
    this.threads = threads;
  }

  /** Runs a kernel at once. Only this form may be given the caller's own memory. */
  call<Name extends KernelName>(name: Name, ...args: Parameters<Kernels[Name]>): ReturnType<Kernels[Name]> {
    return this.backend.call(name, this.threads, args) as ReturnType<Kernels[Name]>;
  }

  /** Runs a kernel, in the background if its rough cost in nanoseconds would hold the event loop. */
  *run<Name extends KernelName>(
    name: Name,
    cost: number,
    ...args: Parameters<Kernels[Name]>
  ): Steps<ReturnType<Kernels[Name]>> {
    if (this.#blocking || !this.backend.start || cost < INLINE_MS * 1e6 * this.threads) {
      if (this.#due()) yield;
      return this.backend.call(name, this.threads, args) as ReturnType<Kernels[Name]>;
    }
    return (yield this.backend.start(name, this.threads, args)) as ReturnType<Kernels[Name]>;
  }

  /** Lets the event loop turn if it has waited long enough. */
  *pause(): Steps<void> {
    if (this.#due()) yield;
  }

  /** Cuts some rows into the ranges that one call of a row-by-row kernel should take. */
  ranges(rows: number, width = 1): Range[] {
    const step = 1024 * Math.ceil(this.backend.pageCells / 16384 / width);
    const ranges: Range[] = [];
    for (let begin = 0; begin < rows; begin += step) ranges.push([begin, Math.min(rows, begin + step)]);
    return ranges;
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
    return steps.next().value as Result;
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
      this.#sliceStart = performance.now();
      const step = steps.next(answer);
      if (step.done) return step.value;
      answer = await (step.value ?? nextTurn());
    }
  }

  #due(): boolean {
    return !this.#blocking && performance.now() - this.#sliceStart > SLICE_MS;
  }
}
