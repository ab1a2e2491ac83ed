import { checkOptions, TRAIN_OPTIONS, type TrainOptions } from "@boostwood/core";
import type { Estimator } from "@boostwood/estimators";
import { DATE_PARTS } from "../calendar/calendar.ts";
import {
  anEstimator,
  between,
  choice,
  fits,
  fraction,
  isPlain,
  type Kind,
  optional,
  type ParamTable,
  param,
  satisfying,
  whole,
} from "../core.ts";
import { GROUPINGS } from "../options.ts";
import { STATISTICS, type Window } from "./statistics.ts";
import { isTransform, type Transform } from "./transforms.ts";

/** The parameters of `RegressionForecaster`. */
export interface RegressionParams {
  /** Unset, it is the booster with the options of `booster`. */
  regressor: Estimator | null;
  booster: TrainOptions;
  /** One model for the next step, fed its own forecasts; one for each step; or one with the step as a feature. */
  strategy: "recursive" | "direct" | "horizon";
  /** Counted from the origin: 1 is the last known value. */
  lags: number[] | null;
  windows: Window[] | null;
  /** Those of a known covariate count from the step that is forecast, and those of a past-only one from the origin. */
  covariateLags: Record<string, number[]>;
  /** Lists of id or static columns. The mean of the series that share them is a past-only covariate. */
  groups: string[][];
  dateParts: (typeof DATE_PARTS)[number][] | null;
  fourier: { period: number; order: number }[];
  transforms: Transform[];
}

const steps = whole(1, 1_000_000);

function listOf<Item>(test: (item: never) => boolean, accepts: string): Kind<Item[]> {
  return satisfying(
    (value) => Array.isArray(value) && value.every((item) => test(item as never)),
    `a list of ${accepts}`,
  );
}

function shaped(table: Record<string, Kind<unknown>>, ...needed: string[]) {
  return (value: unknown) =>
    isPlain(value) && Boolean(checkOptions(value, table)) && needed.every((name) => name in value);
}

const WINDOW = {
  statistic: choice("ewm", ...Object.keys(STATISTICS)),
  size: steps,
  season: steps,
  lag: steps,
  alpha: fraction,
  column: satisfying((value) => typeof value === "string", "a covariate's name"),
};

const isWindow = (own: Window) =>
  shaped(WINDOW, "statistic")(own) &&
  (own.statistic === "ewm"
    ? own.alpha !== undefined && !own.size
    : own.alpha === undefined && (own.statistic !== "median" || Boolean(own.size)));

/** Their checks and defaults. */
export const REGRESSION_PARAMS: ParamTable = {
  regressor: optional(anEstimator),
  booster: param(satisfying(shaped(TRAIN_OPTIONS), "options of train"), {}),
  strategy: param(choice("recursive", "direct", "horizon"), "recursive"),
  lags: optional(listOf((lag) => fits(steps, lag), "whole numbers from 1")),
  windows: optional(
    listOf(
      isWindow,
      `such as { statistic: "mean", size: 7 } or { statistic: "ewm", alpha: 0.1 }; a median needs a size`,
    ),
  ),
  covariateLags: param(
    satisfying(
      (value) =>
        isPlain(value) &&
        Object.values(value).every((lags) =>
          fits(
            listOf((lag) => fits(whole(0, 1e6), lag), ""),
            lags,
          ),
        ),
      "a list of lags for each of some covariates",
    ),
    {},
  ),
  groups: param(GROUPINGS, []),
  dateParts: optional(listOf((part) => DATE_PARTS.includes(part), `some of ${DATE_PARTS.join(", ")}`)),
  fourier: param(
    listOf(
      shaped({ period: between(2, 1e9), order: whole(1, 100) }, "period", "order"),
      "such as { period: 365.25, order: 3 }",
    ),
    [],
  ),
  transforms: param(
    listOf(isTransform, `"log", "scale", "boxCox", { boxCox: 0.5 }, { difference: 7 } or { window: 28 }`),
    [],
  ),
};
