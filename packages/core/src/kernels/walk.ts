import type { Block, SparseRows } from "./layouts.ts";

/** Trees to walk on values. */
export interface Branches {
  /** A `BRANCH` record for each node. */
  nodes: Uint32Array;
  /** A `ROOT` record for each tree. */
  roots: Uint32Array;
  /** Each set is a count of words, and then their bits. Bit 0 is for missing values, and the rest are for levels. */
  sets: Uint32Array;
}

/**
 * The fields of a node's record, whose first two words are a double: its threshold, the start of the set that goes
 * left, or its value. The right child follows the left one. A leaf has slot 0, and is its own child.
 */
export const BRANCH = { slot: 2, child: 3, size: 4 } as const;

/** A split's slot is twice its column, plus one of these. */
export const SLOT = { missingLeft: 1, missingRight: 2, set: 2 ** 31 + 1 } as const;

/** The fields of a tree's record. */
export const ROOT = { node: 0, depth: 1, output: 2, size: 3 } as const;

/** Those trees, and what becomes of the leaves that rows reach. */
export interface Walk extends Branches {
  /** What the leaves' values are added to. Each output starts `stride` after the last. */
  scores: Float64Array;
  stride: number;
  /** Unless this is empty, it gets the value of each row's leaf in every tree, and no score changes. */
  leaves: Uint32Array;
}

const NO_LEAVES = new Uint32Array(0);

/** A view of nodes in which the double of node `n` is at `2 * n`. */
export function numbersOf({ buffer, byteOffset, length }: Uint32Array): Float64Array {
  return new Float64Array(buffer, byteOffset, length / 2);
}

/** 1 if a split with this slot and number sends a value right, and otherwise 0. */
export function goesRight(slot: number, number: number, sets: Uint32Array, value: number): number {
  if (slot < SLOT.set) return Number.isNaN(value) ? ~slot & 1 : Number(value >= number);
  const bit = Number.isNaN(value) ? 0 : value + 1;
  return bit >>> 5 < sets[number] ? (~sets[number + 1 + (bit >>> 5)] >>> (bit & 31)) & 1 : 1;
}

function walkCells(walk: Walk, numbers: Float64Array, row: number, cells: Float64Array): void {
  const { nodes, roots, sets, scores, leaves } = walk;
  for (let tree = 0; tree < roots.length; tree += ROOT.size) {
    let node = roots[tree + ROOT.node];
    for (
      let slot = nodes[node * BRANCH.size + BRANCH.slot];
      slot > 0;
      slot = nodes[node * BRANCH.size + BRANCH.slot]
    ) {
      const value = cells[((slot & 0x7fffffff) - 1) >> 1];
      node = nodes[node * BRANCH.size + BRANCH.child] + goesRight(slot, numbers[2 * node], sets, value);
    }
    if (leaves.length > 0) leaves[(row * roots.length + tree) / ROOT.size] = numbers[2 * node];
    else scores[roots[tree + ROOT.output] * walk.stride + row] += numbers[2 * node];
  }
}

/** Takes one row down every tree. Its arguments are arrays alone, which reach the addon faster than objects. */
export function walkRow(
  cells: Float64Array,
  nodes: Uint32Array,
  roots: Uint32Array,
  sets: Uint32Array,
  scores: Float64Array,
): void {
  walkCells({ nodes, roots, sets, scores, stride: 1, leaves: NO_LEAVES }, numbersOf(nodes), 0, cells);
}

/** Takes each row of a block down every tree. */
export function walkBlock({ values, starts, stride, rows }: Block, walk: Walk): void {
  const numbers = numbersOf(walk.nodes);
  const cells = new Float64Array(starts.length);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < cells.length; column++)
      cells[column] = values[starts[column] + row * stride];
    walkCells(walk, numbers, row, cells);
  }
}

/** Takes each sparse row down every tree. `places` gives a column's place among the `columns` that are tested, from 1, or 0. */
export function walkSparse(table: SparseRows, places: Uint32Array, columns: number, walk: Walk): void {
  const { starts, values, absent } = table;
  const numbers = numbersOf(walk.nodes);
  const cells = new Float64Array(columns).fill(absent);
  const spread = (row: number, stored: boolean) => {
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      const place = places[table.columns[at]];
      if (place > 0) cells[place - 1] = stored ? values[at] : absent;
    }
  };
  for (let row = 0; row + 1 < starts.length; row++) {
    spread(row, true);
    walkCells(walk, numbers, row, cells);
    spread(row, false);
  }
}
