import { DAY, exactAnchor, type Frequency, periodOf, WEEK, weekdayOf } from "./frequency.ts";

/** The frequency that some times have, or the nearest to it and a time that does not fit. */
export interface Inferred extends Frequency {
  stray?: number;
}

/** A finer grid than that of the commonest gap is believed if rows fill this share of it. */
const LEAST_FILL = 0.25;

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** How often each gap occurs, and the first time that ends one. */
function countGaps(runs: Float64Array[]): Map<number, { count: number; end: number }> {
  const gaps = new Map<number, { count: number; end: number }>();
  for (const times of runs) {
    for (let at = 1, gap = 0, tally = { count: 0, end: 0 }; at < times.length; at++) {
      if (times[at] - times[at - 1] !== gap) {
        gap = times[at] - times[at - 1];
        tally = gaps.getOrInsert(gap, { count: 0, end: times[at] });
      }
      tally.count++;
    }
  }
  gaps.delete(0);
  return gaps;
}

function inferMonths(runs: Float64Array[], step: number): Frequency | undefined {
  const monthly = { unit: "month", count: 1 } as const;
  const months = runs.map((times) => times.map((time) => periodOf(monthly, { offset: 0 }, time)));
  const frequency = { ...monthly, count: countGaps(months).keys().reduce(gcd, 0) || 1 };
  return step < WEEK || runs.every((times) => exactAnchor(frequency, times)) ? frequency : undefined;
}

/** The frequency of some series' rising times. Nothing if no series has two. */
export function inferFrequency(runs: Float64Array[], isDate: boolean): Inferred | undefined {
  const gaps = [...countGaps(runs)].sort(([a, one], [b, other]) => other.count - one.count || a - b);
  if (gaps.length === 0) return undefined;
  const [[usual, { count }]] = gaps;
  const step = gaps.reduce((common, [gap]) => gcd(common, gap), 0);
  const months = isDate && gaps.every(([gap]) => gap >= 26 * DAY) && inferMonths(runs, step);
  if (months) return months;
  const all = gaps.reduce((sum, [, own]) => sum + own.count, 0);
  const isWorkingWeek =
    isDate && step === DAY && all >= 5 && gaps.some(([gap]) => gap >= 3 * DAY) && usual === DAY;
  if (isWorkingWeek && runs.every((times) => times.every((time) => weekdayOf(time) < 5)))
    return { unit: "businessDay", count: 1 };
  const unit = isDate ? "millisecond" : "number";
  // Sales on scattered days have no usual gap, and still lie on a grid of days.
  const isScattered = count < all / 2 && step % (isDate ? DAY : 1) === 0;
  const isFilled =
    usual * LEAST_FILL <= step && gaps.some(([gap, own]) => gap === step && own.count >= all / 10);
  if (step === usual || isScattered || isFilled) return { unit, count: step };
  const ends = gaps.flatMap(([gap, { end }]) => (gap % usual === 0 ? [] : end));
  return { unit, count: usual, stray: ends.sort((a, b) => a - b)[0] };
}
