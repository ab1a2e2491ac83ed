import { BoostwoodError, range } from "../core.ts";
import { modulo } from "../numbers.ts";
import type { History, Layout, Series } from "../panel/series.ts";
import { type Clock, durationOf, localTime, slotCount, timeAt } from "../time/clock.ts";
import { DAY, HOUR, WEEK, weekdayOf } from "../time/frequency.ts";
import { type DaysOff, loadHolidays } from "./holidays.ts";

/** What a day is, beside its day of the week. */
export const DAY_KIND = { usual: 0, holiday: 1, workday: 2 };

/** A holiday or an event is felt so many days before and after. */
const REACH = 14;

/** The parts of a date, each with the longest period that it can tell apart. */
const PARTS = {
  hour: [DAY - 1, (time) => modulo(time, DAY) / HOUR],
  weekday: [WEEK - 1, weekdayOf],
  day: [2 * WEEK, (time) => new Date(time).getUTCDate()],
  dayOfYear: [4 * WEEK, (time) => Math.floor((time - new Date(time).setUTCMonth(0, 1)) / DAY) + 1],
  month: [200 * DAY, (time) => new Date(time).getUTCMonth() + 1],
} satisfies Record<string, [number, (time: number) => number]>;

/** Their names. */
export const DATE_PARTS = Object.keys(PARTS) as (keyof typeof PARTS)[];

type Field = [name: string, valueOf: (time: number) => number];

/** The days to the nearest of some in one direction, the day itself included. */
function daysTo(days: Set<number>, direction: 1 | -1): Field[1] {
  return (time) => range(0, REACH).find((gap) => days.has(Math.floor(time / DAY) + direction * gap)) ?? REACH;
}

/** Longer periods count the days that they hold. Shorter ones are told how near the next and the last are. */
function fieldsOf(name: string, days: Set<number>, clock: Clock): Field[] {
  const length = Math.round(durationOf(clock) / DAY);
  if (length <= 1)
    return [
      [`days to ${name}`, daysTo(days, 1)],
      [`days since ${name}`, daysTo(days, -1)],
    ];
  const within = (time: number) => {
    if (clock.unit !== "month") return range(Math.floor(time / DAY), Math.floor(time / DAY) + length);
    const date = new Date(time - modulo(time, DAY));
    const first = date.getUTCMonth() - (date.getUTCMonth() % clock.count);
    return range(date.setUTCMonth(first, 1) / DAY, date.setUTCMonth(first + clock.count, 1) / DAY);
  };
  return [[`${name} days`, (time) => within(time).filter((day) => days.has(day)).length]];
}

/** What the calendar says of each tick of a panel. */
export class Calendar {
  /** The names of the values of `at`. */
  readonly names: string[];
  readonly #clock: Clock;
  readonly #fields: Field[] = [];
  readonly #rows = new Map<number, number[]>();
  /** The place of the day's kind among them, or -1. */
  readonly #kind: number;

  private constructor({ clock, events }: Layout, given: DaysOff) {
    const own = new Map(events);
    const [holidays, workdays] = [
      new Set([...given.holidays, ...(own.get("holiday") ?? [])]),
      new Set([...given.workdays, ...(own.get("workday") ?? [])]),
    ];
    for (const name of DATE_PARTS)
      if (clock.unit !== "number" && durationOf(clock) <= PARTS[name][0])
        this.#fields.push([name, PARTS[name][1]]);
    const kindOf = (time: number) =>
      workdays.has(Math.floor(time / DAY)) ? DAY_KIND.workday : Number(holidays.has(Math.floor(time / DAY)));
    if (holidays.size + workdays.size > 0 && durationOf(clock) <= DAY)
      this.#fields.push(
        ["day kind", kindOf],
        [
          "working day",
          (time) =>
            Number(
              kindOf(time) === DAY_KIND.workday || (kindOf(time) === DAY_KIND.usual && weekdayOf(time) < 5),
            ),
        ],
      );
    if (holidays.size > 0) this.#fields.push(...fieldsOf("holiday", holidays, clock));
    for (const [name, days] of events)
      if (!Object.hasOwn(DAY_KIND, name)) this.#fields.push(...fieldsOf(name, new Set(days), clock));
    this.names = this.#fields.map(([name]) => name);
    this.#clock = clock;
    this.#kind = this.names.indexOf("day kind");
  }

  /** The calendar of some series and of so many steps after them. */
  static async of({ layout, series }: History, horizon: number): Promise<Calendar> {
    const { clock, holidays, events } = layout;
    if (clock.unit === "number" && (holidays || events.length > 0))
      throw new BoostwoodError(`Option "${holidays ? "holidays" : "events"}" needs times that are dates.`);
    if (!holidays) return new Calendar(layout, { holidays: [], workdays: [] });
    const years = series.flatMap(({ anchor, first, y }) =>
      [first, first + y.length + horizon - 1].map((tick) =>
        new Date(localTime(clock, timeAt(clock, anchor, tick))).getUTCFullYear(),
      ),
    );
    return new Calendar(
      layout,
      await loadHolidays(holidays, [
        years.reduce((a, b) => Math.min(a, b)),
        years.reduce((a, b) => Math.max(a, b)),
      ]),
    );
  }

  /** Whether any day may be of another kind than usual. */
  get hasKinds(): boolean {
    return this.#kind >= 0;
  }

  /** The values for a place in a series. */
  at({ anchor, first }: Series, place: number): number[] {
    const time = timeAt(this.#clock, anchor, first + place);
    let row = this.#rows.get(time);
    if (!row) {
      const local = localTime(this.#clock, time);
      row = this.#fields.map(([, own]) => own(local));
      this.#rows.set(time, row);
    }
    return row;
  }

  /** The kind of the day there. */
  kindAt(series: Series, place: number): number {
    return this.#kind < 0 ? DAY_KIND.usual : this.at(series, place)[this.#kind];
  }

  /** The place whose earlier weeks are most like it: its own, or for a moved working day the same time on Wednesday. */
  likeAt(series: Series, place: number): number {
    if (this.kindAt(series, place) !== DAY_KIND.workday) return place;
    const daily = Math.round((slotCount(this.#clock) * DAY) / durationOf(this.#clock));
    return place - daily * (this.at(series, place)[this.names.indexOf("weekday")] - 2);
  }
}
