import type { Stretch } from "../data/queries.ts";
import type { Domain } from "../data/target.ts";
import type { FloatArray } from "../kernels/layouts.ts";
import { RunningMean } from "../numeric/mean.ts";
import type { LossShape, Task } from "../objectives/objective.ts";
import { cutRows, type Range, widen } from "../storage/ranges.ts";
import { CHUNK_ROWS, read, storeOf, type Values } from "../storage/values.ts";

/** Predictions of one target, beside the truth. */
export interface Outcomes {
  /** Values, probabilities of the positive class, or each row's class probabilities or quantiles. */
  predictions: Values;
  /** Predictions in a row. */
  outputs: number;
  targets: Values<FloatArray>;
  weights: Values;
  loss: LossShape;
  /** The probability above which the positive class is predicted. */
  threshold?: number;
  /** Given to the metrics of ranking. */
  queries?: Stretch[];
}

/** Some rows of the outcomes, in memory. */
export interface Part {
  predictions: Float64Array;
  targets: FloatArray;
  weights: Float64Array;
}

/** Those rows. They are valid until others are asked for. */
export function partAt({ predictions, outputs, targets, weights }: Outcomes, range: Range): Part {
  return {
    predictions: read(predictions, widen(range, outputs)),
    targets: read(targets, range),
    weights: read(weights, range),
  };
}

/** All the rows, in order. */
export function* eachPart(outcomes: Outcomes): Generator<Part> {
  const { predictions, outputs, targets, weights } = outcomes;
  const step = storeOf(predictions, targets, weights) ? Math.ceil(CHUNK_ROWS / outputs) : Infinity;
  for (const range of cutRows(targets.length, step)) yield partAt(outcomes, range);
}

/** The weighted mean of a term that each row of a part has. */
export function meanOver(outcomes: Outcomes, termOf: (part: Part) => (row: number) => number): number {
  const mean = new RunningMean();
  for (const part of eachPart(outcomes)) mean.add(part.targets.length, part.weights, termOf(part));
  return mean.value;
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
