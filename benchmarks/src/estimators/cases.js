// The cases in which Boostwood's estimators are held to scikit-learn's and mlxtend's. Each is `{ name, own, peer, tolerance }`,
// where `peer` is `own` unless it is given. One with `seeds` gives a score for each of several seeds.
import { times } from "../../../packages/core/test/support/samples.js";
import { call, data, get, method } from "./expressions.js";

/** Where the peers' results are kept. */
export const RECORDED = new URL("../../fixtures/scikit-learn.json", import.meta.url);

const weighted = { sampleWeight: data("weights") };
const [X, twos, threes, amounts] = ["X", "twos", "threes", "amounts"].map(data);
const titleOf = (node) =>
  JSON.stringify(node, (_, part) =>
    part?.call ? [part.call, ...(part.of ? [part.of] : []), ...part.args] : (part?.data ?? part),
  )
    .replace(/["[\]]|,(?=\[)/g, " ")
    .replace(/ +/g, " ")
    .trim();
const line = (own, more) => ({ name: titleOf(own), own, ...more });

/** Fits an estimator, and reads its answers for new rows and its `properties`. */
function fitted(estimator, y, { table = "X", weights, properties = [], methods, peer, tolerance } = {}) {
  const usual = ["amounts", "counts"].includes(y) ? ["predict"] : ["predict", "predictProba"];
  const read = (own) => {
    const fit = method(own, "fit", data(table), data(y), weights ? weighted : {});
    return [
      ...(methods ?? usual).map((name) => method(fit, name, data(`${table}New`))),
      ...properties.map((name) => get(fit, name)),
    ];
  };
  return {
    name: `${titleOf(estimator)} on ${table}, ${y}${weights ? ", weighted" : ""}`,
    own: read(estimator),
    peer: peer && read(peer),
    tolerance,
  };
}

const tree = (kind, options) => call(`DecisionTree${kind}`, { maxDepth: 3, minSamplesLeaf: 12, ...options });
const LIMITS = [
  {},
  { minSamplesSplit: 90 },
  { minSamplesLeaf: 0.1 },
  { minWeightFractionLeaf: 0.12 },
  { minImpurityDecrease: 0.02 },
  { maxLeafNodes: 6, maxDepth: null },
  { ccpAlpha: 0.03 },
];
const explained = { weights: true, properties: ["featureImportances"] };
const TREES = [
  ...LIMITS.flatMap((options) => [
    fitted(tree("Regressor", options), "amounts", explained),
    fitted(tree("Classifier", options), "threes", explained),
  ]),
  fitted(tree("Classifier", { criterion: "entropy" }), "names", explained),
  fitted(tree("Classifier", { classWeight: "balanced" }), "twos", explained),
  fitted(tree("Classifier", { classWeight: { 0: 3, 1: 1 } }), "twos", explained),
  fitted(tree("Regressor", { criterion: "poisson" }), "counts", explained),
  ...["gappy", "sparse"].flatMap((table) => [
    fitted(tree("Regressor"), "amounts", { table }),
    fitted(tree("Classifier"), "threes", { table, weights: true }),
  ]),
  fitted(
    call("RandomForestRegressor", { nEstimators: 2, bootstrap: false, maxDepth: 4, minSamplesLeaf: 9 }),
    "amounts",
    explained,
  ),
];

const booster = (kind, options) =>
  call(`GradientBoosting${kind}`, { nEstimators: 12, learningRate: 0.3, minSamplesLeaf: 12, ...options });
const staged = { properties: ["trainScore", "featureImportances"] };
const decided = { ...staged, methods: ["predict", "predictProba", "decisionFunction"] };
// Later stages have nodes whose gradients are all equal, which scikit-learn splits by rounding error and its seed.
const quantile = { loss: "quantile", alpha: 0.8, nEstimators: 6 };
const BOOSTERS = [
  ...LIMITS.map((options) => fitted(booster("Regressor", options), "amounts", { ...staged, weights: true })),
  ...[{ loss: "absolute_error" }, { loss: "huber" }, quantile].map((options) =>
    fitted(booster("Regressor", options), "amounts", { ...staged, weights: true }),
  ),
  fitted(booster("Regressor", { loss: "huber", alpha: 0.7 }), "amounts", staged),
  fitted(booster("Regressor", { init: "zero", criterion: "squared_error" }), "amounts", staged),
  fitted(booster("Regressor"), "amounts", { table: "sparse" }),
  fitted(booster("Regressor", { nEstimators: 3 }), "amounts", { methods: ["stagedPredict"] }),
  fitted(booster("Regressor", { nEstimators: 200, nIterNoChange: 3, randomState: 1 }), "amounts", {
    properties: ["nEstimators"],
  }),
  fitted(booster("Classifier", { nEstimators: 200, nIterNoChange: 3, randomState: 1 }), "twos", {
    weights: true,
    properties: ["nEstimators"],
  }),
  ...["twos", "names"].map((y) => fitted(booster("Classifier"), y, { ...decided, weights: true })),
  fitted(booster("Classifier", { loss: "exponential" }), "twos", { ...decided, weights: true }),
  fitted(booster("Classifier", { nEstimators: 2 }), "threes", {
    weights: true,
    methods: ["stagedPredict", "stagedPredictProba"],
  }),
  ...["twos", "names"].map((y) =>
    fitted(call("AdaBoostClassifier", { nEstimators: 8, learningRate: 0.7 }), y, {
      ...decided,
      weights: true,
      properties: ["estimatorWeights", "estimatorErrors", "featureImportances"],
    }),
  ),
];

const lines = { properties: ["coef", "intercept"] };
const tight = { tol: 1e-10, maxIter: 100_000 };
const logistic = (options) => call("LogisticRegression", { tol: 1e-9, maxIter: 10_000, ...options });
const PARTNERS = [
  ...[false, true].flatMap((weights) => [
    ...[
      call("LinearRegression"),
      call("LinearRegression", { fitIntercept: false }),
      call("LinearRegression", { positive: true }),
      call("Ridge", { alpha: 20 }),
      call("RidgeCV", { alphas: [0.1, 10, 30, 300] }),
      call("Lasso", { alpha: 0.2, ...tight }),
    ].map((own) => fitted(own, "amounts", { ...lines, weights })),
    ...["twos", "names"].flatMap((y) => [
      fitted(logistic({ C: 0.3 }), y, { ...lines, weights, tolerance: 1e-5 }),
      fitted(call("GaussianNB"), y, { weights, properties: ["theta", "var", "classPrior"] }),
      fitted(call("SVC", { tol: 1e-7 }), y, {
        weights,
        methods: ["predict", "decisionFunction"],
        properties: ["intercept"],
        tolerance: 1e-5,
      }),
    ]),
  ]),
  fitted(call("Ridge", tight), "amounts", { ...lines, table: "sparse" }),
  fitted(call("LogisticRegression"), "threes", { tolerance: 2e-3 }),
  ...[
    { l1Ratio: 1, solver: "saga", C: 0.05 },
    { l1Ratio: 0.5, solver: "saga", C: 0.05 },
    { solver: "liblinear", C: 0.05 },
    { classWeight: "balanced" },
    { fitIntercept: false },
  ].map((options) => fitted(logistic(options), "twos", { ...lines, tolerance: 1e-5 })),
  fitted(logistic(), "threes", { table: "sparse", tolerance: 1e-5 }),
  ...[
    { kernel: "linear" },
    { kernel: "poly", coef0: 1 },
    { C: 10, gamma: 0.05, classWeight: "balanced", decisionFunctionShape: "ovo" },
  ].map((options) =>
    fitted(call("SVC", { tol: 1e-7, ...options }), "threes", {
      methods: ["predict", "decisionFunction"],
      tolerance: 1e-4,
    }),
  ),
  ...[{}, { nNeighbors: 9, weights: "distance", p: 1 }].flatMap((options) => [
    fitted(call("KNeighborsClassifier", options), "names", {
      methods: ["predict", "predictProba", "kneighbors"],
    }),
    fitted(call("KNeighborsRegressor", options), "amounts"),
  ]),
  fitted(call("DummyClassifier"), "names", { weights: true }),
];

const transformed = (estimator, table, properties) =>
  fitted(estimator, "twos", { table, methods: ["transform"], properties });
const named = (estimator, table) => line(method(method(estimator, "fit", data(table)), "getFeatureNamesOut"));
const byColumn = (options) =>
  call(
    "ColumnTransformer",
    [
      ["scale", call("StandardScaler"), [3, 0]],
      ["gone", "drop", [1]],
      ["powers", call("PolynomialFeatures"), [0, 4]],
    ],
    options,
  );
const scaled = (last) => call("makePipeline", call("StandardScaler"), last);
const TRANSFORMERS = [
  transformed(call("StandardScaler"), "gappy", ["mean", "var", "scale"]),
  transformed(call("StandardScaler", { withMean: false }), "sparse"),
  fitted(call("StandardScaler"), "twos", { weights: true, methods: ["transform"] }),
  ...[{}, { strategy: "median", addIndicator: true }, { strategy: "constant", fillValue: -7 }].map(
    (options) => transformed(call("SimpleImputer", options), "gappy", ["statistics"]),
  ),
  transformed(call("SimpleImputer", { strategy: "most_frequent" }), "tied"),
  ...[{}, { degree: 3, interactionOnly: true }, { degree: [2, 3], includeBias: false }].flatMap((options) => [
    transformed(call("PolynomialFeatures", options), "X"),
    named(call("PolynomialFeatures", options), "X"),
  ]),
  ...["words", "tied"].flatMap((table) => [
    transformed(call("OneHotEncoder"), table),
    transformed(call("OrdinalEncoder"), table),
  ]),
  ...["first", "if_binary"].flatMap((drop) => [
    transformed(call("OneHotEncoder", { drop, sparseOutput: false }), "words"),
    named(call("OneHotEncoder", { drop }), "words"),
  ]),
  transformed(
    call("OneHotEncoder", { categories: [["red", "blue"], ["yes"]], handleUnknown: "ignore" }),
    "words",
  ),
  transformed(
    call("OrdinalEncoder", {
      categories: [["red", "blue"], ["yes"]],
      handleUnknown: "use_encoded_value",
      unknownValue: -1,
    }),
    "words",
  ),
  ...[{}, { remainder: "passthrough" }].flatMap((options) => [
    transformed(byColumn(options), "X"),
    named(byColumn(options), "X"),
  ]),
  fitted(
    call(
      "makePipeline",
      call("SimpleImputer"),
      call("PolynomialFeatures"),
      call("StandardScaler"),
      call("Ridge"),
    ),
    "amounts",
    { table: "gappy" },
  ),
  fitted(call("makePipeline", call("ColumnSelector", { cols: [4, 0] }), call("GaussianNB")), "names"),
];

const voters = [
  ["bayes", call("GaussianNB")],
  ["tree", tree("Classifier")],
  ["line", logistic()],
];
const bare = [call("GaussianNB"), call("KNeighborsClassifier"), logistic({ C: 0.1 })];
const regressors = [
  ["ridge", call("Ridge")],
  ["tree", tree("Regressor")],
];
const loose = { tolerance: 1e-4 };
const COMMITTEES = [
  fitted(call("VotingClassifier", voters, { voting: "soft", weights: [2, 1, 1] }), "names", {
    ...loose,
    weights: true,
    methods: ["predict", "predictProba", "transform"],
  }),
  fitted(call("VotingClassifier", voters, { weights: [1, 3, 2] }), "names", {
    weights: true,
    methods: ["predict", "transform"],
  }),
  fitted(call("VotingClassifier", bare, { voting: "soft", weights: [2, 1, 1] }), "threes", {
    ...loose,
    peer: call("mlxtend.EnsembleVoteClassifier", bare, { voting: "soft", weights: [2, 1, 1] }),
  }),
  fitted(call("VotingRegressor", [...regressors, ["none", "drop"]], { weights: [1, 3, 5] }), "amounts", {
    weights: true,
    methods: ["predict", "transform"],
  }),
  ...["twos", "names"].flatMap((y) =>
    [{}, { passthrough: true, cv: 3 }, { stackMethod: "predict" }].map((options) =>
      fitted(call("StackingClassifier", voters, { finalEstimator: logistic(), ...options }), y, {
        ...loose,
        weights: true,
        methods: ["predict", "predictProba", "decisionFunction", "transform"],
      }),
    ),
  ),
  fitted(
    call("StackingClassifier", [["svc", call("SVC", { tol: 1e-7 })], voters[0]], {
      finalEstimator: logistic(),
    }),
    "threes",
    loose,
  ),
  ...[false, true].map((weights) =>
    fitted(call("StackingRegressor", regressors, { passthrough: weights }), "amounts", { weights }),
  ),
  ...["twos", "spaced"].flatMap((y) =>
    [
      {},
      { useProbas: true },
      { useProbas: true, averageProbas: true },
      { useProbas: true, dropProbaCol: "last" },
      { useFeaturesInSecondary: true },
    ].map((options) =>
      fitted(
        call("StackingClassifier", bare, { mode: "in_sample", finalEstimator: logistic(), ...options }),
        y,
        { ...loose, peer: call("mlxtend.StackingClassifier", bare, logistic(), options) },
      ),
    ),
  ),
  fitted(call("StackingClassifier", bare, { finalEstimator: logistic(), useProbas: true, cv: 2 }), "threes", {
    ...loose,
    peer: call("mlxtend.StackingCVClassifier", bare, logistic(), { useProbas: true, shuffle: false }),
  }),
  fitted(
    call("StackingRegressor", regressors, { mode: "in_sample", finalEstimator: call("Ridge") }),
    "amounts",
    {
      peer: call(
        "mlxtend.StackingRegressor",
        regressors.map(([, own]) => own),
        call("Ridge"),
      ),
    },
  ),
];

const shuffled = { shuffle: true, randomState: 3 };
const SPLITTERS = [
  ...["KFold", "StratifiedKFold", "GroupKFold"].flatMap((name) => [
    call(name, { nSplits: 3 }),
    call(name, { nSplits: 3, ...shuffled }),
  ]),
  ...["RepeatedKFold", "RepeatedStratifiedKFold"].map((name) =>
    call(name, { nSplits: 2, nRepeats: 2, randomState: 2 ** 32 - 1 }),
  ),
  ...["ShuffleSplit", "StratifiedShuffleSplit", "GroupShuffleSplit"].flatMap((name) =>
    [{}, { testSize: 0.33 }, { trainSize: 0.5, testSize: 4 }, { trainSize: 0.61 }].map((sizes) =>
      call(name, { nSplits: 2, randomState: 5, ...sizes }),
    ),
  ),
  ...[{}, { nSplits: 3, gap: 2, testSize: 4, maxTrainSize: 9 }].map((options) =>
    call("TimeSeriesSplit", options),
  ),
].map((own) => line(method(own, "split", data("XFew"), data("namesFew"), data("groupsFew"))));

const search = (own, y, keys = ["meanTestScore", "stdTestScore", "rankTestScore", "split1TestScore"]) => {
  const fit = method(own, "fit", X, y);
  return {
    name: titleOf(own),
    own: [
      ...keys.map((key) => get(fit, "cvResults", key)),
      get(fit, "bestIndex"),
      get(fit, "bestScore"),
      method(fit, "score", X, y),
      method(fit, "predict", data("XNew")),
    ],
  };
};
const curve = (own, keys) => ({
  name: titleOf(own),
  own: keys.map((key) => get(own, key)),
  peer: keys.map((_, at) => get(own, at)),
});
const CLASS_SCORINGS =
  "accuracy balanced_accuracy f1 precision recall f1_macro precision_weighted recall_micro roc_auc average_precision neg_log_loss neg_brier_score";
const AMOUNT_SCORINGS =
  "r2 neg_max_error neg_mean_absolute_error neg_median_absolute_error neg_mean_squared_error neg_root_mean_squared_error neg_mean_absolute_percentage_error neg_mean_squared_log_error neg_mean_poisson_deviance neg_mean_gamma_deviance";
const SELECTION = [
  ...SPLITTERS,
  ...[
    { randomState: 0 },
    { testSize: 7, randomState: 42 },
    { stratify: data("threesFew"), randomState: 1 },
    { shuffle: false, trainSize: 0.6 },
  ].map((options) =>
    curve(call("trainTestSplit", data("amountsFew"), data("namesFew"), options), [
      "xTrain",
      "xTest",
      "yTrain",
      "yTest",
    ]),
  ),
  ...CLASS_SCORINGS.split(" ").map((scoring) =>
    line(call("crossValScore", call("GaussianNB"), X, twos, { scoring })),
  ),
  ...["roc_auc_ovr", "roc_auc_ovo_weighted", "neg_log_loss"].map((scoring) =>
    line(call("crossValScore", call("GaussianNB"), X, data("names"), { scoring, cv: 3 })),
  ),
  ...AMOUNT_SCORINGS.split(" ").map((scoring) =>
    line(call("crossValScore", call("KNeighborsRegressor"), X, data("counts"), { scoring })),
  ),
  line(
    call("crossValScore", call("Ridge"), X, amounts, { cv: call("GroupKFold", 3), groups: data("groups") }),
  ),
  ...["predict", "predict_proba"].map((own) =>
    line(call("crossValPredict", call("GaussianNB"), data("XFew"), data("namesFew"), { method: own })),
  ),
  search(
    call(
      "GridSearchCV",
      scaled(call("KNeighborsClassifier")),
      { kneighborsclassifier__nNeighbors: [1, 7, 15], kneighborsclassifier__p: [1, 2] },
      { cv: call("StratifiedShuffleSplit", { nSplits: 3, randomState: 0 }) },
    ),
    threes,
  ),
  search(
    call(
      "GridSearchCV",
      call("Pipeline", [["model", call("Ridge")]]),
      [{ model__alpha: [1, 50] }, { model: [tree("Regressor")], model__maxDepth: [1, 2] }],
      { returnTrainScore: true },
    ),
    amounts,
    ["meanTrainScore", "meanTestScore"],
  ),
  search(
    call(
      "GridSearchCV",
      call("KNeighborsClassifier"),
      { nNeighbors: [3, 21] },
      { scoring: ["accuracy", "roc_auc"], refit: "roc_auc" },
    ),
    twos,
    ["meanTestAccuracy", "rankTestRocAuc"],
  ),
  search(
    call(
      "RandomizedSearchCV",
      call("Ridge"),
      { alpha: call("loguniform", 1, 1000), fitIntercept: [true, false] },
      { nIter: 5, randomState: 4 },
    ),
    amounts,
  ),
  search(
    call(
      "RandomizedSearchCV",
      call("Lasso", tight),
      { alpha: call("uniform", 0.1, 0.5) },
      { nIter: 3, randomState: 4 },
    ),
    amounts,
  ),
  search(
    call(
      "RandomizedSearchCV",
      call("KNeighborsRegressor"),
      { nNeighbors: call("randint", 1, 30) },
      { nIter: 4, randomState: 4 },
    ),
    amounts,
  ),
  search(
    call(
      "RandomizedSearchCV",
      call("KNeighborsRegressor"),
      { p: [1, 2], nNeighbors: times(9, (at) => at + 1) },
      { nIter: 4, randomState: 4 },
    ),
    amounts,
  ),
  ...[{}, { ...shuffled, trainSizes: [30, 90], cv: 3 }].map((options) =>
    curve(call("learningCurve", call("Ridge"), X, amounts, options), [
      "trainSizes",
      "trainScores",
      "testScores",
    ]),
  ),
  curve(call("validationCurve", call("Ridge"), X, amounts, { paramName: "alpha", paramRange: [1, 100] }), [
    "trainScores",
    "testScores",
  ]),
];

const measured = (name, y, guess, options = {}) =>
  [options, { ...options, sampleWeight: data("weightsFew") }].map((own) =>
    line(call(name, data(`${y}Few`), data(guess), own)),
  );
const METRICS = [
  ...["precisionScore", "recallScore", "f1Score"].flatMap((name) => [
    ...[{}, { posLabel: 0 }].flatMap((options) => measured(name, "twos", "guessedTwos", options)),
    ...["micro", "macro", "weighted", null].flatMap((average) =>
      measured(name, "names", "guessedNames", { average }),
    ),
  ]),
  ...measured("fbetaScore", "threes", "guessedThrees", { beta: 2, average: "macro", labels: [2, 0] }),
  ...measured("precisionScore", "names", "guessedNames", { average: "macro", zeroDivision: 1 }),
  ...["accuracyScore", "balancedAccuracyScore", "precisionRecallFscoreSupport"].flatMap((name) =>
    measured(name, "threes", "guessedThrees"),
  ),
  ...[null, "true", "pred", "all"].flatMap((normalize) =>
    measured("confusionMatrix", "names", "guessedNames", { normalize }),
  ),
  ...measured("classificationReport", "names", "guessedNames", { outputDict: true }),
  ...[{}, { digits: 4, targetNames: ["a rather long name", "b"], labels: [2, 1] }].map((options) =>
    line(call("classificationReport", data("threesFew"), data("guessedThrees"), options)),
  ),
  ...["rocCurve", "precisionRecallCurve"].flatMap((name) =>
    [true, false].flatMap((dropIntermediate) => measured(name, "twos", "scores", { dropIntermediate })),
  ),
  ...["rocAucScore", "averagePrecisionScore", "logLoss", "brierScoreLoss"].flatMap((name) =>
    measured(name, "twos", "scores"),
  ),
  ...["averagePrecisionScore", "logLoss", "brierScoreLoss"].flatMap((name) =>
    measured(name, "threes", "shares"),
  ),
  ...["macro", "weighted", "micro"].flatMap((average) =>
    measured("rocAucScore", "threes", "shares", { multiClass: "ovr", average }),
  ),
  ..."r2Score meanAbsoluteError medianAbsoluteError meanAbsolutePercentageError meanSquaredError rootMeanSquaredError meanSquaredLogError rootMeanSquaredLogError meanPoissonDeviance meanGammaDeviance"
    .split(" ")
    .flatMap((name) => measured(name, "counts", "guessedCounts")),
  ...measured("meanTweedieDeviance", "counts", "guessedCounts", { power: 1.4 }),
  ...measured("meanPinballLoss", "counts", "guessedCounts", { alpha: 0.8 }),
];

/** Held-out scores for some seeds, of which the peer runs more. Classifiers are scored by their probabilities. */
function seeded(name, options, y, property) {
  const scoreAt = (randomState) => {
    const fit = method(call(name, { ...options, randomState }), "fit", X, data(y));
    if (property) return get(fit, property);
    const [rows, truth] = [data("XMany"), data(`${y}Many`)];
    return y === "amounts"
      ? method(fit, "score", rows, truth)
      : call("brierScoreLoss", truth, method(fit, "predictProba", rows));
  };
  return {
    name: `${titleOf(call(name, options))} on ${y}, ${property ?? "held out"}`,
    own: times(5, scoreAt),
    peer: times(20, scoreAt),
    seeds: true,
  };
}

const RANDOMISED = [
  ...[
    ["Classifier", "threes"],
    ["Regressor", "amounts"],
  ].flatMap(([kind, y]) => [
    seeded(`DecisionTree${kind}`, { maxFeatures: 2 }, y),
    seeded(`DecisionTree${kind}`, { splitter: "random", maxDepth: 6 }, y),
    seeded(`RandomForest${kind}`, { nEstimators: 30 }, y),
    seeded(
      `RandomForest${kind}`,
      { nEstimators: 30, maxSamples: 0.4, maxFeatures: 0.6, minSamplesLeaf: 3 },
      y,
    ),
    seeded(`RandomForest${kind}`, { nEstimators: 30, oobScore: true }, y, "oobScore"),
    seeded(`ExtraTrees${kind}`, { nEstimators: 30 }, y),
    seeded(`GradientBoosting${kind}`, { nEstimators: 30, subsample: 0.5, maxFeatures: "sqrt" }, y),
    seeded(`Bagging${kind}`, {}, y),
    seeded(`Bagging${kind}`, { nEstimators: 30, oobScore: true }, y, "oobScore"),
    seeded(
      `Bagging${kind}`,
      { estimator: call(`KNeighbors${kind}`), maxSamples: 0.5, maxFeatures: 0.8, bootstrap: false },
      y,
    ),
  ]),
  seeded(
    "RandomForestClassifier",
    { nEstimators: 30, criterion: "entropy", classWeight: "balanced_subsample" },
    "threes",
  ),
  ...["linear", "square", "exponential"].map((loss) =>
    seeded("AdaBoostRegressor", { nEstimators: 20, loss }, "amounts"),
  ),
  ...["twos", "threes"].map((y) => seeded("SVC", { probability: true }, y)),
];

const grown = (kind, y) => method(tree(kind), "fit", X, data(y));
const INSPECTION = [
  line(
    get(
      call("permutationImportance", grown("Regressor", "amounts"), X, amounts, { randomState: 3 }),
      "importances",
    ),
  ),
  line(
    get(
      call("permutationImportance", grown("Classifier", "twos"), X, twos, {
        randomState: 1,
        scoring: "roc_auc",
        ...weighted,
      }),
      "importancesMean",
    ),
  ),
  ...[
    [method(call("Ridge"), "fit", X, amounts), [1]],
    [method(call("GaussianNB"), "fit", X, twos), [0]],
    [method(call("GaussianNB"), "fit", X, threes), [2]],
  ].map(([fit, columns]) =>
    line(get(call("partialDependence", fit, X, columns, { gridResolution: 7 }), "average")),
  ),
  ...["uniform", "quantile"].map((strategy) =>
    line(call("calibrationCurve", data("twosFew"), data("scores"), { nBins: 4, strategy })),
  ),
  ...[call("Lasso", { alpha: 0.3 }), tree("Regressor")].map((judge) =>
    line(method(method(call("SelectFromModel", judge), "fit", X, amounts), "getSupport")),
  ),
];

/** All of them. */
export const CASES = [
  ...TREES,
  ...BOOSTERS,
  ...PARTNERS,
  ...TRANSFORMERS,
  ...COMMITTEES,
  ...SELECTION,
  ...METRICS,
  ...INSPECTION,
  ...RANDOMISED,
];
