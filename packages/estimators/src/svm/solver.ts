// Sequential minimal optimisation, with the second-order choice of pairs (Fan, Chen and Lin, 2005).

import type { Engine, Steps } from "../core.ts";
import type { KernelRows } from "./kernel.ts";

/** A decision is the sum of each row's factor times its kernel with the new row, plus the intercept. */
export interface Machine {
  factors: Float64Array;
  intercept: number;
  converged: boolean;
}

/** The curvature that stands in for one of 0 or less. */
const LEAST_CURVATURE = 1e-12;

/** The state of the dual problem. A row's factor lies between 0 and its bound, which is negative for the second class. */
class Dual {
  readonly factors: Float64Array;
  /** Each row's label, less its decision so far. */
  readonly slopes: Float64Array;
  /** 0 if a row's factor can rise, or fall, and otherwise infinite. Adding these spares the loops a branch. */
  readonly topped: Float64Array;
  readonly floored: Float64Array;
  readonly bounds: Float64Array;
  /** The row that gains most by rising, and the least slope of those that can fall. */
  riser: number;
  least = -1;

  constructor(bounds: Float64Array) {
    this.bounds = bounds;
    this.factors = new Float64Array(bounds.length);
    this.slopes = bounds.map(Math.sign);
    this.topped = bounds.map((bound) => (bound > 0 ? 0 : Infinity));
    this.floored = bounds.map((bound) => (bound < 0 ? 0 : Infinity));
    this.riser = bounds.findLastIndex((bound) => bound > 0);
  }

  /** The row whose fall, against the riser's rise, gains most. */
  faller(own: Float64Array, diagonal: Float64Array): number {
    const { slopes, floored, riser } = this;
    const [top, base] = [slopes[riser], diagonal[riser]];
    let [best, most] = [-1, 0];
    for (let row = 0; row < slopes.length; row++) {
      const gap = top - slopes[row] - floored[row];
      const curvature = base + diagonal[row] - 2 * own[row];
      const gain = gap * Math.abs(gap);
      if (gain < most * curvature && curvature > 0) continue;
      if (gap <= 0) continue;
      const ratio = gain / Math.max(curvature, LEAST_CURVATURE);
      if (ratio >= most) [best, most] = [row, ratio];
    }
    return best;
  }

  /** Moves a pair by as much of `wanted` as their bounds allow. */
  move(faller: number, wanted: number, rising: Float64Array, falling: Float64Array): void {
    const { factors, slopes, topped, floored, bounds, riser } = this;
    const [ceiling, floor] = [Math.max(0, bounds[riser]), Math.min(0, bounds[faller])];
    const step = Math.min(wanted, ceiling - factors[riser], factors[faller] - floor);
    factors[riser] = step === ceiling - factors[riser] ? ceiling : factors[riser] + step;
    factors[faller] = step === factors[faller] - floor ? floor : factors[faller] - step;
    for (const row of [riser, faller]) {
      topped[row] = factors[row] < Math.max(0, bounds[row]) ? 0 : Infinity;
      floored[row] = factors[row] > Math.min(0, bounds[row]) ? 0 : Infinity;
    }
    let best = riser;
    let most = -Infinity;
    let least = Infinity;
    for (let row = 0; row < slopes.length; row++) {
      const slope = slopes[row] - step * (rising[row] - falling[row]);
      slopes[row] = slope;
      if (slope + floored[row] < least) least = slope;
      if (slope - topped[row] < most || topped[row] > 0) continue;
      best = row;
      most = slope;
    }
    this.riser = best;
    this.least = least;
  }

  /** The mean slope of the rows on the margin, or with none the middle of the range that is left. */
  intercept(): number {
    const free = this.slopes.filter((_, row) => this.topped[row] + this.floored[row] === 0);
    return free.length > 0
      ? free.reduce((sum, slope) => sum + slope) / free.length
      : (this.slopes[this.riser] + this.least) / 2;
  }
}

/** Finds the widest margin between the rows with positive `bounds` and those with negative ones. */
export function* solveMachine(
  engine: Engine,
  kernel: KernelRows,
  bounds: Float64Array,
  tolerance: number,
  maxIterations: number,
): Steps<Machine> {
  const dual = new Dual(bounds);
  const { slopes, factors } = dual;
  const { diagonal } = kernel;
  for (let iteration = 0; ; iteration++) {
    const { riser, least } = dual;
    const rising = kernel.of(riser);
    const faller = slopes[riser] - least < tolerance ? -1 : dual.faller(rising, diagonal);
    if (faller < 0 || iteration === maxIterations)
      return { factors, intercept: dual.intercept(), converged: faller < 0 };
    const curvature = Math.max(diagonal[riser] + diagonal[faller] - 2 * rising[faller], LEAST_CURVATURE);
    dual.move(faller, (slopes[riser] - slopes[faller]) / curvature, rising, kernel.of(faller));
    if (iteration % 16 === 0) yield* engine.pause();
  }
}
