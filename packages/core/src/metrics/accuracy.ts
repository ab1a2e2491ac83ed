import { total, weightOf } from "../numeric/mean.ts";
import { eachPart, type Metric, meanOver } from "./metric.ts";

/** The likeliest class of a row, the first if several tie. With one output, 1 is the positive class. */
export function likeliest(predictions: Float64Array, outputs: number, row: number, threshold = 0.5): number {
  if (outputs === 1) return Number(predictions[row] > threshold);
  let best = 0;
  for (let k = 1; k < outputs; k++)
    if (predictions[row * outputs + k] > predictions[row * outputs + best]) best = k;
  return best;
}

/** The share of rows whose likeliest class is the true one. */
export const accuracy: Metric = {
  tasks: ["binary", "multiclass", "multilabel"],
  higherIsBetter: true,
  measure: (outcomes) =>
    meanOver(
      outcomes,
      ({ predictions, targets }) =>
        (row) =>
          Number(likeliest(predictions, outcomes.outputs, row, outcomes.threshold) === targets[row]),
    ),
};

/** The harmonic mean of precision and recall: of the positive class, or averaged over the classes that occur. */
export const f1: Metric = {
  tasks: ["binary", "multiclass", "multilabel"],
  higherIsBetter: true,
  measure(outcomes) {
    const { outputs } = outcomes;
    const hits = new Float64Array(Math.max(2, outputs));
    const mentions = hits.slice();
    for (const { predictions, targets, weights } of eachPart(outcomes)) {
      for (let row = 0; row < targets.length; row++) {
        const guess = likeliest(predictions, outputs, row, outcomes.threshold);
        mentions[guess] += weightOf(weights, row);
        mentions[targets[row]] += weightOf(weights, row);
        if (guess === targets[row]) hits[guess] += 2 * weightOf(weights, row);
      }
    }
    const scores = hits.map((hit, label) => hit / mentions[label]);
    if (outputs === 1) return scores[1] || 0;
    const known = scores.filter((score) => !Number.isNaN(score));
    return total(known) / known.length;
  },
};
