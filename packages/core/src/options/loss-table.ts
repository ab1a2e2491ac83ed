import * as v from "valibot";
import { between, callback, choice, keyed, type OptionSpec, oneOrMore, whole } from "./spec.ts";

/**
 * A caller's loss. Given raw scores and targets, row by row, it returns the first and second derivatives
 * by each score. Row weights are applied afterwards.
 */
export type ObjectiveFunction = (
  scores: Float64Array,
  targets: Float64Array,
) => { gradients: ArrayLike<number>; hessians: ArrayLike<number> };

/** A caller's metric, of predictions and targets that are stored row by row. `weights` is empty if there are none. */
export type MetricFunction = (
  predictions: Float64Array,
  targets: Float64Array,
  weights: Float64Array,
) => number;

/** A caller's metric with its name and direction. A bare function has its own name, and lower is better. */
export interface CustomMetric {
  name: string;
  higherIsBetter?: boolean;
  measure: MetricFunction;
}

/** The built-in objectives. */
export const OBJECTIVE_NAMES = [
  "squared",
  "absolute",
  "huber",
  "quantile",
  "mape",
  "squaredLog",
  "poisson",
  "gamma",
  "tweedie",
  "binary",
  "focal",
  "crossEntropy",
  "multiclass",
  "lambdarank",
] as const;

const METRIC_NAMES = [
  "rmse",
  "mae",
  "mape",
  "rmsle",
  "r2",
  "huber",
  "quantile",
  "poisson",
  "gamma",
  "tweedie",
  "logLoss",
  "focal",
  "accuracy",
  "f1",
  "auc",
  "prAuc",
  "gini",
  "ndcg",
  "map",
] as const;

/** The name of a built-in metric, without a cut-off. */
export type MetricStem = (typeof METRIC_NAMES)[number];

/** The name of a built-in metric. Those of ranking may count only the first ranks, as in `ndcg@10`. */
export type MetricName = MetricStem | `${"ndcg" | "map"}@${number}`;

/** A built-in metric, or a caller's. */
export type MetricChoice = MetricName | MetricFunction | CustomMetric;

/** The values of some metrics, by name. */
export type Scores = Partial<Record<MetricName | (string & {}), number>>;

const objectiveName = choice(...OBJECTIVE_NAMES);
const positive = between(1e-50, 1e50);
const metric = v.union([
  v.picklist(METRIC_NAMES),
  v.pipe(v.string(), v.regex(/^(ndcg|map)@[1-9]\d*$/)),
  callback<MetricFunction>(),
  v.strictObject({
    name: v.pipe(v.string(), v.nonEmpty()),
    higherIsBetter: v.optional(v.boolean()),
    measure: callback<MetricFunction>(),
  }),
]) as v.GenericSchema<MetricChoice>;

/** The numbers that shape a loss. A model keeps those that its objective uses. */
export const LOSS_SHAPE_OPTIONS = {
  quantiles: {
    ...oneOrMore(between(0.000001, 0.999999)),
    plain: 0.5,
    help: "The rising quantiles that the quantile objective predicts.",
    elsewhere: ["quantile_alpha"],
  },
  huberDelta: {
    ...positive,
    plain: 1,
    help: "The error at which the Huber loss turns from squared to absolute.",
    elsewhere: ["huber_slope"],
  },
  tweediePower: {
    ...between(1, 2),
    plain: 1.5,
    help: "The variance power of Tweedie: 1 is Poisson, and 2 is gamma.",
    elsewhere: ["tweedie_variance_power"],
  },
  focalGamma: {
    ...between(0, 10),
    plain: 2,
    help: "How strongly the focal loss discounts rows that are already right.",
  },
} satisfies Record<string, OptionSpec>;

/** The options that say what is minimised and measured. */
export const LOSS_OPTIONS = {
  objective: {
    schema: v.union([objectiveName.schema, callback<ObjectiveFunction>()]),
    accepts: `${objectiveName.accepts}, or a function`,
    flag: "word",
    help: "The loss. Unset: a text, boolean or two-valued target means classification, any other regression.",
    elsewhere: ["loss", "application", "num_class"],
  },
  ...LOSS_SHAPE_OPTIONS,
  rankTop: {
    ...whole(1, 1_000_000),
    plain: 32,
    help: "lambdarank learns from the pairs that have a row in this many first ranks.",
    elsewhere: ["lambdarank_num_pair_per_sample", "lambdarank_truncation_level"],
  },
  classWeights: {
    schema: v.union([v.literal("balanced"), keyed(positive.schema)]),
    accepts: "balanced, or a positive weight by class",
    flag: "pairs",
    help: "Multiplies the weights of each class's rows in the loss. balanced makes all classes weigh the same.",
    elsewhere: ["class_weight", "is_unbalance"],
  },
  scalePosWeight: {
    ...positive,
    plain: 1,
    help: "Multiplies the weights of the positive class's rows in the loss.",
  },
  baseScore: {
    ...between(-1e100, 1e100),
    help: "The raw score that boosting starts from. Unset: the best constant, or 0 with an offset or your own objective.",
  },
  metric: {
    ...oneOrMore({
      schema: metric,
      accepts: `one of ${METRIC_NAMES.join(", ")}, ndcg@k, map@k or a function`,
    }),
    help: "What validation measures; the first decides early stopping. Unset: the objective's own loss.",
    elsewhere: ["eval_metric", "feval", "custom_metric"],
  },
} satisfies Record<string, OptionSpec>;
