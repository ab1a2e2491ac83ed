// A scorer judges a fitted estimator on some rows. More is always better.

import { checkOptions } from "@boostwood/core";
import { nameOf } from "../contract/catalogue.ts";
import { type Estimator, offers, RESPONSES, type Response } from "../contract/estimator.ts";
import { ask, columnsBy, tableFor } from "../contract/members.ts";
import { either, isPlain, listOf, type Spelled, spelledAs } from "../contract/params.ts";
import { BoostwoodError, choice, fits, type Label, quote, satisfying, type Table } from "../core.ts";
import type { Examples, FitOptions } from "../data/examples.ts";
import { Frame } from "../data/frame.ts";
import { classesOf, compareLabels, requireList, type Targets } from "../data/labels.ts";
import { nest } from "../data/lists.ts";
import {
  accuracyScore,
  balancedAccuracyScore,
  f1Score,
  precisionScore,
  recallScore,
} from "./classification.ts";
import { positivePlace } from "./inputs.ts";
import { averagePrecisionScore, brierScoreLoss, logLoss, rocAucScore } from "./probabilities.ts";
import * as regression from "./regression.ts";

/** Judges a fitted estimator on some rows. */
export type Scorer = (
  estimator: Estimator,
  X: Table,
  y: Targets,
  options?: Pick<FitOptions, "sampleWeight">,
) => number;

/** The options of `makeScorer`. Any others are passed on to the metric. */
export interface ScorerOptions {
  /** The method that gives the metric its predictions, or several of which the first that works is used. */
  responseMethod?: Response | Response[];
  /** If false, the metric's sign is turned. */
  greaterIsBetter?: boolean;
  [option: string]: unknown;
}

const RESPONSE = choice(...Object.values(RESPONSES));

/** The scorers that take frames. */
const ownScorers = new WeakSet<Scorer>();

/** Metrics that are told every class, and those whose class of interest is 1 unless another is named. */
const TAKE_LABELS: unknown[] = [logLoss, rocAucScore, brierScoreLoss, averagePrecisionScore];
const TAKE_POSITIVE: unknown[] = [brierScoreLoss, averagePrecisionScore];

/**
 * Turns a metric into a scorer. With two classes, the metric is given the scores of the greater, or of `posLabel`.
 *
 * @example
 * makeScorer(fbetaScore, { beta: 2 });
 */
export function makeScorer(
  metric: (yTrue: Targets, yPred: never, options?: never) => number,
  options: ScorerOptions = {},
): Scorer {
  const { responseMethod = "predict", greaterIsBetter = true, ...rest } = options;
  checkOptions({ responseMethod }, { responseMethod: either(RESPONSE, listOf(RESPONSE)) });
  const scorer: Scorer = (estimator, X, y, { sampleWeight } = {}) => {
    const [frame, methods] = [Frame.of(X), [responseMethod].flat()];
    const method = methods.find((own) => offers(estimator, own)) ?? methods[0];
    const given = { ...rest, ...(sampleWeight && { sampleWeight }) };
    const measure = (answer: unknown, more = {}) =>
      (greaterIsBetter ? 1 : -1) * metric(y, answer as never, { ...more, ...given } as never);
    if (method === "predict") return measure(ask(estimator, method, frame));
    const labels = [...new Set([...(estimator.classes ?? []), ...classesOf("y", y)])].sort(compareLabels);
    const { data } = columnsBy(estimator, method, frame, labels);
    const more = TAKE_LABELS.includes(metric) ? { labels } : {};
    if (labels.length !== 2) return measure(nest(data, labels.length), more);
    const place = "posLabel" in rest ? positivePlace(labels, rest.posLabel as Label) : 1;
    const scores =
      method === "predictProba"
        ? data.filter((_, at) => at % 2 === place)
        : data.map((margin) => margin * (2 * place - 1));
    return measure(scores, { ...more, ...(TAKE_POSITIVE.includes(metric) && { posLabel: labels[place] }) });
  };
  ownScorers.add(scorer);
  return scorer;
}

type Recipe = Parameters<typeof makeScorer>;

const loss = (metric: Recipe[0], options?: ScorerOptions): Recipe => [
  metric,
  { ...options, greaterIsBetter: false },
];
const SHARES: ScorerOptions = { responseMethod: "predictProba" };
const RANKS: ScorerOptions = { responseMethod: ["decisionFunction", "predictProba"] };

function averages<Stem extends string>(stem: Stem, metric: Recipe[0]) {
  const entries = ["micro", "macro", "weighted"].map((average) => [
    `${stem}_${average}`,
    [metric, { average }],
  ]);
  return Object.fromEntries([[stem, [metric]], ...entries]) as Record<
    Stem | `${Stem}_${"micro" | "macro" | "weighted"}`,
    Recipe
  >;
}

const RECIPES = {
  accuracy: [accuracyScore],
  balanced_accuracy: [balancedAccuracyScore],
  ...averages("f1", f1Score),
  ...averages("precision", precisionScore),
  ...averages("recall", recallScore),
  average_precision: [averagePrecisionScore, RANKS],
  roc_auc: [rocAucScore, RANKS],
  roc_auc_ovr: [rocAucScore, { ...SHARES, multiClass: "ovr" }],
  roc_auc_ovo: [rocAucScore, { ...SHARES, multiClass: "ovo" }],
  roc_auc_ovr_weighted: [rocAucScore, { ...SHARES, multiClass: "ovr", average: "weighted" }],
  roc_auc_ovo_weighted: [rocAucScore, { ...SHARES, multiClass: "ovo", average: "weighted" }],
  neg_log_loss: loss(logLoss, SHARES),
  neg_brier_score: loss(brierScoreLoss, SHARES),
  r2: [regression.r2Score],
  neg_max_error: loss(regression.maxError),
  neg_mean_absolute_error: loss(regression.meanAbsoluteError),
  neg_mean_absolute_percentage_error: loss(regression.meanAbsolutePercentageError),
  neg_median_absolute_error: loss(regression.medianAbsoluteError),
  neg_mean_squared_error: loss(regression.meanSquaredError),
  neg_mean_squared_log_error: loss(regression.meanSquaredLogError),
  neg_root_mean_squared_error: loss(regression.rootMeanSquaredError),
  neg_root_mean_squared_log_error: loss(regression.rootMeanSquaredLogError),
  neg_mean_poisson_deviance: loss(regression.meanPoissonDeviance),
  neg_mean_gamma_deviance: loss(regression.meanGammaDeviance),
} satisfies Record<string, Recipe>;

/** A scorer's name in scikit-learn, which may also be in camelCase. */
export type ScorerName = Spelled<keyof typeof RECIPES>;

/** A scorer, or its name. */
export type Scoring = ScorerName | Scorer;

const NAME = choice(...(Object.keys(RECIPES) as (keyof typeof RECIPES)[]));

/** A parameter that is one of those. */
export const scoring = satisfying<Scoring>(
  (value) => typeof value === "function" || fits(NAME, spelledAs(NAME, value)),
  `a function, or ${NAME.accepts}`,
);

/** Several of them: a list of names, or any under names of your own. */
export type Scorings = readonly ScorerName[] | Readonly<Record<string, Scoring>>;

/** A parameter that is several. */
export const scorings = satisfying<Scorings>(
  (value) =>
    fits(listOf(scoring), isPlain(value) ? Object.values(value) : Array.isArray(value) && value.map(String)),
  "several of those in a list or an object",
);

/** The scorer of a name. */
export function getScorer(name: ScorerName): Scorer {
  checkOptions({ scoring: name }, { scoring });
  return makeScorer(...(RECIPES[spelledAs(NAME, name) as keyof typeof RECIPES] as Recipe));
}

/** Any scoring by name. One alone is named `score`. */
export function scoringsOf(given: Scoring | Scorings | null): Record<string, Scoring | null> {
  if (Array.isArray(given)) return Object.fromEntries(given.map((name) => [name, name]));
  return isPlain(given) ? (given as Record<string, Scoring>) : { score: given as Scoring | null };
}

/** An estimator's score on some examples: by a scorer, or else by its own `score`. */
export function scoreOn(
  estimator: Estimator,
  given: Scoring | null,
  { frame, y, sampleWeight }: Examples,
): number {
  const targets = requireList("y", y);
  const scorer = typeof given === "string" ? getScorer(given) : given;
  if (!scorer && !estimator.score)
    throw new BoostwoodError(`This ${nameOf(estimator)} has no score. Give option "scoring".`);
  const score = scorer
    ? scorer(estimator, ownScorers.has(scorer) ? (frame as never) : frame.copy().toTable(), targets, {
        sampleWeight,
      })
    : estimator.score?.(tableFor(estimator, frame), targets, { sampleWeight });
  if (typeof score !== "number") throw new BoostwoodError(`A score must be a number, not ${quote(score)}.`);
  return score;
}
