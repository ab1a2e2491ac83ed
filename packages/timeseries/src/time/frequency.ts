// Periods are numbered, so that a series is a run of them. A time is a plain number, or milliseconds since 1970.

import { modulo } from "../numbers.ts";

export const [MINUTE, HOUR, DAY, WEEK] = [60_000, 3_600_000, 86_400_000, 604_800_000];

/** The first Monday of 1970. */
const MONDAY = 4 * DAY;

/** How far apart a series' times are. */
export interface Frequency {
  unit: "number" | "millisecond" | "businessDay" | "month";
  count: number;
}

/** Where in its period each time of a series lies. */
export interface Anchor {
  /** How far into the period, or with business days and months into the day. */
  offset: number;
  /** Which of the period's months, and which of its days. A day that the month lacks is its last. */
  month?: number;
  day?: number | "firstBusiness" | "lastBusiness";
}

/** The day of the week, from 0 for Monday. */
export function weekdayOf(time: number): number {
  return modulo(Math.floor((time - MONDAY) / DAY), 7);
}

function monthOf(time: number): number {
  const date = new Date(time);
  return 12 * date.getUTCFullYear() + date.getUTCMonth();
}

const starts = new Map<number, number>();

function startOf(month: number): number {
  return starts.get(month) ?? starts.getOrInsert(month, new Date(0).setUTCFullYear(0, month, 1));
}

function dayIn(month: number, day: Anchor["day"] = 1): number {
  const [first, last] = [startOf(month), startOf(month + 1) - DAY];
  if (day === "firstBusiness") return first + (weekdayOf(first) > 4 ? 7 - weekdayOf(first) : 0) * DAY;
  if (day === "lastBusiness") return last - Math.max(0, weekdayOf(last) - 4) * DAY;
  return Math.min(last, first + (day - 1) * DAY);
}

/** The number of the period that holds a time. A weekend is in no business day, and gives NaN. */
export function periodOf({ unit, count }: Frequency, { offset }: Anchor, time: number): number {
  if (unit === "month") return Math.floor(monthOf(time) / count);
  if (unit !== "businessDay") return Math.floor((time - offset) / count);
  return weekdayOf(time) > 4 ? NaN : 5 * Math.floor((time - MONDAY) / WEEK) + weekdayOf(time);
}

/** The time that stands for a period. */
export function timeOf(
  { unit, count }: Frequency,
  { offset, month = 0, day }: Anchor,
  period: number,
): number {
  if (unit === "month") return dayIn(period * count + month, day) + offset;
  if (unit !== "businessDay") return period * count + offset;
  return MONDAY + WEEK * Math.floor(period / 5) + DAY * modulo(period, 5) + offset;
}

/** The anchor that gives all of a series' rising times, if one does. */
export function exactAnchor(frequency: Frequency, times: Float64Array): Anchor | undefined {
  const { unit, count } = frequency;
  const offset = modulo(times[0], unit === "month" || unit === "businessDay" ? DAY : count);
  const isExact = (anchor: Anchor) =>
    times.every((time) => timeOf(frequency, anchor, periodOf(frequency, anchor, time)) === time);
  if (unit !== "month") return [{ offset }].find(isExact);
  const latest = times.reduce((most, time) => Math.max(most, new Date(time).getUTCDate()), 1);
  const days = [31, latest, "firstBusiness", "lastBusiness"] as const;
  return days.map((day) => ({ offset, month: modulo(monthOf(times[0]), count), day })).find(isExact);
}

/** That anchor, or else the start of the period. */
export function anchorOf(frequency: Frequency, times: Float64Array): Anchor {
  return (
    exactAnchor(frequency, times) ?? {
      offset: frequency.unit === "millisecond" && frequency.count % WEEK === 0 ? MONDAY : 0,
    }
  );
}

const NAMED: [string, Frequency["unit"], number][] = [
  ["year", "month", 12],
  ["quarter", "month", 3],
  ["month", "month", 1],
  ["business day", "businessDay", 1],
  ["week", "millisecond", WEEK],
  ["day", "millisecond", DAY],
  ["hour", "millisecond", HOUR],
  ["minute", "millisecond", MINUTE],
  ["second", "millisecond", 1000],
  ["millisecond", "millisecond", 1],
  ["step", "number", 1],
];

/** A frequency in words, such as `15 minutes`. */
export function nameFrequency({ unit, count }: Frequency): string {
  const [name, , size] = NAMED.find(
    ([, own, size]) => own === unit && count % size === 0,
  ) as (typeof NAMED)[0];
  return count === size ? name : `${count / size} ${name}s`;
}

/** The reverse, if the words name one. */
export function parseFrequency(text: string): Frequency | undefined {
  const [, many = "1", word] =
    /^([1-9]\d{0,8})?([a-z]+?)s?$/.exec(text.toLowerCase().replace(/[\s-]/g, "")) ?? [];
  const [, unit, size = 1] = NAMED.find(([name]) => name.replace(" ", "") === word) ?? [];
  return unit && (unit !== "businessDay" || many === "1") ? { unit, count: size * Number(many) } : undefined;
}
