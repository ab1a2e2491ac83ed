import type { ModelSource } from "@boostwood/core";
import type { LoadEstimatorOptions } from "@boostwood/estimators";
import { automatic } from "./auto/automatic.ts";
import { BoostwoodError, decode, type Given, type ParamsOf, quote, readModelFile } from "./core.ts";
import { jobOf } from "./forecasting/fitting.ts";
import { type Fitted, Forecaster } from "./forecasting/forecaster.ts";
import type { Method } from "./forecasting/method.ts";
import type { Panel } from "./panel/panel.ts";
import { requirePanel } from "./panel/panel.ts";
import { REGRESSION_PARAMS, type RegressionParams } from "./regression/params.ts";
import { featureTable, regression } from "./regression/regression.ts";
import { ARIMA_PARAMS, arima } from "./statistical/arima.ts";
import { CROSTON_PARAMS, croston } from "./statistical/croston.ts";
import { ETS_PARAMS, ets } from "./statistical/ets.ts";
import { byEachSeries, SEASON } from "./statistical/local.ts";
import { drift, naive, seasonalNaive } from "./statistical/naive.ts";
import { theta } from "./statistical/theta.ts";

/** Blends boosted trees and statistical models, in the shares that do best on the latest steps. */
export class AutoForecaster extends Forecaster {
  readonly name = "AutoForecaster";

  constructor(params?: Record<string, never>) {
    super(params, {});
  }

  get method(): Method {
    return automatic;
  }
}

/**
 * One regressor for all the series, on features of your choice.
 *
 * @example
 * new RegressionForecaster({ lags: [1, 7], windows: [{ statistic: "mean", size: 28 }], transforms: ["log"], strategy: "direct" });
 */
export class RegressionForecaster extends Forecaster<RegressionParams> {
  readonly name = "RegressionForecaster";

  constructor(params?: Partial<RegressionParams>) {
    super(params, REGRESSION_PARAMS);
  }

  get method(): Method {
    return regression(this.params);
  }

  /** The rows that it learns for one step ahead, as columns. `target` is the last. */
  async features(panel: Panel, step = 1): Promise<Record<string, Float64Array>> {
    return featureTable(this.params, panel, await jobOf(requirePanel(panel), { horizon: step }));
  }
}

/** The last value. */
export class Naive extends Forecaster {
  readonly name = "Naive";

  constructor(params?: Record<string, never>) {
    super(params, {});
  }

  get method(): Method {
    return byEachSeries(naive);
  }
}

/** The line through the first and the last value. */
export class Drift extends Forecaster {
  readonly name = "Drift";

  constructor(params?: Record<string, never>) {
    super(params, {});
  }

  get method(): Method {
    return byEachSeries(drift);
  }
}

/** The last season again. */
export class SeasonalNaive extends Forecaster<ParamsOf<typeof SEASON>> {
  readonly name = "SeasonalNaive";

  constructor(params?: Given<ParamsOf<typeof SEASON>>) {
    super(params, SEASON);
  }

  get method(): Method {
    return byEachSeries(seasonalNaive, this.params.season);
  }
}

/** Exponential smoothing with half the series' slope. */
export class Theta extends Forecaster<ParamsOf<typeof SEASON>> {
  readonly name = "Theta";

  constructor(params?: Given<ParamsOf<typeof SEASON>>) {
    super(params, SEASON);
  }

  get method(): Method {
    return byEachSeries(theta, this.params.season);
  }
}

/** Exponential smoothing of level, trend and season. What is unset is chosen for each series by AICc. */
export class ETS extends Forecaster<ParamsOf<typeof ETS_PARAMS>> {
  readonly name = "ETS";

  constructor(params?: Given<ParamsOf<typeof ETS_PARAMS>>) {
    super(params, ETS_PARAMS);
  }

  get method(): Method {
    return byEachSeries(ets(this.params), this.params.season);
  }
}

/** Seasonal ARIMA. Without an `order`, one is searched for in each series. */
export class ARIMA extends Forecaster<ParamsOf<typeof ARIMA_PARAMS>> {
  readonly name = "ARIMA";

  constructor(params?: Given<ParamsOf<typeof ARIMA_PARAMS>>) {
    super(params, ARIMA_PARAMS);
  }

  get method(): Method {
    return byEachSeries(arima(this.params), this.params.season);
  }
}

/** The mean demand of a series that is mostly 0. */
export class Croston extends Forecaster<ParamsOf<typeof CROSTON_PARAMS>> {
  readonly name = "Croston";

  constructor(params?: Given<ParamsOf<typeof CROSTON_PARAMS>>) {
    super(params, CROSTON_PARAMS);
  }

  get method(): Method {
    return byEachSeries(croston(this.params));
  }
}

const CLASSES = {
  AutoForecaster,
  RegressionForecaster,
  Naive,
  Drift,
  SeasonalNaive,
  Theta,
  ETS,
  ARIMA,
  Croston,
};

/** Opens what a forecaster's `save` or `toBytes` wrote. It runs no code from the file. `classes` are those of your own regressors. */
export async function loadForecaster(
  source: ModelSource,
  options: LoadEstimatorOptions = {},
): Promise<Forecaster> {
  const { bytes, origin } = await readModelFile(source);
  const { name, params, fitted } = decode(bytes, origin, options, "forecaster") as {
    name: keyof typeof CLASSES;
    params: never;
    fitted?: Fitted;
  };
  if (!Object.hasOwn(CLASSES, name))
    throw new BoostwoodError(`${origin} holds a forecaster of the class ${quote(name)}. Upgrade Boostwood.`);
  return Object.assign(new CLASSES[name](params), { fitted });
}
