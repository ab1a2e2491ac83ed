import type { DiskFile } from "./disk.ts";
import type { Store } from "./store.ts";

/** Runs of bytes that never change: in memory while the store allows, and then dealt out over its folders. */
export class Shelf {
  readonly store: Store;
  /** For each ticket, the bytes themselves or their file. */
  readonly #homes: (Uint8Array | DiskFile)[] = [];
  readonly #positions: number[] = [];
  readonly #sizes: number[] = [];
  readonly #files: { file: DiskFile; end: number }[] = [];
  #scratch = new Uint8Array(0);
  #held = 0;
  #size = 0;

  constructor(store: Store) {
    this.store = store;
    store.own(() => {
      store.allowances.shelves += this.#held;
      for (const home of this.#homes.splice(0)) if (home instanceof Uint8Array) store.discard(home);
    });
  }

  /** The bytes that it keeps in memory. */
  get held(): number {
    return this.#held;
  }

  /** The bytes that it has been given. */
  get size(): number {
    return this.#size;
  }

  /** Makes its files now, so that they last as long as it does. */
  openFiles(): this {
    while (this.#files.length < this.store.folders.length)
      this.#files.push({ file: this.store.createFile(), end: 0 });
    return this;
  }

  /** Keeps a copy of some bytes, and returns their ticket. `cold` ones always go to disk. */
  put(bytes: Uint8Array, cold = false): number {
    const { store } = this;
    if (!cold && bytes.length <= store.allowances.shelves) {
      const copy = store.allocateBytes(bytes.length);
      copy.set(bytes);
      store.allowances.shelves -= bytes.length;
      this.#held += bytes.length;
      return this.refer(copy, 0, bytes.length);
    }
    const emptiest = this.openFiles().#files.reduce((best, own) => (own.end < best.end ? own : best));
    emptiest.file.write({ bytes, position: emptiest.end });
    emptiest.end += bytes.length;
    return this.refer(emptiest.file, emptiest.end - bytes.length, bytes.length);
  }

  /** Gives a ticket to bytes that already lie somewhere. */
  refer(home: Uint8Array | DiskFile, position: number, size: number): number {
    this.#positions.push(position);
    this.#sizes.push(size);
    this.#size += size;
    return this.#homes.push(home) - 1;
  }

  /** Frees the memory of a ticket that will not be asked for again. */
  drop(ticket: number): void {
    const home = this.#homes[ticket];
    if (!(home instanceof Uint8Array)) return;
    this.#homes[ticket] = new Uint8Array(0);
    this.#held -= home.length;
    this.store.allowances.shelves += home.length;
    this.store.discard(home);
  }

  /** Where a ticket's bytes are. */
  locate(ticket: number): { home: Uint8Array | DiskFile; position: number; size: number } {
    return { home: this.#homes[ticket], position: this.#positions[ticket], size: this.#sizes[ticket] };
  }

  /** A ticket's bytes. A `glance` saves memory, and is valid only until the next. */
  get(ticket: number, glance = false): Uint8Array {
    const { home, position, size } = this.locate(ticket);
    if (home instanceof Uint8Array) return home;
    if (glance && this.#scratch.length < size) this.#scratch = new Uint8Array(size);
    const bytes = glance ? this.#scratch.subarray(0, size) : new Uint8Array(size);
    home.read({ bytes, position });
    return bytes;
  }
}
