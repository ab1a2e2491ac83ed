import type { Feature, Schema } from "../../data/schema.ts";
import { quote } from "../../error.ts";
import type { Tree } from "../../model/tree.ts";
import {
  floatAtLeast,
  floatAtMost,
  LARGEST_FLOAT32,
  leastRoundingTo,
  nextUp,
} from "../../numeric/float32.ts";
import { total } from "../../numeric/mean.ts";

/** From here on, float32 skips whole numbers. */
const LAST_WHOLE = 2 ** 24;
/** The share of a column's range that rounding may carry across thresholds which are that large. */
const TOLERATED_SHARE = 1e-3;
const HALF_HOUR = 1_800_000;

/** The width of the run of doubles that rounding to float32 carries across a threshold. */
function carried(threshold: number): number {
  const edge = leastRoundingTo(floatAtLeast(threshold));
  return nextUp(threshold) === edge ? 0 : Math.abs(threshold - edge);
}

/** Whether float32 is too coarse for the gaps between a column's thresholds, as for epoch seconds within a month. */
function isCoarse({ type }: Feature, rising: number[]): boolean {
  const large = rising.filter((threshold) => Math.abs(threshold) >= LAST_WHOLE);
  const isOnClock = (threshold: number) =>
    floatAtMost(Math.round(threshold / HALF_HOUR) * HALF_HOUR) === threshold;
  if (large.length === 0 || (type === "date" && large.every(isOnClock))) return false;
  if (rising.length === 1) return Math.fround(large[0]) !== large[0] && carried(large[0]) > 0;
  const gap = (rising[rising.length - 1] - rising[0]) / (rising.length - 1);
  return total(large.map(carried)) / rising.length > TOLERATED_SHARE * gap;
}

/** One of a column's thresholds around which float32 merges values that the model tells apart. */
function mergedAt(feature: Feature, thresholds: Set<number>, imported: boolean): number | undefined {
  // The infinities and -LARGEST_FLOAT32 part infinite values from finite ones, which rounding keeps apart.
  const rising = [...thresholds]
    .filter((threshold) => Number.isFinite(threshold) && threshold !== -LARGEST_FLOAT32)
    .sort((a, b) => a - b);
  // Training takes a float32 wherever one fits between two values. Another library's doubles show nothing by themselves.
  const isMerged = (threshold: number, at: number) =>
    imported
      ? at > 0 && floatAtLeast(rising[at - 1]) === floatAtLeast(threshold)
      : Math.fround(threshold) !== threshold;
  return (
    rising.find((threshold, at) => isMerged(threshold, at) && carried(threshold) > 0) ??
    (isCoarse(feature, rising) ? rising[rising.length - 1] : undefined)
  );
}

/** Why inputs cannot be rounded to float32 without changing the model's answers, if they cannot. */
export function float32Fault({ features, imported }: Schema, trees: Tree[]): string | undefined {
  if (imported?.library === "xgboost") return undefined;
  const thresholds = new Map<number, Set<number>>();
  for (const { feature, test } of trees) {
    test.forEach((threshold, split) => {
      if (typeof threshold === "number")
        thresholds.set(feature[split], (thresholds.get(feature[split]) ?? new Set<number>()).add(threshold));
    });
  }
  for (const [place, own] of thresholds) {
    const near = mergedAt(features[place], own, Boolean(imported));
    if (near !== undefined)
      return `float32 merges values of column ${quote(features[place].name)} that the model tells apart, such as those near ${near}`;
  }
  return undefined;
}

/** Why float32 cannot hold the sums of some lists of numbers, if it cannot. A sum takes one number from each list. */
export function rangeFault(lists: number[][]): string | undefined {
  const reach = total(lists.map((list) => list.reduce((most, value) => Math.max(most, Math.abs(value)), 0)));
  if (reach === 0 || (reach > 1e-30 && reach < LARGEST_FLOAT32)) return undefined;
  return `its scores, of about ${reach.toExponential(0)}, are outside the range of float32`;
}
