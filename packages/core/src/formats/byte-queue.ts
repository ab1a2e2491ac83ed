/** A stream of bytes from which whole lines are taken. */
export class ByteQueue {
  readonly #source: AsyncIterator<Uint8Array>;
  #chunks: Uint8Array[] = [];
  #size = 0;
  #ended = false;

  constructor(source: AsyncIterable<Uint8Array>) {
    this.#source = source[Symbol.asyncIterator]();
  }

  /** Whether everything has been taken. */
  get drained(): boolean {
    return this.#ended && this.#size === 0;
  }

  /** Takes at least `size` bytes, or all that are left. */
  async take(size: number): Promise<Uint8Array> {
    while (this.#size < size && !this.#ended) {
      const { done, value } = await this.#source.next();
      this.#ended = done === true;
      if (done) break;
      this.#chunks.push(value);
      this.#size += value.length;
    }
    const bytes = new Uint8Array(this.#size);
    let at = 0;
    for (const chunk of this.#chunks) {
      bytes.set(chunk, at);
      at += chunk.length;
    }
    this.#chunks = [];
    this.#size = 0;
    return bytes;
  }

  /** Takes about `size` bytes that end with a newline. The last line is given one if it has none. */
  async takeLines(size: number, newline: number, longest: number): Promise<Uint8Array | undefined> {
    for (let wanted = size; ; wanted *= 2) {
      const bytes = await this.take(wanted);
      const end = bytes.lastIndexOf(newline) + 1;
      if (this.#ended && end < bytes.length) this.putBack(Uint8Array.of(newline));
      else if (this.#ended || end > 0) {
        this.putBack(bytes.subarray(end));
        return bytes.subarray(0, end);
      } else if (bytes.length > longest) return undefined;
      this.putBack(bytes);
    }
  }

  /** Returns bytes to the front of the queue. */
  putBack(bytes: Uint8Array): void {
    this.#chunks.unshift(bytes);
    this.#size += bytes.length;
  }

  /** Releases the source. */
  async close(): Promise<void> {
    await this.#source.return?.();
  }
}

/** The offset just after the first `lines` newlines. */
export function skipLines(bytes: Uint8Array, newline: number, lines: number): number {
  let offset = 0;
  for (let line = 0; line < lines; line++) offset = bytes.indexOf(newline, offset) + 1 || bytes.length;
  return offset;
}
