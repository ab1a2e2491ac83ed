import type { Sums } from "../kernels/split-score.ts";
import type { Condition } from "../model/tree.ts";

/** The best way found to split a node. */
export interface Split extends Condition {
  /** For a threshold, the last bin that goes left. */
  bin: number;
  /** In quantised units. */
  gain: number;
  left: Sums;
}

/** A node's two children. */
export type Pair = [left: GrowingNode, right: GrowingNode];

/** A node of a tree that is being grown. */
export class GrowingNode {
  /** A hash of the path from the root, so that random choices do not depend on the order of growth. */
  readonly key: number;
  readonly parent: GrowingNode | undefined;
  readonly depth: number;
  sums: Sums;
  /** The bounds on its leaves' values, before the learning rate. */
  lower: number;
  upper: number;
  /** Its first and end position in each of the search's lists: of a page's rows, or of entries. */
  spans: number[] = [];
  /** How many positions those are. */
  size = 0;
  /** The histogram slot that it holds, or -1. */
  slot = -1;
  /** Its smoothed value, once the tree is grown. */
  value = NaN;
  split: Split | undefined = undefined;
  children: Pair | undefined = undefined;

  constructor(key: number, sums: Sums, parent?: GrowingNode) {
    this.key = key;
    this.parent = parent;
    this.depth = parent ? parent.depth + 1 : 0;
    this.sums = sums;
    this.lower = parent ? parent.lower : -Infinity;
    this.upper = parent ? parent.upper : Infinity;
  }

  /** Gives it a range of the next list. */
  addSpan(begin: number, end: number): void {
    this.spans.push(begin, end);
    this.size += end - begin;
  }
}
