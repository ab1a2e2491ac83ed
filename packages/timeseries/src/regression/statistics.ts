// Statistics of the values before an origin. Missing values take no part.

import { quantileOf } from "../core.ts";
import { meanOf, modulo } from "../numbers.ts";

/** The last `size` values before the origin, or all of them; with a `season`, only those a whole number of seasons before the step. */
export interface Window {
  statistic: keyof typeof STATISTICS | "ewm";
  size?: number;
  season?: number;
  /** How far before the origin it ends. Unset: 1, the last known value. */
  lag?: number;
  /** The weight of the latest value in an exponentially weighted mean. */
  alpha?: number;
  /** Unset: the target. */
  column?: string;
}

/** What has been seen of some values. Squares are of their steps from the first, which keeps large values' differences. */
class Tally {
  count = 0;
  first = 0;
  sum = 0;
  squares = 0;
  least = Infinity;
  most = -Infinity;
  smoothed = NaN;

  reset(): void {
    this.count = this.sum = this.squares = 0;
    this.least = Infinity;
    this.most = -Infinity;
  }

  add(value: number, alpha: number): void {
    if (Number.isNaN(value)) return;
    if (this.count++ === 0) this.first = this.smoothed = value;
    this.sum += value - this.first;
    this.squares += (value - this.first) * (value - this.first);
    this.smoothed += alpha * (value - this.smoothed);
    if (value < this.least) this.least = value;
    if (value > this.most) this.most = value;
  }

  /** Becomes the tally of the values of two others. */
  join(a: Tally, b: Tally): this {
    this.first = a.count > 0 ? a.first : b.first;
    const shift = b.count > 0 ? b.first - this.first : 0;
    this.count = a.count + b.count;
    this.squares = a.squares + b.squares + shift * (2 * b.sum + shift * b.count);
    this.sum = a.sum + b.sum + shift * b.count;
    this.least = Math.min(a.least, b.least);
    this.most = Math.max(a.most, b.most);
    return this;
  }
}

/** Each of those that has a value. */
export const STATISTICS = {
  mean: ({ first, sum, count }: Tally) => (first * count + sum) / count,
  sum: ({ first, sum, count }: Tally) => first * count + sum,
  std: ({ sum, squares, count }: Tally) =>
    Math.sqrt(Math.max(0, squares - (sum * sum) / count) / (count - 1)),
  min: ({ least }: Tally) => least,
  max: ({ most }: Tally) => most,
  median: undefined,
};

/** Writes a value for each of some rising origins, which go on rising from call to call. */
export type Reader = (origins: Int32Array, out: Float64Array) => void;

function expanding(
  values: Float64Array,
  back: number,
  stride: number,
  read: (tally: Tally) => number,
  alpha: number,
): Reader {
  const tallies = Array.from({ length: stride }, () => new Tally());
  let seen = 0;
  return (origins, out) => {
    let next = seen;
    for (let row = 0; row < origins.length; row++) {
      const last = origins[row] - back;
      for (; next <= last; next++) tallies[stride > 1 ? next % stride : 0].add(values[next], alpha);
      const tally = tallies[stride > 1 ? modulo(last, stride) : 0];
      out[row] = tally.count > 0 ? read(tally) : NaN;
    }
    seen = next;
  };
}

/** A window of up to so many values is summed afresh for each row. */
const SHORT = 16;

/**
 * A long window is the end of one block of `size` values and the start of the next. Each block's ends are tallied once,
 * so a row costs the same at any size, and nothing is ever subtracted.
 */
function sliding(values: Float64Array, back: number, size: number, read: (tally: Tally) => number): Reader {
  const ends = Array.from({ length: Math.min(size, values.length) + 1 }, () => new Tally());
  const [start, both, one] = [new Tally(), new Tally(), new Tally()];
  let [first, next] = [-size, 0];
  function enter(last: number): void {
    first = next = last - (last % size);
    start.reset();
    for (let at = size - 1; first > 0 && at > 0; at--) {
      one.reset();
      one.add(values[first - size + at], 0);
      ends[at].join(ends[at + 1], one);
    }
  }
  return (origins, out) => {
    for (let row = 0; row < origins.length; row++) {
      const last = origins[row] - back;
      if (last >= first + size) enter(last);
      for (; next <= last; next++) start.add(values[next], 0);
      out[row] = last >= 0 && both.join(ends[last - first + 1], start).count > 0 ? read(both) : NaN;
    }
  };
}

function rollingMean(values: Float64Array, back: number, size: number, stride: number): Reader {
  return (origins, out) => {
    for (let row = 0; row < origins.length; row++) {
      const last = origins[row] - back;
      out[row] = meanOf(
        values,
        last - stride * Math.min(size - 1, Math.floor(last / stride)),
        last + 1,
        stride,
      );
    }
  };
}

/** What reads a window of some values, which ends so many places `back` from each origin. */
export function readerOf(
  { statistic, size, season: stride = 1, alpha = 0 }: Window,
  values: Float64Array,
  back: number,
): Reader {
  const read = statistic === "ewm" ? ({ smoothed }: Tally) => smoothed : STATISTICS[statistic];
  if (read && !size) return expanding(values, back, stride, read, alpha);
  if (read && stride === 1 && (size as number) > SHORT) return sliding(values, back, size as number, read);
  if (statistic === "mean") return rollingMean(values, back, size as number, stride);
  const [tally, room] = [
    new Tally(),
    read ? undefined : new Float64Array(Math.min(values.length, size as number) + 1),
  ];
  return (origins, out) => {
    for (let row = 0; row < origins.length; row++) {
      tally.reset();
      for (
        let at = origins[row] - back, end = Math.max(-1, at - (size as number) * stride);
        at > end;
        at -= stride
      ) {
        if (room) room[tally.count] = values[at];
        tally.add(values[at], 0);
      }
      out[row] =
        tally.count === 0
          ? NaN
          : read
            ? read(tally)
            : quantileOf((room as Float64Array).subarray(0, tally.count), 0.5);
    }
  };
}

/** What reads the one value so many places `back`. */
export function lagged(values: Float64Array, back: number): Reader {
  return (origins, out) => {
    for (let row = 0; row < origins.length; row++) {
      const place = origins[row] - back;
      out[row] = place >= 0 && place < values.length ? values[place] : NaN;
    }
  };
}
