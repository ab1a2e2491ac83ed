import type { FloatArray } from "../kernels/layouts.ts";
import type { Task } from "../objectives/objective.ts";

/** Predictions beside the truth. */
export interface Outcomes {
  /** Values, probabilities of the positive class, or each row's class probabilities. */
  predictions: Float64Array;
  /** Predictions in a row. */
  outputs: number;
  targets: FloatArray;
  weights: Float64Array;
}

/** A measure of predictions. */
export interface Metric {
  tasks: Task[];
  higherIsBetter: boolean;
  measure(outcomes: Outcomes): number;
}
