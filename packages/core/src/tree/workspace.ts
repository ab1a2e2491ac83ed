import type { BinnedData, TiledPage } from "../data/pages.ts";
import type { Engine } from "../kernels/engine.ts";
import type { Gradients } from "../kernels/layouts.ts";

/** A page, with the working memory that growing a tree needs for each of its rows. */
export interface WorkPage extends TiledPage {
  /** The rows that take part, in order of node. A node's children are at its place in the other half. */
  rows: Uint32Array;
  /** The first half of `rows`. Once a tree is grown, it holds each row's leaf. */
  front: Uint32Array;
  narrow: Int32Array;
  /** Allocated when a tree first needs it. */
  wide?: Float64Array;
}

/** What one tree is fitted to in one page. */
export interface PageTask extends Gradients {
  /** Zero for rows that take no part. Empty if all do, equally. */
  weights: Float64Array;
  /** The scores that the tree's leaves are added to. */
  scores: Float64Array;
}

/** Allocates working memory for each page. */
export function createWorkPages(engine: Engine, { pages }: BinnedData): WorkPage[] {
  return pages.map((page) => {
    const count = page.planes.rows;
    const rows = engine.allocate(Uint32Array, 2 * count);
    return { ...page, rows, front: rows.subarray(0, count), narrow: engine.allocate(Int32Array, 2 * count) };
  });
}
