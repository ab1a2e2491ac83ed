import type { Engine } from "../kernels/engine.ts";
import { concatenate } from "../storage/ranges.ts";
import { encodeBlock, encodeWords, holdsNumber } from "./column-block.ts";
import { mixedDatesError, type RawColumn, type Word } from "./raw-table.ts";

/** Gathers one column's cells until they fill a block. */
export class BlockBuilder {
  #numbers = new Float64Array(0);
  #ids?: Uint16Array;
  /** The words of each part. Looking for those that an earlier part had would cost more than keeping them twice. */
  readonly #texts: Uint8Array[] = [];
  #words = 0;
  /** Whether its numbers are dates, once it has any. */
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
    if (this.#dates !== Boolean(column.dates) && holdsNumber(own)) {
      if (this.#dates !== undefined) throw mixedDatesError(column.name);
      this.#dates = Boolean(column.dates);
    }
    if (!ids) return;
    this.#ids ??= new Uint16Array(this.#numbers.length);
    const target = this.#ids;
    const renumbered = new Uint16Array(words.length + 1);
    const used: Word[] = [];
    for (let row = begin; row < end; row++) {
      const id = ids[row];
      if (id !== 0 && renumbered[id] === 0) renumbered[id] = this.#words + used.push(words[id - 1]);
      target[at + row - begin] = renumbered[id];
    }
    if (used.length > 0) this.#texts.push(encodeWords(used));
    this.#words += used.length;
  }

  /** Ends a block of so many rows. `plain` says that it holds only numbers and blanks. */
  take(engine: Engine, rows: number): { bytes: Uint8Array; plain: boolean; hasNumbers: boolean } {
    this.#reach(rows, rows);
    const ids = this.#words > 0 ? this.#ids?.subarray(0, rows) : undefined;
    const bytes = encodeBlock(
      engine,
      this.#numbers.subarray(0, rows),
      ids,
      ids && concatenate(this.#texts.splice(0)),
      this.#dates,
    );
    const kind = { plain: !ids && !this.#dates, hasNumbers: this.#dates !== undefined };
    ids?.fill(0);
    this.#dates = undefined;
    this.#words = 0;
    this.#rows = 0;
    return { bytes, ...kind };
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
