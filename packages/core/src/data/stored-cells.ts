import { CellCollector, type Place } from "./cell-collector.ts";
import type { RawColumn } from "./raw-table.ts";

/** What the values of a Parquet or Arrow column stand for. A time or a decimal is a whole number of 10^-digits. */
export type StoredType =
  | { kind: "plain" }
  | { kind: "day"; milliseconds: number }
  | { kind: "time"; digits: number; zoned: boolean }
  | { kind: "decimal"; digits: number };

type Whole = number | bigint;

const PANDAS_INDEX = /^__index_level_\d+__$/;
const LAST_DATE = 8.64e15;

/** Whether a column is the row numbers that pandas saved, and the caller has not asked for it. */
export function isSavedIndex(name: string, wanted: readonly unknown[]): boolean {
  return PANDAS_INDEX.test(name) && !wanted.includes(name);
}

/** A whole number as a CSV file would give it: as text if a double might merge it with another. */
function wholeCell(value: Whole): number | string {
  const number = Number(value);
  return Number.isSafeInteger(number) ? number : String(value);
}

function decimalText(value: Whole, digits: number): string {
  if (digits <= 0) return String(BigInt(value) * 10n ** BigInt(-digits));
  const text = String(value < 0 ? -value : value).padStart(digits + 1, "0");
  return `${value < 0 ? "-" : ""}${text.slice(0, -digits)}.${text.slice(-digits)}`;
}

function floorDivide(value: bigint, divisor: bigint): bigint {
  return value / divisor - (value % divisor < 0n ? 1n : 0n);
}

/** ISO text without the zone. A moment outside the calendar is given as its number. */
function isoText(milliseconds: number, cut: number): string {
  if (!(Math.abs(milliseconds) <= LAST_DATE)) return String(milliseconds);
  return new Date(milliseconds).toISOString().slice(0, cut);
}

function timeReader(digits: number, zoned: boolean, verbatim: boolean): (value: Whole) => number | string {
  if (verbatim) {
    const perSecond = 10n ** BigInt(digits);
    return (value) => {
      const seconds = floorDivide(BigInt(value), perSecond);
      const rest = BigInt(value) - seconds * perSecond;
      const fraction = rest === 0n ? "" : `.${String(rest).padStart(digits, "0")}`;
      return `${isoText(Number(seconds) * 1000, -".000Z".length)}${fraction}${zoned ? "Z" : ""}`;
    };
  }
  if (digits <= 3) return (value) => Number(value) * (digits === 0 ? 1000 : 1);
  const perMillisecond = 10n ** BigInt(digits - 3);
  const half = perMillisecond / 2n;
  return (value) => Number(floorDivide(BigInt(value) + half, perMillisecond));
}

function decimalReader(digits: number, verbatim: boolean): (value: Whole) => number | string {
  if (verbatim || digits < 0) return (value) => decimalText(value, digits);
  if (digits === 0) return wholeCell;
  const divisor = Number(`1e${digits}`);
  // One division of two exact doubles rounds as parsing the text would.
  return (value) =>
    digits <= 22 && Number.isSafeInteger(Number(value))
      ? Number(value) / divisor
      : Number(decimalText(value, digits));
}

function cellReader(type: StoredType, verbatim: boolean): ((value: Whole) => number | string) | undefined {
  if (type.kind === "time") return timeReader(type.digits, type.zoned, verbatim);
  if (type.kind === "decimal") return decimalReader(type.digits, verbatim);
  if (type.kind === "plain") return undefined;
  return verbatim
    ? (value) => isoText(Number(value) * type.milliseconds, -"T00:00:00.000Z".length)
    : (value) => Number(value) * type.milliseconds;
}

/** A typed array's values as numbers, or nothing if it is not one or a double cannot hold them all. */
export function asNumbers(values: ArrayLike<unknown>): ArrayLike<number> | undefined {
  if (!ArrayBuffer.isView(values)) return undefined;
  if (typeof values[0] !== "bigint") return values as ArrayLike<number>;
  const halves = new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
  const least = values instanceof BigInt64Array ? -Number.MAX_SAFE_INTEGER : 0;
  const numbers = new Float64Array(values.length);
  for (let at = 0; at < numbers.length; at++) {
    const number = halves[2 * at + 1] * 2 ** 32 + (halves[2 * at] >>> 0);
    if (number < least || number > Number.MAX_SAFE_INTEGER) return undefined;
    numbers[at] = number;
  }
  return numbers;
}

/** The entries of a dictionary that `keys` pick. A null key gives a missing value. */
export function lookUp(entries: ArrayLike<unknown>, keys: ArrayLike<number | null>): ArrayLike<unknown> {
  if (entries instanceof Float64Array) {
    const numbers = new Float64Array(keys.length);
    for (let at = 0; at < keys.length; at++) {
      const key = keys[at];
      numbers[at] = key === null ? NaN : entries[key];
    }
    return numbers;
  }
  const values = new Array(keys.length);
  for (let at = 0; at < keys.length; at++) values[at] = entries[keys[at] ?? -1];
  return values;
}

/** Reads stored values, which come in runs, as a column. A `verbatim` one has dates and decimals as text. */
export function readStored(
  { name, type, verbatim }: { name: string; type: StoredType; verbatim: boolean },
  runs: ArrayLike<unknown>[],
  place: Place,
): RawColumn {
  const numbers = new Float64Array(runs.reduce((rows, run) => rows + run.length, 0));
  const collector = new CellCollector(name, numbers, place);
  const read = cellReader(type, verbatim);
  let first = 0;
  for (const run of runs) {
    const plain = read ? undefined : asNumbers(run);
    if (plain) numbers.set(plain, first);
    else {
      for (let at = 0; at < run.length; at++) {
        const value = run[at];
        if (value === null || value === undefined || Number.isNaN(value)) numbers[first + at] = NaN;
        else if (read) collector.set(first + at, read(value as Whole));
        else if (typeof value === "number") numbers[first + at] = value;
        else collector.set(first + at, typeof value === "bigint" ? wholeCell(value) : value);
      }
    }
    first += run.length;
  }
  const isDates = !verbatim && (type.kind === "day" || type.kind === "time");
  return isDates ? { ...collector.column, dates: true } : collector.finish();
}

/** Some of a run of values, not copied if that can be avoided. */
export function partOf(values: ArrayLike<unknown>, begin: number, end: number): ArrayLike<unknown> {
  return ArrayBuffer.isView(values)
    ? (values as Float64Array).subarray(begin, end)
    : (values as unknown[]).slice(begin, end);
}
