// Ranges of numbers for a search to draw from.

import { isPlain, optional, param, positive, readParams } from "../contract/params.ts";
import { BoostwoodError, portableExp, portableLog, quote, toggle } from "../core.ts";
import { times } from "../data/lists.ts";

/** A range with both its ends. */
export interface Distribution {
  low: number;
  high: number;
  /** Whether its logarithm is uniform. */
  log: boolean;
  /** If set, it has only `low` plus multiples of this. */
  step: number | null;
}

/** Whether a value is one. */
export function isDistribution(value: unknown): value is Distribution {
  return isPlain(value) && "low" in value && "log" in value;
}

/** How many values a range with steps has. */
export function stepsOf({ low, high, step }: Distribution): number {
  return Math.floor((high - low) / (step as number) + 1e-9) + 1;
}

/** Whether it has steps that are all equally likely. */
export function isEven({ log, step }: Distribution): boolean {
  return step !== null && !log;
}

/** The ends on the scale on which it is uniform. Each step stands for the numbers around it. */
function endsOf(range: Distribution): [number, number] {
  const { low, high, log, step } = range;
  const [from, to] = step === null ? [low, high] : [low - step / 2, low + step * (stepsOf(range) - 0.5)];
  return log ? [portableLog(Math.max(from, low / 2)), portableLog(to)] : [from, to];
}

/** The value that has `share` of the chance below it. */
export function valueAt(range: Distribution, share: number): number {
  const [{ low, high, log, step }, [from, to]] = [range, endsOf(range)];
  const value = log ? portableExp(from + (to - from) * share) : from + (to - from) * share;
  if (step === null) return Math.min(high, Math.max(low, value));
  const steps = Math.min(stepsOf(range) - 1, Math.max(0, Math.round((value - low) / step)));
  return Number((low + step * steps).toPrecision(15));
}

/** The reverse. */
export function shareOf(range: Distribution, value: number): number {
  const [from, to] = endsOf(range);
  return Math.min(
    1,
    Math.max(0, ((range.log ? portableLog(Math.max(value, range.low)) : value) - from) / (to - from)),
  );
}

const SHAPE = { log: param(toggle, false), step: optional(positive) };

/**
 * The numbers from `low` to `high`.
 *
 * @example
 * ({ lambda: between(0.01, 100, { log: true }), subsample: between(0.6, 0.95, { step: 0.05 }) });
 */
export function between(low: number, high: number, shape?: { log?: boolean; step?: number }): Distribution {
  const range = { low, high, ...readParams(SHAPE, shape) };
  const isSound =
    Number.isFinite(low) &&
    Number.isFinite(high) &&
    (range.step === null ? low < high : low <= high && stepsOf(range) <= 2 ** 32);
  if (isSound && !(range.log && low <= 0)) return range;
  throw new BoostwoodError(
    `There is no ${range.log ? "logarithmic " : ""}range from ${quote(low)} to ${quote(high)}.`,
  );
}

/** The whole numbers from `low` to `high`. */
export function integers(low: number, high: number, { log = false, step = 1 } = {}): Distribution {
  if ([low, high, step].every(Number.isInteger)) return between(low, high, { log, step });
  throw new BoostwoodError(
    `A range of whole numbers cannot go from ${quote(low)} to ${quote(high)} in steps of ${quote(step)}.`,
  );
}

/** Any number from `loc` up to `loc + scale`, as in SciPy. */
export function uniform(loc = 0, scale = 1): Distribution {
  return between(loc, loc + scale);
}

/** A number from `low` to `high` whose logarithm is uniform, as in SciPy. */
export function loguniform(low: number, high: number): Distribution {
  return between(low, high, { log: true });
}

/** A whole number from `low` up to, but not including, `high`, as in SciPy. */
export function randint(low: number, high: number): Distribution {
  return integers(low, high - 1);
}

/** `count` evenly spaced numbers, from `start` to `stop`. */
export function linspace(start: number, stop: number, count = 50): number[] {
  return times(count, (at) =>
    at === 0 ? start : at === count - 1 ? stop : at * ((stop - start) / (count - 1)) + start,
  );
}

/** 10 to the power of each of those. */
export function logspace(start: number, stop: number, count = 50): number[] {
  return linspace(start, stop, count).map((power) =>
    Number.isInteger(power) ? Number(`1e${power}`) : portableExp(power * Math.LN10),
  );
}
