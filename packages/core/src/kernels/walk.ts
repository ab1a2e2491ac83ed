import { type Block, RULE_KIND, type SparseRows } from "./layouts.ts";

/** Trees to walk on values. Their nodes are numbered together: the splits of all the trees, and then the leaves. */
export interface Branches {
  /** A `BRANCH` record for each split. */
  branches: Uint32Array;
  /** A `ROOT` record for each tree. */
  roots: Uint32Array;
  /** Each set is a count of words, and then their bits. Bit 0 is for missing values, and the rest are for levels. */
  sets: Uint32Array;
  /** For each node, its threshold or its value. */
  numbers: Float64Array;
}

/** The fields of a split's record. A `kind` of `RULE_KIND.set` or more is that plus the start of the set that goes left. */
export const BRANCH = { column: 0, kind: 1, left: 2, right: 3, size: 4 } as const;

/** The fields of a tree's record. */
export const ROOT = { node: 0, firstLeaf: 1, output: 2, size: 3 } as const;

/** Those trees, and what becomes of the leaves that rows reach. */
export interface Walk extends Branches {
  /** What the leaves' values are added to. Each output starts `stride` after the last. */
  scores: Float64Array;
  stride: number;
  /** Unless this is empty, it gets each row's leaf in every tree, and no score changes. */
  leaves: Uint32Array;
}

const NO_LEAVES = new Uint32Array(0);

function walkCells(walk: Walk, row: number, cells: Float64Array): void {
  const { branches, roots, sets, numbers, scores, leaves } = walk;
  const splits = branches.length / BRANCH.size;
  for (let tree = 0; tree < roots.length; tree += ROOT.size) {
    let node = roots[tree + ROOT.node];
    while (node < splits) {
      const at = node * BRANCH.size;
      const value = cells[branches[at + BRANCH.column]];
      const kind = branches[at + BRANCH.kind];
      let right: number;
      if (kind >= RULE_KIND.set) {
        const start = kind - RULE_KIND.set;
        const bit = Number.isNaN(value) ? 0 : value + 1;
        right = bit >>> 5 < sets[start] ? (~sets[start + 1 + (bit >>> 5)] >>> (bit & 31)) & 1 : 1;
      } else right = Number.isNaN(value) ? kind : Number(value >= numbers[node]);
      node = branches[at + BRANCH.left + right];
    }
    if (leaves.length > 0)
      leaves[(row * roots.length + tree) / ROOT.size] = node - roots[tree + ROOT.firstLeaf];
    else scores[roots[tree + ROOT.output] * walk.stride + row] += numbers[node];
  }
}

/** Takes one row down every tree. Its arguments are arrays alone, which reach the addon faster than objects. */
export function walkRow(
  cells: Float64Array,
  branches: Uint32Array,
  roots: Uint32Array,
  sets: Uint32Array,
  numbers: Float64Array,
  scores: Float64Array,
): void {
  walkCells({ branches, roots, sets, numbers, scores, stride: 1, leaves: NO_LEAVES }, 0, cells);
}

/** Takes each row of a block down every tree. */
export function walkBlock({ values, starts, stride, rows }: Block, walk: Walk): void {
  const cells = new Float64Array(starts.length);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < cells.length; column++)
      cells[column] = values[starts[column] + row * stride];
    walkCells(walk, row, cells);
  }
}

/** Takes each sparse row down every tree. `places` gives a column's place among the `columns` that are tested, from 1, or 0. */
export function walkSparse(table: SparseRows, places: Uint32Array, columns: number, walk: Walk): void {
  const { starts, values, absent } = table;
  const cells = new Float64Array(columns).fill(absent);
  const spread = (row: number, stored: boolean) => {
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      const place = places[table.columns[at]];
      if (place > 0) cells[place - 1] = stored ? values[at] : absent;
    }
  };
  for (let row = 0; row + 1 < starts.length; row++) {
    spread(row, true);
    walkCells(walk, row, cells);
    spread(row, false);
  }
}
