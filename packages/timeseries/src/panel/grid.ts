// Lays rows out as series, with a place for every tick.

import { BoostwoodError, quote, total } from "../core.ts";
import { sortTexts } from "../table/columns.ts";
import { type Clock, speller } from "../time/clock.ts";
import { anchorOf, nameFrequency } from "../time/frequency.ts";
import { sortBySeries } from "./keys.ts";
import { type Located, ticksOf } from "./locate.ts";
import { cutSeries, joinKey, type Layout, nameSeries, type Series } from "./series.ts";

/** The most ticks of all the series together; and past the `free` ones, the most for each row. */
const MOST = { ticks: 2 ** 28, free: 2 ** 20, perRow: 400 };

/** Some rows' values: the target's, each covariate's that changes, and each series' static ones. */
export interface Cells {
  y: Float64Array;
  known: Float64Array[];
  past: Float64Array[];
  statics: number[][];
}

/** A series' first tick, and the one after its last. */
type Span = [begin: number, end: number];

function spansOf({ codes, keys }: Located, ticks: Float64Array, earlier: (Series | undefined)[]): Span[] {
  const spans = keys.map((_, code): Span => {
    const own = earlier[code];
    return own ? [own.first, own.first + own.y.length] : [Infinity, -Infinity];
  });
  for (let row = 0; row < ticks.length; row++) {
    const span = spans[codes[row]];
    if (ticks[row] < span[0]) span[0] = ticks[row];
    if (ticks[row] >= span[1]) span[1] = ticks[row] + 1;
  }
  return spans;
}

function requireRoom(
  clock: Clock,
  lengths: number[],
  rows: number,
  describe: (code: number) => string,
): void {
  const all = total(lengths);
  if (all <= Math.min(MOST.ticks, MOST.free + MOST.perRow * rows)) return;
  const longest = lengths.reduce((best, length, code) => (length > lengths[best] ? code : best), 0);
  throw new BoostwoodError(
    `At a frequency of ${quote(nameFrequency(clock))} the series have ${all} steps for ${rows} rows, which is over the limit. The longest is ${describe(longest)}. Correct any stray time, or set option "frequency".`,
  );
}

/** Each row's place in one buffer of all the series. */
function placeRows(located: Located, ticks: Float64Array, shifts: number[], size: number): Uint32Array {
  const { codes, keys, place } = located;
  const [places, taken] = [new Uint32Array(ticks.length), new Uint8Array(size)];
  for (let row = 0; row < places.length; row++) {
    places[row] = shifts[codes[row]] + ticks[row];
    if (taken[places[row]]++ === 0) continue;
    throw new BoostwoodError(
      `Two rows have the same time in ${nameSeries(keys[codes[row]])}: ${place(places.indexOf(places[row]))} and ${place(row)}. Remove one, name every column that tells the series apart in option "id", or for local times over a change of the clocks set option "timeZone".`,
    );
  }
  return places;
}

/** The series that some rows make, with those of `base`. A row replaces what `base` has at its time. */
export function layOut(
  layout: Omit<Layout, "seasons">,
  located: Located,
  cells: Cells,
  base: Series[] = [],
): Series[] {
  const { clock, absent } = layout;
  const byKey = new Map(base.map((own) => [joinKey(own.key), own]));
  const met = new Set(located.keys.map(joinKey));
  const keys = [...located.keys, ...base.map(({ key }) => key).filter((key) => !met.has(joinKey(key)))];
  const earlier = keys.map((key) => byKey.get(joinKey(key)));
  const runs = sortBySeries(located, located.times);
  const anchors = earlier.map((own, code) => own?.anchor ?? anchorOf(clock, runs[code]));
  const ticks = ticksOf(clock, located, anchors);
  const spans = spansOf({ ...located, keys }, ticks, earlier);
  const latest = spans.reduce((most, [, end]) => Math.max(most, end), -Infinity);
  const lengths = spans.map(([begin, end]) => (absent === "zero" ? latest : end) - begin);
  const spelled = (code: number, tick: number) => speller(clock)(anchors[code], tick).join(" ");
  const describe = (code: number) =>
    `${nameSeries(keys[code])}, from ${spelled(code, spans[code][0])} to ${spelled(code, spans[code][0] + lengths[code] - 1)}`;
  requireRoom(clock, lengths, ticks.length + total(base.map(({ y }) => y.length)), describe);
  const starts = [0];
  for (const length of lengths) starts.push(starts[starts.length - 1] + length);
  const [size, shifts] = [starts[keys.length], spans.map(([begin], code) => starts[code] - begin)];
  const places = placeRows(located, ticks, shifts, size);
  const spread = (values: Float64Array, pick: (own: Series) => Float64Array, blank = NaN) => {
    const buffer = new Float64Array(size).fill(blank);
    for (const [code, own] of earlier.entries())
      if (own) buffer.set(pick(own).subarray(0, own.y.length), shifts[code] + own.first);
    for (let row = 0; row < places.length; row++) buffer[places[row]] = values[row];
    return (code: number) => buffer.subarray(starts[code], starts[code] + lengths[code]);
  };
  const y = spread(cells.y, (own) => own.y, absent === "zero" ? 0 : NaN);
  const [known, past] = (["known", "past"] as const).map((role) =>
    cells[role].map((values, at) => spread(values, (own) => own[role][at])),
  );
  for (const [code, key] of keys.entries()) {
    const whole = {
      key,
      first: spans[code][0],
      anchor: anchors[code],
      y: y(code),
      known: known.map((own) => own(code)),
      past: past.map((own) => own(code)),
      statics: earlier[code]?.statics ?? cells.statics[code],
    };
    const series = cutSeries(whole, 0, lengths[code]);
    if (!series)
      throw new BoostwoodError(`Column ${quote(layout.target)} has no value in ${nameSeries(key)}.`);
    byKey.set(joinKey(key), series);
  }
  return sortTexts([...byKey.keys()]).map((key) => byKey.get(key) as Series);
}
