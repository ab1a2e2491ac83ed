// Forecasts beside their series.

import { BoostwoodError, toolkit } from "@boostwood/core";
import type { Backtest, Forecast, Panel, Series } from "@boostwood/timeseries";
import { amount, Chart, type ChartOptions, COLOURS, readOptions, type Spec, thin } from "./chart.ts";
import { labelsOf, shorten } from "./text.ts";

/** `series` names some by their ids, and unset is the first six. `history` is the steps shown before a forecast. */
export type SeriesOptions = ChartOptions & {
  series?: (string | number | (string | number)[])[];
  history?: number;
};

/** One forecast of one series. */
interface Path {
  series: Series;
  figures: Pick<Forecast, "values" | "intervals" | "horizon">;
  start: number;
}

const OPTIONS = {
  series: toolkit.satisfying(Array.isArray, "a list of ids"),
  history: toolkit.whole(1, 1e9),
};
const USUAL_SERIES = 6;

const nameOf = ({ key }: Series) => key.join(", ");

function chosen({ series }: Panel, { series: ids }: SeriesOptions): Series[] {
  return (
    ids?.map((id) => {
      const found = series.find((own) => nameOf(own) === [id].flat().join(", "));
      if (found) return found;
      throw new BoostwoodError(`There is no series ${toolkit.quote([id].flat().join(", "))}.`);
    }) ?? series.slice(0, USUAL_SERIES)
  );
}

function pointsOf(panel: Panel, whole: Series, paths: Path[], shown?: number): Spec[] {
  const [{ series: earliest, figures }] = paths;
  const from = Math.max(
    0,
    earliest.first +
      earliest.y.length -
      whole.first -
      (shown ?? Math.max(3 * figures.horizon, 3 * panel.seasons[0], 24)),
  );
  const actual = thin(
    Array.from(whole.y.subarray(from), (y, at) => ({
      x: panel.positionOf(whole, from + at),
      actual: Number.isNaN(y) ? null : y,
    })),
  );
  const ahead = paths.flatMap(({ series, figures: { values, intervals, horizon }, start }, path) =>
    thin(Array.from({ length: horizon }, (_, step) => step)).flatMap((step) => {
      const x = panel.positionOf(series, series.y.length + step);
      return [
        { x, path, forecast: values[start + step] },
        ...intervals.map(({ level, lower, upper }) => ({
          x,
          band: `${path} ${level}`,
          low: lower[start + step],
          high: upper[start + step],
        })),
      ];
    }),
  );
  return [...actual, ...ahead];
}

function plotPaths(title: string, panel: Panel, paths: Path[], options: SeriesOptions): Chart {
  const { width = 360, height = 150, history } = readOptions(options, OPTIONS);
  const some = chosen(panel, options).filter((own) =>
    paths.some(({ series }) => nameOf(series) === nameOf(own)),
  );
  const names = labelsOf(some.map(nameOf), 26);
  const values = some.flatMap((own, at) =>
    pointsOf(
      panel,
      own,
      paths.filter(({ series }) => nameOf(series) === nameOf(own)),
      history,
    ).map((point) => ({ ...point, name: names[at] })),
  );
  const axis = { tickCount: 5 };
  const x =
    panel.layout.clock.unit === "number"
      ? amount("x", null, { axis, scale: { zero: false, nice: false } })
      : { field: "x", type: "temporal", title: null, scale: { type: "utc" }, axis };
  const part = (field: string, mark: Spec, more: Spec = {}) => ({
    transform: [{ filter: `isDefined(datum.${field})` }],
    mark,
    encoding: { x, y: amount(field, null, { axis }), ...more },
  });
  const { intervals, horizon } = paths[0].figures;
  const layer = [
    part(
      "low",
      { type: "area", opacity: 0.16, color: COLOURS.red },
      { y2: { field: "high" }, detail: { field: "band" } },
    ),
    part("actual", { type: "line", strokeWidth: 1.2 }),
    part(
      "forecast",
      { type: "line", strokeWidth: 1.5, color: COLOURS.red, point: horizon === 1 && { color: COLOURS.red } },
      { detail: { field: "path" } },
    ),
  ];
  const subtitle = `Forecasts are orange${intervals.length > 0 ? `, in bands of ${intervals.map(({ level }) => `${level}%`).join(" and ")}` : ""}.${some.length < panel.series.length ? ` ${some.length} of ${panel.series.length} series.` : ""}`;
  const facet = {
    field: "name",
    type: "nominal",
    title: null,
    sort: names,
    header: { labelFontSize: 12, labelLimit: 0, labelAnchor: "start" },
  };
  const chart = new Chart(
    {
      title: `${title} of ${shorten(panel.layout.target, 30)}`,
      subtitle,
      data: { values },
      facet,
      columns: 2,
      spec: { width, height, layer },
      resolve: { scale: { x: "independent", y: "independent" } },
    },
    { title: options.title },
  );
  const { width: _width, height: _height, ...spec } = chart.spec;
  return Object.assign(chart, { spec });
}

/** Some series' latest values, and their forecast with its intervals. */
export function plotForecast(forecast: Forecast, options: SeriesOptions = {}): Chart {
  const { history, horizon } = forecast;
  return plotPaths(
    "Forecast",
    history,
    history.series.map((series, at) => ({ series, figures: forecast, start: at * horizon })),
    options,
  );
}

/** Some series, with the forecast from each origin. */
export function plotBacktest({ history, paths }: Backtest, options: SeriesOptions = {}): Chart {
  return plotPaths("Backtest", history, paths, options);
}
