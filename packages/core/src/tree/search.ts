import type { Steps } from "../kernels/engine.ts";
import type { Quantized } from "../kernels/layouts.ts";
import type { TreeShape } from "../model/tree.ts";
import type { ColumnSampler } from "./column-sampler.ts";
import type { GrowingNode } from "./node.ts";
import type { Penalties } from "./penalties.ts";
import type { TreeTask } from "./workspace.ts";

/** What stays the same while one tree grows. */
export interface Growth {
  task: TreeTask;
  pairs: Quantized;
  penalties: Penalties;
  columns: ColumnSampler;
  canSplit(node: GrowingNode): boolean;
}

/** A grown tree's nodes, in the order of its shape. */
export interface Layout {
  splits: GrowingNode[];
  leaves: GrowingNode[];
  shape: TreeShape;
}

/** A tree method: it keeps track of each node's rows, and gives nodes their best splits. */
export interface SplitSearch {
  /** The most nodes to split at once. */
  readonly batchSize: number;
  /** Starts a tree. If rows are counted, it sets the root's count. */
  searchRoot(root: GrowingNode, growth: Growth): Steps<void>;
  /** Shares each parent's rows between its children, and searches those that can be split. */
  searchChildren(parents: GrowingNode[], growth: Growth): Steps<void>;
  /** Finds each row's leaf in the tree that it grew last. */
  findLeaves(layout: Layout, leaves: Uint32Array): Steps<void>;
  /** Lets go of what a node holds: it will have no children to search. */
  release(node: GrowingNode): void;
}
