// What every way of forecasting is given, and what it gives.

import type { RunOptions } from "@boostwood/core";
import type { Calendar } from "../calendar/calendar.ts";
import { type Closure, closureOf, usualValues } from "../calendar/closures.ts";
import { BoostwoodError, createEngine, finish, type Steps } from "../core.ts";
import { leastOf } from "../numbers.ts";
import type { FitOptions } from "../options.ts";
import { type History, nameSeries, type Series } from "../panel/series.ts";

/** What is to be forecast, and how the work runs. */
export interface Job {
  horizon: number;
  metric: NonNullable<FitOptions["metric"]>;
  seed: number;
  allowsNegative: boolean;
  calendar: Calendar;
  run: Pick<RunOptions, "threads" | "backend" | "signal">;
}

/** The series as they stood some steps ago. `actual` has what followed, series by series. */
export interface Origin extends History {
  actual: Float64Array;
}

/** A forecast from there, by a fit that did not see what followed. */
export interface Rehearsal extends Origin {
  forecast: Float64Array;
}

/** One model within a fitted forecaster. */
export interface Part {
  model: string;
  /** How many series it forecasts, or its share of a blend. */
  series?: number;
  weight?: number;
}

/** A way of forecasting. Its state is plain data, and serves any later values of the series, and new series too. */
export interface Method<State = unknown> {
  /** Whether each series has a model of its own, which is quick to fit. */
  isLocal?: boolean;
  learn(history: History, job: Job): Promise<{ state: State; rehearsals?: Rehearsal[] }>;
  /** The job's steps for each series in turn. */
  project(state: State, history: History, job: Job): Promise<Float64Array>;
  describe(state: State): Part[];
}

/** Where a series is closed, and its values with no gaps. */
export interface Habits {
  isClosed: Closure;
  usual: Float64Array;
}

const habits = new WeakMap<Series, Habits>();

/** Those of one of a history's series. */
export function habitsOf(series: Series, { layout: { seasons } }: History, { calendar }: Job): Habits {
  return habits.getOrInsertComputed(series, () => {
    const isClosed = closureOf(series, seasons, calendar);
    return { isClosed, usual: usualValues(series, seasons, calendar, isClosed) };
  });
}

/** Visits each series in turn, and lets the event loop turn between them. */
export function eachSeries(
  { series }: History,
  { run }: Job,
  visit: (own: Series, at: number) => void,
): Promise<void> {
  const engine = createEngine(run);
  const steps: Steps<void> = engine.slices(series.length, 1, (at) => visit(series[at], at));
  return finish(engine, steps, run);
}

/** Sets closed slots to 0, and keeps a series that has never been negative from being so, in place. */
export function constrain(values: Float64Array, history: History, job: Job): Float64Array {
  for (const [at, series] of history.series.entries()) {
    const [{ isClosed }, floor] = [
      habitsOf(series, history, job),
      job.allowsNegative || leastOf(series.y) < 0 ? -Infinity : 0,
    ];
    for (let step = 0, place = at * job.horizon; step < job.horizon; step++, place++) {
      values[place] = isClosed(series.y.length + step) ? 0 : Math.max(floor, values[place]);
      if (!Number.isFinite(values[place]))
        throw new BoostwoodError(
          `The model gives ${values[place]} for step ${step + 1} of ${nameSeries(series.key)}.`,
        );
    }
  }
  return values;
}

/** A method's forecast, within those limits. */
export async function forecastBy<State>(
  method: Method<State>,
  state: State,
  history: History,
  job: Job,
): Promise<Float64Array> {
  return constrain(await method.project(state, history, job), history, job);
}
