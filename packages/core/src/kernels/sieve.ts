// Takes many rows down a tree at once, as sets with a bit for each row. Number a tree's leaves from left to right,
// and let `past[i]` be the rows that end in leaf `i` or a later one. A split over the leaves from `first` to
// `end`, whose right side starts at `middle`, then costs one choice for all the rows:
//
//     past[middle] = goes right ? past[first] : past[end]
//
// A row's label is the Gray code of its leaf's number. From one leaf to the next only one bit of that flips, so
// each bit is an exclusive or of some of those sets.

import { countAtMost } from "../numeric/sorted.ts";
import type { Block } from "./layouts.ts";

/** Trees compiled to work on sets of rows. */
export interface Sieve {
  /** A `SIEVE_COLUMN` record for each column of the block. */
  columns: Uint32Array;
  cuts: Float64Array;
  codes: Uint32Array;
  /** Sets that join others. Each is its own number, a count, and that many members. */
  unions: Uint32Array;
  /** Pairs of a cut's set and its column's missing rows. Their union is the set whose number is `sets` more than the cut's. */
  withMissing: Uint32Array;
  /** A power of two, above the number of any set of the columns and unions. */
  sets: number;
  /** `SIEVE_TREE` records. */
  trees: Uint32Array;
  /** A `GATE` record for each split. A parent comes before its children. */
  gates: Uint32Array;
  /** Each tree's leaf values by label, padded to a power of two that is at least `LEAST_VALUES`. */
  values: Float64Array;
}

/**
 * The first of a column's sets holds its missing rows. A number's others hold the rows that have a value, and then
 * those at or above each of its cuts. A category has `levels` codes instead, each the set of one level's rows.
 */
export const SIEVE_COLUMN = { firstSet: 0, sets: 1, firstKey: 2, levels: 3, size: 4 } as const;

/** The fields of a tree's record. It has fewer than 65,536 splits. */
export const SIEVE_TREE = { firstGate: 0, splits: 1, firstValue: 2, output: 3, size: 4 } as const;

/** The fields of a split's record. The rows of `set` go right. */
export const GATE = { set: 0, first: 1, middle: 2, end: 3, size: 4 } as const;

/** The native kernel loads so many of a tree's values at once. */
export const LEAST_VALUES = 32;

/** The rows in one of this twin's sets. */
export const SET_ROWS = 32;

function dealRows(block: Block, first: number, count: number, sieve: Sieve, sets: Int32Array): void {
  const { values, starts, stride } = block;
  const { columns, cuts, codes, unions, withMissing } = sieve;
  sets.fill(0, 0, sieve.sets);
  for (let column = 0; column < starts.length; column++) {
    const at = column * SIEVE_COLUMN.size;
    const firstSet = columns[at + SIEVE_COLUMN.firstSet];
    const own = columns[at + SIEVE_COLUMN.sets];
    const firstKey = columns[at + SIEVE_COLUMN.firstKey];
    const isCategory = columns[at + SIEVE_COLUMN.levels] > 0;
    for (let row = 0; row < count; row++) {
      const value = values[starts[column] + (first + row) * stride];
      let set = 0;
      if (!Number.isNaN(value))
        set = isCategory
          ? codes[firstKey + value]
          : 1 + countAtMost(cuts, value, firstKey, firstKey + own - 2);
      sets[firstSet + set] |= 1 << row;
    }
    for (let set = firstSet + own - 2; set > firstSet && !isCategory; set--) sets[set] |= sets[set + 1];
  }
  for (let at = 0; at < unions.length; ) {
    const set = unions[at++];
    for (let left = unions[at++]; left > 0; left--) sets[set] |= sets[unions[at++]];
  }
  for (let at = 0; at < withMissing.length; at += 2)
    sets[sieve.sets + withMissing[at]] = sets[withMissing[at]] | sets[withMissing[at + 1]];
}

/** Adds each tree's leaf values, in the trees' order, to scores. Each output starts `stride` after the last. */
export function siftBlock(block: Block, sieve: Sieve, scores: Float64Array, stride: number): void {
  const { trees, gates, values } = sieve;
  const sets = new Int32Array(2 * sieve.sets);
  const past = new Int32Array(Math.min(gates.length / GATE.size, 65535) + 2);
  const labels = new Int32Array(SET_ROWS);
  past[0] = -1;
  for (let first = 0; first < block.rows; first += SET_ROWS) {
    const count = Math.min(SET_ROWS, block.rows - first);
    dealRows(block, first, count, sieve, sets);
    for (let tree = 0; tree < trees.length; tree += SIEVE_TREE.size) {
      const splits = trees[tree + SIEVE_TREE.splits];
      past[splits + 1] = 0;
      for (
        let split = 0, at = trees[tree + SIEVE_TREE.firstGate] * GATE.size;
        split < splits;
        split++, at += GATE.size
      ) {
        const right = sets[gates[at + GATE.set]];
        past[gates[at + GATE.middle]] =
          (right & past[gates[at + GATE.first]]) | (~right & past[gates[at + GATE.end]]);
      }
      labels.fill(trees[tree + SIEVE_TREE.firstValue]);
      for (let bit = 0; 1 << bit <= splits; bit++) {
        let flips = 0;
        for (let leaf = 1 << bit; leaf <= splits; leaf += 2 << bit) flips ^= past[leaf];
        for (let row = 0; row < count; row++) labels[row] += ((flips >>> row) & 1) << bit;
      }
      const firstScore = trees[tree + SIEVE_TREE.output] * stride + first;
      for (let row = 0; row < count; row++) scores[firstScore + row] += values[labels[row]];
    }
  }
}
