// Classical decomposition by moving averages.

import { tabulate } from "../core.ts";
import { autocorrelations, leastOf, meanOf } from "../numbers.ts";

/** A season's effect on each slot, counted from the series' first value. */
export interface Pattern {
  indices: Float64Array;
  multiplies: boolean;
}

/** No season. */
export const FLAT: Pattern = { indices: new Float64Array(1), multiplies: false };

/** Each value against the centred mean of a season around it, or NaN near the ends. */
export function detrend(y: Float64Array, season: number, multiplies: boolean): Float64Array {
  const [half, out] = [season >> 1, new Float64Array(y.length).fill(NaN)];
  let sum = 0;
  for (let at = 0; at < y.length; at++) {
    sum += y[at] - (at > 2 * half ? y[at - 2 * half - 1] : 0);
    if (at < 2 * half) continue;
    const trend = (sum - (season % 2 === 0 ? (y[at] + y[at - season]) / 2 : 0)) / season;
    out[at - half] = multiplies ? y[at - half] / trend : y[at - half] - trend;
  }
  return out;
}

/** The pattern of a series with at least two seasons. */
export function patternOf(y: Float64Array, season: number, multiplies: boolean): Pattern {
  const rest = detrend(y, season, multiplies);
  const means = tabulate(season, (slot) => meanOf(rest, slot, y.length, season));
  const middle = meanOf(means);
  return { indices: means.map((mean) => (multiplies ? mean / middle : mean - middle)), multiplies };
}

/** Takes a pattern out of values that start at the series' first. */
export function adjust(y: Float64Array, { indices, multiplies }: Pattern): Float64Array {
  const out = y.slice();
  for (let at = 0; at < y.length; at++)
    out[at] = multiplies ? y[at] / indices[at % indices.length] : y[at] - indices[at % indices.length];
  return out;
}

/** Puts it back into the value for a place. */
export function restore(value: number, place: number, { indices, multiplies }: Pattern): number {
  return multiplies ? value * indices[place % indices.length] : value + indices[place % indices.length];
}

/** The pattern if the autocorrelation at a season's lag is beyond chance at 90%, as the M4 competition tests it. It multiplies a positive series. */
export function testedPattern(y: Float64Array, season: number, leastSeasons: number): Pattern {
  if (season === 1 || y.length < leastSeasons * season) return FLAT;
  const correlations = autocorrelations(y, season);
  const squares = correlations.subarray(1, season).reduce((sum, own) => sum + own * own, 0);
  const isSeasonal = Math.abs(correlations[season]) > 1.645 * Math.sqrt((1 + 2 * squares) / y.length);
  return isSeasonal ? patternOf(y, season, leastOf(y) > 0) : FLAT;
}

/** The M4 competition's benchmark: the last value, with any such pattern. */
export function naive2(y: Float64Array, season: number, horizon: number): Float64Array {
  const pattern = testedPattern(y, season, 3);
  const last = adjust(y, pattern)[y.length - 1];
  return tabulate(horizon, (step) => restore(last, y.length + step, pattern));
}
