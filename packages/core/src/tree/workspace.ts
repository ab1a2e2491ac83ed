import type { BinnedData, TiledPage } from "../data/pages.ts";
import type { Engine } from "../kernels/engine.ts";
import type { Gradients } from "../kernels/layouts.ts";

/** A page, with the working memory that growing a tree needs for each of its rows. */
export interface WorkPage extends TiledPage {
  /** The rows that take part, kept in order of node. */
  rows: Uint32Array;
  /** Room to partition in, and afterwards each row's leaf. */
  scratch: Uint32Array;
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
  return pages.map((page) => ({
    ...page,
    rows: engine.allocate(Uint32Array, page.planes.rows),
    scratch: engine.allocate(Uint32Array, page.planes.rows),
    narrow: engine.allocate(Int32Array, 2 * page.planes.rows),
  }));
}
