// Minimum-trace reconciliation (Wickramasuriya, Athanasopoulos and Hyndman, 2019). The covariance is never formed: it is a diagonal
// and a product of errors, so a step costs what they hold, for any number of series.

import { addScaled, dot, tabulate, total } from "../core.ts";
import type { Rehearsal } from "../forecasting/method.ts";
import { meanOf } from "../numbers.ts";
import { joinKey } from "../panel/series.ts";
import type { Hierarchy } from "./totals.ts";

/** The errors of some series, as a list with one for each series for every origin and step; and how far their correlations are shrunk. */
export interface Covariance {
  keys: string[];
  errors: Float64Array[];
  shrinkage: number;
}

const MOST = { lists: 200, iterations: 2000 };

/** Schäfer and Strimmer's estimate, from the products of the lists instead of those of the series. */
function shrinkageOf(errors: Float64Array[], variances: Float64Array): number {
  const lists = errors.map((own) => own.map((error, at) => error / Math.sqrt(variances[at]) || 0));
  const [count, varying] = [lists.length, variances.filter(Boolean).length];
  const products = total(lists.flatMap((one) => lists.map((other) => dot(one, other) * dot(one, other))));
  const correlations = products / (count * count) - varying;
  const fourths = total(
    lists.map(
      (own) => dot(own, own) * dot(own, own) - total(own.map((value) => value * value * value * value)),
    ),
  );
  const noise = (fourths / count - correlations) / (count - 1);
  return Math.min(1, Math.max(0.01, noise / correlations || 1));
}

function variancesOf(errors: Float64Array[], count: number): Float64Array {
  return tabulate(count, (at) => meanOf(errors.map((own) => own[at] * own[at])) || 0);
}

/** The covariance of some rehearsals' errors. */
export function measureCovariance(rehearsals: Rehearsal[], horizon: number): Covariance {
  const keys = rehearsals.at(-1)?.series.map(({ key }) => joinKey(key)) ?? [];
  const all = rehearsals.flatMap(({ series, actual, forecast }) => {
    const places = new Map(series.map(({ key }, at) => [joinKey(key), at * horizon]));
    return Array.from(
      { length: horizon },
      (_, step) => () =>
        Float64Array.from(
          keys,
          (key) => actual[(places.get(key) ?? NaN) + step] - forecast[(places.get(key) ?? NaN) + step] || 0,
        ),
    );
  });
  const errors = all.filter((_, at) => at % Math.ceil(all.length / MOST.lists) === 0).map((make) => make());
  return { keys, errors, shrinkage: shrinkageOf(errors, variancesOf(errors, keys.length)) };
}

/** What multiplies a vector by the covariance of a hierarchy's series, and that one's diagonal. A series with no errors is given the mean variance. */
function covarianceOf({ series }: Hierarchy, { keys, errors, shrinkage }: Covariance) {
  const places = new Map(keys.map((key, at) => [key, at]));
  const own = series.map(({ key }) => places.get(joinKey(key)) ?? -1);
  const lists = errors.map((list) => Float64Array.from(own, (at) => list[at] ?? 0));
  const measured = variancesOf(lists, series.length);
  const usual = meanOf(measured) || 1;
  const variances = measured.map((variance, at) => (own[at] < 0 ? usual : variance + 1e-9 * usual));
  const multiply = (vector: Float64Array) =>
    lists.reduce<Float64Array>(
      (sum, list) => addScaled(sum, ((1 - shrinkage) * dot(list, vector)) / lists.length, list),
      vector.map((value, at) => shrinkage * variances[at] * value),
    );
  return { variances, multiply };
}

/** Solves a symmetric system by conjugate gradients. */
function solve(
  multiply: (vector: Float64Array) => Float64Array,
  diagonal: Float64Array,
  right: Float64Array,
): Float64Array {
  const [solution, rest] = [new Float64Array(right.length), right.slice()];
  const scaled = () => rest.map((value, at) => value / diagonal[at]);
  let direction: Float64Array = scaled();
  for (
    let turn = 0, size = dot(rest, direction), least = 1e-20 * size;
    turn < MOST.iterations && size > least;
    turn++
  ) {
    const image = multiply(direction);
    const length = size / dot(direction, image);
    addScaled(solution, length, direction);
    addScaled(rest, -length, image);
    const [before, next] = [size, scaled()];
    size = dot(rest, next);
    direction = addScaled(next, size / before, direction);
  }
  return solution;
}

/** Moves a hierarchy's forecasts, in place, as little as the covariance allows until they add up. */
export function minimizeTrace(
  values: Float64Array,
  hierarchy: Hierarchy,
  covariance: Covariance,
): Float64Array {
  const [{ members, series }, { variances, multiply }] = [hierarchy, covarianceOf(hierarchy, covariance)];
  const horizon = values.length / series.length;
  const gapsOf = (all: Float64Array, sign = -1) =>
    tabulate(members.length, (sum) =>
      members[sum].reduce((gap, at) => gap + sign * all[members.length + at], all[sum]),
    );
  const shiftsOf = (forces: Float64Array) => {
    const all = new Float64Array(series.length);
    all.set(forces);
    for (const [sum, own] of members.entries()) for (const at of own) all[members.length + at] -= forces[sum];
    return multiply(all);
  };
  for (let step = 0; step < horizon; step++) {
    const gaps = gapsOf(tabulate(series.length, (at) => values[at * horizon + step]));
    const shifts = shiftsOf(solve((forces) => gapsOf(shiftsOf(forces)), gapsOf(variances, 1), gaps));
    for (const [at, shift] of shifts.entries()) values[at * horizon + step] -= shift;
  }
  return values;
}

/** Sets each sum's forecast to that of its series, in place. */
export function sumUp(values: Float64Array, { members, series }: Hierarchy): Float64Array {
  const horizon = values.length / series.length;
  const pathOf = (at: number) => values.subarray(at * horizon, (at + 1) * horizon);
  for (const [sum, own] of members.entries())
    own.reduce((path, at) => addScaled(path, 1, pathOf(members.length + at)), pathOf(sum).fill(0));
  return values;
}
