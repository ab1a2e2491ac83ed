import { weightedQuantile } from "../core.ts";

/** Core's selection makes six passes over a table of counts, which costs more than sorting so few values. */
const FEW_VALUES = 512;

/**
 * A quantile as scikit-learn takes it. With weights it is the least value that has `share` of the weight at or below
 * it. Without, it lies between two neighbours.
 */
export function quantileOf(values: Float64Array, share: number, weights?: Float64Array): number {
  if (weights && (values.length > FEW_VALUES || weights.some((weight) => weight !== weights[0])))
    return weightedQuantile(values, weights, share);
  const sorted = values.slice().sort();
  if (weights) return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
  const place = share * (sorted.length - 1);
  const [low, high] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return low + (high - low) * (place - Math.floor(place));
}
