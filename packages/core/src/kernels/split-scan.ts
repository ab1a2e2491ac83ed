// The search of one feature's running sums in one node, wherever those came from.

import { randomShare } from "../numeric/random.ts";
import { countAtMost } from "../numeric/sorted.ts";
import { type Judge, type SplitLimits, type Sums, splitScore } from "./split-score.ts";

/**
 * The fields of a split job. The kernel says what `first` and `second` locate. Then come the node's sums,
 * the bounds on its leaves' values, its own score and its random key.
 */
export const SPLIT_JOB = {
  first: 0,
  second: 1,
  hessian: 2,
  gradient: 3,
  count: 4,
  lower: 5,
  upper: 6,
  score: 7,
  key: 8,
  size: 9,
} as const;

/**
 * The fields of a result, which are all 0 if no split is allowed. `operand` is the last bin that goes left,
 * or how many bins are listed in `chosen`. A search of entries sets `next`, the first bin that goes right.
 * The sums are those of the left side.
 */
export const SPLIT = {
  score: 0,
  feature: 1,
  operand: 2,
  next: 3,
  missing: 4,
  hessian: 5,
  gradient: 6,
  count: 7,
  size: 8,
} as const;

/** Where a split sends missing values. */
export const MISSING = { noneSeen: 0, left: 1, right: 2 } as const;

/** The nodes to search, and where their results go. */
export interface Searches {
  jobs: Float64Array;
  /** A flag for each job and feature, or empty. */
  allowed: Uint8Array;
  splits: Float64Array;
  /** `maxChosen` places for each job. */
  chosen: Uint16Array;
}

/** One feature's running sums in one node. Each lane starts `stride` after the last. */
export interface Lanes {
  feature: number;
  /** The levels of a category, in all nodes, or 0 for a number. */
  categories: number;
  sums: Float64Array;
  start: number;
  stride: number;
  bins: number;
  counted: boolean;
  /** The feature's own number for each bin, if some of its bins are left out. */
  numbers?: Uint32Array;
}

/** The sums of one bin. */
export function sumsOfBin({ sums, start, stride, counted }: Lanes, bin: number): Sums {
  const own = (at: number) => (bin === 0 ? sums[at] : sums[at] - sums[at - 1]);
  const at = start + bin;
  return { hessian: own(at), gradient: own(at + stride), count: counted ? own(at + 2 * stride) : 0 };
}

/** Whether sums stand for no rows. */
export function isEmpty({ hessian, gradient, count }: Sums): boolean {
  return hessian === 0 && gradient === 0 && count === 0;
}

/**
 * Finds one job's split with the highest score, among the features that it is shown in rising order. Ties
 * go to the lower feature, then the lower bin, then missing values on the left.
 */
export class NodeScan {
  readonly first: number;
  readonly second: number;
  readonly total: Sums;
  readonly judge: Judge;
  readonly #key: number;
  readonly #limits: SplitLimits;
  readonly #allowed: Uint8Array;
  readonly #best: Float64Array;
  readonly #chosenOut: Uint16Array;
  #chosen: number[] = [];

  constructor(searches: Searches, node: number, featureCount: number, limits: SplitLimits) {
    const [first, second, hessian, gradient, count, lower, upper, score, key] = searches.jobs.subarray(
      node * SPLIT_JOB.size,
    );
    this.first = first;
    this.second = second;
    this.total = { hessian, gradient, count };
    this.judge = { total: this.total, lower, upper, score, limits };
    this.#key = key;
    this.#limits = limits;
    this.#allowed = searches.allowed.subarray(node * featureCount, (node + 1) * featureCount);
    this.#best = searches.splits.subarray(node * SPLIT.size, (node + 1) * SPLIT.size).fill(0);
    this.#chosenOut = searches.chosen.subarray(node * limits.maxChosen);
  }

  /** Whether the job may split on a feature. */
  allows(feature: number): boolean {
    return this.#allowed.length === 0 || this.#allowed[feature] !== 0;
  }

  /** Tries a feature. */
  search(lanes: Lanes): void {
    if (lanes.categories > 0) this.#searchCategories(lanes);
    else this.#searchThresholds(lanes);
  }

  /** Completes the result. */
  finish(): void {
    this.#chosenOut.set(this.#chosen);
  }

  /** A share from 0 to 1 that is drawn for this node and feature. */
  drawShare({ feature }: Lanes): number {
    return randomShare(this.#key, feature);
  }

  /** The bin in which a random share of the present hessian is reached, or the one before if it is the last. */
  #drawBin(lanes: Lanes): number {
    const running = lanes.sums.subarray(lanes.start, lanes.start + lanes.bins);
    const all = running[lanes.bins - 1];
    const bin = countAtMost(running, running[0] + this.drawShare(lanes) * (all - running[0]));
    if (running[bin] < all) return bin;
    const last = running.indexOf(all);
    return last === 0 ? 0 : running.indexOf(running[last - 1]);
  }

  #searchThresholds(lanes: Lanes): void {
    const { feature, sums, start, stride, counted, numbers } = lanes;
    const { directions, randomized } = this.#limits;
    const judge = this.judge;
    const best = this.#best;
    const direction = directions.length === 0 ? 0 : directions[feature];
    const absent = sumsOfBin(lanes, 0);
    const sides = isEmpty(absent) ? 1 : 2;
    const first = randomized ? this.#drawBin(lanes) : 0;
    const end = randomized ? first + 1 : lanes.bins - 1;
    for (let bin = first; bin < end; bin++) {
      // The running sums start with the missing bin; taking it out sends missing values right.
      for (let side = 0; side < sides; side++) {
        const hessian = sums[start + bin] - side * absent.hessian;
        const gradient = sums[start + stride + bin] - side * absent.gradient;
        const count = counted ? sums[start + 2 * stride + bin] - side * absent.count : 0;
        // Missing values are neither below nor above the others.
        const score = splitScore(hessian, gradient, count, judge, bin === 0 ? 0 : direction);
        if (!(score > best[SPLIT.score])) continue;
        best[SPLIT.score] = score;
        best[SPLIT.feature] = feature;
        best[SPLIT.operand] = numbers ? numbers[bin] : bin;
        best[SPLIT.next] = numbers ? numbers[bin + 1] : 0;
        best[SPLIT.missing] = sides === 1 ? MISSING.noneSeen : side === 0 ? MISSING.left : MISSING.right;
        best[SPLIT.hessian] = hessian;
        best[SPLIT.gradient] = gradient;
        best[SPLIT.count] = count;
        if (this.#chosen.length > 0) this.#chosen = [];
      }
    }
  }

  /**
   * The hessian at which a level's own mean and the node's deserve equal trust. Infinite if the levels
   * differ no more than noise would make them.
   */
  #estimatePrior(levels: { own: Sums }[]): number {
    const { noise } = this.#limits;
    const mean = this.total.gradient / this.total.hessian;
    let excess = noise - noise * levels.length;
    for (const { own } of levels) {
      const deviation = own.gradient - own.hessian * mean;
      excess += (deviation * deviation) / own.hessian;
    }
    // Noise alone gives an excess whose standard deviation is this root.
    return excess > 2.5 * noise * Math.sqrt(2 * levels.length)
      ? (noise * this.total.hessian) / excess
      : Infinity;
  }

  // Missing is a category like the others. The best partition is a prefix of the categories sorted by
  // leaf value, and the side with fewer of them is listed. With a prior, a partition is scored on the
  // gradients that its levels are expected to have on new rows.
  #searchCategories(lanes: Lanes): void {
    const { oneHotLevels, trustedLevels, noise, lambda, maxChosen, randomized } = this.#limits;
    const levels: { bin: number; order: number; own: Sums }[] = [];
    for (let bin = 0; bin < lanes.bins; bin++) {
      const own = sumsOfBin(lanes, bin);
      if (own.hessian > 0) levels.push({ bin, order: 0, own });
    }
    const oneHot = levels.length <= oneHotLevels;
    const prior =
      oneHot || noise === 0 || lanes.categories <= trustedLevels ? 0 : this.#estimatePrior(levels);
    if (prior === Infinity) return;
    const mean = prior === 0 ? 0 : this.total.gradient / this.total.hessian;
    for (const level of levels)
      level.order = (level.own.gradient - level.own.hessian * mean) / (level.own.hessian + (prior || lambda));
    const reach = oneHot ? levels.length : Math.min(maxChosen, levels.length >>> 1);
    const candidates = oneHot ? reach : 2 * reach;
    const drawn = Math.floor(this.drawShare(lanes) * candidates);
    if (!oneHot) levels.sort((a, b) => a.order - b.order || a.bin - b.bin);

    let [hessian, gradient, rows, trusted] = [0, 0, 0, 0];
    let bestFirst = -1;
    for (let candidate = 0; candidate < candidates; candidate++) {
      const fromTop = candidate >= reach;
      const count = oneHot ? 1 : candidate + 1 - (fromTop ? reach : 0);
      const at = fromTop ? levels.length - count : candidate;
      if (count === 1) hessian = gradient = rows = trusted = 0;
      const { own, order } = levels[at];
      hessian += own.hessian;
      gradient += own.gradient;
      rows += own.count;
      trusted += prior === 0 ? own.gradient : own.hessian * (mean + order);
      if (randomized && candidate !== drawn) continue;
      const score = splitScore(hessian, trusted, rows, this.judge, 0);
      if (!(score > this.#best[SPLIT.score])) continue;
      this.#best.set([score, lanes.feature, count, 0, 0, hessian, gradient, rows]);
      bestFirst = oneHot || fromTop ? at : 0;
    }
    if (bestFirst < 0) return;
    this.#chosen = levels
      .slice(bestFirst, bestFirst + this.#best[SPLIT.operand])
      .map(({ bin }) => lanes.numbers?.[bin] ?? bin);
    const unlisted = isEmpty(sumsOfBin(lanes, 0)) ? MISSING.noneSeen : MISSING.right;
    this.#best[SPLIT.missing] = this.#chosen.includes(0) ? MISSING.left : unlisted;
  }
}
