// Exponential smoothing in its error-correction form. The first level and trend come from a pass backwards, so only the rates are searched.

import { portableLog, tabulate } from "../core.ts";
import { leastOf, lineOf, meanOf } from "../numbers.ts";
import { adjust, type Pattern, restore } from "./decompose.ts";

/** How quickly the level, the trend and the season follow the errors, and how much of the trend each step keeps. With `phi` 0 there is none. */
export interface Rates {
  alpha: number;
  beta: number;
  gamma: number;
  phi: number;
}

/** A series that is ready to be smoothed with any rates. */
export class Smoother {
  readonly #y: Float64Array;
  readonly #adjusted: Float64Array;
  readonly #pattern: Pattern;
  readonly #line: number[];
  readonly #mean: number;
  readonly #isPositive: boolean;
  /** The state after the last run. */
  readonly #indices: Float64Array;
  #level = 0;
  #trend = 0;

  constructor(y: Float64Array, pattern: Pattern) {
    this.#y = y;
    this.#pattern = pattern;
    this.#adjusted = adjust(y, pattern);
    this.#line = lineOf(this.#adjusted);
    this.#mean = meanOf(this.#adjusted);
    this.#isPositive = leastOf(y) > 0;
    this.#indices = pattern.indices.slice();
  }

  /** Runs through the series. It gives twice the negative log likelihood, with errors that add or multiply, whichever is likelier. */
  run(rates: Rates): number {
    const { alpha, beta, gamma, phi } = rates;
    const y = this.#y;
    const indices = this.#indices;
    const multiplies = this.#pattern.multiplies;
    const shrink = 1 / this.#mean;
    indices.set(this.#pattern.indices);
    this.#start(rates);
    let level = this.#level;
    let trend = this.#trend;
    let squares = 0;
    let shares = 0;
    let product = 1;
    let logs = 0;
    for (let at = 0, slot = 0; at < y.length; at++, slot = slot + 1 === indices.length ? 0 : slot + 1) {
      const expected = level + phi * trend;
      const fitted = multiplies ? expected * indices[slot] : expected + indices[slot];
      const error = y[at] - fitted;
      const change = multiplies ? error * (1 / indices[slot]) : error;
      level = expected + alpha * change;
      trend = phi * trend + beta * change;
      indices[slot] += gamma * (multiplies ? error / expected : error);
      squares += error * error;
      const share = error / fitted;
      shares += share * share;
      product *= fitted > 0 ? fitted * shrink : NaN;
      if (product < 1e-100 || product > 1e100) {
        logs += portableLog(product);
        product = 1;
      }
    }
    this.#level = level;
    this.#trend = trend;
    const deviance = (sum: number) => y.length * portableLog(Math.min(1e300, sum + 1e-300));
    if (!this.#isPositive || Number.isNaN(product)) return multiplies ? NaN : deviance(squares);
    return Math.min(
      deviance(squares),
      deviance(shares) + 2 * (logs + portableLog(product) + y.length * portableLog(this.#mean)),
    );
  }

  /** The steps after the series. */
  forecast(rates: Rates, horizon: number): Float64Array {
    this.run(rates);
    let [level, trend] = [this.#level, this.#trend];
    return tabulate(horizon, (step) => {
      trend *= rates.phi;
      level += trend;
      return restore(level, this.#y.length + step, { ...this.#pattern, indices: this.#indices });
    });
  }

  /** Sets the state before the first value. Rates of 0 leave it on the least-squares line. */
  #start({ alpha, beta, phi }: Rates): void {
    const values = this.#adjusted;
    const [first, slope] = this.#line;
    let level = phi > 0 ? first + slope * values.length : this.#mean;
    let trend = phi > 0 ? -slope : 0;
    for (let at = values.length - 1; at >= 0; at--) {
      const error = values[at] - level - trend;
      level += trend + alpha * error;
      trend += beta * error;
    }
    this.#level = level + trend;
    this.#trend = -trend;
  }
}
