import { ZERO_OR_ONE } from "../objectives/problem.ts";
import { findRow, valueAt } from "../storage/values.ts";
import type { Metric } from "./metric.ts";
import { eachTally } from "./ranks.ts";

/** The mean precision at which the positive rows are found, or NaN if there are none. The highest tallies come first. */
export function averagePrecision(tallies: Iterable<Float64Array>, top = Infinity): number {
  let [seen, found, area] = [0, 0, 0];
  for (const byRank of tallies) {
    for (let at = byRank.length - 2; at >= 0; at -= 2) {
      const counted = Math.min(Math.max((top - seen) / byRank[at], 0), 1);
      seen += byRank[at];
      found += byRank[at + 1];
      if (byRank[at + 1] > 0) area += (counted * byRank[at + 1] * found) / seen;
    }
  }
  return area / Math.min(found, top);
}

const RANKS_TWO_CLASSES: Omit<Metric, "measure"> = {
  tasks: ["binary", "multilabel"],
  higherIsBetter: true,
  ordinal: true,
  domain: ZERO_OR_ONE,
};

/** The chance that a positive row outranks a negative one. Ties count half; with one class it is 0.5. */
export const auc: Metric = {
  ...RANKS_TWO_CLASSES,
  measure({ predictions, targets, weights }) {
    let [negatives, positives, area] = [0, 0, 0];
    for (const byRank of eachTally(predictions, targets, weights)) {
      for (let at = 0; at < byRank.length; at += 2) {
        const own = byRank[at] - byRank[at + 1];
        area += byRank[at + 1] * (negatives + own / 2);
        negatives += own;
        positives += byRank[at + 1];
      }
    }
    return negatives > 0 && positives > 0 ? area / (negatives * positives) : 0.5;
  },
};

/** The area under the precision-recall curve, in steps. With no positive row it is 0. */
export const prAuc: Metric = {
  ...RANKS_TWO_CLASSES,
  measure: ({ predictions, targets, weights }) =>
    averagePrecision(eachTally(predictions, targets, weights, true)) || 0,
};

/** The covariance of the targets with their ranks, times the square of the whole weight. */
function concentration(tallies: Iterable<Float64Array>): number {
  let [below, amount, sum] = [0, 0, 0];
  for (const byRank of tallies) {
    for (let at = 0; at < byRank.length; at += 2) {
      sum += byRank[at + 1] * (below + byRank[at] / 2);
      below += byRank[at];
      amount += byRank[at + 1];
    }
  }
  return sum - (amount * below) / 2;
}

/** The Gini coefficient of the predictions' order over that of the best order. For two classes it is twice AUC less 1. */
export const gini: Metric = {
  tasks: ["regression", "binary", "multilabel", "probability"],
  higherIsBetter: true,
  ordinal: true,
  measure({ predictions, targets, weights }) {
    const first = valueAt(targets, 0);
    if (findRow(targets, (target) => target !== first) < 0) return 0;
    return (
      concentration(eachTally(predictions, targets, weights)) /
      concentration(eachTally(targets, targets, weights))
    );
  },
};
