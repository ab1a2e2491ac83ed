import type { DiskFile } from "./disk.ts";
import { Pager, type View } from "./pager.ts";
import { type ArrayType, bytesOf, cutRows, partOf, type Range, type Typed } from "./ranges.ts";
import type { Store } from "./store.ts";

/** The rows that a loop takes at a time from arrays on disk. */
export const CHUNK_ROWS = 1 << 16;

type Access = "read" | "edit" | "write";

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
  open([begin, end]: Range, access: Access): T {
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

/** One rank's part of an array that is spread over several. It is addressed as the whole is. */
export class Shard<T extends Typed> {
  readonly length: number;
  /** The part that is here. */
  readonly held: Range;
  readonly #own: T | Spilled<T>;

  constructor(own: T | Spilled<T>, first: number, length: number) {
    this.length = length;
    this.held = [first, first + own.length];
    this.#own = own;
  }

  /** A part of what is here. */
  open(range: Range, access: Access): T {
    return open(this.#own, this.#within(range), access);
  }

  /** A copy of one. */
  slice(begin = 0, end = this.length): T {
    return this.#own.slice(...this.#within([begin, end])) as T;
  }

  #within([begin, end]: Range): Range {
    const [first, last] = this.held;
    if (begin < first || end > last) throw new RangeError(`Items ${begin} to ${end} are on another rank.`);
    return [begin - first, end - first];
  }
}

/** An array with something for each row: in memory, on disk, or spread over ranks. */
export type Values<T extends Typed = Float64Array> = T | Spilled<T> | Shard<T>;

function isAway<T extends Typed>(values: Values<T>): values is Spilled<T> | Shard<T> {
  return !ArrayBuffer.isView(values);
}

function open<T extends Typed>(values: Values<T>, range: Range, access: Access): T {
  return isAway(values) ? values.open(range, access) : partOf(values, range);
}

/** A part of some values, to look at. Any part of an empty array is empty. */
export function read<T extends Typed>(values: Values<T>, range: Range = [0, values.length]): T {
  return open(values, range, "read");
}

/** A part of some values, to change. */
export function edit<T extends Typed>(values: Values<T>, range: Range = [0, values.length]): T {
  return open(values, range, "edit");
}

/** A part of some values, to replace. It may hold anything. */
export function write<T extends Typed>(values: Values<T>, range: Range = [0, values.length]): T {
  return open(values, range, "write");
}

/** The part of some values that this process has. */
export function heldOf(values: Values<Typed>): Range {
  return values instanceof Shard ? values.held : [0, values.length];
}

/** One of some values. */
export function valueAt(values: Values<Typed>, index: number): number {
  return isAway(values) ? values.slice(index, index + 1)[0] : values[index];
}

/** All of some values in memory, which is a copy only if they are on disk. */
export function load<T extends Typed>(values: Values<T>): T {
  return isAway(values) ? values.slice() : values;
}

/** The store of the first of some arrays that is on disk, if any is. */
export function storeOf(...lists: (Values<Typed> | undefined)[]): Store | undefined {
  return lists.find((values) => values instanceof Spilled)?.store;
}

type Part<List> = List extends Spilled<infer T> | Shard<infer T> ? T : List;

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
