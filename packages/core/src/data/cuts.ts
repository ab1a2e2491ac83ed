import { floatAtMost, LARGEST_FLOAT32 } from "../numeric/float32.ts";

/** A threshold above `low` and at most `high`: near the middle, and a float32 if one is. */
export function thresholdBetween(low: number, high: number): number {
  if (high === Infinity) return Infinity;
  if (low === -Infinity) return Math.min(high, -LARGEST_FLOAT32);
  const middle = low / 2 + high / 2;
  // The middle of two short decimals is often a value itself. From a threshold just above it, rounding to float32
  // would carry that value across.
  for (const rounded of [floatAtMost(middle), Math.fround(middle)])
    if (rounded > low && rounded < high) return rounded + 0;
  return middle > low && middle <= high ? middle + 0 : high;
}

/** The weight that each bin should have, once the values too heavy to share one have their own. */
function evenShare(weights: Float64Array, bins: number): number {
  let share = Infinity;
  for (let heavyBefore = -1; ; ) {
    let light = 0;
    let heavy = 0;
    for (let at = 0; at < weights.length; at++) {
      if (weights[at] >= share) heavy++;
      else light += weights[at];
    }
    if (heavy <= heavyBefore || heavy >= bins) return share;
    heavyBefore = heavy;
    share = light / (bins - heavy);
  }
}

/** The cuts that part a summary's (value, weight) pairs into at most `bins` bins of about equal weight. */
export function chooseCuts(entries: Float64Array, bins: number): number[] {
  const size = entries.length / 2;
  const weights = new Float64Array(size);
  for (let at = 0; at < size; at++) weights[at] = entries[2 * at + 1];
  // With every weight capped at one share, the column weighs `bins` shares and is cut at each whole one.
  const share = size > bins ? evenShare(weights, bins) : 0;
  const cuts: number[] = [];
  let below = 0;
  for (let at = 1; at < size && cuts.length < bins - 1; at++) {
    below += Math.min(weights[at - 1], share);
    const besideHeavy = weights[at - 1] >= share || weights[at] >= share;
    const reached = below + Math.min(weights[at], share) / 2 > (cuts.length + 1) * share;
    // A heavy value is set apart early only while that takes no more than one cut from later values.
    if (reached || (besideHeavy && below >= cuts.length * share))
      cuts.push(thresholdBetween(entries[2 * at - 2], entries[2 * at]));
  }
  return cuts;
}
