import { FEATURE, type Histograms, paddedBins } from "./layouts.ts";

/** The sums of some rows, in quantised units. `count` is 0 if the histograms have no such lane. */
export interface Sums {
  hessian: number;
  gradient: number;
  count: number;
}

/** What a split must respect, in quantised units. */
export interface SplitLimits {
  lambda: number;
  alpha: number;
  minHessian: number;
  minRows: number;
  /** With at most this many categories in a node, each is tried against the rest. */
  oneHotLevels: number;
  /** The most categories that a split may list. */
  maxChosen: number;
}

/** The fields of a split job. A `sibling` of 0 or more is a slot to subtract from `slot` first. */
export const SPLIT_JOB = { slot: 0, sibling: 1, hessian: 2, gradient: 3, count: 4, size: 5 } as const;

/**
 * The fields of a result, which are all 0 if no split is allowed. `operand` is the last bin that goes left,
 * or how many bins are listed in `chosen`. The sums are those of the left side.
 */
export const SPLIT = {
  score: 0,
  feature: 1,
  operand: 2,
  missing: 3,
  hessian: 4,
  gradient: 5,
  count: 6,
  size: 7,
} as const;

/** Where a split sends missing values. */
export const MISSING = { noneSeen: 0, left: 1, right: 2 } as const;

interface Candidate extends Sums {
  score: number;
  feature: number;
  operand: number;
  missing: number;
  chosen: number[];
}

/** One feature's running sums in one node. */
interface Lanes {
  feature: number;
  sums: Float64Array;
  start: number;
  bins: number;
  counted: boolean;
}

/**
 * Finds each job's split with the highest `left² / (hessian + lambda) + right² / (hessian + lambda)`. Ties go
 * to the lower feature, then the lower bin, then missing values on the left. `allowed` has a flag for each
 * job and feature, or is empty.
 */
export function findSplits(
  histograms: Histograms,
  jobs: Float64Array,
  allowed: Uint8Array,
  limits: SplitLimits,
  splits: Float64Array,
  chosen: Uint16Array,
): void {
  const { sums, features, slotSize } = histograms;
  const featureCount = features.length / FEATURE.size;
  for (let node = 0; node < jobs.length / SPLIT_JOB.size; node++) {
    const [slot, sibling, hessian, gradient, count] = jobs.subarray(node * SPLIT_JOB.size);
    if (sibling >= 0) subtract(sums, (slot * slotSize) >>> 0, (sibling * slotSize) >>> 0, slotSize);
    const total = { hessian, gradient, count };
    const best: Candidate = {
      score: 0,
      feature: 0,
      operand: 0,
      missing: 0,
      hessian: 0,
      gradient: 0,
      count: 0,
      chosen: [],
    };
    for (let feature = 0; feature < featureCount; feature++) {
      if (allowed.length > 0 && !allowed[node * featureCount + feature]) continue;
      const record = feature * FEATURE.size;
      const start = (slot * slotSize + features[record + FEATURE.offset] * histograms.lanes) >>> 0;
      const lanes = {
        feature,
        sums,
        start,
        bins: paddedBins(features[record + FEATURE.bins]),
        counted: histograms.lanes === 3,
      };
      (features[record + FEATURE.categorical] ? searchCategories : searchThresholds)(
        lanes,
        total,
        limits,
        best,
      );
    }
    splits.set(
      [best.score, best.feature, best.operand, best.missing, best.hessian, best.gradient, best.count],
      node * SPLIT.size,
    );
    chosen.set(best.chosen, node * limits.maxChosen);
  }
}

/** A sum of gradients after L1 regularisation has pulled it towards zero. */
export function shrink(gradient: number, alpha: number): number {
  if (alpha === 0) return gradient;
  return gradient > alpha ? gradient - alpha : gradient < -alpha ? gradient + alpha : 0;
}

function subtract(sums: Float64Array, target: number, source: number, size: number): void {
  for (let at = 0; at < size; at++) sums[target + at] -= sums[source + at];
}

function splitScore(
  hessian: number,
  gradient: number,
  count: number,
  total: Sums,
  limits: SplitLimits,
): number {
  const rightHessian = total.hessian - hessian;
  if (hessian < limits.minHessian || rightHessian < limits.minHessian) return 0;
  if (limits.minRows > 0 && (count < limits.minRows || total.count - count < limits.minRows)) return 0;
  const left = shrink(gradient, limits.alpha);
  const right = shrink(total.gradient - gradient, limits.alpha);
  const leftDivisor = hessian + limits.lambda;
  const rightDivisor = rightHessian + limits.lambda;
  return (left * left * rightDivisor + right * right * leftDivisor) / (leftDivisor * rightDivisor);
}

function sumsOfBin({ sums, start, bins, counted }: Lanes, bin: number): Sums {
  const own = (at: number) => (bin === 0 ? sums[at] : sums[at] - sums[at - 1]);
  const at = start + bin;
  return { hessian: own(at), gradient: own(at + bins), count: counted ? own(at + 2 * bins) : 0 };
}

function isEmpty({ hessian, gradient, count }: Sums): boolean {
  return hessian === 0 && gradient === 0 && count === 0;
}

function searchThresholds(lanes: Lanes, total: Sums, limits: SplitLimits, best: Candidate): void {
  const { feature, sums, start, bins, counted } = lanes;
  const absent = sumsOfBin(lanes, 0);
  const sides = isEmpty(absent) ? 1 : 2;
  for (let bin = 0; bin < bins; bin++) {
    // The running sums start with the missing bin; taking it out sends missing values right.
    for (let side = 0; side < sides; side++) {
      const hessian = sums[start + bin] - side * absent.hessian;
      const gradient = sums[start + bins + bin] - side * absent.gradient;
      const count = counted ? sums[start + 2 * bins + bin] - side * absent.count : 0;
      const score = splitScore(hessian, gradient, count, total, limits);
      if (!(score > best.score)) continue;
      best.score = score;
      best.feature = feature;
      best.operand = bin;
      best.missing = sides === 1 ? MISSING.noneSeen : side === 0 ? MISSING.left : MISSING.right;
      best.hessian = hessian;
      best.gradient = gradient;
      best.count = count;
      if (best.chosen.length > 0) best.chosen = [];
    }
  }
}

// Missing is a category like the others. The best partition is a prefix of the categories sorted by
// leaf value, and the side with fewer of them is listed.
function searchCategories(lanes: Lanes, total: Sums, limits: SplitLimits, best: Candidate): void {
  const levels: { bin: number; order: number; own: Sums }[] = [];
  for (let bin = 0; bin < lanes.bins; bin++) {
    const own = sumsOfBin(lanes, bin);
    if (own.hessian > 0) levels.push({ bin, order: own.gradient / (own.hessian + limits.lambda), own });
  }
  const consider = (left: Sums, first: number, operand: number) => {
    const score = splitScore(left.hessian, left.gradient, left.count, total, limits);
    if (!(score > best.score)) return;
    const chosen = levels.slice(first, first + operand).map((level) => level.bin);
    const unlisted = isEmpty(sumsOfBin(lanes, 0)) ? MISSING.noneSeen : MISSING.right;
    Object.assign(best, left, { score, feature: lanes.feature, operand, chosen });
    best.missing = chosen.includes(0) ? MISSING.left : unlisted;
  };
  if (levels.length <= limits.oneHotLevels) {
    for (let at = 0; at < levels.length; at++) consider(levels[at].own, at, 1);
    return;
  }
  levels.sort((a, b) => a.order - b.order || a.bin - b.bin);
  for (const fromTop of [false, true]) {
    const left = { hessian: 0, gradient: 0, count: 0 };
    for (let count = 1; count <= Math.min(limits.maxChosen, levels.length >>> 1); count++) {
      const { own } = levels[fromTop ? levels.length - count : count - 1];
      left.hessian += own.hessian;
      left.gradient += own.gradient;
      left.count += own.count;
      consider(left, fromTop ? levels.length - count : 0, count);
    }
  }
}
