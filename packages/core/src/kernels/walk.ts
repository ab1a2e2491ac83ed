import { type Block, type Forest, inSet, NODE, RULE, RULE_KIND, type SparseRows, TREE } from "./layouts.ts";

/** Trees to walk on values instead of bins. A rule's `plane` is a column, and its `operand` a place in `thresholds`. */
export interface Walk {
  forest: Forest;
  thresholds: Float64Array;
  values: Float64Array;
  /** What the leaves' values are added to. Each output starts `stride` after the last. */
  scores: Float64Array;
  stride: number;
  /** Unless this is empty, it gets each row's leaf in every tree, and no score changes. */
  leaves: Uint32Array;
}

function walkRow(walk: Walk, row: number, cells: Float64Array): void {
  const { nodes, trees, sets } = walk.forest;
  for (let tree = 0; tree < trees.length; tree += TREE.size) {
    const splits = trees[tree + TREE.splits];
    let node = 0;
    while (node < splits) {
      const at = (trees[tree + TREE.firstNode] + node) * NODE.size;
      const value = cells[nodes[at + RULE.plane]];
      const kind = nodes[at + RULE.kind];
      let right: boolean;
      if (kind === RULE_KIND.set) right = !inSet(nodes, at, sets, Number.isNaN(value) ? 0 : value + 1);
      else
        right = Number.isNaN(value)
          ? kind === RULE_KIND.missingRight
          : value >= walk.thresholds[nodes[at + RULE.operand]];
      node = nodes[at + NODE.left + Number(right)];
    }
    if (walk.leaves.length > 0) walk.leaves[(row * trees.length + tree) / TREE.size] = node - splits;
    else
      walk.scores[trees[tree + TREE.output] * walk.stride + row] +=
        walk.values[trees[tree + TREE.firstLeaf] + node - splits];
  }
}

/** Takes each row of a block down every tree. */
export function walkBlock({ values, starts, stride, rows }: Block, walk: Walk): void {
  const cells = new Float64Array(starts.length);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < cells.length; column++)
      cells[column] = values[starts[column] + row * stride];
    walkRow(walk, row, cells);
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
    walkRow(walk, row, cells);
    spread(row, false);
  }
}
