import type { Gradients, Scales } from "../kernels/layouts.ts";
import { openDerivatives } from "../objectives/lesson.ts";
import type { Derivatives, Lesson } from "../objectives/objective.ts";
import { outputOf, type Range } from "../storage/ranges.ts";
import { read, type Values } from "../storage/values.ts";

/** What one tree is fitted to: one output of the derivatives. */
export interface TreeTask extends Pick<Lesson, "rows" | "share" | "pages" | "outputs"> {
  derivatives: Derivatives;
  output: number;
  /** Zero for rows that take no part. Empty if all do, equally. */
  weights: Values;
  /** The largest hessian, and the largest magnitude of a gradient. */
  peaks: Scales;
}

/** The task's derivatives for the rows of a page. */
export function gradientsOf({ derivatives, outputs, output }: TreeTask, page: Range): Gradients {
  return openDerivatives(read, derivatives, outputOf(page, outputs, output));
}

/** The working memory that growing a tree needs for each row. */
export interface Workspace extends Pick<Lesson, "share"> {
  /** For each page, room for two lists of its rows in order of node. A node's children are at its place in the other. */
  lists: Values<Uint32Array>;
  narrow: Values<Int32Array>;
  /** Made when a tree first needs it. */
  wide?: Values;
}

/** The first of a page's lists. Once a tree is grown, it holds each row's leaf. */
export function frontOf([begin, end]: Range): Range {
  return [2 * begin, begin + end];
}

/** Makes working memory. */
export function createWorkspace({ store, share }: Lesson): Workspace {
  return {
    share,
    lists: share.create(store, Uint32Array, 2, "hot"),
    narrow: share.create(store, Int32Array, 2, "hot"),
  };
}
