// A tick is a period or, where time is a date and a slot, one slot of it.

import { BoostwoodError, quote } from "../core.ts";
import { modulo } from "../numbers.ts";
import { type Anchor, DAY, type Frequency, nameFrequency, parseFrequency, timeOf } from "./frequency.ts";
import { inferFrequency } from "./infer.ts";
import { offsetIn, type Spelling, type Stamps } from "./stamps.ts";
import { instantOf, offsetAt, wallOf } from "./zones.ts";

/** How a panel's times are numbered and spelled. */
export interface Clock extends Frequency {
  spelling: Spelling;
  zone?: string;
  /** Whether the periods are even on the local clock, as days are, and not in elapsed time. */
  isLocal: boolean;
  /** Whether a row may lie anywhere in its period. */
  isLoose: boolean;
  /** The parts of each period, in order. */
  slots?: string[];
}

/** A time as it is given back. */
export type Time = number | string | Date;

/** The ticks in a period. */
export function slotCount({ slots }: Clock): number {
  return slots?.length ?? 1;
}

/** About how long a period is, in milliseconds. */
export function durationOf({ unit, count }: Frequency): number {
  return unit === "month" ? count * 30.436875 * DAY : unit === "businessDay" ? DAY : count;
}

/** The time of a tick, on the scale in which the periods are even. */
export function timeAt(clock: Clock, anchor: Anchor, tick: number): number {
  return timeOf(clock, anchor, Math.floor(tick / slotCount(clock)));
}

/** That time on the local clock. */
export function localTime({ zone, isLocal }: Clock, time: number): number {
  return zone && !isLocal ? wallOf(time, zone) : time;
}

function spell(clock: Clock, time: number): Time {
  const {
    zone,
    isLocal,
    spelling: { kind, example },
  } = clock;
  if (kind === "number") return time;
  const [wall, instant] = [localTime(clock, time), zone && isLocal ? instantOf(time, zone) : time];
  if (kind === "object") return new Date(instant);
  const [date, rest] = new Date(wall).toISOString().split("T");
  if (kind === "digits") return Number(date.replaceAll("-", "").slice(0, example.length));
  if (durationOf(clock) >= DAY && modulo(wall, DAY) === 0) return date;
  const length =
    clock.count % 1000 !== 0 && clock.unit === "millisecond"
      ? 12
      : /^\d{4}-\d\d-\d\d.\d\d:\d\d(?!:)/.test(example) && wall % 60_000 === 0
        ? 5
        : 8;
  const offset = offsetIn(example) === undefined ? "" : offsetAt(instant, zone as string);
  return `${date}${example[10] === " " ? " " : "T"}${rest.slice(0, length)}${offset === "+00:00" && /z$/i.test(example) ? "Z" : offset}`;
}

/** What gives the cells of a tick's time columns: a date as ISO 8601, and then any slot. */
export function speller(clock: Clock): (anchor: Anchor, tick: number) => Time[] {
  const known = new Map<number, Time>();
  return (anchor, tick) => {
    const time = known.getOrInsertComputed(timeAt(clock, anchor, tick), (own) => spell(clock, own));
    return clock.slots ? [time, clock.slots[modulo(tick, clock.slots.length)]] : [time];
  };
}

/** The clock of some times. `sort` gives each series' rising ones, and `place` says where a row is. */
export function settleClock(
  stamps: Stamps,
  sort: (times: Float64Array) => Float64Array[],
  given: string | undefined,
  place: (row: number) => string,
): Clock {
  const { spelling, zone, walls, instants } = stamps;
  const isDate = spelling.kind !== "number";
  if (given !== undefined) {
    const frequency = parseFrequency(given) as Frequency;
    if (isDate === (frequency.unit === "number"))
      throw new BoostwoodError(
        `Option "frequency" is ${quote(given)}, but the times are ${isDate ? "dates" : `numbers. Give one such as "5 steps"`}.`,
      );
    return { ...frequency, spelling, zone, isLocal: durationOf(frequency) >= DAY, isLoose: true };
  }
  const infer = (times: Float64Array) =>
    inferFrequency(sort(times), isDate) ?? inferFrequency([times.toSorted()], isDate);
  const local = infer(walls);
  const elapsed = walls === instants ? local : infer(instants);
  if (!elapsed)
    throw new BoostwoodError(`All the rows have one time, which shows no frequency. Set option "frequency".`);
  const isLocal =
    local !== undefined &&
    local.stray === undefined &&
    (durationOf(local) >= DAY || elapsed.stray !== undefined || local.count > elapsed.count);
  const { stray, ...frequency } = isLocal ? local : elapsed;
  if (stray === undefined)
    return { ...frequency, spelling, zone, isLocal, isLoose: frequency.unit === "month" };
  throw new BoostwoodError(
    `Most times are one ${quote(nameFrequency(frequency))} apart, but that at ${place(instants.indexOf(stray))} is out of step. Correct it, or set option "frequency" to put each row in its period${isDate && !zone ? `, or option "timeZone" if the clocks changed` : ""}.`,
  );
}
