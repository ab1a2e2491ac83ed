import { ForeignParams, synonyms, type TranslatedOptions, when } from "./translation.ts";

const SQUARED = "regression regression_l2 l2 mean_squared_error mse l2_root root_mean_squared_error rmse";
const ABSOLUTE = "regression_l1 l1 mean_absolute_error mae";
const SHARED = {
  "mape mean_absolute_percentage_error": "mape",
  huber: "huber",
  quantile: "quantile",
  poisson: "poisson",
  tweedie: "tweedie",
};

const OBJECTIVES = synonyms({
  [SQUARED]: "squared",
  [ABSOLUTE]: "absolute",
  ...SHARED,
  gamma: "gamma",
  binary: "binary",
  "multiclass softmax": "multiclass",
  "cross_entropy xentropy": "crossEntropy",
  lambdarank: "lambdarank",
});

const METRICS = synonyms({
  [SQUARED]: "rmse",
  [ABSOLUTE]: "mae",
  ...SHARED,
  "gamma gamma_deviance": "gamma",
  "binary_logloss binary multi_logloss multiclass softmax cross_entropy xentropy": "logLoss",
  "binary_error multi_error": "accuracy",
  auc: "auc",
  average_precision: "prAuc",
  r2: "r2",
  "ndcg lambdarank": "ndcg",
  "map mean_average_precision": "map",
});

function translateMetrics(params: ForeignParams): unknown[] | undefined {
  const cutoffs = [params.list("eval_at ndcg_eval_at ndcg_at map_eval_at map_at") ?? [1, 2, 3, 4, 5]].flat();
  const metrics = [params.take("metric metrics metric_types") ?? []]
    .flat()
    .flatMap((given) => (typeof given === "string" ? given.split(/\s*,\s*/) : [given]))
    .filter((given) => !/^(none|null|na|custom|)$/i.test(String(given)))
    .map((given) => (typeof given === "string" ? params.meaning("metric", given, METRICS) : given))
    .flatMap((name) => (name === "ndcg" || name === "map" ? cutoffs.map((top) => `${name}@${top}`) : [name]));
  return metrics.length > 0 ? metrics : undefined;
}

function dropoutOptions(params: ForeignParams): Record<string, unknown> {
  params.ignore("xgboost_dart_mode drop_seed");
  return {
    dropRate: params.number("drop_rate rate_drop") ?? 0.1,
    skipDrop: params.number("skip_drop") ?? 0.5,
    maxDrop: Math.max(0, params.number("max_drop") ?? 50),
    dropSampling: params.flag("uniform_drop") ? "uniform" : "weighted",
  };
}

function samplingOptions(params: ForeignParams, boosting: string): Record<string, unknown> {
  const goss = params.choice("data_sample_strategy", { bagging: false, goss: true }) || boosting === "goss";
  const rates = { topRate: params.number("top_rate"), otherRate: params.number("other_rate") };
  const subsample = params.number("bagging_fraction sub_row subsample bagging");
  // LightGBM draws no rows unless it is also told how often.
  const bags = (params.number("bagging_freq subsample_freq") ?? 0) > 0;
  return goss ? { sampling: "goss", ...rates } : { sampling: "uniform", ...when(bags, { subsample }) };
}

/**
 * Translates LightGBM's parameters, under any of their aliases, into options for `train`. Unset ones take
 * LightGBM's defaults. One that would change the model and has no counterpart is refused by name.
 *
 * @example
 * await train(data, fromLightGBMParams({ objective: "tweedie", num_leaves: 63, feature_fraction: 0.8 }));
 */
export function fromLightGBMParams(given: Record<string, unknown>): TranslatedOptions {
  const params = new ForeignParams("LightGBM", given);
  const named = params.take("objective objective_type app application loss") ?? "regression";
  const objective = typeof named === "function" ? named : params.meaning("objective", named, OBJECTIVES);
  const boosting =
    params.choice(
      "boosting boosting_type boost",
      synonyms({ "gbdt gbrt": "tree", dart: "dart", "rf random_forest": "forest", goss: "goss" }),
    ) ?? "tree";
  const alpha = params.number("alpha") ?? 0.9;
  const classWeights = params.take("class_weight");
  const balanced = params.flag("is_unbalance unbalance unbalanced_sets");
  const categorySettings = ["cat_smooth", "cat_l2", "min_data_per_group"].map((name) => params.number(name));
  const poissonStep = params.number("poisson_max_delta_step");
  const step = params.number("max_delta_step max_tree_output max_leaf_output") ?? 0;
  const threads = params.number("num_threads num_thread nthread nthreads n_jobs") ?? 0;
  params.only({
    "linear_tree linear_trees": false,
    reg_sqrt: false,
    sigmoid: 1,
    path_smooth: 0,
    zero_as_missing: false,
    use_missing: true,
    lambdarank_norm: true,
    "monotone_penalty monotone_splits_penalty ms_penalty mc_penalty": 0,
    "pos_bagging_fraction pos_sub_row pos_subsample pos_bagging": 1,
    "neg_bagging_fraction neg_sub_row neg_subsample neg_bagging": 1,
  });
  params.ignore(`verbose verbosity silent device device_type gpu_platform_id gpu_device_id gpu_use_dp force_col_wise force_row_wise
    deterministic histogram_pool_size num_class num_classes importance_type first_metric_only metric_freq output_freq task
    tree_learner bagging_seed feature_fraction_seed extra_seed data_random_seed feature_pre_filter enable_bundle min_data_in_bin
    bin_construct_sample_cnt subsample_for_bin use_quantized_grad num_grad_quant_bins monotone_constraints_method two_round`);
  const dropout = dropoutOptions(params);
  return params.finish({
    booster: boosting === "goss" ? "tree" : boosting,
    objective,
    rounds: params.number(
      "num_iterations num_iteration n_iter num_tree num_trees num_round num_rounds nrounds num_boost_round n_estimators max_iter",
    ),
    ...when(boosting !== "forest", {
      learningRate: params.number("learning_rate shrinkage_rate eta") ?? 0.1,
    }),
    growPolicy: "lossguide",
    maxLeaves: params.number("num_leaves num_leaf max_leaves max_leaf max_leaf_nodes") ?? 31,
    maxDepth: Math.max(0, params.number("max_depth") ?? 0),
    maxBins: params.number("max_bin max_bins") ?? 255,
    extraTrees: params.flag("extra_trees extra_tree"),
    lambda: params.number("lambda_l2 reg_lambda lambda l2_regularization") ?? 0,
    alpha: params.number("lambda_l1 reg_alpha l1_regularization"),
    gamma: params.number("min_gain_to_split min_split_gain"),
    minLeafRows:
      params.number("min_data_in_leaf min_data_per_leaf min_data min_child_samples min_samples_leaf") ?? 20,
    minChildWeight:
      params.number(
        "min_sum_hessian_in_leaf min_sum_hessian_per_leaf min_sum_hessian min_hessian min_child_weight",
      ) ?? 1e-3,
    maxDeltaStep: step > 0 ? step : objective === "poisson" ? poissonStep : undefined,
    oneHotLevels: params.number("max_cat_to_onehot") ?? 4,
    maxSplitLevels: params.number("max_cat_threshold") ?? 32,
    categoryShrinkage: categorySettings.every((value) => value !== undefined && value <= 1) ? 0 : 1,
    monotone: params.list("monotone_constraints mc monotone_constraint monotonic_cst"),
    interactions: params.list("interaction_constraints", 2),
    colsampleByTree: params.number("feature_fraction sub_feature colsample_bytree"),
    colsampleByNode: params.number("feature_fraction_bynode sub_feature_bynode colsample_bynode") ?? 1,
    ...samplingOptions(params, boosting),
    ...when(boosting === "dart", dropout),
    ...when(objective === "quantile", { quantiles: alpha }),
    ...when(objective === "huber", { huberDelta: alpha }),
    ...when(objective === "tweedie", { tweediePower: params.number("tweedie_variance_power") }),
    ...when(objective === "lambdarank", { rankTop: params.number("lambdarank_truncation_level") ?? 30 }),
    ...when(objective === "binary", { scalePosWeight: params.number("scale_pos_weight") }),
    classWeights: balanced && objective === "binary" ? "balanced" : classWeights,
    ...when(params.flag("boost_from_average") === false, { baseScore: 0 }),
    metric: translateMetrics(params),
    earlyStopping: Math.max(
      0,
      params.number("early_stopping_round early_stopping_rounds early_stopping n_iter_no_change") ?? 0,
    ),
    seed: params.number("seed random_seed random_state"),
    threads: threads > 0 ? threads : undefined,
  });
}
