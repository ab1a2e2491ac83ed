import { LOSS_KIND } from "../kernels/losses.ts";
import { meanOf } from "../numeric/mean.ts";
import { weightedQuantile } from "../numeric/quantile.ts";
import { mapRows } from "./lesson.ts";
import { identity } from "./links.ts";
import type { Objective } from "./objective.ts";
import { countRows } from "./pinball.ts";
import { pointwise } from "./pointwise.ts";

/** Pseudo-Huber: squared for errors below `huberDelta`, and absolute for those far above it. */
export const huber: Objective = {
  task: "regression",
  metric: "huber",
  link: identity,
  shape: "huberDelta",
  baseScores: ({ targets, weights }) => targets.map((column) => weightedQuantile(column, weights, 0.5)),
  derivatives: (engine, lesson, { huberDelta }) =>
    pointwise(engine, lesson, { kind: LOSS_KIND.pinball, shape: 0.5, scale: huberDelta, width: huberDelta }),
  adapt(lesson, settings) {
    const {
      targets: [column],
      weights,
    } = lesson;
    const median = weightedQuantile(column, weights, 0.5);
    const deviations = mapRows(lesson, column, (target) => Math.abs(target - median));
    const spread = weightedQuantile(deviations, weights, 0.5) || meanOf(deviations, weights) || 1;
    return { ...countRows(lesson, settings), huberDelta: Math.min(Math.max(spread, 1e-50), 1e50) };
  },
};
