import { COLUMN, type Entries, type Quantized } from "./layouts.ts";
import { isEmpty, type Lanes } from "./split-scan.ts";
import type { Sums } from "./split-score.ts";

/** Turns one feature's entries or cells into running sums that the split scan can read. */
export class LevelList {
  /** The column's own number for each level. */
  bins = new Uint32Array(0);
  size = 0;
  readonly #columns: Uint32Array;
  readonly #counted: boolean;
  #sums = new Float64Array(0);
  #feature = 0;

  constructor(columns: Uint32Array, counted: boolean) {
    this.#columns = columns;
    this.#counted = counted;
  }

  /** From the entries of one column. Equal codes make one level. */
  gatherEntries(
    feature: number,
    { rows, codes }: Entries,
    begin: number,
    end: number,
    pairs: Quantized,
  ): void {
    this.#start(feature, end - begin + 2);
    const firstCode = this.#field("firstCode");
    let [hessian, gradient] = [0, 0];
    for (let at = begin; at < end; at++) {
      const bin = codes[at] - firstCode;
      if (bin !== this.bins[this.size - 1]) this.size++;
      hessian += pairs[2 * rows[at]];
      gradient += pairs[2 * rows[at] + 1];
      this.#set(this.size - 1, bin, hessian, gradient, at + 1 - begin);
    }
  }

  /** From a cell for each of the column's bins. */
  gatherCells(feature: number, cells: Float64Array): void {
    const lanes = this.#counted ? 3 : 2;
    this.#start(feature, this.#columns[feature * COLUMN.size + COLUMN.bins]);
    this.size = this.#field("bins");
    let [hessian, gradient, count] = [0, 0, 0];
    for (let bin = 0, at = this.#field("firstCode") * lanes; bin < this.size; bin++, at += lanes) {
      hessian += cells[at];
      gradient += cells[at + 1];
      if (this.#counted) count += cells[at + 2];
      this.#set(bin, bin, hessian, gradient, count);
    }
  }

  /** Gives the rows that have no entry to the column's absent bin. */
  addAbsent(total: Sums): void {
    const [sums, stride, last] = [this.#sums, this.bins.length, this.size - 1];
    const hessian = total.hessian - sums[last];
    const gradient = total.gradient - sums[stride + last];
    const count = this.#counted ? total.count - sums[2 * stride + last] : 0;
    if (isEmpty({ hessian, gradient, count })) return;
    const absentBin = this.#field("absentBin");
    let place = 0;
    while (place < this.size && this.bins[place] < absentBin) place++;
    const added = Number(place === this.size || this.bins[place] !== absentBin);
    this.size += added;
    for (let level = this.size - 1, from = level - added; level >= place; level--, from--) {
      const bin = level === place ? absentBin : this.bins[from];
      this.#set(
        level,
        bin,
        sums[from] + hessian,
        sums[stride + from] + gradient,
        sums[2 * stride + from] + count,
      );
    }
  }

  /**
   * Joins a number's levels into at most `1 / epsilon + 1`. Without its last value, none holds more than
   * `epsilon` of the present hessian, and a value that holds over twice that stands alone.
   */
  thin(epsilon: number): void {
    if (epsilon === 0 || (this.size - 1) * epsilon <= 1 || this.#field("categorical")) return;
    const [sums, stride, size] = [this.#sums, this.bins.length, this.size];
    const step = epsilon * (sums[size - 1] - sums[0]);
    let goal = sums[0] + step;
    this.size = 1;
    for (let level = 1; level < size; level++) {
      const through = sums[level];
      if (level + 1 < size && through <= goal && sums[level + 1] - through <= 2 * step) continue;
      goal = through + step;
      this.#set(this.size++, this.bins[level], through, sums[stride + level], sums[2 * stride + level]);
    }
  }

  /** The levels as the split scan takes them. */
  get lanes(): Lanes {
    return {
      feature: this.#feature,
      categories: this.#field("categorical") ? this.#field("bins") - 1 : 0,
      sums: this.#sums,
      start: 0,
      stride: this.bins.length,
      bins: this.size,
      counted: this.#counted,
      numbers: this.bins,
    };
  }

  #field(name: keyof typeof COLUMN): number {
    return this.#columns[this.#feature * COLUMN.size + COLUMN[name]];
  }

  #start(feature: number, levels: number): void {
    if (this.bins.length <= levels) {
      this.bins = new Uint32Array(levels + 1);
      this.#sums = new Float64Array(3 * this.bins.length);
    }
    this.#feature = feature;
    this.size = 1;
    this.#set(0, 0, 0, 0, 0);
  }

  #set(level: number, bin: number, hessian: number, gradient: number, count: number): void {
    this.bins[level] = bin;
    this.#sums[level] = hessian;
    this.#sums[this.bins.length + level] = gradient;
    this.#sums[2 * this.bins.length + level] = count;
  }
}
