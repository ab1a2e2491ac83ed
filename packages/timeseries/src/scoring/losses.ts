// Each metric as a weighted sum of errors' sizes or squares, which trees and blends can minimise.

import type { Job } from "../forecasting/method.ts";

/** `weight` is given the true value, and its series' usual change and usual size. */
export interface Loss {
  power: 1 | 2;
  weight(actual: number, change: number, size: number): number;
}

const scaled: Loss = { power: 1, weight: (_, change) => 1 / change };

/** Zeros have no percentage error, so MAPE leaves them out. */
export const LOSSES: Record<Job["metric"], Loss> = {
  mase: scaled,
  owa: scaled,
  mae: { power: 1, weight: () => 1 },
  mape: { power: 1, weight: (actual) => (actual === 0 ? 0 : 1 / Math.abs(actual)) },
  smape: { power: 1, weight: (actual, _, size) => 1 / (Math.abs(actual) + size) },
  rmse: { power: 2, weight: () => 1 },
  rmsse: { power: 2, weight: (_, change) => 1 / (change * change) },
  wrmsse: { power: 2, weight: (_, change, size) => size / (change * change) },
};
