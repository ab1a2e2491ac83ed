// One split for all the nodes at a depth of a symmetric tree.

import { FEATURE, type Histograms } from "./layouts.ts";
import { completeSlot, lanesOf } from "./slots.ts";
import {
  isEmpty,
  type Lanes,
  MISSING,
  NodeScan,
  type Searches,
  SPLIT,
  SPLIT_JOB,
  sumsOfBin,
} from "./split-scan.ts";
import { type SplitLimits, type Sums, splitScore } from "./split-score.ts";

/** One feature's sums in every node. A category's `levels` are in one order, and are cut as a number's bins are. */
interface Shared {
  lanes: Lanes[];
  levels?: number[];
}

/** A threshold for all the nodes. A `side` of 1 sends missing values right. */
interface Choice {
  gain: number;
  bin: number;
  side: number;
}

/** Orders levels by how far their gradients lie from those of their nodes. The first bin of the new sums is empty. */
function orderLevels(lanes: Lanes[], scans: NodeScan[], lambda: number): Shared {
  const [hessians, orders] = [new Float64Array(lanes[0].bins), new Float64Array(lanes[0].bins)];
  for (const [node, { total }] of scans.entries()) {
    const mean = total.gradient / Math.max(1, total.hessian);
    for (let bin = 0; bin < orders.length; bin++) {
      const own = sumsOfBin(lanes[node], bin);
      hessians[bin] += own.hessian;
      orders[bin] += own.gradient - own.hessian * mean;
    }
  }
  const levels = [...orders.keys()].filter((bin) => hessians[bin] > 0);
  for (const bin of levels) orders[bin] /= hessians[bin] + lambda;
  levels.sort((a, b) => orders[a] - orders[b] || a - b);
  const stride = levels.length + 1;
  const reorder = (own: Lanes): Lanes => {
    const sums = new Float64Array(3 * stride);
    for (const [at, bin] of levels.entries()) {
      const { hessian, gradient, count } = sumsOfBin(own, bin);
      sums[at + 1] = sums[at] + hessian;
      sums[stride + at + 1] = sums[stride + at] + gradient;
      sums[2 * stride + at + 1] = sums[2 * stride + at] + count;
    }
    return { ...own, sums, start: 0, stride, bins: stride };
  };
  return { lanes: lanes.map(reorder), levels };
}

/** The sums of the bins through `last`, less those through `before` if that is 0 or more. */
function sumsBetween({ sums, start, stride, counted }: Lanes, before: number, last: number): Sums {
  const lane = (first: number) => sums[first + last] - (before < 0 ? 0 : sums[first + before]);
  return {
    hessian: lane(start),
    gradient: lane(start + stride),
    count: counted ? lane(start + 2 * stride) : 0,
  };
}

function scoreOf(scan: NodeScan, lanes: Lanes, bin: number, side: number): number {
  if (!scan.allows(lanes.feature)) return 0;
  const { hessian, gradient, count } = sumsBetween(lanes, side - 1, bin);
  const direction = bin === 0 ? 0 : (scan.judge.limits.directions[lanes.feature] ?? 0);
  return splitScore(hessian, gradient, count, scan.judge, direction);
}

/** The threshold with the most gain in all. A node that it does not help stays whole, and adds nothing. */
function choose({ lanes, levels }: Shared, scans: NodeScan[], limits: SplitLimits): Choice {
  const sides = lanes.every((own) => isEmpty(sumsOfBin(own, 0))) ? 1 : 2;
  let [begin, end] = [2 - sides, lanes[0].bins - 1];
  if (limits.randomized && begin < end) {
    begin += Math.floor(scans[0].drawShare(lanes[0]) * (end - begin));
    end = begin + 1;
  }
  let best = { gain: 0, bin: 0, side: 0 };
  for (let side = 0; side < sides; side++) {
    for (let bin = begin; bin < end; bin++) {
      if (levels && Math.min(bin, levels.length - bin) > limits.maxChosen) continue;
      let gain = 0;
      for (let node = 0; node < scans.length; node++) {
        const own =
          scoreOf(scans[node], lanes[node], bin, side) - (limits.bounded ? 0 : scans[node].judge.score);
        if (own > 0) gain += own;
      }
      if (gain > best.gain) best = { gain, bin, side };
    }
  }
  return best;
}

/** What a choice comes to in one node. Of a category's two sides, the one with fewer levels is listed and goes left. */
function describe(lanes: Lanes, levels: number[] | undefined, { bin, side }: Choice) {
  if (!levels) {
    const missing = isEmpty(sumsOfBin(lanes, 0)) ? MISSING.noneSeen : [MISSING.left, MISSING.right][side];
    return { operand: bin, missing, left: sumsBetween(lanes, side - 1, bin), chosen: [] };
  }
  const [before, last] = 2 * bin > levels.length ? [bin, levels.length] : [0, bin];
  const chosen = levels.slice(before, last);
  const missing = chosen.includes(0) ? MISSING.left : levels.includes(0) ? MISSING.right : MISSING.noneSeen;
  return { operand: chosen.length, missing, left: sumsBetween(lanes, before, last), chosen };
}

/** Takes the jobs of `findSplits`, each with its own score, and gives them all one split. */
export function findSharedSplit(histograms: Histograms, searches: Searches, limits: SplitLimits): void {
  const featureCount = histograms.features.length / FEATURE.size;
  const scans = Array.from(
    { length: searches.jobs.length / SPLIT_JOB.size },
    (_, node) => new NodeScan(searches, node, featureCount, limits),
  );
  for (const scan of scans) completeSlot(histograms, scan);
  let best: (Shared & Choice) | undefined;
  for (let feature = 0; feature < featureCount && scans.length > 0; feature++) {
    const lanes = scans.map((scan) => lanesOf(histograms, scan, feature));
    const shared = lanes[0].categories > 0 ? orderLevels(lanes, scans, limits.lambda) : { lanes };
    const choice = choose(shared, scans, limits);
    if (choice.gain > (best?.gain ?? 0)) best = { ...shared, ...choice };
  }
  for (const [node, lanes] of best?.lanes.entries() ?? []) {
    const { levels, bin, side } = best as Shared & Choice;
    const score = scoreOf(scans[node], lanes, bin, side);
    if (!(score > 0)) continue;
    const { operand, missing, left, chosen } = describe(lanes, levels, best as Choice);
    searches.splits.set(
      [score, lanes.feature, operand, 0, missing, left.hessian, left.gradient, left.count],
      node * SPLIT.size,
    );
    searches.chosen.set(chosen, node * limits.maxChosen);
  }
}
