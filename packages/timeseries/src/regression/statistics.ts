// Statistics of the values before an origin. Missing values take no part.

import { quantileOf } from "../core.ts";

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
}

/** Each of those that has a value. */
export const STATISTICS = {
  mean: ({ first, sum, count }: Tally) => first + sum / count,
  sum: ({ first, sum, count }: Tally) => first * count + sum,
  std: ({ sum, squares, count }: Tally) =>
    Math.sqrt(Math.max(0, squares - (sum * sum) / count) / (count - 1)),
  min: ({ least }: Tally) => least,
  max: ({ most }: Tally) => most,
  median: undefined,
};

/** The statistic for a window's last place. Places must be asked for in rising order. */
export type Reader = (last: number) => number;

function expanding(
  values: Float64Array,
  stride: number,
  read: (tally: Tally) => number,
  alpha: number,
): Reader {
  const tallies = Array.from({ length: stride }, () => new Tally());
  let next = 0;
  return (last) => {
    for (; next <= last; next++) tallies[next % stride].add(values[next], alpha);
    return last >= 0 && tallies[last % stride].count > 0 ? read(tallies[last % stride]) : NaN;
  };
}

function rollingMean(values: Float64Array, size: number, stride: number): Reader {
  return (last) => {
    let sum = 0;
    let count = 0;
    for (let at = last, end = Math.max(-1, last - size * stride); at > end; at -= stride) {
      if (Number.isNaN(values[at])) continue;
      sum += values[at];
      count++;
    }
    return sum / count;
  };
}

/** What reads a window of some values. */
export function readerOf(
  { statistic, size, season: stride = 1, alpha = 0 }: Window,
  values: Float64Array,
): Reader {
  const read = statistic === "ewm" ? ({ smoothed }: Tally) => smoothed : STATISTICS[statistic];
  if (read && !size) return expanding(values, stride, read, alpha);
  if (statistic === "mean") return rollingMean(values, size as number, stride);
  const [tally, room] = [new Tally(), new Float64Array(read ? 0 : Math.min(values.length, size as number))];
  return (last) => {
    tally.reset();
    for (let at = last, end = Math.max(-1, last - (size as number) * stride); at > end; at -= stride) {
      if (!read) room[tally.count] = values[at];
      tally.add(values[at], 0);
    }
    return tally.count === 0 ? NaN : read ? read(tally) : quantileOf(room.subarray(0, tally.count), 0.5);
  };
}
