import type { Engine, Steps } from "../kernels/engine.ts";
import { LOSS_KIND, SUM_ROWS } from "../kernels/losses.ts";
import { total, totalWeight } from "../numeric/mean.ts";
import type { Settings } from "../options/settings.ts";
import { outputOf, partOf } from "../storage/ranges.ts";
import { read } from "../storage/values.ts";
import type { Lesson } from "./objective.ts";
import { deriveLoss, type OutputRows } from "./pointwise.ts";

/** The width over which the median's corner is rounded, as a share of the typical error. Less would make steps swing. */
const CORNER = 0.12;

/**
 * Derives a quantile's loss in units of the round's typical error, so that neither steps nor penalties
 * depend on the target's scale. That error is the squared mean of the errors' roots under `weights`, which
 * outliers hardly move.
 */
export function pinball(
  engine: Engine,
  { rows, outputs, pages, weights, share }: Lesson,
): (quantile: number, own: OutputRows) => Steps<void> {
  const mass = totalWeight(rows, weights);
  const sums = new Float64Array(Math.ceil(rows / SUM_ROWS));
  return function* (quantile, own) {
    sums.fill(0);
    for (const page of pages)
      yield* engine.run(
        "sumRootErrors",
        page[1] - page[0],
        read(own.scores, outputOf(page, outputs, own.output)),
        read(own.targets, page),
        read(weights, page),
        partOf(sums, [page[0] / SUM_ROWS, Math.ceil(page[1] / SUM_ROWS)]),
      );
    const root = total(share.cluster.sum(sums)) / mass;
    const error = Math.max(root * root, 1e-120);
    // Few rows lie beyond an outer quantile, so it can bear less blurring.
    const width = error * CORNER * 4 * quantile * (1 - quantile);
    yield* deriveLoss(engine, { kind: LOSS_KIND.pinball, shape: quantile, scale: error, width }, own);
  };
}

/**
 * Under this loss, rows that are far beyond the typical error have almost no hessian. So that a group of
 * them can still get a leaf, leaves are limited by their rows instead: enough to expect five beyond the quantile.
 */
export function countRows(
  { rows }: Lesson,
  { quantiles }: Settings,
): { hessian: number; minLeafRows: number } {
  const tail = Math.min(...[quantiles].flat().map((level) => Math.min(level, 1 - level)));
  return { hessian: 1e-3, minLeafRows: Math.ceil(Math.min(5 / tail, rows / 100)) };
}
