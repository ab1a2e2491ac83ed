import { LOSS_KIND } from "../kernels/losses.ts";
import { meanOf } from "../numeric/mean.ts";
import { identity } from "./links.ts";
import type { Objective } from "./objective.ts";
import { pointwise } from "./pointwise.ts";

/** Half the squared error. */
export const squared: Objective = {
  task: "regression",
  metric: "rmse",
  link: identity,
  forest: "step",
  baseScores: ({ targets, weights }) => targets.map((column) => meanOf(column, weights)),
  derivatives: (engine, lesson) => pointwise(engine, lesson, { kind: LOSS_KIND.squared }),
};
