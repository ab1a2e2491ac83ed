import { LOSS_KIND } from "../kernels/losses.ts";
import { weightedQuantile } from "../numeric/quantile.ts";
import { identity, rising } from "./links.ts";
import type { Objective } from "./objective.ts";
import { deriveLoss, eachOutput } from "./pointwise.ts";
import { countRows, errorGauge } from "./typical-error.ts";

/** The width over which the loss's corner is rounded, as a share of the typical error. */
const CORNER = 0.04;

/** The pinball loss of one quantile for each target, or of several for one target. */
export const quantile: Objective = {
  task: "regression",
  metric: "quantile",
  link: identity,
  shape: "quantiles",
  baseScores: ({ targets, weights }, { quantiles }) =>
    targets.flatMap((column) => [quantiles].flat().map((share) => weightedQuantile(column, weights, share))),
  derivatives(engine, lesson, { quantiles }) {
    const shares = [quantiles].flat();
    const gauge = errorGauge(engine, lesson.rows, lesson.weights);
    return eachOutput(lesson, function* (own) {
      const error = yield* gauge(own);
      yield* deriveLoss(
        engine,
        {
          kind: LOSS_KIND.pinball,
          shape: shares[own.output % shares.length],
          scale: error / 2,
          width: error * CORNER,
        },
        own,
      );
    });
  },
  adapt: countRows,
};

/** The same for several quantiles, whose predictions are sorted. */
export const quantiles: Objective = { ...quantile, link: rising };
