export type { Backtest } from "./backtest/result.ts";
export { backtest, runWindowsJob, type WindowsJob } from "./backtest/run.ts";
export * from "./forecasters.ts";
export { Forecaster, type PredictOptions } from "./forecasting/forecaster.ts";
export type { Part } from "./forecasting/method.ts";
export {
  BACKTEST_OPTIONS,
  type BacktestOptions,
  FIT_OPTIONS,
  type FitOptions,
  PANEL_OPTIONS,
  type PanelOptions,
} from "./options.ts";
export type { Forecast, SubmissionOptions } from "./output/forecast.ts";
export { Panel } from "./panel/panel.ts";
export type { Series } from "./panel/series.ts";
export type { RegressionParams } from "./regression/params.ts";
export type { Window } from "./regression/statistics.ts";
export type { Transform } from "./regression/transforms.ts";
export type { Scores } from "./scoring/metrics.ts";
export type { Time } from "./time/clock.ts";
