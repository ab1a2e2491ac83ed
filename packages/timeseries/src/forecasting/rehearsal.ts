// Forecasts of a panel's latest steps, which choose blends and set intervals.

import { range } from "../core.ts";
import { cutSeries, type History, type Series } from "../panel/series.ts";
import { forecastBy, type Job, type Method, type Origin, type Rehearsal } from "./method.ts";

/** Few series get several origins, for about this many forecasts in all. */
const WANTED = { forecasts: 240, mostOrigins: 12 };

/** A series with less than this before an origin says nothing of how it will be forecast. */
const LEAST_VALUES = 3;

/** The values that follow a place, which are NaN past the end. */
export function valuesAfter({ y }: Series, end: number, out: Float64Array): Float64Array {
  out.fill(NaN).set(y.subarray(end, end + out.length));
  return out;
}

function originAt({ layout, series }: History, back: number, horizon: number): Origin {
  const pairs = series.flatMap((own) => {
    const cut = own.y.length - back >= LEAST_VALUES && cutSeries(own, 0, own.y.length - back, horizon);
    return cut ? { own, cut } : [];
  });
  const actual = new Float64Array(pairs.length * horizon);
  for (const [at, { own, cut }] of pairs.entries())
    valuesAfter(own, cut.y.length, actual.subarray(at * horizon, (at + 1) * horizon));
  return { layout, series: pairs.map(({ cut }) => cut), actual };
}

/** Origins within the last third of the series, or if the horizon is longer than that within the last half. The earliest comes first. */
export function chooseOrigins(history: History, horizon: number): Origin[] {
  const lengths = Float64Array.from(history.series, ({ y }) => y.length).sort();
  const length = lengths[lengths.length >> 1];
  const latest = Math.min(horizon, length >> 1);
  const room = Math.max(
    0,
    Math.min(Math.floor(length / 3), 8 * Math.max(horizon, history.layout.seasons[0])) - latest,
  );
  const count = Math.min(room + 1, WANTED.mostOrigins, Math.ceil(WANTED.forecasts / lengths.length));
  const stride = Math.min(horizon + 1, room / Math.max(1, count - 1));
  const origins = range(0, count).map((at) =>
    originAt(history, latest + Math.round((count - 1 - at) * stride), horizon),
  );
  return origins.filter(({ series }) => series.length > 0 && latest > 0);
}

/** A method's forecasts from some origins. One that spans the series is fitted only at the first. */
export async function rehearse<State>(
  method: Method<State>,
  origins: Origin[],
  job: Job,
): Promise<Rehearsal[]> {
  const found: Rehearsal[] = [];
  let learned: { state: State } | undefined;
  for (const origin of origins) {
    if (!learned || method.isLocal) learned = await method.learn(origin, job);
    found.push({ ...origin, forecast: await forecastBy(method, learned.state, origin, job) });
  }
  return found;
}
