// The slots of a season, and the holidays, on which a series is always closed.

import { portableLog } from "../core.ts";
import { fillGaps, meanChange } from "../numbers.ts";
import type { Series } from "../panel/series.ts";
import { type Calendar, DAY_KIND } from "./calendar.ts";

/** So many of the latest seasons count. */
const SEASONS = 52;

/** The greatest chance that any slot is taken for closed only because sales are rare. */
const RISK = 0.02;

/** Whether a series is closed at a place, which may lie past its end. */
export type Closure = (place: number) => boolean;

const OPEN: Closure = () => false;

/** Whether so many zeros or gaps in a row are beyond chance, for any of `slots`, if this share of the open ones are quiet. */
function isBeyondChance(count: number, quietShare: number, slots: number): boolean {
  return count >= 2 && count * portableLog(quietShare) < portableLog(RISK / slots);
}

function closedSlots(
  series: Series,
  season: number,
  calendar: Calendar,
): { closed: boolean[]; quietShare: number } {
  const { y } = series;
  const [seen, active] = [new Uint32Array(season), new Uint32Array(season)];
  for (let at = Math.max(0, y.length - SEASONS * season); at < y.length; at++) {
    if (calendar.kindAt(series, at) !== DAY_KIND.usual) continue;
    seen[at % season]++;
    if (y[at]) active[at % season]++;
  }
  const open = seen.reduce((sum, count, slot) => sum + (active[slot] > 0 ? count : 0), 0);
  const quietShare = (open - active.reduce((sum, count) => sum + count) + 1) / (open + 2);
  return {
    closed: Array.from(
      seen,
      (count, slot) => active[slot] === 0 && isBeyondChance(count, quietShare, season),
    ),
    quietShare,
  };
}

/** Finds where a series has had nothing but zeros and gaps, too often for that to be chance. */
export function closureOf(series: Series, seasons: number[], calendar: Calendar): Closure {
  const { y } = series;
  if (!y.includes(0) && !y.includes(NaN)) return OPEN;
  const found = seasons
    .filter((season, at) => at === 0 || 2 * season <= y.length)
    .map((season) => closedSlots(series, season, calendar));
  const isClosedSlot: Closure = (place) =>
    found.some(({ closed }) => closed[calendar.likeAt(series, place) % closed.length]);
  const isHoliday: Closure = (place) => calendar.kindAt(series, place) === DAY_KIND.holiday;
  const onHolidays = calendar.hasKinds ? y.filter((_, at) => isHoliday(at) && !isClosedSlot(at)) : [];
  if (
    !onHolidays.some(Boolean) &&
    isBeyondChance(onHolidays.length, Math.min(...found.map(({ quietShare }) => quietShare)), 1)
  )
    return (place) => isHoliday(place) || isClosedSlot(place);
  return found.some(({ closed }) => closed.includes(true)) ? isClosedSlot : OPEN;
}

/**
 * A series as it usually is, with no gaps. Closed slots are 0. Other gaps, holidays and moved working days take the value of a season
 * earlier, or the one before if that is usually nearer.
 */
export function usualValues(
  series: Series,
  seasons: number[],
  calendar: Calendar,
  isClosed: Closure,
): Float64Array {
  if (!calendar.hasKinds && !series.y.includes(NaN)) return series.y;
  const y = series.y.map((value, at) =>
    calendar.kindAt(series, at) !== DAY_KIND.usual && at >= seasons[0] ? NaN : isClosed(at) ? 0 : value,
  );
  return fillGaps(
    y,
    seasons.reduce((best, season) => (meanChange(y, season) < meanChange(y, best) ? season : best), 1),
  );
}
