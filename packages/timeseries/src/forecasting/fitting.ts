// Fits a method and forecasts by it, with all that any method gets: limits, intervals and hierarchies.

import { Calendar } from "../calendar/calendar.ts";
import { addScaled, BoostwoodError } from "../core.ts";
import { type Covariance, measureCovariance, minimizeTrace, sumUp } from "../hierarchy/reconcile.ts";
import { addTotals, type Hierarchy } from "../hierarchy/totals.ts";
import { fillGaps } from "../numbers.ts";
import type { FitOptions } from "../options.ts";
import type { Figures } from "../panel/figures.ts";
import type { History } from "../panel/series.ts";
import { errorAt, type Margins, measureMargins, sizeAt, unitsOf } from "./conformal.ts";
import { constrain, forecastBy, habitsOf, type Job, type Method } from "./method.ts";
import { chooseOrigins, rehearse } from "./rehearsal.ts";

/** What a fit has found. */
export interface Learned {
  state: unknown;
  margins?: Margins;
  covariance?: Covariance;
}

/** The most values that a forecast may have. */
const MOST_VALUES = 2 ** 27;

const rising = (given: number | number[] = []) => [...new Set([given].flat())].sort((a, b) => a - b);

/** The job that some options describe. */
export async function jobOf(history: History, options: FitOptions): Promise<Job> {
  const { horizon, metric = "mase", seed = 0, negative, threads, backend, signal } = options;
  if (horizon === undefined) throw new BoostwoodError(`Say how many steps to forecast in option "horizon".`);
  if (horizon * history.series.length > MOST_VALUES)
    throw new BoostwoodError(
      `${horizon} steps of ${history.series.length} series are over the limit of ${MOST_VALUES} values.`,
    );
  const calendar = await Calendar.of(history, horizon);
  return {
    horizon,
    metric,
    seed,
    allowsNegative: negative === "allow",
    calendar,
    run: { threads, backend, signal },
  };
}

/** The series that are forecast: with a hierarchy, its sums too. Their gaps are filled before they are summed. */
export function withTotals(history: History, { hierarchy }: FitOptions, job: Job): Hierarchy {
  if (!hierarchy) return { ...history, members: [] };
  return addTotals(history, hierarchy, (own) => {
    const { isClosed } = habitsOf(own, history, job);
    return fillGaps(own.y.map((value, at) => (Number.isNaN(value) && isClosed(at) ? 0 : value)));
  });
}

/** Fits a method, and rehearses it if intervals or a hierarchy need its errors. */
export async function learnAll(
  method: Method,
  given: History,
  options: FitOptions,
  job: Job,
): Promise<Learned> {
  const history = withTotals(given, options, job);
  const weighs = history.members.length > 0 && options.reconcile !== "bottomUp";
  const needsErrors = weighs || options.level !== undefined || options.quantiles !== undefined;
  const { state, rehearsals: own } = await method.learn(history, job);
  const rehearsals =
    own ?? (needsErrors ? await rehearse(method, chooseOrigins(history, job.horizon), job) : undefined);
  return {
    state,
    margins: rehearsals && measureMargins(rehearsals, job),
    covariance: rehearsals && weighs ? measureCovariance(rehearsals, job.horizon) : undefined,
  };
}

/** The forecast of a fit, for any later state of its series. */
export async function projectAll(
  method: Method,
  { state, margins, covariance }: Learned,
  given: History,
  options: FitOptions,
  job: Job,
): Promise<Figures> {
  const history = withTotals(given, options, job);
  const [levels, shares] = [rising(options.level), rising(options.quantiles)];
  if (!margins && levels.length + shares.length > 0)
    throw new BoostwoodError(
      `This fit held no values out. Give option "level" or option "quantiles" when fitting.`,
    );
  const values = await forecastBy(method, state, history, job);
  if (covariance) constrain(minimizeTrace(values, history, covariance), history, job);
  sumUp(values, history);
  const units = margins && levels.length + shares.length > 0 && unitsOf(margins, history, job);
  const moved = (by: number) => constrain(addScaled(values.slice(), by, units as Float64Array), history, job);
  return {
    history,
    horizon: job.horizon,
    values,
    intervals: levels.map((level) => {
      const size = sizeAt(margins as Margins, level / 100);
      return { level, lower: moved(-size), upper: moved(size) };
    }),
    quantiles: shares.map((share) => ({ share, values: moved(errorAt(margins as Margins, share)) })),
  };
}
