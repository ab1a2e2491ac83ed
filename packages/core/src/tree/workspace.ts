import type { Engine } from "../kernels/engine.ts";
import type { Gradients, Scales } from "../kernels/layouts.ts";

/** What one tree is fitted to. */
export interface TreeTask extends Gradients {
  /** Zero for rows that take no part. Empty if all do, equally. */
  weights: Float64Array;
  /** The largest hessian, and the largest magnitude of a gradient. */
  peaks: Scales;
}

/** The working memory that growing a tree needs for each row. */
export interface Workspace {
  /** Room for two lists of rows in order of node. A node's children are at its place in the other list. */
  lists: Uint32Array;
  /** The first half of `lists`. Once a tree is grown, it holds each row's leaf. */
  leaves: Uint32Array;
  narrow: Int32Array;
  /** Allocated when a tree first needs it. */
  wide?: Float64Array;
}

/** Allocates working memory. */
export function createWorkspace(engine: Engine, rows: number): Workspace {
  const lists = engine.allocate(Uint32Array, 2 * rows);
  return { lists, leaves: lists.subarray(0, rows), narrow: engine.allocate(Int32Array, 2 * rows) };
}
