import { type Importance, Model, toolkit } from "@boostwood/core";
import type { PartialDependence, PermutationImportance } from "@boostwood/estimators";
import { amount, Chart, type ChartOptions, readOptions, type Spec, thin } from "./chart.ts";
import { type LineOptions, plotLines } from "./curves.ts";
import { brief, labelsOf, shorten } from "./text.ts";

/** The options of a chart with a line for each of the `top` features. */
export type TopOptions = ChartOptions & { top?: number };

/** The check of that option. */
export const TOP = { top: toolkit.whole(1, 500) };

/** The channel that lists some labels from the top down. */
export function listed(labels: string[]): Spec {
  return {
    field: "label",
    type: "nominal",
    title: null,
    scale: { domain: labels },
    axis: { ticks: false, domain: false, labelPadding: 6 },
  };
}

/** Bars for the most important features: a model's by total gain, or any that have been measured. */
export function plotImportance(
  source: Model<object> | readonly Importance[] | PermutationImportance,
  options: TopOptions = {},
): Chart {
  const { top = 20 } = readOptions(options, TOP);
  const measured = source instanceof Model ? source.importance() : source;
  const all: (Importance & { spread?: number })[] =
    "features" in measured
      ? measured.features.map((feature, at) => ({
          feature,
          importance: measured.importancesMean[at],
          spread: measured.importancesStd[at],
        }))
      : [...measured];
  const shown = all
    .sort((a, b) => Math.abs(b.importance) - Math.abs(a.importance))
    .slice(0, top)
    .sort((a, b) => b.importance - a.importance);
  const labels = labelsOf(
    shown.map(({ feature }) => feature),
    14,
  );
  const values = shown.map(({ importance, spread = 0 }, at) => ({
    label: labels[at],
    importance,
    low: importance - spread,
    high: importance + spread,
  }));
  const title =
    source instanceof Model ? "total gain" : "features" in measured ? "fall in score when shuffled" : null;
  const x = (field: string) => amount(field, title, { scale: { zero: true }, axis: { tickCount: 4 } });
  const whiskers =
    "features" in measured
      ? [{ mark: { type: "rule", color: "black" }, encoding: { x: x("low"), x2: { field: "high" } } }]
      : [];
  const layer = [{ mark: "bar", encoding: { x: x("importance") } }, ...whiskers];
  const subtitle = all.length > top ? `The first ${top} of ${all.length} features` : undefined;
  return new Chart(
    {
      title: "Importance",
      subtitle,
      width: 300,
      height: 22 * labels.length,
      data: { values },
      encoding: { y: listed(labels) },
      layer,
    },
    options,
  );
}

/** What `partialDependence` found: a line for each output of one feature, or a map of the first output of two. */
export function plotPartialDependence(
  { features, gridValues, classes, average }: PartialDependence,
  options: LineOptions = {},
): Chart {
  const title = "Partial dependence";
  const first = classes.length === 0 ? "mean prediction" : `probability of ${classes[0]}`;
  const lines = average.map((y, at) => ({ name: String(classes[at]), x: gridValues[0], y }));
  if (features.length === 1)
    return plotLines(lines, {
      title,
      xTitle: features[0],
      yTitle: lines.length > 1 ? "probability" : first,
      log: false,
      ...options,
    });
  const spell = (cell: unknown) =>
    cell instanceof Date ? cell.toISOString().slice(0, 10) : typeof cell === "number" ? brief(cell) : cell;
  const [across, up] = gridValues.map((own) => labelsOf(own.map(spell), 8));
  const values = average[0].map((value, at) => ({
    x: across[Math.floor(at / up.length)],
    y: up[at % up.length],
    value,
  }));
  const side = (field: string, name: string, domain: string[]) => ({
    field,
    type: "ordinal",
    title: shorten(name, 24),
    scale: { domain, round: true },
    axis: { values: thin(domain, 16), ticks: false },
  });
  const color = amount("value", shorten(first, 24), { scale: { scheme: "viridis" } });
  const encoding = { x: side("x", features[0], across), y: side("y", features[1], up.toReversed()), color };
  return new Chart(
    { title, width: 300, height: 300, data: { values }, mark: "rect", encoding },
    readOptions(options),
  );
}
