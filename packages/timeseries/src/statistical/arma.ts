// A stationary seasonal ARMA process, fitted by conditional least squares.

import { addScaled, Cholesky, dot } from "../core.ts";

/** The orders: autoregressive and moving-average, and then the same for seasons. */
export type Orders = [p: number, q: number, seasonalP: number, seasonalQ: number];

/** The lags of a polynomial, and the factor by which each adds to a prediction. */
interface Terms {
  lags: number[];
  factors: number[];
}

/** Any numbers are valid `parameters`: they stand for partial autocorrelations. */
export interface Arma {
  orders: Orders;
  season: number;
  parameters: number[];
}

const [MOST_TURNS, LEAST_GAIN, NUDGE] = [30, 1e-5, 1e-5];

/** Durbin and Levinson's recursion, which keeps the roots outside the unit circle. */
function coefficientsOf(parameters: number[]): number[] {
  let found: number[] = [];
  for (const parameter of parameters) {
    const [partial, before] = [(0.99 * parameter) / Math.sqrt(1 + parameter * parameter), found];
    found = before.map((own, at) => own - partial * before[before.length - 1 - at]);
    found.push(partial);
  }
  return found;
}

function termsOf(plain: number[], seasonal: number[], season: number): Terms {
  const [near, far] = [coefficientsOf(plain), coefficientsOf(seasonal)];
  const terms = { lags: near.map((_, at) => at + 1), factors: near.slice() };
  for (let turn = 0; turn < far.length; turn++) {
    for (let at = -1; at < near.length; at++) {
      terms.lags.push((turn + 1) * season + at + 1);
      terms.factors.push(at < 0 ? far[turn] : -far[turn] * near[at]);
    }
  }
  return terms;
}

function sumOver({ lags, factors }: Terms, values: Float64Array, at: number): number {
  let sum = 0;
  for (let term = 0; term < lags.length; term++)
    if (lags[term] <= at) sum += factors[term] * values[at - lags[term]];
  return sum;
}

/** Sets the errors of the first `known` values, and predicts the rest. Before the first, all is 0. */
export function filter(
  { orders: [p, q, seasonalP], season, parameters }: Arma,
  values: Float64Array,
  errors: Float64Array,
  known = values.length,
): Float64Array {
  const own = termsOf(parameters.slice(0, p), parameters.slice(p + q, p + q + seasonalP), season);
  const moving = termsOf(parameters.slice(p, p + q), parameters.slice(p + q + seasonalP), season);
  for (let at = 0; at < values.length; at++) {
    const predicted = sumOver(own, values, at) - sumOver(moving, errors, at);
    if (at < known) errors[at] = values[at] - predicted;
    else values[at] = predicted;
  }
  return errors;
}

/** Levenberg and Marquardt's method, from no correlation at all. */
export function fitArma(values: Float64Array, orders: Orders, season: number): Arma & { squares: number } {
  const count = orders.reduce((sum, order) => sum + order);
  const errorsAt = (parameters: number[], out: Float64Array) =>
    filter({ orders, season, parameters }, values, out);
  const room = new Float64Array((count + 2) * values.length);
  const [errors, tried, ...slopes] = Array.from({ length: count + 2 }, (_, at) =>
    room.subarray(at * values.length, (at + 1) * values.length),
  );
  let parameters = new Array<number>(count).fill(0);
  let squares = dot(errorsAt(parameters, errors), errors);
  for (
    let turn = 0, damping = 0.01, gain = 1;
    turn < MOST_TURNS && gain > LEAST_GAIN && count > 0 && squares > 0;
    turn++
  ) {
    for (const [at, slope] of slopes.entries())
      addScaled(errorsAt(parameters.with(at, parameters[at] + NUDGE), slope), -1, errors);
    const normal = new Float64Array(count * count).map((_, at) =>
      dot(slopes[at % count], slopes[Math.floor(at / count)]),
    );
    const right = Float64Array.from(slopes, (slope) => -NUDGE * dot(slope, errors));
    for (gain = 0; gain === 0 && damping < 1e3; damping *= gain > 0 ? 0.2 : 10) {
      const step = new Cholesky(normal, count, damping * squares * NUDGE * NUDGE).solve(right);
      const next = parameters.map((own, at) => own + step[at]);
      const sum = dot(errorsAt(next, tried), tried);
      if (!(sum < squares)) continue;
      [gain, squares, parameters] = [1 - sum / squares, sum, next];
      errors.set(tried);
    }
  }
  return { orders, season, parameters, squares };
}
