import type { DiskFile } from "./disk.ts";
import { type ArrayType, bytesOf, concatenate, type Typed } from "./ranges.ts";
import type { Store } from "./store.ts";
import { Spilled, type Values } from "./values.ts";

/** Joins parts into one array, which moves to disk once it outgrows its share of the budget. */
export class Collector<T extends Typed> {
  readonly #store: Store;
  readonly #onDisk: boolean;
  readonly #held: T[] = [];
  #type?: ArrayType<T>;
  #file?: DiskFile;
  #bytes = 0;
  #written = 0;

  /** Knowing roughly how many `items` will come saves holding the first of them in vain. */
  constructor(store: Store, items = 0) {
    this.#store = store;
    this.#onDisk = 8 * items > store.arrayLimit;
  }

  /** Appends a part, which must not change afterwards. */
  add(part: T): void {
    this.#type = part.constructor as unknown as ArrayType<T>;
    this.#held.push(part);
    this.#bytes += part.byteLength;
    if (this.#bytes <= (this.#onDisk ? 0 : this.#store.arrayLimit)) return;
    this.#file ??= this.#store.createFile();
    for (const held of this.#held.splice(0)) {
      this.#file.write({ bytes: bytesOf(held), position: this.#written });
      this.#written += held.byteLength;
    }
  }

  /** The whole array. At least one part must have been added. */
  finish(): Values<T> {
    const type = this.#type as ArrayType<T>;
    return this.#file
      ? new Spilled(this.#store, this.#file, type, this.#bytes / type.BYTES_PER_ELEMENT)
      : concatenate(this.#held);
  }
}
