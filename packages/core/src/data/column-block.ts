// One column of one block as bytes: a header, the numbers, each row's word as 16 bits, and the words as JSON.

import { BoostwoodError, quote } from "../error.ts";
import { ColumnBuilder, type RawColumn, type Word } from "./raw-table.ts";

/** The header's 32-bit fields. `cellBytes` is 8, 4 if every number is a float32, or 0 if there is none. */
const HEADER = { cellBytes: 0, wordBytes: 1, dates: 2, bytes: 16 } as const;

let scratch = new Uint8Array(0);

const padded = (bytes: number) => Math.ceil(bytes / 8) * 8;

function cellBytesOf(numbers: Float64Array): number {
  let bytes = 0;
  for (let row = 0; row < numbers.length; row++) {
    if (Math.fround(numbers[row]) === numbers[row]) bytes = 4;
    else if (!Number.isNaN(numbers[row])) return 8;
  }
  return bytes;
}

/** Numbers and any words as bytes, which are valid until the next call. */
export function encodeBlock(
  numbers: Float64Array,
  ids?: Uint16Array,
  words: Word[] = [],
  dates = false,
): Uint8Array {
  const rows = numbers.length;
  const cellBytes = cellBytesOf(numbers);
  const spelled = words.map((word) => (typeof word === "bigint" ? [String(word)] : word));
  const text = ids ? new TextEncoder().encode(JSON.stringify(spelled)) : [];
  const idsAt = HEADER.bytes + padded(cellBytes * rows);
  const size = padded(idsAt + (ids ? 2 * rows : 0) + text.length);
  if (scratch.length < size) scratch = new Uint8Array(size);
  const { buffer } = scratch;
  new Uint32Array(buffer).set([cellBytes, text.length, Number(dates), 0]);
  scratch.fill(0, Math.max(HEADER.bytes, idsAt - 8), size);
  if (cellBytes > 0)
    new (cellBytes === 4 ? Float32Array : Float64Array)(buffer, HEADER.bytes, rows).set(numbers);
  if (ids) {
    new Uint16Array(buffer, idsAt, rows).set(ids);
    scratch.set(text, idsAt + 2 * rows);
  }
  return scratch.subarray(0, size);
}

/** Whether such bytes hold any number. */
export function holdsNumbers(bytes: Uint8Array): boolean {
  return bytes[4 * HEADER.cellBytes] > 0;
}

/** The column that such bytes hold. Its numbers are a view of them. */
export function decodeBlock({ buffer, byteOffset }: Uint8Array, name: string, rows: number): RawColumn {
  const header = new Uint32Array(buffer, byteOffset, HEADER.bytes / 4);
  const cellBytes = header[HEADER.cellBytes];
  const { column } = new ColumnBuilder(name, rows);
  if (cellBytes > 0) {
    column.numbers = new (cellBytes === 4 ? Float32Array : Float64Array)(
      buffer as ArrayBuffer,
      byteOffset + HEADER.bytes,
      rows,
    );
    column.stride = 1;
    column.dates = header[HEADER.dates] === 1;
  }
  if (header[HEADER.wordBytes] === 0) return column;
  const idsAt = byteOffset + HEADER.bytes + padded(cellBytes * rows);
  const text = new TextDecoder().decode(new Uint8Array(buffer, idsAt + 2 * rows, header[HEADER.wordBytes]));
  column.ids = new Uint32Array(new Uint16Array(buffer, idsAt, rows));
  column.words = JSON.parse(text).map((word: Word | [string]) =>
    typeof word === "object" ? BigInt(word[0]) : word,
  );
  return column;
}

/** Gathers one column's cells until they fill a block. */
export class BlockBuilder {
  #numbers = new Float64Array(0);
  #ids?: Uint16Array;
  #words = new Map<Word, number>();
  #dates?: boolean;
  #rows = 0;

  /** Puts rows of a column from the block's row `at` on. Any rows that this passes over are blank. */
  add(column: RawColumn, begin: number, end: number, at: number): void {
    const { numbers, offset, stride, ids, words } = column;
    this.#reach(at, at + end - begin);
    const own = this.#numbers.subarray(at, this.#rows);
    if (stride === 0) own.fill(NaN);
    else if (stride === 1) own.set(numbers.subarray(offset + begin, offset + end));
    else for (let row = 0; row < own.length; row++) own[row] = numbers[offset + (begin + row) * stride];
    if (cellBytesOf(own.subarray(0, this.#dates === Boolean(column.dates) ? 0 : own.length)) > 0) {
      if (this.#dates !== undefined)
        throw new BoostwoodError(
          `Column ${quote(column.name)} mixes dates and numbers. Use one or the other.`,
        );
      this.#dates = Boolean(column.dates);
    }
    if (!ids) return;
    this.#ids ??= new Uint16Array(this.#numbers.length);
    const [target, known] = [this.#ids, this.#words];
    const renumbered = new Uint16Array(words.length + 1);
    for (let row = begin; row < end; row++) {
      const id = ids[row];
      if (id !== 0 && renumbered[id] === 0)
        renumbered[id] = known.get(words[id - 1]) ?? known.set(words[id - 1], known.size + 1).size;
      target[at + row - begin] = renumbered[id];
    }
  }

  /** Ends a block of so many rows. `plain` says that it holds only numbers and blanks. */
  take(rows: number): { bytes: Uint8Array; plain: boolean } {
    this.#reach(rows, rows);
    const words = [...this.#words.keys()];
    const ids = words.length > 0 ? this.#ids?.subarray(0, rows) : undefined;
    const bytes = encodeBlock(this.#numbers.subarray(0, rows), ids, words, this.#dates);
    const plain = !ids && !this.#dates;
    if (ids) this.#words = new Map();
    ids?.fill(0);
    this.#dates = undefined;
    this.#rows = 0;
    return { bytes, plain };
  }

  // Room grows with the rows, since a file may have very many columns and few of those.
  #reach(blankUntil: number, rows: number): void {
    if (rows > this.#numbers.length) {
      const [numbers, ids] = [this.#numbers, this.#ids];
      this.#numbers = new Float64Array(2 ** Math.ceil(Math.log2(rows)));
      this.#numbers.set(numbers);
      this.#ids = ids && new Uint16Array(this.#numbers.length);
      if (ids) this.#ids?.set(ids);
    }
    this.#numbers.fill(NaN, this.#rows, blankUntil);
    this.#rows = rows;
  }
}
