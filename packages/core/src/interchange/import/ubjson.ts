import type { ModelFile } from "./draft.ts";

/** A model nests a dozen deep at most. */
const MAX_DEPTH = 64;

/** For each marker of a number, its bytes and how to read them. */
const NUMBERS = new Map<string, [number, (view: DataView, at: number) => number]>([
  ["i", [1, (view, at) => view.getInt8(at)]],
  ["U", [1, (view, at) => view.getUint8(at)]],
  ["I", [2, (view, at) => view.getInt16(at)]],
  ["l", [4, (view, at) => view.getInt32(at)]],
  ["L", [8, (view, at) => view.getInt32(at) * 2 ** 32 + view.getUint32(at + 4)]],
  ["d", [4, (view, at) => view.getFloat32(at)]],
  ["D", [8, (view, at) => view.getFloat64(at)]],
]);

const CONSTANTS = new Map([
  ["Z", null],
  ["T", true],
  ["F", false],
]);

/** Reads Universal Binary JSON. Every item takes at least one byte, so no count can outgrow the file. */
class UbjsonReader {
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  readonly #file: ModelFile;
  readonly #decoder = new TextDecoder();
  #at = 0;

  constructor(bytes: Uint8Array, file: ModelFile) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#file = file;
  }

  whole(): unknown {
    const value = this.#value(0);
    if (this.#at < this.#bytes.length) throw this.#fault("goes on past its end");
    return value;
  }

  #value(depth: number): unknown {
    const marker = this.#marker();
    if (depth > MAX_DEPTH) throw this.#fault("nests too deeply");
    if (marker === "{") return this.#object(depth + 1);
    if (marker === "[") return this.#array(depth + 1);
    if (marker === "S") return this.#text();
    if (marker === "C") return this.#marker();
    return CONSTANTS.has(marker) ? CONSTANTS.get(marker) : this.#numbers(marker, 1)[0];
  }

  #object(depth: number): object {
    const entries: [string, unknown][] = [];
    const count = this.#skip("#") ? this.#count() : undefined;
    while (count === undefined ? !this.#skip("}") : entries.length < count)
      entries.push([this.#text(), this.#value(depth)]);
    return Object.fromEntries(entries);
  }

  #array(depth: number): unknown[] {
    const type = this.#skip("$") && this.#marker();
    const count = this.#skip("#") ? this.#count() : undefined;
    if (type && count === undefined) throw this.#fault("has a typed array with no length");
    if (type) return this.#numbers(type, count as number);
    const items: unknown[] = [];
    while (count === undefined ? !this.#skip("]") : items.length < count) items.push(this.#value(depth));
    return items;
  }

  #numbers(marker: string, count: number): number[] {
    const kind = NUMBERS.get(marker);
    if (!kind) throw this.#fault("has an unknown marker");
    const [size, read] = kind;
    const first = this.#take(size * count);
    const numbers: number[] = [];
    for (let at = first; at < this.#at; at += size) numbers.push(read(this.#view, at));
    return numbers;
  }

  #text(): string {
    const first = this.#take(this.#count());
    return this.#decoder.decode(this.#bytes.subarray(first, this.#at));
  }

  #count(): number {
    const [count] = this.#numbers(this.#marker(), 1);
    if (!Number.isInteger(count) || count < 0) throw this.#fault("has an impossible length");
    return count;
  }

  #marker(): string {
    return String.fromCharCode(this.#bytes[this.#take(1)]);
  }

  /** Passes a marker, if it comes next. */
  #skip(marker: string): boolean {
    const found = this.#bytes[this.#at] === marker.charCodeAt(0);
    if (found) this.#at++;
    return found;
  }

  /** Passes some bytes, and gives where they start. */
  #take(length: number): number {
    if (length > this.#bytes.length - this.#at) throw this.#fault("is cut short");
    this.#at += length;
    return this.#at - length;
  }

  #fault(fault: string): Error {
    return this.#file.damaged(`its UBJSON ${fault}, at byte ${this.#at}`);
  }
}

/** The plain values that some UBJSON holds. */
export function parseUbjson(bytes: Uint8Array, file: ModelFile): unknown {
  return new UbjsonReader(bytes, file).whole();
}
