// A time column as numbers. Core reads the spellings; this adds time zones and dates that look like whole numbers.

import {
  BoostwoodError,
  cellOf,
  gatherNumbers,
  type LongColumn,
  quote,
  type Steps,
  typeOf,
} from "../core.ts";
import { readTexts } from "../table/columns.ts";
import { MINUTE } from "./frequency.ts";
import { instantOf, wallOf } from "./zones.ts";

/** How a table gives its times, which is how they are given back. */
export interface Spelling {
  /** `digits` are dates such as 20240131 and 202401. */
  kind: "number" | "digits" | "object" | "text";
  /** One of its cells. */
  example: string;
}

/** Each row's time. Without a zone, the two lists are one. */
export interface Stamps {
  spelling: Spelling;
  /** What the local clock showed, read as if it were UTC. */
  walls: Float64Array;
  instants: Float64Array;
  /** The zone that was given, or else the latest offset. */
  zone?: string;
}

const OFFSET =
  /\d:\d\d(?:[.,]\d+)? ?(?:[ap]m ?)?(?:(?:utc|gmt)?([+-])(\d\d??):?(\d\d)?(?![\d:])|z$|utc$|gmt$)/i;

/** The milliseconds by which a time's own zone is ahead, if it names one. */
export function offsetIn(text: string): number | undefined {
  const [found, sign, hours = 0, minutes = 0] = OFFSET.exec(text.trim()) ?? [];
  return found === undefined
    ? undefined
    : (sign === "-" ? -1 : 1) * (60 * Number(hours) + Number(minutes)) * MINUTE;
}

/** The date that a number such as 20240131 or 202401 spells, or NaN. */
function dateOfDigits(value: number): number {
  const full = value < 1e6 ? 100 * value + 1 : value;
  const [year, month, day] = [Math.floor(full / 1e4), (Math.floor(full / 100) % 100) - 1, full % 100];
  const date = new Date(Date.UTC(year, month, day));
  return year >= 1900 && year <= 2100 && date.getUTCMonth() === month && date.getUTCDate() === day
    ? date.getTime()
    : NaN;
}

function refuseRow(long: LongColumn, row: number, problem: string): void {
  if (row >= 0)
    throw new BoostwoodError(`The time in column ${quote(long.name)} at ${long.place(row)} ${problem}.`);
}

function* withOffsets(long: LongColumn, instants: Float64Array): Steps<Pick<Stamps, "walls" | "zone">> {
  const { codes, texts } = yield* readTexts(long);
  const offsets = texts.map(offsetIn);
  refuseRow(
    long,
    codes.findIndex((code) => offsets[code] === undefined),
    "has no offset from UTC, as the first has",
  );
  const latest = instants.reduce((best, time, row) => (time > instants[best] ? row : best), 0);
  const offset = offsets[codes[latest]] as number;
  const zone = `${offset < 0 ? "-" : "+"}${new Date(Math.abs(offset)).toISOString().slice(11, 16)}`;
  return { walls: instants.map((time, row) => time + (offsets[codes[row]] as number)), zone };
}

/** When the clocks go back, a series' second row of one local time is the later. */
function localInstants(walls: Float64Array, series: Uint32Array, zone: string): Float64Array {
  const [known, seen] = [new Map<number, number[]>(), new Set<string>()];
  return walls.map((wall, row) => {
    const [earlier, later] = known.getOrInsertComputed(wall, () => [
      instantOf(wall, zone),
      instantOf(wall, zone, "later"),
    ]);
    return earlier === later || seen.size < seen.add(`${series[row]} ${wall}`).size ? earlier : later;
  });
}

/** Reads a time column. `series` has each row's. */
export function* readStamps(
  long: LongColumn,
  series: Uint32Array,
  hints: { timeZone?: string; dateOrder?: "day-first" | "month-first" },
): Steps<Stamps> {
  const [type, first, zone] = [yield* typeOf(long, hints), cellOf(long, 0), hints.timeZone];
  if (type.type === "category")
    refuseRow(long, 0, `is ${quote(first)}, but times must be dates or whole numbers`);
  const values = yield* gatherNumbers(long, type);
  refuseRow(
    long,
    values.findIndex((value) => !Number.isSafeInteger(value)),
    "is missing, or is a number that is not whole",
  );
  const example = String(first).trim();
  if (type.type === "number") {
    const isDate = values.every((value) => !Number.isNaN(dateOfDigits(value)));
    const times = isDate ? values.map(dateOfDigits) : values;
    return { spelling: { kind: isDate ? "digits" : "number", example }, walls: times, instants: times };
  }
  const spelling = { kind: typeof first === "number" ? "object" : "text", example } as const;
  const isInstant = spelling.kind === "object" || offsetIn(example) !== undefined;
  if (zone && !isInstant)
    return { spelling, zone, walls: values, instants: localInstants(values, series, zone) };
  if (zone) {
    const known = new Map<number, number>();
    return {
      spelling,
      zone,
      instants: values,
      walls: values.map((time) => known.getOrInsertComputed(time, () => wallOf(time, zone))),
    };
  }
  return {
    spelling,
    walls: values,
    instants: values,
    ...(spelling.kind === "text" && isInstant && (yield* withOffsets(long, values))),
  };
}
