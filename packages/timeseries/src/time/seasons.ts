// The lengths of a panel's seasons, in ticks, the shortest first.

import { addScaled } from "../core.ts";
import { autocorrelations, difference, fillGaps, tail } from "../numbers.ts";
import { type Clock, durationOf, slotCount } from "./clock.ts";
import { DAY, WEEK } from "./frequency.ts";

/** Seasons of plain numbers are sought in so many series, among so many of their last values, up to this length. */
const SEARCH = { series: 100, values: 2400, length: 400 };

/** The least correlation that shows a season, and the least rise that shows a longer one above it. */
const LEAST = { correlation: 0.12, rise: 0.015 };

/** Those of the calendar. A year of days is taken as 52 weeks, which keeps the weekdays in step. */
function calendarSeasons(clock: Clock): number[] {
  const { unit, count } = clock;
  if (unit === "month") return [12 / count];
  if (unit === "businessDay") return [5, 260];
  return [DAY, WEEK, ...(durationOf(clock) >= DAY ? [52 * WEEK] : [])].map((length) => length / count);
}

/** The mean autocorrelation of some series' changes, as if each lag had all of the pairs; and the noise in it. */
function meanCorrelations(series: Float64Array[], every?: number): { means: Float64Array; noise: number } {
  const [sums, pairs] = [new Float64Array(SEARCH.length + 2), new Float64Array(SEARCH.length + 2)];
  const stride = Math.ceil(series.length / SEARCH.series);
  for (const y of series.filter((_, at) => at % stride === 0)) {
    const changes = difference(fillGaps(tail(y, SEARCH.values)), 1);
    const found = autocorrelations(changes, Math.min(sums.length - 1, changes.length >> 1), every);
    addScaled(sums.subarray(0, found.length), changes.length, found);
    for (const lag of found.keys()) pairs[lag] += changes.length - lag;
  }
  return { means: sums.map((sum, lag) => sum / pairs[lag]), noise: 1 / Math.sqrt(pairs[0]) };
}

/** Those that the values show, beyond one that is `given`. */
function shownSeasons(series: Float64Array[], given?: number): number[] {
  const { means, noise } = meanCorrelations(series, given);
  const bar = Math.max(LEAST.correlation, 4 * noise);
  const peaks = [...means.keys()].filter(
    (lag) => lag > 1 && means[lag] > Math.max(bar, means[lag - 1], means[lag + 1] || 0),
  );
  const repeats = (lag: number) =>
    !(means[2 * lag] < Math.max(means[lag] / 2, means[2 * lag - 1], means[2 * lag + 1] || 0));
  const highest = Math.max(...peaks.map((lag) => means[lag]));
  const first = given ?? peaks.find((lag) => means[lag] >= 0.7 * highest && repeats(lag));
  if (!first || first === 1) return [];
  const rise = (times: number) =>
    means[times * first] - Math.max(means[(times - 1) * first], means[(times + 1) * first]);
  const [many] = [7, 5, 6, 4, 12]
    .filter((times) => rise(times) > Math.max(LEAST.rise, 2 * noise))
    .sort((a, b) => rise(b) - rise(a));
  return [first, many * first];
}

/** One or two seasons, or `[1]` if there are none. One that is `given` comes first, and several are taken as they are. */
export function seasonsOf(clock: Clock, series: Float64Array[], given: number[]): number[] {
  if (given.length > 1 || given[0] === 1) return [...new Set(given)].sort((a, b) => a - b);
  const slots = slotCount(clock);
  const found =
    clock.unit === "number"
      ? shownSeasons(series, given[0] ?? (slots > 1 ? slots : undefined))
      : [1, ...calendarSeasons(clock)].map((periods) => periods * slots);
  const longer = found.filter(
    (length) => Number.isInteger(length) && length > 1 && (given.length === 0 || length % given[0] === 0),
  );
  const seasons = [...new Set([...given, ...longer])].slice(0, 2);
  return seasons.length > 0 ? seasons : [1];
}
