import type { Page } from "../data/pages.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { FloatArray } from "../kernels/layouts.ts";
import type { Outcomes } from "../metrics/metric.ts";
import { encodeForest, fillBaseScores, leafValues } from "../model/forest.ts";
import type { Tree } from "../model/tree.ts";
import type { Booster, Lesson } from "./booster.ts";

/** Follows some rows through one fit: given each round's trees, it returns their predictions so far. */
export type Monitor = (booster: Booster, trees: Tree[]) => Steps<Outcomes>;

/** Follows a validation set that is binned by the training cuts. */
export function monitorPages(
  engine: Engine,
  { data, objective, outputs }: Lesson,
  pages: Page[],
  targets: FloatArray,
  weights: Float64Array,
): Monitor {
  const predictions = new Float64Array(targets.length * outputs);
  let scores: Float64Array[] | undefined;
  return function* ({ baseScores }, trees) {
    scores ??= pages.map(({ planes }) => fillBaseScores(new Float64Array(planes.rows * outputs), baseScores));
    const forest = encodeForest(data.binning, trees);
    const values = leafValues(trees);
    for (const [at, { firstRow, planes }] of pages.entries()) {
      yield* engine.run(
        "scoreRows",
        planes.rows * (outputs + values.length / 32),
        planes,
        forest,
        values,
        scores[at],
      );
      objective.link(
        engine,
        scores[at],
        outputs,
        predictions.subarray(firstRow * outputs, (firstRow + planes.rows) * outputs),
      );
    }
    return { predictions, outputs, targets, weights };
  };
}

/** Follows training rows that the booster scores but does not learn from. */
export function monitorRows(
  engine: Engine,
  { objective, outputs, targets, weights }: Lesson,
  rows: Uint32Array,
): Monitor {
  const pick = (all: FloatArray) => new Float64Array(all.length && rows.length).map((_, at) => all[rows[at]]);
  const scores = new Float64Array(rows.length * outputs);
  const outcomes = {
    predictions: new Float64Array(scores.length),
    outputs,
    targets: pick(targets),
    weights: pick(weights),
  };
  return function* (booster) {
    yield* engine.pause();
    booster.copyScores(rows, scores);
    objective.link(engine, scores, outputs, outcomes.predictions);
    return outcomes;
  };
}
