import type { Binning } from "../data/binning.ts";
import type { OwnInputs } from "../data/inputs.ts";
import type { Page } from "../data/pages.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { binSpace, encodeForest, leafValues } from "./forest.ts";
import type { ValuedShape } from "./tree.ts";
import { Walker } from "./walker.ts";

/** Takes the same rows down tree after tree during a fit. */
export interface Router {
  /** Adds the trees' values to scores that are stored output by output. */
  addTrees(trees: readonly ValuedShape[], scores: Float64Array): Steps<void>;
}

/** For trees whose thresholds are all cuts of `binning`. */
export function routeBins(engine: Engine, binning: Binning, pages: Page[]): Router {
  const space = binSpace(binning);
  const rows = pages.reduce((sum, { planes }) => sum + planes.rows, 0);
  return {
    *addTrees(trees, scores) {
      const forest = encodeForest(space, trees);
      const values = leafValues(trees);
      for (const { firstRow, planes } of pages)
        yield* engine.run(
          "scoreRows",
          planes.rows * (trees.length + values.length / 32),
          planes,
          forest,
          values,
          scores.subarray(firstRow),
          rows,
        );
    },
  };
}

/** For any trees. */
export function routeValues(engine: Engine, inputs: OwnInputs): Router {
  return {
    addTrees: (trees, scores) => new Walker(trees).addTrees(engine, inputs, scores),
  };
}
