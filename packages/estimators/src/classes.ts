// Every class that can be saved, under the name that it is saved by.

export { ColumnSelector } from "./compose/column-selector.ts";
export { ColumnTransformer } from "./compose/column-transformer.ts";
export { Pipeline } from "./compose/pipeline.ts";
export { AdaBoostClassifier, AdaBoostRegressor } from "./ensembles/adaboost.ts";
export { BaggingClassifier, BaggingRegressor } from "./ensembles/bagging.ts";
export { StackingClassifier, StackingRegressor } from "./ensembles/stacking.ts";
export { VotingClassifier, VotingRegressor } from "./ensembles/voting.ts";
export { GroupAggregates } from "./features/group-aggregates.ts";
export { SelectByNullImportance, SelectFromModel } from "./features/selectors.ts";
export { ResampledClassifier } from "./imbalance/resampled-classifier.ts";
export { RandomOverSampler, RandomUnderSampler, SMOTE } from "./imbalance/samplers.ts";
export { TunedThresholdClassifierCV } from "./imbalance/tuned-threshold.ts";
export { LogisticRegression } from "./linear/logistic.ts";
export { Lasso, LinearRegression, Ridge, RidgeCV } from "./linear/regressors.ts";
export { DummyClassifier } from "./partners/dummy.ts";
export { GaussianNB } from "./partners/naive-bayes.ts";
export { KNeighborsClassifier, KNeighborsRegressor } from "./partners/neighbors.ts";
export { OneHotEncoder } from "./preprocessing/one-hot-encoder.ts";
export { OrdinalEncoder } from "./preprocessing/ordinal-encoder.ts";
export { PolynomialFeatures } from "./preprocessing/polynomial-features.ts";
export { SimpleImputer } from "./preprocessing/simple-imputer.ts";
export { StandardScaler } from "./preprocessing/standard-scaler.ts";
export {
  GroupKFold,
  KFold,
  RepeatedGroupKFold,
  RepeatedKFold,
  RepeatedStratifiedKFold,
  StratifiedKFold,
} from "./selection/folds.ts";
export { GridSearchCV, RandomizedSearchCV } from "./selection/searches.ts";
export { GroupShuffleSplit, ShuffleSplit, StratifiedShuffleSplit } from "./selection/shuffles.ts";
export { TimeSeriesSplit } from "./selection/time-series-split.ts";
export { SVC } from "./svm/svc.ts";
export { BoostwoodClassifier, BoostwoodRegressor } from "./trees/boostwood.ts";
export { DecisionTreeClassifier, DecisionTreeRegressor } from "./trees/decision-tree.ts";
export {
  ExtraTreesClassifier,
  ExtraTreesRegressor,
  RandomForestClassifier,
  RandomForestRegressor,
} from "./trees/forests.ts";
export { GradientBoostingClassifier, GradientBoostingRegressor } from "./trees/gradient-boosting.ts";
