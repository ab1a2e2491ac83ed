import { quantileOf, tabulate } from "../core.ts";
import { modulo, tail } from "../numbers.ts";
import type { LocalModel } from "./local.ts";

type Seasonal = LocalModel<{ name: string; season: number }>;

/** The last value. */
export const naive: LocalModel = {
  gapLag: () => 1,
  fit: () => ({ name: "naive" }),
  forecast: (_, y, horizon) => new Float64Array(horizon).fill(y[y.length - 1]),
};

/** The line through the first and the last value. */
export const drift: LocalModel = {
  gapLag: () => 1,
  fit: (y) => (y.length > 1 ? { name: "drift" } : undefined),
  forecast: (_, y, horizon) =>
    tabulate(horizon, (step) => y[y.length - 1] + ((step + 1) * (y[y.length - 1] - y[0])) / (y.length - 1)),
};

/** The last season again. */
export const seasonalNaive: Seasonal = {
  gapLag: (season) => season,
  fit: (y, season) => (y.length >= season ? { name: "seasonal naive", season } : undefined),
  forecast: ({ season }, y, horizon) =>
    tabulate(horizon, (step) => y[y.length - season + modulo(step, season)]),
};

/** The median of each slot over so many of the latest seasons. */
export function seasonalMedian(seasons: number): Seasonal {
  return {
    fit: (y, season) => (y.length >= season ? { name: "median", season } : undefined),
    forecast({ season }, y, horizon) {
      const count = Math.min(seasons, Math.floor(y.length / season));
      const recent = tail(y, count * season);
      const medians = tabulate(Math.min(season, horizon), (slot) =>
        quantileOf(
          tabulate(count, (turn) => recent[turn * season + slot]),
          0.5,
        ),
      );
      return tabulate(horizon, (step) => medians[step % season]);
    },
  };
}
