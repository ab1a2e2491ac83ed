import type { Steps } from "../kernels/engine.ts";
import type { Quantized } from "../kernels/layouts.ts";
import type { TreeShape } from "../model/tree.ts";
import type { Values } from "../storage/values.ts";
import type { ColumnSampler } from "./column-sampler.ts";
import type { GrowingNode } from "./node.ts";
import type { Penalties } from "./penalties.ts";
import type { TreeTask } from "./workspace.ts";

/** What stays the same while one tree grows. */
export interface Growth {
  task: TreeTask;
  pairs: Values<Quantized>;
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

/** Writes the leaf of each row of a page. */
export type LeafFinder = (page: number, leaves: Uint32Array) => Steps<void>;

/** A tree method: it keeps track of each node's rows, and gives nodes their best splits. */
export interface SplitSearch {
  /** The most nodes to split at once. */
  readonly batchSize: number;
  /** Set if a pass over the rows costs the same however few nodes it serves, so that a batch is worth filling. */
  readonly fillsBatches?: boolean;
  /** Starts a tree. If rows are counted, it sets the root's count. */
  searchRoot(root: GrowingNode, growth: Growth): Steps<void>;
  /** Shares each parent's rows between its children, and searches those that can be split. */
  searchChildren(parents: GrowingNode[], growth: Growth): Steps<void>;
  /** Gives what finds each row's leaf in the tree that it grew last, to be called for every page in turn. */
  leafFinder(layout: Layout): LeafFinder;
  /** Lets go of what a node holds: it will have no children to search. */
  release(node: GrowingNode): void;
}
