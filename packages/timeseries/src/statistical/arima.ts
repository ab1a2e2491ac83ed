// The orders are searched step by step, after Hyndman and Khandakar (2008).

import { dot, fits, optional, type Param, type ParamsOf, portableLog, satisfying, whole } from "../core.ts";
import { accumulate, autocorrelations, difference, meanOf } from "../numbers.ts";
import { type Arma, convert, fitArma, type Orders } from "./arma.ts";
import { detrend, patternOf } from "./decompose.ts";
import { aiccOf } from "./ets.ts";
import { type LocalModel, SEASON } from "./local.ts";

const order = optional(
  satisfying<readonly [number, number, number]>(
    (value) =>
      Array.isArray(value) &&
      value.length === 3 &&
      value.every((own, at) => fits(whole(0, at === 1 ? 2 : 24), own)),
    "three whole numbers: p and q up to 24, and between them d up to 2",
  ),
);

/** With only an `order`, the model has no seasonal part. */
export const ARIMA_PARAMS: Record<
  "order" | "seasonalOrder",
  Param<readonly [number, number, number] | null>
> &
  typeof SEASON = { order, seasonalOrder: order, ...SEASON };

interface Fit extends Arma {
  name: string;
  /** The lag of each difference. */
  differences: number[];
  mean: number;
  aicc: number;
}

const MOST_ORDERS = [3, 3, 1, 1];

/** The share of the detrended variance that calls for a seasonal difference, and the KPSS statistic at 5%. */
const BARS = { seasonalStrength: 0.64, kpss: 0.463 };

function isStronglySeasonal(y: Float64Array, season: number): boolean {
  if (season === 1 || y.length < 2 * season + 6) return false;
  const [rest, { indices }] = [detrend(y, season, false), patternOf(y, season, false)];
  const left = rest.map((value, at) => value - indices[at % season]);
  const seen = y.length - season;
  return (
    (meanOf(left.map((value) => value * value)) * seen) / Math.max(1, seen - season / 2) <
    (1 - BARS.seasonalStrength) * meanOf(rest.map((value) => value * value))
  );
}

/** Kwiatkowski, Phillips, Schmidt and Shin's test. */
function wanders(y: Float64Array): boolean {
  const [mean, lags] = [meanOf(y), Math.floor((3 * Math.sqrt(y.length)) / 13)];
  const centred = y.map((value) => value - mean);
  const sums = accumulate(Float64Array.of(0), 1, centred);
  const spread = autocorrelations(y, lags).reduce(
    (sum, own, lag) => sum + (lag === 0 ? 1 : 2 * own * (1 - lag / (lags + 1))),
    0,
  );
  return dot(sums, sums) > BARS.kpss * y.length * spread * dot(centred, centred);
}

function chooseDifferences(y: Float64Array, season: number): number[] {
  const lags = isStronglySeasonal(y, season) ? [season] : [];
  while (lags.length < 2 && wanders(lags.reduce(difference, y))) lags.push(1);
  return lags;
}

function nameOf([p, q, seasonalP, seasonalQ]: Orders, differences: number[]): string {
  const seasonal = differences.filter((lag) => lag > 1).length;
  return `ARIMA(${p},${differences.length - seasonal},${q})${seasonalP + seasonal + seasonalQ > 0 ? `(${seasonalP},${seasonal},${seasonalQ})` : ""}`;
}

/** What fits orders to a differenced series, with or without its mean. */
function fitter(y: Float64Array, differences: number[], season: number) {
  const values = differences.reduce(difference, y);
  const known = new Map<string, Fit>();
  return (orders: Orders, hasMean: boolean) =>
    known.getOrInsertComputed(`${orders} ${hasMean}`, () => {
      const mean = hasMean ? meanOf(values) : 0;
      const { squares, ...arma } = fitArma(
        values.map((value) => value - mean),
        orders,
        season,
      );
      const aicc = aiccOf(
        values.length * portableLog(squares + 1e-300),
        arma.parameters.length + Number(hasMean) + 1,
        values.length,
      );
      return { ...arma, name: nameOf(orders, differences), differences, mean, aicc };
    });
}

function search(y: Float64Array, season: number): Fit {
  const differences = chooseDifferences(y, season);
  const [fitOrders, seasonal] = [
    fitter(y, differences, season),
    Number(season > 1 && y.length >= 2 * season + 6),
  ];
  const least = (all: Fit[]) => all.reduce((best, own) => (own.aicc < best.aicc ? own : best));
  const starts: Orders[] = [
    [0, 0, 0, 0],
    [1, 0, seasonal, 0],
    [0, 1, 0, seasonal],
    [1, 1, seasonal, seasonal],
  ];
  for (let best = least(starts.map((orders) => fitOrders(orders, differences.length < 2))); ; ) {
    const { orders, mean } = best;
    const near = orders.flatMap((own, at) =>
      [own - 1, own + 1]
        .filter((next) => next >= 0 && next <= MOST_ORDERS[at] * (at < 2 ? 1 : seasonal))
        .map((next) => orders.with(at, next) as Orders),
    );
    const next = least([
      best,
      ...near.map((own) => fitOrders(own, mean !== 0)),
      ...(differences.length === 1 ? [fitOrders(orders, mean === 0)] : []),
    ]);
    if (next === best) return best;
    best = next;
  }
}

/** Given orders have a mean only if nothing is differenced. */
export function arima({ order: plain, seasonalOrder }: ParamsOf<typeof ARIMA_PARAMS>): LocalModel<Fit> {
  return {
    fit(y, season) {
      const [[p, d, q], [seasonalP, seasonalD, seasonalQ]] = [plain ?? [0, 0, 0], seasonalOrder ?? [0, 0, 0]];
      const differences = [...new Array(seasonalD).fill(season), ...new Array(d).fill(1)];
      const found =
        plain || seasonalOrder
          ? fitter(y, differences, season)([p, q, seasonalP, seasonalQ], differences.length === 0)
          : search(y, season);
      return found.aicc < Infinity ? found : undefined;
    },
    forecast(fit, y, horizon) {
      const { differences, mean } = fit;
      const stages = [y];
      for (const lag of differences) stages.push(difference(stages[stages.length - 1], lag));
      const known = stages[differences.length];
      const values = new Float64Array(known.length + horizon);
      values.set(
        convert(
          fit,
          known.map((value) => value - mean),
          "errors",
        ),
      );
      convert(fit, values, "values");
      return differences.reduceRight(
        (path: Float64Array, lag, at) => accumulate(stages[at], lag, path),
        values.slice(known.length).map((value) => value + mean),
      );
    },
  };
}
