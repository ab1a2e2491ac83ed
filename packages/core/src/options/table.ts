import * as v from "valibot";

/** One option: everything that its type, check, flag and documentation are made from. */
export interface OptionSpec<Value = unknown> {
  schema: v.GenericSchema<Value>;
  /** What the schema accepts, in words. */
  accepts: string;
  /** How a command line gives it. Options without this have no flag. */
  flag?: "number" | "word" | "words";
  /** Its value under the plain preset. */
  plain?: Value;
  help: string;
  /** What XGBoost, LightGBM and scikit-learn call it. */
  elsewhere?: string[];
}

type Kind<Value> = Pick<OptionSpec<Value>, "schema" | "accepts" | "flag">;

function whole(min: number, max: number): Kind<number> {
  const schema = v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
  return { schema, accepts: `a whole number from ${min} to ${max}`, flag: "number" };
}

function choice<const Word extends string>(...words: Word[]): Kind<Word> {
  return { schema: v.picklist(words), accepts: `one of ${words.join(", ")}`, flag: "word" };
}

function oneOrMore<Word>({ schema, accepts }: Kind<Word>): Kind<Word | Word[]> {
  return {
    schema: v.union([schema, v.pipe(v.array(schema), v.nonEmpty())]),
    accepts: `${accepts}, or a list of them`,
    flag: "words",
  };
}

const share: Kind<number> = {
  schema: v.pipe(v.number(), v.gtValue(0), v.maxValue(1)),
  accepts: "a number above 0 and at most 1",
  flag: "number",
};
const penalty: Kind<number> = {
  schema: v.pipe(v.number(), v.finite(), v.minValue(0)),
  accepts: "a number of 0 or more",
  flag: "number",
};

/** What `onRound` is told. */
export interface RoundReport {
  /** `search` while the `auto` preset looks for the number of rounds; `fit` for the model itself. */
  phase: "search" | "fit";
  /** Rounds finished in this phase. */
  round: number;
  /** The most rounds that this phase will run. */
  rounds: number;
  /** For each validation set, or for the held-out rows, the value of each metric. */
  scores: Scores[];
}

/** The name of a metric. */
export type MetricName = (typeof METRIC_NAMES)[number];
const METRIC_NAMES = ["rmse", "mae", "logLoss", "accuracy", "auc"] as const;

/** The values of some metrics. */
export type Scores = Partial<Record<MetricName, number>>;

/** The options that say how a job runs. They never change its result. */
export const RUN_OPTIONS = {
  threads: {
    ...whole(1, 256),
    help: "Threads to use. Unset: as many as the process's CPU affinity and container quota allow.",
    elsewhere: ["nthread", "n_jobs", "num_threads"],
  },
  backend: {
    ...choice("auto", "native", "typescript"),
    plain: "auto" as const,
    help: "Which kernels to run. auto is native if the addon loads; native fails if it does not.",
  },
  signal: {
    schema: v.instance(AbortSignal) as v.GenericSchema<AbortSignal>,
    accepts: "an AbortSignal",
    help: "Stops the job, which then fails with the signal's reason.",
  },
} satisfies Record<string, OptionSpec>;

/** The options of `train`. */
export const TRAIN_OPTIONS = {
  preset: {
    ...choice("auto", "plain"),
    help: "Where unset options come from. auto, the default, chooses them from the data; plain uses XGBoost's defaults.",
  },
  objective: {
    ...choice("squared", "binary", "multiclass"),
    help: "The loss. Unset: a text, boolean or two-valued target means classification, any other regression.",
    elsewhere: ["loss", "application", "num_class"],
  },
  rounds: {
    ...whole(1, 1_000_000),
    plain: 100,
    help: "Boosting rounds. Each adds one tree, or one for each class of a multiclass model.",
    elsewhere: [
      "n_estimators",
      "num_boost_round",
      "num_round",
      "num_iterations",
      "num_trees",
      "max_iter",
      "iterations",
    ],
  },
  learningRate: {
    ...share,
    plain: 0.3,
    help: "The factor that shrinks each tree.",
    elsewhere: ["eta", "shrinkage_rate"],
  },
  maxDepth: {
    ...whole(0, 1_000_000),
    plain: 6,
    help: "The most splits from root to leaf. 0 is no limit.",
    elsewhere: ["depth"],
  },
  maxLeaves: {
    ...whole(0, 100_000_000),
    plain: 0,
    help: "The most leaves in a tree. 0 is no limit.",
    elsewhere: ["num_leaves", "max_leaf_nodes"],
  },
  growPolicy: {
    ...choice("depthwise", "lossguide"),
    plain: "depthwise" as const,
    help: "Which leaves split first under maxLeaves: the shallowest, or the best by gain.",
  },
  maxBins: {
    ...whole(2, 256),
    plain: 256,
    help: "The most bins for a number or date column. Of 256, one is kept for missing values.",
    elsewhere: ["max_bin", "border_count"],
  },
  oneHotLevels: {
    ...whole(0, 65536),
    plain: 3,
    help: "With at most this many categories in a node, one is split from the rest; with more, sorted partitions are tried.",
    elsewhere: ["max_cat_to_onehot", "one_hot_max_size"],
  },
  lambda: {
    ...penalty,
    plain: 1,
    help: "The L2 penalty on leaf values.",
    elsewhere: ["reg_lambda", "lambda_l2", "l2_regularization", "l2_leaf_reg"],
  },
  alpha: {
    ...penalty,
    plain: 0,
    help: "The L1 penalty on leaf values.",
    elsewhere: ["reg_alpha", "lambda_l1"],
  },
  gamma: {
    ...penalty,
    plain: 0,
    help: "The gain that a split must exceed.",
    elsewhere: ["min_split_loss", "min_gain_to_split", "min_split_gain"],
  },
  minChildWeight: {
    ...penalty,
    plain: 1,
    help: "The least sum of hessians in a leaf.",
    elsewhere: ["min_sum_hessian_in_leaf"],
  },
  minLeafRows: {
    ...whole(0, 1_000_000_000),
    plain: 1,
    help: "The fewest training rows in a leaf.",
    elsewhere: ["min_data_in_leaf", "min_child_samples", "min_samples_leaf"],
  },
  subsample: {
    ...share,
    plain: 1,
    help: "The share of rows drawn for each round.",
    elsewhere: ["bagging_fraction"],
  },
  colsampleByTree: {
    ...share,
    plain: 1,
    help: "The share of features drawn for each tree.",
    elsewhere: ["feature_fraction"],
  },
  colsampleByLevel: { ...share, plain: 1, help: "The share of the tree's features drawn for each depth." },
  colsampleByNode: {
    ...share,
    plain: 1,
    help: "The share of the depth's features drawn for each node.",
    elsewhere: ["feature_fraction_bynode", "max_features"],
  },
  metric: {
    ...oneOrMore(choice(...METRIC_NAMES)),
    help: "What validation measures; the first decides early stopping. Unset: rmse or logLoss.",
    elsewhere: ["eval_metric"],
  },
  validation: {
    schema: v.unknown(),
    accepts: "a Dataset, or a list of them",
    help: "Data to score after each round; the first set decides early stopping.",
    elsewhere: ["evals", "eval_set", "valid_sets"],
  },
  earlyStopping: {
    ...whole(0, 1_000_000),
    plain: 0,
    help: "Stop after this many rounds without improvement, and keep the best round. 0 is off.",
    elsewhere: ["early_stopping_rounds", "early_stopping_round", "n_iter_no_change", "patience"],
  },
  seed: {
    ...whole(0, 0xffffffff),
    plain: 0,
    help: "Decides every random choice.",
    elsewhere: ["random_state", "random_seed"],
  },
  onRound: {
    schema: v.function() as v.GenericSchema<(report: RoundReport) => void>,
    accepts: "a function",
    help: "Called after each round with { phase, round, rounds, scores }.",
    elsewhere: ["callbacks"],
  },
  ...RUN_OPTIONS,
} satisfies Record<string, OptionSpec>;

/** The options object that a table describes. */
export type OptionsOf<Table extends Record<string, OptionSpec>> = {
  [Name in keyof Table]?: v.InferInput<Table[Name]["schema"]>;
};
