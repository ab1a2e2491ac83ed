// The estimators that are timed. All have their defaults, and scikit-learn is given every core wherever it takes `n_jobs`.
import { call } from "./expressions.js";

const parallel = { nJobs: -1 };
const KINDS = { Classifier: "binary", Regressor: "squared" };

const one = (name, target, options = {}, more = {}) => ({
  name,
  target,
  estimator: call(name, options),
  ...more,
});
const both = (stem, options, more) =>
  Object.entries(KINDS).map(([kind, target]) => one(stem + kind, target, options, more));
const transformer = (name, more) => one(name, "binary", {}, { answer: "transform", ...more });
const small = { mostRows: 5000 };

const members = [
  ["bayes", call("GaussianNB")],
  ["line", call("LogisticRegression")],
  ["forest", call("RandomForestClassifier", { nEstimators: 10, maxDepth: 8 })],
];
const grid = (name, estimator, values) => ({
  name,
  target: "binary",
  estimator: call("GridSearchCV", estimator, values, { cv: 3, ...parallel }),
});

/** Each is `{ name, target, estimator }`, perhaps with the method that answers, the most rows, or a change to the features. */
export const WORKLOADS = [
  ...both("GradientBoosting"),
  ...both("RandomForest", parallel),
  grid("GridSearchCV, boosting", call("GradientBoostingClassifier", { nEstimators: 20 }), {
    maxDepth: [2, 4],
    learningRate: [0.1, 0.3],
  }),
  grid("GridSearchCV, pipeline", call("makePipeline", call("StandardScaler"), call("LogisticRegression")), {
    logisticregression__C: [0.001, 0.01, 0.1, 1],
  }),
  ...both("DecisionTree"),
  ...both("ExtraTrees", parallel),
  ...both("Bagging", parallel),
  ...both("AdaBoost"),
  one("VotingClassifier", "binary", { estimators: members, voting: "soft", ...parallel }),
  one("StackingClassifier", "binary", { estimators: members, ...parallel }),
  one("LogisticRegression", "binary"),
  ...["LinearRegression", "Ridge"].map((name) => one(name, "squared")),
  one("Lasso", "squared", { alpha: 0.01 }),
  one("GaussianNB", "binary"),
  ...both("KNeighbors", parallel, small),
  one("SVC", "binary", {}, small),
  one(
    "SVC",
    "binary",
    { probability: true },
    { ...small, name: "SVC, probabilities", answer: "predictProba" },
  ),
  transformer("StandardScaler"),
  transformer("SimpleImputer", { missing: 0.1 }),
  transformer("PolynomialFeatures"),
  transformer("OneHotEncoder", { isCoarse: true }),
  transformer("OrdinalEncoder", { isCoarse: true }),
];
