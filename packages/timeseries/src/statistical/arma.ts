// A stationary seasonal ARMA process, fitted by conditional least squares.

import { addScaled, Cholesky, dot } from "../core.ts";

/** The orders: autoregressive and moving-average, and then the same for seasons. */
export type Orders = [p: number, q: number, seasonalP: number, seasonalQ: number];

/** Any numbers are valid `parameters`: they stand for partial autocorrelations. */
export interface Arma {
  orders: Orders;
  season: number;
  parameters: number[];
}

const [MOST_TURNS, LEAST_GAIN, NUDGE] = [30, 2e-4, 1e-5];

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

/** Takes from each value some multiples of earlier ones, in place. */
function applyLags(values: Float64Array, factors: number[], stride: number): void {
  for (let at = values.length - 1; at >= stride; at--) {
    let sum = values[at];
    for (let term = 0, from = at - stride; term < factors.length && from >= 0; term++, from -= stride)
      sum -= factors[term] * values[from];
    values[at] = sum;
  }
}

/** The reverse. */
function undoLags(values: Float64Array, factors: number[], stride: number): void {
  for (let at = stride; at < values.length; at++) {
    let sum = values[at];
    for (let term = 0, from = at - stride; term < factors.length && from >= 0; term++, from -= stride)
      sum += factors[term] * values[from];
    values[at] = sum;
  }
}

/** Turns a process's values into its errors, or errors into values, in place. Before the first, all is 0. */
export function convert(
  { orders, season, parameters }: Arma,
  list: Float64Array,
  into: "errors" | "values",
): Float64Array {
  for (let part = 0, first = 0; part < 4; first += orders[part++]) {
    const change = (part % 2 === 0) === (into === "errors") ? applyLags : undoLags;
    if (orders[part] > 0)
      change(list, coefficientsOf(parameters.slice(first, first + orders[part])), part < 2 ? 1 : season);
  }
  return list;
}

/** Levenberg and Marquardt's method, from no correlation at all. */
export function fitArma(values: Float64Array, orders: Orders, season: number): Arma & { squares: number } {
  const count = orders.reduce((sum, order) => sum + order);
  const errorsAt = (parameters: number[], out: Float64Array) => {
    out.set(values);
    return convert({ orders, season, parameters }, out, "errors");
  };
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
