// Tables about the steps that follow each series: covariates that are known ahead, true values, and templates.

import { BoostwoodError, type Feature, quote, quoteList, type Steps } from "../core.ts";
import type { Columns } from "../table/columns.ts";
import { speller } from "../time/clock.ts";
import { type DateHints, type Located, locate, ticksOf } from "./locate.ts";
import { readFeatures } from "./read-panel.ts";
import { type History, joinKey, nameSeries, type Series } from "./series.ts";

/** For each key, the place of its series, or -1. */
export function findSeries({ series }: History, keys: string[][]): number[] {
  const places = new Map(series.map(({ key }, at) => [joinKey(key), at]));
  return keys.map((key) => places.get(joinKey(key)) ?? -1);
}

/** For each row, how many steps it lies past the end of the series that `owners` gives its key, from 0. NaN if it has none. */
export function stepsPast({ layout, series }: History, located: Located, owners: number[]): Float64Array {
  const ticks = ticksOf(
    layout.clock,
    located,
    owners.map((at) => series[Math.max(0, at)].anchor),
    true,
  );
  const ends = owners.map((at) => (at < 0 ? NaN : series[at].first + series[at].y.length));
  return ticks.map((tick, row) => tick - ends[located.codes[row]]);
}

/** For each series and step, the row of a table that is about it, or -1. A table without some id columns is about every series that has its other ids. */
function* matchRows(
  history: History,
  columns: Columns,
  horizon: number,
  role: string,
  hints: DateHints,
): Steps<Int32Array> {
  const { layout, series } = history;
  const present = [...layout.id.keys()].filter((at) => columns.find(layout.id[at]) >= 0);
  const pick = <Item>(list: Item[]) => present.map((at) => list[at]);
  const located = yield* locate(
    columns,
    { ...layout, id: pick(layout.id), statics: pick(layout.statics) },
    role,
    hints,
  );
  const byKey = Map.groupBy(series.keys(), (at) => joinKey(pick(series[at].key)));
  const owners = located.keys.map((key) => byKey.get(joinKey(key)) ?? []);
  const ticks = ticksOf(
    layout.clock,
    located,
    owners.map(([at = 0]) => series[at].anchor),
    true,
  );
  const rows = new Int32Array(series.length * horizon).fill(-1);
  for (const [row, tick] of ticks.entries()) {
    for (const at of owners[located.codes[row]]) {
      const step = tick - series[at].first - series[at].y.length;
      if (!(step >= 0 && step < horizon)) continue;
      if (rows[at * horizon + step] >= 0)
        throw new BoostwoodError(
          `In ${role}, two rows have the same time in ${nameSeries(series[at].key)}: ${located.place(rows[at * horizon + step])} and ${located.place(row)}.`,
        );
      rows[at * horizon + step] = row;
    }
  }
  return rows;
}

/** Some columns' values for each series and step, which are NaN where no row is about it; and those rows. */
export function* readAhead(
  history: History,
  columns: Columns,
  features: Feature[],
  horizon: number,
  role: string,
  hints: DateHints,
): Steps<{ rows: Int32Array; values: Float64Array[] }> {
  const rows = yield* matchRows(history, columns, horizon, role, hints);
  const values = (yield* readFeatures(columns, features, role)).map((own) =>
    Float64Array.from(rows, (row) => own[row] ?? NaN),
  );
  return { rows, values };
}

/** The series with their covariates for so many further steps. Only a step that is closed may lack a row. */
export function* addFuture(
  history: History,
  columns: Columns | undefined,
  horizon: number,
  isClosed: (series: Series, at: number) => boolean,
  hints: DateHints,
): Steps<History> {
  const { layout, series } = history;
  const names = quoteList(layout.known.map(({ name }) => name));
  if (!columns)
    throw new BoostwoodError(
      `The forecast needs the next ${horizon} values of ${names}. Give them in option "future".`,
    );
  const { rows, values } = yield* readAhead(
    history,
    columns,
    layout.known,
    horizon,
    "the future table",
    hints,
  );
  const extend = (own: Series, at: number): Series => {
    const { key, anchor, first, y } = own;
    const lacking = rows
      .subarray(at * horizon, (at + 1) * horizon)
      .findIndex((row, step) => row < 0 && !isClosed(own, y.length + step));
    if (lacking >= 0)
      throw new BoostwoodError(
        `The future table has no row for ${nameSeries(key)} at ${quote(speller(layout.clock)(anchor, first + y.length + lacking).join(" "))}. The forecast needs ${names} for all its ${horizon} steps.`,
      );
    const known = own.known.map((before, column) => {
      const all = new Float64Array(y.length + horizon);
      all.set(before.subarray(0, y.length));
      all.set(values[column].subarray(at * horizon, (at + 1) * horizon), y.length);
      return all;
    });
    return { ...own, known };
  };
  return { layout, series: series.map(extend) };
}
