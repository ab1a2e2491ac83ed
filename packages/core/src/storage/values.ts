import type { DiskFile } from "./disk.ts";
import { Pager, type View } from "./pager.ts";
import { type ArrayType, bytesOf, cutRows, partOf, type Range, type Typed } from "./ranges.ts";
import type { Store } from "./store.ts";

/** The rows that a loop takes at a time from arrays on disk. */
export const CHUNK_ROWS = 1 << 16;

/** An array on disk. A part that is opened stays valid until another is. */
export class Spilled<T extends Typed> {
  readonly type: ArrayType<T>;
  readonly length: number;
  readonly store: Store;
  readonly #file: DiskFile;
  readonly #pager: Pager;
  #open: Range = [0, 0];

  constructor(store: Store, file: DiskFile, type: ArrayType<T>, length: number) {
    this.type = type;
    this.length = length;
    this.store = store;
    this.#file = file;
    this.#pager = new Pager(store);
  }

  /** The same values for another job to read, which may run at the same time. */
  shareWith(store: Store): Spilled<T> {
    this.#pager.flush();
    return new Spilled(store, this.#file, this.type, this.length);
  }

  /** A part of the array. To `write` is to replace all of that part without looking at it. */
  open([begin, end]: Range, access: "read" | "edit" | "write"): T {
    const [first, last] = this.#open;
    if (begin < first || end > last) {
      // A sweep takes one part of every page, so the last step is the best guess at the next.
      const next = begin + (last - first === end - begin && begin > last ? begin - first : end - begin);
      const load = access !== "write";
      const ahead = load && next < this.length ? this.#view(next, next + end - begin) : undefined;
      this.#pager.open(this.#view(begin, end), load, ahead);
      this.#open = [begin, end];
    }
    if (access !== "read") this.#pager.touch();
    const { buffer, byteOffset } = this.#pager.bytes;
    const offset = (begin - this.#open[0]) * this.type.BYTES_PER_ELEMENT;
    return new this.type(buffer, byteOffset + offset, end - begin);
  }

  /** A copy of a part, which leaves the open one alone. */
  slice(begin = 0, end = this.length): T {
    const size = this.type.BYTES_PER_ELEMENT;
    const copy = new this.type(new ArrayBuffer((end - begin) * size), 0, end - begin);
    this.#pager.flush();
    this.#file.read({ bytes: bytesOf(copy), position: begin * size });
    return copy;
  }

  #view(begin: number, end: number): View {
    const size = (Math.min(end, this.length) - begin) * this.type.BYTES_PER_ELEMENT;
    return { file: this.#file, size, parts: [[begin * this.type.BYTES_PER_ELEMENT, 0, size]] };
  }
}

/** An array with something for each row, in memory or on disk. */
export type Values<T extends Typed = Float64Array> = T | Spilled<T>;

/** A part of some values, to look at. Any part of an empty array is empty. */
export function read<T extends Typed>(values: Values<T>, range: Range = [0, values.length]): T {
  return values instanceof Spilled ? values.open(range, "read") : partOf(values, range);
}

/** A part of some values, to change. */
export function edit<T extends Typed>(values: Values<T>, range: Range = [0, values.length]): T {
  return values instanceof Spilled ? values.open(range, "edit") : partOf(values, range);
}

/** A part of some values, to replace. It may hold anything. */
export function write<T extends Typed>(values: Values<T>, range: Range = [0, values.length]): T {
  return values instanceof Spilled ? values.open(range, "write") : partOf(values, range);
}

/** One of some values. */
export function valueAt(values: Values<Typed>, index: number): number {
  return values instanceof Spilled ? values.slice(index, index + 1)[0] : values[index];
}

/** All of some values in memory, which is a copy only if they are on disk. */
export function load<T extends Typed>(values: Values<T>): T {
  return values instanceof Spilled ? values.slice() : values;
}

/** The store of the first of some arrays that is on disk, if any is. */
export function storeOf(...lists: (Values<Typed> | undefined)[]): Store | undefined {
  return lists.find((values) => values instanceof Spilled)?.store;
}

type Part<List> = List extends Spilled<infer T> ? T : List;

/** Goes through arrays of one length, or empty ones, side by side. If all are in memory, that takes one step. */
export function* scan<const Lists extends readonly Values<Typed>[]>(
  ...lists: Lists
): Generator<[...{ [At in keyof Lists]: Part<Lists[At]> }, firstRow: number]> {
  for (const range of cutRows(lists[0].length, storeOf(...lists) ? CHUNK_ROWS : Infinity))
    yield [...lists.map((values) => read(values, range)), range[0]] as never;
}

/** The first row whose value passes a test, or -1. */
export function findRow(values: Values<Typed>, test: (value: number) => boolean): number {
  for (const [part, first] of scan(values)) {
    for (let row = 0; row < part.length; row++) if (test(part[row])) return first + row;
  }
  return -1;
}
