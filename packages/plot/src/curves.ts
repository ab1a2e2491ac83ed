// Scores against rounds, rows, a parameter or trials.

import { BoostwoodError, type RoundReport, toolkit } from "@boostwood/core";
import type { Curve, Study } from "@boostwood/estimators";
import {
  amount,
  Chart,
  type ChartOptions,
  COLOURS,
  colourBy,
  readOptions,
  type Spec,
  TEXT,
} from "./chart.ts";
import { labelsOf, shorten } from "./text.ts";

/** One line of a chart. Several values at a place are shown by their mean, in a band of one standard deviation. */
export interface Line {
  name: string;
  x: ArrayLike<unknown>;
  y: ArrayLike<number | number[]>;
}

/** The options of a chart of lines. Unset, `log` is true if the places crowd at the low end of a factor of 100. */
export type LineOptions = ChartOptions & { xTitle?: string; yTitle?: string; log?: boolean };

function pointOf(given: number | number[]): Spec {
  const values = [given].flat().filter(Number.isFinite);
  const y = toolkit.total(values) / values.length;
  const spread = Math.sqrt(toolkit.total(values.map((value) => (value - y) ** 2)) / values.length);
  return Array.isArray(given) ? { y, low: y - spread, high: y + spread } : { y };
}

/** The channel for some places, and what stands for each in the data. */
function placesOf(places: unknown[], { xTitle = "", log }: LineOptions): [Spec, (place: unknown) => unknown] {
  const title = shorten(xTitle, 36);
  if (places.every((place) => place instanceof Date))
    return [{ field: "x", type: "temporal", title, scale: { type: "utc" } }, Number];
  if (places.every((place) => typeof place === "number")) {
    const sorted = Float64Array.from(places).sort();
    const most = sorted[sorted.length - 1];
    const isLog = log ?? (sorted[0] > 0 && most >= 100 * sorted[0] && sorted[sorted.length >> 1] < most / 5);
    return [
      amount("x", title, {
        scale: isLog ? { type: "log" } : { zero: false, nice: false },
        axis: { grid: !isLog },
      }),
      Number,
    ];
  }
  const labels = new Map(labelsOf(places, 9).map((label, at) => [places[at], label]));
  return [
    {
      field: "x",
      type: "ordinal",
      title,
      sort: [...labels.values()],
      axis: { labelAngle: labels.size > 4 ? -40 : 0 },
    },
    (place) => labels.get(place),
  ];
}

/**
 * Any lines, with a legend.
 *
 * @example
 * plotLines([{ name: "test", x: depths, y: scores }], { xTitle: "depth", yTitle: "accuracy" });
 */
export function plotLines(lines: Line[], options: LineOptions = {}): Chart {
  const { yTitle = "" } = readOptions(options, { xTitle: TEXT, yTitle: TEXT, log: toolkit.toggle });
  if (lines.length === 0 || lines.some(({ x, y }) => x.length !== y.length || x.length === 0))
    throw new BoostwoodError("Each line needs some places, and a value for each of them.");
  const names = labelsOf(lines.map(({ name }) => name));
  const places = [...new Set(lines.flatMap(({ x }) => Array.from(x)))];
  const [channel, spell] = placesOf(places, options);
  const values = lines.flatMap(({ x, y }, line) =>
    Array.from(x, (place, at) => ({ line: names[line], x: spell(place), ...pointOf(y[at]) })),
  );
  const band = {
    mark: { type: "area", opacity: 0.18 },
    encoding: { y: amount("low", shorten(yTitle, 24)), y2: { field: "high" } },
  };
  const line = {
    mark: { type: "line", point: places.length <= 30 },
    encoding: { y: amount("y", shorten(yTitle, 24)) },
  };
  const layer = values.some((value) => "low" in value) ? [band, line] : [line];
  return new Chart(
    { title: "", data: { values }, encoding: { x: channel, color: colourBy("line", names) }, layer },
    options,
  );
}

/**
 * A metric round by round, the first unless another is named, for each set of rows that was scored.
 *
 * @example
 * const history = [];
 * await train(data, { validation: [test, data], onRound: (report) => history.push(report) });
 * plotHistory(history, { names: ["test", "training"] });
 */
export function plotHistory(
  reports: readonly RoundReport[],
  { metric, names, ...options }: ChartOptions & { metric?: string; names?: string[] } = {},
): Chart {
  const scored = reports.filter(({ scores }) => scores.length > 0);
  const shown = metric ?? Object.keys(scored[0]?.scores[0] ?? {})[0];
  if (!scored.some(({ scores }) => shown in scores[0]))
    throw new BoostwoodError(
      `No round has a score${metric ? ` named ${toolkit.quote(metric)}` : ""}. Train with option "validation".`,
    );
  const points = scored.flatMap(({ phase, style, round, scores }) =>
    scores.map((own, set) => ({
      name: style
        ? `style ${style}`
        : (names?.[set] ?? (phase === "search" ? "held out" : `validation ${set + 1}`)),
      round,
      score: Reflect.get(own, shown) as number,
    })),
  );
  const lines = [...Map.groupBy(points, ({ name }) => name)].map(([name, own]) => ({
    name,
    x: own.map(({ round }) => round),
    y: own.map(({ score }) => score),
  }));
  return plotLines(lines, {
    title: "Training history",
    xTitle: "round",
    yTitle: shown,
    log: false,
    ...options,
  });
}

function bothSides(x: ArrayLike<unknown>, { trainScores, testScores }: Curve): Line[] {
  return [
    { name: "training", x, y: trainScores },
    { name: "test", x, y: testScores },
  ];
}

/** What `learningCurve` found, with bands of one standard deviation. */
export function plotLearningCurve(curve: Curve & { trainSizes: number[] }, options: LineOptions = {}): Chart {
  return plotLines(bothSides(curve.trainSizes, curve), {
    title: "Learning curve",
    xTitle: "training rows",
    yTitle: "score",
    ...options,
  });
}

/** What `validationCurve` found, with bands of one standard deviation. */
export function plotValidationCurve(
  curve: Curve & { paramName: string; paramRange: unknown[] },
  options: LineOptions = {},
): Chart {
  return plotLines(bothSides(curve.paramRange, curve), {
    title: "Validation curve",
    xTitle: curve.paramName,
    yTitle: "score",
    ...options,
  });
}

/** Each trial's value, and the best so far. Those far worse than the rest are drawn at the edge. */
export function plotTuning({ trials, direction }: Study<object>, options: ChartOptions = {}): Chart {
  const sign = direction === "minimize" ? 1 : -1;
  let best = Infinity;
  const values = trials.map(({ number, state, value }) => {
    if (state === "complete") best = Math.min(best, sign * (value as number));
    return { number, state, value, best: best < Infinity ? sign * best : null };
  });
  const losses = Float64Array.from(
    values.flatMap(({ value }) => (value === null ? [] : sign * value)),
  ).sort();
  const edge = Math.min(
    losses[losses.length - 1],
    losses[0] + 3 * (losses[Math.floor(0.75 * losses.length)] - losses[0]) || Infinity,
  );
  const scale = {
    zero: false,
    clamp: true,
    ...(edge > losses[0] && { domain: [sign * losses[0], sign * edge].sort((a, b) => a - b), nice: true }),
  };
  const failed = trials.filter(({ state }) => state === "failed").length;
  const color = {
    field: "state",
    title: null,
    scale: { domain: ["complete", "pruned"], range: [COLOURS.blue, "#bbb"] },
  };
  const layer = [
    { mark: { type: "circle", size: 36 }, encoding: { y: amount("value", "value", { scale }), color } },
    {
      mark: { type: "line", interpolate: "step-after", color: COLOURS.red },
      encoding: { y: amount("best", "value", { scale }) },
    },
  ];
  const subtitle = `The line is the best so far.${failed > 0 ? ` ${failed} failed.` : ""}`;
  const encoding = { x: amount("number", "trial", { axis: { tickMinStep: 1 } }) };
  return new Chart(
    { title: "Tuning history", subtitle, data: { values }, encoding, layer },
    readOptions(options),
  );
}
