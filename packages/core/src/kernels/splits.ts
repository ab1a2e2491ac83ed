import { FEATURE, type Histograms } from "./layouts.ts";
import { completeSlot, lanesOf } from "./slots.ts";
import { NodeScan, type Searches, SPLIT_JOB } from "./split-scan.ts";
import type { SplitLimits } from "./split-score.ts";

/** Finds the best split in each job's `first` slot. A `second` of 0 or more is a slot to subtract from it before. */
export function findSplits(histograms: Histograms, searches: Searches, limits: SplitLimits): void {
  const featureCount = histograms.features.length / FEATURE.size;
  for (let node = 0; node < searches.jobs.length / SPLIT_JOB.size; node++) {
    const scan = new NodeScan(searches, node, featureCount, limits);
    completeSlot(histograms, scan);
    for (let feature = 0; feature < featureCount; feature++)
      if (scan.allows(feature)) scan.search(lanesOf(histograms, scan, feature));
    scan.finish();
  }
}
