// The Theta method, as Hyndman and Billah (2003) showed it to be: simple smoothing that drifts by half the slope.

import { lineOf } from "../numbers.ts";
import { adjust, FLAT, restore, testedPattern } from "./decompose.ts";
import { fitRates } from "./ets.ts";
import type { LocalModel } from "./local.ts";
import { type Rates, Smoother } from "./smoothing.ts";

/** The least rate of the level. Below it the drift would be counted from the middle of the series. */
const LEAST_ALPHA = 0.1;

/** It needs three values, and more than two seasons to have any. */
export const theta: LocalModel<{ name: string; season: number; rates: Rates }> = {
  fit(y, season) {
    if (y.length < 3) return undefined;
    const pattern = testedPattern(y, season, 2);
    const { rates } = fitRates(new Smoother(adjust(y, pattern), FLAT), "none", false);
    return {
      name: pattern === FLAT ? "Theta" : "seasonal Theta",
      season,
      rates: { ...rates, alpha: Math.max(LEAST_ALPHA, rates.alpha) },
    };
  },
  forecast({ season, rates }, y, horizon) {
    const pattern = testedPattern(y, season, 2);
    const adjusted = adjust(y, pattern);
    const [, slope] = lineOf(adjusted);
    const lead = (1 - adjusted.reduce((power) => power * (1 - rates.alpha), 1)) / rates.alpha;
    return new Smoother(adjusted, FLAT)
      .forecast(rates, horizon)
      .map((level, step) => restore(level + (slope / 2) * (step + lead), y.length + step, pattern));
  },
};
