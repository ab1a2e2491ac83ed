// Samples for ensembles. Each is a hash of its key, so that no member depends on the order in which they are fitted.

import { countAtMost, portableLog, randomBelow, randomShare } from "../core.ts";
import { range, tabulate } from "../data/lists.ts";

/** How often each of some items is picked in `draws` draws. Their chances are equal, or follow `weights`. */
export function drawWithReplacement(
  key: number,
  items: number,
  draws: number,
  weights?: Float64Array,
): Float64Array {
  const counts = new Float64Array(items);
  if (!weights) {
    for (let draw = 0; draw < draws; draw++) counts[randomBelow(key, draw, items)]++;
    return counts;
  }
  const ends = weights.slice();
  for (let item = 1; item < items; item++) ends[item] += ends[item - 1];
  for (let draw = 0; draw < draws; draw++)
    counts[countAtMost(ends, randomShare(key, draw) * ends[items - 1])]++;
  return counts;
}

/** The same, where none is picked twice. */
export function drawWithoutReplacement(
  key: number,
  items: number,
  draws: number,
  weights?: Float64Array,
): Float64Array {
  const counts = new Float64Array(items);
  if (!weights) {
    for (let item = 0, left = draws; item < items; item++) {
      counts[item] = Number(randomBelow(key, item, items - item) < left);
      left -= counts[item];
    }
    return counts;
  }
  // Each item waits an exponential time whose rate is its weight, and the first to arrive are picked.
  const waits = tabulate(items, (item) => -portableLog(randomShare(key, item) + 2 ** -33) / weights[item]);
  const order = range(0, items)
    .filter((item) => weights[item] > 0)
    .sort((a, b) => waits[a] - waits[b]);
  for (const item of order.slice(0, draws)) counts[item] = 1;
  return counts;
}

/** Each item as often as it was picked. */
export function listDrawn(counts: Float64Array): number[] {
  const items: number[] = [];
  for (let item = 0; item < counts.length; item++)
    for (let left = counts[item]; left > 0; left--) items.push(item);
  return items;
}
