import type { Domain } from "../data/target.ts";
import type { FloatArray } from "../kernels/layouts.ts";
import type { Queries } from "../kernels/ranking.ts";
import type { LossShape, Task } from "../objectives/objective.ts";

/** Predictions of one target, beside the truth. */
export interface Outcomes {
  /** Values, probabilities of the positive class, or each row's class probabilities or quantiles. */
  predictions: Float64Array;
  /** Predictions in a row. */
  outputs: number;
  targets: FloatArray;
  weights: Float64Array;
  loss: LossShape;
  /** Given to the metrics of ranking. */
  queries?: Queries;
}

/** A measure of predictions. */
export interface Metric {
  tasks: Task[];
  higherIsBetter?: boolean;
  domain?: Omit<Domain, "owner">;
  /** It takes several quantiles of a row. Other metrics get the one nearest the median. */
  takesQuantiles?: boolean;
  /** It looks only at the order of predictions, so raw scores will do. */
  ordinal?: boolean;
  /** It scores each group by itself. */
  byQuery?: boolean;
  /** `top` is the number after the `@` of its name. */
  measure(outcomes: Outcomes, top: number): number;
}
