// Intervals from held-out errors. Each is measured against how much its series moves and how far ahead it is, so that all can be pooled.

import { BoostwoodError, portableLog, tabulate } from "../core.ts";
import { meanChange, meanOf, tail } from "../numbers.ts";
import type { History, Series } from "../panel/series.ts";
import { habitsOf, type Job, type Rehearsal } from "./method.ts";

/** Held-out errors, in units of `base + rise * sqrt(step)` times their series' movement. */
export interface Margins {
  base: number;
  rise: number;
  /** Rising, and thinned evenly: with their signs, and without. */
  errors: Float64Array;
  sizes: Float64Array;
}

const MOST_ERRORS = 4000;

/** So many times the mean error counts no more than that towards how errors grow. */
const OUTLIER = 10;

/** A series' mean change, mostly of late, from one step or one season to the next, whichever is less. */
function movementOf(series: Series, history: History, job: Job): number {
  const [{ usual }, [season]] = [habitsOf(series, history, job), history.layout.seasons];
  const recent = Math.max(3 * season, 2 * job.horizon, 16);
  const over = (lag: number) =>
    0.75 * meanChange(tail(usual, recent + lag), lag) + 0.25 * meanChange(tail(usual, 8 * recent), lag);
  const changes = [1, ...history.layout.seasons]
    .filter((lag) => lag === 1 || 2 * lag <= usual.length)
    .map(over);
  // A series that repeats itself exactly can still be forecast wrongly.
  return changes.some(Boolean) ? Math.min(...changes.filter(Boolean)) : 0;
}

function thin(values: Float64Array): Float64Array {
  values.sort();
  return values.length <= MOST_ERRORS
    ? values
    : tabulate(MOST_ERRORS, (at) => values[Math.floor(((at + 0.5) * values.length) / MOST_ERRORS)]);
}

/** The margins of some rehearsals. */
export function measureMargins(rehearsals: Rehearsal[], job: Job): Margins {
  const byStep: number[][] = Array.from({ length: job.horizon }, () => []);
  for (const own of rehearsals) {
    for (const [at, series] of own.series.entries()) {
      const [movement, { isClosed }] = [movementOf(series, own, job), habitsOf(series, own, job)];
      for (let step = 0, place = at * job.horizon; step < job.horizon && movement > 0; step++, place++)
        if (!Number.isNaN(own.actual[place]) && !isClosed(series.y.length + step))
          byStep[step].push((own.actual[place] - own.forecast[place]) / movement);
    }
  }
  const cap = OUTLIER * meanOf(byStep.flat().map(Math.abs));
  const means = byStep.flatMap((errors, step) =>
    errors.length > 0
      ? { root: Math.sqrt(step + 1), size: meanOf(errors.map((error) => Math.min(cap, Math.abs(error)))) }
      : [],
  );
  const [root, size] = [meanOf(means.map((own) => own.root)), meanOf(means.map((own) => own.size))];
  const slope =
    meanOf(means.map((own) => (own.root - root) * own.size)) /
    meanOf(means.map((own) => (own.root - root) * (own.root - root)));
  // With one step there is no slope to see, and errors are taken to grow as a random walk's do.
  const rise = means.length > 1 ? Math.max(0, Math.min(slope, (0.85 * size) / (root - 1))) : size / root;
  const shape = size > 0 ? { base: size - rise * root, rise } : { base: 1, rise: 0 };
  const errors = Float64Array.from(
    byStep.flatMap((own, step) =>
      own.map((error) => error / (shape.base + shape.rise * Math.sqrt(step + 1))),
    ),
  );
  return { ...shape, sizes: thin(errors.map(Math.abs)), errors: thin(errors) };
}

/** The size that a share of the errors stay within. Past the largest, they are taken to thin out exponentially. */
export function sizeAt({ sizes }: Margins, share: number): number {
  const rank = Math.ceil(share * (sizes.length + 1));
  if (rank <= sizes.length) return sizes[rank - 1];
  return (sizes.at(-1) ?? 0) + (meanOf(sizes) || 0) * -portableLog((1 - share) * (sizes.length + 1));
}

/** The error that a share of them lie below. */
export function errorAt({ errors }: Margins, share: number): number {
  return errors[Math.min(errors.length - 1, Math.floor(share * errors.length))] ?? 0;
}

/** For each series and step, the unit of those. */
export function unitsOf(margins: Margins, history: History, job: Job): Float64Array {
  const movements = history.series.map((series) => movementOf(series, history, job));
  if (margins.errors.length === 0 && movements.some(Boolean))
    throw new BoostwoodError(
      "The series are too short for intervals: no value could be held out. Give longer ones, or ask for no level or quantiles.",
    );
  return tabulate(
    movements.length * job.horizon,
    (at) =>
      movements[Math.floor(at / job.horizon)] *
      (margins.base + margins.rise * Math.sqrt((at % job.horizon) + 1)),
  );
}
