// The threshold between two classes that serves a metric best.

import { BoostwoodError } from "../error.ts";
import type { Task } from "../objectives/objective.ts";
import type { Confusion } from "../options/table.ts";

/** The named metrics of a confusion. More is better. */
const THRESHOLD_METRICS = {
  f1: (own) => (2 * own.truePositives) / (2 * own.truePositives + own.falsePositives + own.falseNegatives),
  accuracy: (own) =>
    (own.truePositives + own.trueNegatives) /
    (own.truePositives + own.trueNegatives + own.falsePositives + own.falseNegatives),
  balancedAccuracy: (own) =>
    (own.truePositives / (own.truePositives + own.falseNegatives) +
      own.trueNegatives / (own.trueNegatives + own.falsePositives)) /
    2,
  mcc: ({ truePositives: tp, falsePositives: fp, falseNegatives: fn, trueNegatives: tn }) =>
    (tp * tn - fp * fn) / Math.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)),
} satisfies Record<string, (confusion: Confusion) => number>;

/** One of those by name, or your own. */
export type ThresholdMetric = keyof typeof THRESHOLD_METRICS | ((confusion: Confusion) => number);

/** Refuses a threshold for any other task. */
export function requireTwoClasses(task: Task): void {
  if (task !== "binary")
    throw new BoostwoodError(`Option "threshold" is for two classes, not for a ${task} task.`);
}

/** Scores that agree in their first 14 bits, which bounds the memory however many rows there are. */
interface Bucket {
  least: number;
  most: number;
  weights: [negative: number, positive: number];
}

const float = new Float32Array(1);
const bits = new Int32Array(float.buffer);

/** Gathers held-out scores. */
export class ThresholdTally {
  readonly #buckets = new Map<number, Bucket>();

  /** Counts a row whose `target` is 1 or 0. */
  add(score: number, target: number, weight: number): void {
    if (weight === 0) return;
    float[0] = score + 0;
    const bucket = this.#buckets.getOrInsertComputed(bits[0] >> 10, () => ({
      least: score,
      most: score,
      weights: [0, 0],
    }));
    bucket.least = Math.min(bucket.least, score);
    bucket.most = Math.max(bucket.most, score);
    bucket.weights[target] += weight;
  }

  /** The best threshold, which lies midway between two scores, and its metric. Of equals it is the nearest to `usual`. */
  best(metric: ThresholdMetric, usual = 0.5): { threshold: number; score: number } {
    const measure = typeof metric === "function" ? metric : THRESHOLD_METRICS[metric];
    const buckets = [...this.#buckets.values()].sort((a, b) => b.most - a.most);
    const [negatives, positives] = [0, 1].map((side) =>
      buckets.reduce((sum, { weights }) => sum + weights[side], 0),
    );
    if (negatives === 0 || positives === 0)
      throw new BoostwoodError("A threshold needs held-out rows of both classes.");
    let best = { threshold: usual, score: -Infinity };
    for (let at = 0, wrong = 0, right = 0; at <= buckets.length; at++) {
      const [above, below] = [buckets[at - 1]?.least, buckets[at]?.most];
      const threshold =
        above === undefined
          ? Math.max(usual, below)
          : below === undefined
            ? Math.min(usual, above - Math.abs(above) / 2)
            : (above + below) / 2;
      const score = measure({
        truePositives: right,
        falsePositives: wrong,
        falseNegatives: positives - right,
        trueNegatives: negatives - wrong,
      });
      const isNearer = Math.abs(threshold - usual) < Math.abs(best.threshold - usual);
      if (!(threshold >= above) && (score > best.score || (score === best.score && isNearer)))
        best = { threshold, score };
      wrong += buckets[at]?.weights[0];
      right += buckets[at]?.weights[1];
    }
    return best;
  }
}
