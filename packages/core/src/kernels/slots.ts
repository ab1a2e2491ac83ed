// Opens a split job's histogram.

import { FEATURE, type Histograms, paddedBins } from "./layouts.ts";
import type { Lanes, NodeScan } from "./split-scan.ts";

/** Takes the sums of a job's `second` slot, if that is 0 or more, out of its `first`. */
export function completeSlot({ sums, slotSize }: Histograms, { first, second }: NodeScan): void {
  if (second < 0) return;
  const [target, source] = [(first * slotSize) >>> 0, (second * slotSize) >>> 0];
  for (let at = 0; at < slotSize; at++) sums[target + at] -= sums[source + at];
}

/** One feature's sums in a job's `first` slot. */
export function lanesOf(
  { sums, features, slotSize, lanes }: Histograms,
  { first }: NodeScan,
  feature: number,
): Lanes {
  const record = feature * FEATURE.size;
  const bins = features[record + FEATURE.bins];
  return {
    feature,
    categories: features[record + FEATURE.categorical] ? bins - 1 : 0,
    sums,
    start: (first * slotSize + features[record + FEATURE.offset] * lanes) >>> 0,
    stride: paddedBins(bins),
    bins,
    counted: lanes === 3,
    numbers: undefined,
  };
}
