// The features of one step from one origin. They are measured from a seasonal base, in units of the series' own changes, so that series
// of any size learn from one another. Nothing at or after the origin is read, but for what is known ahead.

import type { Calendar } from "../calendar/calendar.ts";
import { meanOf, modulo } from "../numbers.ts";
import type { Layout, Series } from "../panel/series.ts";
import { latestSlot, Track, type View } from "./track.ts";

/** What decides the columns. */
export interface Design {
  view: View;
  /** The places of the calendar's values and of the static columns that are used. */
  dates: number[];
  statics: number[];
}

/** The base takes its profile from so many seasons. */
const DEPTH = 3;

/** The longer season gives the base where its changes are below this share of the shorter one's. */
const LONG_WINS = 0.8;

/** Writes the rows of one series. */
export class RowWriter {
  readonly track: Track;
  /** Of the last row: its target is the value less `base`, over `unit`. A unit of 0 leaves only the base. */
  base = 0;
  unit = 0;
  /** The places in the last row of the columns that are categories. */
  readonly categorical: number[] = [];
  readonly #series: Series;
  readonly #layout: Layout;
  readonly #design: Design;
  readonly #calendar: Calendar;
  readonly #season: number;
  readonly #long: number;
  /** A season, or a few steps if there is none. */
  readonly #span: number;
  readonly #cells: number[] = [];

  constructor(series: Series, usual: Float64Array, layout: Layout, design: Design, calendar: Calendar) {
    this.track = new Track(usual, design.view, [1, ...layout.seasons]);
    this.#series = series;
    this.#layout = layout;
    this.#design = design;
    this.#calendar = calendar;
    this.#season = layout.seasons[0];
    this.#long = layout.seasons[1] ?? 0;
    this.#span = Math.max(this.#season, 3);
  }

  /** The cells for a place, seen from an origin. They last until the next call. */
  write(origin: number, place: number): number[] {
    const like = this.#calendar.likeAt(this.#series, place);
    const season = this.#measure(origin, like);
    this.#cells.length = 0;
    this.#cells.push(place - origin, season, Math.min(origin / this.#span, 40));
    this.#addSlots(origin, like);
    if (this.#long > 0) this.#addLongSeason(origin, like);
    this.#addRecent(origin, season);
    this.#addKnowns(origin, place, latestSlot(origin, like, season));
    return this.#cells;
  }

  /** Sets the base and the unit, and gives their season. The unit leans on all of the past, so that a quiet spell cannot make it tiny. */
  #measure(origin: number, place: number): number {
    const { track } = this;
    const long = this.#long;
    const isLong =
      long > 0 &&
      origin >= 2 * long &&
      track.change(long, origin, 4 * long) < LONG_WINS * track.change(this.#season, origin, 4 * long);
    const season = isLong ? long : origin > this.#season + 1 ? this.#season : 1;
    const recent = Math.max(4 * season, 36);
    if (this.#design.view === "levels") {
      this.base = 0;
      this.unit = 0.75 * track.mean(origin, recent) + 0.25 * track.mean(origin, origin);
    } else {
      this.base = track.profile(origin, place, season, DEPTH);
      this.unit =
        0.75 * track.change(season, origin, recent) + 0.25 * track.change(season, origin, origin) || 0;
    }
    return season;
  }

  #level(value: number): void {
    this.#cells.push((value - this.base) / this.unit);
  }

  #gap(value: number): void {
    this.#cells.push(value / this.unit);
  }

  /** The same slot in earlier seasons. */
  #addSlots(origin: number, place: number): void {
    const { track } = this;
    const season = this.#season;
    const [slot, level] = [latestSlot(origin, place, season), track.mean(origin, season)];
    this.#level(level);
    if (season === 1) return;
    for (let turn = 0; turn < 4; turn++)
      this.#level(track.at(slot - turn * season) - track.mean(origin - turn * season, season) + level);
    this.#level(track.profile(origin, place, season, 8));
    this.#level(
      (track.profile(origin, place - 1, season, DEPTH) + track.profile(origin, place + 1, season, DEPTH)) / 2,
    );
    this.#cells.push(modulo(place - origin, season), modulo(this.#series.first + place, season));
  }

  /** What followed the same origin in earlier long seasons, over the base that it had then. */
  #addLongSeason(origin: number, place: number): void {
    const { track } = this;
    const [season, long] = [this.#season, this.#long];
    const short = track.profile(origin, place, season, DEPTH);
    const back = place - latestSlot(origin, place, long);
    let [sum, count] = [0, 0];
    for (let turn = 0; turn < 4; turn++) {
      const shift = back + turn * long;
      const like =
        short + track.at(place - shift) - track.profile(origin - shift, place - shift, season, DEPTH);
      if (turn < 2) this.#level(like);
      if (!Number.isNaN(like)) [sum, count] = [sum + like, count + 1];
    }
    this.#level(sum / count);
    this.#level(short);
    this.#level(track.profile(origin, place, long, 4));
    this.#level(track.at(place - back));
    for (const size of [1, season]) this.#gap(track.mean(origin, size) - track.mean(origin - long, size));
    this.#gap(track.change(long, origin, 4 * long));
  }

  /** How the latest values stand to the profile and to earlier seasons, and how much they move. */
  #addRecent(origin: number, season: number): void {
    const { track } = this;
    const span = this.#span;
    for (let back = 1, sum = 0; back <= 6; back++) {
      const rest =
        track.at(origin - back) - track.profile(origin, origin - back, season, season === 1 ? 1 : 5);
      sum += rest;
      if (back <= 2) this.#gap(rest);
      else if (back % 3 === 0) this.#gap(sum / back);
    }
    this.#level(track.at(origin - 1));
    this.#level(track.mean(origin, 3));
    for (const size of [1, 3, (span + 1) >> 1])
      this.#gap(track.mean(origin, size) - track.mean(origin - this.#season, size));
    const level = track.mean(origin, span);
    for (const turns of [1, 2, 3, 6]) this.#gap(track.mean(origin - turns * span, span) - level);
    for (const count of [4 * span, origin]) this.#gap(track.mean(origin, count) - level);
    this.#gap(track.change(1, origin, 4 * span));
    this.#gap(track.change(1, origin, span));
    this.#gap(track.change(this.#season, origin, span));
    if (this.#design.view === "ratios") this.#cells.push(this.unit, this.base - track.mean(origin, origin));
    else this.#cells.push(level / this.unit, this.base / this.unit);
    this.#cells.push(
      track.zeroShare(origin, span),
      track.zeroShare(origin, 4 * span),
      origin - track.lastActive[origin],
    );
  }

  /** The calendar and the covariates. `slot` is the place that the base leans on most. */
  #addKnowns(origin: number, place: number, slot: number): void {
    const [series, layout, cells] = [this.#series, this.#layout, this.#cells];
    const add = (value: number, isCategory: unknown) => {
      if (isCategory) this.categorical.push(cells.length);
      cells.push(value);
    };
    const since = Math.max(0, origin - Math.min(this.#span, 48));
    this.categorical.length = 0;
    for (const at of this.#design.dates) cells.push(this.#calendar.at(series, place)[at]);
    for (const at of this.#design.statics) add(series.statics[at], layout.statics[at].categories);
    for (const [at, values] of series.known.entries()) {
      const { categories } = layout.known[at];
      add(values[place] ?? NaN, categories);
      add(categories ? values[slot] : values[place] - values[slot], categories);
      if (!categories) cells.push(values[place] - meanOf(values, since, origin), values[place - 1] ?? NaN);
    }
    for (const [at, values] of series.past.entries()) {
      add(values[origin - 1], layout.past[at].categories);
      if (!layout.past[at].categories)
        cells.push(values[origin - 1] - meanOf(values, since, origin), values[slot]);
    }
  }
}
