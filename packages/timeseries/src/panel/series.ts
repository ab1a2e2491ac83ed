import type { Feature } from "../core.ts";
import { quote } from "../core.ts";
import type { Clock } from "../time/clock.ts";
import type { Anchor } from "../time/frequency.ts";

/** One series, with a value for every tick from `first` on. NaN is missing, and a category is its place among its feature's. */
export interface Series {
  /** Its cell in each id column. */
  key: string[];
  first: number;
  anchor: Anchor;
  y: Float64Array;
  /** The covariates that are known ahead. They may go on past the end of `y`. */
  known: Float64Array[];
  past: Float64Array[];
  statics: number[];
}

/** What a panel's series share. */
export interface Layout {
  id: string[];
  /** The time column, and any for the slot. */
  time: string[];
  target: string;
  clock: Clock;
  seasons: number[];
  known: Feature[];
  past: Feature[];
  /** The id columns come first. */
  statics: Feature[];
  absent: "missing" | "zero";
  holidays?: string;
  /** The days of each event, counted from 1970. */
  events: [name: string, days: number[]][];
}

/** Some series, as models see them. */
export interface History {
  layout: Layout;
  series: Series[];
}

/** A key as one text. */
export function joinKey(key: string[]): string {
  return key.join("\0");
}

/** A series in words. */
export function nameSeries(key: string[]): string {
  return key.length === 0 ? "the series" : `series ${quote(key.join(", "))}`;
}

/** A series from its first value at or after `begin`, up to `end`, and with what is known `ahead` of that. Nothing if it has no value there. */
export function cutSeries(series: Series, begin: number, end: number, ahead = 0): Series | undefined {
  const from = Math.max(0, begin);
  const skipped = series.y.subarray(from, Math.max(0, end)).findIndex((value) => !Number.isNaN(value));
  if (skipped < 0) return undefined;
  const start = from + skipped;
  return {
    ...series,
    first: series.first + start,
    y: series.y.subarray(start, end),
    known: series.known.map((values) => values.subarray(start, end + ahead)),
    past: series.past.map((values) => values.subarray(start, end)),
  };
}
