import { weightedQuantile } from "../numeric/quantile.ts";
import { identity, rising } from "./links.ts";
import type { Objective } from "./objective.ts";
import { countRows, pinball } from "./pinball.ts";
import { eachOutput } from "./pointwise.ts";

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
    const derive = pinball(engine, lesson);
    return eachOutput(lesson, (own) => derive(shares[own.output % shares.length], own));
  },
  adapt: countRows,
};

/** The same for several quantiles, whose predictions are sorted. */
export const quantiles: Objective = { ...quantile, link: rising };

/** The absolute error, which the median minimises. */
export const absolute: Objective = {
  ...quantile,
  metric: "mae",
  shape: undefined,
  baseScores: (lesson, settings) => quantile.baseScores(lesson, { ...settings, quantiles: 0.5 }),
  derivatives: (engine, lesson, settings) =>
    quantile.derivatives(engine, lesson, { ...settings, quantiles: 0.5 }),
};
