// Scores and derivatives are stored output by output, `stride` apart. Each gradient kernel also raises `peaks`, which
// holds the largest hessian and the largest gradient magnitude of each output.

import { weightOf } from "../numeric/mean.ts";
import { portableExp } from "../numeric/portable-math.ts";
import type { FloatArray, Gradients } from "./layouts.ts";

/** Keeps a leaf finite when its rows are classified with certainty and nothing regularises it. */
export const MIN_HESSIAN = 1e-16;

/** Derivatives of the log loss, for class numbers. Twice the hessian's diagonal bounds the whole of it. */
export function softmaxGradients(
  scores: Float64Array,
  targets: FloatArray,
  weights: Float64Array,
  out: Gradients,
  peaks: Float64Array,
  stride: number,
): void {
  const rows = targets.length;
  const probabilities = new Float64Array(peaks.length / 2);
  for (let row = 0; row < rows; row++) {
    softmaxRow(scores, stride, row, probabilities);
    for (let k = 0; k < probabilities.length; k++) {
      const p = probabilities[k];
      out.gradients[k * stride + row] = p - (targets[row] === k ? 1 : 0);
      out.hessians[k * stride + row] = Math.max(2 * p * (1 - p), MIN_HESSIAN);
    }
  }
  weigh(rows, stride, weights, out, peaks);
}

/** Turns log odds into probabilities. `out` may be `scores`. */
export function sigmoid(scores: Float64Array, out: Float64Array): void {
  for (let row = 0; row < scores.length; row++) out[row] = 1 / (1 + portableExp(-scores[row]));
}

/** Turns scores into probabilities, stored row by row. */
export function softmax(scores: Float64Array, classes: number, out: Float64Array): void {
  const rows = scores.length / classes;
  const probabilities = new Float64Array(classes);
  for (let row = 0; row < rows; row++) {
    softmaxRow(scores, rows, row, probabilities);
    out.set(probabilities, row * classes);
  }
}

function softmaxRow(scores: Float64Array, rows: number, row: number, out: Float64Array): void {
  let largest = -Infinity;
  for (let k = 0; k < out.length; k++) largest = Math.max(largest, scores[k * rows + row]);
  let sum = 0;
  for (let k = 0; k < out.length; k++) {
    out[k] = portableExp(scores[k * rows + row] - largest);
    sum += out[k];
  }
  for (let k = 0; k < out.length; k++) out[k] *= 1 / sum;
}

/** Multiplies each output's derivatives by the weights, and raises `peaks`. */
export function weigh(
  rows: number,
  stride: number,
  weights: Float64Array,
  { gradients, hessians }: Gradients,
  peaks: Float64Array,
): void {
  const outputs = peaks.length / 2;
  for (let output = 0; output < outputs; output++) {
    let hessianPeak = peaks[2 * output];
    let gradientPeak = peaks[2 * output + 1];
    for (let row = 0, at = output * stride; row < rows; row++, at++) {
      hessians[at] *= weightOf(weights, row);
      gradients[at] *= weightOf(weights, row);
      if (hessians[at] > hessianPeak) hessianPeak = hessians[at];
      if (Math.abs(gradients[at]) > gradientPeak) gradientPeak = Math.abs(gradients[at]);
    }
    peaks[2 * output] = hessianPeak;
    peaks[2 * output + 1] = gradientPeak;
  }
}
