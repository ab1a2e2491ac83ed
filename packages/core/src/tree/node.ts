import type { Sums } from "../kernels/splits.ts";
import type { Condition } from "../model/tree.ts";

/** The best way found to split a node. */
export interface Split extends Condition {
  /** In quantised units. */
  gain: number;
  left: Sums;
}

/** A node of a tree that is being grown. */
export class GrowingNode {
  /** A hash of the path from the root, so that random choices do not depend on the order of growth. */
  readonly key: number;
  readonly depth: number;
  sums: Sums;
  /** Its first and end position in each page's list of rows. */
  spans: number[] = [];
  rows = 0;
  /** The histogram slot that it holds, or -1. */
  slot = -1;
  split: Split | undefined = undefined;
  children: [GrowingNode, GrowingNode] | undefined = undefined;

  constructor(key: number, depth: number, sums: Sums) {
    this.key = key;
    this.depth = depth;
    this.sums = sums;
  }
}
