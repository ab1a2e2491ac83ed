import { portableLog } from "../numeric/portable-math.ts";
import { ForeignParams, synonyms, type TranslatedOptions, when } from "./translation.ts";

const OBJECTIVES = synonyms({
  "reg:squarederror reg:linear": "squared",
  "reg:squaredlogerror": "squaredLog",
  "reg:absoluteerror": "absolute",
  "reg:pseudohubererror": "huber",
  "reg:quantileerror": "quantile",
  "reg:logistic": "crossEntropy",
  "count:poisson": "poisson",
  "reg:gamma": "gamma",
  "reg:tweedie": "tweedie",
  "binary:logistic binary:logitraw": "binary",
  "multi:softprob multi:softmax": "multiclass",
  "rank:ndcg": "lambdarank",
});

const METRICS = synonyms({
  rmse: "rmse",
  rmsle: "rmsle",
  mae: "mae",
  mape: "mape",
  mphe: "huber",
  quantile: "quantile",
  "logloss mlogloss": "logLoss",
  "error merror": "accuracy",
  auc: "auc",
  aucpr: "prAuc",
  "poisson-nloglik": "poisson",
  "gamma-nloglik gamma-deviance": "gamma",
  "tweedie-nloglik": "tweedie",
  ndcg: "ndcg",
  map: "map",
});

function translateMetric(params: ForeignParams, given: unknown): unknown {
  if (typeof given !== "string") return given;
  const [word, argument] = given.replace(/-$/, "").split("@");
  const name = params.meaning("eval_metric", word, METRICS);
  if (argument && name === "accuracy" && Number(argument) !== 0.5)
    params.refuse("eval_metric", given, "accuracy's threshold is 0.5");
  return argument && (name === "ndcg" || name === "map") ? `${name}@${argument}` : name;
}

/** XGBoost's base score is a prediction, where ours is a raw score. */
function rawScore(score: number, objective: unknown): number {
  if (objective === "binary" || objective === "crossEntropy") return portableLog(score / (1 - score));
  if (objective === "squaredLog") return portableLog(1 + score);
  return ["poisson", "gamma", "tweedie"].includes(objective as string) ? portableLog(score) : score;
}

function treeOptions(params: ForeignParams): Record<string, unknown> {
  const treeMethod = params.choice(
    "tree_method",
    synonyms({ "auto hist gpu_hist": "hist", exact: "exact", approx: "approx" }),
  );
  const [maxBins, sketchEpsilon, oneHot, subsample] = [
    "max_bin",
    "sketch_eps",
    "max_cat_to_onehot",
    "subsample",
  ].map((name) => params.number(name));
  const byGradient =
    params.choice("sampling_method", { uniform: false, gradient_based: true }) &&
    subsample !== undefined &&
    subsample < 1;
  return {
    treeMethod,
    ...(treeMethod === "approx" && sketchEpsilon
      ? { sketchEpsilon }
      : when(treeMethod !== "exact", { maxBins })),
    maxDepth: params.number("max_depth"),
    maxLeaves: params.number("max_leaves"),
    growPolicy: params.take("grow_policy"),
    gamma: params.number("gamma min_split_loss"),
    minChildWeight: params.number("min_child_weight"),
    maxDeltaStep: params.number("max_delta_step"),
    oneHotLevels: oneHot && oneHot - 1,
    maxSplitLevels: params.number("max_cat_threshold"),
    monotone: params.list("monotone_constraints"),
    interactions: params.list("interaction_constraints", 2),
    ...(byGradient ? { sampling: "goss", topRate: subsample / 2, otherRate: subsample / 2 } : { subsample }),
    colsampleByTree: params.number("colsample_bytree"),
    colsampleByLevel: params.number("colsample_bylevel"),
    colsampleByNode: params.number("colsample_bynode"),
  };
}

/**
 * Translates XGBoost's parameters, or its scikit-learn estimators', into options for `train`. One that would
 * change the model and has no counterpart is refused by name.
 *
 * @example
 * await train(data, fromXGBoostParams({ objective: "count:poisson", eta: 0.1, max_depth: 4 }));
 */
export function fromXGBoostParams(given: Record<string, unknown>): TranslatedOptions {
  const params = new ForeignParams("XGBoost", given);
  const named = params.take("objective") ?? "reg:squarederror";
  const objective = typeof named === "function" ? named : params.meaning("objective", named, OBJECTIVES);
  const metrics = [params.take("eval_metric") ?? []].flat();
  const baseScore = params.number("base_score");
  const dropout = {
    dropRate: params.number("rate_drop"),
    skipDrop: params.number("skip_drop"),
    oneDrop: params.flag("one_drop"),
    dropSampling: params.take("sample_type"),
    dropScaling: params.take("normalize_type"),
  };
  const chosen = params.choice("booster", { gbtree: "tree", dart: "dart", gblinear: "linear" }) ?? "tree";
  const booster = chosen === "tree" && (dropout.dropRate || dropout.oneDrop) ? "dart" : chosen;
  const trees = treeOptions(params);
  const rounds = params.number("n_estimators num_boost_round num_round");
  const learningRate = params.number("eta learning_rate");
  const forestSize = params.number("num_parallel_tree") ?? 1;
  const lambda = params.number("lambda reg_lambda");
  if (forestSize > 1 && ((rounds ?? 1) > 1 || (learningRate ?? 1) !== 1 || booster !== "tree"))
    params.refuse(
      "num_parallel_tree",
      forestSize,
      "a forest is one round of gbtree, with a learning rate of 1",
    );
  const threads = params.number("nthread n_jobs") ?? 0;
  params.only({
    multi_strategy: "one_output_per_tree",
    process_type: "default",
    lambdarank_pair_method: "topk",
    lambdarank_unbiased: false,
    lambdarank_normalization: true,
    lambdarank_score_normalization: true,
    ndcg_exp_gain: true,
    missing: NaN,
  });
  params.ignore(`verbosity silent device gpu_id predictor validate_parameters num_class enable_categorical use_label_encoder
    importance_type updater feature_selector top_k disable_default_eval_metric max_cached_hist_node seed_per_iteration`);
  return params.finish({
    booster,
    objective,
    rounds,
    learningRate,
    lambda,
    alpha: params.number("alpha reg_alpha"),
    ...when(booster !== "linear", trees),
    ...when(booster === "dart", dropout),
    ...when(forestSize > 1, {
      booster: "forest",
      rounds: forestSize,
      lambda: lambda ?? 1,
      sampling: trees.sampling ?? "uniform",
      colsampleByNode: trees.colsampleByNode ?? 1,
    }),
    ...when(objective === "quantile", { quantiles: params.list("quantile_alpha") }),
    ...when(objective === "huber", { huberDelta: params.number("huber_slope") }),
    ...when(objective === "tweedie", { tweediePower: params.number("tweedie_variance_power") }),
    ...when(objective === "lambdarank", { rankTop: params.number("lambdarank_num_pair_per_sample") }),
    ...when(objective === "binary", { scalePosWeight: params.number("scale_pos_weight") }),
    baseScore: baseScore === undefined || forestSize > 1 ? undefined : rawScore(baseScore, objective),
    // XGBoost stops on its last metric, and we on the first.
    metric:
      metrics.length === 0 ? undefined : metrics.map((metric) => translateMetric(params, metric)).reverse(),
    earlyStopping: params.number("early_stopping_rounds"),
    seed: params.number("seed random_state"),
    threads: threads > 0 ? threads : undefined,
  });
}
