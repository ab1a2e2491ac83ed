// Summaries of a series' values, in which NaN is missing.

/** The mean of the values that are there, or NaN. */
export function meanOf(values: ArrayLike<number>, begin = 0, end = values.length, stride = 1): number {
  let sum = 0;
  let count = 0;
  for (let at = begin; at < end; at += stride) {
    if (Number.isNaN(values[at])) continue;
    sum += values[at];
    count++;
  }
  return sum / count;
}

/** The mean size, or mean square, of the changes over `lag` steps. NaN if there are none. */
export function meanChange(y: Float64Array, lag: number, power: 1 | 2 = 1): number {
  let sum = 0;
  let count = 0;
  for (let at = lag; at < y.length; at++) {
    const size = Math.abs(y[at] - y[at - lag]);
    if (Number.isNaN(size)) continue;
    sum += power === 1 ? size : size * size;
    count++;
  }
  return sum / count;
}

/** The least value, which is infinite if there is none. */
export function leastOf(y: Float64Array): number {
  let least = Infinity;
  for (let at = 0; at < y.length; at++) if (y[at] < least) least = y[at];
  return least;
}

/** The last values, up to so many. */
export function tail(y: Float64Array, count: number): Float64Array {
  return y.subarray(Math.max(0, y.length - count));
}

/** The remainder that is never negative. */
export function modulo(value: number, divisor: number): number {
  return value - divisor * Math.floor(value / divisor);
}

/** A series in which each gap has the value `lag` steps earlier, or else the one before. It is copied only if it has gaps. */
export function fillGaps(y: Float64Array, lag = 1): Float64Array {
  if (!y.includes(NaN)) return y;
  const filled = y.slice();
  filled[0] = y.find((value) => !Number.isNaN(value)) ?? 0;
  for (let at = 1; at < y.length; at++)
    if (Number.isNaN(y[at])) filled[at] = filled[at - (at >= lag ? lag : 1)];
  return filled;
}

/** The values less those `lag` steps earlier, of which there are that many fewer. */
export function difference(y: Float64Array, lag: number): Float64Array {
  const changes = y.slice(lag);
  for (let at = 0; at < changes.length; at++) changes[at] -= y[at];
  return changes;
}

/** The values that follow `y`, from their differences. A series that is shorter than the lag goes on from its last value. */
export function accumulate(y: Float64Array, lag: number, changes: Float64Array): Float64Array {
  const values = changes.slice();
  for (let at = 0; at < values.length; at++)
    values[at] += at >= lag ? values[at - lag] : (y[y.length - lag + at] ?? y[y.length - 1]);
  return values;
}

/** The correlation of a series with itself at each lag from 0 to `most`, or at every so many of them. */
export function autocorrelations(y: Float64Array, most: number, every = 1): Float64Array {
  const mean = meanOf(y);
  const centred = y.map((value) => value - mean);
  const sums = new Float64Array(most + 1);
  for (let lag = 0; lag <= most; lag += every) {
    let sum = 0;
    for (let at = lag; at < y.length; at++) sum += centred[at] * centred[at - lag];
    sums[lag] = sum;
  }
  return sums.map((sum) => sum / sums[0] || 0);
}

/** The least-squares line through a series: its first value, and its rise for each step. */
export function lineOf(y: Float64Array): [start: number, slope: number] {
  const [size, mean, middle] = [y.length, meanOf(y), (y.length - 1) / 2];
  let sum = 0;
  for (let at = 0; at < size; at++) sum += (at - middle) * (y[at] - mean);
  const slope = size > 1 ? (12 * sum) / (size * (size * size - 1)) : 0;
  return [mean - slope * middle, slope];
}
