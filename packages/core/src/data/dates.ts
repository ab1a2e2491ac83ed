/** A date in milliseconds since 1970, under each order of day and month. NaN if that order is impossible. */
export interface DateReading {
  dayFirst: number;
  monthFirst: number;
}

const MONTHS = [
  "january",
  "february",
  "march",
  "april",
  "may",
  "june",
  "july",
  "august",
  "september",
  "october",
  "november",
  "december",
];
const PART = String.raw`(\d{1,4}|[a-z]{3,9})`;
const GAP = "(?:[-/.]|[.,]? )";
const TIME = String.raw`(?:(?:t|,? )(\d{1,2}):(\d\d)(?::(\d\d(?:\.\d+)?))? ?(am|pm)? ?(z|utc|gmt|[+-]\d\d(?::?\d\d)?)?)?`;
const DATE = new RegExp(`^${PART}${GAP}${PART}${GAP}(\\d{1,4})${TIME}$`);

function monthNumber(part: string): number {
  return Number(part) || MONTHS.findIndex((month) => month.startsWith(part)) + 1;
}

function midnight(year: number, month: string, day: string): number {
  const date = new Date(0);
  date.setUTCFullYear(year, monthNumber(month) - 1, Number(day));
  return date.getUTCMonth() === monthNumber(month) - 1 ? date.getTime() : NaN;
}

function sinceMidnight([hour = "0", minute = "0", second = "0", half, zone = ""]: (
  | string
  | undefined
)[]): number {
  if (Number(hour) > (half ? 12 : 24) || Number(minute) > 59 || Number(second) >= 61) return NaN;
  const hours = half ? (Number(hour) % 12) + (half === "pm" ? 12 : 0) : Number(hour);
  const [, sign, zoneHours = 0, zoneMinutes = 0] = /([+-])(\d\d):?(\d\d)?/.exec(zone) ?? [];
  const offset = (sign === "-" ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  return (hours * 60 + Number(minute) - offset) * 60_000 + Math.round(Number(second) * 1000);
}

/** Reads lower-case text that is shaped like a date. A time with no zone is UTC. */
export function readDate(text: string): DateReading | undefined {
  const match = DATE.exec(text);
  if (!match) return undefined;
  const [, first, second, third, ...clock] = match;
  const words = [first, second].filter((part) => /\D/.test(part));
  if (words.length > 1 || words.some((word) => monthNumber(word) === 0)) return undefined;
  const time = sinceMidnight(clock);
  const either = (value: number) => ({ dayFirst: value + time, monthFirst: value + time });
  if (/^\d{4}$/.test(first) && third.length <= 2) return either(midnight(Number(first), second, third));

  // Dots or dashes with a short year are more often a version or a part number.
  const shortYear = third.length === 2 && (words.length > 0 || text.includes("/"));
  if ((third.length !== 4 && !shortYear) || /\d{3}/.test(`${first} ${second}`)) return undefined;
  const year = Number(third) + (shortYear ? (Number(third) < 69 ? 2000 : 1900) : 0);
  const dayFirst = midnight(year, second, first);
  const monthFirst = midnight(year, first, second);
  if (words.length > 0) return either(words[0] === first ? monthFirst : dayFirst);
  if (text[first.length] === ".") return either(dayFirst);
  return { dayFirst: dayFirst + time, monthFirst: monthFirst + time };
}
