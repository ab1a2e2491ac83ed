import { type Forest, goesRight, NODE, type Planes, TREE } from "./layouts.ts";

/** Writes the leaf that each row reaches in the forest's first tree. */
export function findLeaves(planes: Planes, forest: Forest, leaves: Uint32Array): void {
  for (let row = 0; row < planes.rows; row++) leaves[row] = leafOf(planes, forest, 0, row);
}

/** Adds each tree's leaf values, in the trees' order, to scores. Each output starts `stride` after the last. */
export function scoreRows(
  planes: Planes,
  forest: Forest,
  values: Float64Array,
  scores: Float64Array,
  stride: number,
): void {
  for (let tree = 0; tree < forest.trees.length; tree += TREE.size) {
    const firstLeaf = forest.trees[tree + TREE.firstLeaf];
    const firstScore = forest.trees[tree + TREE.output] * stride;
    for (let row = 0; row < planes.rows; row++)
      scores[firstScore + row] += values[firstLeaf + leafOf(planes, forest, tree, row)];
  }
}

function leafOf(planes: Planes, { nodes, trees, sets }: Forest, tree: number, row: number): number {
  const firstNode = trees[tree + TREE.firstNode];
  const splits = trees[tree + TREE.splits];
  let node = 0;
  while (node < splits) {
    const at = (firstNode + node) * NODE.size;
    node = nodes[at + NODE.left + Number(goesRight(planes, nodes, at, sets, row))];
  }
  return node - splits;
}
