// How good some forecasts were.

import { total } from "../core.ts";
import { fillGaps, meanChange, meanOf, tail } from "../numbers.ts";
import type { Figures } from "../panel/figures.ts";
import type { Series } from "../panel/series.ts";
import { naive2 } from "../statistical/decompose.ts";

/** MAPE, sMAPE and coverage are percentages. Each level adds such as `coverage80` and `msis80`. */
export type Scores = Record<
  "mae" | "rmse" | "mape" | "smape" | "mase" | "rmsse" | "wrmsse" | "owa" | "pinball",
  number
> &
  Record<`${"coverage" | "msis"}${number}`, number>;

/** One series' forecast from one origin, with what followed. */
export interface Path {
  series: Series;
  figures: Figures;
  /** Where its steps start in the figures. */
  start: number;
  actual: Float64Array;
  benchmark: Float64Array;
  /** What MASE and RMSSE divide by, and its weight in WRMSSE. */
  change: number;
  squaredChange: number;
  volume: number;
}

/** The paths of a forecast. `actual` has a value for each of its figures, and `priceOf` any price for a series' places. */
export function pathsOf(
  figures: Figures,
  actual: Float64Array,
  priceOf?: (series: Series, place: number) => number,
): Path[] {
  const { history, horizon } = figures;
  const [season] = history.layout.seasons;
  return history.series.map((series, at) => {
    const { y } = series;
    const latest = tail(y, horizon);
    return {
      series,
      figures,
      start: at * horizon,
      actual: actual.subarray(at * horizon, (at + 1) * horizon),
      benchmark: naive2(fillGaps(y, season), season, horizon),
      change: meanChange(y, y.length > season ? season : 1),
      squaredChange: meanChange(y.subarray(Math.max(0, y.findIndex(Boolean))), 1, 2),
      volume: total(
        latest.map(
          (value, place) => Math.abs(value * (priceOf?.(series, y.length - latest.length + place) ?? 1)) || 0,
        ),
      ),
    };
  });
}

/** Weighted means by name. A term that is not finite, as where a series never changed, is left out. */
class Means {
  readonly #sums = new Map<string, [sum: number, weight: number]>();

  add(name: string, value: number, weight = 1): void {
    if (!Number.isFinite(value)) return;
    const own = this.#sums.get(name) ?? this.#sums.getOrInsert(name, [0, 0]);
    own[0] += weight * value;
    own[1] += weight;
  }

  get(name: string): number {
    const [sum, weight] = this.#sums.get(name) ?? [0, 0];
    return sum / weight;
  }
}

const symmetric = (actual: number, forecast: number) =>
  (200 * Math.abs(actual - forecast)) / (Math.abs(actual) + Math.abs(forecast)) || 0;
const pinball = (error: number, share: number) => error * (error < 0 ? share - 1 : share);

function addStep(
  means: Means,
  { figures, start, actual: values, benchmark, change }: Path,
  step: number,
  names: string[][],
): void {
  const [actual, at] = [values[step], start + step];
  const error = actual - figures.values[at];
  means.add("mae", Math.abs(error));
  means.add("mse", error * error);
  means.add("mape", Math.abs((100 * error) / actual));
  means.add("smape", symmetric(actual, figures.values[at]));
  means.add("mase", Math.abs(error) / change);
  means.add("benchmark smape", symmetric(actual, benchmark[step]));
  means.add("benchmark mase", Math.abs(actual - benchmark[step]) / change);
  if (figures.quantiles.length === 0) means.add("pinball", pinball(error, 0.5));
  for (const { share, values: own } of figures.quantiles)
    means.add("pinball", pinball(actual - own[at], share));
  for (const [place, { level, lower, upper }] of figures.intervals.entries()) {
    const miss = Math.max(0, lower[at] - actual, actual - upper[at]);
    means.add(names[place][0], miss > 0 ? 0 : 100);
    means.add(names[place][1], (upper[at] - lower[at] + (200 / (100 - level)) * miss) / change);
  }
}

/** The scores of some paths, over the steps from `begin` up to `end`. Missing values are left out. */
export function scorePaths(paths: Path[], begin: number, end: number): Scores {
  const means = new Means();
  const names = paths[0].figures.intervals.map(({ level }) => [`coverage${level}`, `msis${level}`]);
  for (const path of paths) {
    const squares: number[] = [];
    for (let step = begin; step < end; step++) {
      if (Number.isNaN(path.actual[step])) continue;
      addStep(means, path, step, names);
      squares.push((path.actual[step] - path.figures.values[path.start + step]) ** 2);
    }
    means.add("rmsse", Math.sqrt(meanOf(squares) / path.squaredChange));
    means.add("wrmsse", Math.sqrt(meanOf(squares) / path.squaredChange), path.volume);
  }
  const named = (...some: string[]) => Object.fromEntries(some.map((name) => [name, means.get(name)]));
  const owa =
    (means.get("smape") / means.get("benchmark smape") + means.get("mase") / means.get("benchmark mase")) / 2;
  return {
    ...named("mae"),
    rmse: Math.sqrt(means.get("mse")),
    ...named("mape", "smape", "mase", "rmsse", "wrmsse"),
    owa,
    ...named("pinball", ...names.flat()),
  } as Scores;
}
