import type { DraftTree } from "./draft.ts";

/** A tree's nodes as its library numbers them, with the root at 0. */
export interface Nodes {
  /** A leaf has a left child below 0. */
  left: ArrayLike<number>;
  right: ArrayLike<number>;
  /** What a split asks. With `swapped`, its left child is the library's right one. */
  split(node: number): { feature: number; test: number | number[]; missingLeft: boolean; swapped: boolean };
  gain(node: number): number;
  cover(node: number): number;
  count(node: number): number;
}

function finiteOrZero(value: number): number {
  return Number.isFinite(value) ? value : 0;
}

/**
 * Numbers the nodes that the root reaches: splits breadth first, and leaves in their library's order. It gives
 * the tree and the node of each leaf, or nothing if a child is out of range or reached twice.
 */
export function layOut(
  nodes: Nodes,
): { shape: Omit<DraftTree, "output" | "value">; leaves: number[] } | undefined {
  const { left, right } = nodes;
  const places = new Int32Array(left.length).fill(-1);
  const splits = left[0] < 0 ? [] : [0];
  places[0] = 0;
  for (const node of splits) {
    for (let side = 0; side < 2; side++) {
      const child = side === 0 ? left[node] : right[node];
      if (places[child] !== -1) return undefined;
      places[child] = left[child] < 0 ? 0 : splits.push(child) - 1;
    }
  }
  const leaves: number[] = [];
  for (let node = 0; node < places.length; node++)
    if (left[node] < 0 && places[node] === 0) places[node] = splits.length + leaves.push(node) - 1;

  const asked = splits.map(nodes.split);
  const all = splits.concat(leaves);
  const shape = {
    feature: asked.map(({ feature }) => feature),
    test: asked.map(({ test }) => test),
    missingLeft: asked.map(({ missingLeft }) => missingLeft),
    left: splits.map((node, at) => places[(asked[at].swapped ? right : left)[node]]),
    right: splits.map((node, at) => places[(asked[at].swapped ? left : right)[node]]),
    gain: splits.map((node) => finiteOrZero(nodes.gain(node))),
    cover: all.map((node) => finiteOrZero(nodes.cover(node))),
    count: all.map((node) => finiteOrZero(nodes.count(node))),
  };
  return { shape, leaves };
}

/** What is wrong with a tree that `layOut` does not take. */
export const TANGLED = "has a child that is out of range or already in use";
