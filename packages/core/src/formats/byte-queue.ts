const LINE_FEED = 10;
const RETURN = 13;

/** The byte that ends lines, or `any` for LF, CRLF and CR in any mixture. */
export type Newline = number | "any";

function endsLine(byte: number, next: number | undefined, newline: Newline): boolean {
  return newline === "any" ? byte === LINE_FEED || (byte === RETURN && next !== LINE_FEED) : byte === newline;
}

/** A stream of bytes from which whole lines are taken. */
export class ByteQueue {
  readonly #source: AsyncIterator<Uint8Array>;
  readonly #chunks: Uint8Array[] = [];
  #size = 0;
  #ended = false;

  constructor(source: AsyncIterable<Uint8Array>) {
    this.#source = source[Symbol.asyncIterator]();
  }

  /** Whether everything has been taken. */
  get drained(): boolean {
    return this.#ended && this.#size === 0;
  }

  /** Takes at least `size` bytes, or all that are left. They may be the source's own, and must not be changed. */
  async take(size: number): Promise<Uint8Array> {
    await this.#fill(size);
    const [first] = this.#chunks;
    if (!first || first.length < size) return this.#moveTo(new Uint8Array(Math.min(size, this.#size)));
    this.#size -= first.length;
    this.#chunks.shift();
    return new Uint8Array(first.buffer, first.byteOffset, first.length);
  }

  /**
   * Takes the whole lines that fit in `size` bytes, or more if not one does, into memory from `room`. The last
   * line is given a newline if it has none. Returns nothing if the next line is longer than `longest`.
   */
  async takeLines(
    size: number,
    newline: Newline,
    longest: number,
    room: (bytes: number) => Uint8Array = (bytes) => new Uint8Array(bytes),
  ): Promise<Uint8Array | undefined> {
    for (let wanted = size; ; wanted = Math.min(2 * wanted, longest + 2)) {
      await this.#fill(wanted + 1);
      const end = this.#lastLineEnd(wanted, newline);
      if (this.#size <= wanted) {
        if (end < this.#size) this.#append(Uint8Array.of(newline === "any" ? LINE_FEED : newline));
        return this.#moveTo(room(this.#size));
      }
      if (end > 0) return this.#moveTo(room(end));
      if (wanted >= longest + 2) return undefined;
    }
  }

  /** Returns bytes to the front of the queue. */
  putBack(bytes: Uint8Array): void {
    if (bytes.length > 0) this.#chunks.unshift(bytes);
    this.#size += bytes.length;
  }

  /** Releases the source. */
  async close(): Promise<void> {
    await this.#source.return?.();
  }

  #append(bytes: Uint8Array): void {
    if (bytes.length > 0) this.#chunks.push(bytes);
    this.#size += bytes.length;
  }

  async #fill(size: number): Promise<void> {
    while (this.#size < size && !this.#ended) {
      const { done, value } = await this.#source.next();
      if (done) this.#ended = true;
      else this.#append(value);
    }
  }

  /** The offset after the last newline among the first `size` bytes, or 0. */
  #lastLineEnd(size: number, newline: Newline): number {
    let next: number | undefined;
    for (let index = this.#chunks.length - 1, start = this.#size; index >= 0; index--) {
      const chunk = this.#chunks[index];
      start -= chunk.length;
      for (let at = Math.min(chunk.length - 1, size - start); at >= 0; at--) {
        if (start + at < size && endsLine(chunk[at], next, newline)) return start + at + 1;
        next = chunk[at];
      }
    }
    return 0;
  }

  #moveTo(bytes: Uint8Array): Uint8Array {
    let whole = 0;
    for (let at = 0; at < bytes.length; ) {
      const chunk = this.#chunks[whole];
      const length = Math.min(chunk.length, bytes.length - at);
      bytes.set(chunk.subarray(0, length), at);
      at += length;
      if (length < chunk.length) this.#chunks[whole] = chunk.subarray(length);
      else whole++;
    }
    this.#chunks.splice(0, whole);
    this.#size -= bytes.length;
    return bytes;
  }
}

/** Passes over up to `most` lines with any line ends, and says how many there were and where they end. */
export function skipLines(bytes: Uint8Array, most: number): { lines: number; offset: number } {
  let lines = 0;
  let offset = 0;
  for (; offset < bytes.length && lines < most; offset++)
    if (endsLine(bytes[offset], bytes[offset + 1], "any")) lines++;
  return { lines, offset };
}
