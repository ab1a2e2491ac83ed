import { FEATURE, type Histograms, paddedBins } from "./layouts.ts";
import { NodeScan, type Searches, SPLIT_JOB } from "./split-scan.ts";
import type { SplitLimits } from "./split-score.ts";

/** Finds the best split in each job's `first` slot. A `second` of 0 or more is a slot to subtract from it before. */
export function findSplits(histograms: Histograms, searches: Searches, limits: SplitLimits): void {
  const { sums, features, slotSize, lanes } = histograms;
  const featureCount = features.length / FEATURE.size;
  for (let node = 0; node < searches.jobs.length / SPLIT_JOB.size; node++) {
    const scan = new NodeScan(searches, node, featureCount, limits);
    const slot = (scan.first * slotSize) >>> 0;
    if (scan.second >= 0) subtract(sums, slot, (scan.second * slotSize) >>> 0, slotSize);
    for (let feature = 0; feature < featureCount; feature++) {
      if (!scan.allows(feature)) continue;
      const record = feature * FEATURE.size;
      const bins = features[record + FEATURE.bins];
      scan.search({
        feature,
        categories: features[record + FEATURE.categorical] ? bins - 1 : 0,
        sums,
        start: (slot + features[record + FEATURE.offset] * lanes) >>> 0,
        stride: paddedBins(bins),
        bins,
        counted: lanes === 3,
        numbers: undefined,
      });
    }
    scan.finish();
  }
}

function subtract(sums: Float64Array, target: number, source: number, size: number): void {
  for (let at = 0; at < size; at++) sums[target + at] -= sums[source + at];
}
