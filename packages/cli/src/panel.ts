// What `forecast` and `backtest` share.

import { FILE_OPTIONS, RUN_OPTIONS, toolkit } from "@boostwood/core";
import type { Forecaster, Panel, PanelOptions } from "@boostwood/timeseries";
import { pick } from "./flags.ts";
import { withProgress } from "./progress.ts";

/** The forecasting package. */
export type Library = typeof import("@boostwood/timeseries");

const FORECASTERS = {
  auto: (own) => new own.AutoForecaster(),
  naive: (own) => new own.Naive(),
  "seasonal-naive": (own) => new own.SeasonalNaive(),
  drift: (own) => new own.Drift(),
  theta: (own) => new own.Theta(),
  ets: (own) => new own.ETS(),
  arima: (own) => new own.ARIMA(),
  croston: (own) => new own.Croston(),
  tsb: (own) => new own.Croston({ variant: "tsb" }),
  recursive: (own) => new own.RegressionForecaster({ strategy: "recursive", transforms: ["scale"] }),
  direct: (own) => new own.RegressionForecaster({ strategy: "direct", transforms: ["scale"] }),
  horizon: (own) => new own.RegressionForecaster({ strategy: "horizon", transforms: ["scale"] }),
} satisfies Record<string, (library: Library) => Forecaster>;

/** The name of a forecaster. */
export type MethodName = keyof typeof FORECASTERS;

/** Those names. */
export const METHOD = toolkit.choice(...(Object.keys(FORECASTERS) as MethodName[]));

/** The forecaster of one. */
export function forecasterOf(library: Library, name: MethodName = "auto"): Forecaster {
  return FORECASTERS[name](library);
}

/** The flags that say how any file is read. A panel's other files show their own layout. */
export function sharedReading(flags: object): object {
  const { encoding, missing } = FILE_OPTIONS;
  return { ...pick(flags, { encoding, missing }, RUN_OPTIONS), dateOrder: Reflect.get(flags, "dateOrder") };
}

/** Reads a panel. */
export async function readPanel(
  { Panel, PANEL_OPTIONS }: Library,
  files: string[],
  flags: object,
): Promise<Panel> {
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
