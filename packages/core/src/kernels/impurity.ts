// How good one feature's best cut of a node is, by the impurity that it leaves.

import { portableLog } from "../numeric/portable-math.ts";

/** The kinds of impurity. The last two are for classes. */
export const CRITERION = { squared: 0, poisson: 1, gini: 2, entropy: 3 } as const;

/** What a search may do. */
export interface CutLimits {
  criterion: number;
  /** The classes, or 1. */
  lanes: number;
  minRows: number;
  /** A node that is no more impure than this is not split. */
  leastImpurity: number;
  /** How many features are drawn. */
  drawn: number;
  /** Whether each offers one threshold, at random between its least and greatest value. */
  randomized: boolean;
}

function timesLog(value: number): number {
  return value * portableLog(Math.max(value, 1e-300));
}

/** Some of a node's rows. The more their `score`, the less their impurity times their weight. */
export class Side {
  weight = 0;
  rows = 0;
  /** The weight of each class, or the sum of the weighted targets. */
  readonly lanes: Float64Array;
  #sum = 0;
  readonly #terms: Float64Array;
  readonly #criterion: number;

  constructor({ criterion, lanes }: CutLimits) {
    this.#criterion = criterion;
    this.lanes = new Float64Array(lanes);
    this.#terms = new Float64Array(lanes);
  }

  clear(): this {
    this.weight = this.rows = this.#sum = 0;
    this.lanes.fill(0);
    this.#terms.fill(0);
    return this;
  }

  /** `value` is a class, or a target times its weight. */
  add(weight: number, value: number, rows: number): void {
    const { lanes } = this;
    this.weight += weight;
    this.rows += rows;
    if (this.#criterion < CRITERION.gini) lanes[0] += value;
    else if (this.#criterion === CRITERION.gini) {
      this.#sum += weight * (2 * lanes[value] + weight);
      lanes[value] += weight;
    } else {
      lanes[value] += weight;
      const term = timesLog(lanes[value]);
      this.#sum += term - this.#terms[value];
      this.#terms[value] = term;
    }
  }

  score(): number {
    const { weight } = this;
    const sum = this.lanes[0];
    if (this.#criterion === CRITERION.squared) return (sum * sum) / weight;
    if (this.#criterion === CRITERION.poisson) return sum > 0 ? weight * timesLog(sum / weight) : -Infinity;
    return this.#criterion === CRITERION.gini ? this.#sum / weight : this.#sum - timesLog(weight);
  }

  /** Its score, if it is large enough to be a leaf. */
  scoreWithin(minRows: number, minWeight: number): number {
    return this.rows >= minRows && this.weight >= minWeight ? this.score() : -Infinity;
  }
}
