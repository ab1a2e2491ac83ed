// Tuning for a competition. Run it with `node examples/competition.ts`; it writes its charts to the current folder.
// It makes up its tables, unless it is given the census incomes and the mammography data, each with its target last:
//   node examples/competition.ts adult.csv mammography.csv
import { type Cell, Dataset, readTable } from "boostwood";
import {
  adversarialValidation,
  BoostwoodClassifier,
  type Estimator,
  f1Score,
  GroupAggregates,
  makePipeline,
  RandomOverSampler,
  RandomUnderSampler,
  ResampledClassifier,
  rocAucScore,
  SelectByNullImportance,
  SMOTE,
  TunedThresholdClassifierCV,
  trainTestSplit,
  tuneBooster,
} from "boostwood/estimators";
import { plotImportance, plotRoc, plotShapSummary, plotTuning } from "boostwood/plot";
import { incomes, scans } from "./data/made-up.ts";

/** Training and test rows, with 1 for the rarer class. */
async function load(path: string | undefined, madeUp: () => Record<string, ArrayLike<Cell>>) {
  const columns = Object.entries(path ? await readTable(path) : madeUp());
  const labels = Array.from(columns.pop()?.[1] ?? []);
  const isFirstRare = labels.filter((label) => label === labels[0]).length < labels.length / 2;
  const y = labels.map((label) => Number((label === labels[0]) === isFirstRare));
  return trainTestSplit(Object.fromEntries(columns), y, { stratify: y, randomState: 0 });
}

// Features of each row's group are learned from the training rows. The test rows should look like those.
const census = await load(process.argv[2], incomes);
const groups = new GroupAggregates({
  by: "occupation",
  columns: ["age", "hours_per_week"],
  statistics: ["count", "difference"],
});
const [xTrain, xTest] = [await groups.fitTransform(census.xTrain), groups.transform(census.xTest)];
const { auc, revealing } = await adversarialValidation(xTrain, xTest);
console.log("train against test: AUC", auc.toFixed(3), "given away by", revealing);

const data = Dataset.from(xTrain, { labels: census.yTrain });
const test = Dataset.from(xTest, { labels: census.yTest });
const bayesian = await tuneBooster(data, { metric: "auc", trials: 24, scoreOn: "all", folds: 3 });
const staged = await tuneBooster(data, { metric: "auc", recipe: "staged", scoreOn: "one" });
for (const [name, { study, model }] of Object.entries({ bayesian, staged })) {
  const pruned = study.trials.filter(({ state }) => state === "pruned").length;
  console.log(
    `${name}: test AUC ${model.evaluate(test).auc?.toFixed(4)}, ${pruned} of ${study.trials.length} trials pruned`,
    study.best.params,
  );
  await plotTuning(study).save(`tuning-${name}.png`);
}

const { model } = bayesian;
for (const type of ["totalGain", "cover", "splits", "predictionChange", "lossChange", "shap"] as const)
  console.log(
    type.padEnd(17),
    model
      .importance({ type, data: test })
      .slice(0, 3)
      .map(({ feature }) => feature)
      .join(", "),
  );
await plotImportance(model).save("importance.png");
await plotShapSummary(model, xTest).save("shap-summary.png");
const selector = await new SelectByNullImportance().fit(xTrain, census.yTrain);
console.log("kept by null importance:", selector.getFeatureNamesOut().join(", "));

// A rare class. Sampling and weights move the threshold, and seldom improve the ranking.
const rare = await load(process.argv[3], scans);
const booster = (options = {}) =>
  new BoostwoodClassifier({ preset: "plain", learningRate: 0.1, maxDepth: 4, ...options });
const remedies: Record<string, Estimator> = {
  none: booster(),
  "under-sampling": makePipeline(new RandomUnderSampler(), booster()),
  "bagged under-sampling": new ResampledClassifier(booster(), { nEstimators: 10 }),
  "over-sampling": makePipeline(new RandomOverSampler(), booster()),
  SMOTE: makePipeline(new SMOTE(), booster()),
  "class weights": booster({ classWeights: "balanced" }),
  "tuned threshold": new TunedThresholdClassifierCV(booster(), { scoring: "f1" }),
};
const scores: Record<string, number[]> = {};
console.log(`\n${"remedy".padEnd(22)}    AUC   Gini     F1`);
for (const [name, estimator] of Object.entries(remedies)) {
  await estimator.fit(rare.xTrain, rare.yTrain);
  scores[name] = Array.from(estimator.predictProba?.(rare.xTest) ?? [], (shares) => shares[1]);
  const area = rocAucScore(rare.yTest, scores[name]);
  const figures = [area, 2 * area - 1, f1Score(rare.yTest, estimator.predict?.(rare.xTest) ?? [])];
  console.log(name.padEnd(22), ...figures.map((figure) => figure.toFixed(4)));
}
await plotRoc(rare.yTest, scores).save("roc.png");
