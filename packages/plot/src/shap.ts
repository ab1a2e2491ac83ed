// Charts of SHAP values, which are in the units of the raw score.

import { type Label, type Model, type Table, toolkit } from "@boostwood/core";
import { amount, Chart, type ChartOptions, COLOURS, readOptions, type Spec, thin } from "./chart.ts";
import { EXPLAINED_ROWS, Explanation } from "./explanation.ts";
import { listed, TOP, type TopOptions } from "./importance.ts";
import { brief, cellText, labelsOf, shorten } from "./text.ts";

const { ColumnNames, randomShare, sampleTable, total } = toolkit;

/** The options of these charts. Of several classes or outputs, `output` names one; unset, it is that which the features move most. */
export type ShapOptions = ChartOptions & { output?: Label };

/** The most dots in a line, and the most categories that have a line. */
const MOST = { dots: 300, levels: 15 };

const OUTPUT = {
  output: toolkit.satisfying((value) => value !== Object(value), "a class, or the name of an output"),
};
const LOW_TO_HIGH = { domain: [0, 1], range: [COLOURS.blue, "#b08fb5", COLOURS.red], interpolate: "rgb" };

function explain(model: Model<object>, X: Table, { output }: ShapOptions): Explanation {
  return new Explanation(model, sampleTable(model, X, EXPLAINED_ROWS), output);
}

/** Heights from -1 to 1 that spread points out where they crowd. */
function swarm(values: number[]): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const bins = values.map((value) => Math.round((40 * (value - low)) / (high - low || 1)));
  const counts = Map.groupBy(bins, (bin) => bin);
  const most = Math.max(...[...counts.values()].map(({ length }) => length));
  return bins.map(
    (bin, at) => (2 * randomShare(1, at) - 1) * Math.sqrt(((counts.get(bin)?.length ?? 1) - 1) / most),
  );
}

/** Dots in lines, one line for each label. A `level` of -1 is grey. */
function swarmSpec(labels: string[], lines: { x: number; level?: number }[][], unit: string): Spec {
  const values = lines.flatMap((dots, at) => {
    const heights = swarm(dots.map(({ x }) => x));
    return dots.map((dot, row) => ({ ...dot, label: labels[at], height: heights[row] }));
  });
  const legend = {
    title: "feature's value",
    gradientLength: 120,
    values: [0, 1],
    labelExpr: "datum.value ? 'high' : 'low'",
  };
  const color = {
    condition: { test: "datum.level < 0", value: COLOURS.grey },
    ...amount("level", null, { scale: LOW_TO_HIGH, legend }),
  };
  const dots = {
    mark: { type: "circle", size: 14, opacity: 0.75 },
    encoding: {
      x: amount("x", `change in ${unit}`, { axis: { tickCount: 5 } }),
      y: listed(labels),
      yOffset: { field: "height", type: "quantitative", scale: { domain: [-1.1, 1.1] } },
      ...(values.some(({ level = -1 }) => level >= 0) && { color }),
    },
  };
  const zero = {
    data: { values: [{ x: 0 }] },
    mark: { type: "rule", color: "#999" },
    encoding: { x: { field: "x", type: "quantitative" } },
  };
  return { width: 320, height: 30 * labels.length, data: { values }, layer: [dots, zero] };
}

/** The summary of an explanation. */
export function summaryChart(explanation: Explanation, options: TopOptions): Chart {
  const { features, rows, unit } = explanation;
  const shown = explanation.ranked.slice(0, options.top ?? 12);
  const lines = shown.map((feature) => {
    const sorted = Float64Array.from(rows, ({ values }) => values[feature])
      .filter((value) => !Number.isNaN(value))
      .sort();
    const [low, high] = [0.05, 0.95].map((share) => sorted[Math.round(share * (sorted.length - 1))]);
    const levelOf = (value: number) =>
      features[feature].categories || Number.isNaN(value)
        ? -1
        : value > high
          ? 1
          : value <= low
            ? 0
            : (value - low) / (high - low);
    return thin(
      explanation.shapOf(feature).map((x, row) => ({ x, level: levelOf(rows[row].values[feature]) })),
      MOST.dots,
    );
  });
  const subtitle = lines.flat().some(({ level }) => level < 0)
    ? "Each dot is a row. Grey is a category or a gap."
    : "Each dot is a row.";
  const labels = labelsOf(
    shown.map((at) => features[at].name),
    14,
  );
  return new Chart(
    { title: "What drives the predictions", subtitle, ...swarmSpec(labels, lines, unit) },
    options,
  );
}

/** For each of the leading features, how it moves the score of every row, coloured by its value there. */
export function plotShapSummary(
  model: Model<object>,
  X: Table,
  options: ShapOptions & TopOptions = {},
): Chart {
  return summaryChart(explain(model, X, readOptions(options, { ...TOP, ...OUTPUT })), options);
}

/** One feature's values in an explanation. */
export function dependenceChart(explanation: Explanation, place: number, options: ChartOptions): Chart {
  const { features, rows, unit } = explanation;
  const feature = features[place];
  const title = shorten(feature.name, 26);
  const dots = explanation.shapOf(place).map((shap, row) => ({ shap, value: rows[row].values[place] }));
  const groups = [...Map.groupBy(dots, ({ value }) => value)];
  const mean = (own: typeof dots) => total(own.map(({ shap }) => shap)) / own.length;
  if (feature.categories || groups.length <= 2) {
    const shown = groups
      .sort(([, a], [, b]) => b.length - a.length)
      .slice(0, MOST.levels)
      .sort(([, a], [, b]) => mean(b) - mean(a));
    const labels = labelsOf(
      shown.map(([value]) =>
        Number.isNaN(value) && feature.categories ? "missing or new" : cellText(value, feature),
      ),
      12,
    );
    const subtitle = groups.length > shown.length ? `The ${shown.length} commonest categories` : undefined;
    const lines = shown.map(([, own]) =>
      thin(
        own.map(({ shap }) => ({ x: shap })),
        MOST.dots,
      ),
    );
    return new Chart(
      {
        title,
        subtitle,
        ...swarmSpec(labels, lines, unit),
        width: 280,
        height: Math.max(100, 20 * labels.length),
      },
      options,
    );
  }
  const { present = [], missing = [] } = Object.groupBy(dots, ({ value }) =>
    Number.isFinite(value) ? "present" : "missing",
  );
  const axis = { tickCount: 5 };
  const x =
    feature.type === "date"
      ? { field: "value", type: "temporal", title: null, scale: { type: "utc" }, axis }
      : amount("value", null, { axis });
  const subtitle =
    missing.length > 0 ? `Where it is missing, the mean change is ${brief(mean(missing))}.` : undefined;
  const encoding = { x, y: amount("shap", `change in ${unit}`) };
  return new Chart(
    {
      title,
      subtitle,
      width: 340,
      height: 220,
      data: { values: present },
      mark: { type: "circle", size: 16, opacity: 0.5 },
      encoding,
    },
    options,
  );
}

/** How one feature's value moves the score, with a dot for each row. */
export function plotDependence(
  model: Model<object>,
  X: Table,
  feature: string | number,
  options: ShapOptions = {},
): Chart {
  const place = new ColumnNames(model.features.map(({ name }) => name)).require(feature, "the chart");
  return dependenceChart(explain(model, X, readOptions(options, OUTPUT)), place, options);
}

/** How one row's features lead from the bias to its score. */
export function plotWaterfall(
  model: Model<object>,
  row: object,
  options: ShapOptions & TopOptions = {},
): Chart {
  const { top = 10 } = readOptions(options, { ...TOP, ...OUTPUT });
  const explanation = explain(model, [row], options);
  const { features, ranked, unit, rows } = explanation;
  const steps = ranked.map((at) => ({
    name: `${shorten(features[at].name, 10)} = ${shorten(cellText(rows[0].values[at], features[at]), 7)}`,
    change: explanation.shapOf(at)[0],
  }));
  const rest = steps.length > top + 1 ? steps.splice(top) : [];
  if (rest.length > 0)
    steps.push({ name: `${rest.length} other features`, change: total(rest.map(({ change }) => change)) });
  const [bias] = explanation.shapOf(features.length);
  const labels = labelsOf(
    steps.map(({ name }) => name),
    20,
  );
  const score = bias + total(steps.map(({ change }) => change));
  let from = score;
  const values = steps.map(({ change }, at) => {
    from -= change;
    const text = `${change < 0 ? "−" : "+"}${brief(Math.abs(change))}`;
    return {
      label: labels[at],
      from,
      to: from + change,
      end: Math.max(from, from + change),
      text,
      fill: change < 0 ? COLOURS.blue : COLOURS.red,
    };
  });
  const x = (field: string) => amount(field, unit, { axis: { tickCount: 5 } });
  const layer = [
    {
      data: { values: [{ at: bias }, { at: score }] },
      mark: { type: "rule", color: "#999", strokeDash: [3, 3] },
      encoding: { x: x("at") },
    },
    {
      mark: "bar",
      encoding: {
        y: listed(labels),
        x: x("from"),
        x2: { field: "to" },
        color: { field: "fill", scale: null },
      },
    },
    {
      mark: { type: "text", align: "left", dx: 4, fontSize: 10, color: "black" },
      encoding: { y: listed(labels), x: x("end"), text: { field: "text" } },
    },
  ];
  const subtitle = `From the bias, ${brief(bias)}, up the chart to ${brief(score)}`;
  return new Chart(
    { title: "One row's score", subtitle, width: 320, height: 24 * labels.length, data: { values }, layer },
    options,
  );
}
