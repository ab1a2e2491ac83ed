// The automatic forecaster: it rehearses some members, and fits again those that earn a share.

import { total } from "../core.ts";
import { forecastBy, habitsOf, type Job, type Method } from "../forecasting/method.ts";
import { chooseOrigins, rehearse } from "../forecasting/rehearsal.ts";
import { leastOf, meanChange, tail } from "../numbers.ts";
import type { History, Series } from "../panel/series.ts";
import { LOSSES } from "../scoring/losses.ts";
import { arima } from "../statistical/arima.ts";
import { croston } from "../statistical/croston.ts";
import { ets } from "../statistical/ets.ts";
import { byEachSeries, seenValues } from "../statistical/local.ts";
import { seasonalMedian, seasonalNaive } from "../statistical/naive.ts";
import { theta } from "../statistical/theta.ts";
import { chooseShares } from "./blend.ts";
import type { View } from "./track.ts";
import { trees } from "./trees.ts";

type Name =
  `trees on ${View}` | "Theta" | "ETS" | "ARIMA" | "seasonal naive" | "seasonal median" | "median" | "TSB";

/** Each member for a season, with its usual share of steady series and of intermittent ones. */
const MEMBERS: Record<Name, [(season: number) => Method, number, number]> = {
  "trees on changes": [() => trees("changes"), 1, 0],
  "trees on ratios": [() => trees("ratios"), 1, 0],
  "trees on levels": [() => trees("levels"), 0.5, 2],
  Theta: [(season) => byEachSeries(theta, season), 1, 0.01],
  ETS: [(season) => byEachSeries(ets({ trend: null, seasonality: null, season }), season), 1, 0],
  ARIMA: [(season) => byEachSeries(arima({ order: null, seasonalOrder: null, season }), season), 1, 0],
  "seasonal naive": [(season) => byEachSeries(seasonalNaive, season), 0, 0],
  "seasonal median": [(season) => byEachSeries(seasonalMedian(5), season), 0, 0],
  median: [() => byEachSeries(seasonalMedian(24), 1), 0, 1],
  TSB: [() => byEachSeries(croston({ variant: "tsb", alpha: 0.1 })), 0, 1],
};

/** These are tried on panels of up to so many values, and seasons up to so long. */
const AFFORDABLE = { ETS: [3e6, 400], ARIMA: [1e6, 24] };

/** A series is intermittent if this share of its latest open slots is 0. */
const INTERMITTENT = { share: 0.3, values: 200 };

interface State {
  season: number;
  /** The shares are for steady series, and for intermittent ones. `kinds` says how many there were of each. */
  members: { name: Name; shares: number[]; state: unknown }[];
  kinds: number[];
}

/** 1 for an intermittent series, and 0 for a steady one. */
function kindOf(series: Series, history: History, job: Job): number {
  const [{ y }, { isClosed }] = [series, habitsOf(series, history, job)];
  const recent = tail(y, INTERMITTENT.values);
  const open = recent.includes(0)
    ? recent.filter((value, at) => !Number.isNaN(value) && !isClosed(y.length - recent.length + at))
    : [];
  return Number(
    open.filter((value) => value === 0).length > INTERMITTENT.share * open.length && leastOf(y) >= 0,
  );
}

/** The longer season, if most of some series repeat it much better than the shorter one. */
function strongestSeason(history: History, job: Job): number {
  const [short, long] = history.layout.seasons;
  const some = history.series
    .filter((_, at) => at % Math.ceil(history.series.length / 100) === 0)
    .map((own) => habitsOf(own, history, job).usual);
  return long &&
    some.filter((y) => y.length >= 4 * long && meanChange(y, long) < 0.8 * meanChange(y, short)).length >
      some.length / 2
    ? long
    : short;
}

function membersFor(
  { series }: History,
  { metric }: Job,
  season: number,
  [steady, intermittent]: number[],
): Name[] {
  const isMean = LOSSES[metric].power === 2;
  const isPositive = series.every(({ y }) => leastOf(y) >= 0);
  const values = total(series.map(({ y }) => Math.min(y.length, seenValues(season))));
  const isMostlySteady = steady > series.length / 10;
  const affords = ([most, longest]: number[]) => isMostlySteady && values <= most && season <= longest;
  const wanted: Record<Name, boolean> = {
    "trees on changes": isMostlySteady || !isPositive,
    "trees on ratios": isMostlySteady && isPositive && !isMean,
    "trees on levels": isPositive && (isMean || intermittent > series.length / 10),
    Theta: true,
    ETS: affords(AFFORDABLE.ETS),
    ARIMA: affords(AFFORDABLE.ARIMA),
    "seasonal naive": true,
    "seasonal median": season > 1,
    median: intermittent > 0 && !isMean,
    TSB: intermittent > 0 && (isMean || metric === "mape" || metric === "smape"),
  };
  return (Object.keys(wanted) as Name[]).filter((name) => wanted[name]);
}

/** Adds a member's forecast to a blend, by its share for each series. */
function addShare(
  blend: Float64Array,
  forecast: Float64Array,
  shares: number[],
  kinds: number[],
): Float64Array {
  const horizon = blend.length / kinds.length;
  for (let at = 0; at < blend.length; at++)
    blend[at] += shares[kinds[Math.floor(at / horizon)]] * forecast[at];
  return blend;
}

/** The median of intermittent demand is 0, or else about as large as its least sale. A blend that lies nearer to 0 is set to that. */
function snapToZero(
  blend: Float64Array,
  { series }: History,
  kinds: number[],
  { metric, horizon }: Job,
): Float64Array {
  for (const [at, { y }] of LOSSES[metric].power === 1 && metric !== "mape" ? series.entries() : []) {
    const least = kinds[at] === 1 ? leastOf(y.filter(Boolean)) : 0;
    for (let place = at * horizon; place < (at + 1) * horizon && least > 0; place++)
      if (blend[place] < least / 2) blend[place] = 0;
  }
  return blend;
}

const methodOf = (name: Name, season: number): Method => MEMBERS[name][0](season);
const kindsOf = (history: History, job: Job) => history.series.map((series) => kindOf(series, history, job));

/** The method of `AutoForecaster`. */
export const automatic: Method<State> = {
  async learn(history, job) {
    const [season, origins, all] = [
      strongestSeason(history, job),
      chooseOrigins(history, job.horizon),
      kindsOf(history, job),
    ];
    const kinds = [all.length - total(all), total(all)];
    const names = membersFor(history, job, season, kinds);
    const rehearsed = await Array.fromAsync(names, (name) => rehearse(methodOf(name, season), origins, job));
    const byKind = [0, 1].map((kind) => {
      const usual = names.map((name) => MEMBERS[name][kind + 1] as number);
      return chooseShares(rehearsed, usual, job, (series) => kindOf(series, history, job) === kind);
    });
    // A kind that no series has yet takes the other's shares.
    const shares = names.map((_, at) => kinds.map((count, kind) => byKind[count > 0 ? kind : 1 - kind][at]));
    const members: State["members"] = [];
    for (const [at, name] of names.entries())
      if (shares[at].some(Boolean))
        members.push({
          name,
          shares: shares[at],
          state: (await methodOf(name, season).learn(history, job)).state,
        });
    const rehearsals = origins.map((origin, turn) => {
      const [own, forecast] = [kindsOf(origin, job), new Float64Array(origin.actual.length)];
      for (const [at, each] of rehearsed.entries()) addShare(forecast, each[turn].forecast, shares[at], own);
      return { ...origin, forecast: snapToZero(forecast, origin, own, job) };
    });
    return { state: { season, members, kinds }, rehearsals };
  },
  async project({ season, members }, history, job) {
    const [kinds, blend] = [kindsOf(history, job), new Float64Array(history.series.length * job.horizon)];
    for (const { name, shares, state } of members)
      addShare(blend, await forecastBy(methodOf(name, season), state, history, job), shares, kinds);
    return snapToZero(blend, history, kinds, job);
  },
  describe: ({ members, kinds }) =>
    members
      .map(({ name, shares }) => ({
        model: name,
        weight: total(shares.map((share, kind) => share * kinds[kind])) / total(kinds),
      }))
      .sort((a, b) => b.weight - a.weight),
};
