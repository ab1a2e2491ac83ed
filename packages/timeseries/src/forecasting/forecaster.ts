import { checkOptions } from "@boostwood/core";
import { BoostwoodError, encode, finishSync, type ParamTable, readParams, writeBytes } from "../core.ts";
import { FIT_OPTIONS, type FitOptions, ROWS, SPREAD_OPTIONS } from "../options.ts";
import { Forecast } from "../output/forecast.ts";
import { addFuture } from "../panel/ahead.ts";
import { Panel, READING, type Reading, requirePanel, verbatimOf } from "../panel/panel.ts";
import type { History, Series } from "../panel/series.ts";
import { type Columns, type Rows, withColumns } from "../table/columns.ts";
import { jobOf, type Learned, learnAll, projectAll } from "./fitting.ts";
import { habitsOf, type Method, type Part } from "./method.ts";

/** The options of `predict`. Those that are unset are as in the fit. */
export type PredictOptions = Partial<Pick<FitOptions, "horizon" | "level" | "quantiles">> &
  Reading & { future?: Rows };

/** All that a fitted forecaster holds. */
export interface Fitted extends Learned {
  history: History;
  options: FitOptions;
}

const PREDICTING = { ...READING, ...SPREAD_OPTIONS, horizon: FIT_OPTIONS.horizon, future: ROWS };

/**
 * What all forecasters can do.
 *
 * @example
 * const forecaster = await new AutoForecaster().fit(panel, { horizon: 28, level: [80, 95] });
 * await (await forecaster.predict()).save("forecast.csv");
 */
export abstract class Forecaster<Params extends object = object> {
  /** The name of its class. */
  abstract readonly name: string;
  readonly params: Params;
  /** What it has learned. This is plain data, for saving. */
  fitted?: Fitted;

  constructor(params: object | undefined, table: ParamTable) {
    this.params = readParams(table, params) as Params;
  }

  /** How it forecasts. */
  abstract get method(): Method;

  /** The series that it goes on from. */
  get panel(): Panel {
    return new Panel(this.#fitted.history);
  }

  /** The models that it chose, with any simpler ones that short series got. */
  get models(): Part[] {
    return this.method.describe(this.#fitted.state);
  }

  /** Learns from a panel, and forgets any earlier fit. */
  async fit(panel: Panel, given: FitOptions): Promise<this> {
    const { layout, series } = requirePanel(panel);
    const {
      threads: _threads,
      backend: _backend,
      signal: _signal,
      ...options
    } = checkOptions(given ?? {}, FIT_OPTIONS);
    const learned = await learnAll(this.method, panel, options, await jobOf(panel, given ?? {}));
    this.fitted = { ...learned, history: { layout, series }, options };
    return this;
  }

  /** Takes in further rows without fitting again. Later forecasts go on from them. */
  async update(rows: Rows, options?: Reading): Promise<this> {
    const { layout, series } = await this.panel.append(rows, options);
    this.fitted = { ...this.#fitted, history: { layout, series } };
    return this;
  }

  /** Forecasts each series from its own end. `future` has the covariates that are known ahead. */
  async predict(given: PredictOptions = {}): Promise<Forecast> {
    const fitted = this.#fitted;
    const {
      future,
      horizon = fitted.options.horizon,
      level = fitted.options.level,
      quantiles = fitted.options.quantiles,
      ...reading
    } = checkOptions(given, PREDICTING);
    const options = { ...fitted.options, ...reading, horizon, level, quantiles };
    const job = await jobOf(fitted.history, options);
    let { history } = fitted;
    if (history.layout.known.length > 0) {
      const isClosed = (series: Series, at: number) => habitsOf(series, fitted.history, job).isClosed(at);
      const extend = (columns?: Columns) => addFuture(fitted.history, columns, horizon, isClosed, reading);
      history =
        future === undefined
          ? finishSync(extend())
          : await withColumns(future, verbatimOf(history.layout), reading, extend);
    }
    return new Forecast(await projectAll(this.method, fitted, history, options, job));
  }

  /** It and its series as bytes, which `loadForecaster` takes. */
  toBytes(): Uint8Array {
    return encode({ name: this.name, params: this.params, fitted: this.fitted }, "file", "forecaster");
  }

  /** Saves those. If that fails, any file at `path` is left as it was. */
  async save(path: string): Promise<void> {
    return writeBytes(path, this.toBytes());
  }

  get #fitted(): Fitted {
    if (this.fitted) return this.fitted;
    throw new BoostwoodError(`This ${this.name} has not been fitted. Await its fit first.`);
  }
}
