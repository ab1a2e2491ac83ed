import * as v from "valibot";
import type { Progress } from "../kernels/engine.ts";
import { parseSize } from "../storage/sizes.ts";
import { LOSS_OPTIONS, type Scores } from "./loss-table.ts";
import { between, callback, choice, type OptionSpec, oneOrMore, penalty, share, whole } from "./spec.ts";
import { TREE_OPTIONS } from "./tree-table.ts";

/** What `onRound` is told. */
export interface RoundReport {
  /** `search` while a preset scores held-out rows; `fit` while it trains on all of them. */
  phase: "search" | "fit";
  /** In a blend, the style of trees that is being boosted, counted from 1. Each has its own rounds. */
  style?: number;
  /** Rounds finished in this phase. */
  round: number;
  /** The most rounds that this phase will run. */
  rounds: number;
  /** For each validation set, or for the held-out rows, the value of each metric. */
  scores: Scores[];
}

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
  memory: {
    schema: v.pipe(
      v.union([v.string(), v.number()]),
      v.check((size) => parseSize(size) >= 1 << 16),
    ),
    accepts: "a size such as 512MB or 4GB, or a number of bytes, from 64KB up",
    flag: "word",
    help: "The memory to stay within, beside the 128 MB that Node.js and its garbage may take. What does not fit goes to disk. Unset: half of what is free.",
  },
  spill: {
    ...oneOrMore({ schema: v.pipe(v.string(), v.nonEmpty()), accepts: "the path of a folder" }),
    help: "Where temporary pages go. Unset: the temporary folder, or the first of /var/tmp, the current and the home folder if that one is memory.",
    elsewhere: ["cache_prefix", "temp_dir", "tmp_dir"],
  },
  onProgress: {
    schema: callback<(progress: Progress) => void>(),
    accepts: "a function",
    help: "Called with { phase, done, total } while rows are read, checked, sketched and binned.",
  },
  signal: {
    schema: v.instance(AbortSignal) as v.GenericSchema<AbortSignal>,
    accepts: "an AbortSignal",
    help: "Stops the job, which then fails with the signal's reason.",
  },
} satisfies Record<string, OptionSpec>;

/** The weight of the rows that a threshold gets right and wrong. */
export interface Confusion {
  truePositives: number;
  falsePositives: number;
  falseNegatives: number;
  trueNegatives: number;
}

/** The probability above which the positive class is predicted. */
export const THRESHOLD = between(0, 1);

/** What a threshold can be chosen for. */
export const THRESHOLD_METRIC = {
  schema: v.union([
    choice("f1", "accuracy", "balancedAccuracy", "mcc").schema,
    callback<(confusion: Confusion) => number>(),
  ]),
  accepts: "one of f1, accuracy, balancedAccuracy, mcc, or a function",
};

/** The options of `train`. */
export const TRAIN_OPTIONS = {
  preset: {
    ...choice("auto", "plain", "best"),
    help: "Where unset options come from. auto, the default, chooses them from the data; plain uses XGBoost's defaults; best spends timeLimit on a larger blend.",
  },
  booster: {
    ...choice("tree", "dart", "linear", "forest"),
    plain: "tree" as const,
    help: "What the model is: a sum of trees, one with dropout, a linear model, or an average of trees.",
    elsewhere: ["boosting", "boosting_type"],
  },
  ...LOSS_OPTIONS,
  rounds: {
    ...whole(1, 1_000_000),
    plain: 100,
    help: "Boosting rounds. Each adds one tree for each output.",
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
    schema: v.union([oneOrMore(share).schema, callback<(round: number) => number>()]),
    accepts: `${share.accepts}, a list of them, or a function`,
    flag: "numbers",
    plain: 0.3,
    help: "The factor that shrinks each tree. A list gives it by round, and its last value repeats; a function is given the round, from 1.",
    elsewhere: ["eta", "shrinkage_rate"],
  },
  learningRateDecay: { ...share, plain: 1, help: "Multiplies the learning rate after each round." },
  learningRateRise: {
    ...between(0, 1),
    plain: 0,
    help: "The share of the learning rate that is added to it after each round, until it reaches 0.6.",
  },
  lambda: {
    ...penalty,
    plain: 1,
    help: "The L2 penalty on leaf values or linear weights.",
    elsewhere: ["reg_lambda", "lambda_l2", "l2_regularization", "l2_leaf_reg"],
  },
  alpha: {
    ...penalty,
    plain: 0,
    help: "The L1 penalty on leaf values or linear weights.",
    elsewhere: ["reg_alpha", "lambda_l1"],
  },
  ...TREE_OPTIONS,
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
  threshold: {
    schema: v.union([THRESHOLD.schema, THRESHOLD_METRIC.schema]),
    accepts: `${THRESHOLD.accepts}, or ${THRESHOLD_METRIC.accepts}`,
    flag: "number",
    help: "The probability above which the positive class is predicted, or the metric to choose it for: on the first validation set, or else out of five folds. Unset: 0.5.",
  },
  timeLimit: {
    ...between(0.001, 1e9),
    help: "Seconds after which no new round starts. The model holds the rounds so far. Unset, the best preset takes 60.",
  },
  initialModel: {
    schema: v.unknown(),
    accepts: "a Model",
    help: "A model to continue. rounds is then the number to add.",
    elsewhere: ["xgb_model", "init_model", "warm_start"],
  },
  checkpoint: {
    schema: v.pipe(v.string(), v.nonEmpty()),
    accepts: "the path of a file",
    flag: "word",
    help: "Where to save progress. The same fit, started again, resumes from there to the same model.",
  },
  checkpointMode: {
    ...choice("eager", "lazy"),
    help: "An eager checkpoint, the default, starts at the first round, and no other fit may replace it until it is finished. A lazy one starts once the job is ten seconds old, and any fit may replace it.",
  },
  checkpointEvery: {
    ...whole(1, 1_000_000),
    help: "Rounds between checkpoints. Unset: one every ten seconds, or less often if writing it is slow.",
    elsewhere: ["snapshot_freq"],
  },
  seed: {
    ...whole(0, 0xffffffff),
    plain: 0,
    help: "Decides every random choice.",
    elsewhere: ["random_state", "random_seed"],
  },
  onRound: {
    schema: callback<(report: RoundReport) => void>(),
    accepts: "a function",
    help: "Called after each round with { phase, round, rounds, scores }.",
    elsewhere: ["callbacks"],
  },
  ...RUN_OPTIONS,
} satisfies Record<string, OptionSpec>;

/** The options that `crossValidate` takes beside those of `train`. */
export const FOLD_OPTIONS = {
  folds: {
    schema: v.union([
      whole(2, 1000).schema,
      v.custom<ArrayLike<number>>((value) => Array.isArray(value) || ArrayBuffer.isView(value)),
    ]),
    accepts: "a whole number from 2 to 1000, or each row's fold",
    flag: "number",
    help: "The number of folds, or for each row the fold that holds it out, from 0. Unset: 5.",
    elsewhere: ["nfold", "n_splits", "cv"],
  },
  split: {
    ...choice("plain", "stratified", "grouped", "time"),
    help: "How rows are shared between folds. Unset: by time or group if the data has one, else stratified for classes.",
    elsewhere: ["stratified"],
  },
} satisfies Record<string, OptionSpec>;

const {
  validation: _validation,
  initialModel: _initialModel,
  checkpointMode: _checkpointMode,
  threshold: _threshold,
  ...FOLD_TRAIN_OPTIONS
} = TRAIN_OPTIONS;

/** The options of `crossValidate`. */
export const CROSS_VALIDATION_OPTIONS = { ...FOLD_OPTIONS, ...FOLD_TRAIN_OPTIONS };
