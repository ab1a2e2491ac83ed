import { BoostwoodError } from "../error.ts";
import { Collector } from "./collector.ts";
import type { Courier, Disk, DiskFile, Extent } from "./disk.ts";
import { type ArrayType, cutRows, type Range, type Typed } from "./ranges.ts";
import { formatSize } from "./sizes.ts";
import { CHUNK_ROWS, Spilled, type Values } from "./values.ts";

/** How much memory may be used, and where the rest goes. */
export interface Budget {
  disk: Disk;
  bytes: number;
  /** The most that work which cannot be paged may take. */
  ceiling: number;
  folders?: readonly string[];
  /** Whether other threads move the pages. */
  readsAhead?: boolean;
}

/** An array that is made by the way stays in memory up to this share of the budget. */
const ARRAY_SHARE = 1 / 32;
const MOST_SPARE = 64;

/** The memory and the files of one job or data set. Without a budget, everything stays in memory. */
export class Store {
  readonly budget: number;
  readonly readsAhead: boolean;
  readonly allocateBytes: (size: number) => Uint8Array<ArrayBuffer>;
  /** The bytes that may still stay in memory: of arrays that every pass reads, of other arrays, and on shelves. */
  allowances = { hot: Infinity, cold: Infinity, shelves: Infinity };
  arrayLimit: number;
  /** Whether the job is too large for its budget. Memory is then given back as soon as it is released. */
  paging = false;
  readonly #given?: Budget;
  readonly #windows: Uint8Array[] = [];
  readonly #spare: Uint8Array[] = [];
  /** What undoes each allocation, in order; and those that have been taken from that list. */
  readonly #owned: (() => void)[] = [];
  readonly #taken = new Set<() => void>();
  readonly #kept = new Map<string, unknown>();
  #folders?: readonly string[];
  #courier?: Courier;
  #files = 0;
  #closed = false;

  constructor(allocateBytes: Store["allocateBytes"] = (size) => new Uint8Array(size), budget?: Budget) {
    this.allocateBytes = allocateBytes;
    this.#given = budget;
    this.budget = budget?.bytes ?? Infinity;
    this.readsAhead = budget?.readsAhead ?? false;
    this.arrayLimit = this.budget * ARRAY_SHARE;
  }

  /** Where its files go. */
  get folders(): readonly string[] {
    this.#folders ??= this.#given?.folders ?? [this.#disk.defaultFolder()];
    return this.#folders;
  }

  /** Throws unless the disks have room for so much more. */
  requireRoom(bytes: number): void {
    this.#disk.requireRoom(this.folders, bytes);
  }

  /** Throws unless `what`, which cannot be paged, may have so much memory. */
  requireMemory(bytes: number, what: string, remedy: string): void {
    const ceiling = this.#given?.ceiling ?? Infinity;
    if (bytes > ceiling)
      throw new BoostwoodError(
        `${what} needs all the rows in memory: about ${formatSize(bytes)}, where there is room for ${formatSize(Math.max(ceiling, 0))}. Raise option "memory", or ${remedy}.`,
      );
  }

  /** A zeroed array in memory. */
  allocate<T>(type: ArrayType<T>, length: number): T {
    const size = length * type.BYTES_PER_ELEMENT;
    const at = this.#spare.findIndex((spare) => spare.length === size);
    const bytes = at < 0 ? this.allocateBytes(size) : this.#spare.splice(at, 1)[0].fill(0);
    if (this.paging) this.own(() => this.#recycle(bytes));
    return new type(bytes.buffer, bytes.byteOffset, length);
  }

  /** A zeroed array, on disk unless its allowance has room. */
  create<T extends Typed>(type: ArrayType<T>, length: number, use: "hot" | "cold" = "cold"): T | Spilled<T> {
    const size = length * type.BYTES_PER_ELEMENT;
    if (size > this.allowances[use]) {
      const file = this.createFile();
      file.resize(size);
      return new Spilled(this, file, type, length);
    }
    this.allowances[use] -= size;
    this.own(() => {
      this.allowances[use] += size;
    });
    return this.allocate(type, length);
  }

  /** The array that `make` gives for some rows, asked for in order and a part at a time if there are many. */
  tabulate<T extends Typed>(rows: number, make: (range: Range) => T, width = 1): Values<T> {
    if (8 * rows * width <= this.arrayLimit) return make([0, rows]);
    const collector = new Collector<T>(this, rows * width);
    for (const range of cutRows(rows, Math.ceil(CHUNK_ROWS / width))) collector.add(make(range));
    return collector.finish();
  }

  /** Another store's values, for this one's job to read. */
  adopt<T extends Typed>(values: Values<T>): Values<T> {
    if (!(values instanceof Spilled)) return values;
    if (8 * values.length <= this.arrayLimit) return values.slice();
    return values.store === this ? values : values.shareWith(this);
  }

  /** A temporary file, in each folder by turns. */
  createFile(): DiskFile {
    const file = this.#disk.createFile(this.folders[this.#files++ % this.folders.length]);
    this.own(() => file.close());
    return file;
  }

  /** Opens a file to read it. */
  openFile(path: string): DiskFile {
    const file = this.#disk.openFile(path);
    this.own(() => file.close());
    return file;
  }

  /** Starts to move some bytes. Unless that is over already, the result waits for it. */
  transfer(file: DiskFile, direction: "read" | "write", extents: Extent[]): (() => void) | undefined {
    if (this.readsAhead) {
      this.#courier ??= this.#disk.startCourier();
      return this.#courier.send(file, direction, extents);
    }
    for (const extent of extents) file[direction](extent);
    return undefined;
  }

  /** Takes back a window, and gives one of at least `size` bytes. Shared memory cannot be freed, only reused. */
  exchangeWindow(old: Uint8Array, size: number): Uint8Array {
    if (old.length > 0) this.#windows.push(old);
    const at = this.#windows.findIndex(({ length }) => length >= size && length < 2 * size);
    if (at >= 0) return this.#windows.splice(at, 1)[0];
    return new Uint8Array(this.readsAhead ? new SharedArrayBuffer(size) : new ArrayBuffer(size));
  }

  /** Frees memory from `allocateBytes` at once, if the budget depends on that. */
  discard({ buffer }: Uint8Array): void {
    if (this.paging) this.#disk.discard(buffer as ArrayBuffer);
  }

  /** Notes what must be done when the present scope is released. */
  own(undo: () => void): void {
    this.#owned.push(undo);
  }

  /** Opens a scope. The result ends it, and returns what releases everything that was made in it. */
  scope(): () => () => void {
    const start = this.#owned.length;
    return () => {
      const own = this.#owned.splice(start).reverse();
      const release = () => {
        if (this.#taken.delete(release)) for (const undo of own) this.#undo(undo);
      };
      this.#taken.add(release);
      return release;
    };
  }

  /** Does some work, and then releases what it made. */
  within<Result>(work: () => Result): Result {
    const end = this.scope();
    const result = work();
    end()();
    return result;
  }

  /** Runs steps, and then releases what they made. */
  *briefly<Step, Result>(steps: Generator<Step, Result>): Generator<Step, Result> {
    const end = this.scope();
    const result = yield* steps;
    end()();
    return result;
  }

  /** What some steps make, the first time that its key is asked for. It lasts until the store is closed. */
  *keep<Step, Result>(key: string, make: () => Generator<Step, Result>): Generator<Step, Result> {
    if (!this.#kept.has(key)) {
      const end = this.scope();
      this.#kept.set(key, yield* make());
      end();
    }
    return this.#kept.get(key) as Result;
  }

  /** Releases everything. */
  close(): void {
    this.#closed = true;
    // Transfers end first, so that none meets a file that has been closed.
    this.#courier?.stop();
    for (const undo of this.#owned.splice(0).reverse()) this.#undo(undo);
    for (const release of this.#taken) release();
  }

  // Page after page asks for the same few sizes, and fresh memory costs a fault for each 4 KB.
  #recycle(bytes: Uint8Array): void {
    this.#spare.push(bytes);
    const isOver = () => this.#spare.reduce((sum, { length }) => sum + length, 0) > this.arrayLimit;
    while (isOver() || this.#spare.length > MOST_SPARE) this.discard(this.#spare.shift() as Uint8Array);
  }

  #undo(undo: () => void): void {
    try {
      undo();
    } catch (error) {
      // A failed write has been reported already, or else nothing depended on it.
      if (!this.#closed) throw error;
    }
  }

  get #disk(): Disk {
    return (this.#given as Budget).disk;
  }
}
