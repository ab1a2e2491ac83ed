import type { Engine, Steps } from "../kernels/engine.ts";
import { SUM_ROWS } from "../kernels/losses.ts";
import { total } from "../numeric/mean.ts";
import type { Lesson } from "./objective.ts";
import type { OutputRows } from "./pointwise.ts";

/**
 * Measures an output's typical error under some weights: the squared mean of the errors' roots, which
 * outliers hardly move. A loss with a corner is derived in this unit, so that neither its steps nor its
 * penalties depend on the target's scale.
 */
export function errorGauge(
  engine: Engine,
  rows: number,
  weights: Float64Array,
): (own: OutputRows) => Steps<number> {
  const mass = weights.length === 0 ? rows : total(weights);
  const sums = new Float64Array(Math.ceil(rows / SUM_ROWS));
  return function* ({ scores, targets }) {
    yield* engine.run("sumRootErrors", rows, scores, targets, weights, sums);
    const root = total(sums) / mass;
    return Math.max(root * root, 1e-140);
  };
}

/**
 * Under such a loss, rows that are far beyond the typical error have almost no hessian. So that a group of
 * them can still get a leaf, leaves are limited by their rows instead.
 */
export function countRows({ rows }: Lesson): { hessian: number; minLeafRows: number } {
  return { hessian: 1e-3, minLeafRows: Math.min(10, Math.ceil(rows / 100)) };
}
