import { weightOf } from "../numeric/mean.ts";
import { countAtMost } from "../numeric/sorted.ts";
import type { Metric } from "./metric.ts";

/** The chance that a positive row outranks a negative one. Ties count half; with one class it is 0.5. */
export const auc: Metric = {
  tasks: ["binary"],
  higherIsBetter: true,
  measure({ predictions, targets, weights }) {
    const sorted = predictions.slice().sort();
    // The weight of negatives and of positives at each rank. Tied rows share a rank.
    const byRank = new Float64Array(2 * targets.length);
    for (let row = 0; row < targets.length; row++) {
      byRank[2 * (countAtMost(sorted, predictions[row]) - 1) + targets[row]] += weightOf(weights, row);
    }
    let negatives = 0;
    let positives = 0;
    let area = 0;
    for (let at = 0; at < byRank.length; at += 2) {
      area += byRank[at + 1] * (negatives + byRank[at] / 2);
      negatives += byRank[at];
      positives += byRank[at + 1];
    }
    return negatives > 0 && positives > 0 ? area / (negatives * positives) : 0.5;
  },
};
