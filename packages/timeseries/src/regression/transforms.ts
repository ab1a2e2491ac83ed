// Transforms of the target. Each is worked out from the values before the origin, and can turn what follows them back.

import { between, fits, isPlain, portableExp, portableLog, whole } from "../core.ts";
import { accumulate, difference, fillGaps, leastOf, meanChange, meanOf } from "../numbers.ts";

/** `log` is that of one more than the value. `boxCox` alone chooses a power for each series. `window` divides by the mean size of so many values before. */
export type Transform =
  "log" | "scale" | "boxCox" | { boxCox: number } | { difference: number } | { window: number };

/** A series after a transform, and what turns back the values that follow it. */
export interface Transformed {
  values: Float64Array;
  invert(path: Float64Array): Float64Array;
}

const POWERS = [1, 0.75, 0.5, 0.25, 0];

/** Whether a value is one. */
export function isTransform(value: unknown): boolean {
  if (!isPlain(value)) return value === "log" || value === "scale" || value === "boxCox";
  const [[name, own] = [], ...others] = Object.entries(value);
  return (
    others.length === 0 &&
    (name === "boxCox"
      ? fits(between(0, 2), own)
      : (name === "difference" || name === "window") && fits(whole(1, 1e6), own))
  );
}

/** Box and Cox's transform of a series that is lifted, if it must be, until its least value is 1. */
function boxCox(y: Float64Array, power: number, lift = leastOf(y) > 0 ? 0 : 1 - leastOf(y)): Transformed {
  const forward = (log: number) => (power === 0 ? log : (portableExp(power * log) - 1) / power);
  const backward = (value: number) =>
    power === 0
      ? portableExp(value)
      : power * value > -1
        ? portableExp(portableLog(power * value + 1) / power)
        : 0;
  return {
    values: y.map((value) => (Number.isNaN(value) ? NaN : forward(portableLog(value + lift)))),
    invert: (path) => path.map((value) => backward(value) - lift),
  };
}

/** The power under which the changes in the first half of a series are most like those in the second. */
function steadiest(y: Float64Array): Transformed {
  const unevenness = ({ values }: Transformed) => {
    const [early, late] = [values.subarray(0, y.length >> 1), values.subarray(y.length >> 1)].map((half) =>
      meanChange(half, 1),
    );
    return Math.abs(early - late) / (early + late);
  };
  return POWERS.map((power) => boxCox(y, power)).reduce((best, own) =>
    unevenness(own) < unevenness(best) ? own : best,
  );
}

function scale(y: Float64Array): Transformed {
  const mean = meanOf(y) || 0;
  const spread = Math.sqrt(meanOf(y.map((value) => (value - mean) * (value - mean)))) || 1;
  return {
    values: y.map((value) => (value - mean) / spread),
    invert: (path) => path.map((value) => value * spread + mean),
  };
}

function differences(y: Float64Array, lag: number): Transformed {
  const values = new Float64Array(y.length).fill(NaN);
  values.set(difference(y, lag), Math.min(lag, y.length));
  return { values, invert: (path) => accumulate(fillGaps(y, lag), lag, path) };
}

/** After a window of zeros, the size of the whole past stands in, and 1 before there is any. */
function byWindow(y: Float64Array, size: number): Transformed {
  const run = (ahead: Float64Array) => {
    const [sums, counts] = [
      new Float64Array(y.length + ahead.length + 1),
      new Float64Array(y.length + ahead.length + 1),
    ];
    return new Float64Array(y.length + ahead.length).map((_, at) => {
      const from = Math.max(0, at - size);
      const unit = (sums[at] - sums[from]) / (counts[at] - counts[from]) || sums[at] / counts[at] || 1;
      const value = at < y.length ? y[at] : ahead[at - y.length] * unit;
      sums[at + 1] = sums[at] + (Math.abs(value) || 0);
      counts[at + 1] = counts[at] + Number(!Number.isNaN(value));
      return at >= y.length ? value : sums[at] > 0 || value === 0 ? value / unit : NaN;
    });
  };
  return { values: run(new Float64Array(0)), invert: (path) => run(path).slice(y.length) };
}

function applyOne(y: Float64Array, transform: Transform): Transformed {
  if (transform === "scale") return scale(y);
  if (transform === "boxCox") return steadiest(y);
  if (transform === "log") return boxCox(y, 0, 1 - Math.min(0, leastOf(y)));
  if ("boxCox" in transform) return boxCox(y, transform.boxCox);
  return "window" in transform ? byWindow(y, transform.window) : differences(y, transform.difference);
}

/** Applies some transforms in turn. */
export function applyTransforms(y: Float64Array, transforms: Transform[]): Transformed {
  return transforms.reduce<Transformed>(
    (before, transform) => {
      const { values, invert } = applyOne(before.values, transform);
      return { values, invert: (path) => before.invert(invert(path)) };
    },
    { values: y, invert: (path) => path },
  );
}
