// What `forecast` and `backtest` share.

import { FILE_OPTIONS, RUN_OPTIONS, toolkit } from "@boostwood/core";
import {
  ARIMA,
  AutoForecaster,
  Croston,
  Drift,
  ETS,
  type Forecaster,
  Naive,
  PANEL_OPTIONS,
  Panel,
  type PanelOptions,
  RegressionForecaster,
  SeasonalNaive,
  Theta,
} from "@boostwood/timeseries";
import { pick } from "./flags.ts";
import { withProgress } from "./progress.ts";

const FORECASTERS = {
  auto: () => new AutoForecaster(),
  naive: () => new Naive(),
  "seasonal-naive": () => new SeasonalNaive(),
  drift: () => new Drift(),
  theta: () => new Theta(),
  ets: () => new ETS(),
  arima: () => new ARIMA(),
  croston: () => new Croston(),
  tsb: () => new Croston({ variant: "tsb" }),
  recursive: () => new RegressionForecaster({ strategy: "recursive", transforms: ["scale"] }),
  direct: () => new RegressionForecaster({ strategy: "direct", transforms: ["scale"] }),
  horizon: () => new RegressionForecaster({ strategy: "horizon", transforms: ["scale"] }),
} satisfies Record<string, () => Forecaster>;

/** The name of a forecaster. */
export type MethodName = keyof typeof FORECASTERS;

/** Those names. */
export const METHOD = toolkit.choice(...(Object.keys(FORECASTERS) as MethodName[]));

/** The forecaster of one. */
export function forecasterOf(name: MethodName = "auto"): Forecaster {
  return FORECASTERS[name]();
}

/** The flags that say how any file is read. A panel's other files show their own layout. */
export function sharedReading(flags: object): object {
  const { encoding, missing } = FILE_OPTIONS;
  return { ...pick(flags, { encoding, missing }, RUN_OPTIONS), dateOrder: Reflect.get(flags, "dateOrder") };
}

/** Reads a panel. */
export async function readPanel(files: string[], flags: object): Promise<Panel> {
  const options = pick<PanelOptions>(flags, PANEL_OPTIONS, FILE_OPTIONS, RUN_OPTIONS);
  return withProgress(({ onProgress }) => Panel.fromFile(files, { ...options, onProgress }));
}

/** Lines of a table on what was found in a panel. */
export function describePanel({ series, frequency, seasons, covariates }: Panel): string[][] {
  const lengths = Uint32Array.from(series, ({ y }) => y.length).sort();
  const range = [...new Set([lengths[0], lengths.at(-1)])].join(" to ");
  const roles = { static: covariates.static, "known ahead": covariates.known, "past only": covariates.past };
  return [
    ["series", `${series.length}, of ${range} steps`],
    ["frequency", frequency],
    ["seasons", seasons[0] === 1 ? "none" : `${seasons.join(" and ")} steps`],
    ...Object.entries(roles).flatMap(([role, names]) => (names.length > 0 ? [[role, names.join(", ")]] : [])),
  ];
}
