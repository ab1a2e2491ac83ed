// The same setting in each peer's own words, or nothing if the peer lacks it. Options that are not given
// have the plain preset's values, which are XGBoost's.

const NAMES = {
  squared: ["reg:squarederror", "regression"],
  absolute: ["reg:absoluteerror", "regression_l1"],
  huber: ["reg:pseudohubererror"],
  quantile: ["reg:quantileerror", "quantile"],
  mape: [undefined, "mape"],
  squaredLog: ["reg:squaredlogerror"],
  poisson: ["count:poisson", "poisson"],
  gamma: ["reg:gamma", "gamma"],
  tweedie: ["reg:tweedie", "tweedie"],
  binary: ["binary:logistic", "binary"],
  focal: ["focal"],
  crossEntropy: ["reg:logistic", "cross_entropy"],
  multiclass: ["multi:softprob", "multiclass"],
  lambdarank: ["rank:ndcg", "lambdarank"],
};

function xgboost(options, { classes }) {
  const { objective, booster = "tree", rounds } = options;
  if (!NAMES[objective][0] || options.extraTrees || options.sampling === "goss") return undefined;
  const common = {
    objective: NAMES[objective][0],
    eta: options.learningRate,
    lambda: options.lambda,
    alpha: options.alpha,
    ...(objective === "multiclass" && { num_class: classes }),
  };
  if (booster === "linear") return { rounds, params: { ...common, booster: "gblinear" } };
  const params = {
    ...common,
    tree_method: options.treeMethod ?? "hist",
    max_bin: options.maxBins ?? (options.sketchEpsilon ? Math.round(1 / options.sketchEpsilon) : 256),
    max_depth: options.maxDepth,
    max_leaves: options.maxLeaves,
    grow_policy: options.growPolicy,
    gamma: options.gamma,
    min_child_weight: options.minChildWeight,
    max_delta_step: options.maxDeltaStep,
    subsample: options.subsample,
    colsample_bytree: options.colsampleByTree,
    colsample_bynode: options.colsampleByNode,
    rate_drop: options.dropRate,
    quantile_alpha: options.quantiles,
    huber_slope: options.huberDelta,
    scale_pos_weight: options.scalePosWeight,
    monotone_constraints: options.monotone && `(${options.monotone})`,
    interaction_constraints: options.interactions && JSON.stringify(options.interactions),
  };
  return booster === "forest"
    ? { rounds: 1, params: { ...params, eta: 1, lambda: 1e-5, num_parallel_tree: rounds } }
    : { rounds, params };
}

// With XGBoost's regularisation, so that the trees have the same shape.
function lightgbm(options, { classes }, quantised) {
  const { objective, booster = "tree", maxDepth = 6 } = options;
  if (!NAMES[objective][1] || options.treeMethod || !["tree", "dart"].includes(booster)) return undefined;
  const params = {
    objective: NAMES[objective][1],
    learning_rate: options.learningRate,
    max_bin: 255,
    max_depth: maxDepth || -1,
    num_leaves: options.maxLeaves || 2 ** maxDepth,
    lambda_l2: 1,
    min_data_in_leaf: 1,
    min_sum_hessian_in_leaf: 1,
    use_quantized_grad: quantised,
    extra_trees: options.extraTrees,
    feature_fraction: options.colsampleByTree,
    ...(options.subsample && { bagging_fraction: options.subsample, bagging_freq: 1 }),
    alpha: options.quantiles,
    lambdarank_truncation_level: 32,
    ...(options.sampling === "goss" && { data_sample_strategy: "goss" }),
    ...(booster === "dart" && {
      boosting: "dart",
      drop_rate: options.dropRate,
      skip_drop: 0,
      max_drop: 0,
      uniform_drop: true,
      xgboost_dart_mode: true,
    }),
    ...(objective === "multiclass" && { num_class: classes }),
  };
  return { rounds: options.rounds, params };
}

/** By the names that the Python runner knows. */
export const PEERS = {
  xgboost,
  lightgbm: (options, data) => lightgbm(options, data, false),
  quantised: (options, data) => lightgbm(options, data, true),
};
