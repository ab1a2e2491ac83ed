// types.test.js compiles this. Each marked line must be an error, and no other.
import {
  BaggingRegressor,
  BoostwoodClassifier,
  crossValPredict,
  crossValScore,
  GaussianNB,
  GradientBoostingClassifier,
  GridSearchCV,
  LogisticRegression,
  loguniform,
  makePipeline,
  Pipeline,
  RandomizedSearchCV,
  Ridge,
  StackingClassifier,
  StandardScaler,
  SVC,
  trainTestSplit,
  validationCurve,
} from "@boostwood/estimators";

const [X, y] = [[[1]], [1]];
const pipeline = new Pipeline([
  ["scale", new StandardScaler()],
  ["svc", new SVC()],
]);
const stack = new StackingClassifier(
  [
    ["bayes", new GaussianNB()],
    ["piped", pipeline],
  ],
  { finalEstimator: new SVC() },
);

export const best: number | undefined = new GridSearchCV(pipeline, { svc__C: [1], scale: ["passthrough"] })
  .bestParams.svc__C;
export const weights: number[] = makePipeline(new StandardScaler(), new Ridge()).namedSteps.ridge.coef;
export const values: Float64Array = new GridSearchCV(makePipeline(new Ridge()), {
  ridge__alpha: [1],
}).predict(X);
export const rows: number[][] = trainTestSplit(X, y).xTrain;
export const shares: Promise<number[][]> = crossValPredict(stack, X, y, { method: "predictProba" });
new GridSearchCV(stack, [{ piped__svc__kernel: ["rbf"] }, { finalEstimator__C: [1], bayes: ["drop"] }]);
new RandomizedSearchCV(new BaggingRegressor(new Ridge()), { estimator__alpha: loguniform(1, 2) });
new GridSearchCV(new BoostwoodClassifier(), { maxDepth: [2] }, { scoring: "roc_auc" });
validationCurve(pipeline, X, y, { paramName: "svc__gamma", paramRange: [1, "auto"] });

// @ts-expect-error
new GradientBoostingClassifier({ n_estimators: 5 });
// @ts-expect-error
new GradientBoostingClassifier({ loss: "huber" });
// @ts-expect-error
new BoostwoodClassifier({ maxDept: 2 });
// @ts-expect-error
new GridSearchCV(pipeline, { svc__gama: [1] });
// @ts-expect-error
new GridSearchCV(pipeline, { svc__C: [1], svm__C: [1] });
// @ts-expect-error
new GridSearchCV(pipeline, { svc__C: ["big"] });
// @ts-expect-error
new GridSearchCV(stack, [{ piped__svc__kernel: ["round"] }]);
// @ts-expect-error
new RandomizedSearchCV(pipeline, { svc__kernel: loguniform(1, 2) });
// @ts-expect-error
makePipeline(new LogisticRegression()).setParams({ logisticregression__alpha: 1 });
// @ts-expect-error
crossValScore(pipeline, X, y, { scoring: "acuracy" });
// @ts-expect-error
validationCurve(pipeline, X, y, { paramName: "C", paramRange: [1] });
