import { checkOptions, type JobQueue, toolkit } from "@boostwood/core";
import { BoostwoodError, ColumnNames, encode, quote, range } from "../core.ts";
import { loadForecaster } from "../forecasters.ts";
import { jobOf, type Learned, learnAll, projectAll, withTotals } from "../forecasting/fitting.ts";
import { Forecaster } from "../forecasting/forecaster.ts";
import type { Method } from "../forecasting/method.ts";
import { valuesAfter } from "../forecasting/rehearsal.ts";
import { BACKTEST_OPTIONS, type BacktestOptions, FIT_OPTIONS } from "../options.ts";
import { findSeries } from "../panel/ahead.ts";
import type { Figures } from "../panel/figures.ts";
import { type Panel, requirePanel } from "../panel/panel.ts";
import { cutSeries, type History, type Layout, type Series } from "../panel/series.ts";
import { pathsOf } from "../scoring/metrics.ts";
import { Backtest } from "./result.ts";

/** The panel at a window's origin. A series with nothing before that, or that has ended by then, takes no part. */
export function windowOf({ layout, series }: History, options: BacktestOptions, window: number): History {
  const { horizon, windows = 3, step = horizon, gap = 0, history = Infinity, align } = options;
  const back = horizon + gap + (windows - 1 - window) * step;
  const latest = series.reduce((most, { first, y }) => Math.max(most, first + y.length), -Infinity);
  const cut = series.flatMap((own) => {
    const end = (align === "time" ? latest - own.first : own.y.length) - back;
    return (end <= own.y.length && cutSeries(own, end - history, end, horizon + gap)) || [];
  });
  if (cut.length > 0) return { layout, series: cut };
  throw new BoostwoodError(
    `No series has a value before the origin of window ${window + 1}, which is ${back} steps back. Ask for fewer "windows" (--windows).`,
  );
}

/** The windows that share each fit. */
export function windowRuns({ windows = 3, refit = 1 }: BacktestOptions): number[][] {
  return [...Map.groupBy(range(0, windows), (window) => Math.floor(window / (refit || windows))).values()];
}

/** A forecast's figures without its series. */
export type WindowFigures = Omit<Figures, "history">;

/** Fits at the first of some windows, and forecasts from each. */
export async function runWindows(
  method: Method,
  panel: History,
  options: BacktestOptions,
  windows: number[],
): Promise<WindowFigures[]> {
  const found: WindowFigures[] = [];
  let learned: Learned | undefined;
  for (const window of windows) {
    const history = windowOf(panel, options, window);
    const job = await jobOf(history, { ...options, horizon: options.horizon + (options.gap ?? 0) });
    learned ??= await learnAll(method, history, options, job);
    const { history: _, ...figures } = await projectAll(method, learned, history, options, job);
    found.push(figures);
  }
  return found;
}

/** The windows that share one fit, for a worker. The forecaster is the bytes of an unfitted one. */
export interface WindowsJob {
  kind: "windows";
  forecaster: Uint8Array;
  windows: number[];
  options: BacktestOptions;
}

/** Runs such a job. */
export async function runWindowsJob(panel: Panel, job: WindowsJob): Promise<WindowFigures[]> {
  // Saving it again drops any parameter that names a file of this machine, such as a regressor's checkpoint.
  const { method } = await loadForecaster((await loadForecaster(Uint8Array.from(job.forecaster))).toBytes());
  return runWindows(
    method,
    panel,
    checkOptions(job.options, { ...FIT_OPTIONS, ...BACKTEST_OPTIONS }),
    job.windows,
  );
}

function priceIn({ statics, known, past }: Layout, name: string): (series: Series, place: number) => number {
  const all = [...statics, ...known, ...past];
  const at = new ColumnNames(all.map((own) => own.name)).require(name, `option "price"`);
  if (all[at].type !== "number")
    throw new BoostwoodError(`Option "price" names ${quote(name)}, which does not hold numbers.`);
  return (series, place) =>
    series.statics[at] ?? [...series.known, ...series.past][at - statics.length][place];
}

/** Checks a backtest's arguments, and gives what scores its windows' figures. */
export async function planBacktest(
  forecaster: Forecaster,
  panel: Panel,
  given: BacktestOptions,
): Promise<(windows: WindowFigures[]) => Backtest> {
  if (!(forecaster instanceof Forecaster))
    throw new BoostwoodError(`A backtest takes a forecaster first, not ${quote(forecaster)}.`);
  const options = checkOptions(given ?? {}, { ...FIT_OPTIONS, ...BACKTEST_OPTIONS });
  const job = await jobOf(requirePanel(panel), { ...options, horizon: options.horizon && 1 });
  const priceOf = options.price === undefined ? undefined : priceIn(panel.layout, options.price);
  const whole = withTotals(panel, options, job);
  windowOf(panel, options, 0);
  const pathsAt = (figures: WindowFigures, window: number) => {
    const [history, { horizon }] = [withTotals(windowOf(panel, options, window), options, job), figures];
    const actual = new Float64Array(figures.values.length);
    for (const [at, place] of findSeries(
      whole,
      history.series.map(({ key }) => key),
    ).entries())
      valuesAfter(
        whole.series[place],
        history.series[at].first + history.series[at].y.length - whole.series[place].first,
        actual.subarray(at * horizon, (at + 1) * horizon),
      );
    return pathsOf({ ...figures, history }, actual, priceOf);
  };
  return (windows) => new Backtest(whole, windows.flatMap(pathsAt), options.gap ?? 0);
}

/**
 * Forecasts from some earlier origins, each time with nothing that came later, and scores that. The forecaster itself is not changed.
 *
 * @example
 * const { scores } = await backtest(new AutoForecaster(), panel, { horizon: 28, windows: 3 });
 */
export async function backtest(
  forecaster: Forecaster,
  panel: Panel,
  given: BacktestOptions & { queue?: JobQueue },
): Promise<Backtest> {
  const { queue, ...options } = checkOptions(given ?? {}, {
    ...FIT_OPTIONS,
    ...BACKTEST_OPTIONS,
    ...toolkit.QUEUE_OPTIONS,
  });
  const score = await planBacktest(forecaster, panel, options);
  const runs = windowRuns(options);
  if (!queue)
    return score(
      (
        await Array.fromAsync(runs, (windows) => runWindows(forecaster.method, panel, options, windows))
      ).flat(),
    );
  const bytes = encode({ name: forecaster.name, params: forecaster.params }, "file", "forecaster");
  const send = (windows: number[]) =>
    queue.run<WindowsJob, WindowFigures[]>(panel, { kind: "windows", forecaster: bytes, windows, options });
  return score((await Promise.all(runs.map(send))).flat());
}
