import type { Scales } from "../kernels/layouts.ts";
import { boundedValue, type SplitLimits, type Sums, scoreAt, shrink } from "../kernels/split-score.ts";
import type { GrowingNode } from "./node.ts";
import { TRUSTED_LEVELS, type TreeRules } from "./rules.ts";

/** A gain this small beside the node's own score is rounding error. */
const RELATIVE_GAIN_FLOOR = 1e-12;

/** The regularised gain and leaf value of the XGBoost paper, for sums that were rounded at some scales. */
export class Penalties {
  readonly limits: SplitLimits;
  readonly #scales: Scales;
  readonly #gamma: number;

  constructor({ settings, directions, maxChosen }: TreeRules, scales: Scales, gamma = settings.gamma) {
    this.#scales = scales;
    this.#gamma = ((gamma * scales.gradient) / scales.hessian) * scales.gradient;
    this.limits = {
      lambda: Math.min(settings.lambda * scales.hessian, 1e150),
      alpha: Math.min(settings.alpha * scales.gradient, 1e150),
      // One unit at least, so that no child is empty.
      minHessian: Math.max(1, settings.minChildWeight * scales.hessian),
      minRows: settings.minLeafRows > 1 ? settings.minLeafRows : 0,
      noise: 0,
      oneHotLevels: settings.oneHotLevels,
      trustedLevels: TRUSTED_LEVELS,
      maxChosen,
      bounded: settings.maxDeltaStep > 0 || directions.length > 0,
      randomized: settings.extraTrees,
      directions,
    };
  }

  /** Twice the loss that the best constant within its bounds removes from a node's rows. */
  score(node: GrowingNode): number {
    const { gradient, hessian } = node.sums;
    const { alpha, lambda, bounded } = this.limits;
    if (!(hessian > 0)) return 0;
    if (bounded) return scoreAt(gradient, hessian + lambda, alpha, this.#value(node));
    const shrunk = shrink(gradient, alpha);
    return (shrunk * shrunk) / (hessian + lambda);
  }

  /** Whether a split with this gain is worth making in a node with this score. */
  accepts(gain: number, score: number): boolean {
    return gain > this.#gamma && gain > Math.abs(score) * RELATIVE_GAIN_FLOOR;
  }

  /** Whether these rows are enough for two children. */
  allowsTwo({ hessian, count }: Sums): boolean {
    return hessian >= 2 * this.limits.minHessian && count >= 2 * this.limits.minRows;
  }

  /** The best constant within a node's bounds, in the score's units. */
  leafValue(node: GrowingNode): number {
    const value =
      node.sums.hessian > 0 ? (this.#value(node) * this.#scales.hessian) / this.#scales.gradient : 0;
    return Math.min(Math.max(value, node.lower), node.upper) + 0;
  }

  /** A leaf value in quantised units. */
  quantizedValue(value: number): number {
    return (value * this.#scales.gradient) / this.#scales.hessian;
  }

  /** A gain in the loss's own units. */
  realGain(gain: number): number {
    return ((gain / this.#scales.gradient) * this.#scales.hessian) / this.#scales.gradient;
  }

  #value({ sums, lower, upper }: GrowingNode): number {
    const { alpha, lambda } = this.limits;
    return boundedValue(
      sums.gradient,
      sums.hessian + lambda,
      alpha,
      this.quantizedValue(lower),
      this.quantizedValue(upper),
    );
  }
}
