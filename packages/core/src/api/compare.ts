import { type ColumnRates, ColumnTally } from "../data/column-rates.ts";
import { quote, quoteList } from "../error.ts";
import { alignmentOf, incomparable } from "../metrics/alignment.ts";
import type { Panel } from "../metrics/panel.ts";
import { checkOptions, looseName } from "../options/check.ts";
import { COMPARE_OPTIONS } from "../options/data-table.ts";
import type { OptionsOf } from "../options/spec.ts";
import { contentsOf, type Dataset } from "./dataset.ts";
import {
  type Entrant,
  EVALUATED,
  EVALUATING,
  EVALUATING_FILE,
  type EvaluateFileOptions,
  type EvaluateOptions,
  type Evaluation,
  panelOf,
  scoreDataset,
  scoreInput,
} from "./evaluate.ts";
import { dataOf, type Model } from "./model.ts";
import { Predictor } from "./predictor.ts";
import type { Input } from "./sources.ts";

/** The options of `compare`. */
export type CompareOptions = EvaluateOptions & OptionsOf<typeof COMPARE_OPTIONS>;

/** The options of `compareFile`. */
export type CompareFileOptions = EvaluateFileOptions & CompareOptions;

/** How two models did by one metric. */
export interface MetricComparison {
  model: number;
  baseline: number;
  /** The model's score less the baseline's. */
  difference: number;
  better: "model" | "baseline" | "neither";
}

/** How two models did on the same rows, not counting those of weight 0. */
export interface Comparison {
  rows: number;
  /** Which is better by the first metric. */
  better: MetricComparison["better"];
  metrics: Record<string, MetricComparison>;
  /** The missing values and unseen categories that each met. */
  columns: { model: ColumnRates[]; baseline: ColumnRates[] };
}

/** A model of any record type. */
type AnyModel = Pick<Model, "rounds" | "toJSON">;

function enter(given: AnyModel, other: AnyModel): Entrant[] {
  const [model, baseline] = [dataOf(given, "The model"), dataOf(other, "The baseline")];
  return [
    { model, predictor: new Predictor(model) },
    { model: baseline, predictor: new Predictor(baseline), align: alignmentOf(model, baseline) },
  ];
}

function contrast(panel: Panel, [own, other]: Evaluation[], { tolerance = 0 }: CompareOptions): Comparison {
  const metrics = Object.keys(own.scores).map((name): [string, MetricComparison] => {
    const [model, baseline] = [own, other].map(({ scores }) => scores[name] as number);
    const difference = model === baseline ? 0 : model - baseline;
    const isWithin =
      Number.isFinite(difference) && Math.abs(difference) <= (tolerance * Math.abs(baseline) || 0);
    const gain = panel.prefersHigher(name) ? difference : -difference;
    return [
      name,
      { model, baseline, difference, better: isWithin ? "neither" : gain > 0 ? "model" : "baseline" },
    ];
  });
  return {
    rows: own.rows,
    better: metrics[0][1].better,
    metrics: Object.fromEntries(metrics),
    columns: { model: own.columns, baseline: other.columns },
  };
}

/** The target that the models name. An imported one names none. */
function sharedTarget(entrants: Entrant[]): string | string[] | undefined {
  const named = entrants.map(({ model }) => model.schema).filter(({ imported }) => !imported);
  const [own, other] = named.flatMap(({ target }) => target ?? []);
  if (other !== undefined && looseName(own) !== looseName(other))
    throw incomparable(
      `the model predicts ${quote(own)}, and the baseline ${quote(other)}. If those are one column, name it with option "target"`,
    );
  return own ?? named[0]?.targets;
}

/** The missing values and unseen categories that each of a model's features has in a data set. */
export function columnRates(model: AnyModel, data: Dataset<object>): ColumnRates[] {
  const tally = new ColumnTally(dataOf(model, "The model").schema);
  tally.add(contentsOf(data, EVALUATED).examples.inputs);
  return tally.rates;
}

/** Measures a model and a baseline on a data set. Both are judged by the model's metrics and positive class. */
export function compare(
  model: AnyModel,
  baseline: AnyModel,
  data: Dataset<object>,
  given: CompareOptions = {},
): Comparison {
  const options = checkOptions(given, { ...EVALUATING, ...COMPARE_OPTIONS });
  const entrants = enter(model, baseline);
  const [own, other] = entrants.map((entrant) => entrant.model.schema.offset);
  if (own?.length && other?.length && String(own) !== String(other))
    throw incomparable(
      `their offsets are ${quoteList(own)} and ${quoteList(other)}, and a data set has only one. Use compareFile`,
    );
  const panel = panelOf(entrants, options);
  const evaluations = scoreDataset(entrants, panel, data, options).map((scores, at) => ({
    rows: data.rows,
    scores,
    columns: columnRates([model, baseline][at], data),
  }));
  return contrast(panel, evaluations, options);
}

/**
 * Like `compare`, in one pass over files or streams and in constant memory.
 *
 * @example
 * const { better } = await compareFile(tonight, serving, "recent.csv", { metric: "auc" });
 * if (better !== "baseline") await tonight.save("serving.json");
 */
export async function compareFile(
  model: AnyModel,
  baseline: AnyModel,
  input: Input,
  given: CompareFileOptions = {},
): Promise<Comparison> {
  const options = checkOptions(given, { ...EVALUATING_FILE, ...COMPARE_OPTIONS });
  const entrants = enter(model, baseline);
  const target = options.target ?? sharedTarget(entrants);
  const panel = panelOf(entrants, options);
  const roles = target === undefined ? options : { ...options, target };
  return contrast(panel, await scoreInput(entrants, panel, input, roles), options);
}
