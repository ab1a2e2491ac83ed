/** A date in milliseconds since 1970, under each order of day and month. NaN if that order is impossible. */
export interface DateReading {
  kind: "date";
  dayFirst: number;
  monthFirst: number;
  /**
   * `dotted`: 3.4.2024, day first by custom. `unsure`: 03-04-24, whose year could come first too.
   * `loose`: 2024-01, whose shape a season such as 2019-20 has as well. `clock`: a time with no day, and as loose.
   */
  form?: "dotted" | "unsure" | "loose" | "clock";
}

/** Which comes first in a date such as 3/4/2024. */
export type DateOrder = "day-first" | "month-first";

const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);
const MONTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const DAY = 86_400_000;
const [PLUS, DASH, POINT, COLON, SPACE, ZERO, T, Z] = [..."+-.: 0TZ"].map((mark) => mark.charCodeAt(0));

const PART = String.raw`(\d{1,4}|[a-z]{3,9})`;
const GAP = "(?:[-/.]|[.,]? )";
const ZONE = String.raw`z|utc|gmt|(?:utc|gmt)?[+-]\d\d?(?::?\d\d)?(?: utc| \([a-z ]+\))?`;
const CLOCK = String.raw`(\d{1,2}):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?([ap]\.?m\.?)? ?(${ZONE})?`;
const DATE = new RegExp(`^${PART}${GAP}${PART}${GAP}(\\d{1,4})\\.?(?:(?:t|,? | at | - )${CLOCK})?$`);
const TIME_OF_DAY = new RegExp(`^${CLOCK}$`);
const MONTH = /^(?:(\d{4})(?:[-/ ]|m)(\d\d|[a-z]{3,9})|(\d\d?(?=[-/])|[a-z]{3,9}\.?,?)[-/ ](\d{4}))$/;
const QUARTER = /^(?:(\d{4})[- ]?q([1-4])|q([1-4])[-/ ](\d{4}))$/;
const WEEK = /^(\d{4})-?w(\d\d)$/;

/** Spellings that become one of the shapes above. */
const REWRITES: [RegExp, string][] = [
  [/\s{2,}|[^\S ]/g, " "],
  [/^(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?,? /, ""],
  [/\b(\d\d?)(?:st|nd|rd|th)(?: of)?\b/, "$1"],
  [/^(\d{4})(\d\d)(\d\d)t(\d\d):?(\d\d):?(\d\d)/, "$1-$2-$3t$4:$5:$6"],
  [/^(\d{4})(\d\d)(\d\d)t(\d\d):?(\d\d)/, "$1-$2-$3t$4:$5"],
  [/^(\d{4})[年년] ?(\d\d?)[月월] ?(\d\d?)[日일]/, "$1-$2-$3"],
  [/^(\d\d?)([a-z]{3})(\d{4})\b/, "$1 $2 $3"],
  [/^([a-z]{3} \d\d?) (\d\d:\d\d:\d\d(?: utc| gmt| [+-]\d{4})?) (\d{4})$/, "$1 $3 $2"],
  [/ (\d\d?) ?([ap]m)$/, " $1:00 $2"],
];

function either(time: number, form?: DateReading["form"]): DateReading {
  return { kind: "date", dayFirst: time, monthFirst: time, form };
}

/** The start of a day, or NaN if the calendar lacks it. Years are counted from March, which puts leap days last. */
function midnight(year: number, month: number, day: number): number {
  const leapDay = month === 2 && year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  if (!(month >= 1 && month <= 12 && day >= 1 && day <= MONTH_DAYS[month - 1] + Number(leapDay))) return NaN;
  const years = year + 400 - Number(month <= 2);
  const sinceMarch = (((153 * ((month + 9) % 12) + 2) / 5) | 0) + day - 1;
  return (
    (365 * years + (years >> 2) - ((years / 100) | 0) + ((years / 400) | 0) + sinceMarch - 865_565) * DAY
  );
}

/** The two digits at `at`, or a negative number. */
function twoDigits(text: string, at: number): number {
  const tens = text.charCodeAt(at) - ZERO;
  const ones = text.charCodeAt(at + 1) - ZERO;
  return tens >= 0 && tens <= 9 && ones >= 0 && ones <= 9 ? 10 * tens + ones : -1e4;
}

/** The milliseconds that the rest of an ISO timestamp adds to its day, or NaN. */
function isoClock(text: string): number {
  const { length } = text;
  const gap = text.charCodeAt(10);
  if (length < 16 || (gap !== T && gap !== SPACE) || text.charCodeAt(13) !== COLON) return NaN;
  const hour = twoDigits(text, 11);
  const minute = twoDigits(text, 14);
  let at = length >= 19 && text.charCodeAt(16) === COLON ? 19 : 16;
  const second = at === 19 ? twoDigits(text, 17) : 0;
  if ((hour | minute | second) < 0 || hour > 24 || minute > 59 || second > 60) return NaN;
  let time = ((hour * 60 + minute) * 60 + second) * 1000;
  if (at === 19 && length > 20 && text.charCodeAt(at) === POINT) {
    let tenths = 0;
    for (let worth = 1000; ++at < length; worth = (worth / 10) | 0) {
      const digit = text.charCodeAt(at) - ZERO;
      if (digit < 0 || digit > 9) break;
      tenths += digit * worth;
    }
    time += ((tenths + 5) / 10) | 0;
  }
  if (at === length) return time;
  const sign = text.charCodeAt(at);
  if (sign === Z && at + 1 === length) return time;
  if ((sign !== PLUS && sign !== DASH) || at + 6 !== length || text.charCodeAt(at + 3) !== COLON) return NaN;
  const offset = twoDigits(text, at + 1) * 60 + twoDigits(text, at + 4);
  return offset < 0 ? NaN : time + (sign === PLUS ? -offset : offset) * 60_000;
}

/** A quick reading of a valid ISO date or timestamp, of which a column may hold a new one in every row. */
export function readIsoDate(text: string): DateReading | undefined {
  if (text.length < 10 || text.charCodeAt(4) !== DASH || text.charCodeAt(7) !== DASH) return undefined;
  const year = 100 * twoDigits(text, 0) + twoDigits(text, 2);
  const day = year < 0 ? NaN : midnight(year, twoDigits(text, 5), twoDigits(text, 8));
  const time = text.length === 10 ? day : day + isoClock(text);
  return Number.isNaN(time) ? undefined : either(time);
}

const isName = (part: string) => part >= "a";

/** A month from its number or the start of its name, or 0. */
function monthNumber(part: string): number {
  return isName(part) ? MONTHS.findIndex((month) => month.startsWith(part)) + 1 : Number(part);
}

function sinceMidnight(clock: (string | undefined)[]): number {
  const [hour, minute, second = "0", half, zone] = clock;
  if (hour === undefined) return 0;
  const [whole, fraction = ""] = second.split(/[.,]/);
  if (Number(hour) > (half ? 12 : 24) || Number(minute) > 59 || Number(whole) > 60) return NaN;
  const hours = half ? (Number(hour) % 12) + (half[0] === "p" ? 12 : 0) : Number(hour);
  const [, sign, zoneHours = 0, zoneMinutes = 0] =
    (zone && /([+-])(\d\d??):?(\d\d)?(?![\d:])/.exec(zone)) || [];
  const offset = (sign === "-" ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  const milliseconds = Math.round(Number(fraction.padEnd(4, "0").slice(0, 4)) / 10);
  return (hours * 60 + Number(minute) - offset) * 60_000 + Number(whole) * 1000 + milliseconds;
}

function readDay([text, first, second, third, ...clock]: string[]): DateReading | undefined {
  const names = [first, second].filter(isName);
  if (names.length > 1 || names.some((name) => monthNumber(name) === 0)) return undefined;
  const time = sinceMidnight(clock);
  const at = (year: number, month: string, day: string) =>
    midnight(year, monthNumber(month), Number(day)) + time;
  if (!isName(first) && first.length === 4 && third.length <= 2)
    return either(at(Number(first), second, third));
  if (third.length % 2 === 1 || [first, second].some((part) => !isName(part) && part.length > 2))
    return undefined;

  const year = Number(third) + (third.length === 2 ? (Number(third) < 69 ? 2000 : 1900) : 0);
  const dayFirst = at(year, second, first);
  const monthFirst = at(year, first, second);
  if (names.length > 0) return either(names[0] === first ? monthFirst : dayFirst);
  const gap = text[first.length];
  if (third.length === 4 || gap === "/")
    return gap === "." ? either(dayFirst, "dotted") : { kind: "date", dayFirst, monthFirst, form: undefined };
  // With a short year, dots and dashes could also make a version or a part number.
  if (!/^\d\d([-.])\d\d\1/.test(text)) return undefined;
  return gap === "." ? either(dayFirst, "loose") : { kind: "date", dayFirst, monthFirst, form: "unsure" };
}

/** A month, quarter or ISO week stands for its first day. */
function readPeriod(text: string): DateReading | undefined {
  const month = MONTH.exec(text);
  if (month) {
    const number = monthNumber((month[2] ?? month[3]).replace(/[.,]/g, ""));
    return number === 0 ? undefined : either(midnight(Number(month[1] ?? month[4]), number, 1), "loose");
  }
  const quarter = QUARTER.exec(text);
  if (quarter)
    return either(midnight(Number(quarter[1] ?? quarter[4]), 3 * Number(quarter[2] ?? quarter[3]) - 2, 1));
  const [, year, week] = WEEK.exec(text)?.map(Number) ?? [];
  if (!(week >= 1 && week <= 53)) return undefined;
  // The first week is the one with 4 January in it.
  const fourth = midnight(year, 1, 4);
  return either(fourth + (7 * (week - 1) - ((new Date(fourth).getUTCDay() + 6) % 7)) * DAY);
}

/** Text that starts otherwise is no date. */
const START =
  /^(?:\d{1,4}(?:[-/.,:\s年년]|st|nd|rd|th|[qwm]\d|[a-z]{3}\d{4}\b)|\d{8}t|q[1-4]|(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun)[a-z]*[-/.,\s])/;

/** Reads lower-case text that is shaped like a date or a time of day. A time with no zone is UTC. */
export function readDate(text: string): DateReading | undefined {
  if (!START.test(text)) return undefined;
  const day =
    DATE.exec(text) ?? DATE.exec(REWRITES.reduce((plain, [from, to]) => plain.replace(from, to), text));
  if (day) return readDay(day);
  const clock = TIME_OF_DAY.exec(text);
  return clock ? either(sinceMidnight(clock.slice(1)), "clock") : readPeriod(text);
}

/** The order of day and month that these dates show, if they show just one. */
export function shownOrder(dates: DateReading[]): DateOrder | undefined {
  const rulesOut = (order: "dayFirst" | "monthFirst") =>
    dates.some((date) => !date.form && Number.isNaN(date[order]));
  const dayFirst = rulesOut("monthFirst");
  return dayFirst === rulesOut("dayFirst") ? undefined : dayFirst ? "day-first" : "month-first";
}
