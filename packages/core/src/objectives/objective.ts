import type { Engine } from "../kernels/engine.ts";
import type { FloatArray } from "../kernels/layouts.ts";
import type { MetricName } from "../options/table.ts";

/** What kind of thing a model predicts. */
export type Task = "regression" | "binary" | "multiclass";

/** Turns scores, stored output by output, into predictions, stored row by row. */
export type Link = (engine: Engine, scores: Float64Array, outputs: number, out: Float64Array) => void;

/** A loss. Its targets are values, 0 or 1, or class numbers, as its task implies. */
export interface Objective {
  task: Task;
  /** The metric that measures this loss. */
  metric: MetricName;
  /** The kernel that gives its derivatives. */
  gradients: "squaredGradients" | "logisticGradients" | "softmaxGradients";
  /** The best constant score of each output. */
  baseScores(targets: FloatArray, weights: Float64Array, outputs: number): number[];
  link: Link;
}

/** The link that leaves scores as they are. */
export const identity: Link = (_engine, scores, outputs, out) => {
  const rows = scores.length / outputs;
  for (let output = 0; output < outputs; output++) {
    for (let row = 0; row < rows; row++) out[row * outputs + output] = scores[output * rows + row];
  }
};
