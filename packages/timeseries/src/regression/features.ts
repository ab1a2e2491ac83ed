// The columns of a regression. Each reads only what lies before the origin, or is known ahead.

import type { Calendar } from "../calendar/calendar.ts";
import { DATE_PARTS } from "../calendar/calendar.ts";
import { BoostwoodError, ColumnNames, cosine, quote, range } from "../core.ts";
import { addUp, staticCell, staticPlaces } from "../hierarchy/totals.ts";
import { modulo } from "../numbers.ts";
import { type History, joinKey, type Layout, type Series } from "../panel/series.ts";
import type { RegressionParams } from "./params.ts";
import { lagged, type Reader, readerOf, type Window } from "./statistics.ts";

/** One feature. For a series and a step, counted from 0, it gives what reads rising origins. */
export interface Column {
  name: string;
  /** Its number of categories, if it is one. */
  levels?: number;
  /** The values that it needs before an origin. */
  reach?: number;
  open(source: Series, step: number): Reader;
}

/** The most lags that there are by default, beside the seasons. */
const USUAL_LAGS = 24;

/** A column whose value follows from the series and the place that is forecast. */
function byPlace(name: string, read: (source: Series, place: number, step: number) => number): Column {
  return {
    name,
    open: (source, step) => (origins, out) => {
      for (let row = 0; row < origins.length; row++) out[row] = read(source, origins[row] + step, step);
    },
  };
}

/** The series with their groups' means as further past-only covariates. */
export function withGroups({ layout, series }: History, groups: string[][]): History {
  const added = groups.map((names) => {
    const places = staticPlaces(layout, names, `Option "groups"`);
    const members = Map.groupBy(series, (own) =>
      joinKey(places.map((place) => staticCell(layout, own, place))),
    );
    const means = new Map<Series, Float64Array>();
    for (const some of members.values()) {
      const first = some.reduce((least, own) => Math.min(least, own.first), Infinity);
      const { sums, counts } = addUp(some, first, ({ y }) => y, true);
      const all = sums.map((sum, at) => sum / counts[at]);
      for (const own of some)
        means.set(own, all.subarray(own.first - first, own.first - first + own.y.length));
    }
    return {
      feature: {
        name: names.length > 0 ? `mean by ${names.join(", ")}` : "mean of all",
        type: "number",
      } as const,
      means,
    };
  });
  return {
    layout: { ...layout, past: [...layout.past, ...added.map(({ feature }) => feature)] },
    series: series.map((own) => ({
      ...own,
      past: [...own.past, ...added.map(({ means }) => means.get(own) as Float64Array)],
    })),
  };
}

/** A covariate by name. One that is known is read up to the step that is forecast. */
function covariateOf({ known, past }: Layout, name: string, role: string) {
  const at = new ColumnNames([...known, ...past].map((own) => own.name)).require(name, role);
  const isKnown = at < known.length;
  return {
    feature: [...known, ...past][at],
    isKnown,
    pick: (source: Series) => (isKnown ? source.known[at] : source.past[at - known.length]),
  };
}

function windowColumn(layout: Layout, window: Window): Column {
  const { statistic, size, season = 1, lag = 1, alpha, column } = window;
  const own = column === undefined ? undefined : covariateOf(layout, column, `option "windows"`);
  if (own?.feature.categories)
    throw new BoostwoodError(`Option "windows" names ${quote(column)}, which holds categories.`);
  return {
    name: [
      own?.feature.name,
      statistic,
      size ?? alpha,
      season > 1 && `every ${season}`,
      lag > 1 && `lag ${lag}`,
    ]
      .filter(Boolean)
      .join(" "),
    reach: lag + (size ?? 1) * season - 1,
    open: (source, step) =>
      readerOf(window, own ? own.pick(source) : source.y, lag + modulo(-lag - step, season)),
  };
}

function covariateColumns(layout: Layout, given: Record<string, number[]>): Column[] {
  const chosen = new Map(
    Object.entries(given).map(([name, lags]) => [
      covariateOf(layout, name, `option "covariateLags"`).feature,
      lags,
    ]),
  );
  return [...layout.known, ...layout.past].flatMap((feature) => {
    const { isKnown, pick } = covariateOf(layout, feature.name, "the panel");
    const lags = chosen.get(feature) ?? [Number(!isKnown)];
    if (!isKnown && lags.includes(0))
      throw new BoostwoodError(`${quote(feature.name)} is not known ahead, so its lags start at 1.`);
    return lags.map(
      (lag): Column => ({
        name: lag === 0 ? feature.name : `${feature.name} lag ${lag}`,
        levels: feature.categories?.length,
        open: (source, step) => lagged(pick(source), lag - (isKnown ? step : 0)),
      }),
    );
  });
}

function timeColumns(
  { clock, seasons }: Layout,
  { dateParts, fourier }: RegressionParams,
  calendar: Calendar,
): Column[] {
  const lacking = dateParts?.find((part) => !calendar.names.includes(part));
  if (lacking)
    throw new BoostwoodError(`Option "dateParts" has ${quote(lacking)}, which these times do not tell.`);
  const isWanted = (name: string) =>
    !dateParts || dateParts.some((part) => part === name) || !DATE_PARTS.some((part) => part === name);
  const byTick = (name: string, read: (tick: number) => number) =>
    byPlace(name, ({ first }, place) => read(first + place));
  const slots = dateParts ? [] : clock.unit === "number" ? seasons : clock.slots ? [clock.slots.length] : [];
  return [
    ...calendar.names.flatMap((name, at): Column[] =>
      isWanted(name) ? [byPlace(name, (source, place) => calendar.at(source, place)[at])] : [],
    ),
    ...slots
      .filter((length) => length > 1)
      .map((length) => byTick(`slot of ${length}`, (tick) => modulo(tick, length))),
    ...fourier.flatMap(({ period, order }) =>
      range(1, order + 1).flatMap((turns) =>
        ["cos", "sin"].map((wave, late) =>
          byTick(
            `${wave} ${turns} of ${period}`,
            (tick) => -cosine(Math.PI * Math.abs(2 * modulo((turns * tick) / period - late / 4, 1) - 1)),
          ),
        ),
      ),
    ),
  ];
}

/** All the features that some parameters ask for. */
export function columnsFor(layout: Layout, params: RegressionParams, calendar: Calendar): Column[] {
  const { seasons, statics, id } = layout;
  const [season] = seasons;
  const lags = params.lags ?? [
    ...new Set([
      ...range(1, Math.min(USUAL_LAGS, Math.max(season, 3)) + 1),
      ...seasons.filter((length) => length <= 7 * season),
    ]),
  ];
  const usual: Window[] = params.lags
    ? []
    : [
        { statistic: "mean", size: Math.max(season, 3) },
        ...(season > 1 ? [{ statistic: "mean", size: 3, season } as const] : []),
      ];
  const isAhead = params.strategy !== "recursive";
  const slots: Window[] = seasons
    .filter((length) => isAhead && length > 1 && lags.includes(length))
    .map((length) => ({ statistic: "mean", size: 1, season: length }));
  return [
    ...lags.map(
      (lag): Column => ({
        name: `lag ${lag}`,
        reach: lag,
        open: ({ y }) => lagged(y, lag),
      }),
    ),
    ...[...(params.windows ?? usual), ...slots].map((window) => windowColumn(layout, window)),
    ...covariateColumns(layout, params.covariateLags),
    ...timeColumns(layout, params, calendar),
    ...statics.flatMap(({ name, categories }, at): Column[] =>
      at < id.length && id.length === 1
        ? []
        : [{ ...byPlace(name, (source) => source.statics[at]), levels: categories?.length }],
    ),
    ...(params.strategy === "horizon" ? [byPlace("step", (_source, _place, step) => step + 1)] : []),
  ];
}
