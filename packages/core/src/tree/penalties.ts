import type { Scales } from "../kernels/layouts.ts";
import { type SplitLimits, type Sums, shrink } from "../kernels/splits.ts";
import type { Settings } from "../options/settings.ts";

/** The most categories that a split lists. Longer lists mostly fit noise. */
export const MAX_CHOSEN = 64;

/** A gain this small beside the node's own score is rounding error. */
const RELATIVE_GAIN_FLOOR = 1e-12;

/** The regularised gain and leaf value of the XGBoost paper, for sums that were rounded at some scales. */
export class Penalties {
  readonly limits: SplitLimits;
  readonly #scales: Scales;
  readonly #gamma: number;

  constructor(settings: Settings, scales: Scales) {
    this.#scales = scales;
    this.#gamma = ((settings.gamma * scales.gradient) / scales.hessian) * scales.gradient;
    this.limits = {
      lambda: settings.lambda * scales.hessian,
      alpha: settings.alpha * scales.gradient,
      // One unit at least, so that no child is empty.
      minHessian: Math.max(1, settings.minChildWeight * scales.hessian),
      minRows: settings.minLeafRows > 1 ? settings.minLeafRows : 0,
      oneHotLevels: settings.oneHotLevels,
      maxChosen: MAX_CHOSEN,
    };
  }

  /** Twice the loss that the best constant removes from these rows. */
  score({ gradient, hessian }: Sums): number {
    const shrunk = shrink(gradient, this.limits.alpha);
    return hessian > 0 ? (shrunk * shrunk) / (hessian + this.limits.lambda) : 0;
  }

  /** Whether a split with this gain is worth making in a node with this score. */
  accepts(gain: number, score: number): boolean {
    return gain > this.#gamma && gain > score * RELATIVE_GAIN_FLOOR;
  }

  /** Whether these rows are enough for two children. */
  allowsTwo({ hessian, count }: Sums): boolean {
    return hessian >= 2 * this.limits.minHessian && count >= 2 * this.limits.minRows;
  }

  /** The best constant for these rows, in the target's units. */
  leafValue({ gradient, hessian }: Sums): number {
    const value = hessian > 0 ? -shrink(gradient, this.limits.alpha) / (hessian + this.limits.lambda) : 0;
    return (value * this.#scales.hessian) / this.#scales.gradient + 0;
  }

  /** A gain in the loss's own units. */
  realGain(gain: number): number {
    return ((gain / this.#scales.gradient) * this.#scales.hessian) / this.#scales.gradient;
  }
}
