import { BoostwoodError, quote } from "../error.ts";
import { explain } from "../system-error.ts";

/** A Node or web stream, or any iterable. */
export type Stream = AsyncIterable<unknown> | Iterable<unknown> | { getReader(): unknown };

type Step = { done?: boolean; value?: unknown };

const PIECE_BYTES = 1 << 20;

function open(stream: Stream): { next(): Step | Promise<Step>; close(): unknown } {
  if ("getReader" in stream) {
    const reader = (stream as ReadableStream).getReader();
    return { next: () => reader.read(), close: () => reader.cancel() };
  }
  const items = Symbol.asyncIterator in stream ? stream[Symbol.asyncIterator]() : stream[Symbol.iterator]();
  return {
    next: () => items.next(),
    close() {
      // An iterator's `return` waits for the read that is under way, which may never end.
      (stream as { destroy?(): void }).destroy?.();
      return items.return?.();
    },
  };
}

/** Whether an item of a stream is bytes or text, and not rows. */
export function isChunk(item: unknown): item is string | Uint8Array | ArrayBuffer {
  return typeof item === "string" || /^\[object (Uint8Array|ArrayBuffer)]$/.test({}.toString.call(item));
}

/** Takes the items of a stream one at a time, and can be stopped even while the stream is silent. */
export class Feed implements AsyncIterableIterator<unknown> {
  readonly #stream: ReturnType<typeof open>;
  readonly #name: string;
  readonly #signal?: AbortSignal;
  readonly #abort = () => this.#interrupt?.(this.#signal?.reason);
  #interrupt?: (reason: unknown) => void;
  #peeked?: Promise<IteratorResult<unknown>>;

  constructor(stream: Stream, name: string, signal?: AbortSignal) {
    this.#stream = open(stream);
    this.#name = name;
    this.#signal = signal;
    signal?.addEventListener("abort", this.#abort);
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  /** The next item, which stays to be taken. */
  peek(): Promise<IteratorResult<unknown>> {
    this.#peeked = this.next();
    return this.#peeked;
  }

  next(): Promise<IteratorResult<unknown>> {
    const peeked = this.#peeked;
    this.#peeked = undefined;
    return (
      peeked ??
      (new Promise((resolve, reject) => {
        this.#signal?.throwIfAborted();
        this.#interrupt = reject;
        Promise.resolve(this.#stream.next() as IteratorResult<unknown>).then(resolve, (error) =>
          reject(explain(error, "read", this.#name)),
        );
      }).finally(() => {
        this.#interrupt = undefined;
      }) as Promise<IteratorResult<unknown>>)
    );
  }

  /** The items as pieces of bytes. `copy` is for streams that may use a buffer again. */
  async *bytes(copy: boolean, onBytes?: (bytes: number) => void): AsyncGenerator<Uint8Array> {
    const encoder = new TextEncoder();
    let count = 0;
    let halfCharacter = "";
    for await (let item of this) {
      if (!isChunk(item))
        throw new BoostwoodError(`There is ${quote(item)} among the bytes of ${this.#name}.`);
      if (typeof item === "string") {
        const text = halfCharacter + item;
        halfCharacter = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
        item = encoder.encode(halfCharacter ? text.slice(0, -1) : text);
      }
      const bytes = ArrayBuffer.isView(item) ? (item as Uint8Array) : new Uint8Array(item as ArrayBuffer);
      for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
        const piece = bytes.subarray(at, at + PIECE_BYTES);
        count += piece.length;
        onBytes?.(count);
        yield copy ? new Uint8Array(piece) : piece;
      }
    }
  }

  /** Releases the stream, and waits for that unless the stream is stuck in a read. */
  async close(): Promise<void> {
    this.#signal?.removeEventListener("abort", this.#abort);
    // Once nothing more is wanted of a stream, its failure does not matter.
    const closed = (async () => this.#stream.close())().catch(() => {});
    if (!this.#interrupt && !this.#signal?.aborted) await closed;
  }
}
