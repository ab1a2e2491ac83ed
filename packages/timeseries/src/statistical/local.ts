// Models that are fitted to each series by itself.

import { optional, type Param, whole } from "../core.ts";
import { eachSeries, habitsOf, type Job, type Method } from "../forecasting/method.ts";
import { fillGaps, tail } from "../numbers.ts";
import { type History, joinKey, type Series } from "../panel/series.ts";

/** The parameter of a seasonal model. Unset, it is the panel's first season. */
export const SEASON: { season: Param<number | null> } = { season: optional(whole(1, 100_000)) };

/** A model of one series. What it fits is plain data with a name, and serves later values too. */
export interface LocalModel<Fit extends { name: string } = { name: string }> {
  /** If set, it is given the whole series with each gap filled from so many steps before. Otherwise it is given the latest of the usual values. */
  gapLag?(season: number): number;
  /** Nothing if the series is too short. */
  fit(y: Float64Array, season: number): Fit | undefined;
  forecast(fit: Fit, y: Float64Array, horizon: number): Float64Array;
}

/** A model sees so many latest values, or seasons if that is more. */
const SEEN = { values: 500, seasons: 6 };

/** How many values of a series a model with this season looks at. */
export function seenValues(season: number): number {
  return Math.max(SEEN.values, SEEN.seasons * season);
}

/** A path that follows the usual values `y`, with each moved working day given the values of the day that it is like. */
function moveWorkdays(path: Float64Array, y: Float64Array, series: Series, { calendar }: Job): Float64Array {
  if (!calendar.hasKinds) return path;
  const end = series.y.length;
  return path.map((value, step) => {
    const like = calendar.likeAt(series, end + step) - end;
    return (like < 0 ? y.at(like) : path[like]) ?? value;
  });
}

/** The method that fits a model to every series. One that is too short for it repeats its last value. */
export function byEachSeries<Fit extends { name: string }>(
  model: LocalModel<Fit>,
  given: number | null = null,
): Method<Map<string, Fit | undefined>> {
  const seasonOf = ({ layout }: History) => given ?? layout.seasons[0];
  const valuesOf = (series: Series, history: History, job: Job) =>
    model.gapLag
      ? fillGaps(series.y, model.gapLag(seasonOf(history)))
      : tail(habitsOf(series, history, job).usual, seenValues(seasonOf(history)));
  return {
    isLocal: true,
    async learn(history, job) {
      const state = new Map<string, Fit | undefined>();
      await eachSeries(history, job, (series) =>
        state.set(joinKey(series.key), model.fit(valuesOf(series, history, job), seasonOf(history))),
      );
      return { state };
    },
    async project(state, history, job) {
      const values = new Float64Array(history.series.length * job.horizon);
      await eachSeries(history, job, (series, at) => {
        const y = valuesOf(series, history, job);
        const fit = state.get(joinKey(series.key)) ?? model.fit(y, seasonOf(history));
        const path = fit && model.forecast(fit, y, job.horizon);
        const own = path?.every(Number.isFinite) ? path : new Float64Array(job.horizon).fill(y[y.length - 1]);
        values.set(model.gapLag ? own : moveWorkdays(own, y, series, job), at * job.horizon);
      });
      return values;
    },
    describe: (state) =>
      [...Map.groupBy(state.values(), (fit) => fit?.name ?? "naive, for too few values")]
        .map(([model, { length }]) => ({ model, series: length }))
        .sort((a, b) => b.series - a.series),
  };
}
