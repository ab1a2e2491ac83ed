import type { History } from "./series.ts";

/** The figures of a forecast, each with the steps of every series in turn. */
export interface Figures {
  history: History;
  horizon: number;
  values: Float64Array;
  intervals: { level: number; lower: Float64Array; upper: Float64Array }[];
  quantiles: { share: number; values: Float64Array }[];
}
