import * as own from "@boostwood/estimators";
import { seeded, times } from "../../core/test/support/samples.js";

export { seeded, times };

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A sparse matrix as arrays. */
export function denseOf({ data, indices, indptr, columns }) {
  return times(indptr.length - 1, (row) => {
    const cells = Array(columns).fill(0);
    for (let at = indptr[row]; at < indptr[row + 1]; at++) cells[indices[at]] = data[at];
    return cells;
  });
}

/** Rows of four numbers, with an amount and with two and three classes that follow from them. */
export function sample(rows, seed = 1) {
  const random = seeded(seed);
  const X = times(rows, () => times(4, () => Math.fround(2 * random() - 1)));
  const amounts = X.map(([a, b, c]) => 2 * a + b * c + 0.3 * random());
  return {
    X,
    amounts,
    twos: amounts.map((amount) => Number(amount > 0)),
    names: amounts.map((amount) => (amount < -0.5 ? "low" : amount < 0.7 ? "middle" : "high")),
  };
}

/** A user's estimator, which predicts the weighted mean. It notes what it is fitted on in `MeanRegressor.fits`. */
export class MeanRegressor extends own.BaseEstimator {
  static fits = [];

  constructor({ shift = 0 } = {}) {
    super({ shift });
  }

  fit(X, y, { sampleWeight = y.map(() => 1) } = {}) {
    if (X.length !== y.length) throw new Error("X and y differ in length");
    MeanRegressor.fits.push({ X, y, sampleWeight });
    this.width = X[0].length;
    this.mean = mean(y.map((value, row) => value * sampleWeight[row])) / mean(sampleWeight);
  }

  predict(X) {
    if (X[0].length !== this.width) throw new Error("X has other columns");
    return X.map(() => this.mean + this.params.shift);
  }
}

const few = { nEstimators: 8 };
const pair = (kind, line) => [new own[`DecisionTree${kind}`]({ maxDepth: 3 }), new own[line]()];

/** At least one of each class, set to fit quickly. */
export const EVERY_ESTIMATOR = [
  ...[
    ["Classifier", "LogisticRegression"],
    ["Regressor", "Ridge"],
  ].flatMap(([kind, line]) => [
    new own[`Boostwood${kind}`]({ preset: "plain", rounds: 8 }),
    ...["DecisionTree", "KNeighbors"].map((stem) => new own[stem + kind]()),
    ...["RandomForest", "ExtraTrees", "Bagging", "AdaBoost"].map((stem) => new own[stem + kind](few)),
    new own[`GradientBoosting${kind}`]({ ...few, learningRate: 0.5, subsample: 0.8 }),
    new own[`Voting${kind}`](pair(kind, line)),
    new own[`Stacking${kind}`](pair(kind, line), { testFeatures: "foldMean", passthrough: true }),
  ]),
  ...["LogisticRegression", "LinearRegression", "Ridge", "RidgeCV", "GaussianNB", "DummyClassifier"].map(
    (name) => new own[name](),
  ),
  new own.Lasso({ alpha: 0.01 }),
  new own.SVC({ probability: true }),
  ...["StandardScaler", "SimpleImputer", "PolynomialFeatures", "OneHotEncoder", "OrdinalEncoder"].map(
    (name) => new own[name](),
  ),
  new own.ColumnSelector([2, 0]),
  new own.ColumnTransformer([["scale", new own.StandardScaler(), [0, -1]]], { remainder: "passthrough" }),
  own.makePipeline(new own.StandardScaler(), new own.LogisticRegression()),
  own.makePipeline(new own.SimpleImputer(), new own.PolynomialFeatures()),
  new own.GroupAggregates({ by: 0, columns: [1] }),
  new own.SelectFromModel(new own.DecisionTreeRegressor()),
  new own.SelectByNullImportance({
    estimator: new own.DecisionTreeRegressor({ maxDepth: 2 }),
    nRepeats: 4,
    alpha: 0.2,
  }),
  new own.ResampledClassifier(new own.GaussianNB(), { nEstimators: 2 }),
  ...["RandomUnderSampler", "RandomOverSampler", "SMOTE"].map((name) =>
    own.makePipeline(new own[name](), new own.GaussianNB()),
  ),
  new own.TunedThresholdClassifierCV(new own.GaussianNB()),
  new own.GridSearchCV(new own.DecisionTreeClassifier(), { maxDepth: [1, 3] }),
  new own.RandomizedSearchCV(new own.Ridge(), { alpha: own.loguniform(0.01, 1) }, { nIter: 2 }),
];
