import type { BinnedData } from "../data/pages.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { type Range, widen } from "../storage/ranges.ts";
import { edit, heldOf, type Values } from "../storage/values.ts";
import { encodeForest, leafValues } from "./forest.ts";
import type { ValuedShape } from "./tree.ts";

/** Takes the same rows down tree after tree during a fit, and adds the trees' values to their scores. */
export type Router = (trees: readonly ValuedShape[], scores: Values) => Steps<void>;

/** Hands each page's scores, stored output by output, to `add`. */
export function* addByPage(
  pages: Range[],
  scores: Values,
  add: (own: Float64Array, page: number) => Steps<unknown>,
): Steps<void> {
  if (pages.length === 0) return;
  const outputs = heldOf(scores)[1] / pages[pages.length - 1][1];
  for (const [page, range] of pages.entries()) yield* add(edit(scores, widen(range, outputs)), page);
}

/** For trees whose thresholds are all cuts of the data's bins. */
export function routeBins(engine: Engine, data: BinnedData): Router {
  return (trees, scores) => {
    const forest = encodeForest(data.binning, trees);
    const values = leafValues(trees);
    const features = trees.flatMap((tree) => tree.feature);
    return addByPage(data.pages, scores, (own, page) => {
      const planes = data.planes(page, features);
      return engine.run(
        "scoreRows",
        planes.rows * (trees.length + values.length / 32),
        planes,
        forest,
        values,
        own,
        planes.rows,
      );
    });
  };
}
