// The series and the tick of each row of a table.

import { BoostwoodError, LevelIndex, type LongColumn, quote, quoteList, type Steps } from "../core.ts";
import { type Columns, readTexts } from "../table/columns.ts";
import { type Clock, slotCount } from "../time/clock.ts";
import { type Anchor, nameFrequency, periodOf, timeOf } from "../time/frequency.ts";
import { readStamps, type Stamps } from "../time/stamps.ts";
import { type Keys, readKeys } from "./keys.ts";
import type { Layout } from "./series.ts";

/** How dates that leave room for doubt are read. */
export interface DateHints {
  dateOrder?: "day-first" | "month-first";
}

/** A table's rows, by series and time. */
export interface Located extends Keys {
  /** On the scale in which the periods are even. */
  times: Float64Array;
  /** Each row's place among the slots, if there are any. */
  slots?: Uint32Array;
  place(row: number): string;
}

/** Each row's place among a clock's slots. */
export function* readSlots(long: LongColumn, slots: string[]): Steps<Uint32Array> {
  const { codes, texts } = yield* readTexts(long);
  const places = texts.map((text) => LevelIndex.of(slots).find(text));
  const stray = places.findIndex(Number.isNaN);
  if (stray < 0) return codes.map((code) => places[code]);
  throw new BoostwoodError(
    `Column ${quote(long.name)} holds ${quote(texts[stray])} at ${long.place(codes.indexOf(stray))}, but the slots are ${quoteList(slots)}.`,
  );
}

/** Those of some stamps' times that a clock counts. */
export function timesOn(clock: Clock, { spelling, walls, instants }: Stamps, name: string): Float64Array {
  const isDate = clock.unit !== "number";
  if (isDate === (spelling.kind === "number"))
    throw new BoostwoodError(
      `Column ${quote(name)} must hold ${isDate ? "dates" : "numbers"}, as it did before.`,
    );
  return clock.isLocal ? walls : instants;
}

/** Reads the ids and times of a further table of a panel. `role` says what it is for. */
export function* locate(
  columns: Columns,
  { id, time, clock, statics }: Layout,
  role: string,
  { dateOrder }: DateHints,
): Steps<Located> {
  const ids = id.map((name) => columns.get(name, role));
  const [dates, slots] = time.map((name) => columns.get(name, role));
  const keys = yield* readKeys(dates.rows, ids, statics);
  const stamps = yield* readStamps(dates, keys.codes, { dateOrder, timeZone: clock.zone });
  return {
    ...keys,
    times: timesOn(clock, stamps, dates.name),
    slots: clock.slots && (yield* readSlots(slots, clock.slots)),
    place: dates.place,
  };
}

/** Each row's tick, given each series' anchor. A time that is out of step is an error, unless that may be `lenient` and give NaN. */
export function ticksOf(
  clock: Clock,
  { codes, times, slots, place }: Located,
  anchors: Anchor[],
  lenient = false,
): Float64Array {
  const [ticks, each] = [new Float64Array(times.length), slotCount(clock)];
  for (let row = 0; row < ticks.length; row++) {
    const anchor = anchors[codes[row]];
    const period = periodOf(clock, anchor, times[row]);
    const fits = clock.isLoose ? !Number.isNaN(period) : timeOf(clock, anchor, period) === times[row];
    if (!fits && !lenient)
      throw new BoostwoodError(
        `The time at ${place(row)} is out of step with its series, whose frequency is ${quote(nameFrequency(clock))}.`,
      );
    ticks[row] = fits ? period * each + (slots ? slots[row] : 0) : NaN;
  }
  return ticks;
}
