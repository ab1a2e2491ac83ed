import { choice, optional, type Param, type ParamsOf } from "../core.ts";
import { leastOf } from "../numbers.ts";
import { FLAT, patternOf } from "./decompose.ts";
import { type LocalModel, SEASON } from "./local.ts";
import { minimizeInBox } from "./simplex.ts";
import { type Rates, Smoother } from "./smoothing.ts";

const TRENDS = ["none", "additive", "damped"] as const;
const SEASONALITIES = ["none", "additive", "multiplicative"] as const;

/** The parts of the model. */
export const ETS_PARAMS: {
  trend: Param<Trend | null>;
  seasonality: Param<(typeof SEASONALITIES)[number] | null>;
} & typeof SEASON = {
  trend: optional(choice(...TRENDS)),
  seasonality: optional(choice(...SEASONALITIES)),
  ...SEASON,
};

type Trend = (typeof TRENDS)[number];

interface Fit {
  name: string;
  rates: Rates;
  season: number;
  multiplies: boolean;
  aicc: number;
}

/** Akaike's criterion with the correction for few values, which is infinite if they are too few. */
export function aiccOf(deviance: number, parameters: number, values: number): number {
  return values > parameters + 1
    ? deviance + (2 * parameters * values) / (values - parameters - 1)
    : Infinity;
}

function smootherOf(y: Float64Array, { season, multiplies }: Pick<Fit, "season" | "multiplies">): Smoother {
  return new Smoother(
    y,
    season > 1 && y.length >= 2 * season ? patternOf(y, season, multiplies && leastOf(y) > 0) : FLAT,
  );
}

/** The likeliest rates. `beta` stays below `alpha`, and `gamma` below what that leaves. */
export function fitRates(
  smoother: Smoother,
  trend: Trend,
  isSeasonal: boolean,
): { rates: Rates; deviance: number; count: number } {
  const start = [
    0.3,
    ...(trend === "none" ? [] : [0.05]),
    ...(trend === "damped" ? [0.8] : []),
    ...(isSeasonal ? [0.05] : []),
  ];
  const ratesAt = (point: number[]): Rates => ({
    alpha: point[0],
    beta: trend === "none" ? 0 : point[0] * point[1],
    phi: trend === "damped" ? 0.8 + 0.18 * point[2] : Number(trend === "additive"),
    gamma: isSeasonal ? (1 - point[0]) * point[point.length - 1] : 0,
  });
  const { point, value } = minimizeInBox((own) => smoother.run(ratesAt(own)), start);
  return { rates: ratesAt(point), deviance: value, count: start.length };
}

/** Chooses the season with a damped trend, and then the trend. A series without two seasons has none, and one that is not positive none that multiplies. */
export function ets(given: ParamsOf<typeof ETS_PARAMS>): LocalModel<Fit> {
  const best = (fits: Fit[]) => fits.reduce((least, own) => (own.aicc < least.aicc ? own : least));
  return {
    fit(y, length) {
      const possible = SEASONALITIES.slice(
        0,
        length === 1 || y.length < 2 * length + 2 ? 1 : leastOf(y) > 0 ? 3 : 2,
      );
      const wanted = given.seasonality
        ? [possible.find((own) => own === given.seasonality) ?? possible[possible.length - 1]]
        : possible;
      const fitOne = (trend: Trend, season: number, multiplies: boolean): Fit => {
        const { rates, deviance, count } = fitRates(smootherOf(y, { season, multiplies }), trend, season > 1);
        const name = `ETS with ${trend === "none" ? "no" : trend} trend and ${season === 1 ? "no" : multiplies ? "multiplicative" : "additive"} season`;
        return {
          name,
          rates,
          season,
          multiplies,
          aicc: aiccOf(deviance, count + season + 1 + Number(trend !== "none"), y.length),
        };
      };
      const first = best(
        wanted.map((kind) =>
          fitOne(given.trend ?? "damped", kind === "none" ? 1 : length, kind === "multiplicative"),
        ),
      );
      const others = given.trend
        ? []
        : (["none", "additive"] as const).map((trend) => fitOne(trend, first.season, first.multiplies));
      return [best([...others, first])].find(({ aicc }) => aicc < Infinity);
    },
    forecast: (fit, y, horizon) => smootherOf(y, fit).forecast(fit.rates, horizon),
  };
}
